//! What the program around a lobby can look up without being a player.

use std::{collections::HashMap, sync::Arc};

use referee::GameSpec;
use wire_protocol::{Listing, Name, Page, Rating};

use super::{
    LobbyHandle,
    call::{Call, Response},
};
use crate::store::{self, Archive};

impl LobbyHandle {
    /// A page of a live list as any player sees it, unless the lobby has stopped.
    pub async fn listing(&self, page: Page) -> Option<Listing> {
        let Response::Listing(listing) = self.call(Call::Listing(page)).await? else { return None };
        Some(listing)
    }

    /// A player's rating in each pool in which they have one, if there is such a player.
    pub async fn ratings(&self, player: Name) -> Option<HashMap<GameSpec, Rating>> {
        let read = self.with_store(move |store| store.account_named(&player, store::unix_time()));
        let account = read.await?.ok()??;
        Some(account.ratings)
    }

    /// The store of its finished games and ratings, unless the lobby has stopped. Reading it blocks,
    /// and the database stays open for as long as it is held.
    pub fn archive(&self) -> Option<Arc<dyn Archive + Send + Sync>> {
        Some(self.store.upgrade()?)
    }
}
