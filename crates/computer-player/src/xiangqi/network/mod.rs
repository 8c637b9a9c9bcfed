//! The evaluation at full strength: a small network.
//!
//! Its inputs are the pieces on their points, and some features of what they do there. It looks at
//! the board from four views: each side's, as it is and mirrored. All four share their weights, so
//! every position teaches four things, and the score does not change when the board is mirrored or
//! the colours are swapped.
//!
//! In each view, the inputs' rows and a bias add up to [`WIDTH`] sums. Each sum is clipped to between
//! 0 and 1, squared, and multiplied by an output weight. The arithmetic is in integers, so every
//! processor gives the same scores.

mod accumulator;
pub mod activity;
pub mod inputs;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

pub(super) use self::accumulator::Accumulator;
use self::inputs::{MOST_ADDED, OUTPUTS, ROWS, VACANT};
use crate::vector::{Aligned, lanes};

/// The number of sums in each view.
pub const WIDTH: usize = 64;
/// What stands for 1 in a sum.
pub const ONE: i16 = 256;
/// What one step of an output weight is worth, in points.
pub const OUTPUT_STEP: i16 = 2;

type Row = [i16; WIDTH];

static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
    let network = Network::from_bytes(include_bytes!("weights.bin"));
    // After a change of shape the crate must still build and play, so that it can be trained again.
    Arc::new(network.unwrap_or_else(|| Network::new(|_, _| 0)))
});

/// The network's weights, in the rows that [`inputs`] describes.
pub struct Network(Box<[Aligned<Row>]>);

impl Network {
    /// A network with the `weight` of each row and lane, held within the [`limit`](Self::limit).
    pub fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        let row = |row| lanes(|lane| weight(row, lane).clamp(-Self::limit(row), Self::limit(row)));
        Self((0..ROWS).map(row).map(Aligned).collect())
    }

    /// The greatest size of a weight in `row`. Within it, no sum or product overflows.
    pub const fn limit(row: usize) -> i16 {
        match row {
            VACANT => 0,
            OUTPUTS.. => i16::MAX / ONE,
            _ => i16::MAX / MOST_ADDED as i16,
        }
    }

    pub(super) fn built_in() -> Arc<Self> {
        Arc::clone(&BUILT_IN)
    }

    /// The weights of one row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[i16; WIDTH] {
        &self.0[row].0
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, unless the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, _) = bytes.as_chunks();
        let weight = |row, lane| i16::from_le_bytes(pairs[row * WIDTH + lane]);
        (bytes.len() == ROWS * size_of::<Row>()).then(|| Self::new(weight))
    }

    /// The rows' weights, in 16 bits each, with the low byte first.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
