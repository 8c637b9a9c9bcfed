//! The computer player for English and international draughts.

mod blocks;
mod evaluation;
mod grid;
mod position;
pub mod terms;

use checkers_rules::draughts::{Game, Move, Rules};

use self::position::SearchPosition;
pub use self::{
    evaluation::{Evaluator, features},
    terms::Weights,
};
use crate::{
    alphabeta::{AlphaBeta, Choice, Effort, Value},
    job::{self, Job},
    search::Search,
};

/// Level 1 does not look at the reply, so it leaves men to be taken. Level 2 sees the reply, but
/// not the shot behind a sacrifice.
const LEVELS: [Effort; 8] = [
    Effort { max_ply: 1, ..effort(1, 1000, 80) },
    Effort { max_ply: 2, ..effort(2, 1000, 60) },
    effort(2, 1000, 105),
    effort(2, 1000, 37),
    effort(3, 2000, 19),
    effort(7, 5500, 12),
    effort(12, 18_000, 7),
    Effort::FULL,
];

const fn effort(depth: u32, nodes: u64, noise: Value) -> Effort {
    Effort { depth, nodes, noise, ..Effort::FULL }
}

/// At full strength, the opening is varied by this much noise until the first capture.
const OPENING_NOISE: Value = 6;

/// The search, with what it keeps between the moves of one game.
#[derive(Debug)]
pub struct Searcher {
    evaluator: Evaluator,
    alphabeta: AlphaBeta,
}

impl Searcher {
    /// A search that evaluates with `evaluator`.
    pub fn new(evaluator: Evaluator) -> Self {
        Self { evaluator, alphabeta: AlphaBeta::default() }
    }

    pub(crate) fn built_in(rules: Rules) -> Self {
        Self::new(Evaluator::built_in(rules))
    }

    /// Chooses a move, unless there is none. The same `seed` makes the same random choices.
    pub fn choose(&mut self, game: &Game, effort: Effort, seed: u64) -> Option<Choice<Move>> {
        job::with_seed(seed, |job| self.run(game, effort, job))
    }

    fn run(&mut self, game: &Game, effort: Effort, job: &mut Job) -> Option<Choice<Move>> {
        self.alphabeta.search(
            &SearchPosition::new(game, &self.evaluator),
            game.legal_moves(),
            effort,
            job,
        )
    }
}

impl Search for Searcher {
    fn search(&mut self, game: &referee::Game, job: &mut Job) -> Option<referee::Move> {
        let referee::Game::Draughts(game) = game else { return None };
        let mut effort = LEVELS[job.level.index()];
        if game.position().occupied().len() == 2 * usize::from(game.rules().army_size()) {
            effort.noise = effort.noise.max(OPENING_NOISE);
        }
        Some(referee::Move::Draughts(self.run(game, effort, job)?.mv))
    }
}
