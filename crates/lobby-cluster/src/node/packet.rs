//! What nodes say to each other.

use std::{sync::Arc, time::Duration};

use lobby_server::{
    lobby::{Arrival, ConnectionId},
    node::{Call, Response, serde_arc},
    store::PlayerId,
};
use serde::{Deserialize, Serialize};
use wire_protocol::{Name, Request, RequestId, ServerMessage, serde_message};

use crate::{Epoch, NodeId};

/// One message on the bus, which may lose it, repeat it or deliver it late.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    pub(super) from: NodeId,
    pub(super) body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Body {
    /// From a node to itself, to learn whether the bus works.
    Echo,
    /// To all: the sender runs the lobby.
    Leading(Epoch),
    /// To all: the sender has released the lease.
    Released,
    ToHub(Segment),
    ToGateway(Segment),
    /// The gateway has given this link up.
    GatewayClosed(LinkId),
    /// The hub has given this link up.
    HubClosed(LinkId),
}

/// Names a link among those of one gateway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LinkId {
    pub(super) epoch: Epoch,
    /// The link's number, which is higher than that of the gateway's last link.
    pub(super) serial: u64,
}

/// The next frames of a link. With none, it is a heartbeat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Segment {
    pub(super) link: LinkId,
    pub(super) number: u64,
    pub(super) bytes: Vec<u8>,
}

/// A node's number for a [`Call`] that awaits its response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CallId(pub u64);

/// What goes from a node's connections and pages to the lobby.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Upward {
    /// A player has signed in.
    Arrival(Box<Arrival>),
    /// A player asks for something, on a connection with that round trip.
    Request(ConnectionId, RequestId, Request, Duration),
    /// A player's block or unblock has been stored, and this is now their whole list of blocked
    /// names.
    Blocks(ConnectionId, RequestId, PlayerId, Vec<Name>),
    /// A connection has answered the lobby's ping.
    Pong(ConnectionId),
    /// A connection has ended.
    Departure(ConnectionId),
    /// Some connection has been heard from.
    Contact,
    /// The program around the lobby asks for something.
    Call(CallId, Box<Call>),
}

/// What goes from the lobby to a node's connections and pages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Downward {
    /// One message for these connections.
    Message(Vec<ConnectionId>, #[serde(with = "serde_arc")] Arc<ServerMessage>),
    /// The response to a call, or none if the lobby was lost before it gave one.
    Response(CallId, Option<Box<Response>>),
}

serde_message!(Upward, limit = 16 << 20);
serde_message!(Downward, limit = 16 << 20);
