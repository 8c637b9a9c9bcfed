//! The text of a move: reading it, matching it to a position, and writing it.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use board_rules::spelling::fold;

use super::{
    Move, MoveError, Path, Position, Rules, Square, SquareError, illegal, move_list::Listed,
    path::Route,
};

/// Room for the longest capture with spaces, in full-width characters.
const MAX_MOVE_BYTES: usize = 512;

/// A move as PDN writes it: `32-28`, `28x19`, or with the squares on the way, `26x17x10x1`.
///
/// It names a [`Move`] only together with a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenMove {
    pub(super) from: Square,
    pub(super) via: Route,
    pub(super) to: Square,
    /// Older books write captures with a hyphen too, so an unmarked move may still be a capture.
    pub(super) is_marked_capture: bool,
}

impl WrittenMove {
    /// Reads two or more squares, joined by `-`, `x`, `:` or spaces.
    ///
    /// Squares are numbers, with or without a leading zero, or names such as `c3`. Two squares may
    /// be run together, as in `3228` and `c3d4`. Case, full-width forms and closing marks such as
    /// `!?` are ignored.
    ///
    /// # Errors
    ///
    /// If the text is not a move on this board, or is longer than 512 bytes.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, MoveError> {
        if text.len() > MAX_MOVE_BYTES {
            return Err(MoveError::Unreadable);
        }
        let text = fold(text);
        let text = text.trim_end_matches(['!', '?', '*', '(', ')', ' ']);
        let read = |word| match Square::parse_folded(rules, word) {
            Err(SquareError::Unreadable) => Err(MoveError::Unreadable),
            square => Ok(square?),
        };
        let mut squares = Route::new();
        if text.len() == 4 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() && byte != b'x')
        {
            squares.extend([read(&text[..2])?, read(&text[2..])?]);
        } else {
            for part in text.split(['-', 'x', ':']) {
                if part.trim().is_empty() {
                    return Err(MoveError::Unreadable);
                }
                for word in part.split_whitespace() {
                    squares.push(read(word)?);
                }
            }
        }
        let [from, ref via @ .., to] = *squares else { return Err(MoveError::Unreadable) };
        Ok(Self { from, via: via.into(), to, is_marked_capture: text.contains(['x', ':']) })
    }

    /// Finds the legal move that this names in `position`.
    ///
    /// Any squares between the ends must be landed on, in order. Some may be left out, as long as
    /// only one capture fits.
    ///
    /// # Errors
    ///
    /// If no legal move fits, or more than one does.
    pub fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        let mut moves: Listed =
            position.legal_moves().iter().filter(|&mv| self.fits(position, mv)).collect();
        // In English draughts a whole path can also be part of a longer one.
        let is_whole_path = |mv: Move| mv.victims().len() == self.via.len() + 1;
        if moves.len() > 1 && moves.iter().any(|&mv| is_whole_path(mv)) {
            moves.retain(|mv| is_whole_path(*mv));
        }
        match *moves {
            [] => Err(illegal::explain_written(position, self).into()),
            [mv] => Ok(mv),
            _ => {
                let mut paths: Vec<_> =
                    moves.iter().filter_map(|&mv| Path::of(position, mv, &self.via)).collect();
                paths.sort_by(|a, b| a.squares().cmp(b.squares()));
                Err(MoveError::Ambiguous(paths))
            }
        }
    }

    fn fits(&self, position: &Position, mv: Move) -> bool {
        (mv.from(), mv.to()) == (self.from, self.to)
            && (mv.is_capture() || !self.is_marked_capture)
            && (self.via.is_empty() || Path::of(position, mv, &self.via).is_some())
    }

    /// The short form where that is enough in `position`, or else the long one.
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let short = Self::short(mv);
        let is_twin = |other: Move| other != mv && short.fits(position, other);
        if mv.is_capture()
            && position.legal_moves().iter().any(is_twin)
            && let Some(path) = position.path(mv)
        {
            return Self::long(&path);
        }
        short
    }

    pub(super) fn short(mv: Move) -> Self {
        Self { from: mv.from(), via: Route::new(), to: mv.to(), is_marked_capture: mv.is_capture() }
    }

    pub(super) fn long(path: &Path) -> Self {
        let (squares, last) = (path.squares(), path.squares().len() - 1);
        Self {
            from: squares[0],
            via: squares[1..last].into(),
            to: squares[last],
            is_marked_capture: !path.victims().is_empty(),
        }
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_marked_capture { 'x' } else { '-' };
        // Built whole, so that a width applies to the move and lines up in a table.
        let mut text = String::new();
        for square in [&self.from].into_iter().chain(&self.via) {
            write!(text, "{square}{separator}")?;
        }
        write!(text, "{}", self.to)?;
        f.pad(&text)
    }
}
