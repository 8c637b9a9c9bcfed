//! The search for xiangqi: the shared alpha-beta, on a network at full strength and on hand-made
//! terms below it.

mod book;
mod checks;
mod evaluation;
mod exchange;
mod levels;
pub mod network;
mod position;

use std::sync::Arc;

use xiangqi_rules::{Game, Move};

pub use self::{
    evaluation::{Weights, attacker_index, features, hand_made_weights, terms},
    exchange::piece_value,
};
use self::{
    network::{Accumulator, Network},
    position::{Evaluator, LosingChecks, SearchPosition},
};
use crate::{
    alphabeta::{AlphaBeta, Choice, Effort},
    job::{self, Job},
    level::Level,
    search::Search,
};

/// The search, with what it keeps between the moves of one game.
#[derive(Debug)]
pub struct Searcher {
    weights: Weights,
    /// The network, which evaluates in place of `weights` at full strength.
    network: Option<Arc<Network>>,
    alphabeta: AlphaBeta,
}

impl Searcher {
    /// A search that evaluates with `weights`.
    pub fn new(weights: Weights) -> Self {
        Self { weights, network: None, alphabeta: AlphaBeta::default() }
    }

    /// A search that evaluates with `network`.
    pub fn with_network(network: Arc<Network>) -> Self {
        Self { network: Some(network), ..Self::new(hand_made_weights().clone()) }
    }

    pub(crate) fn built_in() -> Self {
        Self::with_network(Network::built_in())
    }

    /// Chooses a move, unless there is none. The same `seed` makes the same random choices.
    pub fn choose(&mut self, game: &Game, effort: Effort, seed: u64) -> Option<Choice<Move>> {
        let accumulator = self.network.as_deref().map(Accumulator::new);
        let evaluator = accumulator.map_or(Evaluator::HandMade(&self.weights), Evaluator::Network);
        let searched = SearchPosition::new(game, evaluator, LosingChecks::Pruned);
        job::with_seed(seed, |job| {
            self.alphabeta.search(&searched, game.legal_moves(), effort, job)
        })
    }
}

impl Search for Searcher {
    fn search(&mut self, game: &referee::Game, job: &mut Job) -> Option<referee::Move> {
        let referee::Game::Xiangqi(game) = game else { return None };
        let effort = levels::effort(job.level, game.position(), &mut job.rng);
        let network = self.network.as_deref().filter(|_| job.level == Level::FULL);
        let accumulator = network.map(Accumulator::new);
        let evaluator =
            accumulator.map_or(Evaluator::HandMade(&self.weights), Evaluator::ScaledNetwork);
        let searched = SearchPosition::new(game, evaluator, levels::losing_checks(job.level));
        // A move from the book gets a moment's search too, for its score.
        let from_book = job.allows_book.then(|| book::choose(game, &mut job.rng)).flatten();
        let moves = from_book.map_or_else(|| moves_not_losing_by_repetition(game), |mv| vec![mv]);
        let choice = self.alphabeta.search(&searched, moves, effort, job)?;
        Some(referee::Move::Xiangqi(choice.mv))
    }
}

/// The legal moves, less those that lose by perpetual check or chase, unless all do. Even a level
/// too short-sighted to see that coming keeps to the rule.
fn moves_not_losing_by_repetition(game: &Game) -> Vec<Move> {
    let moves = game.legal_moves().to_vec();
    // Asking the rules is slow, and needless until a position has come up twice.
    if position::repeated(game).is_empty() {
        return moves;
    }
    let safe: Vec<_> =
        moves.iter().copied().filter(|&mv| game.loss_by_repetition(mv).is_none()).collect();
    if safe.is_empty() { moves } else { safe }
}
