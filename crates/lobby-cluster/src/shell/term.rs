//! The lobby of one epoch, on the node that holds the lease.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use lobby_server::{
    LobbyEvent, LobbyHandle,
    lobby::{Arrival, ConnectionId},
    node::{Call, Driver, Front, Input, Mailbox, Response},
    store::Store,
};
use referee::Timestamp;
use tokio::{
    sync::{broadcast, mpsc, oneshot},
    task::{self, JoinSet},
    time::sleep,
};
use wire_protocol::ServerMessage;

use super::{BATCH, joined};
use crate::{CallId, Epoch, Fenced, Node, Postgres, postgres::Lane};

/// How long a node keeps the lease when it cannot start the lobby, so that it does not try in a loop.
const PAUSE: Duration = Duration::from_secs(1);

type Envelope = (ConnectionId, Arc<ServerMessage>);

/// What comes from the lobby.
pub(super) enum News {
    Message(Envelope),
    Response(CallId, Option<Box<Response>>),
    Stopped,
}

/// The running lobby of one epoch. Dropping this ends the lobby at once.
pub(super) struct Term {
    store: Arc<Fenced<Postgres>>,
    /// The queue to the lobby. It needs no bound of its own, since each connection's gateway limits
    /// the requests that it has under way.
    inputs: mpsc::UnboundedSender<Input>,
    outlet: mpsc::UnboundedSender<Envelope>,
    messages: mpsc::UnboundedReceiver<Envelope>,
    responses: JoinSet<News>,
    lobby: JoinSet<()>,
}

impl Term {
    /// Reads the lobby from the store and runs it. What it is sent meanwhile waits.
    pub(super) fn begin(epoch: Epoch, database: &Postgres, front: &Front) -> Self {
        let store = Arc::new(Fenced::new(database.in_lane(Lane::Lobby), epoch));
        let ((inputs, queue), (outlet, messages)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (handle, events) = (front.lobby.clone(), front.events.clone());
        let (fenced, orders) = (Arc::clone(&store), database.in_lane(Lane::Accounts));
        let mut lobby = JoinSet::new();
        lobby.spawn(async move {
            tokio::select! {
                () = run(fenced, &handle, queue, events) => {}
                () = orders.serve_orders(&handle) => {}
            }
        });
        Self { store, inputs, outlet, messages, responses: JoinSet::new(), lobby }
    }

    pub(super) fn send(&self, input: Input) {
        self.inputs.send(input).ok();
    }

    pub(super) fn admit(&self, arrival: Box<Arrival>) {
        self.send(Input::Arrival(arrival, Mailbox::Relayed(self.outlet.clone())));
    }

    pub(super) fn call(&mut self, id: CallId, call: Box<Call>) {
        let (caller, response) = oneshot::channel();
        self.send(Input::Call(call, caller));
        self.responses.spawn(async move { News::Response(id, response.await.ok().map(Box::new)) });
    }

    /// The next thing that comes from the lobby. Cancelling it loses nothing.
    pub(super) async fn news(&mut self) -> News {
        tokio::select! {
            biased;
            Some(message) = self.messages.recv() => News::Message(message),
            Some(response) = self.responses.join_next() => joined(response),
            Some(ended) = self.lobby.join_next() => {
                joined(ended);
                News::Stopped
            }
        }
    }

    /// Tells the node, and says whether the lobby goes on.
    pub(super) fn pass_on(&mut self, news: News, node: &mut Node) -> ControlFlow<()> {
        match news {
            News::Message((to, message)) => node.handle_message(to, message),
            News::Response(call, response) => node.handle_response(call, response),
            News::Stopped => {
                self.drain_into(node);
                node.handle_lobby_end(Timestamp::now());
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    /// Tells the node of all the messages that are waiting.
    pub(super) fn drain_into(&mut self, node: &mut Node) {
        while let Ok((to, message)) = self.messages.try_recv() {
            node.handle_message(to, message);
        }
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        self.store.abandon();
    }
}

async fn run(
    store: Arc<dyn Store>,
    handle: &LobbyHandle,
    mut queue: mpsc::UnboundedReceiver<Input>,
    events: broadcast::Sender<LobbyEvent>,
) {
    let policy = handle.policy();
    let driver = match joined(task::spawn_blocking(|| Driver::new(store, policy, events)).await) {
        Ok(driver) => driver,
        Err(error) => {
            tracing::error!(%error, "cannot read the lobby from the database");
            return sleep(PAUSE).await;
        }
    };
    let (inputs, inbox) = mpsc::channel(BATCH);
    let feed = async move {
        while let Some(input) = queue.recv().await {
            inputs.send(input).await.ok();
        }
    };
    tokio::select! {
        biased;
        () = feed => {}
        () = driver.run(inbox, Arc::default()) => {}
    }
}
