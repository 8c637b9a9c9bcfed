//! How a player has done at one game's puzzles.

use std::{collections::BTreeSet, ops::RangeInclusive};

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::{Puzzle, PuzzleSet, Theme};

/// Low enough that a newcomer's first puzzles are one or two moves long.
const FIRST_RATING: f64 = 800.0;
const RATING: RangeInclusive<f64> = 100.0..=3500.0;
/// The lower bound lets a rating still move, however many puzzles have been tried.
const DEVIATION: RangeInclusive<f64> = 70.0..=300.0;
/// The uncertainty of a puzzle's rating, which is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// The next puzzle is drawn from this many that are nearest to the player's rating.
const NEAREST: usize = 20;

/// A player's rating at one game's puzzles, and those that they have met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    rating: f64,
    deviation: f64,
    solved: BTreeSet<String>,
    /// The one that has waited longest is first.
    missed: Vec<String>,
}

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// With no mistake and no help.
    Solved,
    /// A hint was taken before any mistake. That costs no rating, but the puzzle comes back.
    Helped,
    /// A move was wrong, or the solution was shown.
    Missed,
}

impl Default for Progress {
    fn default() -> Self {
        let (solved, missed) = Default::default();
        Self { rating: FIRST_RATING, deviation: *DEVIATION.end(), solved, missed }
    }
}

impl Progress {
    /// The player's rating.
    pub fn rating(&self) -> u16 {
        within(self.rating, &RATING).round() as u16
    }

    /// How many puzzles they have solved unaided.
    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    /// The puzzles to try again, the one that has waited longest first.
    pub fn missed<'a>(&self, set: &'a PuzzleSet) -> impl Iterator<Item = &'a Puzzle> {
        self.missed.iter().filter_map(|id| set.find(id))
    }

    /// Notes an attempt. Only the first at each puzzle moves the rating, by Glicko's formula.
    pub fn record(&mut self, puzzle: &Puzzle, grade: Grade) {
        let Some(difficulty) = puzzle.rating else { return };
        if grade != Grade::Helped && !self.has_met(puzzle) {
            let own = GlickoRating {
                rating: within(self.rating, &RATING),
                deviation: within(self.deviation, &DEVIATION),
            };
            let rival = GlickoRating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION };
            let outcome = if grade == Grade::Solved { Outcomes::WIN } else { Outcomes::LOSS };
            let (own, _) = glicko(&own, &rival, &outcome, &GlickoConfig { c: 0.0 });
            (self.rating, self.deviation) = (own.rating, own.deviation);
        }
        self.missed.retain(|id| *id != puzzle.id);
        if grade == Grade::Solved {
            self.solved.insert(puzzle.id.clone());
        } else {
            self.solved.remove(&puzzle.id);
            self.missed.push(puzzle.id.clone());
        }
    }

    /// A puzzle near the player's rating, with the `theme` if one is given. It is one that they have
    /// not met while there are any, and not the one with the id `last` unless there is no other.
    pub fn choose<'a>(
        &self,
        set: &'a PuzzleSet,
        theme: Option<Theme>,
        last: Option<&str>,
        rng: &mut Rng,
    ) -> Option<&'a Puzzle> {
        let staleness = |puzzle: &Puzzle| (Some(puzzle.id.as_str()) == last, self.has_met(puzzle));
        let mut puzzles: Vec<_> = set.with_theme(theme).collect();
        let freshest = puzzles.iter().map(|puzzle| staleness(puzzle)).min()?;
        puzzles.retain(|puzzle| staleness(puzzle) == freshest);
        puzzles.sort_by_key(|puzzle| puzzle.rating.map(|rating| rating.abs_diff(self.rating())));
        puzzles.truncate(NEAREST);
        rng.choice(puzzles)
    }

    fn has_met(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id) || self.missed.contains(&puzzle.id)
    }
}

fn within(value: f64, range: &RangeInclusive<f64>) -> f64 {
    value.clamp(*range.start(), *range.end())
}
