//! Saving a hosted or a direct game as it is played, since no lobby keeps it.

use jiff::{Timestamp, tz::TimeZone};
use referee::Reason;

use crate::{Home, Online, SaveError, TableView, View, local::Autosave};

#[derive(Debug)]
pub(super) struct Recorder {
    autosave: Autosave,
    /// The name of the latest record, and how many events it holds.
    saved: Option<(String, u32)>,
}

impl Recorder {
    pub(super) fn new(home: Home) -> Self {
        Self { autosave: Autosave::new(home, None), saved: None }
    }

    /// Queues the player's game for saving, if it has changed.
    pub(super) fn note(&mut self, view: &View) {
        let (Some(online), Some(table)) = (&view.online, &view.table) else { return };
        if view.hosted_terms().is_none() || !was_played(table) {
            return;
        }
        let Some(stem) = stem(online, table) else { return };
        let state = Some((stem.clone(), table.table.next_event()));
        if self.saved != state {
            self.saved = state;
            self.autosave.switch_to(stem);
            self.autosave.save(table.record());
        }
    }

    /// Waits until everything is on disk. Cancelling it loses nothing.
    pub(super) async fn flush(&mut self) -> Result<(), SaveError> {
        self.autosave.flush().await
    }
}

fn was_played(view: &TableView) -> bool {
    view.table.outcome().map_or(view.table.ply() > 0, |outcome| {
        view.table.ply() > 0 || outcome.reason != Reason::Aborted
    })
}

/// The start of the name of a game's file, or none for a spectator. A client that restarts in
/// mid-game gets the same one, so that one game has one file.
fn stem(online: &Online, view: &TableView) -> Option<String> {
    let started = Timestamp::from_second(view.started).ok()?.to_zoned(TimeZone::system());
    let (day, host) =
        (started.strftime("%Y-%m-%d-%H%M%S"), hex::encode(&online.fingerprint.0[..2]));
    Some(format!("{day}-{host}-{}-{}", view.id?, view.own_seat()?.index()))
}
