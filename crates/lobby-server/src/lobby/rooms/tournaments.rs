//! What tournaments ask of the games at their boards.

use std::time::Duration;

use wire_protocol::{GameLog, TableId};

use super::{Game, Rooms};

impl Rooms {
    /// Has each player of a live game forfeit if their first move takes longer than `limit`. It says
    /// whether a game is running at that table.
    pub(in crate::lobby) fn expect_first_moves(&mut self, table: TableId, limit: Duration) -> bool {
        let Some(game) = self.games.get_mut(&table) else { return false };
        if let Some(room) = game.room().filter(|room| !room.info.is_correspondence()) {
            room.first_move_limit = Some(limit);
            self.unsettled.push(table);
        }
        game.is_running()
    }

    /// A game so far, if anyone may watch it and it is in memory.
    pub(in crate::lobby) fn public_log(&self, table: TableId) -> Option<GameLog> {
        match self.games.get(&table)? {
            Game::Awake(room) if room.info.is_public() => room.log(),
            _ => None,
        }
    }
}
