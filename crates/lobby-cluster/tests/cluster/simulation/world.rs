//! Nodes, players, the bus and the database, with time and every fault in the hands of one seed.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::{Duration, Instant},
};

use fastrand::Rng;
use lobby_cluster::{Downward, Epoch, Fenced, LeaseRequest, NodeId, Output, Packet, Upward};
use lobby_server::{
    lobby::ConnectionId,
    store::{Store, TableResult, Write},
};
use referee::{Event, Timestamp};
use wire_protocol::{ServerMessage, TableId};

use super::{
    database::{Fate, Shared},
    player::Player,
    process::{Input, Process, Term},
};
use crate::past::register;

const TICK: Duration = Duration::from_millis(100);

/// Whether a lobby's writes are checked against the lease.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fencing {
    On,
    /// The planted bug.
    Forgotten,
}

/// What is on its way.
enum Transit {
    Packet(Packet),
    Lease(LeaseRequest),
    Commit(Epoch, Arc<dyn Store>, Vec<Write>),
}

pub(super) struct World {
    pub(super) store: Arc<dyn Store>,
    pub(super) players: Vec<Player>,
    /// The longest log of each table that any player has been told of.
    pub(super) announced: HashMap<TableId, Vec<Event>>,
    /// The latest epoch in which a lobby was started.
    pub(super) epoch: Epoch,
    /// Whether things go wrong.
    pub(super) is_stormy: bool,
    processes: Vec<Process>,
    database: Shared,
    fencing: Fencing,
    /// By when it arrives, with the node that it is for or from.
    transit: BTreeMap<(Timestamp, u64), (NodeId, Transit)>,
    dice: Rng,
    instant: Instant,
    numbered: u64,
}

impl World {
    pub(super) fn new(seed: u64, fencing: Fencing) -> Self {
        let (database, mut dice, instant) = (Shared::new(), Rng::with_seed(seed), Instant::now());
        let store: Arc<dyn Store> = Arc::new(database.clone());
        let player = |name| {
            let record = store.player_by_id(register(&store, name)).unwrap();
            Player::new(store.account(record, 0).unwrap())
        };
        let start = |id: i64| Process::new(NodeId(-id), instant.into());
        Self {
            players: ["a", "b", "c", "d"].map(player).into(),
            processes: (1..=dice.i64(2..=4)).map(start).collect(),
            store,
            announced: HashMap::new(),
            epoch: Epoch(0),
            is_stormy: false,
            database,
            fencing,
            transit: BTreeMap::new(),
            dice,
            instant,
            numbered: 0,
        }
    }

    pub(super) fn tick(&mut self) {
        self.instant += TICK;
        if self.happens(25) {
            self.strike();
        }
        let due = (self.now(), u64::MAX);
        while let Some(entry) = self.transit.first_entry().filter(|it| *it.key() <= due) {
            let (node, transit) = entry.remove();
            self.arrive(node, transit);
        }
        (0..self.players.len()).for_each(|who| self.act(who));
        for index in 0..self.processes.len() {
            if self.processes[index].frozen_until <= self.now() {
                self.run(index);
            }
        }
        let leads = |it: &&Process| it.term.is_some() && it.frozen_until <= self.now();
        assert!(self.processes.iter().filter(leads).count() < 2, "the tables have two owners");
    }

    /// Whether all that has gone wrong is over.
    pub(super) fn is_calm(&self) -> bool {
        let is_over = |it: &Process| {
            it.frozen_until.max(it.no_bus_until).max(it.no_database_until) <= self.now()
        };
        let is_soon = |(&(at, _), _): (&(Timestamp, u64), _)| at <= self.now() + TICK;
        self.processes.iter().all(is_over) && self.transit.last_key_value().is_none_or(is_soon)
    }

    fn now(&self) -> Timestamp {
        self.instant.into()
    }

    fn number(&mut self) -> u64 {
        self.numbered += 1;
        self.numbered
    }

    /// Whether a mishap that comes once in so many `chances` comes now.
    fn happens(&mut self, chances: u32) -> bool {
        self.is_stormy && self.dice.u32(..chances) == 0
    }

    fn a_while(&mut self) -> Timestamp {
        self.now() + Duration::from_millis(self.dice.u64(..8_000))
    }

    fn process(&mut self, id: NodeId) -> Option<&mut Process> {
        self.processes.iter_mut().find(|process| process.id == id)
    }

    fn give(&mut self, id: NodeId, input: Input) {
        if let Some(process) = self.process(id) {
            process.inbox.push_back(input);
        }
    }

    fn strike(&mut self) {
        let leader = self.processes.iter().position(|process| process.term.is_some());
        let (any, until) = (self.dice.usize(..self.processes.len()), self.a_while());
        let index = leader.filter(|_| self.dice.bool()).unwrap_or(any);
        let (now, victim) = (self.now(), &mut self.processes[index]);
        match self.dice.u8(..10) {
            0 | 1 => self.replace(index),
            2 | 3 => victim.frozen_until = until,
            4 => (victim.no_bus_until, victim.no_database_until) = (until, until),
            5 => victim.no_bus_until = until,
            6 => victim.no_database_until = until,
            7 => {
                victim.is_stopping = true;
                victim.node.stop(now);
            }
            8 => self.processes.iter_mut().for_each(|it| it.no_database_until = until),
            _ => self.processes.iter_mut().for_each(|it| {
                it.no_bus_until = until;
                it.inbox.push_back(Input::BusLoss);
            }),
        }
    }

    /// Ends a process, and starts another. What it has sent still arrives.
    fn replace(&mut self, index: usize) {
        let new = Process::new(NodeId(self.number() as i64), self.now());
        let old = std::mem::replace(&mut self.processes[index], new);
        for player in &mut self.players {
            if player.connection.is_some_and(|(node, _)| node == old.id) {
                player.disconnect();
            }
        }
    }

    /// Sends something, which is late once in so many `chances`.
    fn send(&mut self, node: NodeId, transit: Transit, chances: u32) {
        let key = (if self.happens(chances) { self.a_while() } else { self.now() }, self.number());
        self.transit.insert(key, (node, transit));
    }

    fn arrive(&mut self, node: NodeId, transit: Transit) {
        let now = self.now();
        let has_database = self.process(node).is_none_or(|it| it.no_database_until <= now);
        if self.happens(20) {
            let fates = [Fate::CommittedUnheard, Fate::RolledBackUnheard];
            self.database.doom_next(self.dice.choice(fates).unwrap());
        }
        match transit {
            Transit::Packet(packet) => {
                if self.process(node).is_some_and(|it| it.no_bus_until <= now) {
                    self.give(node, Input::Packet(packet));
                }
            }
            Transit::Lease(request) => {
                let answer = has_database.then(|| request.perform(node, &self.database).ok());
                self.give(node, Input::Lease(answer.flatten()));
            }
            Transit::Commit(epoch, store, writes) => {
                if self.fencing == Fencing::Forgotten {
                    // Only the epoch is to be missed, and not the fence's care for commits in doubt.
                    self.database.doom_next(Fate::Committed);
                }
                let commit = || store.commit(&writes, now.unix_seconds()).ok();
                let receipt = has_database.then(commit).flatten();
                let mut results = receipt.iter().flat_map(|receipt| receipt.tables.values());
                assert!(
                    results.all(|it| *it != TableResult::Damaged),
                    "two owners wrote to a table"
                );
                self.give(node, Input::Receipt(epoch, receipt));
            }
        }
        self.database.doom_next(Fate::Committed);
    }

    fn act(&mut self, who: usize) {
        let Some((node, connection)) = self.players[who].connection else {
            let node =
                self.dice.choice(&self.processes).filter(|it| !it.is_stopping).map(|it| it.id);
            if let Some(node) = node {
                let connection = ConnectionId(self.number());
                let arrival = self.players[who].connect(node, connection);
                self.give(node, Input::Client(arrival));
            }
            return;
        };
        let now = self.now();
        if self.process(node).is_some_and(|it| it.frozen_until > now) && self.happens(40) {
            let (_, departure) = self.players[who].disconnect().unwrap();
            return self.give(node, Input::Client(departure));
        }
        self.players[who].play(&mut self.dice);
        while let Some((id, request)) = self.players[who].poll_request(&*self.store, self.instant) {
            self.give(
                node,
                Input::Client(Upward::Request(connection, id, request, Duration::ZERO)),
            );
        }
    }

    fn run(&mut self, index: usize) {
        let now = self.now();
        self.processes[index].wake(now);
        loop {
            self.processes[index].relay(now);
            let Some(output) = self.processes[index].node.poll(now) else { break };
            self.carry_out(index, output);
        }
        let Process { id, term, node, .. } = &mut self.processes[index];
        if node.has_stopped() {
            self.replace(index);
        } else if let Some(term) = term
            && let Some(writes) = term.lobby.poll_writes()
        {
            term.is_committing = true;
            let (id, commit) = (*id, Transit::Commit(term.epoch, Arc::clone(&term.store), writes));
            self.send(id, commit, 15);
        }
    }

    fn carry_out(&mut self, index: usize, output: Output) {
        let now = self.now();
        let Process { id, term, no_bus_until, .. } = &mut self.processes[index];
        let id = *id;
        match (output, term.as_mut()) {
            (Output::Publish(to, packet), _) if *no_bus_until <= now => self.publish(to, &packet),
            (Output::Clients(Downward::Message(connections, message)), _) => {
                for connection in connections {
                    self.deliver((id, connection), &message);
                }
            }
            (Output::Lease(request), _) => self.send(id, Transit::Lease(request), 200),
            (Output::Lead(epoch), _) => {
                let store = match self.fencing {
                    Fencing::On => Arc::new(Fenced::new(self.database.clone(), epoch)),
                    Fencing::Forgotten => Arc::clone(&self.store),
                };
                (*term, self.epoch) = (Some(Term::begin(epoch, store, now)), epoch);
            }
            (Output::Arrival(arrival), Some(term)) => term.lobby.handle_arrival(*arrival, now),
            (Output::Lobby(stimulus), Some(term)) => term.lobby.handle_stimulus(stimulus, now),
            (Output::StopLobby, Some(term)) => term.is_stopping = true,
            (Output::AbandonLobby, _) => *term = None,
            _ => {}
        }
    }

    /// The bus loses packets, repeats them and delivers them late.
    fn publish(&mut self, to: Option<NodeId>, packet: &Packet) {
        let everyone = || self.processes.iter().map(|process| process.id).collect();
        for node in to.map_or_else(everyone, |node| vec![node]) {
            let copies = if self.happens(200) { 0 } else { 1 + usize::from(self.happens(30)) };
            (0..copies).for_each(|_| self.send(node, Transit::Packet(packet.clone()), 200));
        }
    }

    /// No two players, at any two times, are told different things of one table.
    fn deliver(&mut self, to: (NodeId, ConnectionId), message: &Arc<ServerMessage>) {
        let Some(player) = self.players.iter_mut().find(|it| it.connection == Some(to)) else {
            return;
        };
        let answer = player.hear(Arc::clone(message), self.instant);
        if let Some(view) = &player.remote.view().table {
            let (seen, known) =
                (view.table.events(), self.announced.entry(view.id.unwrap()).or_default());
            let shared = seen.len().min(known.len());
            assert_eq!(seen[..shared], known[..shared], "two stories of one table");
            known.extend_from_slice(&seen[shared..]);
        }
        if let Some(answer) = answer {
            self.give(to.0, Input::Client(answer));
        }
    }
}
