//! The numbers that players go by in an event.

use std::{
    fmt,
    num::{NonZeroU16, ParseIntError},
    str::FromStr,
};

use crate::{Crosstable, EntryError};

/// A player's pairing number, from 1. The strongest player has the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(NonZeroU16);

impl Number {
    /// The number, unless it is 0.
    pub fn new(number: u16) -> Option<Self> {
        NonZeroU16::new(number).map(Self)
    }

    /// The number itself.
    pub const fn get(self) -> u16 {
        self.0.get()
    }

    /// The numbers from 1 to `count`.
    pub fn up_to(count: u16) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=count).filter_map(Self::new)
    }

    /// The number of the player who enters after `count` others.
    pub(crate) fn following(count: usize) -> Result<Self, EntryError> {
        let number = (count < Crosstable::MOST_PLAYERS).then(|| Self::new(count as u16 + 1));
        number.flatten().ok_or(EntryError::TooManyPlayers)
    }

    /// Two numbers with the lower first, so that a pair is the same in either order.
    pub(crate) fn pair(one: Self, other: Self) -> (Self, Self) {
        (one.min(other), one.max(other))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Number {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.trim().parse().map(Self)
    }
}
