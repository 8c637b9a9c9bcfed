//! Worker processes, for more players than one process has file descriptors for.

use std::{
    env,
    io::{self, BufRead, BufReader},
    ops::Range,
    process::{Child, Command, Stdio},
    rc::Rc,
};

use anyhow::{Context, ensure};
use tokio::task::{spawn_blocking, spawn_local};

use crate::{player::Player, shared::Shared};

/// The most games that one process plays.
const GAMES_PER_PROCESS: u32 = 9_000;

/// The other processes. They play until their input is closed.
pub(super) struct Workers(Vec<Child>);

impl Workers {
    /// Has so many games played, and waits until they all have begun.
    pub(super) async fn start(shared: &Rc<Shared>, games: u32) -> anyhow::Result<Self> {
        let per_process = games.div_ceil(games.div_ceil(GAMES_PER_PROCESS));
        let mut workers = Self(Vec::new());
        for first in (per_process..games).step_by(per_process as usize) {
            let mut command = Command::new(env::current_exe()?);
            command
                .args(shared.node_addresses.borrow().iter().map(|node| format!("--join={node}")));
            command.arg(format!("--first-game={first}"));
            command.arg(format!("--games={}", per_process.min(games - first)));
            command.arg(format!("--think-ms={}", shared.think.as_millis()));
            workers.0.push(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        }
        play(shared, 0..per_process).await?;
        for child in &mut workers.0 {
            let output = BufReader::new(child.stdout.take().context("it has no output")?);
            spawn_blocking(|| output.lines().next()).await?.context("a worker gave up")??;
        }
        Ok(workers)
    }

    pub(super) fn stop(mut self) -> anyhow::Result<()> {
        for child in &mut self.0 {
            ensure!(child.wait()?.success(), "a worker had errors");
        }
        Ok(())
    }
}

/// What each of the other processes does.
pub(super) async fn run_worker(shared: &Rc<Shared>, games: Range<u32>) -> anyhow::Result<()> {
    play(shared, games).await?;
    println!("playing");
    spawn_blocking(|| io::stdin().lines().count()).await?;
    Ok(())
}

async fn play(shared: &Rc<Shared>, games: Range<u32>) -> anyhow::Result<()> {
    let players = 2 * games.len() as u32;
    rlimit::increase_nofile_limit(u64::from(players) + 1024)?;
    for game in games {
        for player in Player::pair(game, shared)? {
            spawn_local(player.run());
        }
    }
    shared.tally.wait_for_clients(players).await
}
