//! The position index, as a log-structured merge tree.
//!
//! Each batch of games is sorted and written once, as a run, and eight runs of a size are merged
//! into one. So writing is sequential however large the library is, and a look-up reads a page or
//! two from each of a logarithmic number of runs.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
};

use rusqlite::{Connection, OptionalExtension};

use super::{
    Failure, GameId,
    entry::{Entry, Key},
    tally::Summary,
};

/// As many entries as fit a page of 4 KiB beside their row's other columns.
const BLOCK_ENTRIES: usize = 286;
/// How many runs of one size are merged.
const FAN_IN: usize = 8;

type RunId = i64;

/// Adds the entries of some games that are in no run yet.
pub(super) fn add(database: &Connection, mut entries: Vec<Entry>) -> Result<(), Failure> {
    if entries.is_empty() {
        return Ok(());
    }
    entries.sort_unstable();
    entries.dedup();
    let mut run = RunWriter::begin(database)?;
    entries.into_iter().try_for_each(|entry| run.push(entry))?;
    run.finish()?;
    while let Some(runs) = runs_to_merge(database)? {
        merge(database, &runs)?;
    }
    Ok(())
}

pub(super) fn clear(database: &Connection) -> Result<(), Failure> {
    Ok(database.execute_batch("DELETE FROM runs; DELETE FROM blocks; DELETE FROM summaries")?)
}

/// The counts for a position.
pub(super) fn summary(database: &Connection, key: Key) -> Result<Summary, Failure> {
    let mut select =
        database.prepare_cached("SELECT counts FROM summaries WHERE run = ? AND key = ?")?;
    let mut summary = Summary::default();
    for (run, _) in all_runs(database)? {
        match select.query_one((run, key), |row| row.get::<_, Vec<u8>>(0)).optional()? {
            Some(counts) => summary.add_stored(&counts),
            None => summary.count(&entries_at(database, run, key)?),
        }
    }
    Ok(summary)
}

/// The games that reached a position, in order.
pub(super) fn games_at(database: &Connection, key: Key) -> Result<Vec<GameId>, Failure> {
    let mut games = Vec::new();
    for (run, _) in all_runs(database)? {
        games.extend(entries_at(database, run, key)?.into_iter().map(Entry::game));
    }
    games.sort();
    games.dedup();
    Ok(games)
}

fn entries_at(database: &Connection, run: RunId, key: Key) -> Result<Vec<Entry>, Failure> {
    let mut select = database.prepare_cached(
        "SELECT entries, last_key FROM blocks WHERE run = ? AND last_key >= ? ORDER BY last_key, id",
    )?;
    let (mut blocks, mut entries) = (select.query((run, key))?, Vec::new());
    while let Some(row) = blocks.next()? {
        let (block, last_key): (Vec<u8>, Key) = row.try_into()?;
        entries.extend(Entry::all_in(&block).filter(|entry| entry.key() == key));
        if last_key > key {
            break;
        }
    }
    Ok(entries)
}

/// Each run with its length, from the shortest.
fn all_runs(database: &Connection) -> Result<Vec<(RunId, usize)>, Failure> {
    let mut select = database.prepare_cached("SELECT id, entries FROM runs ORDER BY entries")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Runs of about one length, if there are enough of them to merge.
fn runs_to_merge(database: &Connection) -> Result<Option<Vec<RunId>>, Failure> {
    let tier = |&(_, entries): &(RunId, usize)| entries.max(BLOCK_ENTRIES).ilog(FAN_IN);
    let runs = all_runs(database)?;
    let crowded = runs.chunk_by(|a, b| tier(a) == tier(b)).find(|runs| runs.len() >= FAN_IN);
    Ok(crowded.map(|runs| runs.iter().map(|&(run, _)| run).collect()))
}

fn merge(database: &Connection, runs: &[RunId]) -> Result<(), Failure> {
    let mut merged = RunWriter::begin(database)?;
    let mut inputs: Vec<_> = runs.iter().map(|&run| RunDrain { run, block: Vec::new() }).collect();
    let mut heads = BinaryHeap::new();
    for (place, input) in inputs.iter_mut().enumerate() {
        heads.extend(input.next(database)?.map(|entry| Reverse((entry, place))));
    }
    while let Some(mut head) = heads.peek_mut() {
        let Reverse((entry, place)) = *head;
        merged.push(entry)?;
        match inputs[place].next(database)? {
            Some(next) => *head = Reverse((next, place)),
            None => _ = PeekMut::pop(head),
        }
    }
    for run in runs {
        database.execute("DELETE FROM summaries WHERE run = ?", [run])?;
        database.execute("DELETE FROM runs WHERE id = ?", [run])?;
    }
    merged.finish()
}

/// Reads a run and deletes it block by block, so that a merge reuses its pages.
struct RunDrain {
    run: RunId,
    /// What is left of the current block, backwards.
    block: Vec<Entry>,
}

impl RunDrain {
    fn next(&mut self, database: &Connection) -> Result<Option<Entry>, Failure> {
        if self.block.is_empty() {
            let mut take = database.prepare_cached(
                "DELETE FROM blocks WHERE id =
                     (SELECT id FROM blocks WHERE run = ? ORDER BY last_key, id LIMIT 1)
                 RETURNING entries",
            )?;
            let block: Option<Vec<u8>> = take.query_one([self.run], |row| row.get(0)).optional()?;
            self.block.extend(Entry::all_in(&block.unwrap_or_default()).rev());
        }
        Ok(self.block.pop())
    }
}

/// Writes a run, from entries that come in order.
struct RunWriter<'a> {
    database: &'a Connection,
    run: RunId,
    length: usize,
    block: Vec<u8>,
    /// The entries so far of the latest position.
    position: Vec<Entry>,
}

impl<'a> RunWriter<'a> {
    fn begin(database: &'a Connection) -> Result<Self, Failure> {
        database.execute("INSERT INTO runs (entries) VALUES (0)", [])?;
        let run = database.last_insert_rowid();
        Ok(Self { database, run, length: 0, block: Vec::new(), position: Vec::new() })
    }

    fn push(&mut self, entry: Entry) -> Result<(), Failure> {
        if self.block.len() == BLOCK_ENTRIES * Entry::BYTES {
            self.end_block()?;
        }
        if self.position.last().is_some_and(|last| last.key() != entry.key()) {
            self.end_position()?;
        }
        entry.write(&mut self.block);
        self.position.push(entry);
        self.length += 1;
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), Failure> {
        if let Some(last) = self.position.last() {
            self.database
                .prepare_cached("INSERT INTO blocks (run, last_key, entries) VALUES (?, ?, ?)")?
                .execute((self.run, last.key(), &self.block))?;
        }
        self.block.clear();
        Ok(())
    }

    /// Counts a common position now, so that looking it up takes no longer than a rare one.
    fn end_position(&mut self) -> Result<(), Failure> {
        if self.position.len() > BLOCK_ENTRIES {
            let mut summary = Summary::default();
            summary.count(&self.position);
            self.database.prepare_cached("INSERT INTO summaries VALUES (?, ?, ?)")?.execute((
                self.run,
                self.position[0].key(),
                summary.into_bytes(),
            ))?;
        }
        self.position.clear();
        Ok(())
    }

    fn finish(mut self) -> Result<(), Failure> {
        self.end_block()?;
        self.end_position()?;
        let update = "UPDATE runs SET entries = ? WHERE id = ?";
        self.database.execute(update, (self.length, self.run))?;
        Ok(())
    }
}
