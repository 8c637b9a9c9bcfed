//! What a UI draws.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use computer_player::Level;
use referee::{BoardGame, Event, EventError, Game, MoveError, Offer, Seat, Standing, Table};
use wire_protocol::{
    ChatLine, ChatRules, Contestant, Fingerprint, Greeting, Listing, Name, OwnEntry, OwnGame,
    PlayerKind, Spectators, TableCode, TableId, TableSummary, Terms, TournamentId, Venue,
};

use crate::{OfferEnd, Rejection, SyncCause, Update};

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

/// The player's part in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// They look on.
    Spectator,
    /// They play this seat.
    Seat(Seat),
    /// Several people play these seats on this screen.
    Seats(Vec<Seat>),
}

impl Role {
    /// The seats that are played from this screen.
    pub fn seats(&self) -> &[Seat] {
        match self {
            Self::Spectator => &[],
            Self::Seat(seat) => std::slice::from_ref(seat),
            Self::Seats(seats) => seats,
        }
    }
}

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Somebody at this screen, who has no name.
    Person,
    /// Somebody at this screen, who has given a name.
    Named(Name),
    /// The computer, at this screen.
    Computer(Level),
    /// An outside engine, at this screen.
    Engine,
    /// A person or a bot who has signed in to the lobby or the hosted table.
    Online(Contestant),
}

impl Player {
    /// Their name as records and programs are given it, which is the same in every language.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Person => None,
            Self::Named(name) => Some(name.to_string()),
            Self::Computer(level) => Some(format!("Computer {level}")),
            Self::Engine => Some("Engine".into()),
            Self::Online(contestant) => Some(contestant.name.to_string()),
        }
    }

    /// Who they are in the lobby or at the hosted table, unless they are at this screen.
    pub fn contestant(&self) -> Option<&Contestant> {
        if let Self::Online(contestant) = self { Some(contestant) } else { None }
    }

    /// Whether a program chooses their moves.
    pub fn is_bot(&self) -> bool {
        match self {
            Self::Person | Self::Named(_) => false,
            Self::Computer(_) | Self::Engine => true,
            Self::Online(contestant) => contestant.kind == PlayerKind::Bot,
        }
    }
}

/// A game, as one client sees it.
#[derive(Clone, Debug)]
pub struct TableView {
    /// Its number, if it is online.
    pub id: Option<TableId>,
    /// What lets others watch it, if it is private.
    pub code: Option<TableCode>,
    /// What is played.
    pub terms: Terms,
    /// When it began, in seconds since 1970.
    pub started: i64,
    /// Who plays, by seat.
    pub players: Vec<Player>,
    /// The player's part.
    pub role: Role,
    /// The game, clocks, offer and result.
    pub table: Table,
    /// How each seat is attending.
    pub standings: Vec<Standing>,
    /// Who is watching.
    pub spectators: Spectators,
}

impl TableView {
    /// The seat whose side of the board is at the bottom: the first that is played from here.
    pub fn own_seat(&self) -> Option<Seat> {
        self.role.seats().first().copied()
    }

    /// Whether `seat` is played from this screen.
    pub fn is_own(&self, seat: Seat) -> bool {
        self.role.seats().contains(&seat)
    }

    /// Whether a seat that is played from this screen is still in the game.
    pub fn is_playing(&self) -> bool {
        self.table.playing().any(|seat| self.is_own(seat))
    }

    /// Whether the next move is to be made on this screen.
    pub fn is_own_turn(&self) -> bool {
        self.table.outcome().is_none()
            && !self.table.is_paused()
            && self.is_own(self.table.game().to_move())
    }

    /// The name of whoever plays `seat`, or else of their side.
    pub fn name(&self, seat: Seat) -> String {
        let name = self.players.get(seat.index()).and_then(Player::name);
        name.unwrap_or_else(|| self.table.game().side(seat).to_string())
    }

    /// Whether a program plays `seat`.
    pub fn is_bot(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(Player::is_bot)
    }

    /// The offer that awaits this player's answer.
    pub fn offer_to_answer(&self) -> Option<&Offer> {
        self.table.offer().filter(|offer| offer.awaited.iter().any(|&seat| self.is_own(seat)))
    }

    /// A seat for which this player need wait no longer.
    pub fn claimable(&self) -> Option<Seat> {
        let is_overdue = |seat: &Seat| {
            matches!(self.standings[seat.index()], Standing::Gone | Standing::Stalling)
        };
        let mut others = self.table.playing().filter(|&seat| !self.is_own(seat));
        others.find(is_overdue).filter(|_| self.is_playing())
    }

    /// Why `text` is no move in any position of this game, if it is not.
    pub fn unreadable(&self, text: &str) -> Option<MoveError> {
        Game::new(self.terms.setup.game).play(text).err().filter(MoveError::is_unreadable)
    }

    /// The standard notation of a move that can be made on this screen now.
    pub(crate) fn check_move(&self, text: &str) -> Result<String, Rejection> {
        let game = self.table.game();
        let parsed = game.parse_move(text);
        if parsed.is_err()
            && let Some(why) = self.unreadable(text)
        {
            Err(why.into())
        } else if self.table.outcome().is_some() {
            Err(referee::Refusal::GameOver.into())
        } else if !self.is_playing() {
            Err(referee::Refusal::NotPlaying.into())
        } else if self.table.is_paused() {
            Err(referee::Refusal::Paused.into())
        } else if !self.is_own_turn() {
            Err(referee::Refusal::NotYourTurn.into())
        } else {
            Ok(game.move_text(parsed?).to_string())
        }
    }

    /// Applies events, and says what changed.
    pub(crate) fn apply(
        &mut self,
        events: Vec<Event>,
        now: Instant,
    ) -> Result<Vec<Update>, EventError> {
        let mut updates = Vec::new();
        for event in events {
            let open = self.table.offer().map(|offer| (offer.id, offer.kind));
            self.table.apply(event.clone(), now)?;
            if let Some((id, kind)) = open
                && self.table.offer().is_none_or(|offer| offer.id != id)
            {
                let how = match event {
                    Event::Accepted(_) => OfferEnd::Accepted,
                    Event::Declined(seat) => OfferEnd::Declined(seat),
                    Event::Withdrawn(_) => OfferEnd::Withdrawn,
                    _ => OfferEnd::Lapsed,
                };
                updates.push(Update::OfferEnded(kind, how));
            }
            let ply = self.table.ply();
            match event {
                Event::Moved { seat, text, .. } => updates.push(Update::Moved { ply, seat, text }),
                Event::Retired { seat, text, reason } => {
                    updates
                        .extend([Update::Retired(seat, reason), Update::Moved { ply, seat, text }]);
                }
                Event::Offered { seat, kind } => updates.push(Update::Offered(seat, kind)),
                Event::TookBack { .. } => updates.push(Update::Synced(SyncCause::Takeback)),
                Event::Ended { .. } => updates.push(Update::Ended),
                Event::Paused { .. } => updates.push(Update::Synced(SyncCause::Paused)),
                Event::Resumed => updates.push(Update::Synced(SyncCause::Resumed)),
                Event::TimeAdded { seat, .. } => {
                    updates.push(Update::Synced(SyncCause::TimeAdded(seat)));
                }
                Event::Accepted(_) | Event::Declined(_) | Event::Withdrawn(_) => {}
            }
        }
        Ok(updates)
    }
}
