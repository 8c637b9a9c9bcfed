//! Counting games by their results.

use std::{collections::BTreeMap, iter, ops::AddAssign};

use referee::Seat;

use super::entry::{Action, Ending, Entry, NO_ACTION};

/// Some games, and how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many there are, with those that have no result.
    pub games: u32,
    /// How many each seat won, by [`Seat::index`].
    pub wins: [u32; Seat::MOST],
    /// How many were drawn.
    pub draws: u32,
}

impl Tally {
    /// How many of the games have a result.
    pub fn finished(&self) -> u32 {
        self.wins.iter().fold(self.draws, |sum, &wins| sum.saturating_add(wins))
    }

    /// The share of the points that `seat` took, from 0 to 1, unless no game has a result. A draw
    /// splits its point among the `seats`.
    pub fn score(&self, seat: Seat, seats: usize) -> Option<f64> {
        let drawn = f64::from(self.draws) / f64::from(seats as u32);
        let finished = Some(self.finished()).filter(|&count| count > 0)?;
        Some((f64::from(self.wins[seat.index()]) + drawn) / f64::from(finished))
    }

    fn count(&mut self, ending: Ending) {
        self.games += 1;
        match ending {
            Ending::Unknown => {}
            Ending::Drawn => self.draws += 1,
            Ending::Won(seat) => self.wins[seat.index()] += 1,
        }
    }

    fn fields(&mut self) -> impl Iterator<Item = &mut u32> {
        [&mut self.games, &mut self.draws].into_iter().chain(&mut self.wins)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, mut other: Self) {
        for (own, more) in self.fields().zip(other.fields()) {
            *own = own.saturating_add(*more);
        }
    }
}

/// The games that reached one position, and those that went on with each action.
#[derive(Debug, Default)]
pub(super) struct Summary {
    pub(super) all: Tally,
    pub(super) actions: BTreeMap<Action, Tally>,
}

impl Summary {
    /// A stored row is an action, and then the fields of its tally.
    const ROW_BYTES: usize = 4 * (3 + Seat::MOST);

    /// Counts a position's entries in one run. A game that came back to it still counts once.
    pub(super) fn count(&mut self, entries: &[Entry]) {
        for visits in entries.chunk_by(|a, b| a.game() == b.game()) {
            self.all.count(visits[0].ending());
            for entry in visits.iter().filter(|entry| entry.action() != NO_ACTION) {
                self.actions.entry(entry.action()).or_default().count(entry.ending());
            }
        }
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (action, mut tally) in iter::once((NO_ACTION, self.all)).chain(self.actions) {
            bytes.extend(u32::from(action).to_le_bytes());
            bytes.extend(tally.fields().flat_map(|field| field.to_le_bytes()));
        }
        bytes
    }

    /// Adds the counts that [`into_bytes`](Self::into_bytes) stored.
    pub(super) fn add_stored(&mut self, bytes: &[u8]) {
        for row in bytes.as_chunks::<{ Self::ROW_BYTES }>().0 {
            let mut numbers = row.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
            let (action, mut tally) = (numbers.next().unwrap_or_default(), Tally::default());
            tally.fields().zip(numbers).for_each(|(field, number)| *field = number);
            match action as Action {
                NO_ACTION => self.all += tally,
                action => *self.actions.entry(action).or_default() += tally,
            }
        }
    }
}
