//! Moving a whole lobby between a data folder and PostgreSQL.

use std::path::Path;

use lobby_server::{
    admin::{self, AdminError, StoppedLobby},
    store::{
        Sqlite,
        sql::{Backend, Database, SqlResult, TableShape},
    },
};

use super::{
    DatabaseUrl, Lane, Postgres, identity,
    session::{Pace, Session},
};
use crate::ClusterError;

/// A repaired file keeps rows whose game is lost, and they are copied too. So the foreign keys are
/// taken off for the copy, and afterwards hold for new rows only.
const FOREIGN_KEYS: &str = "SELECT conrelid::regclass::text, quote_ident(conname),
        replace(pg_get_constraintdef(oid), ' NOT VALID', '')
    FROM pg_constraint WHERE contype = 'f' AND conrelid = to_regclass(?)";

/// The columns whose numbers the database gives.
const NUMBERED: &str = "SELECT attname FROM pg_attribute
    WHERE attrelid = to_regclass(?) AND attidentity != ''";

/// Copies the stopped lobby or the backup in `data` into a database that has no players: all of
/// it, with its key, or nothing. The folder stays as it is.
///
/// # Errors
/// If a lobby is running on either, the database has players, or one of them cannot be used.
pub fn move_in(data: &Path, database: &DatabaseUrl) -> Result<(), ClusterError> {
    let lobby = StoppedLobby::open(data)?;
    let store = Postgres::open(database)?.in_lane(Lane::Maintenance);
    let unusable = |error| store.unusable(error);
    if store.is_running().map_err(unusable)? {
        return Err(ClusterError::Running(database.clone()));
    }
    let tables = Sqlite::tables().map_err(unusable)?;
    let moved = store.transact_on(Pace::OneByOne, |session| {
        let is_empty = !Database(session).exists("SELECT 1 FROM players LIMIT 1", ())?;
        is_empty.then(|| fill(session, &lobby, &tables)).transpose()
    });
    let moved = moved.map_err(|failure| unusable(failure.into()))?;
    moved.ok_or_else(|| ClusterError::NotEmpty(database.clone()))
}

impl Postgres {
    /// Copies the lobby as it is at one instant, with its key, into a new data folder.
    pub(super) fn back_up(&self, to: &Path) -> Result<(), AdminError> {
        let store = self.in_lane(Lane::Maintenance);
        let copy = |copy: &Sqlite| {
            let tables = Sqlite::tables()?;
            store.read(|from| {
                from.0.begin_snapshot()?;
                copy.transact(|to| tables.iter().try_for_each(|table| table.copy(from, to)))
            })
        };
        admin::back_up_with(to, &store.read(identity::read)?, copy)
    }
}

fn fill(session: &Session, lobby: &StoppedLobby, tables: &[TableShape]) -> SqlResult<()> {
    let to = Database(session);
    let mut afterwards = Vec::new();
    for table in tables {
        let keys = to.query_all(FOREIGN_KEYS, [&table.name], |row| {
            Ok((row.get::<String>(0)?, row.get::<String>(1)?, row.get::<String>(2)?))
        })?;
        for (table, key, definition) in keys {
            session.script(&format!("ALTER TABLE {table} DROP CONSTRAINT {key}"))?;
            afterwards
                .push(format!("ALTER TABLE {table} ADD CONSTRAINT {key} {definition} NOT VALID"));
        }
        let name = &table.name;
        for column in to.query_all(NUMBERED, [name], |row| row.get::<String>(0))? {
            afterwards.push(format!(
                "SELECT setval(pg_get_serial_sequence('{name}', '{column}'), max({column})) FROM {name}"
            ));
        }
        afterwards.push(format!("ANALYZE {name}"));
    }
    for table in tables {
        session.script(&format!("DELETE FROM {}", table.name))?;
        lobby.store.query(|from| table.copy(from, &to))?;
    }
    afterwards.iter().try_for_each(|statement| session.script(statement))?;
    identity::replace(&to, &lobby.identity)
}
