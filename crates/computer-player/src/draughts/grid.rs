//! The bits of the rules' bitboards. Bit 0 is at the top, and a diagonal step is a shift by 5 or 6.

use checkers_rules::draughts::Rules;

/// The row and column of a square's bit.
#[inline(always)]
pub(super) const fn coordinates(square: usize) -> (usize, usize) {
    ((2 * square + 1) / 11, (2 * square + 1) % 11)
}

/// The squares whose row and column pass a test. It is a macro so that constants can use it.
macro_rules! squares_where {
    (|$row:pat_param, $column:pat_param| $test:expr) => {{
        let (mut squares, mut square) = (0_u64, 0);
        while square < 64 {
            let ($row, $column) = $crate::draughts::grid::coordinates(square);
            squares |= ($test as u64) << square;
            square += 1;
        }
        squares
    }};
}
pub(super) use squares_where;

#[inline(always)]
pub(super) fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// The same squares, seen from the other side of the board.
#[inline(always)]
pub(super) fn turned(rules: Rules, squares: u64) -> u64 {
    squares.reverse_bits() >> rules.squares().bits().leading_zeros()
}
