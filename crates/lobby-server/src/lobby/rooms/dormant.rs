//! A correspondence game that nobody is looking at. Its moves stay in the database.

use std::{mem, time::Duration};

use referee::{Millis, Patience, Seat, Timestamp};
use wire_protocol::OwnGame;

use super::{GameInfo, Room};
use crate::{
    lobby::{ConnectionId, Ticket, event::Privacy, outbox::Outbox},
    store::{DormantGame, StoredGame, Turn},
};

/// After an outage a player has as long as they had before it, up to this much.
const LONGEST_EXTENSION: Duration = Duration::from_hours(24);
const RETRY: Duration = Duration::from_secs(1);

/// The turn as it stands after the lobby did not run from `since` until `now`, if that changes it.
///
/// A correspondence clock runs through a restart. But nobody could move meanwhile, so an outage does
/// not use up a turn's last day.
pub(super) fn extended_for_outage(turn: &Turn, since: Timestamp, now: Timestamp) -> Option<Turn> {
    let left = turn.deadline.since(since.max(turn.began)).min(LONGEST_EXTENSION);
    let added = (now + left).since(turn.deadline);
    (!added.is_zero() && !left.is_zero()).then(|| Turn {
        began: turn.began + added,
        deadline: turn.deadline + added,
        ..turn.clone()
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Load {
    NotAsked,
    Asked,
    FailedUntil(Timestamp),
}

#[derive(Debug)]
pub(super) struct Dormant {
    pub(super) info: GameInfo,
    /// The requests to watch it, which are answered once it is loaded.
    pub(super) waiting: Vec<Ticket>,
    turn: Turn,
    is_turn_stored: bool,
    load: Load,
}

impl From<DormantGame> for Dormant {
    fn from(game: DormantGame) -> Self {
        let DormantGame { table: summary, players, code, guests, banned, turn } = game;
        let info = GameInfo::new(summary, players, Privacy::stored(code, guests), banned);
        Self::new(info, turn)
    }
}

impl Dormant {
    pub(super) fn new(info: GameInfo, turn: Turn) -> Self {
        Self { info, waiting: Vec::new(), turn, is_turn_stored: true, load: Load::NotAsked }
    }

    pub(super) fn is_playing(&self, seat: Seat) -> bool {
        self.turn.playing.contains(&seat)
    }

    pub(super) fn own_game(&self, seat: Seat, now: Timestamp) -> OwnGame {
        let left = self.turn.deadline.since(now);
        let time_left = Some(Millis::from(left.saturating_sub(referee::LAG_ALLOWANCE)));
        let summary = self.info.summary.clone();
        OwnGame { id: summary.id, table: summary.into(), seat, to_move: self.turn.seat, time_left }
    }

    /// Extends the turn if need be, since the lobby did not run from `since` until `now`.
    pub(super) fn excuse(&mut self, since: Timestamp, now: Timestamp) {
        if let Some(turn) = extended_for_outage(&self.turn, since, now) {
            (self.turn, self.is_turn_stored) = (turn, false);
        }
    }

    /// Takes out the waiting requests of a connection that no longer wants the game.
    pub(super) fn stop_waiting(&mut self, connection: ConnectionId) -> Vec<Ticket> {
        self.waiting.extract_if(.., |ticket| ticket.connection == connection).collect()
    }

    /// Asks for the game if it is wanted, and gives the time at which to look again.
    pub(super) fn settle(&mut self, now: Timestamp, out: &mut Outbox) -> Option<Timestamp> {
        let deadline = self.turn.deadline;
        let is_wanted = !self.waiting.is_empty()
            || deadline <= now
            || !self.is_turn_stored
            || !self.info.rulings.is_empty()
            || self.info.banned.iter().any(|&seat| self.is_playing(seat));
        match self.load {
            Load::Asked => None,
            Load::FailedUntil(retry) if now < retry => Some(retry),
            _ if is_wanted => {
                self.load = Load::Asked;
                out.loads.push_back(self.info.summary.id);
                None
            }
            _ => Some(deadline),
        }
    }

    /// The database could not be read. Gives the requests that were waiting for it.
    pub(super) fn fail_load(&mut self, now: Timestamp) -> Vec<Ticket> {
        self.load = Load::FailedUntil(now + RETRY);
        mem::take(&mut self.waiting)
    }

    /// Its room, unless the stored game does not replay.
    pub(super) fn wake(
        &self,
        stored: StoredGame,
        patience: Patience,
        now: Timestamp,
    ) -> Option<Room> {
        let stored = StoredGame { turn: Some(self.turn.clone()), ..stored };
        let mut room = Room::restore(stored, patience, now)?;
        room.info.banned.extend(&self.info.banned);
        room.info.rulings.clone_from(&self.info.rulings);
        room.info.missed_chat.clone_from(&self.info.missed_chat);
        room.is_turn_stored = self.is_turn_stored;
        Some(room)
    }
}
