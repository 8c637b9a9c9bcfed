//! The shell around a [`Node`]: its threads, its timers, and its links to PostgreSQL and NATS.

mod metrics;
mod term;

use std::{collections::HashMap, future, mem, panic, path::Path, sync::Arc, time::Duration};

use futures_util::FutureExt;
use lobby_server::{
    Config, Server,
    lobby::ConnectionId,
    node::{Front, Input, Mailbox, NodeParts, Response, Stimulus},
    store::StoreError,
};
use referee::Timestamp;
use tokio::{
    sync::oneshot,
    task::JoinSet,
    time::{self, MissedTickBehavior, timeout},
};

use self::{metrics::Counters, term::Term};
use crate::{
    CallId, ClusterError, DatabaseUrl, Downward, LeaseAnswer, NatsUrl, Node, NodeId, Output,
    Postgres, Topology, Upward,
    nats::{Bus, Delivery},
    node::LONGEST_DRAIN,
    postgres::Lane,
};

/// How many inputs of one kind are handled before what they have brought about is sent.
const BATCH: usize = 256;
/// How long a node that is stopping tries to hand the lobby over.
const HANDOVER_LIMIT: Duration = Duration::from_secs(3);

/// A node of the cluster whose data is in `database`, ready to [run](Server::run). With no `nats` it is
/// a lobby by itself, and another such node stands by until it stops. The first node makes the lobby.
///
/// Only a certificate from ACME is kept in `data`.
///
/// # Errors
/// If the port is taken, or the database, NATS or a certificate cannot be used.
pub async fn join(
    data: &Path,
    config: Config,
    database: &DatabaseUrl,
    nats: Option<&NatsUrl>,
) -> Result<Server, ClusterError> {
    if nats.is_some() && config.domain.is_some() {
        return Err(ClusterError::SharedDomain);
    }
    let store = Arc::new(Postgres::open(database)?);
    let (identity, id) = (store.identity()?, NodeId(fastrand::i64(0..)));
    // A crowd's TLS handshakes must hold up neither the lease nor the lobby.
    let runtime = crate::runtime_on_new_thread();
    let bus = match nats {
        Some(url) => {
            let connecting = runtime.spawn(Bus::connect(url.clone(), id, identity.secret("bus")));
            Some(joined(connecting.await)?)
        }
        None => None,
    };
    tracing::info!(node = %id, %database, "joined");
    let lobby_lane = Arc::new(store.in_lane(Lane::Lobby));
    let run = move |front: Front| {
        async move { joined(runtime.spawn(Shell::new(id, lobby_lane, bus, front).run()).await) }
            .boxed()
    };
    let parts = NodeParts { buckets: store.clone(), store, identity, run: Box::new(run) };
    Ok(Server::node(data, config, parts)?)
}

/// A task's result. A node whose logic has panicked must not stay up as a port that answers nobody.
fn joined<T>(result: Result<T, tokio::task::JoinError>) -> T {
    result.unwrap_or_else(|failure| panic::resume_unwind(failure.into_panic()))
}

struct Shell {
    id: NodeId,
    node: Node,
    store: Arc<Postgres>,
    bus: Option<Bus>,
    front: Front,
    /// The lobby, while this node runs it.
    term: Option<Term>,
    /// At most one request about the lease runs at a time.
    lease: JoinSet<Result<LeaseAnswer, StoreError>>,
    mailboxes: HashMap<ConnectionId, Mailbox>,
    callers: HashMap<CallId, oneshot::Sender<Response>>,
    last_call: CallId,
    /// When the lobby was last told that a connection was heard from.
    heard: Timestamp,
    stop_by: Option<Timestamp>,
    counters: Counters,
    /// Whether the log last said that the database is down.
    is_database_down: bool,
    /// Whether the log last said that NATS is down.
    is_bus_down: bool,
}

impl Shell {
    fn new(id: NodeId, store: Arc<Postgres>, bus: Option<Bus>, front: Front) -> Self {
        let topology = if bus.is_some() { Topology::Cluster } else { Topology::Alone };
        Self {
            id,
            node: Node::new(id, topology, Timestamp::now()),
            store,
            bus,
            heard: front.heard.get(),
            front,
            term: None,
            lease: JoinSet::new(),
            mailboxes: HashMap::new(),
            callers: HashMap::new(),
            last_call: CallId(0),
            stop_by: None,
            counters: Counters::default(),
            is_database_down: false,
            is_bus_down: false,
        }
    }

    async fn run(mut self) {
        let mut ticks = time::interval(Node::TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut inputs = Vec::new();
        while !self.node.has_stopped() && self.stop_by.is_none_or(|by| Timestamp::now() < by) {
            let is_open = !self.node.is_stopping();
            let mut is_tick = false;
            tokio::select! {
                _ = ticks.tick() => is_tick = true,
                Some(answer) = self.lease.join_next() => self.answered(joined(answer)),
                delivery = maybe(self.bus.as_mut().map(Bus::receive)) => self.deliver(delivery),
                news = maybe(self.term.as_mut().map(Term::news)) => self.pass_on(news),
                _ = self.front.inbox.recv_many(&mut inputs, BATCH), if is_open => {}
            }
            self.take_ready(&mut inputs);
            // The tick comes after the packets, so that a node which is only behind with its
            // reading does not take its links for silent.
            if is_tick {
                self.tick();
            }
            while let Some(output) = self.node.poll(Timestamp::now()) {
                self.carry_out(output);
            }
        }
        self.front.inbox.close();
        if let Some(bus) = &self.bus {
            timeout(Duration::from_millis(500), bus.flush()).await.ok();
        }
    }

    /// Takes whatever else is ready, so that it all travels together.
    fn take_ready(&mut self, inputs: &mut Vec<Input>) {
        for _ in 0..BATCH {
            let Some(delivery) = self.bus.as_mut().and_then(|bus| bus.receive().now_or_never())
            else {
                break;
            };
            self.deliver(delivery);
        }
        if let Some(term) = &mut self.term {
            term.drain_into(&mut self.node);
        }
        inputs.drain(..).for_each(|input| self.handle(input));
    }

    fn tick(&mut self) {
        if self.front.heard.get() > self.heard {
            self.heard = self.front.heard.get();
            self.node.handle_client(&Upward::Contact);
        }
        self.node.handle_timeout(Timestamp::now());
    }

    fn answered(&mut self, answer: Result<LeaseAnswer, StoreError>) {
        // Only a change is logged, or an outage would fill the log.
        match (&answer, mem::replace(&mut self.is_database_down, answer.is_err())) {
            (Err(error), false) => tracing::error!(%error, "cannot reach the database"),
            (Ok(_), true) => tracing::warn!("the database is back"),
            _ => {}
        }
        self.node.handle_lease(answer.ok(), Timestamp::now());
    }

    fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Packet(packet) => {
                if self.is_bus_down && self.bus.as_ref().is_some_and(Bus::is_connected) {
                    tracing::warn!("NATS is back");
                    self.is_bus_down = false;
                }
                self.counters.packets_received += 1;
                self.node.handle_packet(packet, Timestamp::now());
            }
            Delivery::Loss => {
                tracing::error!("lost the connection to NATS");
                self.is_bus_down = true;
                self.node.handle_bus_loss(Timestamp::now());
            }
        }
    }

    fn pass_on(&mut self, news: term::News) {
        if let Some(term) = &mut self.term
            && term.pass_on(news, &mut self.node).is_break()
        {
            self.term = None;
        }
    }

    fn handle(&mut self, input: Input) {
        let message = match input {
            Input::Arrival(arrival, mailbox) => {
                self.mailboxes.insert(arrival.connection, mailbox);
                Upward::Arrival(arrival)
            }
            Input::Stimulus(Stimulus::Request(ticket, request, timing)) => {
                Upward::Request(ticket.connection, ticket.request, request, timing.lag)
            }
            Input::Stimulus(Stimulus::Blocks(ticket, player, blocked)) => {
                Upward::Blocks(ticket.connection, ticket.request, player, blocked)
            }
            Input::Stimulus(Stimulus::Pong(connection)) => Upward::Pong(connection),
            Input::Stimulus(Stimulus::Departure(connection)) => {
                self.mailboxes.remove(&connection);
                Upward::Departure(connection)
            }
            Input::Call(call, caller) => {
                self.last_call.0 += 1;
                self.callers.insert(self.last_call, caller);
                Upward::Call(self.last_call, call)
            }
            Input::Stimulus(
                Stimulus::Contact(_) | Stimulus::Horizon(_) | Stimulus::Interruption(..),
            )
            | Input::Policy(_) => return self.tell_lobby(input),
            Input::IsReady(answer) => {
                answer.send(self.node.status(Timestamp::now()).is_ready).ok();
                return;
            }
            Input::Measure(answer) => return self.measure(answer),
            Input::Stop => {
                self.stop_by = Some(Timestamp::now() + LONGEST_DRAIN + HANDOVER_LIMIT);
                return self.node.stop(Timestamp::now());
            }
        };
        self.node.handle_client(&message);
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Publish(to, packet) => {
                if let Some(size) = self.bus.as_ref().and_then(|bus| bus.publish(to, &packet)) {
                    self.counters.packets_sent += 1;
                    self.counters.bytes_sent += size as u64;
                }
            }
            Output::Clients(message) => self.pass_down(message),
            Output::Lease(request) => {
                let (id, store) = (self.id, Arc::clone(&self.store));
                self.lease.spawn_blocking(move || request.perform(id, &*store));
            }
            Output::Lead(epoch) => {
                self.counters.terms += 1;
                self.term = Some(Term::begin(epoch, &self.store, &self.front));
            }
            Output::Arrival(arrival) => {
                if let Some(term) = &self.term {
                    term.admit(arrival);
                }
            }
            Output::Lobby(stimulus) => self.tell_lobby(Input::Stimulus(stimulus)),
            Output::Call(id, call) => {
                if let Some(term) = &mut self.term {
                    term.call(id, call);
                }
            }
            Output::StopLobby => self.tell_lobby(Input::Stop),
            Output::AbandonLobby => self.term = None,
        }
    }

    fn tell_lobby(&self, input: Input) {
        if let Some(term) = &self.term {
            term.send(input);
        }
    }

    fn pass_down(&mut self, message: Downward) {
        match message {
            Downward::Message(connections, message) => {
                for connection in connections {
                    let mailbox = self.mailboxes.get(&connection);
                    if mailbox.is_some_and(|it| !it.post(connection, Arc::clone(&message))) {
                        self.counters.slow_readers += 1;
                        self.handle(Input::Stimulus(Stimulus::Departure(connection)));
                    }
                }
            }
            Downward::Response(id, response) => {
                if let Some((caller, response)) = self.callers.remove(&id).zip(response) {
                    caller.send(*response).ok();
                }
            }
        }
    }
}

/// The future's output, or never if there is no future.
async fn maybe<F: Future>(future: Option<F>) -> F::Output {
    match future {
        Some(future) => future.await,
        None => future::pending().await,
    }
}
