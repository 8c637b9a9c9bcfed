//! The network as a search uses it: in small integers, and updated stone by stone.

use std::{iter, sync::Arc};

use gomoku_rules::{Color, Point, PointSet, Rule, Rules};

use super::{
    patterns::{PATTERNS, TABLES, Tables, View, empty_views},
    weights::{FEATURES, HIDDEN, Head, POOLING, Role, THRESHOLD, Weights, facing},
};
use crate::gomoku::board::Board;
use crate::vector::{Aligned, lanes, with_widest_vectors};

/// How many points can see one stone.
const MOST_NEIGHBOURS: usize = 32;
/// A feature of 1, as an integer.
const ONE: f32 = 128.0;
/// A preference of 1, as an integer.
const PREFERENCE_ONE: f32 = 512.0;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Features([i16; FEATURES]);

/// The weights, made ready for one rule.
#[derive(Debug)]
pub struct Network {
    rule: Rule,
    /// By colour and pattern.
    effects: [Vec<Features>; 2],
    head: Head,
}

impl Network {
    /// Rounds `weights` for play under `rule`.
    pub fn new(weights: &Weights, rule: Rule) -> Arc<Self> {
        let rounded = |effect: &Aligned<[f32; FEATURES]>| {
            Features(effect.0.map(|x| (x * ONE).round() as i16))
        };
        let effects =
            Color::ALL.map(|color| weights.effects(color, rule).iter().map(rounded).collect());
        Arc::new(Self { rule, effects, head: weights.head })
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    view: View,
    /// Where the point's features are.
    slot: u16,
}

/// What to go back to when a stone is lifted.
#[derive(Clone)]
struct Mark {
    pooled: [i32; FEATURES],
    used: usize,
}

/// The network's output for a position.
#[derive(Clone, Copy)]
pub(in crate::gomoku) struct Inference {
    /// The logarithm of the odds that the colour to move wins.
    pub(in crate::gomoku) value: f32,
    first_layer: [f32; HIDDEN],
}

/// Follows a [`Board`], but catches up with it only for an inference: most stones are placed
/// in a search for fours, and lifted again before anybody asks.
#[derive(Clone)]
pub(in crate::gomoku) struct Evaluator {
    network: Arc<Network>,
    cells: Box<[Cell; Point::INDEX_LIMIT]>,
    /// Changed features get a new slot, so lifting a stone copies none. The first slot has those of
    /// a point with no stone in view.
    slots: Vec<Features>,
    /// For each slot, its point and what that was before.
    changes: Vec<(u16, Cell)>,
    /// How many slots are in use. The rest are room to write in.
    used: usize,
    /// The sum of all vacant points' positive features. On a large board it outgrows 16 bits.
    pooled: [i32; FEATURES],
    marks: Vec<Mark>,
}

impl Evaluator {
    pub(in crate::gomoku) fn new(network: Arc<Network>, rules: Rules) -> Self {
        Self {
            network,
            cells: Box::new(empty_views(rules).map(|view| Cell { view, slot: 0 })),
            slots: vec![Features([(-THRESHOLD * ONE) as i16; FEATURES])],
            changes: Vec::new(),
            used: 1,
            pooled: [0; FEATURES],
            marks: Vec::new(),
        }
    }

    /// Forgets the stones that `board` no longer has. Call it before another is placed.
    #[inline]
    pub(in crate::gomoku) fn follow_back(&mut self, board: &Board) {
        let stones = board.stones().len();
        if let Some(&Mark { pooled, used }) = self.marks.get(stones) {
            for &(point, cell) in self.changes[used..self.used].iter().rev() {
                self.cells[usize::from(point)] = cell;
            }
            self.used = used;
            self.marks.truncate(stones);
            self.pooled = pooled;
        }
    }

    #[expect(
        clippy::cast_precision_loss,
        reason = "a few hundred 16-bit numbers sum to under 2^24"
    )]
    pub(in crate::gomoku) fn inference(&mut self, board: &Board) -> Inference {
        with_widest_vectors(
            #[inline(always)]
            || {
                for &(point, color) in &board.stones()[self.marks.len()..] {
                    self.place(point, color, &TABLES);
                }
                let Network { head, rule, .. } = &*self.network;
                let pooled = facing(board.turn(), &self.pooled);
                let pooled = lanes(|index| pooled[index] as f32 * (POOLING / ONE));
                let first_layer = head.first_layer(&pooled, Role::of(board.turn(), *rule));
                Inference { value: head.value(&head.second_layer(&first_layer)), first_layer }
            },
        )
    }

    /// Each of the `points` with its logit as a move on `board`.
    pub(in crate::gomoku) fn policy(
        &mut self,
        board: &Board,
        points: &PointSet,
    ) -> Vec<(Point, f32)> {
        let (inference, mut rated) = (self.inference(board), Vec::new());
        self.rate_moves(&inference, board.turn(), points, |point, logit| {
            rated.push((point, logit));
        });
        rated
    }

    /// Calls `rate` with each of the `points` and its logit as a move for `turn`: the logarithm of
    /// its chance to be the best, give or take a constant. `inference` is that of this position.
    #[expect(clippy::cast_precision_loss, reason = "a logit needs only a few digits")]
    pub(in crate::gomoku) fn rate_moves(
        &self,
        inference: &Inference,
        turn: Color,
        points: &PointSet,
        mut rate: impl FnMut(Point, f32),
    ) {
        with_widest_vectors(
            #[inline(always)]
            || {
                let preferences =
                    facing(turn, &self.network.head.preferences(&inference.first_layer));
                let preferences: [i16; FEATURES] =
                    lanes(|index| to_integer(preferences[index] * PREFERENCE_ONE));
                for point in points {
                    let features = &self.slots[self.cells[point.index()].slot as usize].0;
                    let terms = iter::zip(features, &preferences);
                    let logit = terms.fold(0_i32, |sum, (&feature, &preference)| {
                        sum.wrapping_add(i32::from(feature.max(0)) * i32::from(preference))
                    });
                    rate(point, logit as f32 * (1.0 / ONE / PREFERENCE_ONE));
                }
            },
        );
    }

    #[inline(always)]
    fn place(&mut self, point: Point, color: Color, tables: &Tables) {
        self.marks.push(Mark { pooled: self.pooled, used: self.used });
        let needed = self.used + MOST_NEIGHBOURS;
        if self.changes.len() < needed {
            self.slots.resize(2 * needed, Features([0; FEATURES]));
            self.changes.resize(2 * needed, Default::default());
        }
        let (slots, changes) = (&mut self.slots[..needed], &mut self.changes[..needed]);
        let (cells, mut used) = (&mut *self.cells, self.used);
        let [black, white] = &self.network.effects;
        let (black, white) = (&black[..PATTERNS], &white[..PATTERNS]);
        let effect = |line_code| {
            let [of_black, of_white] = tables.patterns(line_code);
            black[of_black].plus(&white[of_white])
        };

        let taken = cells[point.index()];
        let mut gained = Features([0; FEATURES]).minus(&slots[usize::from(taken.slot)].positive());
        for neighbour in tables.neighbours(point, taken.view, color) {
            let cell = &mut cells[neighbour.point];
            changes[used] = (neighbour.point as u16, *cell);
            let line_code = cell.view[neighbour.direction];
            let old = slots[usize::from(cell.slot)];
            let new = old.plus(&effect(line_code + neighbour.change)).minus(&effect(line_code));
            gained = gained.plus(&new.positive()).minus(&old.positive());

            (cell.view[neighbour.direction], cell.slot) =
                (line_code + neighbour.change, used as u16);
            slots[used] = new;
            used += 1;
        }
        self.pooled = lanes(|index| self.pooled[index] + i32::from(gained.0[index]));
        self.used = used;
    }
}

/// Rounds a small number. Unlike a cast, which saturates, this compiles to vector instructions: the
/// sum is so large that its last bit is worth 1.
#[inline(always)]
fn to_integer(number: f32) -> i16 {
    (number + 1.5 / f32::EPSILON).to_bits() as i16
}

impl Features {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self(lanes(|index| self.0[index].wrapping_add(other.0[index])))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        Self(lanes(|index| self.0[index].wrapping_sub(other.0[index])))
    }

    #[inline(always)]
    fn positive(&self) -> Self {
        Self(lanes(|index| self.0[index].max(0)))
    }
}
