//! Hops over a piece at any distance, on the star.

use super::direction::each_direction;
use super::{Direction, Geometry};
use crate::chinese::Star;
use crate::cpu::Quad;

/// The most steps to a hurdle. No line of the star has more than 13 holes.
const LONGEST_RUN_UP: usize = 6;

/// Runs a block for each run-up, given its index. As with [`each_direction`], only when it is
/// written out do the shifts become constants, which makes long hops several times as fast.
macro_rules! each_run_up {
    (|$index:ident| $body:block) => {
        each_run_up!($index, $body, 0 1 2 3 4 5)
    };
    ($index:ident, $body:block, $($number:literal)*) => {$({
        let $index: usize = $number;
        $body
    })*};
}

/// Every long hop that is open to a batch of pieces, at most one from each class.
///
/// A long hop may cross the hole that its piece left, so that piece must be lifted while the rest
/// of the batch stays. The holes on a hop's way are by turns of another class and of its own. So
/// each word sees the other classes as they stand, and its own with its piece lifted.
pub(super) struct LongHops<Q> {
    /// For each of the three axes and each run-up, the bits that a hop along the axis can end on,
    /// as far as the holes in between go. The same hop can be made backward.
    clear: [[Q; LONGEST_RUN_UP]; 3],
    /// The empty holes, and those of the batch.
    open: Q,
}

impl<Q: Quad> LongHops<Q> {
    #[inline(always)]
    pub(super) fn new(hurdles: Q, empty: Q, batch: Q) -> Self {
        let open = empty | batch;
        let mut clear = [[open; LONGEST_RUN_UP]; 3];
        each_direction!(Star, |index, direction| {
            if index % 2 == 0 {
                clear[index / 2] = Self::clear_toward(direction, hurdles, empty, batch);
            }
        });
        Self { clear, open }
    }

    #[inline(always)]
    fn clear_toward(direction: &Direction, hurdles: Q, empty: Q, batch: Q) -> [Q; LONGEST_RUN_UP] {
        let (open, after_empty) = (empty | batch, direction.step::<Star, Q>(empty));
        let mut clear = [direction.step::<Star, Q>(hurdles); LONGEST_RUN_UP];
        clear[1] = after_empty & direction.leap(hurdles.without(batch) & after_empty);
        // A longer hop is a shorter one with two more empty holes at each end.
        let (last_two, first_two) = (after_empty & direction.leap(open), open & after_empty);
        each_run_up!(|longer| {
            if let Some(shorter) = longer.checked_sub(2) {
                let ends = last_two & direction.leaps(first_two, longer as i8);
                clear[longer] = ends & direction.leap(clear[shorter]);
            }
        });
        clear
    }

    /// The holes one hop from any of `starts`.
    #[inline(always)]
    pub(super) fn hop(&self, starts: Q) -> Q {
        let mut ends = Q::splat(0);
        each_direction!(Star, |index, direction| {
            if index % 2 == 0 {
                each_run_up!(|shorter| {
                    let (clear, run_up) = (self.clear[index / 2][shorter], shorter as i8 + 1);
                    let forward = direction.leaps(starts, run_up) & clear;
                    ends = ends | forward | direction.leaps(starts & clear, -run_up);
                });
            }
        });
        ends & self.open
    }

    /// The holes where the chains of the `batch` can end.
    #[inline(always)]
    pub(super) fn chains(&self, batch: Q) -> Q {
        let (mut frontier, mut reached) = (batch, batch);
        while !frontier.is_zero() {
            frontier = self.hop(frontier).without(reached);
            reached = reached | frontier;
        }
        reached.without(batch)
    }
}
