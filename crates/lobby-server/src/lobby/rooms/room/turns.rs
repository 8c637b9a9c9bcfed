//! A room's cycle: decide, store, and only then apply and announce.

use std::time::Duration;

use referee::{Command, Event, OfferKind, Seat, Timestamp};
use wire_protocol::{Action, Rating, Refusal, ServerMessage, TableMessage};

use super::Room;
use crate::{
    desk::DeskError,
    lobby::{
        ConnectionId, GameEnded, LobbyEvent, Ticket, Timing,
        event::{Privacy, RoomReport},
        outbox::Outbox,
        tournaments::unmoved,
    },
    rating::RatedResult,
    store::{PlayerId, Write},
};

/// How many actions may wait behind a write.
const BACKLOG: usize = 64;
const RETRY: Duration = Duration::from_secs(1);
/// How often to look again at a deadline that has passed, while it is not yet known that a move
/// could have arrived.
const RECHECK: Duration = Duration::from_millis(250);

/// An action that waits for its turn to be decided.
#[derive(Debug)]
pub(super) struct Submission {
    ticket: Ticket,
    seat: Seat,
    action: Action,
    timing: Timing,
}

impl Submission {
    /// Whether it is from `seat`'s player, on an earlier connection than `current`.
    pub(super) fn is_superseded(&self, seat: Seat, current: ConnectionId) -> bool {
        self.seat == seat && self.ticket.connection != current
    }
}

/// A write that is on its way to disk.
#[derive(Debug)]
pub(super) struct Storing {
    write: Write,
    ticket: Option<Ticket>,
    /// Whether it carries out the oldest of the game's waiting rulings.
    is_ruling: bool,
    /// When its move reached the server, if it is a move.
    move_arrived: Option<Timestamp>,
}

impl From<Write> for Storing {
    fn from(write: Write) -> Self {
        Self { write, ticket: None, is_ruling: false, move_arrived: None }
    }
}

impl Room {
    pub(in crate::lobby::rooms) fn submit(
        &mut self,
        ticket: Ticket,
        action: Action,
        timing: Timing,
    ) -> Result<(), Refusal> {
        let seat = self.seat_at(ticket.connection).ok_or(referee::Refusal::NotPlaying)?;
        if !self.has_started() {
            return Err(Refusal::NotStarted);
        }
        if self.backlog.len() == BACKLOG {
            return Err(Refusal::TooFast);
        }
        self.backlog.push_back(Submission { ticket, seat, action, timing });
        Ok(())
    }

    /// The write is on disk, bearing `time`. Gives the players whose part in the game it ends.
    pub(in crate::lobby::rooms) fn stored(
        &mut self,
        time: i64,
        ratings: Option<[Rating; 2]>,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Vec<PlayerId> {
        let mut finished = Vec::new();
        let Some(Storing { write, ticket, is_ruling, .. }) = self.storing.take() else {
            return finished;
        };
        self.retry_at = None;
        if let Some(since) = self.awaits_disk.take() {
            self.refund(since, now);
        }
        match write {
            Write::Start { .. } => self.begin(time, now, out),
            Write::Events { events, .. } if events.is_empty() => self.is_turn_stored = true,
            Write::Events { events, .. } => {
                self.ratings = self.ratings.or(ratings);
                finished = self.apply(events, now, out);
            }
            Write::Admit { .. } => self.stored_guests += 1,
            Write::Deserted { since, .. } => self.stored_desertion = since,
            Write::Probe { .. } => {}
        }
        if is_ruling {
            self.conclude_ruling(Ok(()), out);
        }
        if let Some(ticket) = ticket {
            out.reply(ticket, Ok(()));
        }
        finished
    }

    pub(in crate::lobby::rooms) fn not_stored(&mut self, now: Timestamp, out: &mut Outbox) {
        let Some(Storing { ticket, is_ruling, move_arrived, .. }) = self.storing.take() else {
            return;
        };
        self.retry_at = Some(now + RETRY);
        // A player must not lose on time because the lobby cannot take their move.
        if let Some(arrived) = move_arrived {
            self.table.pause_clock(arrived);
            self.awaits_disk.get_or_insert(arrived);
        }
        if is_ruling {
            self.conclude_ruling(Err(Refusal::Storage.into()), out);
        }
        if let Some(ticket) = ticket {
            out.reply(ticket, Err(Refusal::Storage));
        }
    }

    /// The requests that are still waiting here.
    pub(in crate::lobby::rooms) fn into_tickets(self) -> Vec<Ticket> {
        let waiting = self.backlog.into_iter().map(|submission| submission.ticket);
        self.storing.and_then(|storing| storing.ticket).into_iter().chain(waiting).collect()
    }

    pub(super) fn store_start(&mut self, ticket: Option<Ticket>, now: Timestamp, out: &mut Outbox) {
        let privacy = self.info.privacy.clone();
        let write = Write::Start {
            table: self.id(),
            terms: self.info.summary.terms.clone(),
            players: self.info.players.clone(),
            code: privacy.as_ref().map(|privacy| privacy.code),
            guests: privacy.map(|privacy| privacy.guests).unwrap_or_default(),
            turn: self.turn(now),
        };
        self.store(Storing { ticket, ..write.into() }, out);
    }

    /// Decides on a ban, on rulings, on the backlog and then on the passing of time, until something
    /// has to be stored.
    pub(super) fn decide(
        &mut self,
        network_worked_at: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        self.retry_at.take_if(|at| *at <= now);
        if self.is_ready()
            && let Some(events) = self.decide_ban(now)
        {
            self.store(self.events_write(events, now).into(), out);
        }
        self.decide_rulings(now, out);
        while self.storing.is_none()
            && let Some(submission) = self.backlog.pop_front()
        {
            match self.judge(&submission, now) {
                Ok(events) if !events.is_empty() => {
                    let is_move = matches!(events[0], Event::Moved { .. });
                    let move_arrived = is_move.then_some(submission.timing.arrived);
                    let write = self.events_write(events, now);
                    self.store(
                        Storing { ticket: Some(submission.ticket), move_arrived, ..write.into() },
                        out,
                    );
                }
                result => out.reply(submission.ticket, result.map(drop)),
            }
        }
        if self.is_ready() {
            let timeout = self
                .decide_timeout(network_worked_at, now, out)
                .or_else(|| self.decide_no_show(now));
            let write = match timeout.or_else(|| self.attendance.decide(&self.table, now)) {
                Some(events) => Some(self.events_write(events, now)),
                None => self.upkeep(now),
            };
            if let Some(write) = write {
                self.store(write.into(), out);
            }
        }
    }

    pub(super) fn next_decision(&self, now: Timestamp) -> Option<Timestamp> {
        if self.storing.is_some() {
            return None;
        }
        let deadline = self.table.deadline().map(|at| if at > now { at } else { now + RECHECK });
        let changes =
            [deadline, self.no_show_deadline(now), self.attendance.next_change(&self.table, now)];
        self.retry_at.or(changes.into_iter().flatten().min())
    }

    /// When a move of the player on move arrived, if one is being stored or waits to be decided.
    pub(super) fn waiting_move(&self) -> Option<Timestamp> {
        let is_move = |waiting: &&Submission| {
            waiting.seat == self.table.game().to_move()
                && matches!(waiting.action, Action::Command(Command::Move { .. }))
        };
        let storing = self.storing.as_ref().and_then(|storing| storing.move_arrived);
        storing.or_else(|| self.backlog.iter().find(is_move).map(|waiting| waiting.timing.arrived))
    }

    /// Whether the room may write something that no player has asked for.
    pub(super) fn is_ready(&self) -> bool {
        self.storing.is_none() && self.retry_at.is_none()
    }

    fn decide_ban(&self, now: Timestamp) -> Option<Vec<Event>> {
        self.info.banned.iter().find_map(|&seat| self.table.decide_removal(seat, now))
    }

    fn decide_rulings(&mut self, now: Timestamp, out: &mut Outbox) {
        while self.storing.is_none()
            && let Some(&(_, ruling)) = self.info.rulings.front()
        {
            match self.table.decide_ruling(ruling, now) {
                Ok(events) => {
                    let write = self.events_write(events, now);
                    self.store(Storing { is_ruling: true, ..write.into() }, out);
                }
                Err(why) => self.conclude_ruling(Err(why.into()), out),
            }
        }
    }

    fn conclude_ruling(&mut self, result: Result<(), DeskError>, out: &mut Outbox) {
        out.rulings.extend(self.info.rulings.pop_front().map(|(id, _)| (id, result)));
    }

    /// A write that changes nothing in the game itself, if one is due.
    fn upkeep(&self, now: Timestamp) -> Option<Write> {
        let table = self.id();
        let since = self.attendance.deserted_since(&self.table).map(Timestamp::unix_seconds);
        if self.awaits_disk.is_some() {
            Some(Write::Probe { table })
        } else if let Some(Privacy { guests, .. }) = &self.info.privacy
            && let Some(&player) = guests.get(self.stored_guests)
        {
            Some(Write::Admit { table, player })
        } else if !self.is_running() {
            None
        } else if self.info.is_correspondence() {
            (!self.is_turn_stored).then(|| self.events_write(Vec::new(), now))
        } else {
            (since != self.stored_desertion).then_some(Write::Deserted { table, since })
        }
    }

    fn judge(&mut self, submission: &Submission, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let Submission { seat, ref action, timing, .. } = *submission;
        let command = match action {
            Action::Command(command) => command,
            Action::Claim => return Ok(self.attendance.claim(&self.table, seat, now)?),
            Action::Wait => {
                self.attendance.wait(&self.table, seat, now)?;
                return Ok(Vec::new());
            }
        };
        self.info.summary.terms.forbidden.check(&self.table, command)?;
        let wants_rematch =
            matches!(command, Command::Offer(OfferKind::Rematch) | Command::Accept(_));
        if wants_rematch && !self.is_running() && !self.is_everyone_subscribed() {
            return Err(Refusal::OpponentLeft);
        }
        Ok(self.table.decide(seat, command, timing.arrived, timing.lag)?)
    }

    fn events_write(&self, events: Vec<Event>, now: Timestamp) -> Write {
        let turn = self.turn_after(&events, now);
        let rated = RatedResult::of(&self.info.summary.terms, self.table.events(), &events);
        Write::Events { table: self.id(), first: self.table.next_event(), events, turn, rated }
    }

    fn store(&mut self, storing: Storing, out: &mut Outbox) {
        out.writes.push(storing.write.clone());
        self.storing = Some(storing);
    }

    fn begin(&mut self, time: i64, now: Timestamp, out: &mut Outbox) {
        let summary = self.info.summary.clone();
        tracing::info!(table = %summary.id, game = %summary.terms.setup.game, "game started");
        out.announce(LobbyEvent::GameStarted(summary));
        self.started = Some(time);
        self.run_clock_if_fair(now);
        self.announced = (self.presence(now).standings, true);
        for seat in self.table.seats() {
            self.send_own_game(seat, now, out);
        }
        for connection in self.subscribers().collect::<Vec<_>>() {
            self.send_snapshot(connection, now, out);
        }
    }

    /// Makes stored events happen, and gives the players whose part in the game they end.
    fn apply(&mut self, events: Vec<Event>, now: Timestamp, out: &mut Outbox) -> Vec<PlayerId> {
        let (id, first, ply) = (self.id(), self.table.next_event(), self.table.ply());
        let were_playing: Vec<_> = self.table.playing().collect();
        for event in &events {
            self.table.apply(event.clone(), now).expect("the table decided on this event");
        }
        let is_new_turn = self.table.ply() != ply;
        if is_new_turn {
            self.attendance.start_turn(now);
        }
        if events.contains(&Event::Resumed) {
            // Nobody was kept waiting during the pause, and a clock may still wait for its player.
            self.attendance.excuse(&self.table, Timestamp::from_unix_seconds(0), now);
            self.announced.0.clear();
        }
        self.run_clock_if_fair(now);
        out.announce(LobbyEvent::Played(id, events.clone()));
        let hash = self.table.game().hash();
        self.tell_subscribers(TableMessage::Events { first, events, hash }, out);
        if !were_playing.is_empty() {
            self.announce_ending(out);
        }
        if self.table.rematch_agreed() && self.is_everyone_subscribed() {
            out.room_reports.push_back(RoomReport::RematchAgreed(id));
        }
        let mut finished = Vec::new();
        for seat in were_playing {
            if !self.is_playing(seat) {
                self.release(seat, now, out);
                finished.push(self.info.players[seat.index()]);
            } else if is_new_turn && !self.chairs[seat.index()].is_subscribed {
                self.send_own_game(seat, now, out);
            }
        }
        finished
    }

    /// Tells of the result, if the game has one.
    fn announce_ending(&mut self, out: &mut Outbox) {
        let Some(outcome) = self.table.outcome().cloned() else { return };
        tracing::info!(table = %self.id(), reason = outcome.reason.name(), "game ended");
        for line in self.gallery.take_chat() {
            out.tell(self.present_players(), self.id(), TableMessage::Chat(line));
        }
        if let Some(ratings) = self.ratings {
            self.tell_subscribers(TableMessage::Rated(ratings.into()), out);
        }
        let table = self.info.summary.clone();
        let unmoved = unmoved(self.table.events(), self.chairs.len());
        out.room_reports.push_back(RoomReport::GameEnded(
            Box::new(GameEnded { table, outcome, ratings: self.ratings }),
            unmoved,
        ));
    }

    /// Tells a player that their part is over. They stay in the room only if they follow the game.
    fn release(&mut self, seat: Seat, now: Timestamp, out: &mut Outbox) {
        let chair = &self.chairs[seat.index()];
        let Some(connection) = chair.connection else { return };
        out.send(connection, ServerMessage::OwnGameOver(self.id(), self.table.outcome().cloned()));
        if !chair.is_subscribed {
            self.depart(connection, now);
        }
    }
}
