//! What a UI draws.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use wire_protocol::{
    ChatLine, ChatRules, Fingerprint, Greeting, Listing, Name, OwnEntry, OwnGame, TableCode,
    TableId, TableSummary, Terms, TournamentId, Venue,
};

use crate::TableView;

/// How many chat lines a view keeps.
const CHAT_LINES: usize = 500;

/// Everything that a session knows.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The other end, unless the game is on this screen alone.
    pub online: Option<Online>,
    /// The table at which the player is waiting for others.
    pub waiting: Option<Waiting>,
    /// The game in front, which the player is playing or watching.
    pub table: Option<TableView>,
    /// Other games that the session [keeps](crate::Session::keep) up to date.
    pub beside: Vec<TableView>,
    /// The player's unfinished games in a lobby, in front or not: "your move" first, then live games,
    /// then by the time left.
    pub games: Vec<OwnGame>,
    /// When the times in `games` were right. [`time_left`](Self::time_left) counts on from there.
    pub games_updated: Option<Instant>,
    /// The player's part in each tournament that was not over when they connected, with the one that
    /// has changed last at the end.
    pub entries: Vec<OwnEntry>,
    /// The challenges that await an answer, oldest first.
    pub challenges: Vec<TableSummary>,
    /// The page of a live list that the player is following.
    pub listing: Option<Listing>,
    /// The latest chat, oldest first.
    pub chat: VecDeque<ChatLine>,
    /// What the player may say, and whom they have blocked.
    pub chat_rules: ChatRules,
}

impl View {
    /// Whether the game in front is one that the player has to finish.
    pub fn is_playing(&self) -> bool {
        self.table.as_ref().is_some_and(TableView::is_playing)
    }

    /// A game that is in front or beside it.
    pub fn followed(&self, table: TableId) -> Option<&TableView> {
        self.table.iter().chain(&self.beside).find(|view| view.id == Some(table))
    }

    /// One of the player's [`games`](Self::games).
    pub fn game(&self, table: TableId) -> Option<&OwnGame> {
        self.games.iter().find(|game| game.id == table)
    }

    /// The player's part in a tournament, if they have entered it.
    pub fn entry(&self, tournament: TournamentId) -> Option<&OwnEntry> {
        self.entries.iter().find(|entry| entry.id == tournament)
    }

    /// The game to switch to next: the first of the others in which it is the player's move, or else
    /// the one whose number comes next, so that going on reaches them all.
    pub fn next_game(&self) -> Option<TableId> {
        let front = self.table.as_ref().and_then(|table| table.id);
        let others = self.games.iter().filter(|game| Some(game.id) != front);
        let playable = others.filter(|game| game.table.known().is_some());
        let awaiting = playable.clone().find(|game| game.is_own_turn());
        let next = || playable.min_by_key(|game| (Some(game.id) < front, game.id));
        awaiting.or_else(next).map(|game| game.id)
    }

    /// What is left for the move that is awaited in one of the player's games, if it has a clock.
    pub fn time_left(&self, game: &OwnGame, now: Instant) -> Option<Duration> {
        let elapsed = now.saturating_duration_since(self.games_updated?);
        Some(Duration::from(game.time_left?).saturating_sub(elapsed))
    }

    /// The state of the connection, unless the game is on this screen alone.
    pub fn link(&self) -> Option<Link> {
        self.online.as_ref().map(|online| online.link)
    }

    /// The terms of the one table here, if the session has reached a hosted table and not a lobby.
    pub fn hosted_terms(&self) -> Option<&Terms> {
        match &self.online.as_ref()?.greeting.venue {
            Venue::Table(terms) => Some(terms),
            Venue::Lobby | Venue::UnknownTable(_) => None,
        }
    }

    /// Adds or replaces a game's row, and keeps the list in order.
    pub(crate) fn put_game(&mut self, game: OwnGame, now: Instant) {
        let mut games = std::mem::take(&mut self.games);
        games.retain(|other| other.id != game.id);
        for other in &mut games {
            other.time_left = self.time_left(other, now).map(Into::into);
        }
        games.push(game);
        games.sort_by_key(OwnGame::order);
        (self.games, self.games_updated) = (games, Some(now));
    }

    pub(crate) fn add_chat(&mut self, line: ChatLine) {
        if self.chat.len() == CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
    }
}

/// A lobby or a hosted table, and the player's connection to it.
#[derive(Clone, Debug)]
pub struct Online {
    /// What it is, and what it is called.
    pub greeting: Greeting,
    /// Its key.
    pub fingerprint: Fingerprint,
    /// Whether the player has been here before or has confirmed the key.
    pub is_trusted: bool,
    /// The player's name.
    pub name: Name,
    /// Whether that name has a password.
    pub has_password: bool,
    /// The state of the connection.
    pub link: Link,
}

/// The state of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The player is signed in.
    Up,
    /// The session is trying to connect.
    Connecting,
    /// It has given up.
    Stopped,
}

/// A table that is waiting for players.
#[derive(Clone, Debug)]
pub struct Waiting {
    /// Its terms, and who is there so far.
    pub table: TableSummary,
    /// What others need to join it, if it is private.
    pub code: Option<TableCode>,
    /// Whether the player may seat the computer: it is their own, casual, live, and no challenge.
    pub can_be_filled: bool,
}
