//! Races to the goal in Chinese checkers.

use checkers_rules::chinese::{self, Move};
use game_library::puzzles::Solver;
use referee::Game;

use super::{Candidate, Miner, present_themes};

pub(super) const MINERS: &[Miner] = &[Miner {
    name: "chinese-checkers",
    quotas: &[8, 14, 20, 22],
    levels: (3, 3),
    scripted_move: |_, _| None,
    alternatives: 0,
    is_promising,
    themes,
    second_opinion: None,
    rating_scale: (400.0, 350.0),
}];

/// Both players are within this many steps of filling their goals.
const MOST_STEPS: u32 = 14;

fn is_promising(game: &Game) -> bool {
    let Game::ChineseCheckers(game) = game else { return false };
    game.rules().players().all(|player| game.position().distance(player) <= MOST_STEPS)
}

fn themes(candidate: &Candidate) -> Option<Vec<&'static str>> {
    let Some(Game::ChineseCheckers(game)) = candidate.steps.last() else { return None };
    let (start, rules) = (game.start(), game.rules());
    // It is a race only if the opponent, given the move, would be home as soon.
    let mut passed = *start;
    passed.play_unchecked(Move::Pass);
    let passed = Game::from(chinese::Game::from_position(passed));
    let rival = Solver::new(&passed).solve(&passed)?;
    let own = || game.moves().iter().step_by(2).filter_map(|mv| mv.from().zip(mv.to()));
    let goal = rules.goal(start.turn());
    let has_hop = own().any(|(from, to)| from.distance(to) > 1);
    (has_hop && rival.line.len() <= candidate.proof.line.len()).then(|| {
        present_themes([
            ("chain-of-hops", own().any(|(from, to)| from.distance(to) > 2)),
            ("making-room", own().any(|(from, _)| goal.contains(from))),
        ])
    })
}
