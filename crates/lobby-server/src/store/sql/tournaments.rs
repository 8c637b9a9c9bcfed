//! The tables `tournaments`, `entrants` and `boards`.

use wire_protocol::{Name, Stage, TableId, TournamentId};

use super::{
    Backend, Database, Failure, Row, SqlResult,
    columns::{json, nullable, parsed, to_json},
    failure::confine,
    game,
};
use crate::{
    store::{BoardGame, PlayerId, StoreError, StoredTournaments, Tournaments},
    tournaments::{Board, Change, Entrant, EntrantId, Tournament},
};

impl<B: Backend> Tournaments for B {
    fn tournaments(&self) -> Result<StoredTournaments, StoreError> {
        self.read(|database| {
            database.0.begin_snapshot()?;
            let mut stored = StoredTournaments::default();
            let select = "SELECT id FROM tournaments ORDER BY id";
            for id in database.query_all(select, (), |row| row.get(0))? {
                stored.highest = id;
                match tournament(database, TournamentId(stored.highest)) {
                    Ok(tournament) => {
                        add_games(database, &tournament, &mut stored)?;
                        stored.tournaments.push(tournament);
                    }
                    Err(Failure::Rows(cause)) => {
                        tracing::error!(
                            tournament = stored.highest,
                            cause,
                            "a damaged tournament is set aside"
                        );
                    }
                    Err(failure) => return Err(failure),
                }
            }
            Ok(stored)
        })
    }

    fn change_tournament(
        &self,
        id: TournamentId,
        changes: &[Change<'_>],
    ) -> Result<(), StoreError> {
        self.write(|database| changes.iter().try_for_each(|&it| store(database, id, it)))
    }

    fn delete_tournament(&self, TournamentId(id): TournamentId) -> Result<(), StoreError> {
        self.write(|database| {
            database.run("DELETE FROM boards WHERE tournament = ?", [id])?;
            database.run("DELETE FROM entrants WHERE tournament = ?", [id])?;
            database.run("DELETE FROM tournaments WHERE id = ?", [id])
        })
    }
}

fn store(
    database: &Database<'_>,
    TournamentId(id): TournamentId,
    change: Change<'_>,
) -> SqlResult<()> {
    match change {
        Change::Heading(plan, progress) => database.run(
            "INSERT INTO tournaments VALUES (?1, ?2, ?3)
             ON CONFLICT (id) DO UPDATE SET plan = ?2, progress = ?3",
            (id, to_json(plan)?, to_json(&progress)?),
        ),
        Change::Entrant(number, Some(Entrant { name, rating, status, byes, apart })) => database
            .run(
                "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT (tournament, number) DO UPDATE
             SET name = ?3, name_key = ?4, rating = ?5, status = ?6, byes = ?7, apart = ?8",
                (
                    id,
                    number.0,
                    name.as_str(),
                    name.key().as_str(),
                    rating,
                    <&str>::from(status),
                    to_json(byes)?,
                    to_json(apart)?,
                ),
            ),
        Change::Entrant(number, None) => {
            database.run("DELETE FROM entrants WHERE tournament = ? AND number = ?", (id, number.0))
        }
        Change::Board(index, Some(Board { round, players, site, table, places })) => database.run(
            "INSERT INTO boards VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT (tournament, number) DO UPDATE
             SET round = ?3, players = ?4, site = ?5, game = ?6, result = ?7",
            (
                id,
                index,
                round,
                to_json(players)?,
                <&str>::from(site),
                table.map(|table| table.0),
                places.as_ref().map(ToString::to_string),
            ),
        ),
        Change::Board(index, None) => {
            database.run("DELETE FROM boards WHERE tournament = ? AND number = ?", (id, index))
        }
    }
}

fn tournament(database: &Database<'_>, id: TournamentId) -> SqlResult<Tournament> {
    let select = "SELECT plan, progress FROM tournaments WHERE id = ?";
    let heading = database.query_one(select, [id.0], |row| Ok((json(row, 0)?, json(row, 1)?)))?;
    let select =
        "SELECT number, name, rating, status, byes, apart FROM entrants WHERE tournament = ?";
    let entrants = database.query_all(select, [id.0], entrant)?;
    let select = "SELECT number, round, players, site, game, result FROM boards
        WHERE tournament = ? ORDER BY number";
    let (numbers, boards): (Vec<_>, _) =
        database.query_all(select, [id.0], board)?.into_iter().unzip();
    let has_every_board = numbers.iter().copied().eq(0..numbers.len());
    let tournament = Tournament::restore(id, heading, entrants, boards).filter(|_| has_every_board);
    tournament.ok_or_else(|| Failure::rows("its rows do not fit together"))
}

fn entrant(row: &Row<'_>) -> SqlResult<(EntrantId, Entrant)> {
    let (name, rating, status) = (parsed(row, 1)?, row.get(2)?, parsed(row, 3)?);
    let entrant = Entrant { name, rating, status, byes: json(row, 4)?, apart: json(row, 5)? };
    Ok((EntrantId(row.get(0)?), entrant))
}

fn board(row: &Row<'_>) -> SqlResult<(usize, Board)> {
    let (round, players, site) = (row.get(1)?, json(row, 2)?, parsed(row, 3)?);
    let table = row.get::<Option<_>>(4)?.map(TableId);
    Ok((row.get(0)?, Board { round, players, site, table, places: nullable(row, 5, parsed)? }))
}

fn add_games(
    database: &Database<'_>,
    tournament: &Tournament,
    stored: &mut StoredTournaments,
) -> SqlResult<()> {
    if tournament.stage() == Stage::Over {
        return Ok(());
    }
    let select = "SELECT ended FROM games WHERE id = ?";
    let awaited = tournament.boards().iter().filter(|board| board.awaits_game());
    for table in awaited.filter_map(|board| board.table) {
        if let Some(ended) = database.query_opt(select, [table.0], |row| row.get(0))? {
            let game = game::whole(database, table).map(|game| BoardGame { log: game.log, ended });
            stored.games.insert(table, confine(table, game)?);
        }
    }
    Ok(())
}

/// Gives a player's entrants the name that the player is about to get.
pub(super) fn rename_entrants(
    database: &Database<'_>,
    player: PlayerId,
    name: &Name,
) -> SqlResult<()> {
    let update = "UPDATE entrants SET name = ?2, name_key = ?3
        WHERE name_key = (SELECT name_key FROM players WHERE id = ?1)
        AND (name_key = ?3 OR tournament NOT IN (SELECT tournament FROM entrants WHERE name_key = ?3))";
    database.run(update, (player.0, name.as_str(), name.key().as_str()))
}
