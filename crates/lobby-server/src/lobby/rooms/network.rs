//! Telling the lobby's own trouble from a player's, so that no clock runs through it.

use std::time::Duration;

use referee::Timestamp;
use wire_protocol::HEARTBEAT;

/// Every connection answers a ping each heartbeat, so this much silence from all is an outage.
const SILENCE: Duration = HEARTBEAT.saturating_add(Duration::from_millis(1500));
/// Connections that close within this time of each other count as lost to the same outage.
const SAME_OUTAGE: Duration = Duration::from_secs(1);

/// What the lobby knows of its own network. One connection that fails may be its player's doing,
/// so it takes at least two to show an outage.
#[derive(Debug)]
pub(super) struct Network {
    heard: Timestamp,
    is_silent: bool,
    /// In a cluster, the time up to which every node has been heard from.
    pub(super) horizon: Option<Timestamp>,
    last_departure: Option<Timestamp>,
}

impl Network {
    pub(super) fn new(now: Timestamp) -> Self {
        Self { heard: now, is_silent: false, horizon: None, last_departure: None }
    }

    /// Some connection was heard from `at` that time.
    pub(super) fn hear(&mut self, at: Timestamp) {
        if at > self.heard {
            (self.heard, self.is_silent) = (at, false);
        }
    }

    /// The latest time at which a move could certainly have reached the lobby.
    pub(super) fn worked_at(&self, connections: usize, now: Timestamp) -> Timestamp {
        self.heard_at(connections, now).min(self.horizon.unwrap_or(now))
    }

    fn heard_at(&self, connections: usize, now: Timestamp) -> Timestamp {
        if connections < 2 { now } else { self.heard }
    }

    /// When an outage began, if all the `connections` have just been found silent for too long.
    pub(super) fn check_silence(
        &mut self,
        connections: usize,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let is_new = !self.is_silent && now.since(self.heard_at(connections, now)) > SILENCE;
        self.is_silent |= is_new;
        is_new.then_some(self.heard)
    }

    /// When an outage began, if this departure has left no connection and followed close on another.
    pub(super) fn check_departure(
        &mut self,
        remaining: usize,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let previous = self.last_departure.replace(now);
        previous.filter(|&at| remaining == 0 && now.since(at) <= SAME_OUTAGE)
    }
}
