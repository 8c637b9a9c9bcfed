//! Keeping tournaments.

use std::collections::HashMap;

use wire_protocol::{GameLog, TableId, TournamentId};

use super::{Damage, StoreError};
use crate::tournaments::{Change, Tournament};

/// Keeps tournaments. Each call is atomic, and durable once it returns.
///
/// An entrant is kept by name. When a player is renamed or deleted, the entrants who had their name get
/// the new one in the same step, unless another entrant of that tournament has it.
#[expect(clippy::missing_errors_doc, reason = "each call fails only if the store does")]
pub trait Tournaments {
    /// All that are kept. A damaged one is logged and left out.
    fn tournaments(&self) -> Result<StoredTournaments, StoreError>;

    /// Stores a tournament's changed rows. The first call for a tournament has all its rows.
    fn change_tournament(&self, id: TournamentId, changes: &[Change<'_>])
    -> Result<(), StoreError>;

    /// Forgets a tournament with its entrants and boards, but not its games.
    fn delete_tournament(&self, id: TournamentId) -> Result<(), StoreError>;
}

/// What a lobby's tournaments start from.
#[derive(Debug, Default)]
pub struct StoredTournaments {
    /// The tournaments that can be read.
    pub tournaments: Vec<Tournament>,
    /// The highest number that any has, damaged or not.
    pub highest: u32,
    /// The games of the boards that await one's result. A board's game that is not here has not started.
    pub games: HashMap<TableId, Result<BoardGame, Damage>>,
}

/// The game of a tournament's board.
#[derive(Debug)]
pub struct BoardGame {
    /// The game.
    pub log: GameLog,
    /// When it ended, if it has, in seconds since 1970.
    pub ended: Option<i64>,
}
