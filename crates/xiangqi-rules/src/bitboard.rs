//! Sets of points.

use core::{fmt, iter::FusedIterator, ops};

use crate::{Color, File, Rank, Square, table::table};

/// The number of points on each side of the river.
const HALF: usize = 45;

/// The bit of a0. It puts the river between the two 64-bit words, so whatever is masked to one half
/// of the board (advisors, elephants, the palace, a soldier's sidestep) compiles to one-word code.
const ORIGIN: usize = 64 - HALF;

/// A set of points.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u128);

impl Bitboard {
    /// No points.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const FULL: Self = Self(((1 << 90) - 1) << ORIGIN);

    /// The bit that [`around`](Self::around) puts its centre on. The bits below it are just enough for
    /// a horse's longest jump backwards.
    pub(crate) const NEAR: i8 = ORIGIN as i8;

    /// The set of `square` alone.
    #[inline]
    pub const fn single(square: Square) -> Self {
        // A variable 128-bit shift takes several instructions; a look-up takes one.
        const SINGLES: [Bitboard; 90] =
            table!([Bitboard::EMPTY; 90], |index| Bitboard(1 << (ORIGIN + index)));
        SINGLES[square.index()]
    }

    /// The points of a file.
    #[inline]
    pub const fn file(file: File) -> Self {
        const FILES: [Bitboard; 9] =
            table!([Bitboard::EMPTY; 9], |index| Bitboard::on_file(File::ALL[index], 0x3ff));
        FILES[file.index()]
    }

    /// The points of a rank.
    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self::on_rank(rank, 0x1ff)
    }

    /// A side's own half of the board.
    #[inline]
    pub const fn half(color: Color) -> Self {
        match color {
            Color::Red => Self(Self::FULL.0 & u64::MAX as u128),
            Color::Black => Self(Self::FULL.0 >> 64 << 64),
        }
    }

    /// A side's palace.
    #[inline]
    pub const fn palace(color: Color) -> Self {
        Self::from_ranks(color, [0b000_111_000, 0b000_111_000, 0b000_111_000, 0, 0])
    }

    /// A pattern in a side's own half, given rank by rank from its back rank, file a lowest.
    #[inline]
    pub(crate) const fn from_ranks(color: Color, ranks: [u16; 5]) -> Self {
        let (mut set, mut index) = (0, 0);
        while index < 5 {
            let rank = if matches!(color, Color::Red) { index } else { 9 - index };
            set |= Self::on_rank(Rank::ALL[rank], ranks[index]).0;
            index += 1;
        }
        Self(set)
    }

    /// The points of `rank` whose files are set in `files`.
    #[inline]
    pub(crate) const fn on_rank(rank: Rank, files: u16) -> Self {
        Self((files as u128) << (ORIGIN + 9 * rank.index()))
    }

    /// The points of `file` whose ranks are set in `ranks`.
    #[inline]
    pub(crate) const fn on_file(file: File, ranks: u16) -> Self {
        /// Multiplying lays five copies eight bits apart, so bit n of copy n lands on bit 9n.
        const fn spread(five_ranks: u16) -> u64 {
            (five_ranks as u64 * 0x01_0101_0101) & 0x10_0804_0201
        }
        let red_half = spread(ranks & 0x1f) << (ORIGIN + file.index());
        let black_half = spread(ranks >> 5) << file.index();
        Self((black_half as u128) << 64 | red_half as u128)
    }

    /// The file and the rank through `square`, without `square` itself.
    #[inline]
    pub(crate) const fn cross(square: Square) -> Self {
        const CROSSES: [Bitboard; 90] = table!([Bitboard::EMPTY; 90], |index| {
            let square = Square::ALL[index];
            Bitboard(Bitboard::file(square.file()).0 ^ Bitboard::rank(square.rank()).0)
        });
        CROSSES[square.index()]
    }

    /// The points strictly between two different points of one file or rank.
    /// For any other two points, the answer is meaningless.
    #[inline]
    pub fn between(one: Square, other: Square) -> Self {
        let below = |square| Self(Self::single(square).0 - 1);
        (below(one) ^ below(other)) & Self::cross(one) & Self::cross(other)
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::single(square).0 != 0
    }

    /// Whether the set has no points.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest point.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        Square::from_index((self.0.trailing_zeros() as usize).wrapping_sub(ORIGIN))
    }

    /// The lowest point in a side's own half, which is known to hold one.
    #[inline]
    pub(crate) fn lowest_in_half(self, color: Color) -> Square {
        match color {
            Color::Red => lowest(self.0 as u64 >> ORIGIN, 0),
            Color::Black => lowest((self.0 >> 64) as u64, HALF),
        }
    }

    /// The points in ascending order.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// Visits the points in ascending order, a word at a time. That is quicker than [`Squares`], and
    /// a half of the board that has been masked off costs nothing.
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(Square)) {
        visit_word(self.0 as u64 >> ORIGIN, 0, &mut visit);
        visit_word((self.0 >> 64) as u64, HALF, &mut visit);
    }

    /// One side's half of the set as a word, and the index of the point that its bit 0 stands for.
    #[inline(always)]
    pub(crate) const fn word(self, half: Color) -> (u64, u16) {
        match half {
            Color::Red => (self.0 as u64 >> ORIGIN, 0),
            Color::Black => ((self.0 >> 64) as u64, HALF as u16),
        }
    }

    /// The points around `centre`, as a word whose bit [`NEAR`](Self::NEAR) is `centre` itself.
    #[inline(always)]
    pub(crate) const fn around(self, centre: Square) -> u64 {
        (self.0 >> centre.index()) as u64
    }

    /// The set with `square` added.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | Self::single(square).0)
    }

    /// The set with `square` removed.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !Self::single(square).0)
    }

    /// Adds `step` to every point's index. The caller masks off what wraps or leaves the board.
    #[inline]
    pub(crate) const fn shift(self, step: i8) -> Self {
        Self(if step < 0 { self.0 >> -step } else { self.0 << step })
    }
}

#[inline(always)]
fn visit_word(word: u64, first_index: usize, visit: &mut impl FnMut(Square)) {
    let mut word = word & ((1 << HALF) - 1);
    while word != 0 {
        visit(lowest(word, first_index));
        word &= word - 1;
    }
}

#[inline(always)]
fn lowest(word: u64, first_index: usize) -> Square {
    let offset = (word.trailing_zeros() as usize).min(HALF - 1);
    Square::from_index(first_index + offset).unwrap_or(Square::A0)
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl ops::$operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($combine(self.0, other.0))
            }
        }

        impl ops::$assign for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a: u128, b: u128| a & !b);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self::single(square)
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The points of a [`Bitboard`], in ascending order.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
