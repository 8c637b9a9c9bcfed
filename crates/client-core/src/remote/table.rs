//! The game in front: following it, and putting another in its place.

use std::{mem, time::Instant};

use referee::{Event, EventError, Millis, Standing, Table, TurnTime};
use wire_protocol::{GameLog, Known, Presence, Request, Snapshot, Spectators, TableId, TableKey};

use super::{Purpose, Remote};
use crate::{Player, Rejection, Role, SyncCause, TableView, Update};

impl Remote {
    /// Asks for a game in place of the one in front, and of any that was asked for before.
    pub(super) fn watch(&mut self, key: TableKey) -> Result<(), Rejection> {
        for purpose in self.awaited.values_mut() {
            if matches!(purpose, Purpose::Watch(_)) {
                *purpose = Purpose::Background;
            }
        }
        self.ask(Request::Watch(key), Purpose::Watch(key))
    }

    pub(super) fn resync(&mut self) {
        if let Some(id) = self.front() {
            self.request(Request::Watch(id.into()), Purpose::Resync(id));
        }
    }

    pub(super) fn unsubscribe(&mut self, id: TableId) {
        self.request(Request::Leave(id), Purpose::Unsubscribe(id));
    }

    pub(super) fn forget_table(&mut self) -> Option<TableId> {
        if self.take_own_move().is_some_and(|own| !self.is_move_sent(own.table)) {
            self.reject(Rejection::Unanswered);
        }
        self.view.table.take()?.id
    }

    pub(super) fn receive_backlog(&mut self, events: Vec<Event>) {
        self.backlog.extend(events);
        self.backlog.truncate(2 * Table::MOST_EVENTS);
    }

    /// The lobby has subscribed this client to a game, which may or may not be wanted in front.
    pub(super) fn receive_snapshot(
        &mut self,
        id: TableId,
        snapshot: Known<Snapshot>,
        now: Instant,
    ) {
        let (backlog, new) =
            (mem::take(&mut self.backlog), self.new_game.take_if(|new| new.table == id));
        let is_asked_for = self.is_awaiting(|purpose| match purpose {
            Purpose::Watch(key) | Purpose::Seek(Request::Join(key, _)) => match key {
                TableKey::Id(asked) => *asked == id,
                TableKey::Code(_) => new.is_none(),
            },
            _ => false,
        });
        let is_wanted = is_asked_for
            || self.front() == Some(id)
            || new.is_some_and(|new| self.comes_to_front(new));
        // A request to leave that is on its way will end this subscription too.
        let is_leaving = self.is_awaiting(|purpose| {
            matches!(purpose, Purpose::Leave(table) | Purpose::Unsubscribe(table) if *table == id)
        });
        if is_leaving || !is_wanted {
            if !is_leaving {
                self.unsubscribe(id);
            }
            if new.is_some() {
                self.announce(Update::StartedElsewhere(id));
            }
            return;
        }
        let adopted = snapshot.into_result().map_err(Rejection::from).and_then(|mut snapshot| {
            snapshot.log.events.splice(..0, backlog);
            self.adopt(snapshot, now)
        });
        if let Err(why) = adopted {
            self.unsubscribe(id);
            self.lose_table(id, why);
        }
    }

    /// Says why the game at `id` cannot be followed, and drops it if it is in front.
    pub(super) fn lose_table(&mut self, id: TableId, why: Rejection) {
        self.reject(why);
        if self.front() == Some(id) {
            self.forget_table();
            self.announce(Update::Left);
        }
    }

    /// Puts a game in front, and takes the lobby's word for all of it.
    fn adopt(&mut self, snapshot: Snapshot, now: Instant) -> Result<(), Rejection> {
        let Snapshot { log: GameLog { table: summary, started, events }, seat, code, presence } =
            snapshot;
        let table = Table::restore(summary.terms.setup.clone(), events, now)?;
        // Screens look players up by seat, so these must fit the game.
        let seats = table.seats().count();
        if summary.players.len() != seats || seat.is_some_and(|seat| seat.index() >= seats) {
            return Err(EventError::OutOfPlace(0).into());
        }
        if self.front() != Some(summary.id) {
            self.put_aside();
        }
        let before = self.view.table.take();
        self.announce(
            before.as_ref().map_or(Update::Started, |_| Update::Synced(SyncCause::CaughtUp)),
        );
        let was_over = before.as_ref().is_some_and(|view| view.table.outcome().is_some());
        if table.outcome().is_some() && !was_over {
            self.announce(Update::Ended);
        }
        self.updates.extend(table.offer().map(|offer| Update::Offered(offer.seat, offer.kind)));
        let mut standings = before.map(|view| view.standings).unwrap_or_default();
        standings.resize(seats, Standing::Present);
        self.view.table = Some(TableView {
            id: Some(summary.id),
            code,
            terms: summary.terms,
            started,
            players: summary.players.into_iter().map(Player::Online).collect(),
            role: seat.map_or(Role::Spectator, Role::Seat),
            standings,
            table,
            spectators: Spectators::default(),
        });
        self.receive_presence(presence, now);
        self.settle_own_move();
        Ok(())
    }

    pub(super) fn receive_events(
        &mut self,
        first: u32,
        events: Vec<Event>,
        hash: u64,
        now: Instant,
    ) {
        let Some(view) = &self.view.table else { return };
        if self
            .is_awaiting(|purpose| matches!(purpose, Purpose::Resync(id) if view.id == Some(*id)))
        {
            return;
        }
        let Some(view) = self.view.table.as_mut().filter(|it| first == it.table.next_event())
        else {
            return self.resync();
        };
        let events_before = view.table.events().len();
        if let Some(updates) =
            view.apply(events, now).ok().filter(|_| view.table.game().hash() == hash)
        {
            // The reply is still to come, but in Swap2 the same player moves again at once.
            self.own_move.take_if(|own| own.is_played_at(view));
            self.updates.extend(updates);
            self.refresh_front_row(now);
        } else {
            // Until the snapshot comes, the view shows what was last known to be right.
            let known = view.table.events()[..events_before].to_vec();
            if let Ok(table) = Table::restore(view.terms.setup.clone(), known, now) {
                view.table = table;
            }
            self.resync();
        }
    }

    pub(super) fn receive_presence(&mut self, presence: Presence, now: Instant) {
        let Some(view) = &mut self.view.table else { return };
        view.table.set_turn_time(presence.turn, now);
        for (seat, standing) in view.table.seats().zip(presence.standings) {
            if mem::replace(&mut view.standings[seat.index()], standing) != standing {
                self.updates.push_back(Update::Standing(seat, standing));
            }
        }
        self.refresh_front_row(now);
    }

    /// Shows how the game in front ended while the client was away, from the lobby's archive.
    pub(super) fn recover(&mut self, log: GameLog, now: Instant) {
        let id = log.table.id;
        let Some(view) = self.view.table.as_ref().filter(|view| view.id == Some(id)) else {
            return;
        };
        let spent = match log.events.iter().rfind(|event| matches!(event, Event::Ended { .. })) {
            Some(&Event::Ended { spent, .. }) => spent,
            _ => Millis(0),
        };
        let presence = Presence { standings: Vec::new(), turn: TurnTime::Paused(spent) };
        let snapshot = Snapshot { log, seat: view.own_seat(), code: view.code, presence };
        if let Err(why) = self.adopt(snapshot, now) {
            self.lose_table(id, why);
        }
    }
}
