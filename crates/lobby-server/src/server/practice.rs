//! Where the program around a lobby keeps a player's progress at puzzles.

use std::sync::Weak;

use wire_protocol::Name;

use super::LobbyHandle;
use crate::store::{self, PlayerId, Store};

/// One player's progress at each game's puzzles. It follows them through a change of name. Its
/// calls block.
#[derive(Clone, Debug)]
pub struct PuzzleBook {
    store: Weak<dyn Store>,
    player: PlayerId,
}

/// The lobby has stopped, or its database has failed, which its log then tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the lobby's database cannot be used")]
pub struct NoDatabase;

impl LobbyHandle {
    /// The book of the player who has a name, if there is one and the lobby is running.
    pub async fn puzzle_book(&self, name: Name) -> Option<PuzzleBook> {
        let account = self.with_store(move |store| store.account_named(&name, store::unix_time()));
        Some(PuzzleBook { player: account.await?.ok()??.id, store: Weak::clone(&self.store) })
    }
}

impl PuzzleBook {
    /// What was last kept for a game, by its name.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn progress(&self, game: &str) -> Result<Option<String>, NoDatabase> {
        let all = self.ask(|store| store.puzzle_progress(self.player))?;
        Ok(all.into_iter().find(|(name, _)| name == game).map(|(_, progress)| progress))
    }

    /// Replaces the progress at a game with this JSON.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn keep(&self, game: &str, progress: &str) -> Result<(), NoDatabase> {
        self.ask(|store| store.keep_puzzle_progress(self.player, game, progress))
    }

    fn ask<T>(
        &self,
        call: impl FnOnce(&dyn Store) -> Result<T, store::StoreError>,
    ) -> Result<T, NoDatabase> {
        call(&*self.store.upgrade().ok_or(NoDatabase)?).map_err(|error| {
            tracing::error!(%error, "cannot use a player's progress at puzzles");
            NoDatabase
        })
    }
}
