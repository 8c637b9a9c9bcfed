//! A player's blocks and reports, which are stored from their connection's task.

use std::sync::Arc;

use wire_protocol::{ChatText, MOST_BLOCKED, Name, Refusal, Venue};

use super::{driver::Input, shared::Shared};
use crate::{
    lobby::{Stimulus, Ticket},
    store::{PlayerId, PlayerRecord, PlayerReport, Store, unix_time},
};

/// The most open reports of one player's making.
const REPORTS_PER_PLAYER: usize = 10;
/// The most open reports in all.
const REPORTS: usize = 1_000;

fn other_player(store: &dyn Store, player: PlayerId, name: &Name) -> Result<PlayerRecord, Refusal> {
    let other = store.player(name)?.ok_or_else(|| Refusal::NoSuchPlayer(name.clone()))?;
    if other.id == player { Err(Refusal::OutOfPlace) } else { Ok(other) }
}

impl Shared {
    /// Stores a block or lifts it. On success the lobby sends the reply, so that the player gets
    /// their new chat rules before it.
    pub(super) async fn set_block(
        self: &Arc<Self>,
        ticket: Ticket,
        player: PlayerId,
        name: Name,
        is_on: bool,
    ) -> Result<(), Refusal> {
        let store = move |Self { store, .. }: &Self| {
            let (other, blocked) =
                (other_player(&**store, player, &name)?, store.blocked_by(player)?);
            if is_on && blocked.len() >= MOST_BLOCKED && !blocked.contains(&other.name) {
                return Err(Refusal::TooManyBlocked(MOST_BLOCKED as u8));
            }
            store.set_block(player, other.id, is_on)?;
            Ok(store.blocked_by(player)?)
        };
        let blocked = self.run_blocking(store).await.ok_or(Refusal::Storage)??;
        self.lobby.send(Input::Stimulus(Stimulus::Blocks(ticket, player, blocked))).await;
        Ok(())
    }

    pub(super) async fn report(
        self: &Arc<Self>,
        reporter: PlayerId,
        name: Name,
        reason: Option<ChatText>,
    ) -> Result<(), Refusal> {
        // A hosted table has no organiser to read it.
        if *self.lobby.venue() != Venue::Lobby {
            return Err(Refusal::OutOfPlace);
        }
        let check = move |Self { store, .. }: &Self| {
            let subject = other_player(&**store, reporter, &name)?.id;
            let has_room = store.count_reports(Some(reporter))? < REPORTS_PER_PLAYER
                && store.count_reports(None)? < REPORTS;
            has_room.then_some(subject).ok_or(Refusal::TooManyReports)
        };
        let subject = self.run_blocking(check).await.ok_or(Refusal::Storage)??;
        let lines = self.lobby.last_lines([reporter, subject]).await;
        let report = PlayerReport { time: unix_time(), reporter, reported: subject, reason, lines };
        let added = self.run_blocking(move |shared| shared.store.add_report(&report)).await;
        Ok(added.ok_or(Refusal::Storage)??)
    }
}
