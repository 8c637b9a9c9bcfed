//! The library of the player's collections, the explorer over it, and their own saved games.
//!
//! ```
//! use game_library::{Library, PreparedGame};
//! use presenter::{Language, Viewer, library::Explorer, study::Study};
//!
//! let study = Study::from_text("1. 炮二平五 马８进７ 1-0", None)?;
//! let mut library = Library::temporary()?;
//! library.add(&[PreparedGame::new(study.record())?])?;
//!
//! let language = Language::Simplified;
//! let viewer = Viewer { language, notation: language.notation(), ..Viewer::default() };
//! let explorer = Explorer::new(study.game(), &library.explore(study.game())?, viewer);
//! assert_eq!((&*explorer.moves[0].written, &*explorer.moves[0].score), ("炮二平五", "100%"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explorer;
mod my_games;
mod search;

use client_core::{Home, HomeError};
use game_library::{Imported, Library, LibraryError, Opening};
use game_records::{ReadError, Record};
use referee::Game;

pub use self::{
    explorer::{Explorer, ExplorerMove, Share},
    my_games::{MyGames, SavedGame},
    search::{GameRow, PAGE, SearchForm, study_at},
};
use crate::{Explain, Language, tr};

/// The library's file in the client's folder.
const FILE: &str = "library.db";

/// Why the player's library cannot be used.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[expect(missing_docs, reason = "each variant is another error")]
pub enum OpenError {
    Home(#[from] HomeError),
    Library(#[from] LibraryError),
}

/// The library in the client's folder, to add games to.
///
/// # Errors
/// If it cannot be made or opened.
pub fn open_to_add(home: &Home) -> Result<Library, OpenError> {
    Ok(Library::open(home.folder("")?.join(FILE))?)
}

/// The library in the client's folder, to look games up in. If there is none yet, it is an empty one,
/// and nothing is written.
///
/// # Errors
/// If it cannot be opened.
pub fn open(home: &Home) -> Result<Library, LibraryError> {
    let path = home.path().join(FILE);
    if path.exists() { Library::open(path) } else { Library::temporary() }
}

impl Language {
    /// What an opening is called.
    pub fn opening_name(self, opening: Opening) -> String {
        self.name_of("named-opening", opening.id())
    }

    /// What the opening of a game is called, if it has a name.
    pub fn opening_of(self, game: &Game) -> Option<String> {
        Opening::of(game).map(|opening| self.opening_name(opening))
    }

    /// What the opening of a record's main line is called, if it has a name.
    pub fn opening_of_record(self, record: &Record) -> Option<String> {
        Opening::of_record(record).map(|opening| self.opening_name(opening))
    }

    /// What came of adding files, with the first of their faults if it is given.
    pub fn imported(self, totals: Imported, first_fault: Option<&ReadError>) -> String {
        let known = totals.read - totals.added;
        let sentences = [
            Some(tr!(self, "library-added", count = totals.added)),
            (known > 0).then(|| tr!(self, "library-known", count = known)),
            first_fault.map(|why| {
                tr!(self, "library-faults", count = totals.faults, why = self.error(why))
            }),
        ];
        let gap = if self == Self::English { " " } else { "" };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(gap)
    }
}

impl Explain for LibraryError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Damaged(path) => tr!(language, "library-damaged", path = path.display()),
            Self::Newer(path) => tr!(language, "home-newer", path = path.display()),
            Self::Full => tr!(language, "library-full"),
            Self::Storage(path, why) => {
                tr!(language, "file-unusable", path = path.display(), why = why)
            }
        })
    }
}

impl Explain for OpenError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Home(why) => why.translated(language),
            Self::Library(why) => why.translated(language),
        }
    }
}
