//! What each protocol's module supplies, so that the rest of the crate names no game.

use std::{
    fmt::Debug,
    io::{self, Write},
    time::Duration,
};

use computer_player::{Analysis, Clock, Engine, Fault, Limits, Stop, Time};
use referee::{Game, GameSpec, Move};

use crate::{command::EngineCommand, lines::printable};

/// What Qiyuan calls itself as an engine.
pub(crate) const NAME: &str = "Qiyuan";
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(crate) const AUTHOR: &str = "the Qiyuan developers";
/// More of an engine's options than this are not remembered.
pub(crate) const MOST_OPTIONS: usize = 1000;

/// Both ends of a protocol. Each method is asked only about a game that it [carries](Self::carries).
pub(crate) trait Driver {
    fn carries(&self, game: GameSpec) -> bool;

    /// The game that a GUI wants to play, if it begins with `word`, in lower case.
    fn greeted_by(&self, word: &str) -> Option<GameSpec>;

    /// Acts as the engine, until it is told to quit or the input ends.
    fn serve(
        &self,
        game: GameSpec,
        engine: &mut dyn Engine,
        limits: Limits,
        input: Input,
        output: Output,
    ) -> io::Result<()>;

    /// Acts as the GUI: starts a program, and waits until it is ready.
    fn connect(
        &self,
        command: &EngineCommand,
        game: GameSpec,
        patience: Duration,
    ) -> Result<Box<dyn Connection>, Fault>;

    /// The moves that a random opening may go on with, and none once it is long enough. This is for
    /// a protocol whose tournaments have a custom of their own.
    fn opening_moves(&self, _game: &Game) -> Option<Vec<Move>> {
        None
    }
}

/// An outside engine that has been through its handshake. Dropping it kills the process.
pub(crate) trait Connection: Debug + Send {
    /// What the engine calls itself, if it has said.
    fn name(&self) -> Option<&str>;

    /// Whether the engine was set up for `game`.
    fn suits(&self, game: GameSpec) -> bool;

    /// The engine's move in a game that it [suits](Self::suits). There is none if it was stopped and
    /// cannot be interrupted.
    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<Analysis>, Fault>;

    fn new_game(&mut self) -> Result<(), Fault>;

    /// Asks the engine to exit, and gives it a moment to.
    fn quit(&mut self);
}

/// A GUI's commands, a line each.
pub(crate) type Input = Box<dyn Iterator<Item = String> + Send>;

/// Where the answers to a GUI go.
pub(crate) struct Output<'a>(pub(crate) &'a mut dyn Write);

impl Output<'_> {
    pub(crate) fn say(&mut self, line: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.0, "{}", line.as_ref())?;
        self.0.flush()
    }
}

/// The clock in `time`, if it has neither byoyomi nor a limit for each move. UCI, UCCI, UGI and Hub
/// cannot express those, so only such a clock can be left to an outside engine to manage.
pub(crate) fn plain_clock(time: Time) -> Option<Clock> {
    let Time::Clock(clock) = time else { return None };
    (clock.period.is_zero() && clock.move_limit.is_none()).then_some(clock)
}

pub(crate) fn illegal_move(text: &str, reason: &impl ToString) -> Fault {
    Fault::IllegalMove { text: printable(text), reason: printable(&reason.to_string()) }
}
