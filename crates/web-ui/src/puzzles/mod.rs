//! Puzzles as the lobby runs them for browsers: progress in its database, and turns at the solver.

mod progress_store;
mod trainer_task;
pub(crate) mod upload;

use std::sync::Arc;

use tokio::{sync::Semaphore, task};

pub(crate) use self::{
    progress_store::LobbyProgress,
    trainer_task::{Order, TrainerTask},
};
use crate::background::half_of_cores;

/// Lets long work on puzzles have at most half of the cores, so that games keep the rest.
#[derive(Clone, Debug)]
pub(crate) struct Solvers(Arc<Semaphore>);

/// How long some blocking work may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Load {
    /// It only uses the database.
    Light,
    /// It may search, or read a file.
    Heavy,
}

impl Solvers {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Semaphore::new(half_of_cores())))
    }

    /// Does blocking work, which waits for its turn if it is heavy. It gives nothing if the lobby
    /// is stopping.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        load: Load,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let turn = match load {
            Load::Light => None,
            Load::Heavy => Some(Arc::clone(&self.0).acquire_owned().await.ok()?),
        };
        // The turn lasts as long as the work, even if nobody waits for it any more.
        let holding_turn = move || {
            let _turn = turn;
            work()
        };
        task::spawn_blocking(holding_turn).await.ok()
    }
}
