//! Which games are rated, and what they do to ratings: Glicko-2, applied as each game ends.
//!
//! A store keeps [`StoredRating`]s, and hands them to the [`RatedResult`] that ends a game.

use std::{array, ops::RangeInclusive};

use referee::{Event, GameSpec, Reason, Seat};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use wire_protocol::{Rating, Stakes, Terms};

/// Each week without a game makes a rating less certain.
const PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;
/// Rating points in one unit of Glicko-2's own scale, on which volatility is measured.
const SCALE: f64 = 173.7178;

// Glicko-2 expects ten or more games in a period. With one, volatility drifts, and in the end it
// feeds on the swings that it causes. These bounds stop that.
const POINTS: RangeInclusive<f64> = 0.0..=4000.0;
const DEVIATION: RangeInclusive<f64> = 45.0..=350.0;
const VOLATILITY: RangeInclusive<f64> = 0.03..=0.1;

// A stored rating outside these wider bounds has diverged, and is not believed.
const CREDIBLE_POINTS: RangeInclusive<f64> = -1000.0..=5000.0;
const CREDIBLE_DEVIATION: RangeInclusive<f64> = 0.0..=400.0;

/// A player's rating in one pool, as their last rated game left it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredRating {
    /// The strength.
    pub points: f64,
    /// How uncertain the points were then.
    pub deviation: f64,
    /// How erratic their results are.
    pub volatility: f64,
    /// How many rated games they have played.
    pub games: u32,
    /// When the last of them ended, in seconds since 1970.
    pub updated: i64,
}

impl StoredRating {
    /// What players are shown at `time`.
    pub fn shown(self, time: i64) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.at(time);
        rounded(rating, deviation)
    }

    /// The rating with its deviation grown by the idle time. One that has diverged says nothing of
    /// its player, who starts again as a newcomer.
    fn at(self, time: i64) -> Glicko2Rating {
        let Self { points, deviation, volatility, updated, .. } = self;
        if !is_credible(points, deviation) {
            return Glicko2Rating::new();
        }
        let idle_periods = (time.saturating_sub(updated) / PERIOD_SECONDS).max(0) as u32;
        let growth = SCALE * clamp(volatility, &VOLATILITY) * f64::from(idle_periods).sqrt();
        bounded(Glicko2Rating { rating: points, deviation: deviation.hypot(growth), volatility })
    }
}

/// The result of a game that moves ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedResult {
    /// The [pool](GameSpec::rating_pool) whose ratings it moves.
    pub pool: GameSpec,
    /// The winner, or none for a draw.
    pub winner: Option<Seat>,
}

impl RatedResult {
    /// The result to rate if `new` events, which follow the `earlier` ones, end a rated game. There is
    /// none if it is aborted, or if a side never moved.
    pub fn of(terms: &Terms, earlier: &[Event], new: &[Event]) -> Option<Self> {
        let outcome = new.iter().find_map(|event| match event {
            Event::Ended { outcome, .. } => Some(outcome),
            _ => None,
        })?;
        let has_moved = |mover| {
            let mut events = earlier.iter().chain(new);
            events.any(|event| matches!(*event, Event::Moved { seat, .. } if seat == mover))
        };
        let counts = terms.stakes == Stakes::Rated
            && outcome.reason != Reason::Aborted
            && Seat::all(2).all(has_moved);
        counts.then(|| Self { pool: terms.setup.game.rating_pool(), winner: outcome.winner })
    }

    /// Both seats' ratings after the game, which ended at `time`. A newcomer has none before it.
    pub fn apply(self, before: [Option<StoredRating>; 2], time: i64) -> [StoredRating; 2] {
        let [first, second] = before.map(|stored| stored.map(|it| it.at(time)).unwrap_or_default());
        let outcome = match self.winner {
            Some(Seat::FIRST) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after: [_; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
        array::from_fn(|seat| {
            let Glicko2Rating { rating, deviation, volatility } = bounded(after[seat]);
            let games = before[seat].map_or(0, |stored| stored.games).saturating_add(1);
            StoredRating { points: rating, deviation, volatility, games, updated: time }
        })
    }
}

/// The rating that is stored beside a game's seat, unless it lies far outside the bounds.
pub fn at_seat(points: f64, deviation: f64) -> Option<Rating> {
    is_credible(points, deviation).then(|| rounded(points, deviation))
}

fn is_credible(points: f64, deviation: f64) -> bool {
    CREDIBLE_POINTS.contains(&points) && CREDIBLE_DEVIATION.contains(&deviation)
}

fn bounded(rating: Glicko2Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: clamp(rating.rating, &POINTS),
        deviation: clamp(rating.deviation, &DEVIATION),
        volatility: clamp(rating.volatility, &VOLATILITY),
    }
}

fn clamp(value: f64, bounds: &RangeInclusive<f64>) -> f64 {
    value.clamp(*bounds.start(), *bounds.end())
}

fn rounded(points: f64, deviation: f64) -> Rating {
    Rating { points: points.round() as i32, deviation: deviation.round() as u16 }
}

#[cfg(test)]
mod tests {
    use super::*;

    const YEAR: i64 = 365 * 24 * 60 * 60;

    fn stored(points: f64, deviation: f64, volatility: f64) -> StoredRating {
        StoredRating { points, deviation, volatility, games: 0, updated: 0 }
    }

    fn after_game(before: [Option<StoredRating>; 2], winner: Option<Seat>) -> [StoredRating; 2] {
        RatedResult { pool: "gomoku".parse().unwrap(), winner }.apply(before, 0)
    }

    #[test]
    fn two_equal_players_stay_near_1500_through_half_a_million_games() {
        let (mut dice, mut ratings) = (fastrand::Rng::with_seed(1), [None; 2]);
        for game in 0..500_000 {
            let after = after_game(ratings, Seat::all(2).nth(dice.usize(..2)));
            for rating in after.iter().filter(|_| game >= 100) {
                let shown = rating.shown(0);
                let is_sane = (1200..1800).contains(&shown.points) && !shown.is_provisional();
                assert!(is_sane, "{rating:?} after {game} games");
            }
            ratings = after.map(Some);
        }
    }

    #[test]
    fn a_deviation_grows_with_idle_time_up_to_a_newcomers() {
        let rating = stored(1650.0, 60.0, 0.06);
        let deviations = [-1, 0, 1, 5, 100].map(|years| rating.shown(years * YEAR).deviation);
        // 60² + weeks × (0.06 × 173.7178)², under the root.
        assert_eq!(deviations, [60, 60, 96, 178, 350]);
    }

    #[test]
    fn a_rating_that_has_run_away_starts_again() {
        for broken in [stored(3e12, 80.0, 0.06), stored(1900.0, 7e4, 400.0)] {
            assert_eq!(broken.shown(0), Rating { points: 1500, deviation: 350 });
            assert_eq!(after_game([Some(broken), None], None), after_game([None; 2], None));
        }
    }
}
