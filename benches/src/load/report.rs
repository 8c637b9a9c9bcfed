//! The result of a run.

use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::lobby::Usage;

/// A figure that is written with two decimals.
pub(crate) struct Figure(pub(crate) f64);

impl Figure {
    pub(crate) fn millis(time: Duration) -> Self {
        Self(time.as_secs_f64() * 1e3)
    }

    /// A percentile of some times in milliseconds. They are sorted, and there is at least one.
    pub(crate) fn percentile(times: &[Duration], rank: usize) -> Self {
        Self::millis(times[(times.len() - 1) * rank / 100])
    }

    pub(crate) fn seconds(time: Duration) -> Self {
        Self(time.as_secs_f64())
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((self.0 * 100.0).round() / 100.0)
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) connections: u32,
    #[serde(flatten)]
    pub(crate) play: Play,
    pub(crate) startup_ms: Figure,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) history_ms: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) slowest_recovery_s: Option<Figure>,
    pub(crate) errors: u32,
}

/// The timed part of a run. The lobby's usage is known only on a system that has `/proc`.
#[derive(Serialize)]
pub(crate) struct Play {
    moves_per_s: Figure,
    p50_ms: Figure,
    p99_ms: Figure,
    server_cpu_us_per_move: Option<Figure>,
    rss_kib_per_connection: Option<Figure>,
}

/// What the lobby had used at three moments.
pub(crate) struct Readings {
    pub(crate) empty: Usage,
    pub(crate) before: Usage,
    pub(crate) after: Usage,
}

impl Play {
    /// `latencies` are sorted, and there is at least one.
    pub(crate) fn new(
        latencies: &[Duration],
        time: Duration,
        connections: u32,
        usage: Option<&Readings>,
    ) -> Self {
        let moves = f64::from(latencies.len() as u32);
        let cpu = usage.map(|usage| usage.after.cpu_seconds - usage.before.cpu_seconds);
        let growth = usage.map(|usage| usage.after.rss_kib - usage.empty.rss_kib);
        Self {
            moves_per_s: Figure(moves / time.as_secs_f64()),
            p50_ms: Figure::percentile(latencies, 50),
            p99_ms: Figure::percentile(latencies, 99),
            server_cpu_us_per_move: cpu.map(|seconds| Figure(seconds * 1e6 / moves)),
            rss_kib_per_connection: growth.map(|kib| Figure(kib / f64::from(connections))),
        }
    }
}
