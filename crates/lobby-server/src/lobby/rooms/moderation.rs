//! What organisers do to the games.

use referee::{Ruling, Timestamp};
use wire_protocol::{Name, TableId};

use super::{Game, Rooms};
use crate::{
    lobby::{ConnectionId, RulingId, outbox::Outbox},
    store::PlayerId,
};

impl Rooms {
    pub(in crate::lobby) fn connection_of(&self, player: PlayerId) -> Option<ConnectionId> {
        self.connections.get(&player).copied()
    }

    pub(in crate::lobby) fn paused(&self) -> impl Iterator<Item = TableId> {
        let is_paused = |game: &Game| matches!(game, Game::Awake(room) if room.is_paused());
        self.games.iter().filter(move |(_, game)| is_paused(game)).map(|(&id, _)| id)
    }

    /// Leaves a ruling for a game, if there is one at that table.
    pub(in crate::lobby) fn rule(&mut self, table: TableId, ruling: Ruling) -> Option<RulingId> {
        let info = self.games.get_mut(&table)?.info_mut();
        self.last_ruling.0 += 1;
        info.rulings.push_back((self.last_ruling, ruling));
        self.unsettled.push(table);
        Some(self.last_ruling)
    }

    /// Has the player of this name taken out of all their games.
    pub(in crate::lobby) fn ban(&mut self, name: &Name) {
        for (&id, game) in &mut self.games {
            if game.info_mut().ban(name) {
                self.unsettled.push(id);
            }
        }
    }

    /// Changes a name at all its player's games, and shows those again to whoever follows them. Lines
    /// that were said under the old name, and have not been passed on yet, are dropped.
    pub(in crate::lobby) fn rename(
        &mut self,
        player: PlayerId,
        old: &Name,
        new: &Name,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for game in self.games.values_mut() {
            let has_seat = game.info_mut().rename(player, old, new);
            let Some(room) = game.room() else { continue };
            room.forget_spectator_chat(old);
            if has_seat {
                for connection in room.subscribers().collect::<Vec<_>>() {
                    room.send_snapshot(connection, now, out);
                }
            }
        }
    }
}
