//! A node of a cluster, as a state machine with no I/O.
//!
//! Its *gateway* joins its own players to the lobby. Its *election* says when it holds the lease, and
//! for that long it also runs the lobby, with a *hub* that every node's gateway links to.

mod drain;
mod election;
mod gateway;
mod hub;
mod link;
mod packet;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use lobby_server::{
    lobby::{Arrival, ConnectionId},
    node::{Call, Response, Stimulus},
};
use referee::Timestamp;
use wire_protocol::{Farewell, ServerMessage};

pub use self::packet::{CallId, Downward, Packet, Upward};
use self::{
    drain::Drain,
    election::Election,
    gateway::Gateway,
    hub::Hub,
    link::{Broken, HEARTBEAT, SILENCE_LIMIT},
    packet::Body,
};
#[cfg(feature = "cluster")]
pub(crate) use self::{drain::LONGEST as LONGEST_DRAIN, election::EXPIRY};
use crate::{Epoch, LeaseAnswer, LeaseRequest, NodeId};

/// How long players wait in silence for the lobby, when nothing is known to be down. Another node
/// has taken over by then.
const LOBBY_WAIT_LIMIT: Duration = Duration::from_secs(7);
/// How long a node goes without a link before it may conclude that the fault is its own.
const ISOLATION: Duration = Duration::from_secs(2);

/// What a [`Node`] wants done.
#[derive(Debug)]
pub enum Output {
    /// Publish this, for one node or for all.
    Publish(Option<NodeId>, Packet),
    /// Pass this to the node's own connections or pages.
    Clients(Downward),
    /// Carry this out, and report to [`handle_lease`](Node::handle_lease).
    Lease(LeaseRequest),
    /// Start a lobby from the store, [fenced](crate::Fenced) by this epoch.
    Lead(Epoch),
    /// Tell that lobby of a player.
    Arrival(Box<Arrival>),
    /// Give that lobby this stimulus.
    Lobby(Stimulus),
    /// Make this call to that lobby, and report to [`handle_response`](Node::handle_response).
    Call(CallId, Box<Call>),
    /// Have that lobby finish its writes, and report to
    /// [`handle_lobby_end`](Node::handle_lobby_end).
    StopLobby,
    /// Drop that lobby, with all the messages that it has yet to send.
    AbandonLobby,
}

/// How a node is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Whether players who come to it can play.
    pub is_ready: bool,
    /// Whether the database answers it.
    pub has_database: bool,
    /// The latest epoch that it knows of.
    pub epoch: u64,
    /// How many nodes are linked to it, itself included, if it runs the lobby.
    pub followers: Option<usize>,
    /// How many players are connected to it.
    pub connections: usize,
}

/// Whether a node has others to talk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// The node has no bus.
    Alone,
    /// The node has a bus, which may be down.
    Cluster,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Serving,
    /// Its players are leaving, and those who are still there play on.
    Draining(Drain),
    /// It is handing the lobby over, if it runs it.
    Stopping,
}

#[derive(Debug)]
struct Outbox {
    node: NodeId,
    outputs: VecDeque<Output>,
    /// What the node's gateway and its own hub say to each other, which needs no bus.
    to_self: VecDeque<Body>,
}

impl Outbox {
    fn push(&mut self, output: Output) {
        self.outputs.push_back(output);
    }

    fn tell_lobby(&mut self, stimulus: Stimulus) {
        self.push(Output::Lobby(stimulus));
    }

    fn tell(&mut self, to: ConnectionId, message: ServerMessage) {
        self.push(Output::Clients(Downward::Message(vec![to], Arc::new(message))));
    }

    fn send(&mut self, to: NodeId, body: Body) {
        if to == self.node { self.to_self.push_back(body) } else { self.publish(Some(to), body) }
    }

    fn publish(&mut self, to: Option<NodeId>, body: Body) {
        self.push(Output::Publish(to, Packet { from: self.node, body }));
    }
}

/// One node's part in a cluster.
///
/// Feed it through the `handle_*` methods, and call [`handle_timeout`](Self::handle_timeout) every
/// [`TICK`](Self::TICK). After each, or after several, do all that [`poll`](Self::poll) gives. What
/// piles up in between crosses to each other node in one packet.
#[derive(Debug)]
pub struct Node {
    topology: Topology,
    election: Election,
    gateway: Gateway,
    hub: Option<Hub>,
    /// When one of its own packets last came back, unless the bus is known to be down.
    echoed: Option<Timestamp>,
    heartbeat_at: Timestamp,
    phase: Phase,
    is_isolated: bool,
    out: Outbox,
}

impl Node {
    /// How often it needs to be told the time.
    pub const TICK: Duration = Duration::from_millis(50);

    /// A node that has just started. No other may ever have the same `id`.
    pub fn new(id: NodeId, topology: Topology, now: Timestamp) -> Self {
        Self {
            topology,
            election: Election::new(id, now),
            gateway: Gateway::new(now),
            hub: None,
            echoed: Some(now),
            heartbeat_at: now,
            phase: Phase::Serving,
            is_isolated: false,
            out: Outbox { node: id, outputs: VecDeque::new(), to_self: VecDeque::new() },
        }
    }

    /// One of its own connections or pages has something for the lobby.
    pub fn handle_client(&mut self, message: &Upward) {
        self.gateway.send(message, &mut self.out);
    }

    /// The bus has delivered a packet.
    pub fn handle_packet(&mut self, Packet { from, body }: Packet, now: Timestamp) {
        self.check_term(now);
        let is_stopping = self.is_stopping();
        let (gateway, out) = (&mut self.gateway, &mut self.out);
        match (body, &mut self.hub) {
            (Body::Echo, _) => self.echoed = Some(now),
            (Body::Leading(epoch), _) => {
                if epoch >= self.election.latest_epoch() && !is_stopping {
                    gateway.follow(from, epoch, now, out);
                }
            }
            (Body::Released, _) => self.election.hurry(now),
            (Body::ToGateway(segment), _) => gateway.receive(&segment, now, out),
            (Body::HubClosed(link), _) => gateway.closed_by_hub(link, now, out),
            (Body::ToHub(segment), Some(hub)) => hub.receive(from, &segment, now, out),
            (Body::ToHub(segment), None) => out.send(from, Body::HubClosed(segment.link)),
            (Body::GatewayClosed(link), Some(hub)) => hub.closed_by_gateway(from, link, out),
            (Body::GatewayClosed(_), None) => {}
        }
    }

    /// The connection to the bus has been lost.
    pub fn handle_bus_loss(&mut self, now: Timestamp) {
        self.echoed = None;
        self.check_term(now);
        self.gateway.close(&Broken::NoBus, now, &mut self.out);
    }

    /// The last [`Output::Lease`] has this answer or, with none, has failed.
    pub fn handle_lease(&mut self, answer: Option<LeaseAnswer>, now: Timestamp) {
        let granted = self.election.answered(answer, now);
        self.check_term(now);
        match (granted, self.election.term(now)) {
            (Some(LeaseRequest::Take(_)), Some(_)) if !self.is_serving() => {
                self.election.resign(now);
            }
            (Some(LeaseRequest::Take(_)), Some(epoch)) => {
                tracing::info!(epoch = epoch.0, "this node runs the lobby");
                self.out.push(Output::Lead(epoch));
                (self.hub, self.heartbeat_at) = (Some(Hub::new(epoch)), now);
                self.send_heartbeat(now);
            }
            (Some(LeaseRequest::Release(_)), _) => self.out.publish(None, Body::Released),
            _ => {}
        }
    }

    /// Its lobby has a message for a connection.
    pub fn handle_message(&mut self, to: ConnectionId, message: Arc<ServerMessage>) {
        if let Some(hub) = &mut self.hub {
            hub.pass_down(to, message);
        }
    }

    /// Its lobby has responded to a call, or will not.
    pub fn handle_response(&mut self, call: CallId, response: Option<Box<Response>>) {
        if let Some(hub) = &mut self.hub {
            hub.respond(call, response);
        }
    }

    /// Its lobby has stopped and said all that it had to, or could not be started.
    pub fn handle_lobby_end(&mut self, now: Timestamp) {
        self.check_term(now);
        if let Some(mut hub) = self.hub.take() {
            tracing::info!(epoch = hub.epoch.0, "this node hands the lobby over");
            hub.flush(now, &mut self.out);
            hub.dissolve(&mut self.out);
            self.election.resign(now);
        }
    }

    /// Time has passed.
    pub fn handle_timeout(&mut self, now: Timestamp) {
        self.check_term(now);
        if let Some(hub) = &mut self.hub {
            hub.check_silence(now, &mut self.out);
        }
        self.gateway.check_silence(now, &mut self.out);
        self.send_heartbeat(now);
        self.answer_for_lobby(now);
        self.drain(now);
    }

    /// Sends its players away, a few at a time, and then hands the lobby over if it runs it. Go on
    /// driving the node until it [has stopped](Self::has_stopped).
    pub fn stop(&mut self, now: Timestamp) {
        if matches!(self.phase, Phase::Serving) {
            self.phase = Phase::Draining(Drain::new(self.gateway.connections(), now));
            self.drain(now);
        }
    }

    /// Whether it is past taking anything from its own connections.
    pub fn is_stopping(&self) -> bool {
        matches!(self.phase, Phase::Stopping)
    }

    /// Whether a node that was told to stop has nothing left to do, once it has been polled.
    pub fn has_stopped(&self) -> bool {
        self.is_stopping() && self.hub.is_none() && !self.election.has_something_to_release()
    }

    /// The next thing to do.
    pub fn poll(&mut self, now: Timestamp) -> Option<Output> {
        while self.out.outputs.is_empty() {
            self.flush(now);
            let Some(body) = self.out.to_self.pop_front() else { break };
            self.handle_packet(Packet { from: self.out.node, body }, now);
        }
        self.out.outputs.pop_front()
    }

    /// How it is doing.
    pub fn status(&self, now: Timestamp) -> Status {
        let has_database = self.election.has_database(now);
        Status {
            is_ready: has_database && self.gateway.down_since().is_none() && self.is_serving(),
            has_database,
            epoch: self.election.latest_epoch().0,
            followers: self.hub.as_ref().map(Hub::nodes),
            connections: self.gateway.connections(),
        }
    }

    fn is_serving(&self) -> bool {
        matches!(self.phase, Phase::Serving)
    }

    fn drain(&mut self, now: Timestamp) {
        let Phase::Draining(drain) = self.phase else { return };
        // A node that is alone has nobody to send its players to.
        if self.topology == Topology::Cluster && self.gateway.down_since().is_none() {
            self.gateway.dismiss_down_to(drain.players_left(now), &mut self.out);
            if self.gateway.connections() > 0 {
                return;
            }
        }
        self.phase = Phase::Stopping;
        if self.hub.is_some() {
            self.out.push(Output::StopLobby);
        }
    }

    fn has_bus(&self, now: Timestamp) -> bool {
        self.topology == Topology::Alone
            || self.echoed.is_some_and(|echoed| now.since(echoed) < SILENCE_LIMIT)
    }

    /// Drops a lobby whose lease has run out, or that other nodes cannot reach. This comes before
    /// anything that the lobby has said is passed on, so a node that has been frozen says none of it.
    fn check_term(&mut self, now: Timestamp) {
        let (term, has_bus) = (self.election.term(now), self.has_bus(now));
        if let Some(hub) = self.hub.take_if(|hub| term != Some(hub.epoch) || !has_bus) {
            let reason = if term.is_some() { "NATS is down" } else { "its lease has run out" };
            tracing::warn!(epoch = hub.epoch.0, reason, "this node no longer runs the lobby");
            self.out.push(Output::AbandonLobby);
            hub.dissolve(&mut self.out);
            self.election.resign(now);
        }
    }

    fn send_heartbeat(&mut self, now: Timestamp) {
        if now < self.heartbeat_at {
            return;
        }
        self.heartbeat_at = now + HEARTBEAT;
        self.out.publish(Some(self.out.node), Body::Echo);
        if let Some(hub) = &self.hub {
            self.out.tell_lobby(Stimulus::Horizon(hub.horizon(now)));
            self.out.publish(None, Body::Leading(hub.epoch));
            self.out.send(self.out.node, Body::Leading(hub.epoch));
        }
    }

    /// Answers for the lobby while there is no link to it.
    fn answer_for_lobby(&mut self, now: Timestamp) {
        let Some(since) = self.gateway.down_since() else {
            self.is_isolated = false;
            return;
        };
        let (has_bus, has_database) = (self.has_bus(now), self.election.has_database(now));
        let is_isolated = now >= since + ISOLATION
            && (!has_bus && !has_database
                || self.election.is_held_elsewhere_after(since + ISOLATION));
        if is_isolated && !self.is_isolated {
            tracing::warn!(
                "this node cannot reach the lobby, so its players are sent to others; all nodes \
                 need the same NATS, and versions that can work together"
            );
        }
        self.is_isolated = is_isolated;
        if is_isolated {
            self.gateway.dismiss_all(Farewell::Outage, &mut self.out);
        } else if !has_bus || !has_database || now >= since + LOBBY_WAIT_LIMIT {
            self.gateway.refuse(&mut self.out);
        }
    }

    fn flush(&mut self, now: Timestamp) {
        self.check_term(now);
        self.gateway.flush(now, &mut self.out);
        let is_stopping = self.is_stopping();
        match &mut self.hub {
            Some(hub) => hub.flush(now, &mut self.out),
            None if is_stopping && self.out.to_self.is_empty() => {
                self.gateway.close(&Broken::Stopping, now, &mut self.out);
                self.gateway.dismiss_all(Farewell::ShuttingDown, &mut self.out);
            }
            None => {}
        }
        let is_candidate = self.has_bus(now) && self.is_serving();
        self.out.outputs.extend(self.election.poll(is_candidate, now).map(Output::Lease));
    }
}
