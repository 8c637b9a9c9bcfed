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

/// What runs behind a front: a task that takes the front's inputs until it is told to
/// [stop](Input::Stop).
pub type Back = Box<dyn FnOnce(Front) -> Pin<Box<dyn Future<Output = ()> + Send>> + Send + Sync>;

/// What a server's front hands to the [`Back`] that serves it.
#[derive(Debug)]
pub struct Front {
    /// The inputs from the server's connections and pages.
    pub inbox: mpsc::Receiver<Input>,
    /// When any of its connections was last heard from.
    pub heard: Arc<LastHeard>,
    /// Where a lobby that runs here tells of what happens.
    pub events: broadcast::Sender<LobbyEvent>,
    /// A handle to the server.
    pub lobby: LobbyHandle,
}

/// What a [node](crate::Server::node) has in place of a data folder and a lobby of its own.
pub struct NodeParts {
    /// The store of all the nodes.
    pub store: Arc<dyn Store>,
    /// The count of wrong guesses, which all the nodes share.
    pub buckets: Arc<dyn Buckets>,
    /// The key that all the nodes show.
    pub identity: SharedIdentity,
    /// What carries this node's inputs to the lobby.
    pub run: Back,
}

impl fmt::Debug for NodeParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NodeParts").field("store", &self.store).finish_non_exhaustive()
    }
}
