//! When a node holds the lease, and when it asks for it.

use std::time::Duration;

use referee::Timestamp;

use crate::{Epoch, Lease, LeaseAnswer, LeaseRequest, NodeId};

/// How often a node reads the lease, or renews it.
const POLL: Duration = Duration::from_millis(250);
/// How long the holder may act after it has asked for a renewal that was granted.
const VALIDITY: Duration = Duration::from_secs(3);
/// How long another node must have seen no renewal. It is longer than [`VALIDITY`], since clocks
/// run at different rates.
pub(crate) const EXPIRY: Duration = Duration::from_secs(4);

#[derive(Debug)]
pub(super) struct Election {
    node: NodeId,
    /// The lease as it was last read, and since when it has been seen so.
    seen: Option<(Lease, Timestamp)>,
    /// The epoch that this node holds, and until when.
    term: Option<(Epoch, Timestamp)>,
    /// The request that is under way, and when it was made.
    asked: Option<(LeaseRequest, Timestamp)>,
    ask_at: Timestamp,
    has_failed: bool,
}

impl Election {
    pub(super) fn new(node: NodeId, now: Timestamp) -> Self {
        Self { node, seen: None, term: None, asked: None, ask_at: now, has_failed: false }
    }

    /// The epoch in which this node may act, if there is one.
    pub(super) fn term(&mut self, now: Timestamp) -> Option<Epoch> {
        self.term.take_if(|(_, until)| *until <= now);
        self.term.map(|(epoch, _)| epoch)
    }

    /// Ends the term, and has the lease released.
    pub(super) fn resign(&mut self, now: Timestamp) {
        (self.term, self.ask_at) = (None, now);
    }

    /// Asks about the lease at once, since it is said to be free.
    pub(super) fn hurry(&mut self, now: Timestamp) {
        self.ask_at = now;
    }

    /// Whether the database answers.
    pub(super) fn has_database(&self, now: Timestamp) -> bool {
        !self.has_failed && self.asked.is_none_or(|(_, at)| now.since(at) < VALIDITY)
    }

    /// The latest epoch that is known to have begun.
    pub(super) fn latest_epoch(&self) -> Epoch {
        self.seen.map_or(Epoch(0), |(lease, _)| lease.epoch)
    }

    /// Whether another node has been seen to renew the lease after `time`.
    pub(super) fn is_held_elsewhere_after(&self, time: Timestamp) -> bool {
        self.seen.is_some_and(|(lease, since)| {
            since > time && lease.renewals > 1 && lease.holder.is_some_and(|it| it != self.node)
        })
    }

    /// Whether the lease may still be in this node's name.
    pub(super) fn has_something_to_release(&self) -> bool {
        matches!(self.asked, Some((LeaseRequest::Take(_), _)))
            || self.seen.is_some_and(|(lease, _)| lease.holder == Some(self.node))
    }

    /// The next request, if one is due. Only a candidate takes the lease.
    pub(super) fn poll(&mut self, is_candidate: bool, now: Timestamp) -> Option<LeaseRequest> {
        if self.asked.is_some() || now < self.ask_at {
            return None;
        }
        let request = match (self.term(now), self.seen) {
            (Some(epoch), _) => LeaseRequest::Renew(epoch),
            (None, Some((lease, _))) if lease.holder == Some(self.node) => {
                LeaseRequest::Release(lease.epoch)
            }
            (None, Some((lease, since)))
                if is_candidate && (lease.holder.is_none() || now.since(since) >= EXPIRY) =>
            {
                LeaseRequest::Take(lease)
            }
            (None, _) => LeaseRequest::Read,
        };
        (self.asked, self.ask_at) = (Some((request, now)), now + POLL);
        Some(request)
    }

    /// Takes the answer to the last request, or none if the database failed, and gives that request
    /// if it was granted.
    pub(super) fn answered(
        &mut self,
        answer: Option<LeaseAnswer>,
        now: Timestamp,
    ) -> Option<LeaseRequest> {
        let (request, asked) = self.asked.take()?;
        self.has_failed = answer.is_none();
        let LeaseAnswer { is_granted, lease } = answer?;
        if self.seen.is_none_or(|(seen, _)| seen != lease) {
            self.seen = Some((lease, now));
            if lease.holder.is_none() {
                self.hurry(now);
            }
        }
        // A renewal that comes too late does not bring back a term that has ended.
        let holds = match request {
            LeaseRequest::Take(_) => is_granted,
            LeaseRequest::Renew(_) => is_granted && self.term(now).is_some(),
            LeaseRequest::Read | LeaseRequest::Release(_) => false,
        };
        self.term = holds.then_some((lease.epoch, asked + VALIDITY));
        is_granted.then_some(request)
    }
}
