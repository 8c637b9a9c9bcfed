//! One connection to PostgreSQL, behind calls that block.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    sync::{Arc, LazyLock, mpsc},
    time::Duration,
};

use futures_util::{FutureExt, future::try_join_all};
use lobby_server::store::sql::{Connection, Failure, Row, SqlResult, Value, Visitor};
use tokio::{runtime, task::AbortHandle, time::timeout};
use tokio_postgres::{Client, Config, Statement, types::ToSql};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::values::{Fetched, StatementError, Typed, numbered};

/// How many statements travel together, and how many rows a scan fetches at a time.
const AT_ONCE: usize = 512;

/// The thread that moves every connection's bytes. With it, a store can be used from any other,
/// inside a runtime or not.
static IO: LazyLock<runtime::Handle> = LazyLock::new(crate::runtime_on_new_thread);

fn wait<T: Send + 'static>(
    patience: Duration,
    work: impl Future<Output = Result<T, tokio_postgres::Error>> + Send + 'static,
) -> Result<T, StatementError> {
    let (done, result) = mpsc::sync_channel(1);
    IO.spawn(async move { done.send(timeout(patience, work).await).ok() });
    Ok(result.recv().ok().and_then(Result::ok).ok_or(StatementError::Silent)??)
}

/// Polls a statement's future once. A statement is sent when it is first polled, so this keeps
/// statements in order.
fn started<F: Future>(statement: F) -> impl Future<Output = F::Output> {
    let mut statement = Box::pin(statement);
    let early = statement.as_mut().now_or_never();
    async move { if let Some(result) = early { result } else { statement.await } }
}

/// A statement with its parameters.
struct Bound(Statement, Vec<Typed<'static>>);

impl Bound {
    fn params(&self) -> Vec<&(dyn ToSql + Sync)> {
        self.1.iter().map(|value| value as _).collect()
    }

    async fn execute(&self, client: &Client) -> Result<u64, tokio_postgres::Error> {
        client.execute(&self.0, &self.params()).await
    }

    async fn select(&self, client: &Client) -> Result<Vec<Fetched>, tokio_postgres::Error> {
        Ok(client.query(&self.0, &self.params()).await?.into_iter().map(Fetched).collect())
    }
}

/// When statements whose results are not wanted are sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// Together with the next one, which saves their round trips.
    Pipelined,
    /// At once, so that a failure comes from the statement that caused it.
    OneByOne,
}

pub(super) struct Session {
    client: Arc<Client>,
    task: AbortHandle,
    patience: Duration,
    statements: RefCell<HashMap<String, Statement>>,
    pace: Cell<Pace>,
    queued: RefCell<Vec<Bound>>,
    prefetched: RefCell<HashMap<String, HashMap<i64, Vec<Fetched>>>>,
    is_in_transaction: Cell<bool>,
    open_cursors: Cell<usize>,
    is_lost: Cell<bool>,
}

impl Session {
    /// Opens a connection on which no statement is waited for longer than `patience`.
    pub(super) fn connect(
        config: Config,
        tls: MakeRustlsConnect,
        patience: Duration,
    ) -> Result<Self, StatementError> {
        let (client, task) = wait(patience, async move {
            let (client, connection) = config.connect(tls).await?;
            Ok((Arc::new(client), tokio::spawn(connection).abort_handle()))
        })?;
        Ok(Self {
            client,
            task,
            patience,
            statements: RefCell::default(),
            pace: Cell::new(Pace::Pipelined),
            queued: RefCell::default(),
            prefetched: RefCell::default(),
            is_in_transaction: Cell::new(false),
            open_cursors: Cell::new(0),
            is_lost: Cell::new(false),
        })
    }

    pub(super) fn is_usable(&self) -> bool {
        !self.is_lost.get() && !self.client.is_closed()
    }

    /// Runs statements that have no parameters.
    pub(super) fn script(&self, sql: &str) -> Result<(), StatementError> {
        let sql = sql.to_owned();
        self.send(async move |client| client.batch_execute(&sql).await)
    }

    pub(super) fn begin(&self, statement: &str, pace: Pace) -> SqlResult<()> {
        self.pace.set(pace);
        self.is_in_transaction.set(true);
        self.run(statement, &[])
    }

    /// Commits the transaction. The queued statements are answered first, so only the fate of the
    /// commit itself can be in doubt.
    pub(super) fn commit(&self) -> SqlResult<()> {
        self.flush()?;
        self.is_in_transaction.set(false);
        self.script("COMMIT").map_err(|error| match error.sqlstate() {
            Some(_) => error.into(),
            None => Failure::InDoubt(error.into()),
        })
    }

    /// Leaves it as it was when it was new, but for its prepared statements.
    pub(super) fn reset(&self) {
        self.queued.take();
        self.prefetched.take();
        self.open_cursors.set(0);
        if self.is_in_transaction.take() && self.is_usable() && self.script("ROLLBACK").is_err() {
            self.is_lost.set(true);
        }
    }

    fn flush(&self) -> Result<(), StatementError> {
        if self.queued.borrow().is_empty() { Ok(()) } else { self.send(async |_| Ok(())) }
    }

    /// Sends what is queued and then `last`, without waiting in between. The first failure counts.
    fn send<T: Send + 'static, F>(
        &self,
        last: impl FnOnce(Arc<Client>) -> F,
    ) -> Result<T, StatementError>
    where
        F: Future<Output = Result<T, tokio_postgres::Error>> + Send + 'static,
    {
        let (queued, client) = (self.queued.take(), Arc::clone(&self.client));
        let last = last(Arc::clone(&client));
        let result = wait(self.patience, async move {
            let earlier: Vec<_> = queued.iter().map(|it| started(it.execute(&client))).collect();
            let last = started(last);
            for statement in earlier {
                statement.await?;
            }
            last.await
        });
        if result.as_ref().is_err_and(|error| error.sqlstate().is_none()) {
            self.is_lost.set(true);
        }
        result
    }

    fn bind(&self, sql: &str, values: &[Value<'_>]) -> Result<Bound, StatementError> {
        let known = self.statements.borrow().get(sql).cloned();
        let statement = if let Some(statement) = known {
            statement
        } else {
            let numbered = numbered(sql);
            let statement = self.send(async move |client| client.prepare(&numbered).await)?;
            self.statements.borrow_mut().insert(sql.into(), statement.clone());
            statement
        };
        Ok(Bound(statement, values.iter().map(|value| Typed(value.to_static())).collect()))
    }

    fn take_prefetched(&self, sql: &str, values: &[Value<'_>]) -> Option<Vec<Fetched>> {
        let [Value::Integer(key)] = values else { return None };
        self.prefetched.borrow_mut().get_mut(sql)?.remove(key)
    }
}

/// Visits these rows, and says whether the visitor wants more.
fn visit_all(rows: &[Fetched], visit: &mut Visitor<'_>) -> SqlResult<bool> {
    for row in rows {
        if visit(&Row(row))?.is_break() {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Connection for Session {
    fn execute(&self, sql: &str, values: &[Value<'_>]) -> SqlResult<u64> {
        let statement = self.bind(sql, values)?;
        Ok(self.send(async move |client| statement.execute(&client).await)?)
    }

    fn run(&self, sql: &str, values: &[Value<'_>]) -> SqlResult<()> {
        let statement = self.bind(sql, values)?;
        self.queued.borrow_mut().push(statement);
        if self.pace.get() == Pace::OneByOne || self.queued.borrow().len() == AT_ONCE {
            self.flush()?;
        }
        Ok(())
    }

    fn select(&self, sql: &str, values: &[Value<'_>], visit: &mut Visitor<'_>) -> SqlResult<()> {
        let rows = if let Some(rows) = self.take_prefetched(sql, values) {
            rows
        } else {
            let statement = self.bind(sql, values)?;
            self.send(async move |client| statement.select(&client).await)?
        };
        visit_all(&rows, visit).map(drop)
    }

    fn scan(&self, sql: &str, values: &[Value<'_>], visit: &mut Visitor<'_>) -> SqlResult<()> {
        self.begin_snapshot()?;
        let cursor = format!("scan_{}", self.open_cursors.replace(self.open_cursors.get() + 1));
        self.run(&format!("DECLARE {cursor} NO SCROLL CURSOR FOR {sql}"), values)?;
        // Most scans stop within a page of a list.
        let mut count = 64;
        loop {
            let fetch = format!("FETCH {count} FROM {cursor}");
            let rows = self.send(async move |client| client.query_typed(&fetch, &[]).await)?;
            let rows: Vec<_> = rows.into_iter().map(Fetched).collect();
            if !visit_all(&rows, visit)? || rows.len() < count {
                self.open_cursors.update(|open| open - 1);
                return self.run(&format!("CLOSE {cursor}"), &[]);
            }
            count = AT_ONCE;
        }
    }

    fn begin_snapshot(&self) -> SqlResult<()> {
        if self.is_in_transaction.get() {
            return Ok(());
        }
        self.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", Pace::Pipelined)
    }

    fn prefetch(&self, sql: &str, keys: &[i64]) -> SqlResult<()> {
        for keys in keys.chunks(AT_ONCE) {
            let bind = |&key| self.bind(sql, &[Value::Integer(key)]);
            let statements = keys.iter().map(bind).collect::<Result<Vec<_>, _>>()?;
            let results = self.send(async move |client| {
                try_join_all(statements.iter().map(|statement| statement.select(&client))).await
            })?;
            let mut prefetched = self.prefetched.borrow_mut();
            prefetched.entry(sql.into()).or_default().extend(keys.iter().copied().zip(results));
        }
        Ok(())
    }
}

impl Drop for Session {
    /// A connection that hangs is closed, so that the server lets go of its locks.
    fn drop(&mut self) {
        if self.is_lost.get() {
            self.task.abort();
        }
    }
}
