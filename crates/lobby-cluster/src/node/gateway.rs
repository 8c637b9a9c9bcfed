//! What every node does: it passes its players' requests to the lobby, wherever that runs, and stands
//! in for the lobby while there is none.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use lobby_server::{
    lobby::{Arrival, ConnectionId},
    node::Call,
};
use referee::Timestamp;
use wire_protocol::{Farewell, Refusal, Request, RequestId, ServerMessage};

use super::{
    Outbox, Output,
    link::{Broken, Link, SILENCE_LIMIT},
    packet::{Body, CallId, Downward, LinkId, Segment, Upward},
};
use crate::{Epoch, NodeId};

/// How long the hub has to answer a new link, before another is tried.
const OPENING_LIMIT: Duration = Duration::from_secs(1);
/// How many of a connection's requests can await their replies.
const MOST_AWAITED: usize = 1024;

#[derive(Debug)]
enum Stage {
    /// The lobby has yet to welcome the player, so any later lobby can do so in its place.
    Arriving(Box<Arrival>),
    Welcomed,
    /// The lobby that welcomed them is lost. They sign in again once there is another.
    Stranded,
}

/// The requests that a connection has had no reply to, and whether a player waits for each.
#[derive(Debug, Default)]
struct Awaited(Vec<(RequestId, bool)>);

#[derive(Debug)]
pub(super) struct Gateway {
    /// The node that runs the lobby, and the link to it.
    link: Option<(NodeId, Link)>,
    serial: u64,
    /// Since when no link has been up, if none is.
    down_since: Option<Timestamp>,
    sessions: BTreeMap<ConnectionId, (Stage, Awaited)>,
    /// The calls that await their responses. One that has yet to be sent is kept here.
    calls: BTreeMap<CallId, Option<Box<Call>>>,
}

impl Gateway {
    pub(super) fn new(now: Timestamp) -> Self {
        Self {
            link: None,
            serial: 0,
            down_since: Some(now),
            sessions: BTreeMap::new(),
            calls: BTreeMap::new(),
        }
    }

    pub(super) fn down_since(&self) -> Option<Timestamp> {
        self.down_since
    }

    pub(super) fn connections(&self) -> usize {
        self.sessions.len()
    }

    /// Passes something on to the lobby, or keeps it for the next.
    pub(super) fn send(&mut self, message: &Upward, out: &mut Outbox) {
        let link = self.link.as_mut().map(|(_, link)| link).filter(|link| link.is_up());
        match *message {
            Upward::Arrival(ref arrival) => {
                let session = (Stage::Arriving(arrival.clone()), Awaited::default());
                self.sessions.insert(arrival.connection, session);
            }
            Upward::Request(connection, id, ref request, _) => {
                let Some((_, awaited)) = self.sessions.get_mut(&connection) else { return };
                // A block is stored before it gets here, so it is never refused and can pass the limit.
                if awaited.0.len() >= MOST_AWAITED {
                    return out.tell(connection, ServerMessage::Reply(id, Err(Refusal::TooFast)));
                }
                // A client sends these again by itself after it has reconnected, but would take a
                // refusal as final. So they are not refused during an outage.
                let is_resent_by_client =
                    matches!(request, Request::Watch(_) | Request::Leave(_) | Request::Browse(_));
                awaited.0.push((id, !is_resent_by_client));
            }
            Upward::Blocks(connection, id, ..) => {
                let Some((_, awaited)) = self.sessions.get_mut(&connection) else { return };
                awaited.0.push((id, true));
            }
            Upward::Departure(connection) => drop(self.sessions.remove(&connection)),
            Upward::Call(id, ref call) => {
                self.calls.insert(id, link.is_none().then(|| call.clone()));
            }
            Upward::Pong(_) | Upward::Contact => {}
        }
        if let Some(link) = link {
            link.queue(message);
        }
    }

    /// Opens a link to `leader`, which says that it runs the lobby, unless the present link is as
    /// good.
    pub(super) fn follow(
        &mut self,
        leader: NodeId,
        epoch: Epoch,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let keeps = |(_, link): &(_, Link)| {
            link.id.epoch >= epoch && (link.is_up() || now.since(link.heard) < OPENING_LIMIT)
        };
        if !self.link.as_ref().is_some_and(keeps) {
            self.close(&Broken::Moved, now, out);
            self.serial += 1;
            self.link = Some((leader, Link::new(LinkId { epoch, serial: self.serial }, now)));
        }
    }

    pub(super) fn receive(&mut self, segment: &Segment, now: Timestamp, out: &mut Outbox) {
        let Some((_, link)) = self.link.as_mut().filter(|(_, link)| link.id == segment.link) else {
            return;
        };
        match link.receive(segment, now) {
            Ok(messages) => {
                if self.down_since.take().is_some() {
                    self.resume(out);
                }
                for message in messages {
                    self.deliver(message, out);
                }
            }
            Err(why) => self.close(&why, now, out),
        }
    }

    pub(super) fn closed_by_hub(&mut self, id: LinkId, now: Timestamp, out: &mut Outbox) {
        if self.link.as_ref().is_some_and(|(_, link)| link.id == id) {
            self.close(&Broken::Closed, now, out);
        }
    }

    pub(super) fn check_silence(&mut self, now: Timestamp, out: &mut Outbox) {
        if self.link.as_ref().is_some_and(|(_, link)| now.since(link.heard) >= SILENCE_LIMIT) {
            self.close(&Broken::Silent, now, out);
        }
    }

    /// Gives the link up, if there is one.
    pub(super) fn close(&mut self, why: &Broken, now: Timestamp, out: &mut Outbox) {
        let Some((leader, link)) = self.link.take() else { return };
        out.send(leader, Body::GatewayClosed(link.id));
        if link.is_up() {
            tracing::info!(reason = %why, "the link to the lobby is down");
            self.down_since = Some(now);
        }
        for (stage, _) in self.sessions.values_mut() {
            if matches!(stage, Stage::Welcomed) {
                *stage = Stage::Stranded;
            }
        }
        self.fail_calls(Option::is_none, out);
    }

    /// Tells those who are waiting for the lobby that there is none for now.
    pub(super) fn refuse(&mut self, out: &mut Outbox) {
        self.dismiss(|stage| matches!(stage, Stage::Arriving(_)), Farewell::Outage, out);
        self.fail_calls(|_| true, out);
        for (&connection, (_, awaited)) in &mut self.sessions {
            for (id, _) in awaited.0.extract_if(.., |(_, is_player_waiting)| *is_player_waiting) {
                out.tell(connection, ServerMessage::Reply(id, Err(Refusal::Outage)));
            }
        }
    }

    /// Sends every player away, to come back through whichever node they reach.
    pub(super) fn dismiss_all(&mut self, why: Farewell, out: &mut Outbox) {
        self.dismiss(|_| true, why, out);
        self.fail_calls(|_| true, out);
    }

    /// Sends away all but `most` players, to come back through other nodes.
    pub(super) fn dismiss_down_to(&mut self, most: usize, out: &mut Outbox) {
        // The range yields once for each player too many, so the oldest connections are chosen.
        let mut excess = 0..self.sessions.len().saturating_sub(most);
        self.dismiss(|_| excess.next().is_some(), Farewell::ShuttingDown, out);
    }

    pub(super) fn flush(&mut self, now: Timestamp, out: &mut Outbox) {
        let Some((leader, link)) = &mut self.link else { return };
        while let Some(segment) = link.poll_segment(now) {
            out.send(*leader, Body::ToHub(segment));
        }
    }

    /// Starts over on a link that has come up. The hub knows none of this node's players, so each
    /// has to sign in again or have their arrival sent again.
    fn resume(&mut self, out: &mut Outbox) {
        self.dismiss(|stage| matches!(stage, Stage::Stranded), Farewell::Moved, out);
        let Some((leader, link)) = &mut self.link else { return };
        tracing::info!(%leader, epoch = link.id.epoch.0, "the link to the lobby is up");
        for (stage, _) in self.sessions.values() {
            if let Stage::Arriving(arrival) = stage {
                link.queue(&Upward::Arrival(arrival.clone()));
            }
        }
        for (&id, unsent) in &mut self.calls {
            if let Some(call) = unsent.take() {
                link.queue(&Upward::Call(id, call));
            }
        }
    }

    fn fail_calls(&mut self, is_among: fn(&Option<Box<Call>>) -> bool, out: &mut Outbox) {
        for (id, _) in self.calls.extract_if(.., |_, unsent| is_among(unsent)) {
            out.push(Output::Clients(Downward::Response(id, None)));
        }
    }

    fn deliver(&mut self, message: Downward, out: &mut Outbox) {
        match &message {
            Downward::Message(connections, message) => {
                for &connection in connections {
                    self.note(connection, message);
                }
            }
            Downward::Response(id, _) => drop(self.calls.remove(id)),
        }
        out.push(Output::Clients(message));
    }

    fn note(&mut self, connection: ConnectionId, message: &ServerMessage) {
        match (message, self.sessions.get_mut(&connection)) {
            (ServerMessage::Welcome(_), Some((stage, _))) => *stage = Stage::Welcomed,
            (ServerMessage::Reply(id, _), Some((_, Awaited(awaited)))) => {
                if let Some(index) = awaited.iter().position(|(asked, _)| asked == id) {
                    awaited.remove(index);
                }
            }
            (ServerMessage::Goodbye(_), _) => drop(self.sessions.remove(&connection)),
            _ => {}
        }
    }

    fn dismiss(
        &mut self,
        mut is_among: impl FnMut(&Stage) -> bool,
        why: Farewell,
        out: &mut Outbox,
    ) {
        let leaving = self.sessions.extract_if(.., |_, (stage, _)| is_among(stage));
        let connections: Vec<_> = leaving.map(|(connection, _)| connection).collect();
        if !connections.is_empty() {
            let goodbye = Arc::new(ServerMessage::Goodbye(why));
            out.push(Output::Clients(Downward::Message(connections, goodbye)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::{HashMap, VecDeque},
        net::Ipv4Addr,
    };

    use lobby_server::store::{Account, PlayerId};
    use wire_protocol::{PlayerKind, RunId, Visit};

    use super::*;

    #[test]
    fn a_connection_has_1024_requests_waiting_for_a_lobby_even_after_a_block() {
        let (connection, player) = (ConnectionId(1), PlayerId(1));
        let account = Account {
            id: player,
            name: "ann".parse().unwrap(),
            kind: PlayerKind::Person,
            muted: false,
            has_password: false,
            blocked: Vec::new(),
            ratings: HashMap::new(),
        };
        let address = Ipv4Addr::LOCALHOST.into();
        let arrival = Arrival { connection, account, address, visit: Visit::First(RunId(0)) };
        let mut gateway = Gateway::new(Timestamp::now());
        let mut out =
            Outbox { node: NodeId(1), outputs: VecDeque::new(), to_self: VecDeque::new() };
        let mut is_refused = |message: &Upward| {
            gateway.send(message, &mut out);
            let Some(Output::Clients(Downward::Message(_, reply))) = out.outputs.pop_front() else {
                return false;
            };
            matches!(*reply, ServerMessage::Reply(_, Err(Refusal::TooFast)))
        };
        let request =
            Upward::Request(connection, RequestId(0), Request::Browse(None), Duration::ZERO);

        assert!(!is_refused(&Upward::Arrival(Box::new(arrival))));
        assert!((0..1024).all(|_| !is_refused(&request)));
        assert!(is_refused(&request));
        assert!(!is_refused(&Upward::Blocks(connection, RequestId(1), player, Vec::new())));
        assert!(is_refused(&request));
    }
}
