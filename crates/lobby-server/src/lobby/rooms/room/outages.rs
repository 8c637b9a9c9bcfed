//! What a room does so that nobody pays for the lobby's own trouble.

use referee::{Event, LAG_ALLOWANCE, Timestamp};
use wire_protocol::ServerMessage;

use super::Room;
use crate::lobby::{ConnectionId, outbox::Outbox, rooms::dormant::extended_for_outage};

impl Room {
    /// Gives back the time from `since` until `now`, in which nobody could move.
    pub(in crate::lobby::rooms) fn refund(&mut self, since: Timestamp, now: Timestamp) {
        // A move that waits for the store is charged only up to its arrival.
        self.table.pause_clock(self.waiting_move().map_or(since, |arrived| arrived.min(since)));
        self.attendance.excuse(&self.table, since, now);
        self.run_clock_if_fair(now);
        self.clock_was_set();
    }

    /// The players may have been cut off `since` then. Each one's clock waits until they are back.
    pub(in crate::lobby::rooms) fn interrupt(
        &mut self,
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for chair in &mut self.chairs {
            chair.is_back = false;
        }
        self.refund(since, now);
        self.ping_players(out);
    }

    pub(in crate::lobby::rooms) fn after_long_stall(
        &mut self,
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        if !self.info.is_correspondence() {
            self.interrupt(since, now, out);
        } else if let Some(turn) =
            self.turn(now).and_then(|turn| extended_for_outage(&turn, since, now))
        {
            self.set_turn(&turn, now);
            self.run_clock_if_fair(now);
            self.clock_was_set();
        }
    }

    /// Notes that a connection has answered a ping, so its player's clock may run.
    pub(in crate::lobby::rooms) fn answered(&mut self, connection: ConnectionId, now: Timestamp) {
        if let Some(seat) = self.seat_at(connection) {
            self.chairs[seat.index()].is_back = true;
            self.run_clock_if_fair(now);
        }
    }

    /// Runs the clock, unless the player on move cannot play through no fault of theirs.
    pub(super) fn run_clock_if_fair(&mut self, now: Timestamp) {
        let can_move = self.chairs[self.table.game().to_move().index()].is_back
            || self.info.is_correspondence();
        if can_move && self.has_started() && self.awaits_disk.is_none() {
            self.table.resume_clock(now);
        } else {
            self.table.pause_clock(now);
        }
    }

    /// A flag falls only once the lobby knows that a last-moment move could have reached it.
    pub(super) fn decide_timeout(
        &mut self,
        network_worked_at: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Option<Vec<Event>> {
        let deadline = self.table.deadline().filter(|&deadline| deadline <= now)?;
        if deadline <= network_worked_at + LAG_ALLOWANCE {
            return self.table.decide_timeout(now);
        }
        if self.pinged_for.replace(deadline) != Some(deadline) {
            self.ping_players(out);
        }
        None
    }

    /// Has the clock announced again, and a correspondence game's turn stored again, since the
    /// clients and the database still have the time from before it was set.
    fn clock_was_set(&mut self) {
        self.announced.0.clear();
        self.is_turn_stored = !self.info.is_correspondence();
    }

    fn ping_players(&self, out: &mut Outbox) {
        out.broadcast(self.present_players(), ServerMessage::Ping(0));
    }
}
