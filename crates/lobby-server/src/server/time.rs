//! The server's clock.

use std::time::{Duration, Instant};

/// How long a closing connection may take to deliver its last message.
pub(super) const CLOSE_LIMIT: Duration = Duration::from_secs(1);

/// The time by the runtime's clock, which its timers go by, and which a test can stop.
pub(super) fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}
