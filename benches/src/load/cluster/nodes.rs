//! The processes of a cluster.

use std::{fs, process::Child};

use anyhow::{Context, ensure};
use lobby_cluster::testbed::{Cable, NatsServer, PostgresServer, free_port};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use wire_protocol::Address;

use crate::lobby::{self, Usage};

const DATABASE: &str = "load";

pub(super) struct Node {
    pub(super) address: Address,
    pub(super) process: Child,
    /// Its links to the two servers, if they can be cut.
    pub(super) cables: Vec<Cable>,
    flags: Vec<String>,
    metrics: u16,
}

impl Node {
    /// One of its metrics, or 0 if it has none such.
    pub(super) async fn metric(&self, name: &str) -> anyhow::Result<f64> {
        let (mut stream, mut page) =
            (TcpStream::connect(("127.0.0.1", self.metrics)).await?, String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await?;
        stream.read_to_string(&mut page).await?;
        let start = format!("qiyuan_{name} ");
        Ok(page.lines().find_map(|line| line.strip_prefix(&start)).unwrap_or("0").parse()?)
    }

    pub(super) fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(super) struct Cluster {
    pub(super) nodes: Vec<Node>,
    pub(super) postgres: PostgresServer,
    pub(super) nats: NatsServer,
    data: TempDir,
}

impl Cluster {
    /// `data` has the nodes' settings. The database goes beside it.
    pub(super) fn start(data: TempDir, count: u8, has_cables: bool) -> anyhow::Result<Self> {
        let postgres = PostgresServer::new(data.path().parent().context("it has no parent")?)?;
        postgres.create(DATABASE)?;
        let mut cluster = Self { nodes: Vec::new(), postgres, nats: NatsServer::new(&[])?, data };
        for _ in 0..count {
            let (mut ports, mut cables) = ([cluster.postgres.port, cluster.nats.port], Vec::new());
            for port in ports.iter_mut().filter(|_| has_cables) {
                let cable = Cable::to(*port)?;
                *port = cable.port;
                cables.push(cable);
            }
            let metrics = free_port()?;
            let flags = vec![
                format!("--database=postgres://qiyuan@127.0.0.1:{}/{DATABASE}", ports[0]),
                format!("--nats=nats://127.0.0.1:{}", ports[1]),
                format!("--metrics=127.0.0.1:{metrics}"),
            ];
            let (process, address) = lobby::spawn("127.0.0.1:0", cluster.data.path(), &flags)?;
            cluster.nodes.push(Node { address, process, cables, flags, metrics });
        }
        Ok(cluster)
    }

    /// Starts a node in the place of one that has ended.
    pub(super) fn replace(&mut self, index: usize) -> anyhow::Result<()> {
        let node = &mut self.nodes[index];
        node.process = lobby::spawn(&node.address.to_string(), self.data.path(), &node.flags)?.0;
        Ok(())
    }

    /// The addresses of the nodes, but for one that is `out`.
    pub(super) fn node_addresses(&self, out: Option<usize>) -> Vec<Address> {
        let nodes = self.nodes.iter().enumerate().filter(|&(index, _)| Some(index) != out);
        nodes.map(|(_, node)| node.address.clone()).collect()
    }

    /// The node that runs the lobby. Two that say so in the same sweep, twice, are an error.
    pub(super) async fn leader(&self) -> anyhow::Result<Option<usize>> {
        let sweep = async || {
            let mut leaders = Vec::new();
            for (index, node) in self.nodes.iter().enumerate() {
                leaders.extend((node.metric("node_leading").await? > 0.0).then_some(index));
            }
            anyhow::Ok(leaders)
        };
        let leaders = sweep().await?;
        ensure!(leaders.len() < 2 || sweep().await?.len() < 2, "the tables have two owners");
        Ok(leaders.first().copied())
    }

    /// The sum of a metric over the nodes.
    pub(super) async fn total(&self, name: &str) -> anyhow::Result<f64> {
        let mut total = 0.0;
        for node in &self.nodes {
            total += node.metric(name).await?;
        }
        Ok(total)
    }

    /// A number from the database.
    pub(super) fn figure(&self, sql: &str) -> anyhow::Result<f64> {
        Ok(self.postgres.ask(DATABASE, sql)?.parse()?)
    }

    /// The processor time so far of the nodes, of the database and of the bus.
    pub(super) fn cpu_seconds(&self) -> Option<(Vec<f64>, f64, f64)> {
        let seconds = |process| Usage::of(process).map(|usage| usage.cpu_seconds);
        let nodes =
            self.nodes.iter().map(|node| seconds(node.process.id())).collect::<Option<_>>()?;
        let server = self.postgres.process()?;
        let children = fs::read_dir("/proc").ok()?.flatten().filter_map(|entry| {
            let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
            let parent: u32 = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
            seconds(entry.file_name().to_str()?.parse().ok().filter(|_| parent == server)?)
        });
        Some((nodes, seconds(server)? + children.sum::<f64>(), seconds(self.nats.process()?)?))
    }
}
