//! How much an engine may spend on analysis.

use std::{num::NonZero, thread, time::Duration};

use computer_player::{HashSize, Limits, Purpose, Time};
use serde::{Deserialize, Serialize};

use crate::{Language, tr};

/// What analysis and reviews may spend. A value out of range counts as the nearest that is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    /// How many of the best moves get a line, up to [`MOST_LINES`](Self::MOST_LINES).
    pub lines: usize,
    /// How long to think about the position on the board, or none to go on until it changes.
    pub seconds: Option<u32>,
    /// How long a review thinks about each move, or none for a quick one.
    pub review_seconds: Option<u32>,
    /// How many threads search.
    pub threads: usize,
    /// The size of the hash table.
    pub hash_mebibytes: u32,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            lines: 3,
            // This is long enough for the answer to settle, and then the processor is left idle.
            seconds: Some(20),
            review_seconds: None,
            threads: 1,
            hash_mebibytes: HashSize::USUAL.mebibytes(),
        }
    }
}

impl Effort {
    /// The most lines that are shown.
    pub const MOST_LINES: usize = 10;

    /// The limits for the position on the board.
    pub fn limits(self) -> Limits {
        Limits {
            time: self.seconds.map_or(Time::Infinite, fixed),
            lines: self.lines.clamp(1, Self::MOST_LINES),
            threads: self.threads.clamp(1, Limits::MOST_THREADS),
            hash_size: HashSize::clamped(self.hash_mebibytes.into()),
            purpose: Purpose::Analysis,
            ..Limits::default()
        }
    }

    pub(super) fn review_time(self) -> Option<Time> {
        self.review_seconds.map(fixed)
    }

    /// The lines of a form: each has a label, and the choices that differ from this in that line.
    pub fn fields(self, language: Language) -> [(String, Vec<(Self, String)>); 5] {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let time = |seconds: Option<u32>, otherwise: String| {
            seconds.map_or(otherwise, |count| tr!(language, "effort-seconds", count = count))
        };
        let lines = choices(self.lines, 1..=Self::MOST_LINES)
            .map(|lines| (Self { lines, ..self }, lines.to_string()));
        let seconds = choices(
            self.seconds,
            [1, 3, 10, 20, 60, 300].map(Some).into_iter().chain([None]),
        )
        .map(|seconds| (Self { seconds, ..self }, time(seconds, tr!(language, "effort-endless"))));
        let review =
            choices(self.review_seconds, [None, Some(1), Some(3), Some(10)]).map(|seconds| {
                (
                    Self { review_seconds: seconds, ..self },
                    time(seconds, tr!(language, "effort-quick")),
                )
            });
        let threads = choices(self.threads, 1..=cores)
            .map(|threads| (Self { threads, ..self }, threads.to_string()));
        let hash = choices(self.hash_mebibytes, [16, 64, 256, 1024, 4096])
            .map(|size| (Self { hash_mebibytes: size, ..self }, format!("{size} MiB")));
        [
            (tr!(language, "effort-lines"), lines.collect()),
            (tr!(language, "effort-time"), seconds.collect()),
            (tr!(language, "effort-review-time"), review.collect()),
            (tr!(language, "effort-threads"), threads.collect()),
            (tr!(language, "effort-hash"), hash.collect()),
        ]
    }
}

fn fixed(seconds: u32) -> Time {
    Time::Fixed(Duration::from_secs(seconds.max(1).into()))
}

/// The usual values, and the present one if it was written into the file by hand.
fn choices<T: PartialEq>(
    present: T,
    usual: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    let mut values = Vec::from_iter(usual);
    if !values.contains(&present) {
        values.push(present);
    }
    values.into_iter()
}
