//! One line of the position index: a game reached a position, played a move, and ended somehow.

use game_records::Record;
use referee::{Game, Reason, Seat};
use rusqlite::{
    ToSql,
    types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef},
};

/// The number of a game in one library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u32);

impl GameId {
    /// The highest number.
    pub const MOST: u32 = (1 << 28) - 1;

    /// That number, unless it is past the highest.
    pub fn new(number: u64) -> Option<Self> {
        u32::try_from(number).ok().filter(|&number| number <= Self::MOST).map(Self)
    }

    /// The number.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl ToSql for GameId {
    fn to_sql(&self, parameter: Assign<'_>) -> rusqlite::Result<()> {
        self.0.to_sql(parameter)
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::new(u64::column_result(value)?).ok_or(FromSqlError::InvalidType)
    }
}

/// What a position and all its mirror images are found by. It is never negative, so that SQLite
/// sorts keys as entries sort.
pub(super) type Key = i64;

/// A move's number in the image of the position that gave the key.
pub(super) type Action = u16;

/// In place of an action, for a game that ends here or goes on with no legal move.
pub(super) const NO_ACTION: Action = Action::MAX;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Unknown,
    Drawn,
    Won(Seat),
}

impl Ending {
    /// What the record says, or else what the rules say of its `end`.
    pub(super) fn of(record: &Record, end: &Game) -> Self {
        match record.tags.result.clone().or_else(|| end.outcome().map(Into::into)) {
            None => Self::Unknown,
            Some(result) => match result.winner {
                Some(seat) => Self::Won(seat),
                None if result.reason == Some(Reason::Aborted) => Self::Unknown,
                None => Self::Drawn,
            },
        }
    }

    pub(super) fn code(self) -> u8 {
        match self {
            Self::Unknown => 0,
            Self::Drawn => 1,
            Self::Won(seat) => 2 + seat.index() as u8,
        }
    }

    pub(super) fn from_code(code: u8) -> Self {
        match code.checked_sub(2) {
            Some(index) => {
                Seat::ALL.get(usize::from(index)).map_or(Self::Unknown, |&seat| Self::Won(seat))
            }
            None if code == 1 => Self::Drawn,
            None => Self::Unknown,
        }
    }
}

/// From the top bit down: the key in 64 bits, the game in 28, the action in 16 and the ending in 4.
/// So entries sort by position, and then by game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    /// The size of a stored entry.
    pub(super) const BYTES: usize = 14;

    pub(super) fn new(key: Key, game: GameId, action: Action, ending: Ending) -> Self {
        let rest = u64::from(game.0) << 20 | u64::from(action) << 4 | u64::from(ending.code());
        Self(u128::from(key as u64) << 48 | u128::from(rest))
    }

    pub(super) fn key(self) -> Key {
        (self.0 >> 48) as Key
    }

    pub(super) fn game(self) -> GameId {
        GameId((self.0 >> 20) as u32 & GameId::MOST)
    }

    pub(super) fn action(self) -> Action {
        (self.0 >> 4) as Action
    }

    pub(super) fn ending(self) -> Ending {
        Ending::from_code(self.0 as u8 & 0xf)
    }

    pub(super) fn write(self, block: &mut Vec<u8>) {
        block.extend_from_slice(&self.0.to_le_bytes()[..Self::BYTES]);
    }

    /// The entries of a stored block.
    pub(super) fn all_in(block: &[u8]) -> impl DoubleEndedIterator<Item = Self> {
        block.as_chunks::<{ Self::BYTES }>().0.iter().map(|stored| {
            let mut bytes = [0; 16];
            bytes[..Self::BYTES].copy_from_slice(stored);
            Self(u128::from_le_bytes(bytes))
        })
    }
}
