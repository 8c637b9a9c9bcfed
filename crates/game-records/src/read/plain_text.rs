//! Decoding files that hold no records.

use std::io;

use super::{Hints, ReadError, Source};

/// The text of a file that is no record, such as a list of openings, decoded as a record's would be
/// and with `\n` for every line ending.
///
/// # Errors
/// If some bytes do not fit the encoding, or it is over [`GAME_BYTES`](crate::limits::GAME_BYTES).
pub fn decode(bytes: impl Into<Vec<u8>>) -> Result<String, ReadError> {
    let mut source = Source::new(Box::new(io::Cursor::new(bytes.into())), Hints::default());
    let mut text = String::new();
    while !source.rest().is_empty() {
        text.push_str(source.rest());
        source.advance(source.rest().len());
    }
    source.take_failure().or(source.take_bad_bytes()).map_or(Ok(text), Err)
}
