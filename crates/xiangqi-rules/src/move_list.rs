//! A list of moves that needs no heap.

use core::{
    array, fmt,
    iter::FusedIterator,
    ops::{Deref, DerefMut},
    slice,
};

use crate::{Move, Square, table::table};

/// No side has more moves than four sliders of 17, five soldiers of 3, two horses of 8, two
/// elephants of 4, advisors with 5 between them and a general of 4.
const MOST_MOVES: usize = 4 * 17 + 5 * 3 + 2 * 8 + 2 * 4 + 5 + 4;

/// Room for the moves, and for the unused end of a batch. The generator writes its longest batches
/// first, so little is needed. A list of up to 256 bytes is copied without a call to `memcpy`.
const ENTRIES: usize = MOST_MOVES + 4;

/// The most entries that are written at a time.
const BATCH: usize = 16;

/// The moves of one position. It dereferences to a slice, so it can be searched and sorted.
#[derive(Clone)]
pub struct MoveList {
    moves: [Move; ENTRIES],
    len: usize,
}

const _: () = assert!(size_of::<MoveList>() <= 256);

impl MoveList {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self { moves: [Move::new(Square::A0, Square::A0); ENTRIES], len: 0 }
    }

    /// Puts the moves that `write` adds in place of those in the list.
    #[inline(always)]
    pub(crate) fn fill(&mut self, write: impl FnOnce(&mut MoveWriter<'_>)) {
        let mut writer = MoveWriter { moves: &mut self.moves, len: 0 };
        write(&mut writer);
        self.len = writer.len;
    }

    /// Whether `mv` is in the list. It compares all entries without a branch, which is quicker than
    /// the slice's `contains`.
    #[inline(always)]
    pub(crate) fn has(&self, mv: Move) -> bool {
        /// Ones and then zeros, so that the right slice of it has a one for each entry that is in use.
        static IN_USE: [u16; 2 * ENTRIES] = table!([0; 2 * ENTRIES], |at| (at < ENTRIES) as u16);
        let entries = self.moves.iter().zip(&IN_USE[ENTRIES - self.len..][..ENTRIES]);
        entries.fold(0, |found, (&entry, in_use)| found | u16::from(entry == mv) & in_use) != 0
    }
}

/// Adds moves to a [`MoveList`]. Held apart from the moves, its length can stay in a register.
pub(crate) struct MoveWriter<'a> {
    moves: &'a mut [Move; ENTRIES],
    len: usize,
}

impl MoveWriter<'_> {
    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        self.push_first([mv], 1);
    }

    /// Adds the first `count` of `batch`.
    ///
    /// A loop over a few moves would end at a branch that is hard to predict. This writes the whole
    /// batch, and then counts only the entries that are moves.
    #[inline(always)]
    pub(crate) fn push_first<const N: usize>(&mut self, batch: [Move; N], count: usize) {
        self.moves[self.len..self.len + N].copy_from_slice(&batch);
        self.len += count;
    }

    /// Adds `first.further(n * stride)` for each bit n of `places`.
    #[inline(always)]
    pub(crate) fn push_line(&mut self, first: Move, stride: u16, places: u16) {
        let offsets = &SET_BITS[usize::from(places) % SET_BITS.len()];
        let batch: [Move; BATCH] =
            array::from_fn(|index| first.further(u16::from(offsets[index]) * stride));
        self.push_first(batch, places.count_ones() as usize);
    }
}

/// The numbers of the bits that are set in each ten-bit mask.
static SET_BITS: [[u8; BATCH]; 1 << 10] = table!([[0; BATCH]; 1 << 10], |mask| {
    let (mut bits, mut rest, mut found) = ([0; BATCH], mask, 0);
    while rest != 0 {
        bits[found] = rest.trailing_zeros() as u8;
        rest &= rest - 1;
        found += 1;
    }
    bits
});

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves { list: self, next: 0 }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<Move> {
        self.next = self.next.saturating_add(index).min(self.list.len);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len - self.next;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
