//! When a request came.

use std::time::Duration;

use referee::Timestamp;

/// When a request reached the server, which is what a player's clock goes by.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// When it was read from its connection.
    pub arrived: Timestamp,
    /// That connection's latest round trip.
    pub lag: Duration,
}
