//! How tables are described.

use std::{fmt, num::ParseIntError, str::FromStr};

use referee::{Event, Forbidden, Millis, Seat, Setup, Standing, TurnTime};
use serde::{Deserialize, Serialize};

use super::Known;
use crate::{Name, TableCode};

/// A table's number. It stays with the game in the lobby's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u64);

impl FromStr for TableId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.trim().parse().map(Self)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that players agree to by sitting down.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// The game, start position and clock.
    pub setup: Setup,
    /// Whether the result moves ratings.
    pub stakes: Stakes,
    /// Who may look on.
    pub audience: Audience,
    /// What the players may not ask for.
    pub forbidden: Forbidden,
}

impl From<Setup> for Terms {
    /// A casual game, open to spectators.
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            stakes: Stakes::Casual,
            audience: Audience::Anyone,
            forbidden: Forbidden::default(),
        }
    }
}

/// Whether a game's result moves ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stakes {
    /// It does not.
    Casual,
    /// It does. Only for two players, from the usual start.
    Rated,
}

impl Stakes {
    /// The stakes that a tick box, a flag or a column stands for.
    pub const fn rated_if(is_rated: bool) -> Self {
        if is_rated { Self::Rated } else { Self::Casual }
    }
}

/// Who may watch a game, and read it afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Audience {
    /// Anyone in the lobby or, at a private table, anyone who has its code.
    Anyone,
    /// Its players alone.
    PlayersOnly,
}

/// Who may sit down at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    /// Anyone. The table is listed, and those who ask for the same terms are matched to it.
    Anyone,
    /// Those who have the code.
    Code(TableCode),
    /// These players, one for each other seat.
    Challenge(Vec<Name>),
}

/// Which way a player would like the game's moves to travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    /// Through the lobby.
    #[default]
    Lobby,
    /// Between the two machines, if the game is casual and the opponent asks for that too.
    Direct,
}

/// A request for a game: what to play, and against whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    /// What to play.
    pub terms: Terms,
    /// Where to sit, if it matters.
    pub seat: Option<Seat>,
    /// Whom to play.
    pub access: Access,
    /// Which way the moves should travel.
    pub route: Route,
}

impl From<Terms> for Seek {
    /// A quick match: any seat, against anyone.
    fn from(terms: Terms) -> Self {
        Self { terms, seat: None, access: Access::Anyone, route: Route::Lobby }
    }
}

/// A Glicko-2 rating, rounded for display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The strength; newcomers have 1500.
    pub points: i32,
    /// How uncertain that is; newcomers have 350.
    pub deviation: u16,
}

impl Rating {
    /// Whether too few recent games stand behind it to mean much.
    pub fn is_provisional(self) -> bool {
        self.deviation > 110
    }
}

/// Who chooses a player's moves, by their client's own account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerKind {
    /// A person.
    #[default]
    Person,
    /// A program. Clients mark it wherever they show its name.
    Bot,
}

/// A player as others see them at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contestant {
    /// Their name.
    pub name: Name,
    /// Whether they are a program.
    pub kind: PlayerKind,
    /// Their rating in this game when it began, if they had one.
    pub rating: Option<Rating>,
}

/// A table in a list, or one that is waiting for players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSummary {
    /// Its number.
    pub id: TableId,
    /// What is played.
    pub terms: Terms,
    /// Who sits there: by seat in a game, and in order of arrival before it.
    pub players: Vec<Contestant>,
}

/// A game that the receiver has yet to finish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    /// Its table's number.
    pub id: TableId,
    /// What is played, and by whom.
    pub table: Known<TableSummary>,
    /// The receiver's seat.
    pub seat: Seat,
    /// Who is on move.
    pub to_move: Seat,
    /// What that player's clock showed when this was sent, if the game has one.
    pub time_left: Option<Millis>,
}

impl OwnGame {
    /// Whether it is the receiver's move.
    pub fn is_own_turn(&self) -> bool {
        self.seat == self.to_move
    }

    /// Whether its players are expected to stay at the table. An unknown game is not.
    pub fn is_live(&self) -> bool {
        self.table.known().is_some_and(|table| !table.terms.setup.clock.is_correspondence())
    }

    /// The key that lists sort by: "your move" first, then live games, then the least time left.
    pub fn order(&self) -> impl Ord + use<> {
        let time_left = self.time_left.map_or(u32::MAX, |time| time.0);
        (!self.is_own_turn(), !self.is_live(), time_left, self.id)
    }
}

/// A game and all that has happened in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLog {
    /// The table.
    pub table: TableSummary,
    /// When it began, in seconds since 1970.
    pub started: i64,
    /// Its events, from number 0.
    pub events: Vec<Event>,
}

/// What changes at a table without an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// How each seat is attending.
    pub standings: Vec<Standing>,
    /// How far the current turn has gone.
    pub turn: TurnTime,
}

/// All that a client needs to follow a table from here on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The game so far.
    pub log: GameLog,
    /// The receiver's seat, or none for a spectator.
    pub seat: Option<Seat>,
    /// The code that lets spectators in, if the game is private.
    pub code: Option<TableCode>,
    /// Who is there, and the running clock.
    pub presence: Presence,
}
