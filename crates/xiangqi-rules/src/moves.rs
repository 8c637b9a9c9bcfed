//! A move, and its coordinates in ICCS.

use core::{fmt, str::FromStr};

use board_rules::ShortText;

use crate::{Square, WrittenMove};

/// A move from one point to another. It is written in ICCS: `h2e2`.
///
/// [`Position::parse_move`](crate::Position::parse_move) reads every other notation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

const _: () = assert!(size_of::<Move>() == 2);

impl Move {
    /// The move from `from` to `to`, legal or not.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self((from as u16) << 8 | to as u16)
    }

    /// The point that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        Square::from_index(usize::from(self.0 >> 8)).unwrap_or(Square::A0)
    }

    /// The point where it lands.
    #[inline]
    pub fn to(self) -> Square {
        Square::from_index(usize::from(self.0 & 0xff)).unwrap_or(Square::A0)
    }

    /// The move in ICCS, such as `h2e2`.
    #[inline]
    pub fn name(self) -> ShortText {
        self.from().name().then(self.to().name())
    }

    /// Where the piece on `square` stands after the move.
    pub(crate) fn square_after(self, square: Square) -> Square {
        if square == self.from() { self.to() } else { square }
    }

    /// The move whose destination is `squares` further on, in order of index.
    #[inline(always)]
    pub(crate) const fn further(self, squares: u16) -> Self {
        Self(self.0.wrapping_add(squares))
    }

    /// The move that reaches the point with the index `to` by adding `step` to its origin's index.
    #[inline(always)]
    pub(crate) const fn arriving(to: u16, step: i8) -> Self {
        Self(to.wrapping_mul(0x101).wrapping_add_signed(-(step as i16) << 8))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move in ICCS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move in ICCS is two points, with files a to i and ranks 0 to 9, like h2e2")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(WrittenMove::coordinates).ok_or(ParseMoveError)
    }
}
