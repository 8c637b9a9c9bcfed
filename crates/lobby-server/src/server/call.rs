//! What the program around a lobby asks of it. It is plain data, since the lobby may be on another node.

use std::sync::Arc;

use referee::Ruling;
use serde::{Deserialize, Serialize};
use wire_protocol::{GameLog, Listing, Name, Page, Refusal, TableId, Terms, TournamentId};

use crate::{
    desk::DeskError,
    lobby::{Census, Change},
    node::serde_arc,
    store::{Account, PlayerId, SpokenLine},
    tournaments::{self, Report},
};

/// Tells one state of a tournament from any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub(super) u64);

/// A question or an order. Each stands for one method of [`LobbyHandle`](super::LobbyHandle).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Call {
    /// Starts a game between these players.
    Start(Terms, Vec<Account>),
    /// Rules on a game.
    Rule(TableId, Ruling),
    /// Makes or directs a tournament.
    Direct(tournaments::Call),
    /// Acts on a stored change.
    Change(Change),
    /// Disconnects a player.
    Kick(Name),
    /// Asks what is going on.
    Census,
    /// Asks for a page of a live list.
    Listing(Page),
    /// Asks what two players have said last.
    LastLines([PlayerId; 2]),
    /// Asks for a tournament, unless it is still in the edition that the caller has.
    Tournament(TournamentId, Option<Edition>),
    /// Asks for the games at up to this many of a tournament's top boards.
    TopGames(TournamentId, usize),
}

/// What comes of a [`Call`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Response {
    /// The game is stored, or is refused.
    Started(Result<TableId, Refusal>),
    /// The ruling is stored, or is refused.
    Ruled(Result<(), DeskError>),
    /// The tournament's order is stored, or is refused.
    Directed(Result<TournamentId, Refusal>),
    /// It is done, and there is nothing new to tell.
    Done,
    /// There is no such player or tournament.
    Absent,
    /// What is going on.
    Census(Census),
    /// The page.
    Listing(Listing),
    /// The lines.
    LastLines(Vec<SpokenLine<PlayerId>>),
    /// The tournament.
    Tournament(Edition, #[serde(with = "serde_arc")] Arc<Report>),
    /// The games, each with its board's number.
    TopGames(Vec<(u32, GameLog)>),
}
