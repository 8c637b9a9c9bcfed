//! What a tab sends over its socket.

use maud::Render;
use presenter::{library::SearchForm, new_game::NewGame};
use referee::{GameSpec, OfferId};
use serde::{Deserialize, Serialize};
use wire_protocol::{EntryRequest, Name, TableId, TournamentId};

/// A message from a tab. A page's buttons and forms carry theirs ready-made, so the script need
/// know only the few that it makes itself.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Request {
    /// The first on every socket: the page to show, and the choices for a new game as they were last.
    Open {
        path: String,
        /// Those choices. They are parsed later, so that a form which another version stored does
        /// not fail the whole request.
        #[serde(default)]
        form: serde_json::Value,
        /// The seek that the tab was waiting on at this path. It is parsed later for the same
        /// reason.
        #[serde(default)]
        seek: serde_json::Value,
    },
    Pong {
        number: u32,
    },
    Go {
        path: String,
    },
    /// A clock has run down, and may have a new period to show.
    Refresh,

    ChooseGame {
        game: GameSpec,
    },
    /// Picks one of the choices of one of the form's fields, each by its place.
    Choose {
        field: usize,
        choice: usize,
    },
    /// Looks for a game: that of `form`, or else of the tab's own.
    Start {
        way: Opponent,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        form: Option<NewGame>,
        /// Whom to challenge.
        #[serde(default)]
        names: String,
    },
    /// Starts the game that the tab has chosen a side and a level for.
    PlayOut,
    /// Sits down at a table, by its number or code.
    Join {
        table: String,
    },
    /// Sits down at a hosted table.
    Attend,
    Decline {
        table: TableId,
    },
    StopWaiting,
    /// Enters a tournament, asks for a bye in it, or withdraws from it.
    Entry {
        tournament: TournamentId,
        request: EntryRequest,
    },
    /// Gives the free seats to the computer.
    Fill,

    /// A move in any notation. One for another `turn` than the present is a repeat, and is dropped.
    Move {
        turn: String,
        text: String,
    },
    /// Presses a button of the table's or the review's, by its verb. An answer names the offer that was on show.
    Act {
        verb: String,
        offer: Option<OfferId>,
    },
    /// Shows the position after so many moves.
    Look {
        ply: usize,
    },
    /// Narrows the explorer's list of games.
    Search(SearchForm),
    /// Lengthens that list.
    MoreGames,
    Say {
        text: String,
    },
    Block {
        name: Name,
    },
    Unblock {
        name: Name,
    },
    Report {
        name: String,
        reason: String,
    },
}

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    Anyone,
    /// Whoever is given the link.
    Friend,
    Computer,
    /// Players who are challenged by name.
    Named,
}

impl Request {
    pub(crate) fn start(way: Opponent, form: Option<NewGame>) -> Self {
        Self::Start { way, form, names: String::new() }
    }
}

/// Renders a request as JSON, for a `data-send` attribute.
impl Render for Request {
    fn render_to(&self, buffer: &mut String) {
        serde_json::to_string(self).expect("a request is plain data").render_to(buffer);
    }
}
