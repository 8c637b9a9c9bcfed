//! One simulated node: the real `Node`, and while it holds the lease the real `Lobby`.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use lobby_cluster::{Epoch, LeaseAnswer, Node, NodeId, Packet, Topology, Upward};
use lobby_server::{
    Config,
    lobby::{Lobby, Policy},
    store::{Receipt, Store},
};
use referee::Timestamp;
use wire_protocol::Venue;

/// As in the lobby's own driver.
const STALL: Duration = Duration::from_millis(500);

/// What comes to a process from outside.
pub(super) enum Input {
    Client(Upward),
    Packet(Packet),
    BusLoss,
    Lease(Option<LeaseAnswer>),
    Receipt(Epoch, Option<Receipt>),
}

pub(super) struct Term {
    pub(super) epoch: Epoch,
    pub(super) lobby: Lobby,
    pub(super) store: Arc<dyn Store>,
    pub(super) is_committing: bool,
    pub(super) is_stopping: bool,
}

impl Term {
    pub(super) fn begin(epoch: Epoch, store: Arc<dyn Store>, now: Timestamp) -> Self {
        let policy = Policy::new(Venue::Lobby, &Config::default());
        let lobby = Lobby::new(policy, store.recover(now.unix_seconds()).unwrap(), epoch.0, now);
        Self { epoch, lobby, store, is_committing: false, is_stopping: false }
    }
}

pub(super) struct Process {
    pub(super) id: NodeId,
    pub(super) node: Node,
    pub(super) term: Option<Term>,
    pub(super) inbox: VecDeque<Input>,
    pub(super) frozen_until: Timestamp,
    pub(super) no_bus_until: Timestamp,
    pub(super) no_database_until: Timestamp,
    pub(super) is_stopping: bool,
    woke: Timestamp,
}

impl Process {
    pub(super) fn new(id: NodeId, now: Timestamp) -> Self {
        Self {
            id,
            node: Node::new(id, Topology::Cluster, now),
            term: None,
            inbox: VecDeque::new(),
            frozen_until: now,
            no_bus_until: now,
            no_database_until: now,
            is_stopping: false,
            woke: now,
        }
    }

    /// Takes all that has come, and lets time pass.
    pub(super) fn wake(&mut self, now: Timestamp) {
        let before = std::mem::replace(&mut self.woke, now);
        if let Some(term) = self.term.as_mut().filter(|_| now.since(before) > STALL) {
            term.lobby.handle_stall(before, now);
        }
        while let Some(input) = self.inbox.pop_front() {
            match input {
                Input::Client(message) => self.node.handle_client(&message),
                Input::Packet(packet) => self.node.handle_packet(packet, now),
                Input::BusLoss => self.node.handle_bus_loss(now),
                Input::Lease(answer) => self.node.handle_lease(answer, now),
                Input::Receipt(epoch, receipt) => {
                    if let Some(term) = self.term.as_mut().filter(|term| term.epoch == epoch) {
                        term.is_committing = false;
                        term.lobby.handle_commit(receipt.as_ref(), now);
                    }
                }
            }
        }
        self.node.handle_client(&Upward::Contact);
        self.node.handle_timeout(now);
    }

    /// Passes on what its lobby has said.
    pub(super) fn relay(&mut self, now: Timestamp) {
        let Some(term) = &mut self.term else { return };
        if term.lobby.poll_deadline().is_some_and(|deadline| deadline <= now) {
            term.lobby.handle_timeout(now);
        }
        while let Some((to, message)) = term.lobby.poll_message() {
            self.node.handle_message(to, message);
        }
        if term.is_stopping && !term.is_committing {
            self.term = None;
            self.node.handle_lobby_end(now);
        }
    }
}
