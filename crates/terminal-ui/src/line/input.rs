//! Lines from stdin.

use std::{
    io::{self, IsTerminal},
    thread,
};

use presenter::line::CommandError;
use tokio::sync::{mpsc, oneshot};

use crate::stdin;

/// One line of stdin.
pub(super) struct Typed {
    pub(super) line: Result<String, CommandError>,
    /// A terminal is not read again until this is dropped, so that it can be asked for a password.
    pub(super) hold: oneshot::Sender<()>,
}

/// The lines of stdin, read on a thread that does not keep the program from ending.
pub(super) fn lines() -> mpsc::Receiver<Typed> {
    let (sender, lines) = mpsc::channel(16);
    thread::spawn(move || {
        for line in stdin::lines().map_while(Result::ok) {
            let (hold, released) = oneshot::channel();
            if sender.blocking_send(Typed { line, hold }).is_err() {
                return;
            }
            if io::stdin().is_terminal() {
                released.blocking_recv().ok();
            }
        }
    });
    lines
}
