//! Writing games as they are played, and reading back those that are not over.

use std::{cell::Cell, collections::HashMap};

use referee::{Event, Forbidden, Outcome, Timestamp};
use wire_protocol::{Audience, Rating, Stakes, TableCode, TableId, Terms};

use super::{
    Backend, Database, SqlResult,
    columns::{RATING, nullable, player_id, stored_rating, table_id, timestamp, to_json},
    failure::confine,
    game,
};
use crate::{
    rating::{RatedResult, StoredRating},
    store::{
        Damage, Journal, PlayerId, Receipt, Recovered, StoreError, StoredGame, TableResult, Turn,
        Write,
    },
};

/// How many unfinished games are asked for at once.
const GAMES_AT_ONCE: usize = 500;

impl<B: Backend> Journal for B {
    fn commit(&self, writes: &[Write], time: i64) -> Result<Receipt, StoreError> {
        let mut damaged = HashMap::new();
        // If a table is damaged, the transaction starts again without it. A savepoint for each
        // table would avoid that, but would slow down every commit.
        loop {
            let healthy = writes.iter().filter(|write| !damaged.contains_key(&write.table()));
            match transact(self, &healthy, time)? {
                Ok(mut receipt) => {
                    receipt.tables.extend(damaged);
                    return Ok(receipt);
                }
                Err(damage) => {
                    damage.log();
                    damaged.insert(damage.table, TableResult::Damaged);
                }
            }
        }
    }

    fn recover(&self, time: i64) -> Result<Recovered, StoreError> {
        let mut recovered = self.read(unfinished)?;
        let mut desertions = Vec::new();
        for game in recovered.games.iter_mut().filter(|game| game.deserted.is_none()) {
            game.deserted = Some(time);
            desertions.push(Write::Deserted { table: game.log.table.id, since: game.deserted });
        }
        // A failure is only logged, since a lobby must start on a full disk too.
        if let Err(error) = self.commit(&desertions, time) {
            tracing::warn!(%error, "cannot store when the unfinished games were left");
        }
        Ok(recovered)
    }

    fn load(&self, table: TableId) -> Result<Result<StoredGame, Damage>, StoreError> {
        self.read(|database| {
            database.0.begin_snapshot()?;
            confine(table, game::whole(database, table))
        })
    }

    fn mark_alive(&self, now: Timestamp) -> Result<(), StoreError> {
        let replace =
            "INSERT INTO heartbeat VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET alive = ?1";
        self.write(|database| database.run(replace, [now.unix_millis()]))
    }
}

/// The highest number that any stored game has had, or 0.
pub(in crate::store) fn highest_table(database: &Database<'_>) -> SqlResult<TableId> {
    let select = "SELECT coalesce(max(id), 0) FROM (SELECT max(id) AS id FROM games
        UNION ALL SELECT max(highest) FROM retired_numbers) numbers";
    database.query_one(select, (), table_id)
}

fn unfinished(database: &Database<'_>) -> SqlResult<Recovered> {
    let games = read_unfinished(database, "NOT EXISTS", game::prefetch_whole, game::whole)?;
    let dormant = read_unfinished(database, "EXISTS", game::prefetch_dormant, game::dormant)?;
    let alive = "SELECT max(alive) FROM heartbeat";
    let alive = database.query_one(alive, (), |row| nullable(row, 0, timestamp))?;
    let next_table = TableId(highest_table(database)?.0 + 1);
    Ok(Recovered { alive, next_table, games, dormant })
}

/// The unfinished games that have a stored turn, if `exists` is `EXISTS`, or that have none, if it
/// is `NOT EXISTS`. A damaged one is logged and left out.
fn read_unfinished<T>(
    database: &Database<'_>,
    exists: &str,
    prefetch: fn(&Database<'_>, &[TableId]) -> SqlResult<()>,
    read: fn(&Database<'_>, TableId) -> SqlResult<T>,
) -> SqlResult<Vec<T>> {
    let select = format!(
        "SELECT id FROM games
         WHERE ended IS NULL AND {exists} (SELECT 1 FROM turns WHERE turns.game = id) ORDER BY id"
    );
    let mut games = Vec::new();
    for tables in database.query_all(&select, (), table_id)?.chunks(GAMES_AT_ONCE) {
        prefetch(database, tables)?;
        for &table in tables {
            games.extend(confine(table, read(database, table))?.inspect_err(Damage::log));
        }
    }
    Ok(games)
}

/// Stores all the writes or, if one meets damage, none.
fn transact<'a>(
    backend: &impl Backend,
    writes: &(impl Iterator<Item = &'a Write> + Clone),
    time: i64,
) -> SqlResult<Result<Receipt, Damage>> {
    let at_fault = Cell::new(None);
    let stored = backend.transact(|database| {
        let mut receipt = Receipt { time, moves: 0, tables: HashMap::new() };
        for write in writes.clone() {
            at_fault.set(Some(write.table()));
            store(database, write, &mut receipt)?;
        }
        at_fault.set(None);
        Ok(receipt)
    });
    match at_fault.get() {
        Some(table) => confine(table, stored),
        None => stored.map(Ok),
    }
}

fn store(database: &Database<'_>, write: &Write, receipt: &mut Receipt) -> SqlResult<()> {
    let (table, time) = (write.table(), receipt.time);
    let result = receipt.tables.entry(table).or_insert(TableResult::Stored);
    match write {
        Write::Start { terms, players, code, guests, turn, .. } => {
            start(database, table, terms, *code, time)?;
            seat(database, table, terms, players, time)?;
            guests.iter().try_for_each(|&guest| admit(database, table, guest))?;
            turn.iter().try_for_each(|turn| set_turn(database, table, turn))
        }
        Write::Events { first, events, turn, rated, .. } => {
            let insert = "INSERT INTO events VALUES (?, ?, ?)";
            for (number, event) in (*first..).zip(events) {
                database.run(insert, (table.0, number, to_json(event)?))?;
                match event {
                    Event::Moved { .. } => receipt.moves += 1,
                    Event::Ended { outcome, .. } => end(database, table, outcome, time)?,
                    _ => {}
                }
            }
            if let Some(rated) = rated {
                *result = TableResult::Rated(rate(database, table, *rated, time)?);
            }
            turn.iter().try_for_each(|turn| set_turn(database, table, turn))
        }
        Write::Admit { player, .. } => admit(database, table, *player),
        Write::Deserted { since, .. } => {
            database.run("UPDATE games SET deserted = ? WHERE id = ?", (since, table.0))
        }
        Write::Probe { .. } => {
            database.run("INSERT INTO events VALUES (?, -1, '')", [table.0])?;
            database.run("DELETE FROM events WHERE game = ? AND number = -1", [table.0])
        }
    }
}

fn start(
    database: &Database<'_>,
    table: TableId,
    terms: &Terms,
    code: Option<TableCode>,
    time: i64,
) -> SqlResult<()> {
    let Terms { setup, stakes, audience, forbidden } = terms;
    let forbidden = (*forbidden != Forbidden::default()).then(|| to_json(forbidden)).transpose()?;
    let insert =
        "INSERT INTO games (id, game, position, clock, rated, public, started, code, forbidden)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = (
        table.0,
        setup.game.to_string(),
        &setup.position,
        setup.clock.to_string(),
        *stakes == Stakes::Rated,
        *audience != Audience::PlayersOnly,
        time,
        code.map(|code| code.to_string()),
        forbidden,
    );
    database.run(insert, values)
}

fn seat(
    database: &Database<'_>,
    table: TableId,
    terms: &Terms,
    players: &[PlayerId],
    time: i64,
) -> SqlResult<()> {
    let insert = "INSERT INTO seats VALUES (?, ?, ?, ?, ?)";
    let pool = terms.setup.game.rating_pool().to_string();
    for (seat, &player) in players.iter().enumerate() {
        let shown = rating_of(database, player, &pool)?.map(|rating| rating.shown(time));
        let (points, deviation) = shown.map(|shown| (shown.points, shown.deviation)).unzip();
        database.run(insert, (table.0, seat, player.0, points, deviation))?;
    }
    Ok(())
}

fn admit(database: &Database<'_>, table: TableId, guest: PlayerId) -> SqlResult<()> {
    database.run("INSERT INTO guests VALUES (?, ?) ON CONFLICT DO NOTHING", (table.0, guest.0))
}

fn set_turn(database: &Database<'_>, table: TableId, turn: &Turn) -> SqlResult<()> {
    let Turn { seat, began, deadline, playing } = turn;
    let [began, deadline] = [began, deadline].map(|time| time.unix_millis());
    let replace = "INSERT INTO turns VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (game) DO UPDATE SET seat = ?2, began = ?3, deadline = ?4, playing = ?5";
    database.run(replace, (table.0, seat.index(), began, deadline, to_json(playing)?))
}

fn end(database: &Database<'_>, table: TableId, outcome: &Outcome, time: i64) -> SqlResult<()> {
    let update = "UPDATE games SET ended = ?, outcome = ?, deserted = NULL WHERE id = ?";
    database.run(update, (time, to_json(outcome)?, table.0))?;
    database.run("DELETE FROM turns WHERE game = ?", [table.0])
}

fn rate(
    database: &Database<'_>,
    table: TableId,
    result: RatedResult,
    time: i64,
) -> SqlResult<[Rating; 2]> {
    let select = "SELECT player FROM seats WHERE game = ? AND seat = ?";
    let player = |seat: u8| database.query_one(select, (table.0, seat), player_id);
    let (players, pool) = ([player(0)?, player(1)?], result.pool.to_string());
    let [first, second] = players.map(|player| rating_of(database, player, &pool));
    let after = result.apply([first?, second?], time);
    let replace = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT (player, game) DO UPDATE
        SET rating = ?3, deviation = ?4, volatility = ?5, games = ?6, updated = ?7";
    for (player, new) in players.into_iter().zip(after) {
        let StoredRating { points, deviation, volatility, games, updated } = new;
        database.run(replace, (player.0, &pool, points, deviation, volatility, games, updated))?;
    }
    Ok(after.map(|new| new.shown(time)))
}

fn rating_of(
    database: &Database<'_>,
    player: PlayerId,
    pool: &str,
) -> SqlResult<Option<StoredRating>> {
    let select = format!("SELECT {RATING} FROM ratings WHERE player = ? AND game = ?");
    database.query_opt(&select, (player.0, pool), stored_rating)
}
