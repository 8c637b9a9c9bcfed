//! The way to a running lobby from the program around it.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Weak},
};

use tokio::{
    sync::{broadcast, mpsc, oneshot, watch},
    task,
};
use wire_protocol::{Fingerprint, Greeting, Name, Refusal, Secret, TableId, Terms, Venue};

use super::{
    addresses,
    call::{Call, Response},
    driver::Input,
    tournaments::Reports,
    transport::{InMemory, MemoryLink},
};
use crate::{
    Config,
    certificate::{self, Certificates},
    desk::DeskError,
    lobby::{LobbyEvent, Policy},
    store::{self, Account, Store},
    throttle::Buckets,
};

/// Why a game was not started.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum StartError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the lobby has stopped")]
    Stopped,
}

impl From<StartError> for DeskError {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Refused(why) => why.into(),
            StartError::Stopped => Self::NotRunning,
        }
    }
}

/// A way to a [`Server`](super::Server) that stays usable while it runs. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct LobbyHandle {
    pub(super) inputs: mpsc::Sender<Input>,
    pub(super) events: broadcast::WeakSender<LobbyEvent>,
    pub(super) links: mpsc::Sender<(InMemory, IpAddr)>,
    /// Weak, so that a handle which outlives its lobby does not keep the database open.
    pub(super) store: Weak<dyn Store>,
    pub(super) certificates: Arc<Certificates>,
    pub(super) seed: Secret,
    pub(super) config: watch::Sender<Arc<Config>>,
    pub(super) address: SocketAddr,
    pub(super) venue: Arc<Venue>,
    pub(super) buckets: Arc<dyn Buckets>,
    pub(super) reports: Arc<Reports>,
}

impl LobbyHandle {
    /// What clients know the lobby by.
    pub fn fingerprint(&self) -> Fingerprint {
        self.certificates.fingerprint()
    }

    /// Its settings as they are now, which a [`Reloader`](super::Reloader) may change.
    pub fn config(&self) -> Arc<Config> {
        Arc::clone(&self.config.borrow())
    }

    /// The part of its settings that the lobby's logic goes by.
    pub fn policy(&self) -> Policy {
        Policy::new(self.venue().clone(), &self.config())
    }

    /// What players see it called.
    pub fn name(&self) -> Name {
        self.config().name.clone().unwrap_or_else(addresses::machine_name)
    }

    /// Whether it is a whole lobby or one hosted table.
    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    /// The URLs at which browsers reach it, the best first, each with a final slash. One on
    /// loopback is given only if there is no other.
    pub fn urls(&self) -> Vec<String> {
        addresses::urls(self.address, &self.config())
    }

    /// Whether `host`, which is in lower case, is an IP address or one of the lobby's names. Any
    /// other name was pointed at it by somebody else.
    pub fn answers_to(&self, host: &str) -> bool {
        addresses::is_own_name(host, &self.config()) || self.certificates.has_one_for(host)
    }

    /// A secret that only this lobby can work out, and that is the same for the same `purpose`
    /// through restarts, new certificates and backups.
    pub fn secret(&self, purpose: &str) -> Secret {
        certificate::derive(&self.seed.0, purpose)
    }

    /// Waits until the lobby has stopped.
    pub async fn stopped(&self) {
        self.inputs.closed().await;
    }

    pub(super) fn greeting(&self) -> Greeting {
        Greeting { name: self.name(), venue: self.venue().clone() }
    }

    /// All that happens from now until the lobby stops. The lobby never waits for a receiver: one
    /// that falls 1,024 events behind is told how many it has missed. A node of a cluster tells
    /// only of what happens while it runs the lobby.
    pub fn events(&self) -> broadcast::Receiver<LobbyEvent> {
        self.events.upgrade().map_or_else(|| broadcast::channel(1).1, |events| events.subscribe())
    }

    /// Connects a client in this process, which the limits count as coming from `address`. The link
    /// to a lobby that has stopped is closed.
    pub async fn connect(&self, address: IpAddr) -> MemoryLink {
        let (link, transport) = MemoryLink::pair();
        self.links.send((transport, address)).await.ok();
        link
    }

    /// Starts a game between these `players`, by seat, whether or not they are connected, and gives
    /// its table once it is stored.
    ///
    /// # Errors
    /// If the terms cannot be played or do not fit the players; if one of them does not exist, is
    /// banned or has too many games; or if the game cannot be stored.
    pub async fn start_game(&self, terms: Terms, players: &[Name]) -> Result<TableId, StartError> {
        let names = players.to_vec();
        let read = self.with_store(move |store| {
            names.iter().map(|name| account(store, name)).collect::<Result<Vec<_>, Refusal>>()
        });
        let accounts = read.await.ok_or(StartError::Stopped)??;
        match self.call(Call::Start(terms, accounts)).await {
            Some(Response::Started(table)) => Ok(table?),
            _ => Err(StartError::Stopped),
        }
    }

    /// Runs `job` on a thread that may block. It gives none if the lobby has stopped.
    pub(super) async fn with_store<T: Send + 'static>(
        &self,
        job: impl FnOnce(&(dyn Store + 'static)) -> T + Send + 'static,
    ) -> Option<T> {
        let store = self.store.upgrade()?;
        task::spawn_blocking(move || job(&*store)).await.ok()
    }

    /// The lobby's response, unless it has stopped or cannot be reached.
    pub(super) async fn call(&self, call: Call) -> Option<Response> {
        self.ask(|caller| Input::Call(Box::new(call), caller)).await
    }

    pub(super) async fn ask<T>(
        &self,
        input: impl FnOnce(oneshot::Sender<T>) -> Input,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.send(input(answer)).await;
        answered.await.ok()
    }

    /// Sends the lobby an input. If the lobby has stopped the input is dropped, since the
    /// connection is about to be closed anyway.
    pub(super) async fn send(&self, input: Input) {
        self.inputs.send(input).await.ok();
    }
}

fn account(store: &(dyn Store + 'static), name: &Name) -> Result<Account, Refusal> {
    let account = store.account_named(name, store::unix_time())?;
    account.ok_or_else(|| Refusal::NoSuchPlayer(name.clone()))
}
