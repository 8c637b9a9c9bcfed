//! Opening, copying and closing the database's file.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, backup::Backup, config::DbConfig};

use super::{Repairs, Sqlite, backend::fatal, schema};
use crate::{
    folder,
    store::{StoreError, unix_time},
};

/// A write-ahead log that a long reader has made bigger than this is cut back afterwards. It is
/// twice the size at which SQLite starts the log again.
const LOG_BYTES: u32 = 8 << 20;

impl Sqlite {
    /// Opens a database for writing, and creates or migrates it as needed.
    ///
    /// # Errors
    /// If it cannot be opened, or is some other program's or a newer version's. It is then untouched.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        // SQLite gives its side files the permissions of this one.
        folder::private_file().open(path)?;
        Self::prepare(path, connect(path)?)
    }

    /// Opens a database that a lobby has used before.
    pub(crate) fn reopen(path: &Path) -> Result<Self, StoreError> {
        require_bytes(path)?;
        let database = connect(path)?;
        existing_format(&database)?;
        Self::prepare(path, database)
    }

    /// Opens a database for reading, whether or not a lobby is running on it. One of an older format
    /// is left as it is, and a migrated copy is read.
    ///
    /// # Errors
    /// If it cannot be opened, or is some other program's or a newer version's.
    pub fn open_to_read(path: &Path) -> Result<Self, StoreError> {
        let database = read_only(path)?;
        if existing_format(&database)? as usize == schema::MIGRATIONS.len() {
            return Ok(Self::on(database));
        }
        let mut copy = temporary()?;
        copy_pages(&database, &mut copy)?;
        schema::migrate(&mut copy, schema::MIGRATIONS)?;
        Ok(Self::on(copy))
    }

    /// A database that lasts as long as this value.
    ///
    /// # Errors
    /// If SQLite is out of memory.
    pub fn in_memory() -> Result<Self, StoreError> {
        let mut database = Connection::open_in_memory().map_err(fatal)?;
        schema::migrate(&mut database, schema::MIGRATIONS)?;
        Ok(Self::on(database))
    }

    /// Writes a database as it is at one instant to a new file, without holding up a lobby.
    pub(crate) fn copy(from: &Path, to: &Path) -> Result<(), StoreError> {
        let database = read_only(from)?;
        existing_format(&database)?;
        copy_to_file(&database, to)
    }

    /// Writes a new file, with what `fill` puts into an empty database. As after a repair, that may
    /// include rows whose game is lost.
    pub(crate) fn make(
        path: &Path,
        fill: impl FnOnce(&Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut database = temporary()?;
        schema::migrate(&mut database, schema::MIGRATIONS)?;
        database.pragma_update(None, "foreign_keys", false).map_err(fatal)?;
        let store = Self::on(database);
        fill(&store)?;
        copy_to_file(&store.writer(), path)
    }

    /// Lets the database grow to `pages` pages, and no further: from then on, it is as if the disk
    /// were full.
    ///
    /// # Errors
    /// If SQLite refuses.
    pub fn limit_size(&self, pages: u32) -> Result<(), StoreError> {
        self.writer().pragma_update(None, "max_page_count", pages).map_err(fatal)
    }

    fn prepare(path: &Path, mut database: Connection) -> Result<Self, StoreError> {
        // The side files stay after a stop, since a reader who cannot write needs them.
        database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(fatal)?;
        database
            .execute_batch(&format!(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA journal_size_limit = {LOG_BYTES}"
            ))
            .map_err(fatal)?;
        schema::migrate(&mut database, schema::MIGRATIONS)?;
        Ok(Self {
            reader: Some(shared(read_only(path)?)),
            path: Some(path.into()),
            writer: shared(database),
            repairs: Repairs::default(),
            unseated: OnceLock::new(),
        })
    }

    fn on(database: Connection) -> Self {
        Self {
            reader: None,
            writer: shared(database),
            path: None,
            repairs: Repairs::default(),
            unseated: OnceLock::new(),
        }
    }
}

impl Drop for Sqlite {
    /// Leaves everything in the main file, for whoever copies only that.
    fn drop(&mut self) {
        self.writer()
            .execute_batch("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)")
            .ok();
    }
}

/// Connects to a database whose format is known, and writes nothing to it.
fn connect(path: &Path) -> Result<Connection, StoreError> {
    let log = beside(path, "-wal");
    if has_bytes(&log)? && is_backup(path)? {
        let kept = beside(&log, &format!("-of-replaced-database-{}", unix_time()));
        fs::rename(&log, &kept)?;
        tracing::warn!(?kept, "the database is a backup, so the log beside it is set aside");
    }
    let database = Connection::open(path).map_err(fatal)?;
    // Closing folds a leftover log into the file, which a refusal must not do.
    database
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log.exists())
        .map_err(fatal)?;
    schema::format(&database, schema::MIGRATIONS)?;
    Ok(database)
}

/// Whether no lobby has run on this file yet. A write-ahead log beside it is then that of a file
/// which it was copied over, and SQLite would apply it all the same.
fn is_backup(path: &Path) -> io::Result<bool> {
    const WRITE_VERSION: usize = 18;
    const WITHOUT_LOG: u8 = 1;
    let mut header = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut header)?;
    Ok(header.get(WRITE_VERSION) == Some(&WITHOUT_LOG))
}

fn read_only(path: &Path) -> Result<Connection, StoreError> {
    require_bytes(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Connection::open_with_flags(path, flags).map_err(fatal)
}

/// This is checked before SQLite sees the file, since it deletes the log of an empty one.
fn require_bytes(path: &Path) -> Result<(), StoreError> {
    has_bytes(path)?.then_some(()).ok_or(StoreError::Lost)
}

fn has_bytes(path: &Path) -> io::Result<bool> {
    Ok(path.try_exists()? && path.metadata()?.len() > 0)
}

fn existing_format(database: &Connection) -> Result<u32, StoreError> {
    match schema::format(database, schema::MIGRATIONS)? {
        0 => Err(StoreError::Lost),
        format => Ok(format),
    }
}

fn shared(connection: Connection) -> Mutex<Connection> {
    connection.set_prepared_statement_cache_capacity(128);
    Mutex::new(connection)
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A database in a file with no name, which is gone when it is closed.
pub(super) fn temporary() -> Result<Connection, StoreError> {
    Connection::open("").map_err(fatal)
}

/// Replaces all of `to`, in one transaction. Pages are copied unread, so damage does not stop it.
pub(super) fn copy_pages(from: &Connection, to: &mut Connection) -> Result<(), StoreError> {
    let copy = Backup::new(from, to).map_err(fatal)?;
    copy.run_to_completion(i32::MAX, Duration::from_millis(10), None).map_err(fatal)
}

/// Copies a database to a new file that needs no side files.
pub(super) fn copy_to_file(database: &Connection, path: &Path) -> Result<(), StoreError> {
    let file = folder::private_file().create_new(true).open(path)?;
    let open = || Connection::open(path).map_err(fatal);
    let copy = || {
        copy_pages(database, &mut open()?)?;
        // This needs a new connection, since the first has not noticed that the copied pages put
        // the file in WAL mode.
        open()?.execute_batch("PRAGMA journal_mode = DELETE").map_err(fatal)?;
        Ok(file.sync_all()?)
    };
    // Half a copy is of no use, and may be what has filled the disk.
    copy().inspect_err(|_| drop(fs::remove_file(path)))
}
