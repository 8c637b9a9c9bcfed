//! The games that were played on this screen, which are saved as they go.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use client_core::{Home, LocalGame, saved_games, unfinished_games};
use game_records::{Fault, Reader, Record};
use referee::GameSpec;

use super::GameRow;
use crate::{Confirmation, Language, msg, study::file_name, tr};

/// The latest of the player's saved games.
#[derive(Debug, Default)]
pub struct MyGames {
    /// Those that were left unfinished, with the latest first.
    pub unfinished: Vec<SavedGame>,
    /// Those that are over, with the latest first.
    pub finished: Vec<SavedGame>,
    /// Whether there are older ones.
    pub has_more: bool,
}

/// A game in the list of the player's saved games.
#[derive(Debug)]
pub struct SavedGame {
    /// Its file.
    pub path: PathBuf,
    /// Which game it is, unless its file cannot be read.
    pub game: Option<GameSpec>,
    /// How it is listed. A file that cannot be read says what is wrong with it.
    pub row: GameRow,
    /// The game ready to be played on, if it can be.
    pub resumed: Option<LocalGame>,
}

impl MyGames {
    /// Reads up to `most` unfinished games, and as many finished ones.
    pub fn read(home: &Home, most: usize, language: Language) -> Self {
        let (unfinished, mut finished) = (unfinished_games(home), saved_games(home));
        let unfinished_folder = unfinished.first().and_then(|path| path.parent());
        finished.retain(|path| path.parent() != unfinished_folder);
        let read = |path| SavedGame::read(path, language);
        let resumable =
            |game: SavedGame| SavedGame { resumed: LocalGame::open(&game.path).ok(), ..game };
        Self {
            has_more: unfinished.len().max(finished.len()) > most,
            unfinished: unfinished.into_iter().take(most).map(read).map(resumable).collect(),
            finished: finished.into_iter().take(most).map(read).collect(),
        }
    }
}

impl SavedGame {
    /// What is asked before one is discarded.
    pub const DISCARDING: Confirmation = Confirmation {
        title: msg!("my-games-discard-title"),
        question: msg!("my-games-discard-question"),
        yes: msg!("my-games-discard"),
    };

    fn read(path: PathBuf, language: Language) -> Self {
        match Reader::open(&path).next().unwrap_or_else(|| Err(Fault::NoGames.into())) {
            Ok(record) => {
                Self { game: Some(record.spec()), row: row(&record, language), path, resumed: None }
            }
            Err(mut why) => {
                why.file = None;
                let row = GameRow { title: file_name(&path), detail: language.error(&why) };
                Self { game: None, row, path, resumed: None }
            }
        }
    }

    /// Deletes the saved game at a [`path`](Self::path). One that is gone already is no error.
    ///
    /// # Errors
    /// If its file cannot be deleted.
    pub fn discard(path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

/// A player's games are of many kinds and often have no names, so the row says more than usual.
fn row(record: &Record, language: Language) -> GameRow {
    let GameRow { title, detail } = GameRow::new(record, language);
    let moves = tr!(language, "my-games-moves", count = record.main_line().count());
    let mut parts = vec![language.game(record.spec()), moves, detail];
    parts.retain(|part| !part.is_empty() && *part != title);
    GameRow { title, detail: parts.join(" · ") }
}
