//! What an engine is asked for, and what it may spend.

use std::{fmt, str::FromStr, time::Duration};

use crate::{
    level::Level,
    time::{Allowance, Time},
};

/// The bounds of one search, which ends at the first that it reaches.
///
/// By default it is at full strength, on one thread, for two seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How well to play. An outside engine has no levels.
    pub level: Level,
    /// How long to think.
    pub time: Time,
    /// The most plies to look ahead, extensions aside.
    pub depth: Option<u32>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The most threads to use. Only full strength with no limit on nodes uses more than one.
    pub threads: usize,
    /// The most memory for the hash table.
    pub hash_size: HashSize,
    /// Fixes the computer's random choices. Without it, play varies from game to game.
    pub seed: Option<u64>,
    /// How many of the best moves to give lines for.
    pub lines: usize,
    /// Whether it is the move that is wanted, or the score.
    pub purpose: Purpose,
    /// Whether the move may come from an opening book.
    pub book: Book,
}

/// Whether the computer may look a move up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Book {
    /// It may when it [plays](Purpose::Play) at full strength, gives one line, and has a bound in time
    /// alone. Only xiangqi has a book.
    #[default]
    Open,
    /// It searches for every move.
    Closed,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// Making a move. If there is only one, the time is saved.
    #[default]
    Play,
    /// Judging the position, which takes as long with one legal move as with many.
    Analysis,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            level: Level::FULL,
            time: Time::Usual,
            depth: None,
            nodes: None,
            threads: 1,
            hash_size: HashSize::USUAL,
            seed: None,
            lines: 1,
            purpose: Purpose::Play,
            book: Book::Open,
        }
    }
}

impl Limits {
    /// How long a search lasts if nothing else bounds it.
    pub const USUAL_TIME: Duration = Duration::from_secs(2);
    /// The most threads that the computer uses, however many cores there are.
    pub const MOST_THREADS: usize = 256;

    /// Whether a move from the book will do.
    pub(crate) fn allows_book(&self) -> bool {
        let is_timed = self.time != Time::Infinite && self.depth.is_none() && self.nodes.is_none();
        (self.book, self.purpose, self.level) == (Book::Open, Purpose::Play, Level::FULL)
            && self.lines <= 1
            && is_timed
    }

    /// The time that the search may take, unless it has no bound in time.
    pub fn allowance(&self) -> Option<Allowance> {
        let bounded = self.level < Level::FULL || self.depth.is_some() || self.nodes.is_some();
        match self.time {
            Time::Usual if bounded => None,
            Time::Usual => Some(Allowance::exactly(Self::USUAL_TIME)),
            Time::Fixed(time) => Some(Allowance::exactly(time)),
            Time::Clock(clock) => Some(clock.allowance()),
            Time::Infinite => None,
        }
    }
}

/// The memory for a hash table, in MiB. The computer uses the greatest power of two that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HashSize(u32);

/// Something that is no [`HashSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hash table has from {} to {} MiB", HashSize::LEAST, HashSize::MOST)]
pub struct HashSizeError;

impl HashSize {
    /// The smallest.
    pub const LEAST: Self = Self(1);
    /// Enough for a few seconds a move.
    pub const USUAL: Self = Self(16);
    /// The largest.
    pub const MOST: Self = Self(16_384);

    /// The size that is nearest to `mebibytes`.
    pub fn clamped(mebibytes: u64) -> Self {
        Self(mebibytes.clamp(Self::LEAST.0.into(), Self::MOST.0.into()) as u32)
    }

    /// The size in MiB.
    pub const fn mebibytes(self) -> u32 {
        self.0
    }
}

impl FromStr for HashSize {
    type Err = HashSizeError;

    fn from_str(text: &str) -> Result<Self, HashSizeError> {
        let size = text.parse().map(Self).ok();
        size.filter(|size| (Self::LEAST..=Self::MOST).contains(size)).ok_or(HashSizeError)
    }
}

impl fmt::Display for HashSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_table_has_from_1_to_16384_mebibytes() {
        assert_eq!(["1", "16384"].map(str::parse), [Ok(HashSize::LEAST), Ok(HashSize::MOST)]);
        assert_eq!(["0", "16385", "1G"].map(str::parse::<HashSize>), [Err(HashSizeError); 3]);
        assert_eq!([0, 16_385].map(HashSize::clamped), [HashSize::LEAST, HashSize::MOST]);
    }
}
