//! When to ping a bot, and when to give it up.

use std::time::Duration;

use tokio::time::{Instant, Interval, interval_at};

/// How long a bot may be silent. It is longer than for a native client, because a bot that does not
/// read its socket while it thinks answers no pings.
const SILENCE_LIMIT: Duration = Duration::from_mins(2);
const PING_INTERVAL: Duration = Duration::from_secs(20);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Beat {
    PingIsDue,
    SilentTooLong,
}

pub(super) struct Heartbeat {
    pings: Interval,
    heard: Instant,
}

impl Heartbeat {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self { pings: interval_at(now + PING_INTERVAL, PING_INTERVAL), heard: now }
    }

    pub(super) fn hear(&mut self) {
        self.heard = Instant::now();
    }

    pub(super) async fn next(&mut self) -> Beat {
        self.pings.tick().await;
        if self.heard.elapsed() >= SILENCE_LIMIT { Beat::SilentTooLong } else { Beat::PingIsDue }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_bot_is_given_up_two_minutes_after_it_was_last_heard() {
        let (began, mut heartbeat) = (Instant::now(), Heartbeat::new());
        for _ in 0..5 {
            assert_eq!(heartbeat.next().await, Beat::PingIsDue);
        }
        assert_eq!(began.elapsed(), Duration::from_secs(100));
        heartbeat.hear();
        while heartbeat.next().await == Beat::PingIsDue {}
        assert_eq!(began.elapsed(), Duration::from_secs(220));
    }
}
