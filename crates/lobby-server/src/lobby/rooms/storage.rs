//! What the games send to the store, and what they make of its answers.

use std::mem;

use referee::Timestamp;
use wire_protocol::{Closure, Rating, Refusal, ServerMessage, TableId};

use super::{Game, Rooms};
use crate::{
    lobby::{event::RoomReport, outbox::Outbox},
    store::{Damage, Receipt, StoreError, StoredGame, TableResult, Write},
};

impl Rooms {
    /// The writes that wait, unless some are still being committed.
    pub(in crate::lobby) fn begin_commit(&mut self, out: &mut Outbox) -> Option<Vec<Write>> {
        if !self.committing.is_empty() || out.writes.is_empty() {
            return None;
        }
        self.committing = out.writes.iter().map(Write::table).collect();
        Some(mem::take(&mut out.writes))
    }

    pub(in crate::lobby) fn committed(
        &mut self,
        receipt: Option<&Receipt>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for id in mem::take(&mut self.committing) {
            match receipt.map(|receipt| (receipt.of(id), receipt.time)) {
                Some((TableResult::Stored, time)) => self.stored(id, time, None, now, out),
                Some((TableResult::Rated(ratings), time)) => {
                    self.stored(id, time, Some(ratings), now, out);
                }
                Some((TableResult::Damaged, _)) => self.set_aside(id, out),
                None => self.not_stored(id, now, out),
            }
        }
    }

    /// Wakes a dormant game, and lets in those who wait for it.
    pub(in crate::lobby) fn loaded(
        &mut self,
        id: TableId,
        stored: Result<Result<StoredGame, Damage>, StoreError>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let Some(Game::Dormant(dormant)) = self.games.get_mut(&id) else { return };
        self.unsettled.push(id);
        let stored = match stored {
            Ok(stored) => stored.inspect_err(Damage::log).ok(),
            Err(error) => {
                tracing::error!(table = %id, %error, "cannot read a game");
                for ticket in dormant.fail_load(now) {
                    self.forget_subscription(ticket.connection, id);
                    out.reply(ticket, Err(Refusal::Storage));
                }
                return;
            }
        };
        let room = stored.and_then(|stored| dormant.wake(stored, self.patience, now));
        let Some(mut room) = room else { return self.set_aside(id, out) };
        let waiting = mem::take(&mut dormant.waiting);
        for player in room.players_in_game().collect::<Vec<_>>() {
            if let Some(&connection) = self.connections.get(&player) {
                room.attend(player, connection, now);
            }
        }
        self.games.insert(id, Game::Awake(Box::new(room)));
        for ticket in waiting {
            self.show(ticket.connection, id, now, out);
            out.reply(ticket, Ok(()));
        }
    }

    fn stored(
        &mut self,
        id: TableId,
        time: i64,
        ratings: Option<[Rating; 2]>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let Some(room) = self.games.get_mut(&id).and_then(Game::room) else { return };
        self.unsettled.push(id);
        for player in room.stored(time, ratings, now, out) {
            self.release(player, id);
        }
    }

    fn not_stored(&mut self, id: TableId, now: Timestamp, out: &mut Outbox) {
        let Some(room) = self.games.get_mut(&id).and_then(Game::room) else { return };
        if room.has_started() {
            room.not_stored(now, out);
            self.unsettled.push(id);
        } else {
            self.close(id, Closure::NotSaved, &Refusal::Storage, out);
            out.room_reports.push_back(RoomReport::NotStarted(id));
        }
    }

    fn set_aside(&mut self, id: TableId, out: &mut Outbox) {
        let Some(game) = self.games.get(&id) else { return };
        let players = game.info().players.iter().filter(|&&player| game.holds(player));
        let present = players.filter_map(|player| self.connections.get(player).copied());
        out.broadcast(present, ServerMessage::OwnGameOver(id, None));
        out.room_reports.push_back(if game.has_started() {
            RoomReport::SetAside(id)
        } else {
            RoomReport::NotStarted(id)
        });
        self.close(id, Closure::Damaged, &Refusal::Damaged(id), out);
    }
}
