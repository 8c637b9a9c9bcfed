//! Whether each game is being played.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use anyhow::ensure;
use tokio::time::sleep;

/// A game has recovered after two moves by each player, each of which both players report. Fewer
/// may have been on their way before the fault.
const REPORTS_TO_RECOVER: u32 = 8;
const TIMEOUT: Duration = Duration::from_mins(1);

#[derive(Default)]
pub(crate) struct Liveness {
    /// When each game last had a move, and how many have been reported. It is empty until the
    /// faults begin.
    games: RefCell<Vec<(Instant, u32)>>,
    longest_pause: Cell<Duration>,
}

impl Liveness {
    /// Whether the faults have begun.
    pub(crate) fn is_monitored(&self) -> bool {
        !self.games.borrow().is_empty()
    }

    /// A player of this game has been told of a move.
    pub(crate) fn note_move(&self, game: u32) {
        if let Some((last, reports)) = self.games.borrow_mut().get_mut(game as usize) {
            self.longest_pause.update(|longest| longest.max(last.elapsed()));
            (*last, *reports) = (Instant::now(), *reports + 1);
        }
    }

    /// Forgets all pauses so far.
    pub(super) fn begin(&self, games: u32) {
        self.games.replace(vec![(Instant::now(), 0); games as usize]);
        self.longest_pause.take();
    }

    /// Waits until every game is being played, and gives the longest time that any went without a move.
    pub(super) async fn recovery(&self) -> anyhow::Result<Duration> {
        self.games.borrow_mut().iter_mut().for_each(|(_, reports)| *reports = 0);
        let began = Instant::now();
        while self.games.borrow().iter().any(|&(_, reports)| reports < REPORTS_TO_RECOVER) {
            ensure!(began.elapsed() < TIMEOUT, "a game did not go on");
            sleep(Duration::from_millis(20)).await;
        }
        Ok(self.longest_pause.get())
    }
}
