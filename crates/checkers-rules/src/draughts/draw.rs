//! The draw rules: article 6 of the FMJD's Annex 1, and the WCDF's two.

use super::{Color, Move, Outcome, Position, Rules, grid};

/// Moves by each side that three pieces get to beat a lone king.
const LONG_ENDING: u8 = 16;
/// Moves by each side against a lone king that faces fewer than three pieces, or that holds
/// the long diagonal.
const SHORT_ENDING: u8 = 5;

/// The squares from 5 to 46.
const LONG_DIAGONAL: u64 = {
    let (mut squares, mut row) = (0, 0);
    while row < 10 {
        squares |= 1 << grid::index(row, 9 - row);
        row += 1;
    }
    squares
};

/// The plies counted toward each draw rule. They stop at 255, far past every limit.
///
/// A [`Game`](super::Game) keeps them itself. A search that walks bare positions carries them along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Since a man moved or a piece was taken.
    quiet: u8,
    /// Since a lone king first faced three pieces. A capture does not restart it.
    against_three: Option<u8>,
    /// Since a lone king first faced one piece or two.
    against_fewer: Option<u8>,
    /// For as long as a lone king, facing three pieces, has had the long diagonal to itself.
    on_long_diagonal: Option<u8>,
}

impl Counters {
    pub(super) fn new(start: &Position) -> Self {
        Self::default().with_endings_of(start)
    }

    /// The counters after a move that led to `position`. It is quiet if a king moved and took
    /// nothing.
    #[inline]
    #[must_use]
    pub fn after(self, is_quiet: bool, position: &Position) -> Self {
        let quiet = if is_quiet { self.quiet.saturating_add(1) } else { 0 };
        Self { quiet, ..self.with_endings_of(position) }
    }

    #[inline]
    fn with_endings_of(self, position: &Position) -> Self {
        let Some(defender) = lone_king(position) else { return Self::default() };
        let tick = |plies: Option<u8>, applies: bool| {
            applies.then(|| plies.map_or(0, |plies| plies.saturating_add(1)))
        };
        let faces_three = position.pieces(!defender).len() == 3;
        let holds_diagonal =
            position.occupied().bits() & LONG_DIAGONAL == position.pieces(defender).bits();
        Self {
            against_three: tick(self.against_three, faces_three || self.against_three.is_some()),
            against_fewer: tick(self.against_fewer, !faces_three),
            on_long_diagonal: tick(self.on_long_diagonal, faces_three && holds_diagonal),
            ..self
        }
    }

    /// The plies since a man last moved or a piece was taken.
    pub const fn quiet_plies(self) -> u8 {
        self.quiet
    }

    /// The plies until the first of the running counts draws the game. At 0, one has.
    #[inline]
    pub fn plies_left(self, rules: Rules) -> u8 {
        let left = |plies: Option<u8>, moves: u8| {
            plies.map_or(u8::MAX, |plies| (2 * moves).saturating_sub(plies))
        };
        left(Some(self.quiet), quiet_limit(rules))
            .min(left(self.against_three, LONG_ENDING))
            .min(left(self.against_fewer.max(self.on_long_diagonal), SHORT_ENDING))
    }

    /// The draw that applies after `moves`, if any.
    pub(super) fn draw(self, rules: Rules, moves: &[Move]) -> Option<Outcome> {
        let has_run_out = |plies: Option<u8>, moves: u8| plies >= Some(2 * moves);
        let quiet_limit = quiet_limit(rules);
        if has_run_out(Some(self.quiet), quiet_limit) {
            Some(Outcome::NoProgress { moves: quiet_limit })
        } else if self.occurrences(moves) >= 3 {
            Some(Outcome::Repetition)
        } else if has_run_out(self.against_three, LONG_ENDING) {
            Some(Outcome::LoneKing { moves: LONG_ENDING })
        } else if has_run_out(self.against_fewer.max(self.on_long_diagonal), SHORT_ENDING) {
            Some(Outcome::LoneKing { moves: SHORT_ENDING })
        } else {
            None
        }
    }

    /// How often the position after `moves` has occurred.
    ///
    /// Only quiet moves can lie between two occurrences. Walking back through them, toggling each
    /// move's two squares, leaves nothing toggled for either side exactly where the position was
    /// the same. So no earlier positions or hashes are kept.
    fn occurrences(self, moves: &[Move]) -> usize {
        let quiet_moves = &moves[moves.len() - usize::from(self.quiet)..];
        let (mut toggled, mut count) = ([0; 2], 1);
        for pair in quiet_moves.rchunks_exact(2) {
            for (side, mv) in toggled.iter_mut().zip(pair) {
                *side ^= mv.from().bit() ^ mv.to().bit();
            }
            count += usize::from(toggled == [0; 2]);
        }
        count
    }
}

/// Moves by each side, with kings only and no capture, that draw the game.
const fn quiet_limit(rules: Rules) -> u8 {
    match rules {
        Rules::International => 25,
        Rules::English => 40,
    }
}

/// In international draughts, a side whose one piece is a king, facing at most three pieces of
/// which one or more is a king.
#[inline]
fn lone_king(position: &Position) -> Option<Color> {
    let has_king = |color| !(position.pieces(color) & position.kings()).is_empty();
    let is_ending = position.rules() == Rules::International
        && position.occupied().len() <= 4
        && Color::ALL.into_iter().all(has_king);
    Color::ALL.into_iter().find(|&color| is_ending && position.pieces(color).len() == 1)
}
