//! Moves and their text.

use alloc::vec::Vec;
use core::str::FromStr;
use core::{fmt, mem};

use board_rules::ShortText;

use super::{Board, Hole, NotationError, Player, fold_text};

/// One entry in a game's history.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))] // So that one is copied as a word.
pub enum Move<B: Board> {
    /// A step or a chain of hops, written `n1-m5`. All chains between two holes are one move.
    Piece {
        /// Where the piece starts.
        from: Hole<B>,
        /// Where it ends.
        to: Hole<B>,
    },
    /// The turn of a player who cannot move, written `pass`.
    Pass,
    /// A player left the table, written `retire-3` for the third. It is never a legal move, so no
    /// player can type it for another: see [`Game::retire`](super::Game::retire).
    Retire(Player),
}

impl<B: Board> Move<B> {
    /// Where the piece starts, if one moves.
    #[inline]
    pub const fn from(self) -> Option<Hole<B>> {
        match self {
            Self::Piece { from, .. } => Some(from),
            Self::Pass | Self::Retire(_) => None,
        }
    }

    /// Where the piece ends, if one moves.
    #[inline]
    pub const fn to(self) -> Option<Hole<B>> {
        match self {
            Self::Piece { to, .. } => Some(to),
            Self::Pass | Self::Retire(_) => None,
        }
    }

    /// The move's text, such as `n1-m5`, if a piece moves.
    #[inline]
    pub fn name(self) -> Option<ShortText> {
        Some(self.from()?.name().then(ShortText::HYPHEN).then(self.to()?.name()))
    }

    /// Reads a move, with the holes that it is said to land in on its way.
    pub(super) fn read(text: &str) -> Result<(Self, Vec<Hole<B>>), NotationError> {
        let text = fold_text(text)?;
        if text == "pass" {
            return Ok((Self::Pass, Vec::new()));
        }
        if let Some(number) = text.strip_prefix("retire") {
            let player = Player::from_number(number.trim_start_matches([' ', '-']));
            return Ok((Self::Retire(player.ok_or(NotationError::ExpectedPlayer)?), Vec::new()));
        }
        let mut holes = Hole::read_all(&text);
        let mut end = || holes.next().unwrap_or(Err(NotationError::TooFewHoles));
        let (from, mut to, mut via) = (end()?, end()?, Vec::new());
        for next in holes {
            via.push(mem::replace(&mut to, next?));
        }
        Ok((Self::Piece { from, to }, via))
    }
}

/// Reads a move's own text. A whole path needs [`Position::parse_move`](super::Position::parse_move).
impl<B: Board> FromStr for Move<B> {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (mv, via) = Self::read(text)?;
        if via.is_empty() { Ok(mv) } else { Err(NotationError::UncheckedPath) }
    }
}

impl<B: Board> fmt::Display for Move<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
            Self::Retire(player) => write!(f, "retire-{}", player.number()),
        }
    }
}

impl<B: Board> fmt::Debug for Move<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
