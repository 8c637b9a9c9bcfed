//! Making and directing tournaments from the desk.

use wire_protocol::TournamentId;

use super::{Desk, DeskError};
use crate::{
    store::{Action, Deed, unix_time},
    tournaments::{Call, Order, Plan},
};

impl Desk {
    pub(super) fn new_tournament(&self, plan: Box<Plan>) -> Result<TournamentId, DeskError> {
        let id = self.wait(async |lobby| lobby.direct(Call::Create(plan)).await)??;
        // This action is logged afterwards, since the entry needs the tournament's number. If that
        // fails the tournament still exists, so the organiser is given its number.
        let (actor, deed) = (self.actor.clone(), Deed::Event(id.0.into()));
        let action =
            Action { time: unix_time(), actor, deed, players: Vec::new(), note: "create".into() };
        if let Err(error) = self.store.log(&action) {
            tracing::warn!(%error, "a new tournament is not in the organisers' log");
        }
        Ok(id)
    }

    pub(super) fn direct(&self, id: TournamentId, order: Order) -> Result<(), DeskError> {
        let mut players = Vec::new();
        for name in order.names() {
            players.extend(self.store.player(name)?.map(|player| player.id));
        }
        self.logged(Deed::Event(id.0.into()), &players, order.to_string(), || {
            Ok(self.wait(async |lobby| lobby.direct(Call::Order(id, order)).await)?.map(drop)?)
        })
    }
}
