//! The task that owns the lobby, and carries its messages, writes and events.

use std::{
    collections::HashMap,
    mem,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use referee::Timestamp;
use tokio::{
    sync::{broadcast, mpsc, oneshot},
    task::{self, JoinSet},
    time::sleep,
};
use wire_protocol::{Farewell, ServerMessage, TableId};

use super::{
    call::{Call, Response},
    callers::Callers,
    metrics::{Counters, Metric},
};
use crate::{
    lobby::{Arrival, Change, ChoreDone, ConnectionId, Lobby, LobbyEvent, Policy, Stimulus},
    store::{self, Damage, Receipt, Store, StoreError, StoredGame},
};

/// How many inputs may wait. Past that, connections stop reading until there is room.
pub(super) const INPUTS: usize = 4096;
/// How many messages may wait for a client before it is dropped as a slow reader.
pub(super) const MAILBOX: usize = 1024;
/// How many inputs are handled before connections get to run again.
const BATCH: usize = 128;
/// How many games are read at once. More would only wait for the same connection.
const LOADS: usize = 2;
/// How often the driver wakes while there are games, to learn whether it has been running.
const WAKE_INTERVAL: Duration = Duration::from_millis(250);
/// A longer gap between two wakings is a stall.
const STALL: Duration = Duration::from_millis(500);
/// How long it sleeps when nothing at all is due.
const IDLE: Duration = Duration::from_hours(1);
/// How often it notes in the store that it is running, while there are games.
const MARK_ALIVE_INTERVAL: Duration = Duration::from_mins(1);

/// When any connection was last heard from. Pongs are too many to pass to the driver one by one.
#[derive(Debug, Default)]
pub struct LastHeard(AtomicI64);

impl LastHeard {
    pub(super) fn set(&self, now: Timestamp) {
        self.0.store(now.unix_millis(), Ordering::Relaxed);
    }

    /// When any connection was last heard from.
    pub fn get(&self) -> Timestamp {
        Timestamp::from_unix_millis(self.0.load(Ordering::Relaxed))
    }
}

/// Where the messages for a connection go.
#[derive(Debug)]
pub enum Mailbox {
    /// Into the connection's own queue.
    Own(mpsc::Sender<Arc<ServerMessage>>),
    /// To the relay that passes them on to the connection's node.
    Relayed(mpsc::UnboundedSender<(ConnectionId, Arc<ServerMessage>)>),
}

impl Mailbox {
    /// Queues a message, and says whether there was room. It never waits, so a slow reader cannot
    /// delay a table.
    pub fn post(&self, to: ConnectionId, message: Arc<ServerMessage>) -> bool {
        match self {
            Self::Own(queue) => {
                if let Err(mpsc::error::TrySendError::Full(_)) = queue.try_send(message) {
                    tracing::warn!(connection = to.0, "dropped a client that does not read");
                    return false;
                }
            }
            Self::Relayed(relay) => drop(relay.send((to, message))),
        }
        true
    }
}

type Commit = (Result<Receipt, StoreError>, Duration);
type Load = (TableId, Result<Result<StoredGame, Damage>, StoreError>);

/// What the front of a server has for the lobby.
#[derive(Debug)]
pub enum Input {
    /// A player has signed in.
    Arrival(Box<Arrival>, Mailbox),
    /// Something has happened on a connection.
    Stimulus(Stimulus),
    /// The program around the lobby asks for something.
    Call(Box<Call>, oneshot::Sender<Response>),
    /// The settings have been read again.
    Policy(Box<Policy>),
    /// Asks whether players who come now can play.
    IsReady(oneshot::Sender<bool>),
    /// Asks for the metrics.
    Measure(oneshot::Sender<Vec<Metric>>),
    /// Has it finish its writes, and say goodbye to everyone.
    Stop,
}

/// A lobby with its store, ready to run.
#[derive(Debug)]
pub struct Driver {
    lobby: Lobby,
    store: Arc<dyn Store>,
    mailboxes: HashMap<ConnectionId, Mailbox>,
    events: broadcast::Sender<LobbyEvent>,
    callers: Callers,
    /// At most one commit runs at a time.
    commit: JoinSet<Commit>,
    loads: JoinSet<Load>,
    chores: JoinSet<ChoreDone>,
    /// Whether the last commit failed.
    is_failing: bool,
    counters: Counters,
}

impl Driver {
    /// Reads the lobby from its store, which blocks.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn new(
        store: Arc<dyn Store>,
        policy: Policy,
        events: broadcast::Sender<LobbyEvent>,
    ) -> Result<Self, StoreError> {
        let (rules, tournaments) = (store.house_rules()?, store.tournaments()?);
        let (recovered, now) = (store.recover(store::unix_time())?, super::now().into());
        let mut lobby = Lobby::new(policy, recovered, fastrand::u64(..), now);
        lobby.handle_tournaments(tournaments, now);
        lobby.handle_change(Change::Chat(rules.chat), now);
        Ok(Self {
            lobby,
            store,
            mailboxes: HashMap::new(),
            events,
            callers: Callers::default(),
            commit: JoinSet::new(),
            loads: JoinSet::new(),
            chores: JoinSet::new(),
            is_failing: false,
            counters: Counters::default(),
        })
    }

    /// Runs the lobby until it is told to stop.
    ///
    /// # Panics
    /// If the store does.
    pub async fn run(mut self, mut inbox: mpsc::Receiver<Input>, heard: Arc<LastHeard>) {
        let (mut inputs, mut now) = (Vec::new(), Timestamp::from(super::now()));
        let mut marked_alive = now;
        self.start_storage();
        while !inbox.is_closed() {
            let (deadline, has_games) = (self.lobby.poll_deadline(), self.lobby.has_games());
            let longest = if has_games { WAKE_INTERVAL } else { IDLE };
            let nap = deadline.map_or(longest, |at| at.since(now).min(longest));
            let (mut commit, mut load, mut chore) = (None, None, None);
            tokio::select! {
                biased;
                Some(done) = self.commit.join_next() => commit = Some(done),
                Some(done) = self.loads.join_next() => load = Some(done),
                Some(done) = self.chores.join_next() => chore = Some(done),
                _ = inbox.recv_many(&mut inputs, BATCH) => {}
                () = sleep(nap) => {}
            }
            let before = mem::replace(&mut now, super::now().into());
            if has_games && now.since(before) > STALL {
                tracing::warn!(time = ?now.since(before), "the lobby stalled, so clocks are set back");
                self.lobby.handle_stall(before, now);
            }
            self.lobby.handle_contact(heard.get(), now);
            if let Some(commit) = commit {
                self.committed(commit.ok(), now);
            }
            if let Some(load) = load {
                let (table, game) = load.expect("reading a game does not panic");
                self.lobby.handle_load(table, game, now);
            }
            if let Some(chore) = chore {
                self.lobby.handle_chore(chore.expect("a chore does not panic"), now);
            }
            if inputs.drain(..).try_for_each(|input| self.handle(input, now)).is_break() {
                inbox.close();
            }
            // Timeouts are handled after the inputs, so that a move which came in time is seen
            // before its flag falls.
            if deadline.is_some_and(|at| at <= now) {
                self.lobby.handle_timeout(now);
            }
            self.deliver(now);
            self.start_storage();
            if has_games && now.since(marked_alive) >= MARK_ALIVE_INTERVAL {
                marked_alive = now;
                drop(self.mark_alive(now));
            }
            if inbox.len() >= BATCH {
                task::yield_now().await;
            }
        }
        self.finish().await;
    }

    fn handle(&mut self, input: Input, now: Timestamp) -> ControlFlow<()> {
        match input {
            Input::Arrival(arrival, mailbox) => {
                self.mailboxes.insert(arrival.connection, mailbox);
                self.lobby.handle_arrival(*arrival, now);
            }
            Input::Stimulus(stimulus) => {
                if let Stimulus::Departure(connection) = stimulus {
                    self.mailboxes.remove(&connection);
                }
                self.lobby.handle_stimulus(stimulus, now);
            }
            Input::Call(call, caller) => self.callers.handle(&mut self.lobby, *call, caller, now),
            Input::Policy(policy) => self.lobby.handle_policy(&policy),
            Input::IsReady(asker) => drop(asker.send(true)),
            Input::Measure(asker) => drop(asker.send(self.counters.metrics(&self.lobby.census()))),
            Input::Stop => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    async fn finish(mut self) {
        while let Some(commit) = self.commit.join_next().await {
            let now = super::now().into();
            self.committed(commit.ok(), now);
            self.deliver(now);
        }
        let goodbye = Arc::new(ServerMessage::Goodbye(Farewell::ShuttingDown));
        for (&connection, mailbox) in &self.mailboxes {
            mailbox.post(connection, Arc::clone(&goodbye));
        }
        while self.loads.join_next().await.is_some() {}
        while self.chores.join_next().await.is_some() {}
        if self.lobby.has_games() {
            self.mark_alive(super::now().into()).await.ok();
        }
    }

    fn deliver(&mut self, now: Timestamp) {
        while let Some((connection, message)) = self.lobby.poll_message() {
            let Some(mailbox) = self.mailboxes.get(&connection) else { continue };
            if !mailbox.post(connection, message) {
                self.counters.slow_readers += 1;
                self.mailboxes.remove(&connection);
                self.lobby.handle_departure(connection, now);
            }
        }
        self.callers.collect(&mut self.lobby);
        while let Some(event) = self.lobby.poll_event() {
            self.callers.hear(&event);
            // It is no fault if nobody listens.
            self.events.send(event).ok();
        }
    }

    fn start_storage(&mut self) {
        if let Some(writes) = self.lobby.poll_writes() {
            let store = Arc::clone(&self.store);
            self.commit.spawn_blocking(move || {
                let began = Instant::now();
                (store.commit(&writes, store::unix_time()), began.elapsed())
            });
        }
        while let Some(chore) = self.lobby.poll_chore() {
            let store = Arc::clone(&self.store);
            self.chores.spawn_blocking(move || chore.run(&*store));
        }
        while self.loads.len() < LOADS
            && let Some(table) = self.lobby.poll_load()
        {
            let store = Arc::clone(&self.store);
            self.loads.spawn_blocking(move || (table, store.load(table)));
        }
    }

    /// Notes in the store that the lobby is running. A failure is ignored, since it only makes the
    /// next start allow for a longer outage.
    fn mark_alive(&self, now: Timestamp) -> task::JoinHandle<()> {
        let store = Arc::clone(&self.store);
        task::spawn_blocking(move || drop(store.mark_alive(now)))
    }

    /// Counts a finished commit, and tells the lobby of it. `commit` is none if it panicked.
    fn committed(&mut self, commit: Option<Commit>, now: Timestamp) {
        let receipt = commit.and_then(|(result, took)| {
            self.counters.commit_time += took;
            // Only a change is logged, or a full disk would be sent a line for every move.
            match (&result, mem::replace(&mut self.is_failing, result.is_err())) {
                (Err(error), false) => {
                    tracing::error!(%error, "cannot store moves, so they are refused");
                }
                (Ok(_), true) => tracing::warn!("moves are being stored again"),
                _ => {}
            }
            result.ok()
        });
        self.counters.record(receipt.as_ref());
        self.lobby.handle_commit(receipt.as_ref(), now);
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use wire_protocol::{Request, RequestId, RunId, Venue, Visit};

    use super::*;
    use crate::{
        Config,
        lobby::{Ticket, Timing},
        store::Sqlite,
    };

    #[tokio::test]
    async fn a_client_is_dropped_once_more_than_1024_messages_wait_for_it() {
        let store: Arc<dyn Store> = Arc::new(Sqlite::in_memory().unwrap());
        let (name, now) = ("ann".parse().unwrap(), Timestamp::now());
        store.register(&name, store::SecretHash([0; 32]), 0).unwrap();
        let account = store.account_named(&name, 0).unwrap().unwrap();
        let policy = Policy::new(Venue::Lobby, &Config::default());
        let mut driver = Driver::new(store, policy, broadcast::Sender::new(1)).unwrap();

        let (connection, address) = (ConnectionId(0), Ipv4Addr::LOCALHOST.into());
        let arrival = Arrival { connection, account, address, visit: Visit::First(RunId(0)) };
        let (mailbox, unread) = mpsc::channel(MAILBOX);
        assert!(
            driver
                .handle(Input::Arrival(Box::new(arrival), Mailbox::Own(mailbox)), now)
                .is_continue()
        );
        let ticket = Ticket { connection, request: RequestId(0) };
        let timing = Timing { arrived: now, lag: Duration::ZERO };
        for waiting in 1..=1024 {
            driver.deliver(now);
            assert_eq!((unread.len(), unread.is_closed()), (waiting, false));
            let request = Input::Stimulus(Stimulus::Request(ticket, Request::Browse(None), timing));
            assert!(driver.handle(request, now).is_continue());
        }
        driver.deliver(now);
        assert!(unread.is_closed() && driver.lobby.census().players.is_empty());
    }
}
