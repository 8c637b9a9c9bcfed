//! Plays many games of gomoku through a real lobby on loopback, and measures it.

mod archive;
mod arena;
mod cluster;
mod connection;
mod faults;
mod lobby;
mod player;
mod report;
mod script;
mod shared;
mod spectator;
mod tally;
mod web;

use std::{
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::ensure;
use clap::{Parser, value_parser};
use tokio::{
    task::{LocalSet, spawn_local},
    time::{sleep, sleep_until},
};

use self::{
    lobby::{Lobby, Usage},
    player::Player,
    report::{Figure, Play, Readings, Report},
    script::Script,
    shared::Shared,
};

const WARM_UP: Duration = Duration::from_secs(2);

/// Load a real lobby, with TLS and durable storage. The last line is the result, as JSON.
///
/// It runs the `qiyuan` that is beside it, so build both: cargo build --release -p qiyuan -p qiyuan-benches
/// For --nodes, add --features qiyuan/cluster, and install postgresql and nats-server.
#[derive(Parser)]
struct Arguments {
    /// How many games run at once
    #[arg(long, default_value = "100", value_parser = value_parser!(u32).range(1..=50_000))]
    games: u32,
    /// Play and watch as browsers do, over plain HTTP and the pages' own WebSocket
    #[arg(long, conflicts_with = "fill_disk")]
    web: bool,
    /// Have an arena pair the players, who are twice as many as the games
    #[arg(long, conflicts_with_all = ["web", "spectators", "fill_disk"])]
    arena: bool,
    /// How long to measure, once they all have begun
    #[arg(long, default_value = "10", value_parser = value_parser!(u64).range(1..=7_200))]
    seconds: u64,
    /// How long each player thinks about each move
    #[arg(long, default_value = "0", value_parser = value_parser!(u64).range(..=60_000))]
    think_ms: u64,
    /// How many watch the first game. Every tenth never reads
    #[arg(long, default_value = "0", value_parser = value_parser!(u32).range(..=50_000))]
    spectators: u32,
    /// Start with this many finished games in the database, and time history queries
    #[arg(long, value_parser = value_parser!(u64).range(archive::FEWEST_GAMES..=10_000_000))]
    stored_games: Option<u64>,
    /// How many times the lobby is then killed at a random moment, and restarted
    #[arg(long, default_value = "0")]
    kills: u16,
    /// Where the lobby's temporary data folder goes [default: beside this program]
    #[arg(long, value_name = "DIR")]
    disk: Option<PathBuf>,
    /// Then fill that disk, which must be a small one, and make room again
    #[arg(long, requires = "disk")]
    fill_disk: bool,
    #[command(flatten)]
    cluster: cluster::Options,
}

async fn run(arguments: Arguments) -> anyhow::Result<Report> {
    let Arguments { games, spectators, stored_games, .. } = arguments;
    let connections = 2 * games + spectators;
    rlimit::increase_nofile_limit(u64::from(connections) + 1024)?;
    let (script, data) = (Script::new()?, lobby::folder(arguments.disk.as_deref(), connections)?);
    if let Some(stored) = stored_games {
        archive::fill(&lobby::database(&data), stored, &script)?;
        lobby_server::admin::new_key(data.path())?;
    }
    let mut lobby = Lobby::start(data)?;
    let startup_ms = Figure::millis(lobby.time_startup()?);
    let history_ms = match stored_games {
        Some(_) => Some(Figure::millis(archive::time_history(&lobby.address).await?)),
        None => None,
    };

    let (empty, think) = (lobby.usage(), Duration::from_millis(arguments.think_ms));
    let shared = Rc::new(Shared::new(lobby.address.clone(), script, think));
    if arguments.arena {
        arena::open(lobby.folder(), &shared, 2 * games).await?;
    }
    ramp_up(&shared, &arguments).await?;
    let time = Duration::from_secs(arguments.seconds);
    let play = measure(&lobby, &shared, time, connections, empty).await?;

    let mut slowest_recovery = None;
    for _ in 0..arguments.kills {
        slowest_recovery =
            slowest_recovery.max(Some(faults::kill(&mut lobby, &shared, games).await?));
    }
    if arguments.fill_disk {
        faults::fill_disk(&mut lobby, &shared, games).await?;
    }
    lobby.stop_and_check()?;
    Ok(Report {
        connections,
        play,
        startup_ms,
        history_ms,
        slowest_recovery_s: slowest_recovery.map(Figure::seconds),
        errors: shared.tally.errors(),
    })
}

async fn ramp_up(shared: &Rc<Shared>, arguments: &Arguments) -> anyhow::Result<()> {
    let &Arguments { games, web, arena, spectators, .. } = arguments;
    for game in (0..games).filter(|_| !arena) {
        if web {
            for player in web::Player::pair(game, shared) {
                spawn_local(player.run());
            }
        } else {
            for player in Player::pair(game, shared)? {
                spawn_local(player.run());
            }
        }
    }
    shared.tally.wait_for_clients(2 * games).await?;
    for number in 0..spectators {
        spawn_local(spectator::run(number, Rc::clone(shared), web));
    }
    shared.tally.wait_for_clients(2 * games + spectators).await?;
    sleep(WARM_UP).await;
    Ok(())
}

/// Times the play. A long run gives the lobby's memory every minute, so that a leak shows.
async fn measure(
    lobby: &Lobby,
    shared: &Shared,
    time: Duration,
    connections: u32,
    empty: Option<Usage>,
) -> anyhow::Result<Play> {
    let (before, began) = (lobby.usage(), Instant::now());
    shared.tally.start_timing();
    for minute in 1..=time.as_secs() / 60 {
        sleep_until((began + Duration::from_mins(minute)).into()).await;
        lobby.usage().inspect(|usage| eprintln!("{minute} min: {} KiB", usage.rss_kib));
    }
    sleep_until((began + time).into()).await;
    let (after, time) = (lobby.usage(), began.elapsed());
    let latencies = shared.tally.stop_timing();
    ensure!(!latencies.is_empty(), "no move was played");
    let readings = || Some(Readings { empty: empty?, before: before?, after: after? });
    Ok(Play::new(&latencies, time, connections, readings().as_ref()))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    if arguments.cluster.is_wanted() {
        return LocalSet::new().run_until(cluster::run(arguments)).await;
    }
    let report = LocalSet::new().run_until(run(arguments)).await?;
    println!("{}", serde_json::to_string(&report)?);
    ensure!(report.errors == 0, "the run had errors");
    Ok(())
}
