//! What the client is started with.

use std::{env, time::Duration};

use client_core::{Home, Hosting, Intent, Session};
use game_records::Notation;
use lobby_server::ListenAddress;
use presenter::{Language, puzzles::Trainer, study::Study};
use referee::GameSpec;

/// What the client finds around it, and what the command line says about its looks.
#[derive(Clone, Debug)]
pub struct Surroundings {
    /// The client's folder.
    pub home: Home,
    /// The language for this run, whatever the settings say.
    pub language: Option<Language>,
    /// The xiangqi notation for this run, likewise.
    pub notation: Option<Notation>,
    /// Whether to draw in ASCII for this run, likewise.
    pub is_ascii: bool,
    /// Whether colours are welcome.
    pub has_color: bool,
    /// How a table is hosted from the start screen.
    pub hosting: Hosting,
    /// Whether to look for lobbies on the LAN when the player asks for a lobby.
    pub finds_lobbies: bool,
}

impl Surroundings {
    /// Those of a player on this machine, with `NO_COLOR` honoured.
    pub fn new(home: Home) -> Self {
        Self {
            home,
            language: None,
            notation: None,
            is_ascii: false,
            has_color: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            hosting: ListenAddress::everywhere(0).into(),
            finds_lobbies: true,
        }
    }
}

/// What the client shows first.
#[derive(Debug)]
pub enum Opening {
    /// The start screen.
    Start,
    /// The start screen, after a search for a lobby in which to play this game has found none.
    NoLobby(Option<GameSpec>),
    /// A session, and what the command line asked of it. A game in progress comes before that.
    Session(Session, Vec<Intent>),
    /// A record, which plays by itself if there is a time for each move.
    Replay(Box<Study>, Option<Duration>),
    /// A puzzle, or a step of a lesson.
    Puzzles(Box<Trainer>),
}
