//! Keeping a study's unsaved edits, and a position that is being set up, in the client's folder, so
//! that they outlive the program.
//!
//! A draft holds only the games that differ from the study's file. Its app holds a lock on it, so a
//! draft that is not locked has been left behind.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::{self, File},
    iter,
    path::{self, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use client_core::{Home, SaveError};
use game_records::{Cursor, Format, Notation, ReadError, Reader, Record};
use serde::{Deserialize, Serialize};

use super::{Editor, Revision, Study, editor::Arrangement, file_name, loading::Stamp};
use crate::{Language, tr};

const FOLDER: &str = "drafts";

/// Unsaved edits that an earlier run left behind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft<Game = String> {
    study: u64,
    file: Option<(PathBuf, Stamp)>,
    current: usize,
    /// By their place in the file. Each is kept as text in its game's usual format.
    games: BTreeMap<usize, Game>,
    /// What the position editor showed, if it was open over the study.
    #[serde(default)]
    arrangement: Option<Arrangement>,
}

/// A draft that replaces the one before, or none to remove that.
type DraftUpdate = Option<Draft<Record>>;

/// Keeps the draft of an app's study up to date, on a thread of its own. Dropping it waits for that.
#[derive(Debug)]
pub struct Drafts {
    drafted: Option<(Revision, Option<Arrangement>)>,
    writer: Option<(Sender<DraftUpdate>, JoinHandle<()>)>,
    failures: Receiver<SaveError>,
}

impl Drafts {
    /// Drafts in the folder of this client.
    pub fn new(home: Home) -> Self {
        let ((sender, drafts), (failed, failures)) = (mpsc::channel(), mpsc::channel());
        let writer = thread::spawn(move || write_drafts(&home, &drafts, &failed));
        Self { drafted: None, writer: Some((sender, writer)), failures }
    }

    /// Call it whenever the app's study may have changed, with none once that is closed, and with its
    /// position editor if that has work to lose. The draft is removed when nothing is unsaved any more.
    ///
    /// # Errors
    /// Once, if drafts have stopped being written.
    pub fn follow(
        &mut self,
        study: Option<&Study>,
        editor: Option<&Editor>,
    ) -> Result<(), SaveError> {
        let unsaved = study.filter(|study| study.is_edited() || editor.is_some());
        let state = unsaved.map(|study| (study.revision(), editor.map(Arrangement::of)));
        if self.drafted != state
            && let Some((sender, _)) = &self.writer
        {
            self.drafted = state;
            sender.send(unsaved.map(|study| Draft::of(study, editor))).ok();
        }
        self.failures.try_recv().map_or(Ok(()), Err)
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.writer.take() {
            drop(sender);
            writer.join().ok();
        }
    }
}

fn write_drafts(home: &Home, drafts: &Receiver<DraftUpdate>, failed: &Sender<SaveError>) {
    let (mut held, mut is_failing) = (None::<(u64, Option<File>)>, false);
    while let Ok(first) = drafts.recv() {
        // Of the drafts that have piled up, only the latest is written.
        let mut latest = None;
        for draft in iter::once(first).chain(drafts.try_iter()) {
            let study = draft.as_ref().map(|draft| draft.study);
            if let Some((closed, _lock)) = held.take_if(|(own, _)| Some(*own) != study) {
                remove(home, closed);
            }
            held = held.or_else(|| study.map(|study| (study, lock(home, study))));
            latest = draft;
        }
        let Some(draft) = latest else { continue };
        let written = draft.write(home);
        let was_failing = std::mem::replace(&mut is_failing, written.is_err());
        if let (Err(why), false) = (written, was_failing) {
            failed.send(why).ok();
        }
    }
}

fn name(study: u64, extension: &str) -> String {
    format!("{FOLDER}/{study:016x}.{extension}")
}

/// Locks a study's draft, unless another app has the lock.
fn lock(home: &Home, study: u64) -> Option<File> {
    home.folder(FOLDER).ok()?;
    File::create(home.path().join(name(study, "lock"))).ok().filter(|file| file.try_lock().is_ok())
}

fn remove(home: &Home, study: u64) {
    for extension in ["json", "lock"] {
        fs::remove_file(home.path().join(name(study, extension))).ok();
    }
}

impl Draft<Record> {
    fn of(study: &Study, editor: Option<&Editor>) -> Self {
        let file = study.source.as_ref().and_then(|source| {
            let path = path::absolute(source.origin.path()).ok()?;
            // JSON has no place for a name that is not Unicode.
            path.to_str().is_some().then_some((path, source.stamp?))
        });
        let is_kept = |&(index, _): &(usize, &Record)| {
            study.is_edited() && (file.is_none() || study.history.has_edited(index))
        };
        let games = study.games().enumerate().filter(is_kept);
        let games = games.map(|(index, game)| (index, game.clone())).collect();
        let arrangement = editor.map(Arrangement::of);
        Self { study: study.id, file, current: study.current, games, arrangement }
    }

    fn write(self, home: &Home) -> Result<(), SaveError> {
        let Self { study, file, current, games, arrangement } = self;
        let mut draft = Draft { study, file, current, games: BTreeMap::new(), arrangement };
        for (index, game) in games {
            let (text, _) = game.to_text(Format::default_for(game.spec()), Notation::Iccs)?;
            draft.games.insert(index, text);
        }
        home.folder(FOLDER)?;
        Ok(home.write_json(&name(study, "json"), &draft)?)
    }
}

impl Draft {
    /// The drafts that no running app is keeping, the latest first.
    pub fn left_in(home: &Home) -> impl Iterator<Item = Self> {
        let files = fs::read_dir(home.path().join(FOLDER)).into_iter().flatten();
        let mut files: Vec<_> = files.flatten().collect();
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
        files.into_iter().filter_map(|file| {
            let study = u64::from_str_radix(file.file_name().to_str()?.strip_suffix(".json")?, 16);
            let study = study.ok().filter(|&study| lock(home, study).is_some())?;
            home.read_json(&name(study, "json")).ok()?
        })
    }

    /// The position that was being set up, if there was one.
    pub fn editor(&self) -> Option<Editor> {
        self.arrangement.as_ref()?.editor()
    }

    /// Asks whether the player wants it back.
    pub fn question(&self, language: Language) -> String {
        if self.games.is_empty() {
            return tr!(language, "draft-of-position");
        }
        let Some((path, _)) = &self.file else { return tr!(language, "draft-of-new-record") };
        tr!(language, "draft-of-file", file = file_name(path))
    }

    /// Deletes it.
    pub fn discard(&self, home: &Home) {
        remove(home, self.study);
    }

    /// The study, with its edits still unsaved. If its file has changed since, or is gone, the study
    /// has only the edited games and no file, so that saving it cannot undo those changes.
    ///
    /// # Errors
    /// If the draft is damaged.
    pub fn restore(&self) -> Result<Study, ReadError> {
        let mut edited = BTreeMap::new();
        for (&index, text) in &self.games {
            edited.extend(Reader::from_text(text).next().transpose()?.map(|game| (index, game)));
        }
        let unchanged = self.file.as_ref().filter(|(path, stamp)| Stamp::of(path) == Some(*stamp));
        let reopened = unchanged.and_then(|(path, _)| Study::open(path).ok());
        let has_room = |study: &Study| edited.keys().all(|&index| index < study.games.len());
        let (mut study, current) = if let Some(study) = reopened.filter(has_room) {
            (study, self.current)
        } else if let Some(editor) = self.editor().filter(|_| edited.is_empty()) {
            (Record::new(editor.spec()).into(), 0)
        } else {
            let current = edited.keys().position(|&index| index == self.current);
            edited = edited.into_values().enumerate().collect();
            (Study::of(edited.values().cloned().collect())?, current.unwrap_or(0))
        };
        for (index, game) in edited {
            study.history.begin_editing(index, &game);
            study.games[index] = game;
        }
        (study.id, study.saved) = (self.study, study.saved.filter(|_| self.games.is_empty()));
        study.cursor = Cursor::new(study.games[0].clone());
        study.trace_line();
        study.choose(current);
        Ok(study)
    }
}
