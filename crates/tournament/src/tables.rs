//! Rounds at tables of three or more, for Chinese checkers and Halma.
//!
//! Players sit with others of about their score, and as far as possible with people whom they have
//! not met. At a table, each scores 2 for everyone who finishes behind them and 1 for everyone level.

use std::{cmp::Reverse, collections::HashMap};

use crate::{EntryError, Number};

/// An event at tables of one size.
///
/// ```
/// use tournament::tables::Tables;
///
/// let mut event = Tables::new(9, 3);
/// for table in event.seat().tables {
///     let places: Vec<_> = table.into_iter().zip(1..).collect();
///     event.record(&places)?;
/// }
/// assert_eq!(event.standings()[0].1, 4);
/// # Ok::<(), tournament::EntryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    seats: usize,
    scores: Vec<u32>,
    byes: Vec<u32>,
    /// How often each two have shared a table, with the lower number first.
    meetings: HashMap<(Number, Number), u32>,
}

/// Who sits where in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// The tables, the top one first. At each, the player with the lowest score moves first.
    pub tables: Vec<Vec<Number>>,
    /// Those who do not fill a table.
    pub byes: Vec<Number>,
}

/// How many tables down a player may be moved to avoid a repeat.
const SWAP_DISTANCE: usize = 3;
/// Seating together two players who are kept apart counts as so many repeated meetings.
const KEPT_APART_COST: u32 = 1000;

impl Tables {
    /// The place of a player who did not come. It is behind everyone who did, scores nothing, and
    /// does not count as having met the others.
    pub const ABSENT: u8 = u8::MAX;

    /// An event for so many players, at tables with so many seats, which is at least two.
    pub fn new(players: u16, seats: usize) -> Self {
        let zeros = vec![0; players.into()];
        Self { seats: seats.max(2), scores: zeros.clone(), byes: zeros, meetings: HashMap::new() }
    }

    /// Each player with their score, the best first.
    pub fn standings(&self) -> Vec<(Number, u32)> {
        let mut lines: Vec<_> = Number::up_to(u16::MAX).zip(self.scores.iter().copied()).collect();
        lines.sort_by_key(|&(_, score)| Reverse(score));
        lines
    }

    /// Seats the next round. The byes go to the lowest of those who have had the fewest.
    pub fn seat(&self) -> Seating {
        self.seat_only(|_| true)
    }

    /// Seats the next round as [`seat`](Self::seat) does, but only those who are present.
    pub fn seat_only(&self, is_present: impl Fn(Number) -> bool) -> Seating {
        let mut players: Vec<_> = self.standings().into_iter().map(|(number, _)| number).collect();
        players.retain(|&player| is_present(player));
        let mut byes: Vec<_> = players.iter().rev().copied().collect();
        byes.sort_by_key(|player| self.byes[player.index()]);
        byes.truncate(players.len() % self.seats);
        players.retain(|player| !byes.contains(player));

        while self.swap_away_repeats(&mut players) {}
        let mut tables: Vec<_> = players.chunks(self.seats).map(<[_]>::to_vec).collect();
        for table in &mut tables {
            table.sort_by_key(|&player| (self.scores[player.index()], Reverse(player)));
        }
        Seating { tables, byes }
    }

    /// Seats two players at different tables, wherever a swap with a nearby table allows it.
    pub fn keep_apart(&mut self, one: Number, other: Number) {
        let meetings = self.meetings.entry(Number::pair(one, other)).or_default();
        *meetings = KEPT_APART_COST.max(*meetings);
    }

    /// Records the place, from 1, of each player at one table.
    ///
    /// # Errors
    /// If a player is unknown, or is listed twice. Nothing changes then.
    pub fn record(&mut self, places: &[(Number, u8)]) -> Result<(), EntryError> {
        for (index, &(player, _)) in places.iter().enumerate() {
            self.scores.get(player.index()).ok_or(EntryError::NoSuchPlayer(player))?;
            if places[..index].iter().any(|&(other, _)| other == player) {
                return Err(EntryError::SamePlayer(player));
            }
        }
        for &(player, place) in places.iter().filter(|&&(_, place)| place != Self::ABSENT) {
            for &(other, theirs) in places.iter().filter(|&&(other, _)| other != player) {
                self.scores[player.index()] +=
                    u32::from(place <= theirs) + u32::from(place < theirs);
                if player < other && theirs != Self::ABSENT {
                    *self.meetings.entry((player, other)).or_default() += 1;
                }
            }
        }
        Ok(())
    }

    /// Records a bye, which scores what the middle place at a table does.
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn record_bye(&mut self, player: Number) -> Result<(), EntryError> {
        *self.byes.get_mut(player.index()).ok_or(EntryError::NoSuchPlayer(player))? += 1;
        self.scores[player.index()] += self.seats as u32 - 1;
        Ok(())
    }

    /// Swaps players between nearby tables wherever that leaves fewer repeats, the nearest in rank
    /// first. It says whether it did.
    fn swap_away_repeats(&self, players: &mut [Number]) -> bool {
        let mut has_swapped = false;
        for one in (0..players.len()).rev() {
            let next_table = (one / self.seats + 1) * self.seats;
            for other in next_table..players.len().min(next_table + SWAP_DISTANCE * self.seats) {
                let before = self.repeats(players, one) + self.repeats(players, other);
                players.swap(one, other);
                if self.repeats(players, one) + self.repeats(players, other) < before {
                    has_swapped = true;
                } else {
                    players.swap(one, other);
                }
            }
        }
        has_swapped
    }

    /// How often the player in a seat has met the others at their table.
    fn repeats(&self, players: &[Number], seat: usize) -> u32 {
        let (player, table) = (players[seat], &players[seat - seat % self.seats..][..self.seats]);
        table.iter().filter_map(|&other| self.meetings.get(&Number::pair(player, other))).sum()
    }
}
