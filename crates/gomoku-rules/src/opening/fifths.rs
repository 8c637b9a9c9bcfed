//! The fifth moves that Black offers in renju's openings.

use crate::{Point, PointSet};

/// How many fifth moves are due, and those that have been offered. It takes a fraction of the room
/// of a [`PointSet`], since every [`Undo`](crate::Undo) has a place for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fifths {
    /// How many are to be offered in all, or 0 until that is known.
    pub(crate) due: u8,
    offered: u8,
    points: [Point; Self::MOST as usize],
}

impl Fifths {
    /// The most that can be declared. The Yamaguchi rule names no limit, and play stays below this.
    pub(crate) const MOST: u8 = 12;

    pub(crate) const NONE: Self =
        Self { due: 0, offered: 0, points: [Point::at(0, 0); Self::MOST as usize] };

    pub(crate) fn new(due: u8, offered: PointSet) -> Self {
        let mut fifths = Self { due, ..Self::NONE };
        for (slot, point) in fifths.points.iter_mut().zip(offered) {
            *slot = point;
            fifths.offered += 1;
        }
        fifths
    }

    pub(crate) fn offered(self) -> PointSet {
        self.points.into_iter().take(self.offered.into()).collect()
    }

    pub(crate) const fn is_complete(self) -> bool {
        self.offered == self.due
    }
}
