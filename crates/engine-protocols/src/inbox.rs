//! A GUI's commands and a search's reports in one queue, so that a search can be interrupted.

use std::{
    cell::Cell,
    io,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use computer_player::{Allowance, Analysis, Engine, Limits, Stop};
use referee::Game;

/// The commands and reports that may wait to be handled.
const BACKLOG: usize = 1024;

pub(crate) enum Event<C> {
    Command(C),
    EndOfInput,
    Progress(Analysis),
    Finished(Option<Analysis>),
}

pub(crate) struct Inbox<C> {
    events: Receiver<Event<C>>,
    sender: SyncSender<Event<C>>,
    has_input_ended: Cell<bool>,
}

impl<C: Send + 'static> Inbox<C> {
    /// Reads `commands` on a thread of its own.
    pub(crate) fn listen(
        commands: impl Iterator<Item = C> + Send + 'static,
    ) -> io::Result<Rc<Self>> {
        let (sender, events) = mpsc::sync_channel(BACKLOG);
        let reader = sender.clone();
        thread::Builder::new().spawn(move || {
            let mut events = commands.map(Event::Command).chain([Event::EndOfInput]);
            events.try_for_each(|event| reader.send(event).ok())
        })?;
        Ok(Rc::new(Self { events, sender, has_input_ended: Cell::new(false) }))
    }

    /// The next event, unless `deadline` comes first.
    pub(crate) fn next(&self, deadline: Option<Instant>) -> Option<Event<C>> {
        let wait =
            deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        let event = self.events.recv_timeout(wait).ok()?;
        if matches!(event, Event::EndOfInput) {
            self.has_input_ended.set(true);
        }
        Some(event)
    }

    /// Waits for the next command, while no search is under way. There is none once the input ends.
    pub(crate) fn next_command(&self) -> Option<C> {
        if self.has_input_ended() {
            return None;
        }
        let Event::Command(command) = self.next(None)? else { return None };
        Some(command)
    }

    /// Whether [`next`](Self::next) has given [`Event::EndOfInput`].
    pub(crate) fn has_input_ended(&self) -> bool {
        self.has_input_ended.get()
    }

    /// Has `engine` think on another thread while `attend` takes events, up to [`Event::Finished`].
    pub(crate) fn think<T>(
        &self,
        engine: &mut dyn Engine,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        attend: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        let sender = &self.sender;
        thread::scope(|scope| {
            let worker = scope.spawn(move || {
                // A report that finds the queue full is dropped: a later one replaces it.
                let mut report =
                    |found: &Analysis| drop(sender.try_send(Event::Progress(found.clone())));
                let search = || engine.think(game, limits, stop, &mut report);
                match panic::catch_unwind(AssertUnwindSafe(search)) {
                    Ok(found) => {
                        let _ = sender.send(Event::Finished(found.ok()));
                    }
                    Err(cause) => {
                        // Without these two steps, `attend` would wait for the search for ever.
                        stop.raise();
                        let _ = sender.send(Event::Finished(None));
                        panic::resume_unwind(cause);
                    }
                }
            });
            let result = attend();
            if result.is_err() {
                stop.raise();
                // The worker cannot end while a full queue has no room for its last event.
                while !worker.is_finished() {
                    self.events.try_iter().for_each(drop);
                    thread::yield_now();
                }
            }
            result
        })
    }
}

/// When to stop a search that began as pondering, now that the opponent has made the expected move.
/// There is no deadline if `limits` do not bound the time.
pub(crate) fn ponder_hit_deadline(limits: &Limits) -> Option<Instant> {
    Instant::now().checked_add(limits.allowance().map(Allowance::fixed)?)
}
