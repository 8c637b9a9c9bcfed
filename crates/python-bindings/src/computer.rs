//! The computer player.

use std::{
    num::NonZeroUsize,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use computer_player::{Analysis, Book, Computer, Engine, Level, Limits, Score, Stop, Time};
use pyo3::prelude::*;

use crate::{
    convert::{self, value_error},
    game::Game,
};

/// How often a search lets Python see whether Ctrl-C has been pressed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
const LONGEST_TIME: Duration = Duration::from_hours(7 * 24);

#[pyfunction]
#[pyo3(signature = (game, level=8, *, seconds=None, depth=None, nodes=None, threads=NonZeroUsize::MIN, seed=None))]
pub(crate) fn think<'py>(
    game: &Bound<'py, Game>,
    level: i64,
    seconds: Option<f64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    threads: NonZeroUsize,
    seed: Option<u64>,
) -> PyResult<Bound<'py, PyAny>> {
    let level = Level::try_from(u8::try_from(level).unwrap_or(0)).map_err(value_error)?;
    let time = seconds.map(duration).transpose()?.map_or(Time::Usual, Time::Fixed);
    let threads = convert::threads(threads).get();
    // The caller gets a score and a line too, which a move from the book would hardly have.
    let book = Book::Closed;
    let limits = Limits { level, time, depth, nodes, threads, seed, book, ..Limits::default() };
    let (py, game) = (game.py(), game.try_borrow()?.inner.clone());
    let Analysis { best, lines, depth, nodes, .. } = search(py, &game, &limits)?;

    let (score, line) = lines.into_iter().next().map(|line| (line.score, line.moves)).unzip();
    let (points, plies_to_win) = match score {
        Some(Score::Points(points)) => (Some(points), None),
        Some(Score::Win(plies)) => (None, Some(i64::from(plies))),
        Some(Score::Loss(plies)) => (None, Some(-i64::from(plies))),
        None => (None, None),
    };
    let fields = (best, points, plies_to_win, line.unwrap_or_default(), depth, nodes);
    convert::named_tuple(py, "Analysis", fields)
}

fn duration(seconds: f64) -> PyResult<Duration> {
    let time = Duration::try_from_secs_f64(seconds).ok().filter(|&time| time <= LONGEST_TIME);
    time.ok_or_else(|| value_error(format!("seconds must be from 0 to {}", LONGEST_TIME.as_secs())))
}

/// Searches on another thread, since only this one can hear a signal.
fn search(py: Python<'_>, game: &referee::Game, limits: &Limits) -> PyResult<Analysis> {
    let (stop, (sender, mut answer)) = (&Stop::new(), mpsc::channel());
    thread::scope(|scope| {
        scope.spawn(move || {
            sender.send(Computer::new().think(game, limits, stop, &mut |_| {})).ok()
        });
        loop {
            // Only a unique borrow of a receiver may leave the interpreter.
            let answer = &mut answer;
            match py.detach(move || answer.recv_timeout(SIGNAL_INTERVAL)) {
                Ok(analysis) => return analysis.map_err(value_error),
                Err(error @ RecvTimeoutError::Disconnected) => return Err(value_error(error)),
                Err(RecvTimeoutError::Timeout) => {
                    py.check_signals().inspect_err(|_| stop.raise())?;
                }
            }
        }
    })
}
