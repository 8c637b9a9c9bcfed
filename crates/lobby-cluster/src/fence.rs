//! The store as the lobby of one epoch has it.

use std::{
    cell::{Cell, RefCell},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use lobby_server::store::sql::{Backend, Database, Failure, SqlResult};

use crate::Epoch;

/// How long to wait between attempts to learn what became of a commit.
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
#[error("this node no longer holds the lease on the lobby")]
struct LeaseLost;

/// A store whose writes fail once another node has taken the lease, and happen at most once.
///
/// Each transaction begins by writing its number into the lease's row, on condition that the epoch
/// still stands. That locks the row, so the lease changes hands either before the transaction or
/// after it. If the connection is lost during a commit, the number then tells whether it landed.
#[derive(Debug)]
pub struct Fenced<B> {
    store: B,
    epoch: Epoch,
    /// The number of the latest transaction. They run one at a time.
    writes: Mutex<u64>,
    is_abandoned: AtomicBool,
}

impl<B: Backend> Fenced<B> {
    /// The store of the node that has just begun `epoch`.
    pub fn new(store: B, epoch: Epoch) -> Self {
        Self { store, epoch, writes: Mutex::new(0), is_abandoned: AtomicBool::new(false) }
    }

    /// Stops the retrying of commits that are in doubt, for a lobby whose results nobody will hear
    /// of.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    /// Checks the epoch and locks the lease's row. Says whether transaction `number` has yet to be
    /// made.
    fn enter(&self, database: &Database<'_>, number: u64) -> SqlResult<bool> {
        let update = "UPDATE lease SET writes = ?2 WHERE epoch = ?1 AND writes < ?2";
        if database.execute(update, (self.epoch.0, number))? == 1 {
            Ok(true)
        } else if database.exists("SELECT 1 FROM lease WHERE epoch = ?", [self.epoch.0])? {
            Ok(false)
        } else {
            Err(Failure::Database(LeaseLost.into()))
        }
    }
}

impl<B: Backend> Backend for Fenced<B> {
    fn query<T>(&self, query: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        self.store.query(query)
    }

    fn transact<T>(&self, change: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        let mut number = self.writes.lock().unwrap_or_else(PoisonError::into_inner);
        *number += 1;
        let (result, may_have_landed) = (RefCell::new(None), Cell::new(false));
        loop {
            let attempt = self.store.transact(|database| {
                if self.enter(database, *number)? {
                    may_have_landed.set(false);
                    result.replace(Some(change(database)?));
                }
                Ok(())
            });
            match attempt {
                Ok(()) => return result.take().ok_or(Failure::Database(LeaseLost.into())),
                Err(failure) if self.is_abandoned.load(Ordering::Relaxed) => return Err(failure),
                Err(Failure::InDoubt(_)) => may_have_landed.set(true),
                Err(_) if may_have_landed.get() => thread::sleep(PAUSE),
                Err(failure) => return Err(failure),
            }
        }
    }
}
