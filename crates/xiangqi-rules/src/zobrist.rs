//! The keys that a position's hash is made of. They are fixed, so hashes agree between machines.

use board_rules::zobrist::split_mix;

use crate::{Piece, Square, table::table};

pub(crate) const BLACK_TO_MOVE: u64 = key(14 * 90);

#[inline(always)]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    // Random keys do not compress, so the table would add all of its 10 KB to a browser's download.
    if cfg!(target_family = "wasm") {
        return key(piece.index() * 90 + square.index());
    }
    PIECES[piece.index()][square.index()]
}

static PIECES: [[u64; 90]; 14] =
    table!([[0; 90]; 14], |piece| table!([0; 90], |square| key(piece * 90 + square)));

const fn key(index: usize) -> u64 {
    split_mix(index as u64 + 1)
}
