//! What one thread has learnt in this search about points, and about the network's errors.

use gomoku_rules::{Color, Point};

use super::board::Board;
use crate::alphabeta::Value;

/// Each colour has a row of this many entries in a table of points. The last stands for no stone.
const ROW: usize = 1024;
/// The table of pairs of points has 2 to this power of entries.
const PAIR_BITS: u32 = 13;
/// The share of the way to its limit that a point's score moves for each ply of depth.
const POINT_SCORE_RATE: f32 = 0.088;
/// The share of an error that is learnt for each ply of depth.
const CORRECTION_RATE: f32 = 0.042;
/// An error is clamped to this before it is learnt.
const GREATEST_ERROR: f32 = 200.0;
/// Each of a position's three corrections stays within this.
const GREATEST_CORRECTION: f32 = 150.0;

/// The colour to move and the last two stones, as places in the tables.
#[derive(Clone, Copy)]
pub(super) struct RecentMoves {
    turn: Color,
    last: usize,
    before_last: usize,
}

impl RecentMoves {
    #[inline]
    pub(super) fn on(board: &Board) -> Self {
        let (turn, mut stones) = (board.turn(), board.stones().iter().rev());
        let mut next = || turn.index() * ROW + stones.next().map_or(ROW - 1, |it| it.0.index());
        Self { turn, last: next(), before_last: next() }
    }

    /// Where the corrections are for each stone, and for the two together.
    fn correction_keys(self) -> [usize; 3] {
        let pair = ((self.last * 2 * ROW + self.before_last) as u32).wrapping_mul(0x9e37_79b1);
        [self.last, 2 * ROW + self.before_last, 4 * ROW + (pair >> (32 - PAIR_BITS)) as usize]
    }
}

pub(super) struct History {
    /// How often each point has refuted a position for each colour, from -1 to 1.
    point_scores: Vec<f32>,
    /// The point that last refuted each stone.
    countermoves: Vec<Option<Point>>,
    /// How far searches have come out above the estimate.
    corrections: Vec<f32>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            point_scores: vec![0.0; 2 * ROW],
            countermoves: vec![None; 2 * ROW],
            corrections: vec![0.0; 4 * ROW + (1 << PAIR_BITS)],
        }
    }

    /// The history score of each point for the colour to move.
    #[inline(always)]
    pub(super) fn point_scores(&self, recent: RecentMoves) -> impl Fn(Point) -> f32 {
        let point_scores = &self.point_scores[recent.turn.index() * ROW..][..ROW];
        |point| point_scores[point.index() % ROW]
    }

    pub(super) fn countermove(&self, recent: RecentMoves) -> Option<Point> {
        self.countermoves[recent.last]
    }

    pub(super) fn note_countermove(&mut self, recent: RecentMoves, point: Point) {
        self.countermoves[recent.last] = Some(point);
    }

    /// Notes that `best` refuted a position in a search of `depth` plies, after the `others` had not.
    pub(super) fn reward(
        &mut self,
        recent: RecentMoves,
        best: Point,
        others: &[Point],
        depth: f32,
    ) {
        let point_scores = &mut self.point_scores[recent.turn.index() * ROW..][..ROW];
        let rate = (POINT_SCORE_RATE * (0.5 + depth)).clamp(0.0, 0.5);
        for (point, limit) in others.iter().map(|&other| (other, -1.0)).chain([(best, 1.0)]) {
            let point_score = &mut point_scores[point.index() % ROW];
            *point_score += rate * (limit - *point_score);
        }
    }

    /// How far the estimate has been too low after these moves.
    #[inline]
    pub(super) fn correction(&self, recent: RecentMoves) -> f32 {
        recent.correction_keys().into_iter().map(|key| self.corrections[key]).sum()
    }

    /// Notes that a search of `depth` plies came out `error` above the corrected estimate.
    pub(super) fn correct(&mut self, recent: RecentMoves, error: Value, depth: f32) {
        let error = f32::from(error as i16).clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let change = error * CORRECTION_RATE * depth.clamp(0.5, 6.0);
        for key in recent.correction_keys() {
            let correction = &mut self.corrections[key];
            *correction += change - *correction * change.abs() / GREATEST_CORRECTION;
        }
    }
}
