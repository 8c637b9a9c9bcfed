//! SQLite, as the shared queries see it.

use std::collections::BTreeSet;

use referee::GameSpec;
use rusqlite::{
    ErrorCode, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};
use wire_protocol::TableId;

use super::{Sqlite, lock};
use crate::store::{
    PlayerId, StoreError,
    sql::{
        Backend, Columns, Connection, Database, Failure, Row, SqlResult, TableShape, Value,
        Visitor,
        columns::{key, parsed, table_id},
    },
};

/// Whether game `?2`, which lacks a seat, may have been player `?1`'s without saying so any more.
const MAY_HAVE_PLAYED: &str = "SELECT 1 FROM games, players
    WHERE games.id = ?2 AND players.id = ?1 AND created <= ended";

/// If a query or a change meets a damaged page, the database is repaired and it runs again.
impl Backend for Sqlite {
    fn query<T>(&self, query: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        self.repairing(|| {
            let connection = lock(self.reader.as_ref().unwrap_or(&self.writer));
            let result = query(&Database(&*connection));
            if !connection.is_autocommit() {
                connection.execute_batch("ROLLBACK")?;
            }
            result
        })
    }

    fn transact<T>(&self, change: impl Fn(&Database<'_>) -> SqlResult<T>) -> SqlResult<T> {
        self.repairing(|| {
            let mut connection = self.writer();
            let transaction = connection.transaction()?;
            let result = change(&Database(&*transaction))?;
            transaction.commit()?;
            Ok(result)
        })
    }

    fn unseated_games(
        &self,
        database: &Database<'_>,
        player: PlayerId,
        (after, before): (i64, i64),
    ) -> SqlResult<Vec<TableId>> {
        if self.unseated.get().is_none() {
            self.unseated.set(all_unseated_games(database)?).ok();
        }
        let mut games = Vec::new();
        for &table in self.unseated.get().into_iter().flatten() {
            if (after + 1..before).contains(&key(table))
                && database.exists(MAY_HAVE_PLAYED, (player.0, table.0))?
            {
                games.push(table);
            }
        }
        Ok(games)
    }

    /// SQLite overwrites a row as it deletes it. But copies can be left in the write-ahead log, in
    /// pages that have been split, and wherever a lobby of an older format moved the row from.
    fn purge(&self) {
        /// The biggest database that is written anew. No move is stored meanwhile.
        const REWRITTEN_BYTES: u64 = 128 << 20;
        let database = self.writer();
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let rewritten = database.query_one(size, [], |row| row.get(0)).and_then(|bytes: u64| {
            if bytes <= REWRITTEN_BYTES { database.execute_batch("VACUUM") } else { Ok(()) }
        });
        let emptied = database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        if let Err(error) = rewritten.and(emptied) {
            tracing::warn!(%error, "the database's files may still hold deleted rows");
        }
    }
}

/// The finished games in which a seat has no player. No index finds them, so all games are read.
fn all_unseated_games(database: &Database<'_>) -> SqlResult<BTreeSet<TableId>> {
    let select = "SELECT id, game, (SELECT count(*) FROM seats JOIN players ON players.id = player
            WHERE seats.game = games.id)
        FROM games WHERE ended IS NOT NULL";
    let mut games = BTreeSet::new();
    database.scan(select, (), |row| {
        if row.get::<usize>(2)? < parsed(row, 1).map_or(2, GameSpec::seats) {
            games.insert(table_id(row)?);
        }
        Ok(true)
    })?;
    Ok(games)
}

impl Sqlite {
    /// The tables of the newest format, each after those that it refers to.
    ///
    /// # Errors
    /// If SQLite is out of memory.
    pub fn tables() -> Result<Vec<TableShape>, StoreError> {
        Self::in_memory()?.read(|database| {
            let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid";
            database.query_all(tables, (), |row| {
                let (name, columns): (String, _) =
                    (row.get(0)?, "SELECT name FROM pragma_table_info(?) ORDER BY cid");
                let columns = database.query_all(columns, [&name], |row| row.get(0))?;
                Ok(TableShape { name, columns })
            })
        })
    }
}

impl Connection for rusqlite::Connection {
    fn execute(&self, sql: &str, values: &[Value<'_>]) -> SqlResult<u64> {
        Ok(self.prepare_cached(sql)?.execute(params_from_iter(values))? as u64)
    }

    fn select(&self, sql: &str, values: &[Value<'_>], visit: &mut Visitor<'_>) -> SqlResult<()> {
        let mut statement = self.prepare_cached(sql)?;
        let mut rows = statement.query(params_from_iter(values))?;
        while let Some(row) = rows.next()?
            && visit(&Row(row))?.is_continue()
        {}
        Ok(())
    }

    fn begin_snapshot(&self) -> SqlResult<()> {
        Ok(self.execute_batch("BEGIN")?)
    }
}

impl Columns for rusqlite::Row<'_> {
    fn value(&self, column: usize) -> SqlResult<Value<'_>> {
        Ok(match self.get_ref(column)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(number) => Value::Integer(number),
            ValueRef::Real(number) => Value::Real(number),
            ValueRef::Text(text) => {
                Value::Text(str::from_utf8(text).map_err(Failure::unreadable)?.into())
            }
            ValueRef::Blob(bytes) => Value::Blob(bytes.into()),
        })
    }
}

impl ToSql for Value<'_> {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        let value = match *self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(number),
            Self::Real(number) => ValueRef::Real(number),
            Self::Text(ref text) => ValueRef::Text(text.as_bytes()),
            Self::Blob(ref bytes) => ValueRef::Blob(bytes),
        };
        value.to_sql(to)
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Page(error.to_string())
            }
            Some(ErrorCode::ConstraintViolation) | None => Self::Rows(error.to_string()),
            Some(_) => Self::Database(error.into()),
        }
    }
}

/// Converts an error from an operation on the whole file, where there is no game to blame and no
/// repair to try.
pub(super) fn fatal(error: rusqlite::Error) -> StoreError {
    Failure::from(error).into()
}
