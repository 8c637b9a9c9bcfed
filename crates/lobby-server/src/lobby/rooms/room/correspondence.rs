//! What only a correspondence game needs: a stored deadline, and going dormant.

use referee::{Event, Table, Timestamp, TurnTime};

use super::Room;
use crate::{lobby::rooms::Dormant, store::Turn};

/// The turn that stands at `table`, if its clock runs on from `now`.
fn turn_at(table: &Table, now: Timestamp) -> Option<Turn> {
    let (TurnTime::Running(elapsed) | TurnTime::Paused(elapsed)) = table.turn_time(now);
    let began = now - elapsed.into();
    let goes_on = table.setup().clock.is_correspondence() && table.outcome().is_none();
    let limit = table.longest_turn().filter(|_| goes_on)?;
    Some(Turn {
        seat: table.game().to_move(),
        began,
        deadline: began + limit + referee::LAG_ALLOWANCE,
        playing: table.playing().collect(),
    })
}

impl Room {
    /// The game with its moves left in the database, if nobody needs them.
    pub(in crate::lobby::rooms) fn to_dormant(&self, now: Timestamp) -> Option<Dormant> {
        let is_unwanted = self.info.is_correspondence()
            && self.has_started()
            && self.is_ready()
            && self.subscribers().next().is_none()
            && self.table.deadline().is_some_and(|deadline| now < deadline);
        let turn = is_unwanted.then(|| self.turn(now))??;
        Some(Dormant::new(self.info.clone(), turn))
    }

    /// The turn that stands, in a correspondence game that is running.
    pub(super) fn turn(&self, now: Timestamp) -> Option<Turn> {
        turn_at(&self.table, now)
    }

    /// The turn that will stand once `events` have happened.
    pub(super) fn turn_after(&self, events: &[Event], now: Timestamp) -> Option<Turn> {
        let mut table = self.info.is_correspondence().then(|| self.table.clone())?;
        events.iter().try_for_each(|event| table.apply(event.clone(), now)).ok()?;
        turn_at(&table, now)
    }

    pub(super) fn set_turn(&mut self, turn: &Turn, now: Timestamp) {
        let elapsed = now.since(turn.began);
        self.table.set_turn_time(TurnTime::Running(elapsed.into()), now);
    }
}
