//! Finished games and ratings.

use std::ops::Range;

use referee::GameSpec;
use wire_protocol::{GameLog, Name, PastGame, PlayerKind, TableCode, TableId};

use super::{Damage, PlayerId, StoreError};
use crate::rating::StoredRating;

/// A player's rating in one pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolRating {
    /// The [pool](GameSpec::rating_pool).
    pub pool: GameSpec,
    /// The rating.
    pub rating: StoredRating,
}

/// One of the players in a pool.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedPlayer {
    /// Their name.
    pub name: Name,
    /// Whether they are a program.
    pub kind: PlayerKind,
    /// Their rating there.
    pub rating: StoredRating,
}

/// Reads finished games and ratings, in time that hardly grows with their number.
///
/// A game's players may read it. So may others if it is open to spectators and, should it have a code,
/// they have [shown](super::Write::Admit) that. To anyone else it does not exist.
#[expect(clippy::missing_errors_doc, reason = "each call fails only if the store does")]
pub trait Archive {
    /// Those of `player`'s games before table `before` that `reader` may read, newest first, up to the
    /// `count`th that is not damaged. A player's own history also has the games that a repair has set
    /// aside, if they may have been theirs.
    fn history(
        &self,
        reader: PlayerId,
        player: PlayerId,
        before: Option<TableId>,
        count: usize,
    ) -> Result<Vec<Result<PastGame, Damage>>, StoreError>;

    /// One game with its events, if `reader` may read it.
    fn finished_game(
        &self,
        reader: PlayerId,
        table: TableId,
    ) -> Result<Option<Result<GameLog, Damage>>, StoreError>;

    /// The newest `count` finished games that anyone may read, newest first.
    fn public_games(&self, count: usize) -> Result<Vec<TableId>, StoreError>;

    /// The games of the players whose names have `part` in them, in order and whoever may read them.
    /// Of many such players it takes the `players` with the shortest names.
    fn games_by_name(&self, part: &Name, players: usize) -> Result<Vec<TableId>, StoreError>;

    /// The title of the tournament in which a game was played.
    fn tournament_of(&self, table: TableId) -> Result<Option<Name>, StoreError>;

    /// The newest finished game that has this code.
    fn table_with_code(&self, code: TableCode) -> Result<Option<TableId>, StoreError>;

    /// The first `count` games after table `after` that were `started` within those seconds since 1970,
    /// whoever may read them. One whose start is lost to damage is among them.
    fn results_within(
        &self,
        started: Range<i64>,
        after: TableId,
        count: usize,
    ) -> Result<Vec<Result<PastGame, Damage>>, StoreError>;

    /// The first `count` finished games after table `after`, whoever may read them.
    fn results(
        &self,
        after: TableId,
        count: usize,
    ) -> Result<Vec<Result<PastGame, Damage>>, StoreError> {
        self.results_within(i64::MIN..i64::MAX, after, count)
    }

    /// A player's rating in each pool in which they have one.
    fn ratings(&self, player: PlayerId) -> Result<Vec<PoolRating>, StoreError>;

    /// The `count` players of a pool with the most points, of those who are not banned and whose
    /// rating `qualifies`.
    fn best_rated(
        &self,
        pool: GameSpec,
        qualifies: &dyn Fn(StoredRating) -> bool,
        count: usize,
    ) -> Result<Vec<RatedPlayer>, StoreError>;
}
