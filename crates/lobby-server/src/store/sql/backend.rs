//! What the shared queries need of a database.

use std::{fmt::Debug, ops::ControlFlow};

use wire_protocol::TableId;

use super::{Failure, Params, Row, SqlResult, Value};
use crate::store::{PlayerId, StoreError};

/// A database that speaks SQL. Every backend is a [`Store`](crate::store::Store).
///
/// Statements are written so that every backend takes them, with `?` or `?1` for their
/// parameters. A query or a change may be run more than once.
#[expect(
    clippy::missing_errors_doc,
    reason = "each call fails if the database or its closure does"
)]
pub trait Backend: Debug + Send + Sync {
    /// Runs statements that only read.
    fn query<T>(&self, query: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T>;

    /// Makes a change in one transaction, which is durable once this returns. Changes take turns.
    fn transact<T>(&self, change: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T>;

    /// A [`query`](Self::query) whose failure cannot be confined to one game.
    fn read<T>(&self, query: impl Fn(&Database<'_>) -> SqlResult<T>) -> Result<T, StoreError> {
        Ok(self.query(query)?)
    }

    /// A [change](Self::transact) whose failure cannot be confined to one game.
    fn write<T>(&self, change: impl Fn(&Database<'_>) -> SqlResult<T>) -> Result<T, StoreError> {
        Ok(self.transact(change)?)
    }

    /// The finished games, numbered strictly between `after` and `before`, that have lost a seat
    /// which may have been `player`'s. Only a damaged file has any.
    fn unseated_games(
        &self,
        _database: &Database<'_>,
        _player: PlayerId,
        (_after, _before): (i64, i64),
    ) -> SqlResult<Vec<TableId>> {
        Ok(Vec::new())
    }

    /// Removes what is left of deleted rows, as far as it can.
    fn purge(&self) {}
}

/// What is done with each row of a result.
pub type Visitor<'a> = dyn FnMut(&Row<'_>) -> SqlResult<ControlFlow<()>> + 'a;

/// One connection of a [`Backend`], as a [`Database`] uses it.
#[expect(
    clippy::missing_errors_doc,
    reason = "each call fails if the database or its visitor does"
)]
pub trait Connection {
    /// Runs a statement, and gives the number of rows that it changed.
    fn execute(&self, sql: &str, values: &[Value<'_>]) -> SqlResult<u64>;

    /// Runs a statement, at the latest before the next one whose result is wanted.
    fn run(&self, sql: &str, values: &[Value<'_>]) -> SqlResult<()> {
        self.execute(sql, values).map(drop)
    }

    /// Visits the rows of a result. The visitor may run other statements.
    fn select(&self, sql: &str, values: &[Value<'_>], visit: &mut Visitor<'_>) -> SqlResult<()>;

    /// Visits the rows of a result that may be long, and is read only as far as it is visited.
    fn scan(&self, sql: &str, values: &[Value<'_>], visit: &mut Visitor<'_>) -> SqlResult<()> {
        self.select(sql, values, visit)
    }

    /// Has the rest of a query see the database as it is at one instant.
    fn begin_snapshot(&self) -> SqlResult<()>;

    /// Says that the rest of a query will select by `sql` once for each of these keys, so that a
    /// distant database can be asked for them all at once.
    fn prefetch(&self, _sql: &str, _keys: &[i64]) -> SqlResult<()> {
        Ok(())
    }
}

/// A database, for the length of one query or change.
pub struct Database<'a>(pub &'a dyn Connection);

impl Debug for Database<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Database")
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each call fails if the database or its closure does"
)]
#[expect(clippy::needless_pass_by_value, reason = "parameters are written in place, as tuples")]
impl Database<'_> {
    /// Runs a statement whose result is not wanted.
    pub fn run(&self, sql: &str, params: impl Params) -> SqlResult<()> {
        params.bind(|values| self.0.run(sql, values))
    }

    /// Runs a statement, and gives the number of rows that it changed.
    pub fn execute(&self, sql: &str, params: impl Params) -> SqlResult<u64> {
        params.bind(|values| self.0.execute(sql, values))
    }

    /// Whether a query has any row.
    pub fn exists(&self, sql: &str, params: impl Params) -> SqlResult<bool> {
        Ok(self.query_opt(sql, params, |_| Ok(()))?.is_some())
    }

    /// The first row, which must be there.
    pub fn query_one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> SqlResult<T>,
    ) -> SqlResult<T> {
        let row = self.query_opt(sql, params, read)?;
        row.ok_or_else(|| Failure::rows("one of its rows is missing"))
    }

    /// The first row, if there is one.
    pub fn query_opt<T>(
        &self,
        sql: &str,
        params: impl Params,
        mut read: impl FnMut(&Row<'_>) -> SqlResult<T>,
    ) -> SqlResult<Option<T>> {
        let mut first = None;
        let mut visit = |row: &Row<'_>| {
            first = Some(read(row)?);
            Ok(ControlFlow::Break(()))
        };
        params.bind(|values| self.0.select(sql, values, &mut visit))?;
        Ok(first)
    }

    /// Every row.
    pub fn query_all<T>(
        &self,
        sql: &str,
        params: impl Params,
        mut read: impl FnMut(&Row<'_>) -> SqlResult<T>,
    ) -> SqlResult<Vec<T>> {
        let mut all = Vec::new();
        let mut visit = |row: &Row<'_>| {
            all.push(read(row)?);
            Ok(ControlFlow::Continue(()))
        };
        params.bind(|values| self.0.select(sql, values, &mut visit))?;
        Ok(all)
    }

    /// Visits the rows of a result that may be long, for as long as `wants_more` says so.
    pub fn scan(
        &self,
        sql: &str,
        params: impl Params,
        mut wants_more: impl FnMut(&Row<'_>) -> SqlResult<bool>,
    ) -> SqlResult<()> {
        let mut visit = |row: &Row<'_>| {
            Ok(if wants_more(row)? { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        };
        params.bind(|values| self.0.scan(sql, values, &mut visit))
    }
}
