//! The pace at which a node that is stopping sends its players away.
//!
//! Were they all to leave at once, each would wait for the handshakes of all the others.

use std::time::Duration;

use referee::Timestamp;

/// The time between sending away one player and the next.
const PACE: Duration = Duration::from_millis(8);
/// A crowd that would take longer than this leaves faster.
pub(crate) const LONGEST: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub(super) struct Drain {
    ends: Timestamp,
    pace: Duration,
}

impl Drain {
    pub(super) fn new(players: usize, now: Timestamp) -> Self {
        let players = u32::try_from(players).unwrap_or(u32::MAX).max(1);
        let pace = PACE.min(LONGEST / players);
        Self { ends: now + pace * players, pace }
    }

    /// How many players may still be connected.
    pub(super) fn players_left(self, now: Timestamp) -> usize {
        (self.ends.since(now).as_nanos() / self.pace.as_nanos()) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_leave_evenly_and_a_crowd_takes_no_longer_than_the_limit() {
        let start = Timestamp::now();
        let left = |players, after| Drain::new(players, start).players_left(start + after);
        let seconds = Duration::from_secs;
        assert_eq!([0, 1, 2, 3].map(|after| left(250, seconds(after))), [250, 125, 0, 0]);
        assert_eq!([LONGEST / 2, LONGEST].map(|after| left(100_000, after)), [50_000, 0]);
    }
}
