//! An engine that scores some moves, on a thread of its own.

use std::{
    fmt,
    sync::mpsc::{self, Receiver, TryRecvError},
    task::Poll,
    thread,
    time::Duration,
};

use computer_player::{Assessment, Engine, EngineError, Limits, ReviewError, Stop, Time, review};
use engine_protocols::EngineSpec;
use referee::{Game, GameSpec};

use super::{Effort, analysis::StopOnDrop};

/// Counting nodes, from a fixed seed, gives a slow or busy machine the same verdicts as any other.
const NODES_FOR_A_MOVE: u64 = 100_000;
/// Outside engines get a time instead, since not all of them can count nodes.
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(250);

type Starter = Box<dyn FnOnce() -> Result<Box<dyn Engine>, EngineError> + Send>;

/// An engine that is to score moves. It is not started until there are some.
pub struct Scorer {
    start: Starter,
    limits: Limits,
    wake: Box<dyn Fn() + Send>,
}

/// Scores that are on their way. Dropping it stops the engine.
#[derive(Debug)]
pub(super) struct Scoring {
    _stop: StopOnDrop,
    assessments: Receiver<Result<Assessment, ReviewError>>,
}

impl Scorer {
    /// A scorer that starts `engine`. `wake` is called, from the engine's thread, after each move.
    pub fn new(
        engine: EngineSpec,
        game: GameSpec,
        effort: Effort,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let limits = match (&engine, effort.review_time()) {
            (EngineSpec::Computer(_), None) => by_nodes(),
            (_, time) => {
                Limits { time: time.unwrap_or(Time::Fixed(TIME_FOR_A_MOVE)), ..effort.limits() }
            }
        };
        Self { start: Box::new(move || engine.start(game)), limits, wake: Box::new(wake) }
    }

    /// As [`new`](Self::new), with the built-in computer, which the caller runs in a way of its own.
    pub fn by(computer: impl Engine + 'static, wake: impl Fn() + Send + 'static) -> Self {
        let start: Starter = Box::new(|| Ok(Box::new(computer)));
        Self { start, limits: by_nodes(), wake: Box::new(wake) }
    }

    pub(super) fn score(self, from: Game, moves: Vec<String>) -> Scoring {
        let Self { start, limits, wake } = self;
        let (stop, (sender, assessments)) = (Stop::new(), mpsc::channel());
        let scoring = Scoring { _stop: StopOnDrop(stop.clone()), assessments };
        let limits = Limits { seed: Some(0), ..limits };
        thread::spawn(move || {
            let tell = |news| {
                sender.send(news).ok();
                wake();
            };
            let mut each = |assessment: &Assessment| tell(Ok(assessment.clone()));
            let engine = start().map_err(ReviewError::from);
            if let Err(error) = engine.and_then(|mut engine| {
                review(&mut *engine, &from, &moves, &limits, &stop, &mut each)
            }) {
                tell(Err(error));
            }
            drop(sender);
            wake();
        });
        scoring
    }
}

impl Scoring {
    /// The next move's assessment, or none once there are no more.
    pub(super) fn poll(&self) -> Poll<Option<Result<Assessment, ReviewError>>> {
        match self.assessments.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            received => Poll::Ready(received.ok()),
        }
    }
}

fn by_nodes() -> Limits {
    Limits { nodes: Some(NODES_FOR_A_MOVE), ..Limits::default() }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("limits", &self.limits).finish_non_exhaustive()
    }
}
