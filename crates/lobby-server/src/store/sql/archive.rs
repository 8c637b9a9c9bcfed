//! Reading finished games and ratings, each by an index.

use std::{collections::BTreeMap, ops::Range};

use referee::GameSpec;
use wire_protocol::{GameLog, Name, PastGame, TableCode, TableId};

use super::{
    Backend, Database, Row, SqlResult,
    columns::{RATING, json, key, kind, parsed, stored_rating, table_id},
    failure::confine,
    game,
};
use crate::{
    rating::StoredRating,
    store::{Archive, Damage, PlayerId, PoolRating, RatedPlayer, StoreError},
    tournaments::Plan,
};

/// The finished games that player `?1` may read.
const READABLE: &str = "ended IS NOT NULL AND (public AND code IS NULL
    OR EXISTS (SELECT 1 FROM seats own WHERE own.game = id AND own.player = ?1)
    OR public AND EXISTS (SELECT 1 FROM guests WHERE guests.game = id AND guests.player = ?1))";

/// The games between `?2` and `?3` that a damaged page has cost rows, and that were player `?1`'s or
/// no longer say whose they were.
const LOST: &str = "SELECT game FROM damaged_games lost WHERE game > ?2 AND game < ?3 AND (
    EXISTS (SELECT 1 FROM seats WHERE seats.game = lost.game AND player = ?1)
    OR (SELECT count(*) FROM seats WHERE seats.game = lost.game) < 2)";

/// These finished games, in the same order.
fn results(
    database: &Database<'_>,
    tables: &[TableId],
) -> SqlResult<Vec<Result<PastGame, Damage>>> {
    game::prefetch_results(database, tables)?;
    tables.iter().map(|&table| confine(table, game::result(database, table))).collect()
}

impl<B: Backend> Archive for B {
    fn history(
        &self,
        reader: PlayerId,
        player: PlayerId,
        before: Option<TableId>,
        count: usize,
    ) -> Result<Vec<Result<PastGame, Damage>>, StoreError> {
        let select = format!(
            "SELECT id FROM seats JOIN games ON id = seats.game
             WHERE player = ?2 AND seats.game < ?3 AND {READABLE}
             ORDER BY seats.game DESC LIMIT ?4"
        );
        let before = before.map_or(i64::MAX, key);
        self.read(|database| {
            let (mut games, mut missing, mut page_end) = (BTreeMap::new(), count, before);
            while missing > 0 && page_end > 0 {
                let bounds = (reader.0, player.0, page_end, missing);
                let tables = database.query_all(&select, bounds, table_id)?;
                page_end = tables.get(missing - 1).map_or(0, |&last| key(last));
                let found = results(database, &tables)?;
                missing -= found.iter().flatten().count();
                games.extend(tables.into_iter().zip(found));
            }
            if reader == player {
                let mut lost = database.query_all(LOST, (player.0, page_end, before), table_id)?;
                lost.extend(self.unseated_games(database, player, (page_end, before))?);
                let damaged = results(database, &lost)?.into_iter().filter_map(Result::err);
                games.extend(damaged.map(|damage| (damage.table, Err(damage))));
            }
            Ok(games.into_values().rev().collect())
        })
    }

    fn finished_game(
        &self,
        reader: PlayerId,
        table: TableId,
    ) -> Result<Option<Result<GameLog, Damage>>, StoreError> {
        let select = format!("SELECT 1 FROM games WHERE id = ?2 AND {READABLE}");
        self.read(|database| {
            let log = || confine(table, game::whole(database, table).map(|game| game.log));
            database.exists(&select, (reader.0, table.0))?.then(log).transpose()
        })
    }

    fn public_games(&self, count: usize) -> Result<Vec<TableId>, StoreError> {
        let select = format!("SELECT id FROM games WHERE {READABLE} ORDER BY id DESC LIMIT ?2");
        self.read(|database| database.query_all(&select, (PlayerId::NOBODY.0, count), table_id))
    }

    fn games_by_name(&self, part: &Name, players: usize) -> Result<Vec<TableId>, StoreError> {
        // The search uses `replace`, since `LIKE` would take `%` and `_` in a name for wildcards.
        let select = "SELECT DISTINCT game FROM seats WHERE player IN (
                SELECT id FROM players WHERE NOT erased AND replace(name_key, ?1, '') <> name_key
                ORDER BY length(name_key), id LIMIT ?2)
            ORDER BY game";
        let part = part.key();
        self.read(|database| database.query_all(select, (part.as_str(), players), table_id))
    }

    fn tournament_of(&self, table: TableId) -> Result<Option<Name>, StoreError> {
        let select = "SELECT plan FROM boards JOIN tournaments ON id = tournament WHERE game = ?";
        // A damaged plan costs the game only its tournament's title.
        let title = |row: &Row<'_>| Ok(json(row, 0).ok().map(|plan: Plan| plan.title));
        Ok(self.read(|database| database.query_opt(select, [table.0], title))?.flatten())
    }

    fn table_with_code(&self, code: TableCode) -> Result<Option<TableId>, StoreError> {
        let select =
            "SELECT id FROM games WHERE code = ? AND ended IS NOT NULL ORDER BY id DESC LIMIT 1";
        self.read(|database| database.query_opt(select, [code.to_string()], table_id))
    }

    fn results_within(
        &self,
        started: Range<i64>,
        after: TableId,
        count: usize,
    ) -> Result<Vec<Result<PastGame, Damage>>, StoreError> {
        let select = "SELECT id FROM (
                SELECT id FROM games WHERE id > ?1 AND ended IS NOT NULL
                    AND started >= ?3 AND started < ?4 ORDER BY id LIMIT ?2) page
            UNION SELECT game FROM damaged_games WHERE game > ?1 ORDER BY 1 LIMIT ?2";
        let bounds = (after.0, count, started.start, started.end);
        self.read(|database| results(database, &database.query_all(select, bounds, table_id)?))
    }

    fn ratings(&self, player: PlayerId) -> Result<Vec<PoolRating>, StoreError> {
        let select = format!("SELECT {RATING}, game FROM ratings WHERE player = ? ORDER BY game");
        self.read(|database| {
            database.query_all(&select, [player.0], |row| {
                Ok(PoolRating { pool: parsed(row, 5)?, rating: stored_rating(row)? })
            })
        })
    }

    fn best_rated(
        &self,
        pool: GameSpec,
        qualifies: &dyn Fn(StoredRating) -> bool,
        count: usize,
    ) -> Result<Vec<RatedPlayer>, StoreError> {
        let select = format!(
            "SELECT {RATING}, name, bot FROM ratings JOIN players ON id = player
             WHERE game = ? AND NOT banned ORDER BY rating DESC, player"
        );
        self.read(|database| {
            let mut best = Vec::new();
            database.scan(&select, [pool.to_string()], |row| {
                let rating = stored_rating(row)?;
                if best.len() < count && qualifies(rating) {
                    best.push(RatedPlayer { name: parsed(row, 5)?, kind: kind(row, 6)?, rating });
                }
                Ok(best.len() < count)
            })?;
            Ok(best)
        })
    }
}
