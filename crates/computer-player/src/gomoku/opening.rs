//! What Swap2 and renju's openings share: balancing a position, and choosing a colour.

use gomoku_rules::{Color, Move, Phase, Point, PointSet, Position, Setup};

use super::{window::Window, worker::Worker};
use crate::{
    alphabeta::{RootSearch, Value, value},
    analysis::Line,
    job::Job,
};

/// A position within this of level is not worth taking a side of, if two more stones can be placed.
pub(super) const BALANCED: Value = 40;
/// How deep the search goes if nothing else bounds it.
pub(super) const DEEPEST: u8 = 40;
/// How many points stay in the running to the end.
const FINALISTS: usize = 4;

/// The same stones with the opening over, so that a search can play on from them.
pub(super) fn settled(position: &Position) -> Option<Position> {
    let (phase, offered) = (Phase::FirstIsBlack, PointSet::EMPTY);
    Setup { phase, fifths_due: 0, offered, ..position.into() }.try_into().ok()
}

/// The better colour or, if there is none and the `position` allows it, two more stones.
pub(super) fn take_side(position: &Position, worker: &mut Worker, job: &mut Job) -> Move {
    let [next, other] = match position.turn() {
        Color::White => [Move::TakeWhite, Move::TakeBlack],
        Color::Black => [Move::TakeBlack, Move::TakeWhite],
    };
    let decide = |for_next: Value| match for_next {
        value if value.abs() < BALANCED && position.is_legal(Move::PlaceTwo) => Move::PlaceTwo,
        0.. => next,
        _ => other,
    };
    let mut decision = decide(0);
    for depth in 1..DEEPEST {
        if !job.may_search(depth.into()) {
            break;
        }
        let for_next = worker.search(Window::whole(depth.into()));
        if !worker.is_spent() {
            decision = decide(for_next);
            // The decision is a move too, and the next colour's stone is another of the same player's.
            let plies = if decision == next { 2 } else { 1 };
            report(job, depth, decision, value::postponed(for_next.abs(), plies));
        }
    }
    decision
}

pub(super) fn report(job: &mut Job, depth: u8, best: Move, value: Value) {
    job.report(
        depth.into(),
        vec![Line { score: value::score(value), moves: vec![best.to_string()] }],
    );
}

/// The one of `points` after which the game is most balanced. Each round searches deeper, and keeps
/// the most balanced of those left.
pub(super) fn most_balanced(
    worker: &mut Worker,
    points: &PointSet,
    job: &mut Job,
) -> Option<Point> {
    let mut points: Vec<_> = points.into_iter().collect();
    job.rng.shuffle(&mut points);
    for depth in 0..DEEPEST {
        if !job.may_search(depth.into()) {
            break;
        }
        let mut imbalance =
            |point| worker.after(point, |worker| worker.search(Window::whole(depth.into()))).abs();
        let mut ranked: Vec<_> = points.iter().map(|&point| (imbalance(point), point)).collect();
        if worker.is_spent() {
            break;
        }
        ranked.sort_by_key(|&(imbalance, _)| imbalance);
        // Any imbalance favours the opponent, who chooses the colour. It proves no loss, since
        // most points have been dropped.
        let &(least, best) = ranked.first()?;
        report(job, depth, Move::Place(best), value::unproven(-least));
        // A long list is cut faster than a short one.
        let kept = (ranked.len() * 2 / 3).min(ranked.len() / 4 + 8);
        points = ranked.into_iter().take(kept.max(FINALISTS)).map(|(_, point)| point).collect();
    }
    points.first().copied()
}
