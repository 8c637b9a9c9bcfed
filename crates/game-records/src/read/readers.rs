//! The interfaces that the readers of text and binary formats implement.

use std::iter;

use super::{Hints, Source};
use crate::{ReadError, Record};

/// The reader of a text format.
pub(crate) trait TextReader: Send {
    /// Reads the next game. Whatever is wrong with it, `source` is left at the one after.
    fn next(&mut self, source: &mut Source) -> Option<Result<Record, ReadError>>;
}

/// The games of a binary file.
pub(crate) type Records = Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>;

/// What reads the whole of a binary file.
pub(crate) type Unpack = fn(Vec<u8>, Hints) -> Records;

/// The games of a file that holds one.
pub(crate) fn one_record(record: Result<Record, ReadError>) -> Records {
    Box::new(iter::once(record))
}
