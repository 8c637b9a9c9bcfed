//! What the evaluation counts, and the weights that it has for each kind of army.
//!
//! An army is worth the sum of a value for each piece's place and one for each pair of its pieces.
//! The pairs stand for ladders, stragglers and the balance of the classes. Rivals do not come into
//! it: what they offer to hop over changes too fast to count, and is left to the search.

use checkers_rules::hopping::{Board, Hops, Rules};

use super::course::{Coordinates, Course};
use crate::{alphabeta::Value, weights::terms};

/// A weight for every feature.
pub type Weights = crate::weights::Weights<1>;

/// What a lead of one move is worth, in points.
pub const MOVE: Value = 100;
/// The weights are in this fraction of a point, since a hundred pairs would magnify any rounding.
pub const WEIGHT_SCALE: Value = 8;
/// The stretches that the course is cut into.
const ZONES: usize = 6;
/// The rows of the longest course.
pub const ROWS: usize = 31;

terms! {
    /// Being the one to move.
    TEMPO[];
    /// A piece, by its row.
    ROW[ROWS] smooth 1;
    /// A piece, by its drift.
    DRIFT[16] smooth 1;
    /// A piece, by its row and drift together.
    PLACE[ROWS, 8];
    /// A piece, by the number of its odd coordinates.
    CLASS[3];
    /// A piece in the goal.
    ARRIVED[];
    /// A pair, by the rows between them.
    SPREAD[ROWS] smooth 1;
    /// A pair, by the difference of their drifts.
    ABREAST[31] smooth 1;
    /// A pair of the same class, by zone. A goal needs some of each, and only a step changes class.
    KIN[ZONES] smooth 1;
    /// A pair close together, by zone, rows between them and difference of drifts.
    FORMATION[ZONES, 5, 6];
}

/// The weights that count for a piece at `place`.
pub(super) fn of_piece(place: Coordinates, has_arrived: bool) -> impl Iterator<Item = usize> {
    let (row, drift) = (place.row(), usize::from(place.drift().unsigned_abs()));
    let class = CLASS.at([place.class().iter().sum()]);
    let always = [ROW.at([row]), DRIFT.at([drift]), PLACE.at([row, drift / 2]), class];
    always.into_iter().chain(has_arrived.then(|| ARRIVED.at([])))
}

/// The weights that count for two pieces of one army.
pub(super) fn of_pair(
    course: &Course,
    one: Coordinates,
    other: Coordinates,
) -> impl Iterator<Item = usize> {
    let zone = (one.row() + other.row()) * ZONES / (2 * course.length + 1);
    let spread = one.row().abs_diff(other.row());
    let abreast = usize::from(one.drift().abs_diff(other.drift()));
    [SPREAD.at([spread]), ABREAST.at([abreast])]
        .into_iter()
        .chain((one.class() == other.class()).then(|| KIN.at([zone])))
        .chain((spread < 5 && abreast < 6).then(|| FORMATION.at([zone, spread, abreast])))
}

/// The games that have weights of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Chinese,
    ChineseFifteen,
    ChineseLongHops,
    Halma,
    HalmaForFour,
    SmallHalma,
}

impl Variant {
    pub(super) fn of<B: Board>(rules: Rules<B>) -> Self {
        match (rules.pieces(), rules.hops()) {
            (19, _) => Self::Halma,
            (15, _) => Self::ChineseFifteen,
            (13, _) => Self::HalmaForFour,
            (_, Hops::OverOpponents) => Self::SmallHalma,
            (_, Hops::Long) => Self::ChineseLongHops,
            (_, Hops::Adjacent) => Self::Chinese,
        }
    }

    pub(super) fn weights(self) -> Weights {
        let text = match self {
            Self::Chinese => include_str!("weights/chinese-checkers.txt"),
            Self::ChineseFifteen => include_str!("weights/chinese-checkers-15.txt"),
            Self::ChineseLongHops => include_str!("weights/chinese-checkers-long.txt"),
            Self::Halma => include_str!("weights/halma.txt"),
            Self::HalmaForFour => include_str!("weights/halma-4.txt"),
            Self::SmallHalma => include_str!("weights/halma10.txt"),
        };
        Weights::read(TERMS, text)
    }
}
