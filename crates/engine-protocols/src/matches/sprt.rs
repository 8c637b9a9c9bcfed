//! The sequential probability ratio test, which ends a match as soon as its score is clear.

use std::{fmt, str::FromStr};

use super::tally::{ELO_PER_LOGIT, Tally};

/// The chance of each wrong conclusion.
const RISK: f64 = 0.05;
/// The greatest difference in Elo that a test can ask about.
const GREATEST_DIFFERENCE: i16 = 1000;

/// A test of whether the first engine is stronger by a lower or by an upper difference in Elo.
///
/// ```
/// use engine_protocols::{Conclusion, Sprt, Tally};
///
/// let test: Sprt = "0,20".parse()?;
/// assert_eq!(test.conclusion(Tally { wins: 6, draws: 2, losses: 2 }), None);
/// assert_eq!(test.conclusion(Tally { wins: 120, draws: 40, losses: 40 }), Some(Conclusion::Passed));
/// # Ok::<(), engine_protocols::SprtError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    lower: f64,
    upper: f64,
}

/// Two differences that make no [`Sprt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a test takes two differences in Elo, within ±{GREATEST_DIFFERENCE} and the lower first, such as 0,10"
)]
pub struct SprtError;

/// What an [`Sprt`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The games favour the upper difference.
    Passed,
    /// The games favour the lower difference.
    Failed,
}

impl Sprt {
    /// A test between two differences in Elo.
    ///
    /// # Errors
    /// Unless `lower` is less than `upper`, and both are within ±1000.
    pub fn new(lower: f64, upper: f64) -> Result<Self, SprtError> {
        let greatest = f64::from(GREATEST_DIFFERENCE);
        let is_sound = -greatest <= lower && lower < upper && upper <= greatest;
        is_sound.then_some(Self { lower, upper }).ok_or(SprtError)
    }

    /// How far from 0 the [ratio](Self::log_likelihood_ratio) must be to end the test.
    pub fn bound() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// The logarithm of how much likelier the upper difference makes `tally` than the lower does.
    ///
    /// This is the normal approximation. Its variance counts one more win and one more loss than were
    /// played, so that a few games with one result do not pass for certainty.
    pub fn log_likelihood_ratio(self, tally: Tally) -> f64 {
        let Some(score) = tally.score() else { return 0.0 };
        let [wins, draws, losses] = [tally.wins, tally.draws, tally.losses].map(f64::from);
        let games = wins + draws + losses;
        let mean = (wins + 1.0 + draws / 2.0) / (games + 2.0);
        let variance = (wins + 1.0 + draws / 4.0) / (games + 2.0) - mean * mean;
        let [lower, upper] =
            [self.lower, self.upper].map(|elo| 1.0 / (1.0 + (-elo / ELO_PER_LOGIT).exp()));
        games * (upper - lower) * (score - f64::midpoint(lower, upper)) / variance
    }

    /// What `tally` shows, if it is enough. An opening that has been played from one side only may
    /// have favoured that side, so an odd number of games shows nothing.
    pub fn conclusion(self, tally: Tally) -> Option<Conclusion> {
        let ratio = self.log_likelihood_ratio(tally);
        let conclusion = if ratio > 0.0 { Conclusion::Passed } else { Conclusion::Failed };
        (tally.games().is_multiple_of(2) && ratio.abs() >= Self::bound()).then_some(conclusion)
    }
}

/// Reads the two differences with a comma between them: `0,10`.
impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Self, SprtError> {
        let (lower, upper) = text.split_once([',', '，']).ok_or(SprtError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| SprtError);
        Self::new(number(lower)?, number(upper)?)
    }
}

/// `+0 against +10 Elo`.
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+} against {:+} Elo", self.lower, self.upper)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// How many of 1,000 tests pass, between engines that differ by `elo` and draw 30% of games.
    fn passes(test: Sprt, elo: f64) -> usize {
        let score = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let conclude = |seed| {
            let (mut rng, mut tally) = (Rng::with_seed(seed), Tally::default());
            loop {
                match rng.f64() {
                    ..0.3 => tally.draws += 1,
                    luck if luck < score + 0.15 => tally.wins += 1,
                    _ => tally.losses += 1,
                }
                if let Some(conclusion) = test.conclusion(tally) {
                    return conclusion;
                }
            }
        };
        (0..1000).map(conclude).filter(|&conclusion| conclusion == Conclusion::Passed).count()
    }

    #[test]
    fn about_one_test_in_twenty_errs_at_either_difference() {
        let test = Sprt::new(0.0, 30.0).unwrap();
        let errors = [passes(test, 0.0), 1000 - passes(test, 30.0)];
        assert!(errors.iter().all(|errors| (25..=70).contains(errors)), "{errors:?}");
    }

    #[test]
    fn a_run_of_one_result_ends_the_test_but_not_at_once() {
        let test = Sprt::new(0.0, 10.0).unwrap();
        let runs = |games| {
            [(games, 0, 0), (0, games, 0), (0, 0, games)]
                .map(|(wins, draws, losses)| test.conclusion(Tally { wins, draws, losses }))
        };
        assert_eq!([0, 10, 201].map(runs), [[None; 3]; 3]);
        assert_eq!(
            runs(200),
            [Conclusion::Passed, Conclusion::Failed, Conclusion::Failed].map(Some)
        );
    }

    #[test]
    fn a_difference_is_1000_elo_at_most() {
        assert_eq!("-1000,1000".parse::<Sprt>(), Ok(Sprt { lower: -1000.0, upper: 1000.0 }));
        assert_eq!(["-1001,0", "0,1001"].map(str::parse::<Sprt>), [Err(SprtError); 2]);
    }

    #[test]
    fn a_test_is_two_differences_with_the_lower_first() {
        assert_eq!(
            ["-2.5,5", " -2.5， +5"].map(str::parse),
            [Ok(Sprt { lower: -2.5, upper: 5.0 }); 2]
        );
        for text in ["", "5", "5,5", "5,0", "0,1001", "-inf,0", "NaN,5", "0,5,10"] {
            assert_eq!(text.parse::<Sprt>(), Err(SprtError), "{text}");
        }
    }
}
