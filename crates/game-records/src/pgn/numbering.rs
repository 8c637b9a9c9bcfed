//! The move numbers of a main line, which show when moves are missing or out of order.

use referee::GameSpec;

use crate::{Fault, ReadError, conventions};

#[derive(Default)]
pub(super) struct Numbering {
    /// The number of the first move, or 0 if it has none.
    pub(super) first: usize,
    /// The last number that fitted, or 0 before the first.
    pub(super) last: usize,
    /// The moves since that number.
    pub(super) plies: usize,
    /// The further hops of those moves that were written as moves, which numbers may count or not.
    pub(super) hops: usize,
    /// The numbers since then, with their lines.
    wrong_numbers: Vec<(usize, usize)>,
}

impl Numbering {
    /// Takes the next number. One wrong number is a misprint if the number after it is right again.
    pub(super) fn advance(&mut self, number: usize, line: usize, game: Option<GameSpec>) {
        if self.wrong_numbers.len() > 1 {
            return;
        }
        if self.fits(number, game) {
            let first = if self.last == 0 && self.plies == 0 { number } else { self.first };
            *self = Self { first, last: number, ..Self::default() };
        } else {
            self.wrong_numbers.push((number, line));
        }
    }

    /// The first number that does not fit and is no mere misprint.
    pub(super) fn fault(&self) -> Option<ReadError> {
        let (number, line) = self.wrong_numbers.first()?;
        let wanted = "a move number that follows from the moves before it";
        Some(Fault::expected(wanted, &number.to_string()).on_line(*line))
    }

    /// The first number may be any, since a game may be taken up in the middle.
    fn fits(&self, number: usize, game: Option<GameSpec>) -> bool {
        let Some(step) = number.checked_sub(self.last) else { return false };
        // Either side's move may have a number, so an odd ply counts as a round or as none.
        let counts_rounds = (self.plies / 2..=(self.plies + self.hops).div_ceil(2)).contains(&step);
        match game {
            _ if self.last == 0 => true,
            Some(spec) if conventions::numbers_plies(spec) => counts_rounds || step == self.plies,
            // A round has fewer turns as players leave.
            Some(spec) if spec.seats() > 2 => step <= self.plies,
            _ => counts_rounds,
        }
    }
}
