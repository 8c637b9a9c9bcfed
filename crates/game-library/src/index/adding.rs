//! Storing games, and indexing them again when the keys have changed.

use std::{collections::HashMap, mem};

use referee::GameSpec;
use rusqlite::Connection;

use super::{
    Failure, GameId, Library, LibraryError, PreparedGame,
    images::probe,
    prepared::{Header, MainLine},
    runs, schema, stored_record,
};

/// How many entries are sorted at a time while the index is made again.
const RUN_ENTRIES: usize = 1 << 20;

impl Library {
    /// Adds those games that it does not have yet, all or none, and says how many they were.
    ///
    /// Two games are the same if they have the same rules, start and moves, and the same players,
    /// event, title, site, round, date and result. Of two such copies the longer is kept. Games are
    /// cheapest to add by the thousand.
    ///
    /// # Errors
    /// If the file cannot be written, or is full.
    pub fn add(&mut self, games: &[PreparedGame]) -> Result<usize, LibraryError> {
        self.write(|database| {
            // Another version of the program may have had the file since it was opened.
            reindex_if_stale(database)?;
            let (mut variants, mut entries) = (HashMap::new(), Vec::new());
            for game in games {
                let (variant, added) = match variants.get_mut(&game.spec) {
                    Some(known) => known,
                    None => {
                        variants.entry(game.spec).or_insert((variant_id(database, game.spec)?, 0))
                    }
                };
                if let Some(id) = store_if_new(database, game, *variant)? {
                    entries.extend(game.main_line.entries(id));
                    *added += 1;
                }
            }
            for (variant, added) in variants.values() {
                let update = "UPDATE variants SET games = games + ? WHERE id = ?";
                database.execute(update, (added, variant))?;
            }
            runs::add(database, entries)?;
            Ok(variants.values().map(|&(_, added): &(_, usize)| added).sum())
        })
    }
}

/// The row of `variants` for some rules, which is made if there is none.
fn variant_id(database: &Connection, spec: GameSpec) -> Result<i64, Failure> {
    let text = spec.to_string();
    let insert = "INSERT OR IGNORE INTO variants (spec, games, probe) VALUES (?, 0, ?)";
    database.execute(insert, (&text, probe(spec)))?;
    Ok(database.query_one("SELECT id FROM variants WHERE spec = ?", [text], |row| row.get(0))?)
}

fn store_if_new(
    database: &Connection,
    game: &PreparedGame,
    variant: i64,
) -> Result<Option<GameId>, Failure> {
    if let Some(id) = game.number {
        let is_known = database.prepare_cached("SELECT 1 FROM games WHERE id = ?")?.exists([id])?;
        return (!is_known).then(|| store(database, id, game, variant).map(|()| id)).transpose();
    }
    if let Some(id) = game.fingerprint.game(database)? {
        // The longer copy has comments or variations that the other lacks.
        let update =
            "UPDATE records SET text = ?1 WHERE id = ?2 AND octet_length(text) < octet_length(?1)";
        database.prepare_cached(update)?.execute((&game.text, id))?;
        return Ok(None);
    }
    let id = next_id(database)?;
    store(database, id, game, variant)?;
    game.fingerprint.store(database, id)?;
    Ok(Some(id))
}

fn next_id(database: &Connection) -> Result<GameId, Failure> {
    let mut select = database.prepare_cached("SELECT coalesce(max(id), 0) + 1 FROM games")?;
    GameId::new(select.query_one([], |row| row.get(0))?).ok_or(Failure::Full)
}

fn store(
    database: &Connection,
    id: GameId,
    game: &PreparedGame,
    variant: i64,
) -> Result<(), Failure> {
    let Header { day, players, event } = &game.header;
    database
        .prepare_cached("INSERT INTO games VALUES (?, ?, ?, ?, ?)")?
        .execute((id, variant, day, players, event))?;
    database.prepare_cached("INSERT INTO records VALUES (?, ?)")?.execute((id, &game.text))?;
    Ok(())
}

/// Whether the index was made by a version whose keys are not this one's.
pub(super) fn is_stale(database: &Connection) -> Result<bool, Failure> {
    Ok(schema::variants(database)?.iter().any(|variant| variant.probe != probe(variant.spec)))
}

pub(super) fn reindex_if_stale(database: &Connection) -> Result<(), Failure> {
    if !is_stale(database)? {
        return Ok(());
    }
    runs::clear(database)?;
    let (mut select, mut entries) = (database.prepare("SELECT id FROM games")?, Vec::new());
    for id in select.query_map([], |row| row.get(0))? {
        let id = id?;
        if let Some(record) = stored_record(database, id)? {
            entries.extend(MainLine::of(&record).entries(id));
        }
        if entries.len() >= RUN_ENTRIES {
            runs::add(database, mem::take(&mut entries))?;
        }
    }
    runs::add(database, entries)?;
    for variant in schema::variants(database)? {
        let update = "UPDATE variants SET probe = ? WHERE id = ?";
        database.execute(update, (probe(variant.spec), variant.id))?;
    }
    Ok(())
}
