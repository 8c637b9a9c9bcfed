//! Renju's tournament openings.
//!
//! White keeps the worst of the fifth moves, so a position in which `n` are offered is worth what
//! Black's `n`th best is. Whoever acts before a swap makes the game as level as they can.

use std::cmp::Reverse;

use gomoku_rules::{Color, Move, Point, PointSet, Position, Step};

use super::{
    opening::{BALANCED, DEEPEST, most_balanced, report, take_side},
    window::Window,
    worker::Worker,
};
use crate::{
    alphabeta::{RootSearch, Value, value},
    job::Job,
};

/// How many points stay in the running to the end, beyond those that are wanted.
const SPARE: usize = 3;

/// A move in a `position` whose opening is not over. The `worker` has it
/// [settled](super::opening::settled).
pub(super) fn choose(position: &Position, worker: &mut Worker, job: &mut Job) -> Option<Move> {
    let (legal, decisions) = (position.legal_moves().points(), position.decisions());
    let has_colors = position.player_of(Color::Black).is_some();
    let due = usize::from(position.fifths_due());
    let (depth, mv, value) = match position.phase().step()? {
        // The third stone can even out whatever these do, so they are free to vary the opening.
        Step::Place if position.stone_count() < 2 => return job.rng.choice(legal).map(Move::Place),
        Step::Place if !has_colors => {
            return most_balanced(worker, &candidates(position, legal), job).map(Move::Place);
        }
        step @ (Step::Place | Step::Offer) => {
            let Ranking { depth, points } = rank(worker, candidates(position, legal), 1, job);
            let &(value, point) = points.first()?;
            (
                depth,
                if step == Step::Offer { Move::Offer(point) } else { Move::Place(point) },
                value,
            )
        }
        Step::Keep => {
            let Ranking { depth, points } = rank(worker, legal, due, job);
            let &(for_black, point) = points.last()?;
            (depth, Move::Place(point), -for_black)
        }
        Step::Declare => {
            let Ranking { depth, points } = rank_fifths(worker, decisions.len(), job)?;
            let imbalances =
                decisions.iter().zip(points).map(|(&mv, (value, _))| (value.abs(), mv));
            let (imbalance, declaration) = imbalances.min()?;
            (depth, declaration, -imbalance)
        }
        Step::Choose if due > 0 => {
            let ranking = rank_fifths(worker, due, job)?;
            let for_black = ranking.value_of_offering(due)?;
            let side = if for_black > 0 { Move::TakeBlack } else { Move::TakeWhite };
            (ranking.depth, side, for_black.abs())
        }
        Step::Choose => {
            let Some(&offer @ Move::Declare(count)) = decisions.last() else {
                return Some(take_side(position, worker, job));
            };
            let ranking = rank_fifths(worker, count.into(), job)?;
            match ranking.value_of_offering(count.into())? {
                for_black @ BALANCED.. => (ranking.depth, offer, for_black),
                // The opponent must then place the fifth stone, and leave the last choice of colour.
                _ => (ranking.depth, Move::TakeWhite, 0),
            }
        }
    };
    // Most points have been dropped, so nothing is proven.
    report(job, depth, mv, value::unproven(value));
    Some(mv)
}

/// Those of `legal` that are near the stones, or else all, with one for each set of mirror images.
fn candidates(position: &Position, legal: PointSet) -> PointSet {
    let near = legal & position.occupied().grown().grown();
    let points = if near.is_empty() { legal } else { near };
    let is_first =
        |&point: &Point| (position.mirror_images(point) & points).iter().next() == Some(point);
    points.iter().filter(is_first).collect()
}

/// Points with their values for the colour that is placed next, best first.
struct Ranking {
    depth: u8,
    points: Vec<(Value, Point)>,
}

impl Ranking {
    fn value_of_offering(&self, count: usize) -> Option<Value> {
        self.points.iter().take(count).next_back().map(|&(value, _)| value)
    }
}

/// The best `wanted` of `points`, and a few more. Each round searches deeper, and drops the worst.
fn rank(worker: &mut Worker, points: PointSet, wanted: usize, job: &mut Job) -> Ranking {
    // The network's order stands if there is no time for even one round.
    let mut rated = worker.evaluator.policy(&worker.board, &points);
    rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let points = rated.into_iter().map(|(point, _)| (0, point)).collect();
    let mut ranking = Ranking { depth: 0, points };
    for depth in (0..DEEPEST).take_while(|&depth| job.may_search(depth.into())) {
        let mut search = |point| -worker.after(point, |it| it.search(Window::whole(depth.into())));
        let mut points: Vec<_> =
            ranking.points.iter().map(|&(_, point)| (search(point), point)).collect();
        if worker.is_spent() {
            break;
        }
        points.sort_by_key(|&(value, _)| Reverse(value));
        points.truncate((points.len() * 2 / 3).max(wanted + SPARE));
        ranking = Ranking { depth, points };
    }
    ranking
}

/// Black's best fifth moves. If the fourth is yet to come, it is taken to be the likeliest.
fn rank_fifths(worker: &mut Worker, wanted: usize, job: &mut Job) -> Option<Ranking> {
    let position = worker.board.position();
    let points = candidates(position, position.vacant());
    if position.turn() == Color::Black {
        return Some(rank(worker, points, wanted, job));
    }
    let rated = worker.evaluator.policy(&worker.board, &points).into_iter();
    let (fourth, _) = rated.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    worker.after(fourth, |worker| rank_fifths(worker, wanted, job))
}
