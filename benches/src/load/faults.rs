//! What is done to a lobby under load. The players check that it loses nothing.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    time::{Duration, Instant},
};

use anyhow::bail;
use tokio::time::sleep;

use crate::{lobby::Lobby, shared::Shared};

/// A disk with more room than this is somebody's real one.
const MOST_BALLAST: u64 = 256 << 20;

/// Kills the lobby at a random moment, and gives the time until all are playing again.
pub(crate) async fn kill(
    lobby: &mut Lobby,
    shared: &Shared,
    games: u32,
) -> anyhow::Result<Duration> {
    sleep(Duration::from_millis(fastrand::u64(..300)) + shared.think).await;
    let killed = Instant::now();
    shared.tally.note_kill();
    lobby.restart()?;
    shared.tally.wait_for_clients(2 * games).await?;
    Ok(killed.elapsed())
}

/// Fills the lobby's disk until every game is held up, restarts the lobby, and then makes room.
pub(crate) async fn fill_disk(
    lobby: &mut Lobby,
    shared: &Shared,
    games: u32,
) -> anyhow::Result<()> {
    let mut ballast = tempfile::tempfile_in(lobby.folder())?;
    shared.tally.expect_refusals();
    fill(&mut ballast)?;
    shared.tally.wait_for_held_up(games).await?;

    shared.tally.note_kill();
    shared.tally.expect_refusals();
    lobby.restart()?;
    fill(&mut ballast)?;
    shared.tally.wait_for_held_up(games).await?;
    drop(ballast);
    shared.tally.wait_for_held_up(0).await?;
    shared.tally.wait_for_clients(2 * games).await
}

fn fill(ballast: &mut File) -> anyhow::Result<()> {
    match io::copy(&mut io::repeat(0xff).take(MOST_BALLAST), ballast) {
        Err(error) if error.kind() == ErrorKind::StorageFull => Ok(()),
        Err(error) => Err(error.into()),
        Ok(_) => bail!("--disk must have less than {} MiB free to be filled", MOST_BALLAST >> 20),
    }
}
