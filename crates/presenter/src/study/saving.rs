//! Writing a study to a file, without losing what that file holds.

use std::{
    fs,
    path::{Path, PathBuf},
};

use game_records::{
    Encoding, Existing, Format, LeftOut, Notation, Origin, Record, SaveOptions, WriteError,
};

use super::{
    Revision, Study,
    loading::{Source, Stamp},
};
use crate::{Explain, Language, tr};

/// Where and how to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveTarget {
    /// The file, whose extension chooses the format.
    pub path: PathBuf,
    /// Without one, the study's own file keeps its encoding, and any other is UTF-8.
    pub encoding: Option<Encoding>,
    /// What the player has agreed to lose.
    pub overwrite: Overwrite,
}

/// What a save may replace, besides the study's own file as it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Nothing.
    Nothing,
    /// Some other file of that name.
    OtherFile,
    /// What another program has written to the study's own file.
    OutsideChanges,
}

impl SaveTarget {
    /// The file that a system's save dialog has given. A name whose extension is no format's gets
    /// that of the `usual` one.
    pub fn chosen(mut path: PathBuf, usual: Format) -> Self {
        // The dialog has asked about replacing the name that was typed, and no other.
        if Format::of_path(&path).is_some() {
            return Self { overwrite: Overwrite::OtherFile, ..path.into() };
        }
        path.add_extension(usual.extension());
        path.into()
    }
}

impl From<PathBuf> for SaveTarget {
    fn from(path: PathBuf) -> Self {
        Self { path, encoding: None, overwrite: Overwrite::Nothing }
    }
}

/// Why a study was not saved. No file has been changed.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum NotSaved {
    /// Ask the player, and save to this target if they want to replace those changes.
    #[error("another program has changed {} since it was opened", .0.path.display())]
    Changed(SaveTarget),
    #[error("only a part of {} was read, and the rest would be lost; choose another name", .0.display())]
    ReadInPart(PathBuf),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// A save with all that it needs, so that another thread can [run](Self::run) it.
#[derive(Debug)]
pub struct PendingSave {
    games: Vec<Record>,
    revision: Revision,
    origin: Option<Origin>,
    is_whole: bool,
    notation: Notation,
}

/// A save that has worked, for [`Study::note_saved`].
#[derive(Debug)]
pub struct SavedStudy {
    source: Source,
    revision: Revision,
    left_out: LeftOut,
    /// The encoding that the file had, if that could not hold the text.
    outgrown: Option<Encoding>,
}

impl Study {
    /// The study's own file, if saving over it would lose neither games nor notes.
    pub fn safe_path(&self) -> Option<&Path> {
        let path = self.path().filter(|_| self.is_whole())?;
        let format = Format::of_path(path)?;
        self.games().all(|game| Format::default_for(game.spec()) == format).then_some(path)
    }

    /// A name under which the study can be saved whole.
    pub fn suggested_path(&self) -> PathBuf {
        let game = self.record().spec();
        let dated = || format!("{}-{}", game.name(), jiff::Zoned::now().strftime("%Y%m%d-%H%M"));
        let own = self.path().filter(|_| self.is_whole());
        let extension = Format::default_for(game).extension();
        match self.safe_path() {
            Some(path) => path.into(),
            None => own.map_or_else(|| dated().into(), Path::to_owned).with_extension(extension),
        }
    }

    /// Starts to save the games as they are now, with xiangqi moves in `notation`.
    pub fn begin_save(&self, notation: Notation) -> PendingSave {
        PendingSave {
            games: self.games().cloned().collect(),
            revision: self.revision(),
            origin: self.source.as_ref().map(|source| source.origin.clone()),
            is_whole: self.is_whole(),
            notation,
        }
    }

    /// Counts the edits as saved if the file's format holds them all, and returns what to tell the
    /// player. A save that began in another study changes nothing.
    pub fn note_saved(&mut self, saved: SavedStudy, language: Language) -> String {
        let notice = saved.notice(language);
        let SavedStudy { source, revision, left_out, .. } = saved;
        if left_out.is_empty() && revision.study == self.id {
            (self.source, self.saved, self.shortfall) = (Some(source), Some(revision.state), None);
        }
        notice
    }

    fn is_whole(&self) -> bool {
        self.shortfall.is_none() && self.source.as_ref().is_none_or(|file| file.origin.is_whole())
    }
}

impl SavedStudy {
    /// What to tell the player.
    pub fn notice(&self, language: Language) -> String {
        let file = file_name(self.source.origin.path());
        match self.outgrown {
            _ if !self.left_out.is_empty() => {
                tr!(
                    language,
                    "saved-in-part",
                    file = file,
                    what = language.left_out(&self.left_out)
                )
            }
            Some(encoding) => tr!(language, "saved-as-utf-8", file = file, encoding = encoding),
            None => tr!(language, "saved", file = file),
        }
    }
}

impl PendingSave {
    /// Writes the file. In GBK or Big5 its xiangqi moves are in Chinese, as the programs that need
    /// those encodings expect.
    ///
    /// # Errors
    /// If it cannot be written, or that would lose something that `target` does not allow.
    pub fn run(self, target: SaveTarget) -> Result<SavedStudy, NotSaved> {
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let own = self.origin.filter(|origin| real(origin.path()) == real(&target.path));
        let allowed = if own.is_some() { Overwrite::OutsideChanges } else { Overwrite::OtherFile };
        let notation = match target.encoding.or(own.as_ref().map(Origin::encoding)) {
            Some(own) if [Encoding::GBK, Encoding::BIG5].contains(&own) => {
                SaveOptions::default().notation
            }
            _ => self.notation,
        };
        let options = SaveOptions {
            existing: if target.overwrite == allowed { Existing::Replace } else { Existing::Keep },
            notation,
            encoding: target.encoding,
        };
        let written = match &own {
            Some(_) if !self.is_whole => return Err(NotSaved::ReadInPart(target.path)),
            Some(origin) => origin.save(&self.games, options),
            None => game_records::save(&target.path, &self.games, options),
        };
        let game_records::Saved { left_out, origin } = written.map_err(|error| match error {
            WriteError::Changed(_) => {
                NotSaved::Changed(SaveTarget { overwrite: allowed, ..target.clone() })
            }
            error => error.into(),
        })?;
        let kept = own.filter(|_| target.encoding.is_none()).map(|own| own.encoding());
        Ok(SavedStudy {
            outgrown: kept.filter(|&encoding| encoding != origin.encoding()),
            source: Source { stamp: Stamp::of(origin.path()), origin },
            revision: self.revision,
            left_out,
        })
    }
}

impl Explain for NotSaved {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Changed(target) => {
                tr!(language, "changed-question", file = file_name(&target.path))
            }
            Self::ReadInPart(path) => tr!(language, "read-in-part", file = file_name(path)),
            Self::Write(why) => return why.translated(language),
        })
    }
}

/// A file's name without its folder, fit to be shown.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    wire_protocol::printable(&name).into_owned()
}

/// What a save dialog offers for [`SaveTarget::encoding`].
pub fn encodings(language: Language) -> Vec<(Option<Encoding>, String)> {
    let named = Encoding::CHOICES.map(|encoding| {
        let name = if encoding == Encoding::UTF_8 {
            encoding.to_string()
        } else {
            tr!(language, "encoding-for-xqbase", encoding = encoding)
        };
        (Some(encoding), name)
    });
    [(None, tr!(language, "encoding-usual"))].into_iter().chain(named).collect()
}
