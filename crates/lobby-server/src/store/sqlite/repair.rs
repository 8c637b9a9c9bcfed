//! Rebuilding a database that has a damaged page.
//!
//! A page holds rows of several games, and an insert rearranges the pages around its own, so one bad
//! page can keep healthy games from being stored. SQLite cannot drop such a page. All that can be
//! read is therefore copied to a new database, which then takes the place of the old.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use rusqlite::{Connection, Params, params_from_iter};

use super::{Sqlite, file, schema};
use crate::store::{
    StoreError,
    sql::{Failure, SqlResult},
    unix_time,
};

/// Tables that must be read whole: a lost account would free its name for a stranger.
const WHOLE_TABLES: &[&str] = &[
    "players",
    "secrets",
    "sign_in_codes",
    "ratings",
    "damaged_games",
    "retired_numbers",
    "organisers",
    "house_rules",
    "cards",
    "former_names",
    "tournaments",
    "entrants",
    "boards",
];

/// Tables that are read a game at a time, and the column that names the game.
const GAME_TABLES: [(&str, &str); 3] = [("games", "id"), ("seats", "game"), ("events", "game")];

/// Tables that may lose rows without stopping the repair. For example, a game's guests can show its
/// code again, and its turn starts afresh.
const SPARE_TABLES: &[&str] = &[
    "guests",
    "turns",
    "heartbeat",
    "organiser_keys",
    "actions",
    "action_players",
    "marks",
    "puzzle_progress",
    "blocks",
    "reports",
    "report_lines",
];

/// What has been tried on this database. It changes only under the writer's lock.
#[derive(Debug, Default)]
pub(super) struct Repairs {
    done: AtomicU32,
    /// A repair reads the whole file, so one that failed is not tried for every request.
    has_failed: AtomicBool,
}

impl Sqlite {
    /// Runs `attempt`, and once more after a repair if it meets a damaged page.
    pub(super) fn repairing<T>(&self, attempt: impl Fn() -> SqlResult<T>) -> SqlResult<T> {
        let earlier_repairs = self.repairs.done.load(Ordering::Relaxed);
        match attempt() {
            Err(Failure::Page(_)) if self.repair(earlier_repairs) => attempt(),
            result => result,
        }
    }

    /// Says whether the database has been rebuilt since `earlier_repairs`, here or by another thread.
    fn repair(&self, earlier_repairs: u32) -> bool {
        let mut database = self.writer();
        let Repairs { done, has_failed } = &self.repairs;
        if done.load(Ordering::Relaxed) == earlier_repairs && !has_failed.load(Ordering::Relaxed) {
            if let Err(error) = self.rebuild(&mut database) {
                tracing::error!(%error, "the database has a damaged page, and cannot be rebuilt");
                has_failed.store(true, Ordering::Relaxed);
            } else {
                done.fetch_add(1, Ordering::Relaxed);
            }
        }
        done.load(Ordering::Relaxed) != earlier_repairs
    }

    fn rebuild(&self, database: &mut Connection) -> Result<(), StoreError> {
        let mut rebuilt = file::temporary()?;
        schema::migrate(&mut rebuilt, schema::MIGRATIONS)?;
        salvage(database, &mut rebuilt)?;
        let Some(path) = &self.path else {
            // A reader may not change the file, and goes on with the copy.
            *database = rebuilt;
            return Ok(());
        };
        let kept = file::beside(path, &format!("-damaged-{}", unix_time()));
        file::copy_to_file(database, &kept)?;
        file::copy_pages(&rebuilt, database)?;
        tracing::warn!(?kept, "the database had a damaged page, and has been rebuilt");
        Ok(())
    }
}

/// Copies every row that can be read. A game that has lost rows is marked as damaged.
fn salvage(damaged: &Connection, rebuilt: &mut Connection) -> Result<(), Failure> {
    // A game's seats and events are kept even if its own row is lost.
    rebuilt.pragma_update(None, "foreign_keys", false)?;
    let _one_instant = damaged.unchecked_transaction()?;
    let to = rebuilt.transaction()?;
    for table in WHOLE_TABLES {
        copy_rows(damaged, &to, table, "true", [], &mut 0)?;
    }
    for table in SPARE_TABLES {
        match copy_rows(damaged, &to, table, "true", [], &mut 0) {
            Err(Failure::Page(_) | Failure::Rows(_)) => {}
            result => result?,
        }
    }
    let highest = |(table, column)| {
        let select = format!("SELECT max({column}) FROM {table}");
        damaged.query_one(&select, [], |row| row.get(0)).ok()
    };
    let highest: i64 = GAME_TABLES.into_iter().filter_map(highest).max().unwrap_or(0);
    to.execute("INSERT OR IGNORE INTO retired_numbers VALUES (?)", [highest])?;

    let mut next = damaged.prepare("SELECT min(id) FROM games WHERE id > ?")?;
    let mut game = 0;
    // Across a damaged page of `games`, every number is tried.
    while let Some(number) = next
        .query_one([game], |row| row.get::<_, Option<i64>>(0))
        .unwrap_or_else(|_| (game < highest).then_some(game + 1))
        .filter(|&number| number > game)
    {
        game = number;
        copy_game(damaged, &to, game)?;
    }
    Ok(to.commit()?)
}

fn copy_game(from: &Connection, to: &Connection, game: i64) -> Result<(), Failure> {
    let (mut copied, mut is_whole) = (0, true);
    for (table, column) in GAME_TABLES {
        match copy_rows(from, to, table, &format!("{column} = ?"), [game], &mut copied) {
            Err(Failure::Page(_) | Failure::Rows(_)) => is_whole = false,
            result => result?,
        }
    }
    // With no row at all, it is the number of a table whose game never began.
    if !is_whole && copied > 0 {
        tracing::error!(table = game, "a game had rows on a damaged page, and is set aside");
        to.execute("INSERT OR IGNORE INTO damaged_games VALUES (?)", [game])?;
    }
    Ok(())
}

/// Copies rows until one cannot be read, and counts them in `copied`.
fn copy_rows(
    from: &Connection,
    to: &Connection,
    table: &str,
    condition: &str,
    values: impl Params,
    copied: &mut usize,
) -> Result<(), Failure> {
    let mut select = from.prepare_cached(&format!("SELECT * FROM {table} WHERE {condition}"))?;
    let columns = select.column_count();
    let places = vec!["?"; columns].join(", ");
    let mut insert = to.prepare_cached(&format!("INSERT INTO {table} VALUES ({places})"))?;
    let mut rows = select.query(values)?;
    while let Some(row) = rows.next()? {
        let values = (0..columns).map(|column| row.get_ref_unwrap(column));
        *copied += insert.execute(params_from_iter(values))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repair_copies_every_table_of_the_schema() {
        let store = Sqlite::in_memory().unwrap();
        let database = store.writer();
        let mut select = database
            .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
            .unwrap();
        let tables = select.query_map([], |row| row.get::<_, String>(0)).unwrap();
        let mut copied =
            [WHOLE_TABLES, SPARE_TABLES, &GAME_TABLES.map(|(table, _)| table)].concat();
        copied.sort_unstable();
        assert_eq!(tables.map(Result::unwrap).collect::<Vec<_>>(), copied);
    }
}
