//! Reading one game, and checking that it is whole.

use referee::{Event, Outcome, Seat, Setup};
use wire_protocol::{
    Audience, Contestant, GameLog, PastGame, Stakes, TableCode, TableId, TableSummary, Terms,
};

use super::{
    Database, Failure, Row, SqlResult,
    columns::{json, key, kind, nullable, parsed, player_id, timestamp},
};
use crate::{
    rating,
    store::{DormantGame, PlayerId, StoredGame, Turn},
};

const GAME: &str = "SELECT game, position, clock, rated, public, started, ended, outcome, code,
        deserted, forbidden
    FROM games WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM damaged_games WHERE game = ?1)";
const SEATS: &str = "SELECT id, name, bot, rating, deviation, banned, seat
    FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat";
const GUESTS: &str = "SELECT player FROM guests WHERE game = ? ORDER BY player";
const TURN: &str = "SELECT seat, began, deadline, playing FROM turns WHERE game = ?";
const EVENTS: &str = "SELECT number, event FROM events WHERE game = ? ORDER BY number";

/// A row of `games`.
struct GameRow {
    terms: Terms,
    started: i64,
    ending: Option<(i64, Outcome)>,
    code: Option<TableCode>,
    deserted: Option<i64>,
}

impl GameRow {
    fn read(database: &Database<'_>, id: TableId) -> SqlResult<Self> {
        let game = database.query_opt(GAME, [id.0], Self::from_row)?;
        let game = game.ok_or_else(|| Failure::rows("some of its rows are lost"))?;
        let seats = game.terms.setup.game.seats();
        if let Some((_, Outcome { winner, places, .. })) = &game.ending
            && (winner.is_some_and(|winner| winner.index() >= seats)
                || ![0, seats].contains(&places.len()))
        {
            return Err(Failure::rows("its result does not fit its seats"));
        }
        Ok(game)
    }

    fn from_row(row: &Row<'_>) -> SqlResult<Self> {
        let terms = Terms {
            setup: Setup { game: parsed(row, 0)?, position: row.get(1)?, clock: parsed(row, 2)? },
            stakes: Stakes::rated_if(row.get(3)?),
            audience: if row.get(4)? { Audience::Anyone } else { Audience::PlayersOnly },
            forbidden: nullable(row, 10, json)?.unwrap_or_default(),
        };
        let ending = match row.get(6)? {
            Some(ended) => Some((ended, json(row, 7)?)),
            None => None,
        };
        let code = nullable(row, 8, parsed)?;
        Ok(Self { terms, started: row.get(5)?, ending, code, deserted: row.get(9)? })
    }
}

/// A game's rows of `seats`.
#[derive(Default)]
struct Seating {
    players: Vec<PlayerId>,
    contestants: Vec<Contestant>,
    banned: Vec<Seat>,
}

impl Seating {
    fn read(database: &Database<'_>, id: TableId, terms: &Terms) -> SqlResult<Self> {
        let (mut seats, mut seating) = (Seat::all(terms.setup.game.seats()), Self::default());
        let empty = |seat| Failure::rows(format!("seat {seat} has no player"));
        database.query_all(SEATS, [id.0], |row| match seats.next() {
            Some(seat) if row.get::<usize>(6)? == seat.index() => seating.add(seat, row),
            Some(seat) => Err(empty(seat)),
            None => Ok(()),
        })?;
        seats.next().map_or(Ok(seating), |seat| Err(empty(seat)))
    }

    fn add(&mut self, seat: Seat, row: &Row<'_>) -> SqlResult<()> {
        let rating = Option::zip(row.get(3)?, row.get(4)?);
        let rating = rating.and_then(|(points, deviation)| rating::at_seat(points, deviation));
        self.players.push(player_id(row)?);
        self.contestants.push(Contestant { name: parsed(row, 1)?, kind: kind(row, 2)?, rating });
        self.banned.extend(row.get::<bool>(5)?.then_some(seat));
        Ok(())
    }
}

fn guests(database: &Database<'_>, id: TableId) -> SqlResult<Vec<PlayerId>> {
    database.query_all(GUESTS, [id.0], player_id)
}

fn turn(database: &Database<'_>, id: TableId, terms: &Terms) -> SqlResult<Option<Turn>> {
    let read =
        |row: &Row<'_>| Ok((row.get(0)?, timestamp(row, 1)?, timestamp(row, 2)?, json(row, 3)?));
    let Some((index, began, deadline, playing)) = database.query_opt(TURN, [id.0], read)? else {
        return Ok(None);
    };
    let seats = terms.setup.game.seats();
    let turn = Seat::all(seats).nth(index).map(|seat| Turn { seat, began, deadline, playing });
    let turn = turn.filter(|turn| turn.playing.iter().all(|seat| seat.index() < seats));
    turn.map(Some).ok_or_else(|| Failure::rows("its turn does not fit its seats"))
}

fn events(database: &Database<'_>, id: TableId) -> SqlResult<Vec<Event>> {
    let mut numbers = 0_usize..;
    database.query_all(EVENTS, [id.0], |row| match numbers.next() {
        Some(number) if number != row.get::<usize>(0)? => {
            Err(Failure::rows(format!("its event {number} is missing")))
        }
        _ => json(row, 1),
    })
}

fn prefetch(database: &Database<'_>, queries: &[&str], tables: &[TableId]) -> SqlResult<()> {
    let keys: Vec<_> = tables.iter().copied().map(key).collect();
    queries.iter().try_for_each(|query| database.0.prefetch(query, &keys))
}

/// Says that the [`result`] of each of these is about to be read.
pub(super) fn prefetch_results(database: &Database<'_>, tables: &[TableId]) -> SqlResult<()> {
    prefetch(database, &[GAME, SEATS], tables)
}

/// Says that each of these is about to be read as a [`dormant`] game.
pub(super) fn prefetch_dormant(database: &Database<'_>, tables: &[TableId]) -> SqlResult<()> {
    prefetch(database, &[GAME, SEATS, GUESTS, TURN], tables)
}

/// Says that each of these is about to be read [`whole`].
pub(super) fn prefetch_whole(database: &Database<'_>, tables: &[TableId]) -> SqlResult<()> {
    prefetch(database, &[GAME, SEATS, GUESTS, TURN, EVENTS], tables)
}

/// A finished game, without its events.
pub(super) fn result(database: &Database<'_>, id: TableId) -> SqlResult<PastGame> {
    let GameRow { terms, started, ending, .. } = GameRow::read(database, id)?;
    let players = Seating::read(database, id, &terms)?.contestants;
    let (ended, outcome) = ending.ok_or_else(|| Failure::rows("it has no result"))?;
    Ok(PastGame { table: TableSummary { id, terms, players }, started, ended, outcome })
}

/// A correspondence game that goes on, without its events.
pub(super) fn dormant(database: &Database<'_>, id: TableId) -> SqlResult<DormantGame> {
    let GameRow { terms, code, .. } = GameRow::read(database, id)?;
    let Seating { players, contestants, banned } = Seating::read(database, id, &terms)?;
    let turn = turn(database, id, &terms)?.ok_or_else(|| Failure::rows("it has no turn"))?;
    let table = TableSummary { id, terms, players: contestants };
    Ok(DormantGame { table, players, banned, code, guests: guests(database, id)?, turn })
}

/// A game with its events.
pub(super) fn whole(database: &Database<'_>, id: TableId) -> SqlResult<StoredGame> {
    let GameRow { terms, started, ending, code, deserted } = GameRow::read(database, id)?;
    let Seating { players, contestants, banned } = Seating::read(database, id, &terms)?;
    let (events, turn) = (events(database, id)?, turn(database, id, &terms)?);
    if ending.is_some() != events.iter().any(|event| matches!(event, Event::Ended { .. })) {
        return Err(Failure::rows("its events and its result disagree on whether it has ended"));
    }
    let log = GameLog { table: TableSummary { id, terms, players: contestants }, started, events };
    Ok(StoredGame { log, players, banned, code, guests: guests(database, id)?, deserted, turn })
}
