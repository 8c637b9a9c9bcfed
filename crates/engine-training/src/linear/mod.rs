//! Tunes an evaluation that is a sum of weights, each counted as often as its feature occurs.
//!
//! Starting from a rough guess, the tuner plays a round of games, fits the weights to how those games
//! went on, and plays the next round with the result.

mod fit;

use std::io;

use computer_player::weights::{Features, Term, Weights};
use fastrand::Rng;

use crate::{
    record::Record,
    tuner::{Progress, Round},
};

/// How to tune one game's evaluation.
pub(crate) struct Plan<const STAGES: usize> {
    pub(crate) terms: &'static [Term],
    /// The weights to start from. Those of rare features stay near them.
    pub(crate) guess: Weights<STAGES>,
    /// How hard each point of distance from the guess pulls a weight back, against the sum of the
    /// errors of the positions that have its feature. 0.1 is as much as about ninety positions.
    pub(crate) regularisation: f32,
    /// The number of games in each round.
    pub(crate) rounds: &'static [u32],
    /// How many of the latest rounds each fit learns from.
    pub(crate) rounds_kept: usize,
    /// The λ of the [targets](Record::targets).
    pub(crate) lambda: f32,
}

impl<const STAGES: usize> Plan<STAGES> {
    /// Tunes, and gives `progress` the weights after each round. `play` is given the round's number,
    /// its number of games, and the weights to play them with.
    pub(crate) fn run(
        &self,
        mut play: impl FnMut(usize, u32, &Weights<STAGES>) -> io::Result<Vec<Record<Features<STAGES>>>>,
        progress: Progress,
    ) -> io::Result<()> {
        let mut rng = Rng::with_seed(0);
        let mut weights = self.guess.clone();
        let prior = fit::Prior::new(self.terms, &self.guess, self.regularisation);
        let mut rounds = Vec::new();
        for (number, &games) in (1..).zip(self.rounds) {
            let records = play(number, games, &weights)?.into_iter();
            let samples: Vec<_> =
                records.flat_map(|record| fit::samples(record, self.lambda)).collect();
            let error = fit::error(&weights, &samples);
            rounds.push(samples);
            rounds.drain(..rounds.len().saturating_sub(self.rounds_kept));

            let samples: Vec<_> = rounds.iter().flatten().collect();
            let positions = samples.len();
            weights = fit::fit(&weights, &prior, samples, &mut rng);
            progress(&Round {
                number,
                games,
                positions,
                error,
                weights: weights.write(self.terms).into_bytes(),
            });
        }
        Ok(())
    }
}
