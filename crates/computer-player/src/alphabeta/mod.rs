//! The alpha-beta search that the games for two share.
//!
//! A game implements `Searchable`, keeps an `AlphaBeta` between moves, and says with an [`Effort`]
//! how well to play. The search deepens iteratively (`root`), and prunes, reduces and extends a
//! principal variation search (`node`) that ends in a quiescence search. Threads share nothing but
//! the hash table. A game that needs another kind of tree implements `RootSearch` instead, and shares
//! the root alone.

mod buckets;
mod history;
mod node;
mod picker;
pub(crate) mod proof;
mod quiescence;
mod root;
mod searchable;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod value;
mod worker;

use std::fmt;

pub use self::value::{POINTS_PER_LOGIT, Value, is_decisive, is_loss};
use self::{history::History, table::Table, value::MOST_PLIES, worker::Worker};
pub(crate) use self::{
    node::NodeType,
    root::{RootSearch, deepen},
    searchable::{Forcing, Grounds, Pruning, Searchable, Verdict},
};
use crate::job::Job;

/// How well to play.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most plies to look ahead, extensions and exchanges aside.
    pub depth: u32,
    /// The most plies to look ahead in all. With 1, even a recapture comes as a surprise.
    pub max_ply: usize,
    /// The most positions to visit.
    pub nodes: u64,
    /// Each move is misjudged by a random amount up to this, unless it forces a result.
    pub noise: Value,
}

impl Effort {
    /// Bounded by the job alone. Chance only decides between moves of equal value.
    pub const FULL: Self = Self { depth: u32::MAX, max_ply: MOST_PLIES, nodes: u64::MAX, noise: 0 };
}

/// The move that a search chose.
#[derive(Clone, Copy, Debug)]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// What it is worth to the side that makes it, without the noise.
    pub value: Value,
}

/// What the search keeps between the moves of one game.
#[derive(Default)]
pub(crate) struct AlphaBeta {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl fmt::Debug for AlphaBeta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta").field("table", &self.table).finish_non_exhaustive()
    }
}

impl AlphaBeta {
    /// Chooses one of `moves`, which are legal in `position`, and reports to `job` on the way.
    pub(crate) fn search<P: Searchable>(
        &mut self,
        position: &P,
        moves: impl IntoIterator<Item = P::Move>,
        effort: Effort,
        job: &mut Job,
    ) -> Option<Choice<P::Move>> {
        job.cap(effort.depth, effort.nodes);
        self.table.begin_search(effort.nodes, job.hash_size);
        self.histories.resize_with(job.threads, || History::new(P::HISTORY_SLOTS));

        let workers = self.histories.iter_mut().map(|history| {
            Worker::new(position.clone(), &self.table, history, job.counter(), effort.max_ply)
        });
        deepen(workers.collect(), moves.into_iter().collect(), effort.noise, job)
    }
}
