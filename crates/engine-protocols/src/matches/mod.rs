//! Matches between two engines.

mod adjudication;
mod log;
mod openings;
mod sprt;
mod tally;

use std::{
    fmt, thread,
    time::{Duration, Instant},
};

use computer_player::{Book, Engine, EngineError, Fault, Limits, Stop, Time};
use referee::{Command, GameSpec, Outcome, Reason, Seat, Setup, Table, TimeControl};

use self::adjudication::{Verdict, adjudicate};
pub use self::{
    log::GameLog,
    openings::{Opening, Openings, OpeningsError},
    sprt::{Conclusion, Sprt, SprtError},
    tally::{Elo, Tally},
};

/// Ctrl-C reaches an outside engine too, and may kill it before the match's stop flag is raised. After
/// a failure the match waits this long for the flag, so that an interruption is not taken for a forfeit.
const INTERRUPT_LAG: Duration = Duration::from_millis(100);

/// One of the two engines in a match, with what it has spent.
pub struct Contestant {
    engine: Box<dyn Engine>,
    limits: Limits,
    moves: u32,
    thinking: Duration,
    forfeits: u32,
}

impl Contestant {
    /// An engine that gets `limits` for each move. A clock replaces their time. The match supplies
    /// the openings, so the computer's book is closed.
    pub fn new(engine: Box<dyn Engine>, limits: Limits) -> Self {
        let limits = Limits { book: Book::Closed, ..limits };
        Self { engine, limits, moves: 0, thinking: Duration::ZERO, forfeits: 0 }
    }

    /// The engine's name.
    pub fn name(&self) -> &str {
        self.engine.name()
    }

    /// The mean time that its moves have taken.
    pub fn time_per_move(&self) -> Duration {
        self.thinking / self.moves.max(1)
    }

    /// The games that it has lost by failing or running out of time.
    pub fn forfeits(&self) -> u32 {
        self.forfeits
    }
}

impl fmt::Debug for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contestant").field("name", &self.name()).finish_non_exhaustive()
    }
}

/// How the games of a match are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// What is played.
    pub game: GameSpec,
    /// The clock. With one, an engine that oversteps it loses.
    pub clock: TimeControl,
    /// Whether a game for two ends once both engines' scores agree that it is won or drawn.
    pub adjudicate: bool,
    /// A game that reaches this many plies is drawn.
    pub most_plies: Option<u32>,
}

impl Terms {
    /// Games with no clock, played to their end.
    pub fn new(game: GameSpec) -> Self {
        Self { game, clock: TimeControl::Unlimited, adjudicate: false, most_plies: None }
    }
}

/// What ended a game of a match.
#[derive(Debug)]
pub enum Ending {
    /// The rules or the clock.
    Played,
    /// The engines' scores, or the limit on plies.
    Adjudicated,
    /// An engine failed, and so lost.
    Forfeited(EngineError),
}

/// A game of a match that has been played.
#[derive(Debug)]
#[non_exhaustive]
pub struct MatchGame {
    /// Its place in the match, from 1.
    pub number: u32,
    /// The name of each seat's engine.
    pub players: Vec<String>,
    /// The start and the moves, those of the opening included.
    pub table: Table,
    /// The result.
    pub outcome: Outcome,
    /// How the result came about.
    pub ending: Ending,
}

/// Why a match cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    /// Its stop flag was raised.
    #[error("the match was stopped")]
    Stopped,
    /// An engine cannot play at all.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// An opening's start is not one of the match's game.
    #[error(transparent)]
    Setup(#[from] referee::SetupError),
    /// The table refused a move.
    #[error(transparent)]
    Refused(#[from] referee::Refusal),
    /// The table refused an event of its own.
    #[error(transparent)]
    Event(#[from] referee::EventError),
}

/// A series of games. Each opening is played twice, with the sides swapped. At a table for three or
/// more, the engines take alternate seats.
#[derive(Debug)]
pub struct Match {
    terms: Terms,
    contestants: [Contestant; 2],
    openings: Openings,
    /// The opening whose second game is still to come.
    rematch: Option<Opening>,
    tally: Tally,
}

impl Match {
    /// A match in which no game has been played yet.
    pub fn new(terms: Terms, contestants: [Contestant; 2], openings: Openings) -> Self {
        Self { terms, contestants, openings, rematch: None, tally: Tally::default() }
    }

    /// How its games are run.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The score so far, for the first contestant.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The two engines.
    pub fn contestants(&self) -> &[Contestant; 2] {
        &self.contestants
    }

    /// Which contestant has `seat` in the game that is being played.
    fn holder(&self, seat: Seat) -> usize {
        (seat.index() + self.tally.games() as usize) % 2
    }

    /// Plays the next game. An engine that fails loses it, and is started afresh for the next.
    ///
    /// # Errors
    /// If an engine cannot be started again, or `stop` is raised. The game does not count then.
    pub fn play_game(&mut self, stop: &Stop) -> Result<MatchGame, MatchError> {
        let opening = self.rematch.get_or_insert_with(|| self.openings.draw()).clone();
        for contestant in &mut self.contestants {
            contestant.engine.new_game();
        }
        let setup =
            Setup { game: self.terms.game, position: opening.position, clock: self.terms.clock };
        let now = Instant::now();
        let mut table = Table::new(setup, now)?;
        for text in opening.moves {
            play(&mut table, text, now)?;
        }
        let (outcome, ending) = self.play_out(&mut table, stop)?;

        let players = table.seats().map(|seat| self.contestants[self.holder(seat)].name().into());
        let players = players.collect();
        match outcome.winner.map(|seat| self.holder(seat)) {
            Some(0) => self.tally.wins += 1,
            Some(_) => self.tally.losses += 1,
            None => self.tally.draws += 1,
        }
        self.rematch.take_if(|_| self.tally.games().is_multiple_of(2));
        Ok(MatchGame { number: self.tally.games(), players, table, outcome, ending })
    }

    fn play_out(
        &mut self,
        table: &mut Table,
        stop: &Stop,
    ) -> Result<(Outcome, Ending), MatchError> {
        let mut scores = Vec::new();
        loop {
            let seat = table.game().to_move();
            let rival = table.seats().find(|&other| self.holder(other) != self.holder(seat));
            let mover = &mut self.contestants[self.holder(seat)];
            let asked = Instant::now();
            let mut limits = mover.limits;
            if self.terms.clock != TimeControl::Unlimited {
                limits.time = Time::at(table, asked);
            }
            // One seed would otherwise give both games of a mirror match the same moves.
            limits.seed = limits.seed.map(|seed| seed.wrapping_add(self.tally.games().into()));
            let found = mover.engine.think(table.game(), &limits, stop, &mut |_| {});
            if found.is_err() {
                thread::sleep(INTERRUPT_LAG);
            }
            let found = match found {
                _ if stop.is_raised() => return Err(MatchError::Stopped),
                Err(error @ EngineError::Failed { fault: Fault::NotStarted(_), .. }) => {
                    return Err(error.into());
                }
                Err(error @ EngineError::Failed { .. }) => {
                    mover.forfeits += 1;
                    return Ok((
                        Outcome::new(rival, Reason::Abandonment),
                        Ending::Forfeited(error),
                    ));
                }
                found => found?,
            };
            mover.moves += 1;
            mover.thinking += asked.elapsed();
            scores
                .push(found.score().map(|score| if seat == Seat::FIRST { score } else { -score }));
            play(table, found.best, Instant::now())?;

            if let Some(outcome) = table.outcome() {
                mover.forfeits += u32::from(outcome.reason == Reason::Timeout);
                return Ok((outcome.clone(), Ending::Played));
            }
            let is_judged = self.terms.adjudicate && self.terms.game.seats() == 2;
            let outcome = match adjudicate(&scores).filter(|_| is_judged) {
                Some(Verdict::Win(winner)) => Outcome::new(Some(winner), Reason::Resignation),
                Some(Verdict::Draw) => Outcome::new(None, Reason::Agreement),
                None if self.terms.most_plies.is_some_and(|most| table.ply() >= most) => {
                    Outcome::new(None, Reason::MoveLimit)
                }
                None => continue,
            };
            return Ok((outcome, Ending::Adjudicated));
        }
    }
}

fn play(table: &mut Table, text: String, now: Instant) -> Result<(), MatchError> {
    let command = Command::Move { ply: table.ply(), text };
    for event in table.decide(table.game().to_move(), &command, now, Duration::ZERO)? {
        table.apply(event, now)?;
    }
    Ok(())
}
