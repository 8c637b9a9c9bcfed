//! A proven win, and the tests that it must pass to become a puzzle.

use game_library::puzzles::{Proof, Solver};
use referee::Game;

pub(super) struct Candidate {
    pub(super) proof: Proof,
    /// The game before each move of the proof's line, and after the last.
    pub(super) steps: Vec<Game>,
}

impl Candidate {
    /// Solves a position as the player will be given it, with no history.
    pub(super) fn prove(position: &Game) -> Option<Self> {
        let mut game =
            Game::starting_at(position.spec(), Some(&position_without_counters(position))).ok()?;
        let proof = Solver::new(&game).solve(&game)?;
        let mut steps = vec![game.clone()];
        for mv in &proof.line {
            game.play(mv).ok()?;
            steps.push(game.clone());
        }
        Some(Self { proof, steps })
    }

    pub(super) fn start(&self) -> &Game {
        &self.steps[0]
    }

    /// How many moves the winner makes.
    pub(super) fn length(&self) -> usize {
        self.proof.line.len().div_ceil(2)
    }

    /// The puzzle's id. It comes from the position, so a player's history outlives a new run of the
    /// miner.
    pub(super) fn id(&self) -> String {
        format!("{:06x}", self.start().hash() >> 40)
    }

    /// Whether no move of the solution can be bettered, when the solver starts afresh from there.
    pub(super) fn is_quickest_throughout(&self) -> bool {
        let solver = Solver::new(self.start());
        self.steps.iter().enumerate().skip(2).step_by(2).all(|(ply, game)| {
            solver.solve(game).is_some_and(|rest| ply + rest.line.len() == self.proof.line.len())
        })
    }
}

/// The position, with the counters of a xiangqi FEN put back to their start.
fn position_without_counters(game: &Game) -> String {
    match game {
        Game::Xiangqi(game) => super::xiangqi::without_counters(game.position()),
        _ => game.position(),
    }
}
