//! The legal moves of a position.

use core::{fmt, iter::FusedIterator, slice};

use crate::{Move, Point, PointSet, Points};

/// A set of moves, held as a bitboard. Stones come in the order of their points.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct MoveList {
    points: PointSet,
    /// Whether the points are offered as fifth moves, and not played on.
    is_offering: bool,
    /// The moves that touch no point.
    others: &'static [Move],
    len: usize,
}

impl MoveList {
    #[inline]
    pub(crate) fn placing(points: PointSet, len: usize) -> Self {
        Self { points, is_offering: false, others: &[], len }
    }

    pub(crate) fn of(points: PointSet, others: &'static [Move]) -> Self {
        Self { others, ..Self::placing(points, points.len() + others.len()) }
    }

    pub(crate) fn offering(points: PointSet) -> Self {
        Self { is_offering: true, ..Self::of(points, &[]) }
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `mv` is one of the moves.
    #[inline]
    pub fn contains(&self, mv: &Move) -> bool {
        match mv {
            Move::Place(point) => !self.is_offering && self.points.contains(*point),
            Move::Offer(point) => self.is_offering && self.points.contains(*point),
            _ => self.others.contains(mv),
        }
    }

    /// The points where a stone may be placed or, while fifth moves are offered, proposed.
    #[inline]
    pub fn points(&self) -> PointSet {
        self.points
    }

    /// The moves, in order.
    #[inline]
    pub fn iter(&self) -> Moves {
        Moves {
            points: self.points.iter(),
            is_offering: self.is_offering,
            others: self.others.iter(),
            left: self.len,
        }
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

impl IntoIterator for &MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// The moves of a [`MoveList`], in order.
#[derive(Clone, Debug)]
pub struct Moves {
    points: Points,
    is_offering: bool,
    others: slice::Iter<'static, Move>,
    /// Counting the points again would take longer than choosing one and playing it.
    left: usize,
}

impl Moves {
    #[inline]
    fn move_at(&self) -> impl Fn(Point) -> Move + use<> {
        let is_offering = self.is_offering;
        move |point| if is_offering { Move::Offer(point) } else { Move::Place(point) }
    }

    #[cold]
    fn nth_among_others(&mut self, index: usize) -> Option<Move> {
        self.by_ref().take(index).for_each(drop);
        self.next()
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.left = self.left.saturating_sub(1);
        self.points.next().map(self.move_at()).or_else(|| self.others.next().copied())
    }

    #[inline]
    fn fold<T, F: FnMut(T, Move) -> T>(self, start: T, mut step: F) -> T {
        let move_at = self.move_at();
        let folded = self.points.map(move_at).fold(start, &mut step);
        self.others.copied().fold(folded, step)
    }

    #[inline(always)]
    fn nth(&mut self, index: usize) -> Option<Move> {
        if self.others.len() > 0 {
            return self.nth_among_others(index);
        }
        self.left = self.left.saturating_sub(index).saturating_sub(1);
        self.points.nth(index).map(self.move_at())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}
