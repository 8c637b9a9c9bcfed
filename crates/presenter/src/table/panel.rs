//! What is shown beside a game's board.

use std::time::{Duration, Instant};

use client_core::{Player, Role, TableView, View};
use referee::{Outcome, Reason, Seat, Side, Standing};

use super::places;
use crate::{Viewer, tr};

/// With this much left, a clock is low.
pub const LOW_TIME: Duration = Duration::from_secs(10);

/// A game, as one viewer is told of it. [`TableState::panel`](super::TableState::panel) makes one.
#[derive(Clone, Copy, Debug)]
pub struct TablePanel<'a> {
    /// The session.
    pub view: &'a View,
    /// The game.
    pub table: &'a TableView,
    /// Who is looking.
    pub viewer: Viewer,
    pub(super) has_engine_failed: bool,
}

/// One seat's player and clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plate {
    /// Who it is.
    pub name: String,
    /// What they play as.
    pub side: Side,
    /// Their rating, if they have one.
    pub rating: Option<String>,
    /// That they are offline or out of the game or, among three or more, the place that they took.
    pub remark: Option<String>,
    /// Their clock, if the game has them.
    pub clock: Option<Clock>,
    /// Whether the game waits for their move.
    pub is_on_move: bool,
}

/// What a clock shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Its face.
    pub text: String,
    /// Whether it is down to [`LOW_TIME`].
    pub is_low: bool,
    /// How soon its face may change, if it is running.
    pub changes_in: Option<Duration>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEnd {
    /// Who won.
    pub headline: String,
    /// Why.
    pub reason: String,
    /// Whether the viewer did.
    pub is_win: bool,
}

impl<'a> TablePanel<'a> {
    /// The panel of one of a session's games.
    pub fn new(view: &'a View, table: &'a TableView, viewer: Viewer) -> Self {
        Self { view, table, viewer, has_engine_failed: false }
    }

    /// What a seat's player is called in a sentence. Somebody with no name goes by their colour.
    pub fn name(self, seat: Seat) -> String {
        match self.table.players.get(seat.index()) {
            Some(Player::Person) => self.viewer.language.seat(self.table.table.game(), seat),
            _ => self.viewer.language.seat_name(self.table, seat),
        }
    }

    /// A seat's plate, with its clock as it is at `now`.
    pub fn plate(self, seat: Seat, now: Instant) -> Plate {
        let (language, table) = (self.viewer.language, &self.table.table);
        let player = &self.table.players[seat.index()];
        let name = match player {
            Player::Online(player) => language.player(&player.name, player.kind),
            Player::Person if self.table.role == Role::Seat(seat) => tr!(language, "you"),
            _ => self.name(seat),
        };
        let is_away = matches!(self.table.standings[seat.index()], Standing::Away | Standing::Gone);
        let remark = match self.place(seat) {
            Some(place) => Some(tr!(language, "place", place = place)),
            None if table.outcome().is_some() => None,
            None if !table.is_playing(seat) => Some(tr!(language, "out-of-play")),
            None => is_away.then(|| tr!(language, "offline")),
        };
        let is_on_move = table.outcome().is_none() && table.game().to_move() == seat;
        let clock = table.clock(seat, now).map(|reading| Clock {
            text: language.reading(reading),
            is_low: reading.time <= LOW_TIME,
            changes_in: (is_on_move && !reading.time.is_zero())
                .then(|| Duration::from_nanos(reading.time.subsec_nanos().into())),
        });
        let rating = player.contestant().and_then(|player| player.rating);
        let rating = rating.map(|rating| language.rating(rating));
        Plate { name, side: table.game().side(seat), rating, remark, clock, is_on_move }
    }

    /// The place that a seat has taken among three or more, as soon as it is settled.
    pub fn place(self, seat: Seat) -> Option<u8> {
        let table = &self.table.table;
        match table.outcome() {
            Some(outcome) => outcome.places.get(seat.index()).copied(),
            None if table.is_playing(seat) => None,
            None => places(table.game())
                .into_iter()
                .find_map(|(own, place)| (own == seat).then_some(place)),
        }
    }

    /// Whether the viewer is on move, with a low clock.
    pub fn is_short_of_time(self, now: Instant) -> bool {
        let plate = || self.plate(self.table.table.game().to_move(), now);
        self.table.is_own_turn() && plate().clock.is_some_and(|clock| clock.is_low)
    }

    /// Whose turn it is, or how the game ended, in a line.
    pub fn status(self) -> String {
        let (language, seat) = (self.viewer.language, self.table.table.game().to_move());
        match self.outcome() {
            Some(outcome) => language.outcome(&outcome, |seat| self.name(seat)),
            None if self.table.table.is_paused() => tr!(language, "game-paused"),
            None if self.table.role == Role::Seat(seat) => tr!(language, "your-move"),
            None if self.table.is_bot(seat) => tr!(language, "thinking", name = self.name(seat)),
            None => tr!(language, "to-move", name = self.name(seat)),
        }
    }

    /// How the game ended, if it has.
    pub fn end(self) -> Option<GameEnd> {
        let (language, outcome) = (self.viewer.language, self.outcome()?);
        let is_win = outcome.winner.is_some_and(|winner| self.table.role == Role::Seat(winner));
        let headline = match outcome.winner {
            Some(_) if is_win => tr!(language, "you-win"),
            Some(winner) => tr!(language, "wins", name = self.name(winner)),
            None if outcome.reason == Reason::Aborted => tr!(language, "no-result"),
            None => tr!(language, "drawn"),
        };
        let reason = self.defeat(&outcome).unwrap_or_else(|| language.reason(outcome.reason));
        Some(GameEnd { headline, reason, is_win })
    }

    /// The outcome, with the winner's reason. A winner who filled their goal while the others played
    /// on won by that, and not by whatever ended the game later.
    fn outcome(self) -> Option<Outcome> {
        let (outcome, game) = (self.table.table.outcome()?.clone(), self.table.table.game());
        let is_home = |winner| outcome.places.len() > 2 && !game.is_playing(winner);
        let reason =
            if outcome.winner.is_some_and(is_home) { Reason::GoalFilled } else { outcome.reason };
        Some(Outcome { reason, ..outcome })
    }

    /// What the loser of a game of two did, as in "You resigned".
    fn defeat(self, outcome: &Outcome) -> Option<String> {
        let (language, winner) = (self.viewer.language, outcome.winner?);
        let mut others = self.table.table.seats().filter(|&seat| seat != winner);
        let loser = others.next().filter(|_| others.next().is_none())?;
        let name = match self.table.role {
            Role::Seat(own) if own == loser => tr!(language, "you"),
            Role::Seat(_) => tr!(language, "your-opponent"),
            Role::Seats(_) | Role::Spectator => self.name(loser),
        };
        language.defeat(outcome.reason, &name)
    }
}
