//! What a search finds.

use std::{cmp::Ordering, fmt, time::Duration};

use crate::alphabeta::value::GREATEST_ESTIMATE;

/// How good a position is for the player to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate. In every game 0 is level, 100 is an edge, and 500 usually wins.
    Points(i32),
    /// A win that the rules force in at most this many plies. The computer announces only what it
    /// has proven; an outside engine's word is passed on.
    Win(u32),
    /// A loss that is forced in the same way.
    Loss(u32),
}

impl Score {
    /// A win that the search expects, but has not proven. It is above every other estimate.
    pub const WINNING: Self = Self::Points(GREATEST_ESTIMATE);
    /// A loss that is expected in the same way.
    pub const LOSING: Self = Self::Points(-GREATEST_ESTIMATE);

    /// The share of the game that the player can expect, from 0 to 1.
    pub fn expectation(self) -> f64 {
        match self {
            Self::Points(points) => 1.0 / (1.0 + 10_f64.powf(f64::from(points) / -500.0)),
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
        }
    }

    fn rank(self) -> i64 {
        match self {
            Self::Points(points) => points.into(),
            Self::Win(plies) => i64::MAX - i64::from(plies),
            Self::Loss(plies) => i64::MIN + i64::from(plies),
        }
    }
}

/// The same score, as the opponent sees it.
impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Points(points) => Self::Points(points.saturating_neg()),
            Self::Win(plies) => Self::Loss(plies),
            Self::Loss(plies) => Self::Win(plies),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `+35`, `winning`, `losing`, `win in 3` or `loss in 2`, counting the winner's moves.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::WINNING => "winning".into(),
            Self::LOSING => "losing".into(),
            Self::Points(points) => format!("{points:+}"),
            Self::Win(plies) => format!("win in {}", plies.div_ceil(2)),
            Self::Loss(plies) => format!("loss in {}", plies.div_ceil(2)),
        })
    }
}

/// A move, the play that is expected to follow it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the player who makes the first move.
    pub score: Score,
    /// In the game's standard notation.
    pub moves: Vec<String>,
}

/// What a search has found, so far or in the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play. Below full strength it need not be that of the best line.
    pub best: String,
    /// The best lines, best first. There are none if the engine gave no score, or had no time to.
    pub lines: Vec<Line>,
    /// How many plies deep they were searched.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
    /// How long it took.
    pub time: Duration,
}

impl Analysis {
    /// The score of the best line.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }

    /// The line that begins with `mv`, which is in the game's standard notation.
    pub fn line_of(&self, mv: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.moves.first().is_some_and(|first| first == mv))
    }
}
