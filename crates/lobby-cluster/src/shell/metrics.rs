//! What a node adds to the lobby's metrics.

use lobby_server::node::{Input, Metric};
use referee::Timestamp;
use tokio::sync::oneshot;

use super::Shell;

/// Totals since the node started.
#[derive(Debug, Default)]
pub(super) struct Counters {
    pub(super) terms: u64,
    pub(super) packets_sent: u64,
    pub(super) bytes_sent: u64,
    pub(super) packets_received: u64,
    pub(super) slow_readers: u64,
}

impl Shell {
    /// Answers with the node's metrics, and the lobby's if it runs that.
    pub(super) fn measure(&self, answer: oneshot::Sender<Vec<Metric>>) {
        let (status, counters) = (self.node.status(Timestamp::now()), &self.counters);
        let flag = |is_so: bool| u8::from(is_so);
        let mut metrics = vec![
            Metric::new("node_ready", "Whether players can play here.", flag(status.is_ready)),
            Metric::new("node_leading", "Whether it runs the lobby.", flag(self.term.is_some())),
            Metric::new(
                "node_database_up",
                "Whether PostgreSQL answers.",
                flag(status.has_database),
            ),
            Metric::new("node_epoch", "The latest epoch of the lease.", status.epoch),
            Metric::new("node_players", "Players who are connected here.", status.connections),
            Metric::new("node_terms_total", "Times that it has taken the lease.", counters.terms),
            Metric::new("node_slow_readers_total", "Clients dropped here.", counters.slow_readers),
        ];
        if let Some(bus) = &self.bus {
            metrics.extend([
                Metric::new("node_nats_up", "Whether NATS is connected.", flag(bus.is_connected())),
                Metric::new("node_packets_sent_total", "Messages to NATS.", counters.packets_sent),
                Metric::new("node_bytes_sent_total", "Their size.", counters.bytes_sent),
                Metric::new("node_packets_received_total", "From NATS.", counters.packets_received),
            ]);
        }
        let nodes =
            |count: usize| Metric::new("nodes", "Nodes that are linked to the lobby.", count);
        metrics.extend(status.followers.map(nodes));

        let (ask, lobby_metrics) = oneshot::channel();
        self.tell_lobby(Input::Measure(ask));
        tokio::spawn(async move {
            metrics.extend(lobby_metrics.await.unwrap_or_default());
            answer.send(metrics).ok();
        });
    }
}
