//! The evaluation: a sum of tuned [`terms`], blended between the opening and the ending.

mod general;
mod material;
mod pieces;
mod survey;
pub mod terms;
#[cfg(test)]
pub(super) mod tests;

use std::sync::LazyLock;

use xiangqi_rules::{Color, Position};

pub use self::survey::attacker_index;
use self::{
    material::{FULL_SCALE, OPENING_PHASE},
    survey::Survey,
    terms::{TEMPO, TERMS},
};
pub(super) use self::{pieces::ahead, survey::OFFICERS};
use crate::{alphabeta::Value, weights::Features};

/// A weight for the opening and one for the ending, for every feature.
pub type Weights = crate::weights::Weights<2>;

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(TERMS, include_str!("../weights.txt")));

/// The weights that levels 1 to 7 play with, and that the network's training starts from.
pub fn hand_made_weights() -> &'static Weights {
    &WEIGHTS
}

/// Takes note of one side's features. Play adds up their weights, and the tuner lists them.
trait FeatureSink {
    fn add_times(&mut self, weight: usize, count: usize);

    #[inline(always)]
    fn add(&mut self, weight: usize) {
        self.add_times(weight, 1);
    }
}

struct Sum<'a> {
    weights: &'a Weights,
    stages: [Value; 2],
}

impl FeatureSink for Sum<'_> {
    #[inline(always)]
    fn add_times(&mut self, weight: usize, count: usize) {
        let [opening, ending] =
            self.weights[weight].map(|points| Value::from(points) * count as Value);
        self.stages = [self.stages[0] + opening, self.stages[1] + ending];
    }
}

impl FeatureSink for Vec<(u16, i16)> {
    fn add_times(&mut self, weight: usize, count: usize) {
        self.push((weight as u16, count as i16));
    }
}

/// Gives each side's features to its sink, Red's first.
#[inline(always)]
fn describe<T: FeatureSink>(position: &Position, [red, black]: &mut [T; 2]) -> [Survey; 2] {
    let surveys = [Survey::new(position, Color::Red), Survey::new(position, Color::Black)];
    describe_side(position, Color::Red, &surveys, red);
    describe_side(position, Color::Black, &surveys, black);
    surveys
}

#[inline(always)]
fn describe_side(
    position: &Position,
    color: Color,
    surveys: &[Survey; 2],
    sink: &mut impl FeatureSink,
) {
    let (ours, theirs) = (&surveys[color.index()], &surveys[(!color).index()]);
    let view = survey::View { position, color, ours, theirs };
    sink.add_times(TEMPO.at([]), view.turn());
    material::describe(view, sink);
    pieces::describe(view, sink);
    general::describe(view, sink);
}

/// Red's lead, and the phase and scale that went into it.
#[inline(always)]
fn weigh(position: &Position, weights: &Weights) -> (Value, i32, i32) {
    let mut sums = [Sum { weights, stages: [0; 2] }, Sum { weights, stages: [0; 2] }];
    let [red, black] = &describe(position, &mut sums);
    let [opening, ending] = [0, 1].map(|stage| sums[0].stages[stage] - sums[1].stages[stage]);
    let phase = (red.strength() + black.strength()) as i32;
    let lead = opening * phase + ending * (OPENING_PHASE - phase);
    let scale = material::scale(position, if lead > 0 { Color::Red } else { Color::Black });
    (lead * scale / (OPENING_PHASE * FULL_SCALE), phase, scale)
}

/// What `position` is worth to the side to move.
pub(super) fn evaluate(position: &Position, weights: &Weights) -> Value {
    let lead = xiangqi_rules::accelerated(
        #[inline(always)]
        move || weigh(position, weights).0,
    );
    if position.turn() == Color::Red { lead } else { -lead }
}

/// What is left of a `value` for the side to move, if the leader's army is too small to win with.
pub(super) fn scaled_by_material(position: &Position, value: Value) -> Value {
    let leader = if value > 0 { position.turn() } else { !position.turn() };
    let scale = xiangqi_rules::accelerated(
        #[inline(always)]
        move || material::scale(position, leader),
    );
    value * scale / FULL_SCALE
}

/// The features of `position`, for Red. `weights` say who leads, on which the blend depends.
pub fn features(position: &Position, weights: &Weights) -> Features<2> {
    let mut lists = [Vec::new(), Vec::new()];
    describe(position, &mut lists);
    let [mut features, black] = lists;
    features.extend(black.into_iter().map(|(weight, count)| (weight, -count)));

    let (_, phase, scale) = weigh(position, weights);
    let share = |part: i32| {
        f32::from((part * scale) as i16) / f32::from((OPENING_PHASE * FULL_SCALE) as i16)
    };
    Features::new(features, [phase, OPENING_PHASE - phase].map(share))
}
