//! What a lobby's server needs to be one node of several, and what it gives the program that joins them.
//!
//! A [`Server`](crate::Server) is a front, which signs players in and holds their connections, and a
//! [`Driver`], which runs the lobby. The front only ever sends [`Input`]s. On a node they go to whatever
//! [`NodeParts`] names, which passes them to a driver here or elsewhere.

pub mod serde_arc;

use std::{fmt, pin::Pin, sync::Arc};

use tokio::sync::{broadcast, mpsc};

use crate::{LobbyEvent, LobbyHandle, store::Store};
pub use crate::{
    certificate::SharedIdentity,
    lobby::Stimulus,
    server::{
        call::{Call, Response},
        driver::{Driver, Input, LastHeard, Mailbox},
        metrics::Metric,
    },
    throttle::Buckets,
};

/// Takes a front's inputs until it has been told to [stop](Input::Stop).
pub type Back = Box<dyn FnOnce(Front) -> Pin<Box<dyn Future<Output = ()> + Send>> + Send + Sync>;

/// The back of a server's front.
#[derive(Debug)]
pub struct Front {
    /// What its connections and pages have for the lobby.
    pub inbox: mpsc::Receiver<Input>,
    /// When any of its connections was last heard from.
    pub heard: Arc<LastHeard>,
    /// Where a lobby that runs here tells of what happens.
    pub events: broadcast::Sender<LobbyEvent>,
    /// The front itself.
    pub lobby: LobbyHandle,
}

/// What a [node](crate::Server::node) has in place of a data folder and a lobby of its own.
pub struct NodeParts {
    /// The store of all the nodes.
    pub store: Arc<dyn Store>,
    /// Their count of wrong guesses.
    pub buckets: Arc<dyn Buckets>,
    /// Their key.
    pub identity: SharedIdentity,
    /// What carries its inputs to the lobby.
    pub run: Back,
}

impl fmt::Debug for NodeParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NodeParts").field("store", &self.store).finish_non_exhaustive()
    }
}
