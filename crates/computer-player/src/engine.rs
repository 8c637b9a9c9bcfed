//! What the built-in computer and outside engines have in common.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use referee::{Game, GameSpec};

use crate::{analysis::Analysis, fault::Fault, limits::Limits};

/// Something that chooses moves.
pub trait Engine: Send {
    /// What to call it in front of people.
    fn name(&self) -> &str;

    /// Chooses a legal move, and tells `progress` of the best lines on the way.
    ///
    /// This blocks, so give it a thread of its own. Once `stop` is raised it returns the best move
    /// so far, which the built-in computer does within 50 ms.
    ///
    /// # Errors
    /// If the game is over, or an outside engine fails.
    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError>;

    /// Forgets what earlier searches learnt. Any position may follow any other without this.
    fn new_game(&mut self);
}

impl<E: Engine + ?Sized> Engine for Box<E> {
    fn name(&self) -> &str {
        E::name(self)
    }

    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError> {
        E::think(self, game, limits, stop, progress)
    }

    fn new_game(&mut self) {
        E::new_game(self);
    }
}

/// Why an engine has no move.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    /// The game is over.
    #[error("the game is over, so there is no move to make")]
    GameOver,
    /// It was stopped before it had a move. This happens only to an engine that cannot be interrupted.
    #[error("the search was stopped")]
    Stopped,
    /// An outside engine was asked to play a game that its protocol is not for.
    #[error("{protocol} engines do not play {game}")]
    WrongProtocol {
        /// The name of the engine's protocol.
        protocol: &'static str,
        /// The game.
        game: GameSpec,
    },
    /// An outside engine crashed, hung or broke the rules. Its process is gone.
    #[error("the engine {engine:?} {fault}")]
    Failed {
        /// Its name.
        engine: String,
        /// What it did.
        fault: Fault,
    },
}

/// A flag that ends a search from another thread. Clones share it, and it stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks whatever watches the flag to end.
    ///
    /// ```
    /// use computer_player::{Computer, Engine, Limits, Stop};
    ///
    /// let mut game = referee::Game::new("xiangqi".parse()?);
    /// let stop = Stop::new();
    /// // The search ends after its first report, with the best move so far.
    /// let analysis = Computer::new().think(&game, &Limits::default(), &stop, &mut |_| stop.raise())?;
    /// game.play(&analysis.best)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
