//! What is done to a cluster under load. The players check every move, and the database is checked last.

use std::{collections::BTreeMap, time::Duration};

use anyhow::ensure;
use lobby_cluster::testbed::signal;
use serde::Serialize;
use tokio::time::sleep;

use super::nodes::Cluster;
use crate::{report::Figure, shared::Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fault {
    Kill,
    Handover,
    Freeze,
    Partition,
    PostgresRestart,
    NatsRestart,
}

#[derive(Serialize)]
pub(super) struct FaultReport {
    /// The longest that a game went without a move. For a restart, it counts from the server's return.
    longest_pause_s: BTreeMap<Fault, Figure>,
    epochs: Figure,
    rated_games: Figure,
}

/// Brings the faults about in a random order, each once every game has recovered from the last.
pub(super) async fn inject_all(
    cluster: &mut Cluster,
    shared: &Shared,
    games: u32,
    mut faults: Vec<Fault>,
) -> anyhow::Result<FaultReport> {
    fastrand::shuffle(&mut faults);
    shared.tally.expect_refusals();
    let mut longest = BTreeMap::new();
    for fault in faults {
        shared.liveness.begin(games);
        sleep(Duration::from_millis(fastrand::u64(..300))).await;
        let pause = inject(cluster, shared, games, fault).await?;
        eprintln!("{fault:?}: {pause:.2?}");
        longest.entry(fault).and_modify(|it| *it = pause.max(*it)).or_insert(pause);
        shared.node_addresses.replace(cluster.node_addresses(None));
    }
    shared.liveness.recovery().await?;
    cluster.leader().await?;
    Ok(FaultReport {
        longest_pause_s: longest
            .into_iter()
            .map(|(it, time)| (it, Figure::seconds(time)))
            .collect(),
        epochs: Figure(cluster.figure("SELECT epoch FROM lease")?),
        rated_games: Figure(audit(cluster, shared)?),
    })
}

/// A node stays down, frozen or cut off until the others have taken over all its games.
async fn inject(
    cluster: &mut Cluster,
    shared: &Shared,
    games: u32,
    fault: Fault,
) -> anyhow::Result<Duration> {
    let leader = cluster.leader().await?.filter(|_| fastrand::bool());
    let index = leader.unwrap_or(fastrand::usize(..cluster.nodes.len()));
    if !matches!(fault, Fault::PostgresRestart | Fault::NatsRestart) {
        shared.node_addresses.replace(cluster.node_addresses(Some(index)));
    }
    let (node, downtime) =
        (&mut cluster.nodes[index], Duration::from_millis(fastrand::u64(..6_000)));
    match fault {
        Fault::Kill => node.kill(),
        Fault::Handover => {
            signal(&node.process, "TERM")?;
            while node.process.try_wait()?.is_none() {
                sleep(Duration::from_millis(10)).await;
            }
        }
        Fault::Freeze => signal(&node.process, "STOP")?,
        Fault::Partition => node.cables.iter().for_each(|cable| cable.set_cut(true)),
        Fault::PostgresRestart => {
            cluster.postgres.crash()?;
            sleep(downtime).await;
            cluster.postgres.start()?;
            shared.liveness.begin(games);
        }
        Fault::NatsRestart => {
            cluster.nats.crash()?;
            sleep(downtime).await;
            cluster.nats.start()?;
            shared.liveness.begin(games);
        }
    }
    let pause = shared.liveness.recovery().await?;
    match fault {
        Fault::Kill | Fault::Handover => cluster.replace(index)?,
        Fault::Freeze => signal(&node.process, "CONT")?,
        Fault::Partition => node.cables.iter().for_each(|cable| cable.set_cut(false)),
        Fault::PostgresRestart | Fault::NatsRestart => {}
    }
    while cluster.nodes[index].metric("node_ready").await? < 1.0 {
        sleep(Duration::from_millis(50)).await;
    }
    Ok(pause)
}

/// Checks that each finished game is whole and has changed two ratings once, and counts them.
fn audit(cluster: &Cluster, shared: &Shared) -> anyhow::Result<f64> {
    let events = shared.script.events().len();
    let broken = cluster.figure(&format!(
        "SELECT count(*) FROM games WHERE ended IS NOT NULL
         AND (SELECT count(*) FROM events WHERE events.game = id) != {events}"
    ))?;
    ensure!(broken == 0.0, "{broken} finished games have too few or too many events");
    let finished = "SELECT count(*) FROM games WHERE ended IS NOT NULL";
    let surplus = format!("SELECT coalesce(sum(games), 0) - 2 * ({finished}) FROM ratings");
    ensure!(cluster.figure(&surplus)? == 0.0, "ratings did not change once with each game");
    cluster.figure(finished)
}
