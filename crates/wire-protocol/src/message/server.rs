//! What lobbies send.

use std::net::IpAddr;

use referee::{Event, Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Answer, ChatRules, ChatScope, DirectEndpoint, DirectFailure, Farewell, Known, Listing,
    OwnEntry, OwnGame, Presence, Rating, Refusal, RequestId, Snapshot, TableId, TableSummary,
    Terms, Unknown,
};
use crate::{ChatText, Name};

/// A message from a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The first message. The client answers by signing in.
    Greeting(Box<Greeting>),
    /// The client is signed in.
    Welcome(Box<Welcome>),
    /// The last message, and why.
    Goodbye(Farewell),
    /// The heartbeat, to be answered at once with its number.
    Ping(u32),
    /// A request was carried out, or refused.
    Reply(RequestId, Result<(), Refusal>),
    /// News of a table at which the client is waiting, or to which it is subscribed.
    Table(TableId, TableMessage),
    /// One of the player's games has begun, or has changed while the client is not subscribed to it.
    OwnGame(Box<OwnGame>),
    /// The player's part in that game is over. It has no outcome if others play on, or if it has
    /// been set aside.
    OwnGameOver(TableId, Option<Outcome>),
    /// Somebody said something to the whole lobby. The speaker hears it too.
    Chat(ChatLine),
    /// The player is challenged to this table, by its first player.
    Challenged(Box<Known<TableSummary>>),
    /// The challenge to this table is off.
    ChallengeWithdrawn(TableId),
    /// The page that the client is browsing, as it now stands.
    Listing(Box<Listing>),
    /// The answer to a query.
    Answer(Box<Answer>),
    /// The rules for the player's chat have changed.
    ChatRules(Box<ChatRules>),
    /// The player's part in a tournament has changed.
    Entry(Box<OwnEntry>),
}

/// News of one table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableMessage {
    /// The client is at this table, which is waiting for players.
    Waiting(Box<Known<TableSummary>>),
    /// The client has left this waiting table, by asking for another.
    Left,
    /// The table is gone, with no result.
    Closed(Closure),
    /// The next page of a long game's earlier events. They come before those in the snapshot that
    /// follows, which lets all its spectators share one copy.
    Backlog(Vec<Event>),
    /// The game as it stands. The client is subscribed to it from here on.
    Snapshot(Box<Known<Snapshot>>),
    /// Something happened in the game, and is stored.
    Events {
        /// The number of the first event.
        first: u32,
        /// The events, in order.
        events: Vec<Event>,
        /// The hash of the position after them.
        hash: u64,
    },
    /// A player came, left or is slow, or the clock was paused, resumed or set back.
    Presence(Presence),
    /// Who is watching.
    Spectators(Spectators),
    /// Each seat's new rating, after a rated game.
    Rated(Vec<Rating>),
    /// Somebody said something. The speaker hears it too.
    Chat(ChatLine),
    /// The subscription has moved to the rematch at that table, whose snapshot follows.
    Rematch(TableId),
    /// A step in setting up a direct game.
    Direct(Box<DirectStep>),
}

impl ServerMessage {
    /// Whether it must be kept out of logs.
    pub fn holds_secret(&self) -> bool {
        match self {
            Self::Table(_, TableMessage::Snapshot(snapshot)) => {
                snapshot.known().is_some_and(|snapshot| snapshot.code.is_some())
            }
            message => matches!(message, Self::Table(_, TableMessage::Direct(_))),
        }
    }
}

/// What a client learns before it says who it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    /// What the lobby calls itself.
    pub name: Name,
    /// What it is.
    pub venue: Venue,
}

/// What kind of server a client has reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<Known<Terms>>", into = "Option<Known<Terms>>")]
pub enum Venue {
    /// A lobby, which keeps its key and its players' names.
    Lobby,
    /// One table inside somebody's client, with a key that is thrown away afterwards.
    Table(Terms),
    /// Such a table, for a game that this version lacks.
    UnknownTable(Unknown),
}

impl From<Option<Known<Terms>>> for Venue {
    fn from(hosted: Option<Known<Terms>>) -> Self {
        match hosted {
            None => Self::Lobby,
            Some(Known::Yes(terms)) => Self::Table(terms),
            Some(Known::No(label)) => Self::UnknownTable(label),
        }
    }
}

impl From<Venue> for Option<Known<Terms>> {
    fn from(venue: Venue) -> Self {
        match venue {
            Venue::Lobby => None,
            Venue::Table(terms) => Some(Known::Yes(terms)),
            Venue::UnknownTable(label) => Some(Known::No(label)),
        }
    }
}

/// What a client learns on signing in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The player's name, as it was first written.
    pub name: Name,
    /// Whether that name has a password.
    pub has_password: bool,
    /// Their unfinished games, in [their order](OwnGame::order). The client follows none yet.
    pub games: Vec<OwnGame>,
    /// Their part in each tournament that is not over.
    pub entries: Vec<OwnEntry>,
    /// What they may say, and whom they have blocked.
    pub chat: ChatRules,
}

/// Why a table is gone, with no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Closure {
    #[error("{0} declined")]
    Declined(Name),
    #[error("{0} left")]
    Left(Name),
    #[error("{0} has too many games")]
    Busy(Name),
    #[error("the lobby could not save the game; its disk may be full")]
    NotSaved,
    #[error("the game is damaged in the lobby's database, and has been set aside")]
    Damaged,
}

/// A game's spectators.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spectators {
    /// How many there are.
    pub count: u32,
    /// The first few.
    pub names: Vec<Name>,
}

/// Something said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Where.
    pub scope: ChatScope,
    /// By whom.
    pub from: Name,
    /// Their seat, if they spoke as a player in a game.
    pub seat: Option<Seat>,
    /// What.
    pub text: ChatText,
}

/// The lobby's part in setting up a direct game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DirectStep {
    /// To one player: host this table, and report.
    Host(Terms),
    /// To the other: try to reach the host, and report.
    Reach(IpAddr, DirectEndpoint),
    /// To both: it works. Play there, in this seat; the lobby's table is closed.
    Go(Terms, Seat),
    /// To both: the two machines cannot connect, so the game starts in the lobby.
    Failed(DirectFailure),
}
