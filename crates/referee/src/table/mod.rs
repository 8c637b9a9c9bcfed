//! The one referee for every way to play.

mod apply;
mod decide;
mod event;
mod forbidden;
mod ruling;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::{
    apply::EventError,
    event::{Command, Event, Offer, OfferId, OfferKind, Refusal},
    forbidden::Forbidden,
    ruling::{Ruling, RulingError},
};
use crate::{
    Diagnose, Diagnostic, Game, GameSpec, Outcome, PositionError, Reading, Seat, TimeControl,
    Timestamp, TurnTime, clock::Clock,
};

/// What is played at a table.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its options.
    pub game: GameSpec,
    /// Where it starts, if not from the usual position.
    pub position: Option<String>,
    /// The clock.
    pub clock: TimeControl,
}

/// Why a game cannot start from a [`Setup`].
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    /// The start position is no position of that game.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// There is nothing left to play.
    #[error("the game is already over in that position")]
    AlreadyOver,
}

impl Diagnose for SetupError {
    fn diagnostic(&self) -> Diagnostic {
        match self {
            Self::Position(error) => error.diagnostic(),
            Self::AlreadyOver => Diagnostic::new("position-already-over", self),
        }
    }
}

impl Setup {
    /// A game from its usual start, with no clock.
    pub fn new(game: GameSpec) -> Self {
        Self { game, position: None, clock: TimeControl::Unlimited }
    }

    /// The game before its first move.
    ///
    /// # Errors
    /// If the start position is invalid, or already decided.
    pub fn start(&self) -> Result<Game, SetupError> {
        let game = Game::starting_at(self.game, self.position.as_deref())?;
        if game.outcome().is_some() { Err(SetupError::AlreadyOver) } else { Ok(game) }
    }
}

/// A game with its turns, clocks, offers and result, as a pure state machine.
///
/// Every change takes two steps:
///
/// 1. [`decide`](Self::decide) turns a seat's command into events, and changes nothing.
///    [`decide_timeout`](Self::decide_timeout) does the same for the passing of time; call it at
///    [`deadline`](Self::deadline).
/// 2. [`apply`](Self::apply) takes each of those events, in order, before anything else is decided.
///
/// A server stores the events between the two, so that one which could not be stored never
/// happened. The next turn's clock starts in `apply`, so storing is on nobody's time. Clients
/// and storage rebuild a table with `apply` alone.
#[derive(Clone, Debug)]
pub struct Table {
    setup: Setup,
    game: Game,
    clock: Clock,
    events: Vec<Event>,
    /// The number of the event behind each ply that still stands.
    ply_events: Vec<u32>,
    offer: Option<Offer>,
    outcome: Option<Outcome>,
    is_paused: bool,
}

impl Table {
    /// A game that reaches this many events is drawn, so that its log always fits in one message.
    pub const MOST_EVENTS: usize = 30_000;

    /// Starts a game, and the first player's clock.
    ///
    /// # Errors
    /// If the start position is invalid, or already decided.
    pub fn new(setup: Setup, now: impl Into<Timestamp>) -> Result<Self, SetupError> {
        Ok(Self {
            game: setup.start()?,
            clock: Clock::new(setup.clock, setup.game.seats(), now.into()),
            setup,
            events: Vec::new(),
            ply_events: Vec::new(),
            offer: None,
            outcome: None,
            is_paused: false,
        })
    }

    /// Rebuilds a table from its log. The current turn starts afresh at `now`.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use referee::{Command, Seat, Setup, Table};
    ///
    /// let (setup, now) = (Setup::new("gomoku".parse()?), Instant::now());
    /// let table = Table::new(setup.clone(), now)?;
    /// let command = Command::Move { ply: 0, text: "h8".into() };
    /// let stored = table.decide(Seat::FIRST, &command, now, Duration::ZERO)?;
    ///
    /// assert_eq!(Table::restore(setup, stored, now)?.ply(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the events are not those of a game with that setup.
    pub fn restore(
        setup: Setup,
        events: Vec<Event>,
        now: impl Into<Timestamp>,
    ) -> Result<Self, EventError> {
        let now = now.into();
        let mut table = Self::new(setup, now)?;
        events.into_iter().try_for_each(|event| table.apply(event, now))?;
        Ok(table)
    }

    /// What is played here.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Everything that has happened.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The number that the next event will have.
    pub fn next_event(&self) -> u32 {
        self.events.len() as u32
    }

    /// How many moves stand.
    pub fn ply(&self) -> u32 {
        self.ply_events.len() as u32
    }

    /// The moves that stand, in order.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.played_after(0).map(|(_, text)| text)
    }

    /// Who made each of those moves.
    pub fn movers(&self) -> impl DoubleEndedIterator<Item = Seat> {
        self.played_after(0).map(|(seat, _)| seat)
    }

    /// The moves that come after the first `plies`, each with who made it.
    pub fn played_after(&self, plies: usize) -> impl DoubleEndedIterator<Item = (Seat, &str)> {
        self.plies().skip(plies).filter_map(|event| match event {
            Event::Moved { seat, text, .. } | Event::Retired { seat, text, .. } => {
                Some((*seat, text.as_str()))
            }
            _ => None,
        })
    }

    /// The offer that awaits answers.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref().filter(|offer| !offer.awaited.is_empty())
    }

    /// Whether everyone has agreed to play again.
    pub fn rematch_agreed(&self) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|offer| offer.kind == OfferKind::Rematch && offer.awaited.is_empty())
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether an organiser has [paused](Ruling::Pause) the game.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// All the seats, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.setup.game.seats())
    }

    /// Whether the game is on and `seat` has neither finished nor left it.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.game.is_playing(seat)
    }

    /// The seats that are still playing.
    pub fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.is_playing(seat))
    }

    /// What `seat`'s clock shows, in a game with a clock.
    pub fn clock(&self, seat: Seat, now: impl Into<Timestamp>) -> Option<Reading> {
        let on_move = seat == self.game.to_move();
        self.clock
            .reading(seat, if on_move { self.clock.elapsed(now.into()) } else { Duration::ZERO })
    }

    /// How far the current turn has gone.
    pub fn turn_time(&self, now: impl Into<Timestamp>) -> TurnTime {
        self.clock.turn_time(now.into())
    }

    /// Sets this copy's clock by the original's [`turn_time`](Self::turn_time).
    pub fn set_turn_time(&mut self, turn: TurnTime, now: impl Into<Timestamp>) {
        self.clock.set_turn_time(turn, now.into());
    }

    /// Stops the clock while the player on move cannot play through no fault of theirs. It starts
    /// again with the next turn, or on [`resume_clock`](Self::resume_clock).
    pub fn pause_clock(&mut self, now: impl Into<Timestamp>) {
        self.clock.pause(now.into());
    }

    /// Lets a paused clock run on.
    pub fn resume_clock(&mut self, now: impl Into<Timestamp>) {
        if self.outcome.is_none() && !self.is_paused {
            self.clock.resume(now.into());
        }
    }

    /// How long this turn may last in all, in a game with a clock.
    pub fn longest_turn(&self) -> Option<Duration> {
        self.clock.longest_turn(self.game.to_move())
    }

    /// When the player on move runs out of time.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.clock.flag_falls(self.game.to_move())
    }

    /// The event behind each move that stands.
    pub fn plies(&self) -> impl DoubleEndedIterator<Item = &Event> + ExactSizeIterator {
        self.ply_events.iter().map(|&number| &self.events[number as usize])
    }
}
