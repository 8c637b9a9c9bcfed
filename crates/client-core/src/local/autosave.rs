//! Saving a game as it is played.
//!
//! Each game is one record in `games/unfinished`, which moves up to `games` when it ends.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use game_records::{Existing, Format, Record, SaveOptions, WriteError};
use tokio::task::JoinSet;

use crate::{Home, HomeError};

const FINISHED: &str = "games";
const UNFINISHED: &str = "games/unfinished";

/// Why a game was not saved.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[expect(missing_docs, reason = "each variant is another error")]
pub enum SaveError {
    Home(#[from] HomeError),
    Write(#[from] WriteError),
}

/// The files in a folder that are named as records, the latest first.
pub fn records_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| Format::of_path(path).is_some()).collect();
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    files
}

/// The files of the games on this screen that were left unfinished, the latest first.
pub fn unfinished_games(home: &Home) -> Vec<PathBuf> {
    records_in(&home.path().join(UNFINISHED))
}

/// The files of all saved games: the unfinished ones, and then the finished ones.
pub fn saved_games(home: &Home) -> Vec<PathBuf> {
    [unfinished_games(home), records_in(&home.path().join(FINISHED))].concat()
}

/// Writes a session's records one after another, off the UI's thread.
///
/// A game is known by its *stem*, which is the start of its file's name.
#[derive(Debug)]
pub(crate) struct Autosave {
    home: Home,
    /// The stem of the present game. Each session has its own, so two that resume one game cannot
    /// overwrite each other.
    stem: String,
    /// The file of each unfinished game, by its stem. The game's next record replaces it.
    unfinished: BTreeMap<String, PathBuf>,
    /// The records that have yet to be written, each with its game's stem.
    queued: Vec<(String, Record)>,
    writing: JoinSet<(String, Result<PathBuf, SaveError>)>,
}

fn new_stem() -> String {
    format!("{}-{:04x}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"), fastrand::u16(..))
}

impl Autosave {
    /// `origin` is the file of a resumed game, if it holds nothing but what will be saved again. It
    /// is replaced only if it is among the unfinished games of `home`.
    pub(crate) fn new(home: Home, origin: Option<&Path>) -> Self {
        let stem = new_stem();
        let mut unfinished = BTreeMap::new();
        if let Some(origin) = origin.filter(|path| is_unfinished(&home, path)) {
            unfinished.insert(stem.clone(), origin.to_owned());
        }
        Self { home, stem, unfinished, queued: Vec::new(), writing: JoinSet::new() }
    }

    /// What is saved from now on is another game.
    pub(super) fn start_another(&mut self) {
        self.stem = new_stem();
    }

    /// What is saved from now on is the game with this stem.
    pub(crate) fn switch_to(&mut self, stem: String) {
        self.stem = stem;
    }

    /// Queues the present game's record, in place of an earlier one that is still waiting.
    pub(crate) fn save(&mut self, record: Record) {
        self.queued.retain(|(stem, _)| *stem != self.stem);
        self.queued.push((self.stem.clone(), record));
    }

    /// Waits until everything is on disk. Cancelling it loses nothing.
    pub(crate) async fn flush(&mut self) -> Result<(), SaveError> {
        loop {
            if let Some(Ok((stem, written))) = self.writing.join_next().await {
                let path = written?;
                if is_unfinished(&self.home, &path) {
                    self.unfinished.insert(stem, path);
                } else {
                    self.unfinished.remove(&stem);
                }
            }
            if self.queued.is_empty() {
                return Ok(());
            }
            let (stem, record) = self.queued.remove(0);
            let (home, old) = (self.home.clone(), self.unfinished.get(&stem).cloned());
            self.writing.spawn_blocking(move || {
                let written = write(&home, &stem, &record, old);
                (stem, written)
            });
        }
    }
}

fn is_unfinished(home: &Home, file: &Path) -> bool {
    file.parent() == Some(&home.path().join(UNFINISHED))
}

/// Saves a record, and then removes the game's `old` file if that has another name.
fn write(
    home: &Home,
    stem: &str,
    record: &Record,
    old: Option<PathBuf>,
) -> Result<PathBuf, SaveError> {
    let game = record.spec();
    let name = format!("{stem}-{}.{}", game.name(), Format::default_for(game).extension());
    let path =
        home.folder(if record.tags.result.is_some() { FINISHED } else { UNFINISHED })?.join(name);
    game_records::save(
        &path,
        [record],
        SaveOptions { existing: Existing::Replace, ..SaveOptions::default() },
    )?;
    if let Some(old) = old.filter(|old| *old != path) {
        fs::remove_file(old).ok();
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_games_record_does_not_replace_that_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let mut autosave = Autosave::new(home.clone(), None);
        for stem in ["first", "second"] {
            autosave.switch_to(stem.into());
            autosave.save(Record::new("gomoku".parse().unwrap()));
        }
        autosave.flush().await.unwrap();
        assert_eq!(unfinished_games(&home).len(), 2);
    }
}
