//! What the parts of the lobby tell each other, and the program around them.

use referee::{Event, GameSpec, Outcome, Seat};
use wire_protocol::{Contestant, Name, Rating, TableCode, TableId, TableSummary, Terms};

use crate::store::{Account, PlayerId};

/// Something that has happened in a lobby. What concerns a game is stored before it is told.
///
/// Private games are among them, so pass them on with care.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LobbyEvent {
    /// A player has signed in.
    Arrived(Name),
    /// A player's connection has ended.
    Departed(Name),
    /// A game has begun.
    GameStarted(TableSummary),
    /// A game could not be stored, and has not begun.
    GameNotStarted(TableId),
    /// Something has happened in a game.
    Played(TableId, Vec<Event>),
    /// A game is over.
    GameEnded(GameEnded),
    /// A game's stored record is damaged, so it cannot go on.
    GameSetAside(TableId),
}

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEnded {
    /// What was played, and by whom.
    pub table: TableSummary,
    /// Who won, and why.
    pub outcome: Outcome,
    /// Each seat's new rating, if the game moved them.
    pub ratings: Option<[Rating; 2]>,
}

/// An order to the rooms.
#[derive(Debug)]
pub(super) struct StartGame {
    pub(super) table: TableId,
    /// The terms, which have been [checked](crate::terms::checked).
    pub(super) terms: Terms,
    /// The players, by seat.
    pub(super) players: Vec<Participant>,
    pub(super) privacy: Option<Privacy>,
}

/// The owner of a seat.
#[derive(Clone, Debug)]
pub(super) struct Participant {
    pub(super) id: PlayerId,
    pub(super) contestant: Contestant,
}

impl Participant {
    pub(super) fn new(account: &Account, game: GameSpec) -> Self {
        let rating = account.ratings.get(&game.rating_pool()).copied();
        let contestant = Contestant { name: account.name.clone(), kind: account.kind, rating };
        Self { id: account.id, contestant }
    }
}

/// Who is let into a private game, besides its players.
#[derive(Clone, Debug)]
pub(super) struct Privacy {
    pub(super) code: TableCode,
    /// Those who have shown the code.
    pub(super) guests: Vec<PlayerId>,
}

/// What a room tells the rest of the lobby.
#[derive(Debug)]
pub(super) enum RoomReport {
    /// A game has ended, and these seats made no move in it.
    GameEnded(Box<GameEnded>, Vec<Seat>),
    /// This game could not be stored.
    NotStarted(TableId),
    /// This game is damaged.
    SetAside(TableId),
    /// The players of this finished game want another, which needs a number.
    RematchAgreed(TableId),
}
