//! Writing games as they are played, and reading back those that are not over.

use std::collections::HashMap;

use referee::{Event, Seat, Timestamp};
use wire_protocol::{GameLog, Rating, TableCode, TableId, TableSummary, Terms};

use super::{Damage, PlayerId, StoreError};
use crate::rating::RatedResult;

/// Keeps the games that are being played. A [`Timestamp`] is kept to the millisecond, and any other
/// time is in seconds since 1970.
pub trait Journal {
    /// Makes a group of writes durable together, and says what came of each table's. Ratings change
    /// with the event that ends their game, and so exactly once.
    ///
    /// # Errors
    /// If nothing could be stored, as on a full disk. The writes can be tried again.
    fn commit(&self, writes: &[Write], time: i64) -> Result<Receipt, StoreError>;

    /// The games that were not over when the lobby last stopped. A live one whose players were still
    /// there counts as deserted from `time`, at later starts too. A damaged one is logged and left out.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn recover(&self, time: i64) -> Result<Recovered, StoreError>;

    /// One game, with its events. One that is not stored at all counts as damaged.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn load(&self, table: TableId) -> Result<Result<StoredGame, Damage>, StoreError>;

    /// Notes that the lobby is running, so that its next start can tell how long it was down.
    ///
    /// # Errors
    /// If the store cannot be written.
    fn mark_alive(&self, now: Timestamp) -> Result<(), StoreError>;
}

/// Something that must be durable before anyone hears of it.
#[derive(Clone, Debug)]
pub enum Write {
    /// A game begins.
    Start {
        /// Its table.
        table: TableId,
        /// What is played.
        terms: Terms,
        /// Who plays, by seat.
        players: Vec<PlayerId>,
        /// Its code, if it is private.
        code: Option<TableCode>,
        /// Those who have shown that code already, as before a rematch.
        guests: Vec<PlayerId>,
        /// The first turn, if it is a correspondence game.
        turn: Option<Turn>,
    },
    /// Something happens in a game.
    Events {
        /// Its table.
        table: TableId,
        /// The number of the first event.
        first: u32,
        /// The events. There may be none if only the turn has changed.
        events: Vec<Event>,
        /// The turn that stands after them, if it is a correspondence game that goes on.
        turn: Option<Turn>,
        /// What they do to ratings.
        rated: Option<RatedResult>,
    },
    /// Somebody has shown a private game's code, and may read it from now on.
    Admit {
        /// Its table.
        table: TableId,
        /// The player who has shown the code.
        player: PlayerId,
    },
    /// The last player has left a game, or one has come back.
    Deserted {
        /// Its table.
        table: TableId,
        /// When they left, or none once somebody is back.
        since: Option<i64>,
    },
    /// Takes as much room as a move, and changes nothing. It shows whether a full disk has room again.
    Probe {
        /// Its table.
        table: TableId,
    },
}

impl Write {
    /// The table that waits for it.
    pub fn table(&self) -> TableId {
        let (Self::Start { table, .. }
        | Self::Events { table, .. }
        | Self::Admit { table, .. }
        | Self::Deserted { table, .. }
        | Self::Probe { table }) = *self;
        table
    }
}

/// Where a correspondence game stands: all that a lobby needs of it until somebody opens it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who is to move.
    pub seat: Seat,
    /// When their turn began.
    pub began: Timestamp,
    /// When they run out of time.
    pub deadline: Timestamp,
    /// The seats that have neither finished nor left.
    pub playing: Vec<Seat>,
}

/// What comes of a commit.
#[derive(Clone, Debug)]
pub struct Receipt {
    /// The time that its writes bear.
    pub time: i64,
    /// How many moves it stored.
    pub moves: u64,
    /// The result of each table that it had a write for.
    pub tables: HashMap<TableId, TableResult>,
}

impl Receipt {
    /// What came of the writes of one of its tables.
    pub fn of(&self, table: TableId) -> TableResult {
        self.tables.get(&table).copied().unwrap_or(TableResult::Stored)
    }
}

/// What came of one table's writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
    /// They are durable.
    Stored,
    /// They are durable, and these are the seats' new ratings.
    Rated([Rating; 2]),
    /// They do not fit the stored game. None of them was stored, and trying again is no use.
    Damaged,
}

/// What a lobby starts from.
#[derive(Debug)]
pub struct Recovered {
    /// When the lobby was last [known to run](Journal::mark_alive).
    pub alive: Option<Timestamp>,
    /// A number that is higher than any stored game's.
    pub next_table: TableId,
    /// The live games, by table.
    pub games: Vec<StoredGame>,
    /// The correspondence games, by table.
    pub dormant: Vec<DormantGame>,
}

/// A game, with what only the lobby knows of it.
#[derive(Clone, Debug)]
pub struct StoredGame {
    /// The game.
    pub log: GameLog,
    /// Who plays, by seat.
    pub players: Vec<PlayerId>,
    /// The seats whose players are banned now.
    pub banned: Vec<Seat>,
    /// Its code, if it is private.
    pub code: Option<TableCode>,
    /// Those who have shown that code.
    pub guests: Vec<PlayerId>,
    /// When the last of its players left, if they all have.
    pub deserted: Option<i64>,
    /// Where it stands, if it is a correspondence game that goes on.
    pub turn: Option<Turn>,
}

/// A correspondence game whose events have not been [loaded](Journal::load).
#[derive(Clone, Debug)]
pub struct DormantGame {
    /// Its table.
    pub table: TableSummary,
    /// Who plays, by seat.
    pub players: Vec<PlayerId>,
    /// The seats whose players are banned now.
    pub banned: Vec<Seat>,
    /// Its code, if it is private.
    pub code: Option<TableCode>,
    /// Those who have shown that code.
    pub guests: Vec<PlayerId>,
    /// Where it stands.
    pub turn: Turn,
}
