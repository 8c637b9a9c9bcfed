//! The file's format, and the steps from each version to the next.

use std::{path::Path, time::Duration};

use referee::GameSpec;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::Failure;

/// Step `n` takes a library from format `n` to `n + 1`. A released step never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];

/// "QYGL", which tells a library from any other SQLite file.
const APPLICATION_ID: i32 = 0x5159_474C;

/// How long a change waits for another program's to end.
const BUSY_TIMEOUT: Duration = Duration::from_mins(10);

/// Opens a library, and brings it to the newest format. Any other file is left as it is.
pub(super) fn open(path: &Path) -> Result<Connection, Failure> {
    let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
    let mut database = Connection::open_with_flags(path, flags)?;
    database.busy_timeout(BUSY_TIMEOUT)?;
    database.execute_batch("PRAGMA cache_size = -32768; PRAGMA journal_size_limit = 0")?;
    if format(&database)? < MIGRATIONS.len() {
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another program may have got there first.
        let pending = &MIGRATIONS[format(&transaction)?..];
        pending.iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        transaction.commit()?;
    }
    // The write-ahead log lets readers go on during a write. Turning it on fails at once if the file
    // is busy. The library works without it, and the next program to open the file tries again.
    database.pragma_update(None, "journal_mode", "wal").ok();
    Ok(database)
}

fn format(database: &Connection) -> Result<usize, Failure> {
    let (application, found, tables): (i32, usize, u32) = database.query_one(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, found, tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, ..) if found > MIGRATIONS.len() => Err(Failure::Newer),
        (APPLICATION_ID, ..) => Ok(found),
        _ => Err(Failure::Damaged),
    }
}

/// A row of `variants`.
pub(super) struct Variant {
    pub(super) id: i64,
    pub(super) spec: GameSpec,
    pub(super) games: u32,
    pub(super) probe: i64,
}

/// The variants that this version knows, with the commonest first.
pub(super) fn variants(database: &Connection) -> Result<Vec<Variant>, Failure> {
    let mut select = database
        .prepare_cached("SELECT id, spec, games, probe FROM variants ORDER BY games DESC, spec")?;
    let rows = select.query_map([], |row| {
        let (id, spec, games, probe): (_, String, _, _) = row.try_into()?;
        Ok(spec.parse().ok().map(|spec| Variant { id, spec, games, probe }))
    })?;
    Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
}
