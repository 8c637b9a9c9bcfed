//! A link in memory that its session reads and writes by itself.
//!
//! A relayed session leaves its task nothing to do while the link is up: the player answers the
//! pings, and memory never falls silent. A lobby runs one such session for each browser, and every
//! message is spared the way through that task.

use lobby_server::MemoryLink;
use tokio::sync::{mpsc, oneshot};
use wire_protocol::{ClientMessage, Farewell, ServerMessage};

/// The way to the lobby.
pub(super) type Outgoing = mpsc::Sender<Box<ClientMessage>>;

/// The receiving half of the link, and the way back to its task. Dropping it says that the link is lost.
#[derive(Debug)]
pub(super) struct LentLink {
    pub(super) incoming: mpsc::Receiver<Box<ServerMessage>>,
    lender: oneshot::Sender<(Farewell, Option<MemoryLink>)>,
}

impl LentLink {
    /// The two halves of `link`, and what comes back once the lobby has said goodbye.
    pub(super) fn of(
        link: MemoryLink,
    ) -> (Self, Outgoing, oneshot::Receiver<(Farewell, Option<MemoryLink>)>) {
        let (lender, returned) = oneshot::channel();
        (Self { incoming: link.incoming, lender }, link.outgoing, returned)
    }

    pub(super) fn give_back(self, why: Farewell, outgoing: Option<Outgoing>) {
        let link = outgoing.map(|outgoing| MemoryLink { outgoing, incoming: self.incoming });
        self.lender.send((why, link)).ok();
    }
}
