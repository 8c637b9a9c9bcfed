//! What the parts of the lobby have for each other and for the outside world.

use std::{collections::VecDeque, sync::Arc};

use wire_protocol::{
    Closure, Refusal, RequestId, ServerMessage, TableId, TableMessage, TournamentId,
};

use super::{
    Chore,
    event::{LobbyEvent, RoomReport},
};
use crate::{desk::DeskError, store::Write};

/// The caller's name for a connection. It is never used twice.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct ConnectionId(pub u64);

/// The caller's name for a [call](crate::tournaments::Call). It is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallId(pub u64);

/// The lobby's name for a ruling that it has been given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RulingId(pub(super) u64);

/// A request that is owed its reply.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    /// Who asked.
    pub connection: ConnectionId,
    /// The number that they gave the request.
    pub request: RequestId,
}

/// When a request that was not refused gets its reply.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reply {
    Now,
    /// The room or tournament that holds the [`Ticket`] replies once the database has answered.
    Later,
}

#[derive(Debug, Default)]
pub(super) struct Outbox {
    pub(super) messages: VecDeque<(ConnectionId, Arc<ServerMessage>)>,
    pub(super) writes: Vec<Write>,
    pub(super) loads: VecDeque<TableId>,
    pub(super) chores: VecDeque<Chore>,
    pub(super) responses: VecDeque<(CallId, Result<TournamentId, Refusal>)>,
    pub(super) room_reports: VecDeque<RoomReport>,
    pub(super) events: VecDeque<LobbyEvent>,
    pub(super) rulings: VecDeque<(RulingId, Result<(), DeskError>)>,
}

impl Outbox {
    pub(super) fn send(&mut self, to: ConnectionId, message: ServerMessage) {
        self.broadcast([to], message);
    }

    pub(super) fn broadcast(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        message: ServerMessage,
    ) {
        let message = Arc::new(message);
        self.messages.extend(to.into_iter().map(|connection| (connection, Arc::clone(&message))));
    }

    /// Broadcasts a message about one table.
    pub(super) fn tell(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        table: TableId,
        message: TableMessage,
    ) {
        self.broadcast(to, ServerMessage::Table(table, message));
    }

    pub(super) fn close(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        table: TableId,
        why: Closure,
    ) {
        self.tell(to, table, TableMessage::Closed(why));
    }

    pub(super) fn share(&mut self, to: ConnectionId, message: &Arc<ServerMessage>) {
        self.messages.push_back((to, Arc::clone(message)));
    }

    pub(super) fn reply(&mut self, ticket: Ticket, result: Result<(), Refusal>) {
        self.send(ticket.connection, ServerMessage::Reply(ticket.request, result));
    }

    pub(super) fn announce(&mut self, event: LobbyEvent) {
        self.events.push_back(event);
    }
}
