//! What the clients have seen, all together.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    time::Duration,
};

use anyhow::{Context, ensure};
use tokio::{sync::watch, time::timeout};

const ERRORS_SHOWN: u32 = 5;
/// How long all the clients together may take over anything that is waited for.
const TIMEOUT: Duration = Duration::from_mins(3);

#[derive(Default)]
pub(crate) struct Tally {
    /// How many are playing or watching, since the lobby last started.
    arrived: watch::Sender<u32>,
    /// How many times the lobby has been killed.
    kills: Cell<u32>,
    /// The games that a full disk is holding up, once it has been filled.
    refused: watch::Sender<Option<HashSet<u32>>>,
    errors: Cell<u32>,
    latencies: RefCell<Option<Vec<Duration>>>,
}

impl Tally {
    pub(crate) fn arrive(&self) {
        self.arrived.send_modify(|count| *count += 1);
    }

    pub(crate) async fn wait_for_clients(&self, count: u32) -> anyhow::Result<()> {
        let reached = until(&self.arrived, |&so_far| so_far >= count);
        reached.await.context("not everyone got to play")
    }

    /// Notes that the lobby is about to be killed, so that lost connections are no errors.
    pub(crate) fn note_kill(&self) {
        self.kills.update(|kills| kills + 1);
        self.arrived.send_replace(0);
    }

    pub(crate) fn kills(&self) -> u32 {
        self.kills.get()
    }

    pub(crate) fn expect_refusals(&self) {
        self.refused.send_replace(Some(HashSet::new()));
    }

    /// The lobby could not store something of this game's.
    pub(crate) fn refuse(&self, game: u32) -> anyhow::Result<()> {
        ensure!(self.refused.borrow().is_some(), "the lobby could not use its database");
        self.refused.send_if_modified(|games| games.get_or_insert_default().insert(game));
        Ok(())
    }

    /// A game has had a move, so it is no longer held up.
    pub(crate) fn note_progress(&self, game: u32) {
        self.refused
            .send_if_modified(|games| games.as_mut().is_some_and(|held| held.remove(&game)));
    }

    /// Waits until exactly this many games are held up.
    pub(crate) async fn wait_for_held_up(&self, games: u32) -> anyhow::Result<()> {
        let is_so = |refused: &Option<HashSet<_>>| {
            refused.as_ref().is_some_and(|refused| refused.len() == games as usize)
        };
        let reached = until(&self.refused, is_so);
        reached
            .await
            .with_context(|| format!("the games held up by the disk never came to {games}"))
    }

    pub(crate) fn error(&self, error: &anyhow::Error) {
        if self.errors.replace(self.errors.get() + 1) < ERRORS_SHOWN {
            eprintln!("error: {error:#}");
        }
    }

    pub(crate) fn errors(&self) -> u32 {
        self.errors.get()
    }

    pub(crate) fn start_timing(&self) {
        self.latencies.replace(Some(Vec::new()));
    }

    pub(crate) fn record(&self, latency: Duration) {
        if let Some(latencies) = &mut *self.latencies.borrow_mut() {
            latencies.push(latency);
        }
    }

    /// Every move's time from its mover to the opponent, shortest first.
    pub(crate) fn stop_timing(&self) -> Vec<Duration> {
        let mut latencies = self.latencies.take().unwrap_or_default();
        latencies.sort_unstable();
        latencies
    }
}

async fn until<T>(value: &watch::Sender<T>, is_so: impl Fn(&T) -> bool) -> anyhow::Result<()> {
    timeout(TIMEOUT, value.subscribe().wait_for(is_so)).await??;
    Ok(())
}
