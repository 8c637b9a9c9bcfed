//! The legal moves of a position.

use core::{borrow::Borrow, fmt, iter::FusedIterator};

use smallvec::SmallVec;

use super::{Move, sweep::Sweep};

/// Moves written out one by one. A flying king's move is fixed by its last step, and the larger board
/// has 81 pairs of neighbours to step between, either way.
pub(super) type Listed = SmallVec<[Move; 2 * 81]>;

/// The legal moves of a position.
///
/// Steps and single jumps are held as sets of squares, and the rest one by one. There is room for
/// 162 of those without allocating, which covers every position with no capture. Captures have no
/// such simple bound, so the list spills to the heap if a composed position needs more.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    sweep: Sweep,
    /// The moves that a sweep cannot hold: flights, and captures from the search.
    listed: Listed,
}

impl MoveList {
    #[inline(always)]
    pub(super) fn new(sweep: Sweep, listed: Listed) -> Self {
        Self { len: sweep.len() + listed.len(), sweep, listed }
    }

    pub(super) fn filtered(&self, keep: impl Fn(&Move) -> bool) -> Self {
        Self::new(Sweep::EMPTY, self.iter().filter(keep).collect())
    }

    /// The number of moves.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `mv` is one of them.
    #[inline]
    pub fn contains(&self, mv: &Move) -> bool {
        self.sweep.contains(*mv) || self.listed.contains(mv)
    }

    /// The moves, in an order that depends only on the position.
    #[inline]
    pub fn iter(&self) -> Moves<&Self> {
        Moves { left: self.listed.len(), sweep: self.sweep, list: self }
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new(Sweep::EMPTY, Listed::new())
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().all(|mv| other.contains(&mv))
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl IntoIterator for &MoveList {
    type Item = Move;
    type IntoIter = Moves<Self>;

    #[inline]
    fn into_iter(self) -> Moves<Self> {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves<Self>;

    #[inline]
    fn into_iter(self) -> Moves<Self> {
        Moves { left: self.listed.len(), sweep: self.sweep, list: self }
    }
}

/// The moves of a [`MoveList`], which `L` owns or borrows.
#[derive(Clone, Debug)]
pub struct Moves<L> {
    /// How many of the listed moves are still to come, after the sweep.
    left: usize,
    sweep: Sweep,
    list: L,
}

impl<L: Borrow<MoveList>> Iterator for Moves<L> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.sweep.pop().or_else(|| {
            self.left = self.left.checked_sub(1)?;
            self.list.borrow().listed.get(self.left).copied()
        })
    }

    /// Two plain loops are faster than one that asks each time where its move comes from.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Move) -> T>(self, start: T, mut step: F) -> T {
        let folded = self.sweep.fold(start, &mut step);
        self.list.borrow().listed[..self.left].iter().rev().copied().fold(folded, step)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.sweep.len() + self.left;
        (len, Some(len))
    }
}

impl<L: Borrow<MoveList>> ExactSizeIterator for Moves<L> {}

impl<L: Borrow<MoveList>> FusedIterator for Moves<L> {}
