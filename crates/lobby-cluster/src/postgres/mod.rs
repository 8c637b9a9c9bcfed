//! A lobby's store in PostgreSQL. The queries are those that SQLite runs.

mod buckets;
mod identity;
mod orders;
mod schema;
mod session;
mod transfer;
mod url;
mod values;

use std::{
    fmt,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use lobby_server::store::{
    StoreError,
    sql::{Backend, Database, Failure, SqlResult},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use self::session::{Pace, Session};
pub use self::{orders::admin, transfer::move_in, url::DatabaseUrl};
use crate::ClusterError;

/// The most connections that one store opens.
const CONNECTIONS: usize = 6;

/// The settings of each connection. Commits are synchronous whatever the server's default is, since
/// a move must be on disk before it is announced. Keepalives let the server notice a node that has
/// vanished.
const SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
    SET jit = off;
    SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3";

/// Waits for the lane's turn. A node that freezes during its own turn loses it after `?2` ms.
const TAKE_TURN: &str = "SELECT pg_advisory_xact_lock(?1),
    set_config('idle_in_transaction_session_timeout', ?2, true)";

/// A group of transactions that share an advisory lock, and so run one at a time, as all do in
/// SQLite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// The transactions of sign-ins and pages, on any node.
    Accounts,
    /// The transactions of the lease and its holder, which have their own lock so that moves wait
    /// for no other node.
    Lobby,
    /// Migrations and transfers, which may take long. They hold up the accounts' lane.
    Maintenance,
}

impl Lane {
    /// The key of its advisory lock, which starts with "QYLB".
    fn lock(self) -> i64 {
        0x5159_4C42_0000_0000 + i64::from(self == Self::Lobby)
    }

    /// How long a statement may take, and how long a transaction may lie idle.
    fn patience(self) -> (Duration, Duration) {
        match self {
            Self::Accounts | Self::Lobby => (Duration::from_secs(5), Duration::from_secs(2)),
            Self::Maintenance => (Duration::from_hours(1), Duration::from_mins(1)),
        }
    }
}

#[derive(Default)]
struct Pool {
    idle: Vec<Session>,
    in_use: usize,
}

/// A [`Store`](lobby_server::store::Store) in a PostgreSQL database. It connects again by itself.
pub struct Postgres {
    url: DatabaseUrl,
    tls: MakeRustlsConnect,
    lane: Lane,
    pool: Mutex<Pool>,
    returned: Condvar,
}

impl fmt::Debug for Postgres {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Postgres").field(&self.url).finish()
    }
}

impl Postgres {
    /// Connects to a database, and makes or migrates the lobby's tables as needed. Any number of nodes
    /// can do so at once.
    ///
    /// # Errors
    /// If it cannot be reached, or is some other program's or a newer version's. It is then untouched.
    pub fn open(url: &DatabaseUrl) -> Result<Self, ClusterError> {
        let store = Self::unchecked(url)?;
        schema::migrate(&store)?;
        Ok(store)
    }

    /// Connects to a database that a node of this version has used, and changes nothing.
    fn reopen(url: &DatabaseUrl) -> Result<Self, ClusterError> {
        let store = Self::unchecked(url)?;
        schema::require_current(&store)?;
        Ok(store)
    }

    fn unchecked(url: &DatabaseUrl) -> Result<Self, ClusterError> {
        let tls = MakeRustlsConnect::new(url.tls.client_config()?);
        Ok(Self::new(url.clone(), tls, Lane::Accounts))
    }

    fn new(url: DatabaseUrl, tls: MakeRustlsConnect, lane: Lane) -> Self {
        Self { url, tls, lane, pool: Mutex::default(), returned: Condvar::new() }
    }

    /// The same database, on connections of its own.
    pub(crate) fn in_lane(&self, lane: Lane) -> Self {
        Self::new(self.url.clone(), self.tls.clone(), lane)
    }

    pub(crate) fn unusable(&self, error: StoreError) -> ClusterError {
        ClusterError::Database(self.url.clone(), error)
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_session<T>(&self, work: impl FnOnce(&Session) -> SqlResult<T>) -> SqlResult<T> {
        let mut slot = PoolSlot::take(self);
        let session = match slot.session.take().filter(Session::is_usable) {
            Some(session) => session,
            None => self.connect()?,
        };
        let result = work(&session);
        session.reset();
        slot.session = Some(session);
        result
    }

    fn connect(&self) -> SqlResult<Session> {
        let (patience, _) = self.lane.patience();
        let session = Session::connect((*self.url.config).clone(), self.tls.clone(), patience)?;
        session.script(&format!("{SETTINGS}; SET statement_timeout = {}", patience.as_millis()))?;
        Ok(session)
    }

    fn transact_on<T>(
        &self,
        pace: Pace,
        change: impl FnOnce(&Session) -> SqlResult<T>,
    ) -> SqlResult<T> {
        self.with_session(|session| {
            let (_, idle) = self.lane.patience();
            session.begin("BEGIN ISOLATION LEVEL READ COMMITTED", pace)?;
            Database(session).run(TAKE_TURN, (self.lane.lock(), idle.as_millis().to_string()))?;
            let result = change(session)?;
            session.commit().map(|()| result)
        })
    }
}

impl Backend for Postgres {
    fn query<T>(&self, query: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        self.with_session(|session| query(&Database(session)))
    }

    fn transact<T>(&self, change: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        let change = |session: &Session| change(&Database(session));
        match self.transact_on(Pace::Pipelined, change) {
            // A pipelined failure does not show which statement caused it. The change runs again
            // one statement at a time, so that it can tell which game is damaged.
            Err(Failure::Rows(_)) => self.transact_on(Pace::OneByOne, change),
            result => result,
        }
    }
}

/// The right to one of a store's connections.
struct PoolSlot<'a> {
    store: &'a Postgres,
    session: Option<Session>,
}

impl<'a> PoolSlot<'a> {
    fn take(store: &'a Postgres) -> Self {
        let free = store.returned.wait_while(store.pool(), |pool| pool.in_use == CONNECTIONS);
        let mut pool = free.unwrap_or_else(PoisonError::into_inner);
        pool.in_use += 1;
        Self { store, session: pool.idle.pop() }
    }
}

impl Drop for PoolSlot<'_> {
    fn drop(&mut self) {
        let mut pool = self.store.pool();
        pool.in_use -= 1;
        match self.session.take() {
            Some(session) if session.is_usable() => pool.idle.push(session),
            // What has broken one connection has most likely broken the others.
            _ => pool.idle.clear(),
        }
        self.store.returned.notify_one();
    }
}
