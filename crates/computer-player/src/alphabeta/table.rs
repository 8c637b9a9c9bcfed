//! The hash table, which threads share without locks.

use std::{fmt, sync::atomic::Ordering::Relaxed};

use super::{
    Value,
    buckets::{Bucket, Buckets, Slot},
    value::postponed,
};
use crate::limits::HashSize;

const BUCKET_BYTES: usize = size_of::<Bucket>();
const FEWEST_BUCKETS: usize = 1 << 10;
const AGES: u8 = 32;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// There is no value, only an estimate.
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// The bound that a search gives by returning `value` from the window `alpha` to `beta`.
    #[inline]
    pub(crate) fn of(value: Value, alpha: Value, beta: Value) -> Self {
        if value <= alpha {
            Self::AtMost
        } else if value >= beta {
            Self::AtLeast
        } else {
            Self::Exact
        }
    }
}

/// What was found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The code of the best move, or 0.
    pub(crate) code: u16,
    pub(crate) value: Value,
    /// The evaluation, kept to save computing it again.
    pub(crate) estimate: Value,
    pub(crate) depth: i32,
    pub(crate) bound: Bound,
    /// Whether the position has been on a principal variation.
    pub(crate) was_pv: bool,
}

impl Entry {
    /// Whether the bound shows that the true value is on the same side of `threshold` as the stored one.
    pub(crate) fn settles(self, threshold: Value) -> bool {
        let needed = if self.value >= threshold { Bound::AtLeast } else { Bound::AtMost };
        self.bound == needed || self.bound == Bound::Exact
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.code)
            | u64::from(self.value as u16) << 16
            | u64::from(self.estimate as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    fn unpack(word: u64) -> (Self, u8) {
        let bounds = [Bound::Unknown, Bound::AtMost, Bound::AtLeast, Bound::Exact];
        let entry = Self {
            code: word as u16,
            value: ((word >> 16) as i16).into(),
            estimate: ((word >> 32) as i16).into(),
            depth: ((word >> 48) as u8).into(),
            bound: bounds[(word >> 56 & 3) as usize],
            was_pv: word >> 58 & 1 == 1,
        };
        (entry, (word >> 59) as u8)
    }
}

impl Slot {
    fn read(&self, key: u64) -> Option<(Entry, u8)> {
        let word = self.word.load(Relaxed);
        (self.check.load(Relaxed) ^ word == key).then(|| Entry::unpack(word))
    }
}

#[derive(Default)]
pub(crate) struct Table {
    buckets: Buckets,
    /// Counts the searches, so that entries from earlier ones give way.
    age: u8,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("buckets", &self.buckets.len()).finish_non_exhaustive()
    }
}

impl Table {
    /// Makes ready for a search of up to `nodes` positions, in no more memory than `size`.
    pub(crate) fn begin_search(&mut self, nodes: u64, size: HashSize) {
        let most = 1 << (size.mebibytes() as usize * ((1 << 20) / BUCKET_BYTES)).ilog2();
        let wanted = (nodes.min(most as u64) as usize).max(FEWEST_BUCKETS).next_power_of_two();
        if !(wanted..=most).contains(&self.buckets.len()) {
            self.buckets = Buckets::new(wanted);
        }
        self.age = (self.age + 1) % AGES;
    }

    /// Starts to bring a position's entry from memory, which takes about as long as a node does.
    #[inline]
    pub(crate) fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    /// The entry for a position that is `ply` plies below the root.
    #[inline]
    pub(crate) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (entry, _) = self.buckets.get(key).iter().find_map(|slot| slot.read(key))?;
        Some(Entry { value: postponed(entry.value, ply as i32), ..entry })
    }

    /// Keeps an entry. A forced result is counted from its own position, which may recur at any ply.
    #[inline]
    pub(crate) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        entry.value = postponed(entry.value, -(ply as i32));
        let slots = self.buckets.get(key);
        let slot = match slots.iter().find_map(|slot| Some((slot, slot.read(key)?))) {
            Some((slot, (old, age))) => {
                let code = if entry.code == 0 { old.code } else { entry.code };
                if age == self.age && entry.bound != Bound::Exact && old.depth > entry.depth + 3 {
                    entry = old;
                }
                entry.code = code;
                slot
            }
            None => slots.iter().min_by_key(|slot| self.worth(slot)).unwrap_or(&slots[0]),
        };
        let word = entry.pack(self.age);
        slot.check.store(key ^ word, Relaxed);
        slot.word.store(word, Relaxed);
    }

    /// The slot with the least worth is replaced first: one that is shallow, or from an old search.
    fn worth(&self, slot: &Slot) -> i32 {
        let (entry, age) = Entry::unpack(slot.word.load(Relaxed));
        entry.depth - 4 * i32::from(self.age.wrapping_sub(age) % AGES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_grows_to_fit_a_search_and_never_past_its_size() {
        let mut table = Table::default();
        let mut kibibytes = |nodes, mebibytes| {
            table.begin_search(nodes, HashSize::clamped(mebibytes));
            table.buckets.len() * BUCKET_BYTES / 1024
        };
        assert_eq!(kibibytes(100, 16), 64);
        assert_eq!(kibibytes(u64::MAX, 64), 64 * 1024);
        assert_eq!(kibibytes(100, 64), 64 * 1024);
        assert_eq!(kibibytes(u64::MAX, 3), 2 * 1024);
    }
}
