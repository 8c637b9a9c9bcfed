//! Where a player's progress is kept.

use std::{fmt::Debug, path::PathBuf};

use client_core::{Home, HomeError};
use game_library::puzzles::{Progress, PuzzleSet};

use crate::{Explain, Language, tr};

/// Keeps one player's progress at each game's puzzles. Its calls may block.
#[expect(clippy::missing_errors_doc, reason = "each call fails only if the storage does")]
pub trait ProgressStore: Debug + Send + Sync {
    /// The progress as it was last saved, or a newcomer's.
    fn load(&self, set: &PuzzleSet) -> Result<Progress, ProgressError>;

    /// Replaces it, whole or not at all.
    fn save(&self, set: &PuzzleSet, progress: &Progress) -> Result<(), ProgressError>;
}

/// Why progress cannot be read or written. What was kept is left as it is.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ProgressError {
    #[error(transparent)]
    Home(HomeError),
    #[error("{} is damaged; restore it, or delete it to start again", .0.display())]
    Damaged(PathBuf),
    #[error("the lobby's database cannot be used")]
    Lobby,
}

impl From<HomeError> for ProgressError {
    fn from(error: HomeError) -> Self {
        if let HomeError::Damaged(path, _) = error {
            Self::Damaged(path)
        } else {
            Self::Home(error)
        }
    }
}

impl Explain for ProgressError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Home(why) => why.translated(language),
            Self::Damaged(path) => Some(tr!(language, "puzzles-damaged", file = path.display())),
            Self::Lobby => Some(tr!(language, "puzzles-no-database")),
        }
    }
}

/// The client's folder has a file for each game.
impl ProgressStore for Home {
    fn load(&self, set: &PuzzleSet) -> Result<Progress, ProgressError> {
        Ok(self.read_json(&file_of(set))?.unwrap_or_default())
    }

    fn save(&self, set: &PuzzleSet, progress: &Progress) -> Result<(), ProgressError> {
        Ok(self.write_json(&file_of(set), progress)?)
    }
}

fn file_of(set: &PuzzleSet) -> String {
    format!("puzzles-{}.json", set.name())
}
