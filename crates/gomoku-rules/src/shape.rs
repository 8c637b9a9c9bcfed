//! What a stone makes along one line, and the tables in which that is looked up.
//!
//! Only the five points on each side of the stone matter, and of those only the ones before the
//! first enemy stone or edge. That leaves 63 possible *arms*, so a table of every pair of arms is
//! small enough to stay in the cache, and to be worked out while compiling.

use crate::point_set::pop_lowest;

/// The best that a stone makes along one line, with the stones of its colour. Weakest first.
///
/// A shape knows whether an overline would win, but looks at its own line only: an open three may
/// yet be no threat in renju, because the point that extends it is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// Six or more in a row, where only five wins.
    Overline,
    /// The stone can never be part of a five on this line.
    Dead,
    /// One more stone can make a two.
    One,
    /// One more stone can make a three.
    Two,
    /// One more stone can make an open three.
    OpenTwo,
    /// One more stone can make a four.
    Three,
    /// One more stone can make a straight four.
    OpenThree,
    /// One point completes a five.
    Four,
    /// Two fours share the line, as in `X.XXX.X`.
    DoubleFour,
    /// Four in a row, and the point at either end completes a five.
    StraightFour,
    /// A winning row.
    Five,
}

impl Shape {
    /// The shape that is one stone short of this one.
    const fn precursor(self) -> Self {
        match self {
            Self::Five => Self::Four,
            Self::StraightFour => Self::OpenThree,
            Self::Four | Self::DoubleFour => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            Self::OpenTwo | Self::Two => Self::One,
            Self::One | Self::Dead | Self::Overline => Self::Dead,
        }
    }
}

/// The row that a colour needs.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    FiveOrMore,
    ExactlyFive,
}

/// A shape, and where one more stone takes it to the next stage.
#[derive(Clone, Copy)]
pub(crate) struct Pattern {
    pub(crate) shape: Shape,
    /// A bit for each of [`NEIGHBOURS`].
    pub(crate) extensions: u8,
}

/// The distances at which another stone can share a five with this one.
const NEIGHBOURS: [i8; 8] = [-1, -2, -3, -4, 1, 2, 3, 4];

/// The distances that a pattern's `extensions` stand for.
pub(crate) struct Extensions(u32);

impl Extensions {
    #[inline(always)]
    pub(crate) fn new(bits: u8) -> Self {
        Self(bits.into())
    }
}

impl Iterator for Extensions {
    type Item = i8;

    #[inline(always)]
    fn next(&mut self) -> Option<i8> {
        pop_lowest(&mut self.0).map(|bit| NEIGHBOURS[bit])
    }
}

/// How many points on each side decide a shape: four to make five, and one to see an overline.
pub(crate) const REACH: u32 = 5;

/// Two bits describe a point: the low one if the colour in question has or can have a stone there,
/// and the high one likewise for its opponent.
const OWN: usize = 0b01;
const VACANT: usize = 0b11;
const ARM_BITS: u32 = 2 * REACH;

/// An arm is a bit for each point, nearest first and set for a stone, and then a set bit to end it.
const ARMS: usize = 2 << REACH;

static ARM_BEHIND: [u8; 1 << ARM_BITS] = arms(true);
static ARM_AHEAD: [u8; 1 << ARM_BITS] = arms(false);
static FIVE_OR_MORE: [Pattern; Arms::COUNT] = patterns(Goal::FiveOrMore);
pub(crate) static EXACTLY_FIVE: [Pattern; Arms::COUNT] = patterns(Goal::ExactlyFive);

impl Pattern {
    pub(crate) const DEAD: Self = Self::finished(Shape::Dead);

    const fn finished(shape: Shape) -> Self {
        Self { shape, extensions: 0 }
    }
}

/// The two arms of a stone on one line.
#[derive(Clone, Copy)]
pub(crate) struct Arms(usize);

impl Arms {
    pub(crate) const COUNT: usize = ARMS * ARMS;

    /// The arms of a stone in the middle of the eleven points in the low bits of `window`.
    #[inline(always)]
    pub(crate) fn of(window: u64) -> Self {
        let behind = ARM_BEHIND[window as usize % ARM_BEHIND.len()];
        let ahead = ARM_AHEAD[(window >> (ARM_BITS + 2)) as usize % ARM_AHEAD.len()];
        Self(usize::from(behind) * ARMS + usize::from(ahead))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 % Self::COUNT
    }

    #[inline(always)]
    pub(crate) fn pattern(self, goal: Goal) -> Pattern {
        match goal {
            Goal::FiveOrMore => FIVE_OR_MORE[self.index()],
            Goal::ExactlyFive => EXACTLY_FIVE[self.index()],
        }
    }
}

const fn arms(reversed: bool) -> [u8; 1 << ARM_BITS] {
    let mut table = [0; 1 << ARM_BITS];
    let mut points = 0;
    while points < table.len() {
        let mut length = 0;
        while length < REACH {
            let place = if reversed { REACH - 1 - length } else { length };
            match points >> (2 * place) & VACANT {
                OWN => table[points] |= 1 << length,
                VACANT => {}
                _ => break,
            }
            length += 1;
        }
        table[points] |= 1 << length;
        points += 1;
    }
    table
}

/// Adding a stone makes an arm's number larger, so the table is filled from its end, and each shape
/// is defined by those that are one stone ahead of it.
const fn patterns(goal: Goal) -> [Pattern; Arms::COUNT] {
    let mut table = [Pattern::DEAD; Arms::COUNT];
    let mut index = table.len();
    while index > 0 {
        index -= 1;
        let row = 1 + adjoining_stones(index / ARMS) + adjoining_stones(index % ARMS);
        table[index] = match (row, goal) {
            (..=4, _) => unfinished_pattern(&table, index, row),
            (6.., Goal::ExactlyFive) => Pattern::finished(Shape::Overline),
            _ => Pattern::finished(Shape::Five),
        };
    }
    table
}

/// How many stones an arm begins with.
const fn adjoining_stones(arm: usize) -> u32 {
    let unbroken = arm & (arm + 1) == 0;
    arm.trailing_ones().saturating_sub(unbroken as u32)
}

const fn unfinished_pattern(table: &[Pattern; Arms::COUNT], index: usize, row: u32) -> Pattern {
    let mut best = Pattern::DEAD;
    let mut neighbour = 0;
    while neighbour < 8 {
        let (arm, scale) = if neighbour < 4 { (index / ARMS, ARMS) } else { (index % ARMS, 1) };
        let stone = 1 << (neighbour % 4);
        if arm > stone && arm & stone == 0 {
            let shape = table[index + stone * scale].shape.precursor();
            if shape as u8 > best.shape as u8 {
                best = Pattern { shape, extensions: 1 << neighbour };
            } else if shape as u8 == best.shape as u8 && best.extensions != 0 {
                best.extensions |= 1 << neighbour;
            }
        }
        neighbour += 1;
    }
    if matches!(best.shape, Shape::Four) && best.extensions.count_ones() == 2 {
        best.shape = if row == 4 { Shape::StraightFour } else { Shape::DoubleFour };
    }
    best
}
