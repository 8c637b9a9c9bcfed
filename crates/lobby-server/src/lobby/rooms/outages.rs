//! Giving players back the time that they lose when the lobby stalls or its network fails.

use std::{collections::BTreeSet, time::Duration};

use referee::Timestamp;
use wire_protocol::TableId;

use super::{Game, Rooms};
use crate::{lobby::outbox::Outbox, store::PlayerId};

/// After a longer stall, clients may have given up their connections.
const SURVIVABLE_STALL: Duration = Duration::from_secs(5);

impl Rooms {
    pub(in crate::lobby) fn hear(&mut self, at: Timestamp) {
        self.network.hear(at);
    }

    pub(in crate::lobby) fn set_horizon(&mut self, horizon: Timestamp) {
        self.network.horizon = Some(horizon);
    }

    /// Sets the clocks back at the live games of these players, who may have been cut off `since`
    /// then through no fault of theirs.
    pub(in crate::lobby) fn interrupt_games_of(
        &mut self,
        players: &[PlayerId],
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let tables: BTreeSet<_> =
            players.iter().flat_map(|&it| self.tables_of(it)).copied().collect();
        self.interrupt_games(tables, since, now, out);
    }

    pub(in crate::lobby) fn check_silence(&mut self, now: Timestamp, out: &mut Outbox) {
        if let Some(since) = self.network.check_silence(self.visitors.len(), now) {
            self.interrupt(since, now, out);
        }
    }

    /// A connection has been lost, which may be the last of many at once.
    pub(in crate::lobby) fn check_departure(&mut self, now: Timestamp, out: &mut Outbox) {
        if let Some(since) = self.network.check_departure(self.visitors.len(), now) {
            self.interrupt(since, now, out);
        }
    }

    pub(in crate::lobby) fn stalled(&mut self, since: Timestamp, now: Timestamp, out: &mut Outbox) {
        self.network.hear(now);
        let is_long = now.since(since) >= SURVIVABLE_STALL;
        for (&id, game) in self.games.iter_mut().filter(|(_, game)| game.is_running()) {
            match game {
                Game::Dormant(dormant) if is_long => dormant.excuse(since, now),
                Game::Dormant(_) => continue,
                Game::Awake(room) if is_long => room.after_long_stall(since, now, out),
                Game::Awake(room) if room.info.is_correspondence() => continue,
                Game::Awake(room) => room.refund(since, now),
            }
            self.unsettled.push(id);
        }
    }

    fn interrupt(&mut self, since: Timestamp, now: Timestamp, out: &mut Outbox) {
        self.interrupt_games(self.games.keys().copied().collect(), since, now, out);
    }

    fn interrupt_games(
        &mut self,
        tables: BTreeSet<TableId>,
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for id in tables {
            if let Some(room) = self.games.get_mut(&id).and_then(Game::room)
                && room.is_running()
                && !room.info.is_correspondence()
            {
                room.interrupt(since, now, out);
                self.unsettled.push(id);
            }
        }
    }
}
