//! One end of the conversation between a gateway and the hub.
//!
//! The bus carries it, and a link only notices when that has failed. Nothing is sent again: a link that
//! has lost a packet is given up, and its players come back on the next as after any lost connection.

use std::time::Duration;

use bytes::BytesMut;
use referee::Timestamp;
use wire_protocol::{FrameError, Message, frame};

use super::packet::{LinkId, Segment};

/// The longest that either end says nothing.
pub(super) const HEARTBEAT: Duration = Duration::from_millis(200);
/// A link that has been silent for this long is given up.
pub(super) const SILENCE_LIMIT: Duration = Duration::from_secs(3);
/// The most bytes in a segment, which is a quarter of the largest message that NATS takes by
/// default.
const SEGMENT_BYTES: usize = 256 << 10;

/// Why a link cannot go on.
#[derive(Debug, thiserror::Error)]
pub(super) enum Broken {
    #[error("a message was lost")]
    Gap,
    #[error("it has fallen silent")]
    Silent,
    #[error("the other end has closed it")]
    Closed,
    #[error("the node has opened another")]
    Replaced,
    #[error("this node has lost the bus")]
    NoBus,
    #[error("this node is stopping")]
    Stopping,
    #[error("the lobby has moved")]
    Moved,
    #[error(transparent)]
    Frame(#[from] FrameError),
}

#[derive(Debug)]
pub(super) struct Link {
    pub(super) id: LinkId,
    /// When a segment last came, or else when the link was opened.
    pub(super) heard: Timestamp,
    sent: u64,
    received: u64,
    heartbeat_at: Timestamp,
    outgoing: BytesMut,
    incoming: BytesMut,
}

impl Link {
    pub(super) fn new(id: LinkId, now: Timestamp) -> Self {
        let (outgoing, incoming) = (BytesMut::new(), BytesMut::new());
        Self { id, heard: now, sent: 0, received: 0, heartbeat_at: now, outgoing, incoming }
    }

    /// Whether the other end has been heard from.
    pub(super) fn is_up(&self) -> bool {
        self.received > 0
    }

    /// Adds a message to the next segment, and says whether it could be encoded.
    pub(super) fn queue(&mut self, message: &impl Message) -> bool {
        let encoded = frame::encode(message, &mut self.outgoing);
        encoded.inspect_err(|error| tracing::error!(%error, "cannot relay a message")).is_ok()
    }

    pub(super) fn poll_segment(&mut self, now: Timestamp) -> Option<Segment> {
        if self.outgoing.is_empty() && now < self.heartbeat_at {
            return None;
        }
        let bytes = self.outgoing.split_to(self.outgoing.len().min(SEGMENT_BYTES)).to_vec();
        let segment = Segment { link: self.id, number: self.sent, bytes };
        (self.sent, self.heartbeat_at) = (self.sent + 1, now + HEARTBEAT);
        Some(segment)
    }

    /// The messages that a segment completes. One that has come before completes none.
    pub(super) fn receive<M: Message>(
        &mut self,
        segment: &Segment,
        now: Timestamp,
    ) -> Result<Vec<M>, Broken> {
        if segment.number > self.received {
            return Err(Broken::Gap);
        }
        let mut messages = Vec::new();
        if segment.number == self.received {
            (self.received, self.heard) = (self.received + 1, now);
            self.incoming.extend_from_slice(&segment.bytes);
            while let Some(message) = frame::decode(&mut self.incoming)? {
                messages.push(message);
            }
        }
        Ok(messages)
    }
}
