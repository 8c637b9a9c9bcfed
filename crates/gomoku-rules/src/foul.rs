//! Renju's forbidden points, by the RIF rules.

use core::fmt;

use crate::{
    Color, Direction, Point, PointSet, Shape,
    board::Board,
    foul_candidates::foul_candidates,
    lines::Lines,
    shape::{Arms, EXACTLY_FIVE, Extensions},
};

/// Why Black may not play a point in renju. Where several apply, the first of these is given. A
/// stone that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once. A three counts only if Black could go on to make it a straight four,
    /// with a stone that is neither a five nor a foul.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Takes the forbidden points out of `points`, and counts them.
#[inline(always)]
pub(crate) fn remove_forbidden(board: &Board, points: &mut PointSet) -> usize {
    let mut count = 0;
    for point in foul_candidates(board) {
        if foul_at(&board.lines, point).is_some() {
            points.remove(point);
            count += 1;
        }
    }
    count
}

/// The foul that a black stone on the empty `point` would be.
#[inline(always)]
pub(crate) fn foul_at(lines: &Lines, point: Point) -> Option<Foul> {
    let crossing = Crossing::at(lines, point);
    if crossing.lines_with(FIVE) != 0 {
        None
    } else if crossing.lines_with(OVERLINE) != 0 {
        Some(Foul::Overline)
    } else if several(crossing.lines_with(FOUR | SECOND_FOUR)) {
        Some(Foul::DoubleFour)
    } else {
        crossing.has_two_real_threes(lines).then_some(Foul::DoubleThree)
    }
}

// A line is summed up in 16 bits: its pattern's extensions, and these flags.
const THREE: u16 = 1 << 8;
const FOUR: u16 = 1 << 9;
const SECOND_FOUR: u16 = 1 << 10;
const OVERLINE: u16 = 1 << 11;
const FIVE: u16 = 1 << 12;
const FOUR_OR_MORE: u16 = FOUR | SECOND_FOUR | OVERLINE | FIVE;

static SUMMARIES: [u16; Arms::COUNT] = {
    let mut table = [0; Arms::COUNT];
    let mut arms = 0;
    while arms < table.len() {
        let pattern = EXACTLY_FIVE[arms];
        table[arms] = match pattern.shape {
            Shape::OpenThree => THREE | pattern.extensions as u16,
            Shape::Four | Shape::StraightFour => FOUR,
            Shape::DoubleFour => FOUR | SECOND_FOUR,
            Shape::Overline => OVERLINE,
            Shape::Five => FIVE,
            Shape::Dead | Shape::One | Shape::Two | Shape::OpenTwo | Shape::Three => 0,
        };
        arms += 1;
    }
    table
};

/// What a black stone would make on the four lines through a point.
#[derive(Clone, Copy)]
struct Crossing {
    point: Point,
    /// A summary for each direction, so that one mask asks a question of all four.
    summaries: u64,
}

impl Crossing {
    #[inline(always)]
    fn at(lines: &Lines, point: Point) -> Self {
        let mut summaries = 0;
        for direction in Direction::ALL {
            let summary = SUMMARIES[lines.arms(point, direction, Color::Black).index()];
            summaries |= u64::from(summary) << (16 * direction.index());
        }
        Self { point, summaries }
    }

    #[inline(always)]
    fn lines_with(self, flags: u16) -> u64 {
        self.summaries & (u64::from(flags) * 0x0001_0001_0001_0001)
    }

    #[inline(always)]
    fn without(self, direction: Direction) -> Self {
        Self { summaries: self.summaries & !(0xffff << (16 * direction.index())), ..self }
    }

    #[inline(always)]
    fn has_two_real_threes(self, lines: &Lines) -> bool {
        let mut threes = self.lines_with(THREE);
        let mut found_one = false;
        while several(threes) || (found_one && threes != 0) {
            let direction = Direction::ALL[threes.trailing_zeros() as usize / 16];
            threes &= threes - 1;
            if self.three_is_real(lines, direction) {
                if found_one {
                    return true;
                }
                found_one = true;
            }
        }
        false
    }

    /// Whether, after this stone, Black may make a straight four along `direction`.
    ///
    /// This stone lies on only one of the lines through a point that extends the three, and the
    /// straight four is what it makes there. So that point is judged by its other three lines, and
    /// the stone need be placed only if they hold two threes.
    #[inline(always)]
    fn three_is_real(self, lines: &Lines, direction: Direction) -> bool {
        for distance in Extensions::new((self.summaries >> (16 * direction.index())) as u8) {
            let next = Self::at(lines, self.point.along(direction, distance)).without(direction);
            if next.lines_with(FOUR_OR_MORE) == 0
                && !(several(next.lines_with(THREE))
                    && next.is_double_three_after(lines, self.point))
            {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn is_double_three_after(self, lines: &Lines, stone: Point) -> bool {
        let mut lines = *lines;
        lines.toggle(stone, Color::Black);
        self.has_two_real_threes(&lines)
    }
}

/// Whether more than one bit is set.
#[inline(always)]
fn several(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
