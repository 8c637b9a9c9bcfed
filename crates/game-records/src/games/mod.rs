//! The readers and writers of the games that have formats of their own. Any other game needs none.

mod draughts;
mod gomoku;
mod xiangqi;

use referee::GameSpec;

use crate::{
    LeftOut, Record, WriteError,
    pgn::{self, Dialect, Style},
    read::{Hints, TextReader, Unpack},
    write::Target,
};

/// A record that does not say its game is offered to each of these in turn.
pub(crate) const ALL: [&dyn Formats; 3] = [&draughts::Draughts, &gomoku::Gomoku, &xiangqi::Xiangqi];

/// The formats of a game.
pub(crate) fn of(spec: GameSpec) -> &'static dyn Formats {
    ALL.into_iter().find(|game| game.covers(spec)).unwrap_or(&Standard)
}

/// How a game's records are read and written. Each provided method is right for standard PGN.
pub(crate) trait Formats: Dialect + Sync {
    /// Whether these are the formats of `spec`.
    fn covers(&self, spec: GameSpec) -> bool;

    /// What reads a file that starts with `head`, if it is in one of the game's binary formats.
    fn binary_reader(&self, _head: &[u8], _hints: Hints) -> Option<Unpack> {
        None
    }

    /// The reader of the game's own text format, if `line` starts a game in it. `ahead` is that
    /// line and the text after it.
    fn text_reader(&self, _line: &str, _ahead: &str, _hints: Hints) -> Option<Box<dyn TextReader>> {
        None
    }

    /// Writes a record in a format that [can hold its game](crate::Format::can_write).
    fn write(
        &self,
        record: &Record,
        target: Target,
        left_out: &mut LeftOut,
    ) -> Result<String, WriteError> {
        Ok(pgn::write(record, target.notation, &Style::standard(record.spec()), left_out))
    }
}

/// The formats of every game that is not in the list.
struct Standard;

impl Dialect for Standard {}

impl Formats for Standard {
    fn covers(&self, _spec: GameSpec) -> bool {
        true
    }
}
