//! Combinations in English and international draughts.

use checkers_rules::draughts::Move;
use computer_player::Score;
use referee::Game;

use super::{Candidate, Miner, SecondOpinion, present_themes};

const INTERNATIONAL: Miner = Miner {
    name: "international-draughts",
    quotas: &[0, 90, 110, 70, 40],
    levels: (2, 3),
    scripted_move: |_, _| None,
    alternatives: 2,
    is_promising,
    themes,
    second_opinion: Some(SecondOpinion { winning: Score::Points(90), most_solutions: 2 }),
    rating_scale: (0.0, 560.0),
};

pub(super) const MINERS: &[Miner] =
    &[INTERNATIONAL, Miner { name: "english-draughts", quotas: &[0, 70, 60, 25], ..INTERNATIONAL }];

/// The player is not ahead, has a choice of moves, and has nothing to take yet.
fn is_promising(game: &Game) -> bool {
    let Game::Draughts(game) = game else { return false };
    let (position, turn) = (game.position(), game.position().turn());
    position.pieces(turn).len() <= position.pieces(!turn).len()
        && position.legal_move_count() > 3
        && !position.can_capture(turn)
}

fn themes(candidate: &Candidate) -> Option<Vec<&'static str>> {
    let Some(Game::Draughts(game)) = candidate.steps.last() else { return None };
    let (start, end, moves) = (game.start(), game.position(), game.moves());
    let taken = |side: usize| moves.iter().skip(side).step_by(2).map(|mv| mv.victims().len());
    let (won, given) = (taken(0).sum::<usize>(), taken(1).sum::<usize>());
    let kings = |position: &checkers_rules::draughts::Position| {
        (position.kings() & position.pieces(start.turn())).len()
    };
    let ends_with_capture = moves.last().copied().is_some_and(Move::is_capture);
    (ends_with_capture && given > 0).then(|| {
        present_themes([
            ("two-for-one", (won, given) == (2, 1)),
            ("sacrifice", given > 1),
            ("long-capture", taken(0).any(|count| count > 2)),
            ("crowning", kings(end) > kings(start)),
            ("quiet-move", candidate.proof.quiet_moves > 0),
        ])
    })
}
