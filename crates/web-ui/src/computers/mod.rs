//! The computer as the lobby runs it for browsers: a bounded number of seats, and a few threads.

mod name;
mod workers;

use std::{
    collections::HashSet,
    fmt,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use client_core::{Bot, BotError, ConnectError, Opponents, Session};
use computer_player::{Level, Limits};
use lobby_server::LobbyHandle;
use presenter::{Message, msg};
use wire_protocol::{Farewell, PlayerKind, RunId, SignIn, TableKey, Visit};

pub(crate) use self::{name::ComputerName, workers::Workers};
use crate::{
    serve::Settings,
    site::{Keys, Purpose},
};

/// The most seats that one browser has the computer in: those of two full tables.
const SEATS_PER_BROWSER: usize = 10;
/// How many names are drawn for a seat before it is given up.
const NAME_DRAWS: usize = 20;

/// Why the computer cannot take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unavailable {
    Off,
    Full,
    BrowserLimit,
}

impl Unavailable {
    pub(crate) const fn message(self) -> Message {
        match self {
            Self::Off => msg!("web-computer-off"),
            Self::Full => msg!("web-computer-full"),
            Self::BrowserLimit => msg!("web-computer-enough"),
        }
    }
}

/// A browser that uses the pool. Each of its permits holds a clone, so the reference count of
/// `report` tells how many seats it has.
#[derive(Clone)]
pub(crate) struct PoolUser {
    address: IpAddr,
    report: Arc<dyn Fn(BotError) + Send + Sync>,
}

impl PoolUser {
    /// `report` is told why the computer could not take a seat, or keep it.
    pub(crate) fn new(address: IpAddr, report: impl Fn(BotError) + Send + Sync + 'static) -> Self {
        Self { address, report: Arc::new(report) }
    }
}

impl fmt::Debug for PoolUser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PoolUser").field("address", &self.address).finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub(crate) struct Computers(Arc<Pool>);

#[derive(Debug)]
struct Pool {
    lobby: LobbyHandle,
    settings: Settings,
    keys: Keys,
    /// The threads, which start when the computer is first needed.
    workers: OnceLock<Workers>,
    usage: Mutex<Usage>,
}

#[derive(Debug, Default)]
struct Usage {
    seats: usize,
    signed_in: HashSet<ComputerName>,
}

/// The right to the computer's time for one game or review, which is given back when it is dropped.
#[derive(Debug)]
pub(crate) struct Permit {
    pool: Arc<Pool>,
    pool_user: PoolUser,
    name: Option<ComputerName>,
}

impl Pool {
    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Computers {
    pub(crate) fn new(lobby: LobbyHandle, settings: Settings) -> Self {
        let (keys, workers, usage) = (Keys::new(&settings), OnceLock::new(), Mutex::default());
        Self(Arc::new(Pool { lobby, settings, keys, workers, usage }))
    }

    pub(crate) fn is_on(&self) -> bool {
        self.0.settings.computers() > 0
    }

    /// All of `count` permits, or none.
    pub(crate) fn reserve(
        &self,
        pool_user: &PoolUser,
        count: usize,
    ) -> Result<Vec<Permit>, Unavailable> {
        let (mut usage, held) = (self.0.usage(), Arc::strong_count(&pool_user.report) - 1);
        if !self.is_on() {
            return Err(Unavailable::Off);
        } else if held + count > SEATS_PER_BROWSER {
            return Err(Unavailable::BrowserLimit);
        } else if usage.seats + count > self.0.settings.computers() {
            return Err(Unavailable::Full);
        }
        usage.seats += count;
        let permit =
            |_| Permit { pool: Arc::clone(&self.0), pool_user: pool_user.clone(), name: None };
        Ok((0..count).map(permit).collect())
    }

    /// Brings the computer back to one of its games, unless it is there already. It leaves a game
    /// that nobody attends to, and a restart removes it from all of them.
    pub(crate) fn recall(
        &self,
        pool_user: &PoolUser,
        name: ComputerName,
        table: TableKey,
    ) -> Result<(), Unavailable> {
        if self.0.usage().signed_in.contains(&name) {
            return Ok(());
        }
        for mut permit in self.reserve(pool_user, 1)? {
            if permit.claim(name) {
                tokio::spawn(async move {
                    permit.resume(name, table).await.unwrap_or_else(&*permit.pool_user.report);
                });
            }
        }
        Ok(())
    }
}

impl Permit {
    pub(crate) fn workers(&self) -> Workers {
        self.pool.workers.get_or_init(Workers::start).clone()
    }

    /// Sits down at a waiting table, and plays there.
    pub(crate) fn take_seat(mut self, level: Level, table: TableKey) {
        tokio::spawn(async move {
            self.join(level, table).await.unwrap_or_else(&*self.pool_user.report);
        });
    }

    async fn join(&mut self, level: Level, table: TableKey) -> Result<(), BotError> {
        for _ in 0..NAME_DRAWS {
            let name = ComputerName::random(level, &self.pool.keys);
            if !self.claim(name) {
                continue;
            }
            // The computer of another node may have that name just now, and must not be displaced.
            match self.sign_in(name, Visit::Again).await {
                Ok(session) if session.view().games.is_empty() => {
                    return self.play(session, level, table).await;
                }
                // Another name is drawn if this one has an unfinished game, or somebody else has
                // it.
                Ok(_) | Err(ConnectError::Refused(Farewell::NameTaken | Farewell::Displaced)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(ConnectError::from(Farewell::NameTaken).into())
    }

    async fn resume(&self, name: ComputerName, table: TableKey) -> Result<(), BotError> {
        self.play(self.sign_in(name, Visit::First).await?, name.level, table).await
    }

    /// Makes `name` this permit's in place of any other, unless it is in use.
    fn claim(&mut self, name: ComputerName) -> bool {
        let mut usage = self.pool.usage();
        let is_free = usage.signed_in.insert(name);
        if is_free && let Some(before) = self.name.replace(name) {
            usage.signed_in.remove(&before);
        }
        is_free
    }

    /// Signs the computer in. The connection counts against the browser's address, as a computer in
    /// the player's own client would.
    async fn sign_in(
        &self,
        name: ComputerName,
        visit: fn(RunId) -> Visit,
    ) -> Result<Session, ConnectError> {
        let (pool, name) = (&self.pool, name.name());
        let sign_in = SignIn {
            secret: pool.keys.derive(Purpose::Computer, &[name.as_str().as_bytes()]),
            name,
            kind: PlayerKind::Bot,
            proof: None,
            lobby_password: pool.settings.password(),
            visit: visit(RunId(fastrand::u64(..))),
            mark: Some(pool.lobby.own_mark()),
        };
        Session::in_memory(pool.lobby.clone(), self.pool_user.address, sign_in).await
    }

    async fn play(&self, session: Session, level: Level, table: TableKey) -> Result<(), BotError> {
        let (engine, limits) = (self.workers(), Limits { level, ..Limits::default() });
        let bot = Bot { engine, limits, opponents: Opponents::WhileAttending(table), games: None };
        bot.run(session, |_, _| {}).await
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.pool.usage();
        usage.seats -= 1;
        if let Some(name) = self.name {
            usage.signed_in.remove(&name);
        }
    }
}
