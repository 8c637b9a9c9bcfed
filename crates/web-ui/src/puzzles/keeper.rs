//! A browser's progress, which the lobby keeps under its player's account.

use lobby_server::PuzzleBook;
use presenter::puzzles::{Keeper, KeeperError, Progress, PuzzleSet};

/// Keeps progress in the player's puzzle book. It holds `None` if their account could not be read.
#[derive(Debug)]
pub(crate) struct LobbyKeeper(pub(crate) Option<PuzzleBook>);

impl LobbyKeeper {
    fn book(&self) -> Result<&PuzzleBook, KeeperError> {
        self.0.as_ref().ok_or(KeeperError::Lobby)
    }
}

impl Keeper for LobbyKeeper {
    fn load(&self, set: &PuzzleSet) -> Result<Progress, KeeperError> {
        match self.book()?.progress(set.name()).map_err(|_| KeeperError::Lobby)? {
            Some(json) => serde_json::from_str(&json).map_err(|_| KeeperError::Lobby),
            None => Ok(Progress::default()),
        }
    }

    fn save(&self, set: &PuzzleSet, progress: &Progress) -> Result<(), KeeperError> {
        let json = serde_json::to_string(progress).expect("progress is plain data");
        self.book()?.keep(set.name(), &json).map_err(|_| KeeperError::Lobby)
    }
}
