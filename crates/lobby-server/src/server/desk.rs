//! The way to a running lobby's desk, and the keys that browsers bring to it.

use std::{net::IpAddr, sync::Arc};

use referee::Ruling;
use tokio::task;
use wire_protocol::{Farewell, Name, Secret, SignInCode, TableId};

use super::{
    LobbyHandle, Urls,
    call::{Call, Response},
    now,
};
use crate::{
    desk::{Desk, DeskError},
    gate::Tries,
    lobby::{Census, Change},
    store::{Actor, Exposure, PlayerId, SpokenLine, Store, unix_time},
};

impl LobbyHandle {
    /// Runs `job` at the lobby's desk, on a thread that may block, unless the lobby has stopped. It is
    /// for the caller to know that `actor` is who is asking.
    pub async fn at_desk<T: Send + 'static>(
        &self,
        actor: Actor,
        job: impl FnOnce(&Desk) -> T + Send + 'static,
    ) -> Option<T> {
        let desk = Desk::of_running(self.store.upgrade()?, actor, self.clone());
        task::spawn_blocking(move || job(&desk)).await.ok()
    }

    /// Uses up the key of an organiser's sign-in link, if it is valid, and gives that of a session.
    pub async fn sign_in_organiser(&self, link: Secret) -> Option<Secret> {
        self.with_store(move |store| store.sign_in_organiser(link, unix_time()).ok()?).await?
    }

    /// The organiser whose session has this key.
    pub async fn organiser(&self, session: Secret) -> Option<Name> {
        self.with_store(move |store| store.organiser(session.into(), unix_time()).ok()?).await?
    }

    /// Lets in the holder of a sign-in card, whose link has brought this `key` from `address`. The
    /// `secret` that goes with their name is one of their machines' from now on.
    ///
    /// # Errors
    /// If no card's link has that key now and on such a connection, or the address guesses too much.
    pub async fn redeem_card(
        &self,
        key: SignInCode,
        (address, exposure): (IpAddr, Exposure),
        secret: impl FnOnce(&Name) -> Secret + Send + 'static,
    ) -> Result<Name, Farewell> {
        let (buckets, tries, now) =
            (Arc::clone(&self.buckets), Tries::Cards(address.into()), now());
        let redeem = move |store: &(dyn Store + 'static)| {
            if !tries.take(&*buckets, now)? {
                return Err(Farewell::Throttled);
            }
            let holder = store.card_holder(key.into(), exposure, unix_time())?;
            let player = store.player_by_id(holder.ok_or(Farewell::WrongProof)?)?;
            let is_added = store.add_machine(&player, secret(&player.name).into())?;
            let name = is_added.then_some(player.name).ok_or(Farewell::Storage)?;
            tries.refund(&*buckets, now);
            Ok(name)
        };
        self.with_store(redeem).await.ok_or(Farewell::ShuttingDown)?
    }

    /// The [mark](wire_protocol::SignIn::mark) with which the lobby's own programs sign in. They need
    /// no place on the roster.
    pub fn own_mark(&self) -> Secret {
        self.secret("own mark")
    }

    /// Tells the lobby of a stored change, and waits until it has acted on it.
    pub(crate) async fn tell(&self, change: Change) {
        // A node may lose its link to a lobby that goes on, and hearing a change twice does no harm.
        if self.call(Call::Change(change.clone())).await.is_none() {
            self.call(Call::Change(change)).await;
        }
    }

    pub(crate) async fn census(&self) -> Option<Census> {
        let Response::Census(census) = self.call(Call::Census).await? else { return None };
        Some(census)
    }

    /// Disconnects a player, and says whether they were connected.
    pub(crate) async fn kick(&self, name: Name) -> bool {
        matches!(self.call(Call::Kick(name)).await, Some(Response::Done))
    }

    pub(super) async fn last_lines(&self, players: [PlayerId; 2]) -> Vec<SpokenLine<PlayerId>> {
        match self.call(Call::LastLines(players)).await {
            Some(Response::LastLines(lines)) => lines,
            _ => Vec::new(),
        }
    }

    /// Rules on a game, and answers once that is stored.
    pub(crate) async fn rule(&self, table: TableId, ruling: Ruling) -> Result<(), DeskError> {
        match self.call(Call::Rule(table, ruling)).await {
            Some(Response::Ruled(result)) => result,
            _ => Err(DeskError::NotRunning),
        }
    }

    pub(crate) fn desk_urls(&self) -> Urls {
        Urls::of(self.address, &self.config())
    }
}
