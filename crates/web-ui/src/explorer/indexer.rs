//! The thread that fills a temporary library from the lobby's store, and answers from it.
//!
//! The library holds no player's name. Those are read from the store for each answer, so a player who is
//! renamed or deleted leaves nothing behind in it.

use std::{
    collections::HashSet,
    mem,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use client_core::record_of;
use game_library::{GameId, Library, LibraryError, PreparedGame, Search};
use game_records::Record;
use lobby_server::{
    LobbyHandle,
    store::{Archive, PlayerId, StoreError},
};
use referee::{Reason, Seat};
use wire_protocol::{GameLog, TableId};

use super::{Findings, IndexQuestion, QueuedQuestion};

/// How many of the latest games are read from the store. It bounds the work and the temporary file
/// that a first visitor can cause.
const MOST_GAMES: usize = 100_000;
/// How long games are indexed before those who are waiting get their answers.
const SLICE: Duration = Duration::from_millis(250);
/// The store's games are listed again after this many times as long as that took, so a small lobby's
/// explorer is always up to date, and a large lobby's costs its store little.
const LISTING_PAUSE: u32 = 100;
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// How many players one word of a search can stand for. Those with the shortest names are taken.
const MOST_NAMESAKES: usize = 50;
/// How many words of a search are taken as players, which is as many as a table seats.
const MOST_PLAYERS: usize = Seat::MOST;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) enum IndexError {
    Library(#[from] LibraryError),
    Store(#[from] StoreError),
}

pub(super) struct Indexer {
    library: Library,
    /// The games that have been read from the store.
    read: HashSet<TableId>,
    /// The games to index, with the latest last.
    backlog: Vec<TableId>,
    next_listing: Instant,
}

impl Indexer {
    pub(super) fn new() -> Result<Self, IndexError> {
        Ok(Self {
            library: Library::temporary()?,
            read: HashSet::new(),
            backlog: Vec::new(),
            next_listing: Instant::now(),
        })
    }

    pub(super) fn run(mut self, lobby: &LobbyHandle, queue: &Receiver<QueuedQuestion>) {
        crate::background::lower_priority();
        // It waits for a question only when it has nothing to index.
        while let Ok(first) = self.backlog.is_empty().then(|| queue.recv()).transpose() {
            let queries = first.into_iter().chain(queue.try_iter()).collect();
            let Some(archive) = lobby.archive() else { return };
            if let Err(error) = self.serve(&*archive, queries) {
                tracing::warn!(%error, "the explorer cannot answer");
                self.backlog.clear();
            }
        }
    }

    fn serve(
        &mut self,
        archive: &dyn Archive,
        queries: Vec<QueuedQuestion>,
    ) -> Result<(), IndexError> {
        self.find_new_games(archive)?;
        self.index_slice(archive)?;
        // A tab that has gone elsewhere needs no answer.
        for (question, answer) in queries.into_iter().filter(|(_, answer)| !answer.is_closed()) {
            answer.send(self.answer(archive, question)?).ok();
        }
        Ok(())
    }

    /// Lists the games that have yet to be indexed. It asks the store, since another node may have
    /// run some of them.
    fn find_new_games(&mut self, archive: &dyn Archive) -> Result<(), IndexError> {
        let began = Instant::now();
        if began >= self.next_listing {
            let latest = archive.public_games(MOST_GAMES)?;
            self.backlog = latest.into_iter().rev().filter(|it| !self.read.contains(it)).collect();
            self.next_listing = began + (began.elapsed() * LISTING_PAUSE).min(LONGEST_PAUSE);
        }
        Ok(())
    }

    fn index_slice(&mut self, archive: &dyn Archive) -> Result<(), IndexError> {
        let (began, mut tables, mut games) = (Instant::now(), Vec::new(), Vec::new());
        while began.elapsed() < SLICE
            && let Some(table) = self.backlog.pop()
        {
            games.extend(prepare(archive, table)?);
            tables.push(table);
        }
        if !games.is_empty() {
            self.library.add(&games)?;
        }
        self.read.extend(tables);
        Ok(())
    }

    fn answer(
        &self,
        archive: &dyn Archive,
        question: IndexQuestion,
    ) -> Result<Findings, IndexError> {
        let IndexQuestion { position, mut search, most } = question;
        let among = games_of(archive, &mem::take(&mut search.player))?;
        let exploration = self.library.explore(&position)?;
        let search = Search { position: Some(position), among, ..search };
        let (matches, mut games) = (self.library.search(&search, most)?, Vec::new());
        for mut found in matches.games {
            let table = TableId(found.id.get().into());
            let Some(log) = public_game(archive, table)? else { continue };
            for (tag, player) in found.record.tags.players.iter_mut().zip(&log.table.players) {
                *tag = player.name.to_string();
            }
            games.push((table, found.record));
        }
        let (holdings, backlog) = (self.library.holdings()?, self.backlog.len());
        Ok(Findings { exploration, games, has_more: matches.has_more, holdings, backlog })
    }
}

/// The games in which each word is in some player's name, unless there are no words.
fn games_of(archive: &dyn Archive, players: &str) -> Result<Option<Vec<GameId>>, IndexError> {
    let mut common: Option<Vec<TableId>> = None;
    for word in players.split_whitespace().take(MOST_PLAYERS) {
        let found = word.parse().ok().map(|part| archive.games_by_name(&part, MOST_NAMESAKES));
        let mut games = found.transpose()?.unwrap_or_default();
        games.retain(|game| common.as_ref().is_none_or(|all| all.binary_search(game).is_ok()));
        common = Some(games);
    }
    Ok(common.map(|games| games.into_iter().filter_map(id_of).collect()))
}

/// A game's moves, tournament, date and result, unless it is damaged or was called off.
fn prepare(archive: &dyn Archive, table: TableId) -> Result<Option<PreparedGame>, IndexError> {
    let played = public_game(archive, table)?.and_then(|log| record_of(log.into()).ok());
    let Some(played) = played.filter(was_played_out) else { return Ok(None) };
    let mut record = Record::from(&played.end());
    (record.tags.date, record.tags.result) = (played.tags.date, played.tags.result);
    record.tags.event = archive.tournament_of(table)?.map(|it| it.to_string()).unwrap_or_default();
    let game = PreparedGame::new(&record).ok();
    Ok(game.zip(id_of(table)).map(|(game, id)| game.numbered(id)))
}

/// A finished game, if anyone may read it and it is whole.
fn public_game(archive: &dyn Archive, table: TableId) -> Result<Option<GameLog>, StoreError> {
    Ok(archive.finished_game(PlayerId::NOBODY, table)?.and_then(Result::ok))
}

fn was_played_out(record: &Record) -> bool {
    record.tags.result.as_ref().is_some_and(|result| result.reason != Some(Reason::Aborted))
}

fn id_of(table: TableId) -> Option<GameId> {
    GameId::new(table.0)
}

#[cfg(test)]
mod tests {
    use lobby_server::store::Sqlite;

    use super::*;

    #[test]
    fn only_the_latest_hundred_thousand_games_are_taken_in() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lobby.sqlite");
        let store = Sqlite::open(&path).unwrap();
        let backlog_after = |first: u64, last: u64| {
            let insert = "WITH RECURSIVE ids (id) AS
                              (SELECT ?1 UNION ALL SELECT id + 1 FROM ids WHERE id < ?2)
                          INSERT INTO games (id, game, clock, rated, public, started, ended)
                          SELECT id, 'xiangqi', 'none', 0, 1, 0, 0 FROM ids";
            rusqlite::Connection::open(&path).unwrap().execute(insert, (first, last)).unwrap();
            let mut indexer = Indexer::new().unwrap();
            indexer.find_new_games(&store).unwrap();
            indexer.backlog.into_iter().map(|table| table.0)
        };
        assert!(backlog_after(1, 100_000).eq(1..=100_000));
        assert!(backlog_after(100_001, 100_001).eq(2..=100_001));
    }
}
