//! The network in floating point, with the slope of its error.

use std::iter;

use computer_player::{
    vector::{Aligned, add_scaled, dot, lanes},
    xiangqi::network::{
        Network, ONE, OUTPUT_STEP, WIDTH,
        inputs::{BIASES, Inputs, OUTPUTS, ROWS, VACANT, VIEWS},
    },
};
use fastrand::Rng;

use crate::record::expectation;

/// What 1 is worth in an output weight. It lets one learning rate suit all the rows.
const POINTS: f32 = 128.0;

pub(super) type Row = [f32; WIDTH];

/// The network's rows. A gradient has the same shape.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<Aligned<Row>>);

impl Model {
    pub(super) fn zero() -> Self {
        Self(vec![Aligned([0.0; WIDTH]); ROWS])
    }

    /// A model whose sums all differ.
    pub(super) fn random(rng: &mut Rng) -> Self {
        let mut model = Self::zero();
        for rows in [0..VACANT, OUTPUTS..ROWS] {
            for Aligned(row) in &mut model.0[rows] {
                row.fill_with(|| (rng.f32() - 0.5) * 0.05);
            }
        }
        model.0[BIASES].0.fill(0.25);
        let outputs = [model.0[OUTPUTS], model.0[OUTPUTS + 1]];
        model.0[OUTPUTS..].as_chunks_mut().0.fill(outputs);
        model
    }

    /// The position's value for the side to move, and each view's clipped sums.
    #[inline(always)]
    pub(super) fn evaluate(&self, inputs: &Inputs) -> (f32, [Row; VIEWS]) {
        let mut activity = [self.0[BIASES].0; 2];
        for feature in &inputs.activities {
            for (sums, row) in iter::zip(&mut activity, feature.rows()) {
                add_scaled(sums, 1.0, &self.0[row].0);
            }
        }
        let mut views = [activity[0], activity[0], activity[1], activity[1]];
        for placement in &inputs.placements {
            for (sums, row) in iter::zip(&mut views, placement.rows()) {
                add_scaled(sums, 1.0, &self.0[row].0);
            }
        }
        let mut output = 0.0;
        for (view, sums) in views.iter_mut().enumerate() {
            *sums = lanes(|lane| sums[lane].clamp(0.0, 1.0));
            let squares = lanes(|lane| sums[lane] * sums[lane]);
            output += dot(&squares, &self.0[usize::from(inputs.outputs[view / 2])].0);
        }
        (f32::from(inputs.material) + POINTS * output, views)
    }

    /// Adds to `gradient` the slope of the squared error in the mover's share of the point.
    #[inline(always)]
    pub(super) fn backpropagate(&self, inputs: &Inputs, target: f32, gradient: &mut Self) {
        let (value, mut views) = self.evaluate(inputs);
        let share = expectation(value);
        let slope = (share - target) * 4.0 * share * (1.0 - share);

        let mut by_activity = [[0.0; WIDTH]; 2];
        for (view, sums) in views.iter_mut().enumerate() {
            let outputs = usize::from(inputs.outputs[view / 2]);
            add_scaled(&mut gradient.0[outputs].0, slope, &lanes(|lane| sums[lane] * sums[lane]));
            let Aligned(weights) = &self.0[outputs];
            *sums = lanes(|lane| {
                let unclipped = if sums[lane] < 1.0 { sums[lane] } else { 0.0 };
                2.0 * slope * weights[lane] * unclipped
            });
            add_scaled(&mut by_activity[view / 2], 1.0, sums);
            add_scaled(&mut gradient.0[BIASES].0, 1.0, sums);
        }
        for placement in &inputs.placements {
            for (slopes, row) in iter::zip(&views, placement.rows()) {
                add_scaled(&mut gradient.0[row].0, 1.0, slopes);
            }
        }
        for feature in &inputs.activities {
            for (slopes, row) in iter::zip(&by_activity, feature.rows()) {
                add_scaled(&mut gradient.0[row].0, 1.0, slopes);
            }
        }
    }

    /// The integer that stands for 1 in a row.
    fn scale(row: usize) -> f32 {
        if row < OUTPUTS { ONE.into() } else { POINTS / f32::from(OUTPUT_STEP) }
    }

    /// The greatest size that a weight in `row` can have once it is an integer.
    pub(super) fn limit(row: usize) -> f32 {
        f32::from(Network::limit(row)) / Self::scale(row)
    }

    pub(super) fn quantise(&self) -> Network {
        Network::new(|row, lane| (self.0[row].0[lane] * Self::scale(row)).round() as i16)
    }
}
