//! What the search makes of a win that the solver has found.

use computer_player::{Line, Score};
use game_library::puzzles::Solver;
use referee::Game;

use crate::analysis::analyse;

use super::{Candidate, LikelyWin};

/// How many positions the search visits before the solver has been asked, and after.
const FIRST_NODES: u64 = 1500;
const NODES: u64 = 15_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct SecondOpinion {
    /// From this score a move counts as winning.
    pub(super) winning: Score,
    /// If more first moves than this win, there is nothing to find.
    pub(super) most_solutions: usize,
}

impl SecondOpinion {
    /// Whether the position seems to be won, and not just by being ahead.
    pub(super) fn finds_plausible(self, likely_win: &LikelyWin) -> bool {
        let wins = self.wins(&likely_win.game, FIRST_NODES);
        (!wins.is_empty() || !likely_win.line.is_empty())
            && wins.len() <= self.most_solutions
            && wins.iter().skip(1).all(|line| line.score >= Score::WINNING)
    }

    /// Whether the search agrees that the solution wins, finds nothing quicker, and sees no other
    /// first move win that the solver would refuse.
    pub(super) fn approves(self, candidate: &Candidate) -> bool {
        let (start, solution) = (candidate.start(), &candidate.proof.line);
        let wins = self.wins(start, NODES);
        let is_accepted = |line: &Line| {
            let mut game = start.clone();
            line.moves.first().is_some_and(|mv| {
                *mv == solution[0]
                    || game.play(mv).is_ok() && Solver::new(start).solve(&game).is_some()
            })
        };
        let end = &candidate.steps[solution.len()];
        wins.len() <= self.most_solutions
            && wins.iter().all(|line| line.score <= Score::Win(solution.len() as u32))
            && analyse(end, 1, NODES).iter().all(|line| -line.score >= self.winning)
            && wins.iter().all(is_accepted)
    }

    /// The winning lines, up to one more than a puzzle may have.
    fn wins(self, game: &Game, nodes: u64) -> Vec<Line> {
        let mut lines = analyse(game, self.most_solutions + 1, nodes);
        lines.retain(|line| line.score >= self.winning);
        lines
    }
}
