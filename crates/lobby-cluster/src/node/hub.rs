//! What the node that runs the lobby does: it joins every node's players to that lobby.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use lobby_server::{
    lobby::{ConnectionId, Ticket, Timing},
    node::{Response, Stimulus},
    store::PlayerId,
};
use referee::Timestamp;
use wire_protocol::{Farewell, ServerMessage};

use super::{
    Outbox, Output,
    link::{Broken, Link, SILENCE_LIMIT},
    packet::{Body, CallId, Downward, LinkId, Segment, Upward},
};
use crate::{Epoch, NodeId};

/// After three missed heartbeats, the clocks of a node's players are set back and stopped.
const OVERDUE: Duration = Duration::from_millis(600);

/// A node, as the hub knows it.
#[derive(Debug)]
struct Peer {
    link: Link,
    /// The lobby's number for each of the node's connections.
    connections: BTreeMap<ConnectionId, ConnectionId>,
    /// The latest message, which more connections may be about to get.
    last: Option<(Vec<ConnectionId>, Arc<ServerMessage>)>,
    is_overdue: bool,
}

impl Peer {
    fn queue_last(&mut self) {
        if let Some((connections, message)) = self.last.take() {
            self.link.queue(&Downward::Message(connections, message));
        }
    }

    fn queue(&mut self, message: &Downward) -> bool {
        self.queue_last();
        self.link.queue(message)
    }
}

/// One of the lobby's connections.
#[derive(Debug)]
struct Session {
    node: NodeId,
    /// That node's number for it.
    connection: ConnectionId,
    player: PlayerId,
    is_dismissed: bool,
}

#[derive(Debug)]
pub(super) struct Hub {
    pub(super) epoch: Epoch,
    peers: BTreeMap<NodeId, Peer>,
    /// The latest link of each node, so that a late copy of its first segment does not open it again.
    serials: HashMap<NodeId, u64>,
    sessions: HashMap<ConnectionId, Session>,
    calls: HashMap<CallId, (NodeId, CallId)>,
    /// The last number that was given to a connection or a call.
    numbered: u64,
}

impl Hub {
    pub(super) fn new(epoch: Epoch) -> Self {
        Self {
            epoch,
            peers: BTreeMap::new(),
            serials: HashMap::new(),
            sessions: HashMap::new(),
            calls: HashMap::new(),
            numbered: 0,
        }
    }

    pub(super) fn nodes(&self) -> usize {
        self.peers.len()
    }

    pub(super) fn receive(
        &mut self,
        from: NodeId,
        segment: &Segment,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let latest = self.serials.entry(from).or_default();
        if segment.link.epoch == self.epoch && segment.link.serial > *latest {
            *latest = segment.link.serial;
            self.close(from, &Broken::Replaced, out);
            let (link, connections) = (Link::new(segment.link, now), BTreeMap::new());
            let peer = Peer { link, connections, last: None, is_overdue: false };
            self.peers.insert(from, peer);
        }
        let Some(peer) = self.peers.get_mut(&from).filter(|peer| peer.link.id == segment.link)
        else {
            return out.send(from, Body::HubClosed(segment.link));
        };
        match peer.link.receive(segment, now) {
            Ok(messages) => {
                peer.is_overdue &= peer.link.heard < now;
                for message in messages {
                    self.pass_up(from, message, now, out);
                }
            }
            Err(why) => self.close(from, &why, out),
        }
    }

    pub(super) fn closed_by_gateway(&mut self, from: NodeId, id: LinkId, out: &mut Outbox) {
        if self.peers.get(&from).is_some_and(|peer| peer.link.id == id) {
            self.close(from, &Broken::Closed, out);
        }
    }

    /// Stops the clocks of the players whose node has fallen silent, and closes its link in the
    /// end.
    pub(super) fn check_silence(&mut self, now: Timestamp, out: &mut Outbox) {
        let mut lost = Vec::new();
        for (&node, peer) in &mut self.peers {
            let silence = now.since(peer.link.heard);
            if silence >= OVERDUE && !peer.is_overdue {
                peer.is_overdue = true;
                // Those who are back through another node already have lost time too.
                let players = peer.connections.values().map(|id| self.sessions[id].player);
                out.tell_lobby(Stimulus::Interruption(players.collect(), peer.link.heard));
            }
            lost.extend((silence >= SILENCE_LIMIT).then_some(node));
        }
        for node in lost {
            self.close(node, &Broken::Silent, out);
        }
    }

    /// The time up to which every node has passed on what its players did.
    pub(super) fn horizon(&self, now: Timestamp) -> Timestamp {
        self.peers.values().map(|peer| peer.link.heard).min().unwrap_or(now)
    }

    pub(super) fn pass_down(&mut self, to: ConnectionId, message: Arc<ServerMessage>) {
        // Only this lobby is shutting down. Its players stay on their nodes, and wait for the next.
        if matches!(*message, ServerMessage::Goodbye(Farewell::ShuttingDown)) {
            return;
        }
        let Some(session) = self.sessions.get_mut(&to) else { return };
        let Some(peer) = self.peers.get_mut(&session.node) else { return };
        session.is_dismissed |= matches!(*message, ServerMessage::Goodbye(_));
        // A message for a crowd crosses to each node once.
        match &mut peer.last {
            Some((others, last)) if Arc::ptr_eq(last, &message) => others.push(session.connection),
            _ => {
                peer.queue_last();
                peer.last = Some((vec![session.connection], message));
            }
        }
    }

    pub(super) fn respond(&mut self, call: CallId, response: Option<Box<Response>>) {
        if let Some((node, call)) = self.calls.remove(&call)
            && let Some(peer) = self.peers.get_mut(&node)
            && !peer.queue(&Downward::Response(call, response))
        {
            peer.queue(&Downward::Response(call, None));
        }
    }

    pub(super) fn flush(&mut self, now: Timestamp, out: &mut Outbox) {
        for (&node, peer) in &mut self.peers {
            peer.queue_last();
            while let Some(segment) = peer.link.poll_segment(now) {
                out.send(node, Body::ToGateway(segment));
            }
        }
    }

    /// Closes every link, since the lobby is gone. Messages that are still queued are dropped.
    pub(super) fn dissolve(self, out: &mut Outbox) {
        for (node, peer) in self.peers {
            out.send(node, Body::HubClosed(peer.link.id));
        }
    }

    /// Passes a node's message to the lobby, under the lobby's own numbers for connections and
    /// calls. It gives none if the connection is not known.
    fn pass_up(
        &mut self,
        node: NodeId,
        message: Upward,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Option<()> {
        let peer = self.peers.get_mut(&node)?;
        out.push(match message {
            Upward::Arrival(mut arrival) => {
                self.numbered += 1;
                let (theirs, ours) = (arrival.connection, ConnectionId(self.numbered));
                let player = arrival.account.id;
                let session = Session { node, connection: theirs, player, is_dismissed: false };
                self.sessions.insert(ours, session);
                peer.connections.insert(theirs, ours);
                arrival.connection = ours;
                Output::Arrival(arrival)
            }
            Upward::Request(connection, id, request, lag) => {
                let ticket =
                    Ticket { connection: *peer.connections.get(&connection)?, request: id };
                // The nodes' clocks need not agree, so a request arrives when it gets here.
                Output::Lobby(Stimulus::Request(ticket, request, Timing { arrived: now, lag }))
            }
            Upward::Blocks(connection, id, player, blocked) => {
                let ticket =
                    Ticket { connection: *peer.connections.get(&connection)?, request: id };
                Output::Lobby(Stimulus::Blocks(ticket, player, blocked))
            }
            Upward::Pong(connection) => {
                Output::Lobby(Stimulus::Pong(*peer.connections.get(&connection)?))
            }
            Upward::Departure(connection) => {
                let ours = peer.connections.remove(&connection)?;
                self.sessions.remove(&ours);
                Output::Lobby(Stimulus::Departure(ours))
            }
            Upward::Contact => Output::Lobby(Stimulus::Contact(now)),
            Upward::Call(theirs, call) => {
                self.numbered += 1;
                self.calls.insert(CallId(self.numbered), (node, theirs));
                Output::Call(CallId(self.numbered), call)
            }
        });
        Some(())
    }

    /// Gives a node's link up, if it has one. Its players' clocks wait until they are back.
    fn close(&mut self, node: NodeId, why: &Broken, out: &mut Outbox) {
        let Some(Peer { link, connections, is_overdue, .. }) = self.peers.remove(&node) else {
            return;
        };
        tracing::info!(%node, reason = %why, "the link to a node is down");
        out.send(node, Body::HubClosed(link.id));
        self.calls.retain(|_, (caller, _)| *caller != node);
        let sessions = connections.values().filter_map(|id| self.sessions.remove(id));
        let waiting = sessions.filter(|session| !(is_overdue && session.is_dismissed));
        out.tell_lobby(Stimulus::Interruption(waiting.map(|it| it.player).collect(), link.heard));
        for id in connections.into_values() {
            out.tell_lobby(Stimulus::Departure(id));
        }
    }
}
