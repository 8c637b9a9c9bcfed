//! The keys that a position's hash is made of. They are the same on every platform.

use board_rules::zobrist::split_mix;

use super::{Color, Rules, Square, grid};

/// Folded in while Black is to move.
pub(super) const BLACK_TO_MOVE: u64 = key(192);

/// A king is hashed as a piece and a crown, so the move of a man looks up only the first.
pub(super) static CROWNS: Keys = Keys::starting_at(128);

#[inline(always)]
pub(super) fn pieces(color: Color) -> &'static Keys {
    static PIECES: [Keys; 2] = [Keys::starting_at(0), Keys::starting_at(64)];
    &PIECES[color as usize]
}

/// Folded in for the whole game, since the two boards share their bits.
pub(super) const fn rules(rules: Rules) -> u64 {
    key(193 + rules as u64)
}

/// A key for each square.
pub(super) struct Keys([u64; 64]);

impl Keys {
    const fn starting_at(first: u64) -> Self {
        let (mut keys, mut index) = ([0; 64], 0);
        while index < 64 {
            keys[index] = key(first + index as u64);
            index += 1;
        }
        Self(keys)
    }

    #[inline(always)]
    pub(super) const fn of(&self, square: Square) -> u64 {
        self.0[square.index()]
    }

    #[inline(always)]
    pub(super) fn of_all(&self, squares: u64) -> u64 {
        grid::indices(squares).fold(0, |hash, index| hash ^ self.0[usize::from(index)])
    }
}

const fn key(index: u64) -> u64 {
    split_mix(index + 1)
}
