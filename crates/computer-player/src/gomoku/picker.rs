//! Hands out a position's moves, likeliest first.

use gomoku_rules::Point;

use crate::vector::with_widest_vectors;

/// The steps that one unit of a logit is sorted in.
const STEPS: f32 = 256.0;

/// Most searches take only the first few moves, so each is selected when it is asked for.
#[derive(Clone, Default)]
pub(super) struct Picker {
    /// Each move's logit above its [code], so that the best is one maximum, found without branches.
    keys: Vec<i32>,
}

impl Picker {
    pub(super) fn clear(&mut self) {
        self.keys.clear();
    }

    #[inline(always)]
    pub(super) fn add(&mut self, point: Point, logit: f32) {
        self.keys.push(i32::from((logit * STEPS) as i16) << 16 | i32::from(code(point)));
    }
}

impl Iterator for Picker {
    /// A move and its logit.
    type Item = (Point, f32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let last = self.keys.pop()?;
        let keys = self.keys.as_mut_slice();
        let best = with_widest_vectors(
            #[inline(always)]
            || {
                // The last key takes the place of the best, with no search for where that is.
                let best = keys.iter().fold(last, |best, &key| best.max(key));
                for key in keys {
                    *key = if *key == best { last } else { *key };
                }
                best
            },
        );
        Some((decode(best as u16)?, f32::from((best >> 16) as i16) / STEPS))
    }
}

/// A point's name in the hash table, which is never 0.
pub(super) fn code(point: Point) -> u16 {
    point.index() as u16 + 1
}

pub(super) fn decode(code: u16) -> Option<Point> {
    let index = code.checked_sub(1)?;
    Point::new((index % 32) as u8, (index / 32) as u8)
}
