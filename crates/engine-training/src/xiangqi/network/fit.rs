//! Fits the model to games, by Adam on temporal-difference targets.

#![expect(clippy::cast_precision_loss, reason = "rates and means need no exact counts")]

use std::iter;

use computer_player::{
    vector::{Aligned, add_scaled, lanes, with_widest_vectors},
    xiangqi::network::{Network, WIDTH, inputs::Inputs},
};
use fastrand::Rng;
use xiangqi_rules::Color;

use super::model::{Model, Row};
use crate::{adam::Moments, parallel, record::expectation, xiangqi::self_play::Played};

const BATCH: usize = 8192;
/// A batch is cut into this many parts on any machine, so that its sums are taken in one order.
const SHARDS: usize = 4;
/// One game in this many is kept out of training, to measure the error on.
pub(super) const HELD_OUT: usize = 40;
const EPOCHS: usize = 6;
/// The λ of the [targets](crate::record::Record::targets).
const LAMBDA: f32 = 0.65;
/// The most that the first step moves a weight. It falls evenly to nothing.
const FIRST_LEARNING_RATE: f32 = 0.008;
/// How hard a weight is pulled towards 0, in learning rates for each unit of its size, if there are a
/// million positions. More need less.
const WEIGHT_DECAY: f32 = 0.8;

/// A position, and the share of the point that the side to move should expect from it.
type Example = (Inputs, f32);

pub(super) struct Fit {
    pub(super) network: Network,
    /// How many positions it learnt from.
    pub(super) positions: usize,
    /// The root of the mean squared error in the share of the point, on games that were held out.
    pub(super) error: f32,
}

pub(super) fn fit<'a>(games: impl Iterator<Item = &'a Played> + Send) -> Fit {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, examples) in (1..).zip(parallel::map(games, examples)) {
        if number % HELD_OUT == 0 { &mut held_out } else { &mut training }.extend(examples);
    }
    let mut rng = Rng::with_seed(0);
    let mut optimiser = Optimiser::new(Model::random(&mut rng));
    let positions = training.len();
    let steps = EPOCHS * positions.div_ceil(BATCH);
    let decay = WEIGHT_DECAY / (positions as f32 / 1e6).max(1.0).sqrt();
    let mut rates = (0..steps).map(|step| FIRST_LEARNING_RATE * (1.0 - step as f32 / steps as f32));
    for _ in 0..EPOCHS {
        rng.shuffle(&mut training);
        for (batch, rate) in training.chunks(BATCH).zip(&mut rates) {
            optimiser.find_gradients(batch);
            optimiser.step(rate, decay);
        }
    }
    let model = optimiser.model;
    Fit { network: model.quantise(), positions, error: error(&model, &held_out) }
}

fn examples(game: &Played) -> Vec<Example> {
    let record = game.record(|position| (Inputs::new(position), position.turn()));
    let for_mover = |((inputs, turn), share): ((_, Color), f32)| {
        (inputs, if turn == Color::Red { share } else { 1.0 - share })
    };
    record.targets(LAMBDA).map(for_mover).collect()
}

fn error(model: &Model, examples: &[Example]) -> f32 {
    let square =
        |(sample, target): &Example| (expectation(model.evaluate(sample).0) - target).powi(2);
    let sums = parallel::map(examples.chunks(BATCH), |part| part.iter().map(square).sum::<f32>());
    (sums.iter().sum::<f32>() / examples.len().max(1) as f32).sqrt()
}

struct Optimiser {
    model: Model,
    moments: Vec<[Moments; WIDTH]>,
    /// One for each shard.
    gradients: Vec<Model>,
}

impl Optimiser {
    fn new(model: Model) -> Self {
        let moments = vec![[Moments::default(); WIDTH]; model.0.len()];
        Self { model, moments, gradients: vec![Model::zero(); SHARDS] }
    }

    fn find_gradients(&mut self, batch: &[Example]) {
        let shards = batch.chunks(BATCH / SHARDS).chain(iter::repeat(&[][..]));
        parallel::map(self.gradients.iter_mut().zip(shards), |(gradient, shard)| {
            gradient.0.fill(Aligned([0.0; WIDTH]));
            with_widest_vectors(
                #[inline(always)]
                || {
                    for (sample, target) in shard {
                        self.model.backpropagate(sample, *target, gradient);
                    }
                },
            );
        });
    }

    /// Moves each weight by about `rate` at most.
    fn step(&mut self, rate: f32, decay: f32) {
        let length = self.moments.len().div_ceil(SHARDS);
        let parts = self.model.0.chunks_mut(length).zip(self.moments.chunks_mut(length));
        parallel::map(parts.enumerate(), |(part, (rows, moments))| {
            with_widest_vectors(
                #[inline(always)]
                || {
                    for (row, (Aligned(weights), moments)) in
                        (part * length..).zip(iter::zip(rows, moments))
                    {
                        // The small terms keep a weight that is seldom used from taking whole steps on
                        // next to no evidence, and from fading into subnormal numbers, which are slow.
                        let mut slopes: Row = lanes(|lane| 0.01 * weights[lane] + 1e-9);
                        for gradient in &self.gradients {
                            add_scaled(&mut slopes, 1.0, &gradient.0[row].0);
                        }
                        let limit = Model::limit(row);
                        for ((weight, moments), slope) in iter::zip(weights, moments).zip(slopes) {
                            let step = rate * (moments.direction(slope) + decay * *weight);
                            *weight = (*weight - step).max(-limit).min(limit);
                        }
                    }
                },
            );
        });
    }
}
