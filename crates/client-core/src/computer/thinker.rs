//! An engine that thinks on a thread of its own.

use std::{
    fmt, future, panic,
    sync::{Arc, Mutex, PoisonError},
};

use computer_player::{Analysis, Engine, EngineError, Limits, Score, Stop};
use referee::{Game, OfferKind, Table};
use tokio::task::{self, JoinHandle};

/// The computer accepts a draw when its score is this bad.
const LOSING: Score = Score::Points(-150);
/// From this many plies on, it also accepts one in a level position.
const LONG_GAME: u32 = 80;

pub(crate) struct Thinker {
    /// A new search waits for this lock until a cancelled one has stopped.
    engine: Arc<Mutex<dyn Engine>>,
    search: Option<(Stop, JoinHandle<Result<Analysis, EngineError>>)>,
    last_score: Option<Score>,
}

impl Thinker {
    pub(crate) fn new(engine: impl Engine + 'static) -> Self {
        Self { engine: Arc::new(Mutex::new(engine)), search: None, last_score: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Starts on `game`, in place of any other search.
    pub(crate) fn start(&mut self, game: &Game, limits: Limits) {
        self.cancel();
        let (engine, game, stop) = (Arc::clone(&self.engine), game.clone(), Stop::new());
        let flag = stop.clone();
        let search = task::spawn_blocking(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            engine.think(&game, &limits, &flag, &mut |_| {})
        });
        self.search = Some((stop, search));
    }

    /// Drops the search. Its move is never given.
    pub(crate) fn cancel(&mut self) {
        if let Some((stop, _)) = self.search.take() {
            stop.raise();
        }
    }

    /// The search's move; with no search, it waits for ever. Cancelling it loses nothing.
    pub(crate) async fn answer(&mut self) -> Result<String, EngineError> {
        let Some((_, search)) = &mut self.search else { return future::pending().await };
        let result =
            search.await.unwrap_or_else(|failure| panic::resume_unwind(failure.into_panic()));
        self.search = None;
        let analysis = result?;
        self.last_score = analysis.score();
        Ok(analysis.best)
    }

    /// Forgets its latest score, as it must when another game begins.
    pub(crate) fn forget_score(&mut self) {
        self.last_score = None;
    }

    /// Whether it accepts such an offer at `table`.
    pub(crate) fn agrees(&self, kind: OfferKind, table: &Table) -> bool {
        let draw_threshold = if table.ply() >= LONG_GAME { Score::Points(10) } else { LOSING };
        kind != OfferKind::Draw || self.last_score.is_some_and(|score| score <= draw_threshold)
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinker").field("last_score", &self.last_score).finish_non_exhaustive()
    }
}
