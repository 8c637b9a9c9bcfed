//! The same load on several nodes, with a database and a bus of their own.

mod faults;
mod liveness;
mod nodes;
mod workers;

use std::{
    iter,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use clap::value_parser;
use serde::Serialize;
use tokio::time::sleep;
use wire_protocol::{Address, Stakes};

pub(crate) use self::liveness::Liveness;
use self::{
    faults::{Fault, FaultReport},
    nodes::Cluster,
    workers::Workers,
};
use crate::{Arguments, WARM_UP, lobby, report::Figure, script::Script, shared::Shared};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Run this many nodes of a cluster. Each kill is then of one node
    #[arg(long, value_parser = value_parser!(u8).range(2..=16))]
    #[arg(conflicts_with_all = ["web", "arena", "spectators", "stored_games", "fill_disk"])]
    nodes: Option<u8>,
    /// How many times a node is stopped by SIGTERM
    #[arg(long, default_value = "0", requires = "nodes")]
    handovers: u16,
    /// How many times a node is frozen
    #[arg(long, default_value = "0", requires = "nodes")]
    freezes: u16,
    /// How many times a node is cut off from the database and the bus
    #[arg(long, default_value = "0", requires = "nodes")]
    partitions: u16,
    /// How many times each of those two crashes, and is started again
    #[arg(long, default_value = "0", requires = "nodes")]
    restarts: u16,
    /// Only play, on these nodes, as a worker of another process
    #[arg(long, hide = true)]
    join: Vec<Address>,
    #[arg(long, hide = true, default_value = "0")]
    first_game: u32,
}

impl Options {
    pub(crate) fn is_wanted(&self) -> bool {
        self.nodes.is_some() || !self.join.is_empty()
    }

    fn faults(&self, kills: u16) -> Vec<Fault> {
        let counts = [
            (Fault::Kill, kills),
            (Fault::Handover, self.handovers),
            (Fault::Freeze, self.freezes),
            (Fault::Partition, self.partitions),
            (Fault::PostgresRestart, self.restarts),
            (Fault::NatsRestart, self.restarts),
        ];
        counts.into_iter().flat_map(|(fault, count)| iter::repeat_n(fault, count.into())).collect()
    }
}

#[derive(Serialize)]
struct Report {
    nodes: u8,
    connections: u32,
    #[serde(flatten)]
    costs: Costs,
    #[serde(flatten)]
    recovery: Option<FaultReport>,
    errors: u32,
}

/// The timed part of a run. The latencies are those of this process's players.
#[derive(Serialize)]
struct Costs {
    moves_per_s: Figure,
    p50_ms: Figure,
    p99_ms: Figure,
    /// Of all the servers' processes together.
    server_cpu_us_per_move: Figure,
    node_cpu_us_per_move: Vec<Figure>,
    postgres_cpu_us_per_move: Figure,
    nats_cpu_us_per_move: Figure,
    messages_per_move: Figure,
    commits_per_move: Figure,
    wal_bytes_per_move: Figure,
}

pub(crate) async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { games, cluster: options, kills, .. } = arguments;
    let (faults, mut script) = (options.faults(kills), Script::new()?);
    if !faults.is_empty() {
        script.terms.stakes = Stakes::Rated;
    }
    let shared = |node_addresses: Vec<Address>| {
        let shared = Shared::new(
            node_addresses[0].clone(),
            script,
            Duration::from_millis(arguments.think_ms),
        );
        shared.node_addresses.replace(node_addresses);
        Rc::new(shared)
    };
    let Some(nodes) = options.nodes else {
        let shared = shared(options.join);
        workers::run_worker(&shared, options.first_game..options.first_game + games).await?;
        ensure!(shared.tally.errors() == 0, "the run had errors");
        return Ok(());
    };

    let data = lobby::folder(arguments.disk.as_deref(), 2 * games)?;
    let mut cluster = Cluster::start(data, nodes, options.partitions > 0)?;
    let shared = shared(cluster.node_addresses(None));
    let workers = Workers::start(&shared, games).await?;
    sleep(WARM_UP).await;
    let costs = measure(&cluster, &shared, Duration::from_secs(arguments.seconds)).await?;
    workers.stop()?;
    let recovery = if faults.is_empty() {
        None
    } else {
        Some(faults::inject_all(&mut cluster, &shared, games, faults).await?)
    };
    let errors = shared.tally.errors();
    let report = Report { nodes, connections: 2 * games, costs, recovery, errors };
    println!("{}", serde_json::to_string(&report)?);
    ensure!(errors == 0, "the run had errors");
    Ok(())
}

async fn measure(cluster: &Cluster, shared: &Shared, time: Duration) -> anyhow::Result<Costs> {
    let read = async || {
        let counts = [
            cluster.figure("SELECT pg_current_wal_lsn() - '0/0'")?,
            cluster.total("moves_total").await?,
            cluster.total("node_packets_sent_total").await?,
            cluster.total("commits_total").await?,
        ];
        anyhow::Ok((counts, cluster.cpu_seconds().context("there is no /proc")?, Instant::now()))
    };
    let (counted, cpu_before, began) = read().await?;
    // The moves that waited for that reading are not timed.
    sleep(Duration::from_millis(300)).await;
    shared.tally.start_timing();
    sleep(time).await;
    let latencies = shared.tally.stop_timing();
    let (counts, cpu, ended) = read().await?;
    ensure!(!latencies.is_empty(), "no move was played");

    let [wal, moves, messages, commits] = [0, 1, 2, 3].map(|index| counts[index] - counted[index]);
    let micros = |seconds: f64| Figure(seconds * 1e6 / moves);
    let nodes: Vec<_> = iter::zip(cpu.0, cpu_before.0).map(|(now, then)| now - then).collect();
    let (postgres, nats) = (cpu.1 - cpu_before.1, cpu.2 - cpu_before.2);
    Ok(Costs {
        moves_per_s: Figure(moves / (ended - began).as_secs_f64()),
        p50_ms: Figure::percentile(&latencies, 50),
        p99_ms: Figure::percentile(&latencies, 99),
        server_cpu_us_per_move: micros(nodes.iter().sum::<f64>() + postgres + nats),
        node_cpu_us_per_move: nodes.into_iter().map(micros).collect(),
        postgres_cpu_us_per_move: micros(postgres),
        nats_cpu_us_per_move: micros(nats),
        messages_per_move: Figure(messages / moves),
        commits_per_move: Figure(commits / moves),
        wal_bytes_per_move: Figure(wal / moves),
    })
}
