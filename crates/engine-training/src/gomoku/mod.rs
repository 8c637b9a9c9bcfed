//! Trains gomoku's network from random weights, on nothing but its own games.
//!
//! Playing and learning alternate in short rounds. The value is fitted to what the searches that
//! followed a position found, and the policy to the search's choice.

mod gradient;
mod self_play;

use std::{collections::VecDeque, io, iter, sync::Arc};

use computer_player::gomoku::network::{Network, Weights};
use fastrand::Rng;
use gomoku_rules::{Rule, Rules};

use self::gradient::{Backpropagation, Sample, random_weights};
use crate::{
    adam::Moments,
    archive::Archive,
    parallel,
    tuner::{Progress, Round, Tuner},
};

const ROUNDS: u16 = 300;
const GAMES: u32 = 600;
/// The samples that are learnt from in one step.
const BATCH: usize = 768;
/// How often a sample is drawn, on average, before it is forgotten.
const USES_PER_SAMPLE: usize = 6;
/// A batch is cut into this many parts on any machine, so that its sums are taken in one order.
const SHARDS: usize = 2;
/// The most that a step of the first round moves a weight. It falls evenly to nothing.
const FIRST_LEARNING_RATE: f32 = 0.006;
/// How hard a weight is pulled towards 0, in learning rates for each unit of its size.
const WEIGHT_DECAY: f32 = 0.02;

pub(crate) const TUNERS: &[Tuner] = &[Tuner { name: "gomoku", tune }];

fn tune(archive: Archive, progress: Progress) -> io::Result<()> {
    let mut trainer = Trainer::new();
    for round in 0..ROUNDS {
        progress(&trainer.round(archive, round, GAMES)?);
    }
    Ok(())
}

struct Trainer {
    weights: Box<Weights>,
    moments: Vec<Moments>,
    shards: [Backpropagation; SHARDS],
    /// The later half of all samples so far, since the earlier come from weaker play.
    samples: VecDeque<Sample>,
    rng: Rng,
}

impl Trainer {
    fn new() -> Self {
        let mut rng = Rng::with_seed(0);
        let weights = random_weights(&mut rng);
        let moments = vec![Moments::default(); weights.numbers().len()];
        Self {
            weights,
            moments,
            shards: [(); SHARDS].map(|()| Backpropagation::new()),
            samples: VecDeque::new(),
            rng,
        }
    }

    fn round(&mut self, archive: Archive, round: u16, games: u32) -> io::Result<Round> {
        // Many quick games teach a poor network the most, and a better one needs deeper searches.
        let samples = self.play(archive, round, games, 150 + 2 * u64::from(round))?;
        let error = self.error(&samples);
        let steps = samples.len() * USES_PER_SAMPLE / BATCH;
        self.samples.drain(..self.samples.len().min(samples.len() / 2));
        self.samples.extend(samples);

        let learning_rate = FIRST_LEARNING_RATE * f32::from(ROUNDS - round) / f32::from(ROUNDS);
        for _ in 0..steps {
            self.step(learning_rate);
        }
        Ok(Round {
            number: usize::from(round) + 1,
            games,
            positions: self.samples.len(),
            error,
            weights: self.weights.to_bytes(),
        })
    }

    fn play(
        &self,
        archive: Archive,
        round: u16,
        games: u32,
        nodes: u64,
    ) -> io::Result<Vec<Sample>> {
        let [gomoku, renju] =
            [Rule::Freestyle, Rule::Renju].map(|rule| Network::new(&self.weights, rule));
        let network =
            |rules: Rules| Arc::clone(if rules.rule() == Rule::Renju { &renju } else { &gomoku });
        let games =
            archive.games(round.into(), games, |rng| self_play::play(network, nodes, rng))?;
        Ok(parallel::map(games.iter(), self_play::Played::samples).into_iter().flatten().collect())
    }

    /// The root of the mean squared error in the value, on some of the `samples`.
    fn error(&mut self, samples: &[Sample]) -> f32 {
        let mut some: Vec<_> = samples.iter().step_by(5).collect();
        let squares = self.shards[0].gradient(&self.weights, &mut some).squared_error;
        (squares / f32::from(some.len().max(1) as u16)).sqrt()
    }

    /// One step of Adam.
    fn step(&mut self, learning_rate: f32) {
        let draw = |_| &self.samples[self.rng.usize(..self.samples.len())];
        let mut batch: Vec<_> = (0..BATCH).map(draw).collect();
        let shards = iter::zip(&mut self.shards, batch.chunks_mut(BATCH / SHARDS));
        let mut slopes = vec![0.0; self.moments.len()];
        for gradient in parallel::map(shards, |(shard, part)| shard.gradient(&self.weights, part)) {
            iter::zip(&mut slopes, gradient.slopes.numbers())
                .for_each(|(sum, slope)| *sum += slope);
        }
        let slopes = iter::zip(slopes, &mut self.moments);
        for (weight, (slope, moments)) in iter::zip(self.weights.numbers_mut(), slopes) {
            // The small terms keep a weight that is seldom used from taking whole steps on next to
            // no evidence, and its moments from fading into subnormal numbers, which are slow.
            let direction = moments.direction(slope + 1e-3 * *weight + 1e-9);
            *weight -= learning_rate * (direction + WEIGHT_DECAY * *weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_repeats_itself() {
        let train = || {
            let folder = tempfile::tempdir().unwrap();
            Trainer::new().round(Archive(folder.path()), 0, 20).unwrap().weights
        };
        assert_eq!(train(), train());
        assert_ne!(train(), Trainer::new().weights.to_bytes());
    }

    #[test]
    fn steps_fit_the_samples() {
        let mut trainer = Trainer::new();
        let folder = tempfile::tempdir().unwrap();
        let samples = trainer.play(Archive(folder.path()), 0, 10, 150).unwrap();
        let before = trainer.error(&samples);
        trainer.samples = samples.into();
        for _ in 0..100 {
            trainer.step(FIRST_LEARNING_RATE);
        }
        let samples = Vec::from(std::mem::take(&mut trainer.samples));
        assert!(trainer.error(&samples) < 0.8 * before);
    }
}
