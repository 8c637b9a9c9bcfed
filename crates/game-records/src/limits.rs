//! How much a [`Reader`](crate::Reader) accepts.

/// The bytes in a file. Games are read one at a time, so memory does not grow with it.
pub const FILE_BYTES: u64 = 4 << 30;

/// The bytes in one game, with all its variations.
pub const GAME_BYTES: usize = 64 << 20;

/// The bytes in one comment, tag or other piece of text.
pub const TEXT_BYTES: usize = 1 << 20;

/// The moves in one game, with all its variations.
pub const MOVES: usize = 5_000_000;

/// The comments, marks, times and tags in one game.
pub const NOTES: usize = 2_000_000;

/// How deep brackets may nest.
pub const NESTING: usize = 10_000;

/// How many tags or properties are searched for one of the same name. No real record has more, and
/// searching them all for each new one would take quadratic time.
pub(crate) const NAMES_SEARCHED: usize = 64;
