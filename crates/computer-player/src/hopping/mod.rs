//! The computer player for Chinese checkers and Halma.
//!
//! The number of players who are left picks the search. Two fight a duel by alpha-beta, until they
//! have passed each other and it is a race. More get a Monte Carlo tree search. All three share one
//! evaluation, and choose among the same candidates.

mod beam;
mod candidates;
mod course;
mod duel;
mod evaluation;
mod levels;
mod multiplayer;
mod race;
pub mod terms;
mod tree;

use checkers_rules::hopping::{Board, Game, Move, Player, Position, Rules};

use self::{
    duel::Duel, evaluation::Evaluation, multiplayer::MultiplayerSearch, race::Race, terms::Variant,
};
pub use self::{levels::Skill, terms::Weights};
use crate::{
    alphabeta::{AlphaBeta, Choice, Value},
    job::{self, Job},
    search::Search,
    weights::Features,
};

/// Every level varies its first two moves by at least this much noise.
const OPENING_NOISE: Value = 12;

/// The search, with what it keeps between the moves of one game.
#[derive(Debug)]
pub struct Searcher {
    evaluation: Evaluation,
    alphabeta: AlphaBeta,
}

impl Search for Searcher {
    fn search(&mut self, game: &referee::Game, job: &mut Job) -> Option<referee::Move> {
        match game {
            referee::Game::ChineseCheckers(game) => {
                self.at_level(game, job).map(referee::Move::ChineseCheckers)
            }
            referee::Game::Halma(game) => self.at_level(game, job).map(referee::Move::Halma),
            _ => None,
        }
    }
}

impl Searcher {
    /// A search for games with these `rules`, which evaluates with `weights`.
    pub fn new<B: Board>(rules: Rules<B>, weights: &Weights) -> Self {
        Self { evaluation: Evaluation::new(rules, weights), alphabeta: AlphaBeta::default() }
    }

    pub(crate) fn built_in<B: Board>(rules: Rules<B>) -> Self {
        Self::new(rules, &Variant::of(rules).weights())
    }

    /// The features of `position`, for the first player against `rival`.
    pub fn features<B: Board>(&self, position: &Position<B>, rival: Player) -> Features<1> {
        self.evaluation.features(position, rival)
    }

    /// Chooses a move, unless there is none. The same `seed` makes the same random choices.
    pub fn choose<B: Board>(
        &mut self,
        game: &Game<B>,
        skill: Skill,
        seed: u64,
    ) -> Option<Choice<Move<B>>> {
        job::with_seed(seed, |job| self.run(game, skill, job))
    }

    fn at_level<B: Board>(&mut self, game: &Game<B>, job: &mut Job) -> Option<Move<B>> {
        let mut skill = Skill::at(job.level);
        if game.moves().len() < 2 * game.rules().player_count() {
            skill.effort.noise = skill.effort.noise.max(OPENING_NOISE);
        }
        Some(self.run(game, skill, job)?.mv)
    }

    fn run<B: Board>(
        &mut self,
        game: &Game<B>,
        skill: Skill,
        job: &mut Job,
    ) -> Option<Choice<Move<B>>> {
        let (position, evaluation) = (game.position(), &self.evaluation);
        let mut moves = candidates::candidates(game, skill.patience);
        if skill.effort.noise > 0 {
            // A weak player misjudges which move is best, but not which way the goal lies.
            let army = evaluation.of(position.turn()).evaluate(position.pieces(position.turn()));
            candidates::narrow(&mut moves, |mv| !army.is_retreat(mv));
        }
        job.choose_among(moves.len());
        let rivals: Vec<_> = candidates::rivals(position, position.turn()).collect();
        let [rival] = rivals[..] else {
            return MultiplayerSearch::new(position, evaluation).search(&moves, skill.effort, job);
        };
        let race = Race::new(game, rival, evaluation);
        race.and_then(|race| race.run(&moves, skill.race_width, job)).or_else(|| {
            let duel = Duel::new(game, rival, evaluation);
            let moves = moves.into_iter().map(|mv| duel.with_gain(mv));
            let Choice { mv: scored, value } =
                self.alphabeta.search(&duel, moves, skill.effort, job)?;
            Some(Choice { mv: scored.mv, value })
        })
    }
}
