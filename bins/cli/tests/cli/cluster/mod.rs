//! Lobbies on a real PostgreSQL and NATS.

mod faults;
mod links;
mod one_lobby;
mod one_node;
mod tab;

use std::{
    env,
    fs::File,
    io::{Read, Write},
    iter, thread,
    time::{Duration, Instant},
};

use lobby_cluster::testbed::{NatsServer, PostgresServer};
use serde_json::Value;

use crate::{
    http::connect,
    process::{Finished, Process, Sandbox},
};

/// The two servers, and a folder for all else.
struct Site {
    sandbox: Sandbox,
    postgres: PostgresServer,
    nats: NatsServer,
    database: String,
}

struct Node {
    process: Process,
    address: String,
    fingerprint: String,
    metrics: String,
}

impl Site {
    fn new() -> Self {
        let postgres = PostgresServer::new(&env::temp_dir()).unwrap();
        let (database, nats) = (postgres.create("club").unwrap(), NatsServer::new(&[]).unwrap());
        Self { sandbox: Sandbox::new(), postgres, nats, database }
    }

    /// Nodes that are started at the same moment, and log to `lobby.log`.
    fn start<const N: usize>(&self, listen: &str, flags: &str) -> [Node; N] {
        let command = format!("lobby --listen {listen} --metrics 127.0.0.1:0 --data node {flags}");
        let log = || File::options().create(true).append(true).open(self.sandbox.path("lobby.log"));
        let spawn = |()| Process::spawn(self.sandbox.command(&command).stderr(log().unwrap()));
        [(); N].map(spawn).map(|process| {
            let [address, fingerprint, metrics] =
                ["listening on ", "fingerprint: ", "metrics: http://"].map(|it| process.after(it));
            let node =
                Node { process, address, fingerprint, metrics: metrics.replace("/metrics", "") };
            node.await_readiness(true);
            node
        })
    }

    /// Nodes of the cluster, with the one that runs the lobby first.
    fn nodes<const N: usize>(&self) -> [Node; N] {
        let flags =
            format!("--database {} --nats nats://127.0.0.1:{}", self.database, self.nats.port);
        let mut nodes = self.start("127.0.0.1:0", &flags);
        nodes.sort_by_cached_key(|node| !node.leads());
        nodes
    }

    fn admin(&self, task: &str) -> Finished {
        self.sandbox.run(&format!("admin {task} --data node --database {}", self.database), "")
    }

    fn player(&self, name: &str, node: &Node, arguments: &str) -> Process {
        self.sandbox
            .start(&format!("play {arguments} --name {name} --server {} --json", node.address))
    }

    /// Ann and Bo, each on their own node, at a game of gomoku that has begun.
    fn pair(&self, nodes: [&Node; 2], clock: &str) -> [Process; 2] {
        let terms = format!("gomoku --clock {clock}");
        let ann = self.player("ann", nodes[0], &terms);
        ann.event("waiting");
        let players = [ann, self.player("bo", nodes[1], &terms)];
        assert_eq!(players.each_ref().map(|it| it.event("start")["seat"].clone()), [0, 1]);
        players
    }
}

impl Node {
    fn get(&self, path: &str) -> String {
        get(&self.metrics, path)
    }

    fn leads(&self) -> bool {
        self.get("/metrics").contains("\nqiyuan_node_leading 1\n")
    }

    fn await_readiness(&self, is_ready: bool) {
        let status = if is_ready { "HTTP/1.0 200" } else { "HTTP/1.0 503" };
        until(|| self.get("/readyz").starts_with(status));
    }
}

/// The whole response to a request for a page.
fn get(address: &str, path: &str) -> String {
    let (mut stream, mut page) = (connect(address), String::new());
    let request = format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut page).unwrap();
    page
}

fn until(is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_mins(1));
        thread::sleep(Duration::from_millis(50));
    }
}

/// The next event of this kind, whatever has been refused before it.
fn eventually(client: &Process, kind: &str) -> Value {
    events(client).find(|event| event["event"] == kind).unwrap()
}

fn events(client: &Process) -> impl Iterator<Item = Value> {
    iter::repeat_with(|| serde_json::from_str(&client.line()).unwrap())
}
