//! How much of the machine goes to searches and indexing, which must not hold up the games.

use std::{num::NonZero, thread};

use thread_priority::{ThreadPriority, set_current_thread_priority};

/// The priority of such threads on a scale to 99, where the lobby's own have 50. Any lower, and
/// they would not run at all on a busy machine.
const PRIORITY: u8 = 20;

/// How many threads one kind of such work may keep busy.
pub(crate) fn half_of_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2)
}

/// Makes this thread give way to the lobby's own.
pub(crate) fn lower_priority() {
    let low = PRIORITY.try_into().map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
    if let Err(error) = set_current_thread_priority(low) {
        tracing::warn!(%error, "cannot lower a thread's priority");
    }
}
