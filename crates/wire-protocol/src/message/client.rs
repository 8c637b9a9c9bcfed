//! What clients send.

use std::str::FromStr;

use bytes::BytesMut;
use referee::{Command, GameSpec};
use serde::{Deserialize, Serialize};

use super::{
    Access, DirectFailure, EntryRequest, Page, PlayerKind, Route, Seek, TableId, TournamentId,
};
use crate::{
    ChatText, CodeError, Fingerprint, FrameError, Message, Name, Password, Secret, SignInCode,
    TableCode, body,
};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The answer to the lobby's greeting, sent once.
    SignIn(Box<SignIn>),
    /// The answer to a ping, with its number.
    Pong(u32),
    /// Asks for something. Exactly one reply follows, after all that the request brought about.
    Request(RequestId, Request),
}

impl Message for ClientMessage {
    const LIMIT: usize = 16 << 10;

    fn encode(&self, out: &mut BytesMut) -> Result<(), FrameError> {
        body::encode(self, out)
    }

    /// A request that cannot be read is [`Request::Unknown`]. It may be for a newer client's game.
    fn decode(bytes: &[u8]) -> Result<Self, FrameError> {
        const REQUEST: u32 = 2;
        body::decode(bytes).or_else(|error| match body::decode_start(bytes) {
            Some((REQUEST, id)) => Ok(Self::Request(id, Request::Unknown)),
            _ => Err(error),
        })
    }
}

impl ClientMessage {
    /// Whether it must be kept out of logs.
    pub fn holds_secret(&self) -> bool {
        match self {
            Self::SignIn(_) => true,
            Self::Pong(_) => false,
            Self::Request(_, Request::Seek(seek)) => matches!(seek.access, Access::Code(_)),
            Self::Request(_, request) if request.tries_code() => true,
            Self::Request(_, request) => matches!(
                request,
                Request::SetPassword(_)
                    | Request::SignOut(_)
                    | Request::Direct(DirectReport::Listening(_))
            ),
        }
    }
}

/// Who the client is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignIn {
    /// The player's name. One that is free is theirs from now on.
    pub name: Name,
    /// Whether a program plays.
    pub kind: PlayerKind,
    /// What this client folder keeps for this lobby.
    pub secret: Secret,
    /// For a name whose owner has not used this secret before.
    pub proof: Option<Proof>,
    /// For a lobby that asks for it.
    pub lobby_password: Option<Password>,
    /// Whether this client has just started.
    pub visit: Visit,
    /// What this client folder sends to this lobby under every name. It proves nothing, and only
    /// lets a ban outlast a change of name.
    pub mark: Option<Secret>,
}

/// What shows that a name is one's own on a new machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// The player's password.
    Password(Password),
    /// A code from an organiser, for one use or on a sign-in card.
    Code(SignInCode),
}

/// A number that a client draws when it starts, and keeps through its reconnections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

/// Tells a new client, which displaces the player's old one, from an old one coming back, which
/// must not displace the new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visit {
    /// This client has not been signed in before.
    First(RunId),
    /// It lost its connection.
    Again(RunId),
}

impl Visit {
    /// The client that is visiting.
    pub fn run(self) -> RunId {
        let (Self::First(run) | Self::Again(run)) = self;
        run
    }
}

/// A number of the client's choice that pairs a reply with its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RequestId(pub u32);

/// What a signed-in client can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Sits down at a waiting table that suits the seek, or else opens one. The player leaves any
    /// other waiting table.
    Seek(Box<Seek>),
    /// Sits down at a waiting table. This also accepts a challenge. At an unfinished game of the
    /// player's own, it is a `Watch`.
    Join(TableKey, Route),
    /// Turns a challenge down.
    DeclineChallenge(TableId),
    /// Subscribes to a game, one's own or not, from its snapshot on. This is also how a client resyncs.
    Watch(TableKey),
    /// Gets up from a waiting table, or ends a subscription. A seat in a game stays the player's.
    Leave(TableId),
    /// Acts in a game to which the client is subscribed.
    Act(TableId, Action),
    /// Says something at a table.
    Say(TableId, ChatText),
    /// Says something to the whole lobby.
    Shout(ChatText),
    /// Asks for a page of a live list, and for its changes; or for no more of them.
    Browse(Option<Page>),
    /// Asks about finished games.
    Query(Query),
    /// Sets the password with which the player can sign in elsewhere, and signs out every other
    /// machine.
    SetPassword(Box<PasswordChange>),
    /// Makes the lobby forget the machine that has this secret. A goodbye takes the reply's place.
    SignOut(Secret),
    /// Says how setting up a direct game went.
    Direct(DirectReport),
    /// Hears no more chat or challenges from a player, and is not matched with them.
    Block(Name),
    /// Stops blocking a player.
    Unblock(Name),
    /// Tells the organisers of a player, with a reason or none. They get the two players' last lines.
    Report(Name, Option<ChatText>),
    /// Enters a tournament, asks for a bye in it, or withdraws from it.
    Tournament(TournamentId, EntryRequest),
    /// Stands for a request that could not be read. It is always refused.
    Unknown,
}

/// A new password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordChange {
    /// The password that it replaces, or a sign-in code. The first password needs neither.
    pub old: Option<Proof>,
    /// The password from now on.
    pub new: Password,
    /// The only secret that signs the player in from now on.
    pub secret: Secret,
}

impl Request {
    /// Whether it asks for a private table by its code, which may be a guess.
    pub fn tries_code(&self) -> bool {
        matches!(
            self,
            Self::Join(TableKey::Code(_), _)
                | Self::Watch(TableKey::Code(_))
                | Self::Query(Query::Game(TableKey::Code(_)))
        )
    }
}

/// Names a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableKey {
    /// Its number. A private table answers to that only for those who have been let in.
    Id(TableId),
    /// A private table's code.
    Code(TableCode),
}

impl From<TableId> for TableKey {
    fn from(id: TableId) -> Self {
        Self::Id(id)
    }
}

impl FromStr for TableKey {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        text.parse().map(Self::Id).or_else(|_| text.parse().map(Self::Code))
    }
}

/// What a seated player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Something for the referee to decide.
    Command(Command),
    /// Stops waiting for a player who is gone or stalling, who then loses.
    Claim,
    /// Gives a player who is gone or stalling more time.
    Wait,
}

/// Who hears a chat line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChatScope {
    /// Everyone in the lobby.
    Lobby,
    /// Everyone at the speaker's table. Its players hear a spectator only once the game is over.
    Table,
}

/// A question for the lobby's archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// A page of a player's finished games, newest first.
    History {
        /// Whose.
        player: Name,
        /// For a later page, the last table of the one before.
        before: Option<TableId>,
    },
    /// The best-rated players of a game.
    Leaderboard(GameSpec),
    /// One finished game, whole. A code names the latest that had it.
    Game(TableKey),
}

/// A client's part in setting up a direct game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DirectReport {
    /// The host is ready for its guest.
    Listening(Box<DirectEndpoint>),
    /// The guest has reached the host.
    Reached,
    /// It did not work.
    Failed(DirectFailure),
}

/// How a direct game's guest gets in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DirectEndpoint {
    /// The port. The lobby supplies the IP address, so a host cannot send its guest elsewhere.
    pub port: u16,
    /// The host's key.
    pub fingerprint: Fingerprint,
    /// The table's password, which keeps everyone else out.
    pub ticket: Password,
}
