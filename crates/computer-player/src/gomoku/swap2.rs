//! The Swap2 opening: which stones vary the game, which balance it, and when a colour is chosen.

use gomoku_rules::{Move, Phase, PointSet, Position};

use super::{
    opening::{most_balanced, take_side},
    worker::Worker,
};
use crate::job::Job;

/// A move in a `position` whose colours are not settled. The `worker` has it
/// [settled](super::opening::settled).
pub(super) fn choose(position: &Position, worker: &mut Worker, job: &mut Job) -> Option<Move> {
    let (phase, stones) = (position.phase(), position.stone_count());
    let legal: PointSet = position.legal_moves().into_iter().filter_map(Move::point).collect();
    match (phase, stones) {
        (Phase::SecondChooses | Phase::FirstChooses, _) => Some(take_side(position, worker, job)),
        (_, 2 | 4) => most_balanced(worker, &legal, job).map(Move::Place),
        // The last stone can even out whatever these do, so they are free to vary the opening.
        _ => {
            let middle = PointSet::from_iter([position.rules().center()]).grown().grown();
            let around = if stones == 0 { middle } else { position.occupied() }.grown().grown();
            job.rng.choice(around & legal).map(Move::Place)
        }
    }
}
