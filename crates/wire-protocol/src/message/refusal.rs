//! The ways in which a lobby says no.

#![expect(missing_docs, reason = "each variant's message says it")]

use serde::{Deserialize, Serialize};

use super::{TableId, TournamentRefusal};
use crate::Name;

/// Why a request was refused. Nothing has changed, and the connection goes on.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error(transparent)]
    Table(#[from] referee::Refusal),
    #[error("you are sending too fast; wait a moment")]
    TooFast,
    #[error("the lobby could not use its database, so nothing has changed; its disk may be full")]
    Storage,
    #[error("you have {0} unfinished games, which is the most that a player can have")]
    TooManyGames(u8),
    #[error("you are following {0} tables, which is the most that a client can; leave one first")]
    TooManyTables(u8),
    #[error("you are not at a game")]
    NotAtGame,
    #[error("there is no such table")]
    NoSuchTable,
    #[error("game {0} is damaged in the lobby's database, and has been set aside")]
    Damaged(TableId),
    #[error("that game has not begun yet")]
    NotStarted,
    #[error("that table is full, but you can watch")]
    TableFull,
    #[error("that game is closed to spectators")]
    NoSpectators,
    #[error("this host offers one table, on other terms")]
    OtherTerms,
    #[error("that code belongs to a table on other terms")]
    CodeInUse,
    #[error("this game has only {0} seats, counted from 0")]
    NoSuchSeat(u8),
    #[error("{0}")]
    BadPosition(referee::Diagnostic),
    #[error("only games for two, from the usual start, can be rated")]
    CannotBeRated,
    #[error("a challenge to this game names {0} other player(s), each once")]
    ChallengeSize(u8),
    #[error("there is no player called {0}")]
    NoSuchPlayer(Name),
    #[error("{0} is not in the lobby")]
    PlayerOffline(Name),
    #[error("{0} has too many games")]
    PlayerBusy(Name),
    #[error("a player has left the table, so there can be no rematch")]
    OpponentLeft,
    #[error("chat is switched off in this lobby")]
    ChatOff,
    #[error("an organiser has muted you")]
    Muted,
    #[error("a password needs at least {0} characters")]
    ShortPassword(u8),
    #[error("changing your password needs the old one, or a sign-in code from the operator")]
    OldPasswordNeeded,
    #[error("that is not your old password, or a valid sign-in code")]
    WrongOldPassword,
    #[error("set a password first, or you could never use your name again")]
    NoPassword,
    #[error("that does not apply now")]
    OutOfPlace,
    #[error("this game needs {0} different players")]
    PlayersNeeded(u8),
    #[error("the lobby does not understand that; it may need a newer Qiyuan for this game")]
    NotUnderstood,
    #[error("only the preset phrases can be said in this lobby")]
    PhrasesOnly,
    #[error("you cannot play {0}, since one of you has blocked the other")]
    Blocked(Name),
    #[error("you have blocked {0} players, which is the most that a player can")]
    TooManyBlocked(u8),
    #[error("too many reports are waiting for an organiser; tell one in person")]
    TooManyReports,
    #[error(transparent)]
    Tournament(#[from] TournamentRefusal),
    #[error(
        "the lobby is cut off from its database or its other nodes; clocks stand still until it is back"
    )]
    Outage,
}

/// Why a lobby ends a connection.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    thiserror::Error,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Farewell {
    #[error("the lobby is shutting down")]
    ShuttingDown,
    #[error("the lobby is full")]
    Full,
    #[error("too many connections or new names come from your address")]
    CrowdedAddress,
    #[error("the lobby could not use its database; its disk may be full")]
    Storage,
    #[error("too many wrong passwords have been tried; wait a minute")]
    Throttled,
    #[error("this lobby needs its password")]
    LobbyPasswordNeeded,
    #[error("that is not the lobby's password")]
    WrongLobbyPassword,
    #[error("that name belongs to another player, or to you on another machine")]
    NameTaken,
    #[error("that password or code is not right for that name")]
    WrongProof,
    #[error("an organiser has banned you")]
    Banned,
    #[error("an organiser has disconnected you")]
    Kicked,
    #[error("you signed in from another client, which has taken over")]
    Displaced,
    #[error("you have signed out, and this machine needs your password to get in again")]
    SignedOut,
    #[error("the client broke the protocol")]
    ProtocolViolation,
    #[error("the client sent a message that is over the size limit")]
    Oversized,
    #[error("a banned player has used this machine, so it can take no new name")]
    MachineBanned,
    #[error("this lobby is only for the players on its roster; sign in with your card")]
    NotOnRoster,
    #[error("an organiser has changed your name")]
    Renamed,
    #[error("an organiser has deleted your account")]
    Deleted,
    #[error(
        "the lobby is cut off from its database or its other nodes; clocks stand still until it is back"
    )]
    Outage,
    /// The connection stays open, and a greeting follows, to which the client signs in again.
    #[error("the lobby has moved to another node")]
    Moved,
}

impl Farewell {
    /// Whether the cause is temporary, so that a client should reconnect by itself.
    pub fn is_transient(self) -> bool {
        use Farewell::{
            CrowdedAddress, Full, Moved, Outage, Renamed, ShuttingDown, Storage, Throttled,
        };
        matches!(
            self,
            ShuttingDown | Full | CrowdedAddress | Storage | Throttled | Renamed | Outage | Moved
        )
    }
}

/// The likely reason why two players' machines could not connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DirectFailure {
    #[error("the hosting player's client could not open a port")]
    CannotListen,
    #[error("the connection was refused, most likely by a firewall or router in front of the host")]
    Refused,
    #[error("the host did not answer, most likely because of a firewall or a router that does NAT")]
    NoAnswer,
    #[error("there is no route between the two machines; they are probably on separate networks")]
    NoRoute,
    #[error("something else answered at the host's address, most likely their router")]
    WrongPeer,
}
