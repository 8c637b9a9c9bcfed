//! Fits weights to games: logistic regression on temporal-difference targets, by Adam.

use computer_player::weights::{Features, Term, Weights};
use fastrand::Rng;

use crate::{
    adam::Moments,
    record::{Record, expectation},
};

const FEWEST_STEPS: usize = 1500;
/// How often a fit goes through its samples, if that makes more steps.
const EPOCHS: usize = 6;
const BATCH: usize = 4096;
/// The most that the first step moves a weight, in points. It falls evenly to nothing.
const FIRST_LEARNING_RATE: f32 = 3.0;

// Few games leave most weights ill determined, so springs hold those of smooth tables together.
// Their stiffness is in the units of `Plan::regularisation`.

/// Pulls a weight towards its neighbours.
const SMOOTHING: f32 = 0.2;
/// Pulls a weight towards its value in the next stage of the game.
const STAGE_SMOOTHING: f32 = 0.05;

/// A position, and the share of the point that it should be evaluated at.
pub(super) struct Sample<const STAGES: usize> {
    features: Features<STAGES>,
    target: f32,
}

impl<const STAGES: usize> Sample<STAGES> {
    fn error(&self, weights: &[[f32; STAGES]]) -> f32 {
        let mut sums = [0.0; STAGES];
        for &(index, count) in &self.features.counts {
            for (sum, weight) in sums.iter_mut().zip(weights[usize::from(index)]) {
                *sum += weight * f32::from(count);
            }
        }
        let value = sums.iter().zip(self.features.blend).map(|(sum, share)| sum * share).sum();
        expectation(value) - self.target
    }
}

fn floats<const STAGES: usize>(weights: &Weights<STAGES>) -> Vec<[f32; STAGES]> {
    weights.0.iter().map(|stages| stages.map(f32::from)).collect()
}

/// What a game teaches.
pub(super) fn samples<const STAGES: usize>(
    record: Record<Features<STAGES>>,
    lambda: f32,
) -> impl Iterator<Item = Sample<STAGES>> {
    record.targets(lambda).map(|(features, target)| Sample { features, target })
}

/// The root of the mean squared error.
#[expect(clippy::cast_precision_loss, reason = "a mean needs no exact count")]
pub(super) fn error<const STAGES: usize>(
    weights: &Weights<STAGES>,
    samples: &[Sample<STAGES>],
) -> f32 {
    let weights = floats(weights);
    let squares: f32 = samples.iter().map(|sample| sample.error(&weights).powi(2)).sum();
    (squares / samples.len().max(1) as f32).sqrt()
}

/// The pairs of a term's weights that are expected to be alike.
fn neighbours(term: Term) -> impl Iterator<Item = (usize, usize)> {
    (term.shape.len() - term.smooth..term.shape.len()).flat_map(move |dimension| {
        let (size, stride) =
            (term.shape[dimension], term.shape[dimension + 1..].iter().product::<usize>());
        let has_next = move |index: &usize| (index - term.start) / stride % size + 1 < size;
        (term.start..term.end()).filter(has_next).map(move |index| (index, index + stride))
    })
}

/// What is believed about the weights before any game is played.
pub(super) struct Prior {
    guess: Vec<f32>,
    regularisation: f32,
    /// Two weights, counted through all their stages, and how hard they pull at each other.
    springs: Vec<(usize, usize, f32)>,
}

impl Prior {
    pub(super) fn new<const STAGES: usize>(
        terms: &[Term],
        guess: &Weights<STAGES>,
        regularisation: f32,
    ) -> Self {
        let mut springs = Vec::new();
        for term in terms.iter().filter(|term| term.smooth > 0) {
            for (one, other) in neighbours(*term) {
                springs.extend(
                    (0..STAGES)
                        .map(|stage| (one * STAGES + stage, other * STAGES + stage, SMOOTHING)),
                );
            }
            let later_stages =
                (term.start * STAGES..term.end() * STAGES).filter(|index| index % STAGES > 0);
            springs.extend(later_stages.map(|index| (index - 1, index, STAGE_SMOOTHING)));
        }
        Self { guess: floats(guess).into_flattened(), regularisation, springs }
    }

    /// Adds a `share` of the springs' forces to `slopes`.
    fn restrain(&self, weights: &[f32], slopes: &mut [f32], share: f32) {
        let drift = |index: usize| share * (weights[index] - self.guess[index]);
        for (index, slope) in slopes.iter_mut().enumerate() {
            *slope += self.regularisation * drift(index);
        }
        for &(one, other, stiffness) in &self.springs {
            let force = stiffness * (drift(one) - drift(other));
            slopes[one] += force;
            slopes[other] -= force;
        }
    }
}

/// The weights that best fit both `samples` and `prior`, sought from `start`.
#[expect(clippy::cast_precision_loss, reason = "a mean needs no exact count")]
pub(super) fn fit<const STAGES: usize>(
    start: &Weights<STAGES>,
    prior: &Prior,
    mut samples: Vec<&Sample<STAGES>>,
    rng: &mut Rng,
) -> Weights<STAGES> {
    rng.shuffle(&mut samples);
    let mut weights = floats(start);
    let mut moments = vec![Moments::default(); weights.len() * STAGES];
    let steps = FEWEST_STEPS.max(EPOCHS * samples.len() / BATCH);
    for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
        let mut slopes = vec![[0.0; STAGES]; weights.len()];
        for sample in batch {
            let error = sample.error(&weights);
            for &(index, count) in &sample.features.counts {
                let stages = slopes[usize::from(index)].iter_mut().zip(sample.features.blend);
                stages.for_each(|(slope, share)| *slope += error * share * f32::from(count));
            }
        }
        let (weights, slopes) = (weights.as_flattened_mut(), slopes.as_flattened_mut());
        prior.restrain(weights, slopes, batch.len() as f32 / samples.len() as f32);
        let learning_rate = FIRST_LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        for ((weight, moments), &slope) in weights.iter_mut().zip(&mut moments).zip(&*slopes) {
            *weight -= learning_rate * moments.direction(slope);
        }
    }
    Weights(weights.iter().map(|stages| stages.map(|weight| weight.round() as i16)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_a_step_apart_in_a_smooth_dimension() {
        let term = Term { name: "PLACE", start: 1, shape: &[2, 3], smooth: 2 };
        let pairs: Vec<_> = neighbours(term).collect();
        assert_eq!(pairs, [(1, 4), (2, 5), (3, 6), (1, 2), (2, 3), (4, 5), (5, 6)]);
    }

    #[test]
    fn the_fit_recovers_the_weights_behind_the_targets() {
        let mut rng = Rng::with_seed(1);
        let mut sample = || {
            let [pawns, rooks] = [rng.i16(-4..=4), rng.i16(-2..=2)];
            let features = Features { counts: [(0, pawns), (1, rooks)].into(), blend: [1.0] };
            Sample { features, target: expectation(f32::from(30 * pawns - 120 * rooks)) }
        };
        let samples: Vec<_> = (0..20_000).map(|_| sample()).collect();
        let zero = Weights([[0]; 2].into());
        let fitted = fit(&zero, &Prior::new(&[], &zero, 0.1), samples.iter().collect(), &mut rng);
        assert!((fitted[0][0] - 30).abs() <= 1 && (fitted[1][0] + 120).abs() <= 1, "{fitted:?}");
    }
}
