//! A browser's progress, which the lobby keeps under its player's account.

use lobby_server::PuzzleBook;
use presenter::puzzles::{Progress, ProgressError, ProgressStore, PuzzleSet};

/// Keeps progress in the player's puzzle book. It holds `None` if their account could not be read.
#[derive(Debug)]
pub(crate) struct LobbyProgress(pub(crate) Option<PuzzleBook>);

impl LobbyProgress {
    fn book(&self) -> Result<&PuzzleBook, ProgressError> {
        self.0.as_ref().ok_or(ProgressError::Lobby)
    }
}

impl ProgressStore for LobbyProgress {
    fn load(&self, set: &PuzzleSet) -> Result<Progress, ProgressError> {
        match self.book()?.progress(set.name()).map_err(|_| ProgressError::Lobby)? {
            Some(json) => serde_json::from_str(&json).map_err(|_| ProgressError::Lobby),
            None => Ok(Progress::default()),
        }
    }

    fn save(&self, set: &PuzzleSet, progress: &Progress) -> Result<(), ProgressError> {
        let json = serde_json::to_string(progress).expect("progress is plain data");
        self.book()?.keep(set.name(), &json).map_err(|_| ProgressError::Lobby)
    }
}
