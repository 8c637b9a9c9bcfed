//! One game as a client sees it: its players, the player's part, and its table.

use std::time::Instant;

use computer_player::Level;
use referee::{
    BoardGame, Event, EventError, Game, MoveError, Offer, Refusal, Seat, Standing, Table,
};
use wire_protocol::{Contestant, Name, PlayerKind, Spectators, TableCode, TableId, Terms};

use crate::{OfferEnd, Rejection, SyncCause, Update};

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

    /// Why no move can be made on this screen now, if none can.
    pub fn why_no_move(&self) -> Option<Refusal> {
        if self.table.outcome().is_some() {
            Some(Refusal::GameOver)
        } else if !self.is_playing() {
            Some(Refusal::NotPlaying)
        } else if self.table.is_paused() {
            Some(Refusal::Paused)
        } else if !self.is_own_turn() {
            Some(Refusal::NotYourTurn)
        } else {
            None
        }
    }

    /// The standard notation of a move that can be made on this screen now.
    pub(crate) fn check_move(&self, text: &str) -> Result<String, Rejection> {
        let game = self.table.game();
        let parsed = game.parse_move(text);
        if parsed.is_err()
            && let Some(why) = self.unreadable(text)
        {
            return Err(why.into());
        }
        if let Some(why) = self.why_no_move() {
            return Err(why.into());
        }
        Ok(game.move_text(parsed?).to_string())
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
