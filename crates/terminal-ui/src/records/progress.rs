//! Going through files game by game, under a progress bar.

use game_records::{ReadError, Reader, Record};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Input, RecordsError};
use crate::output;

/// A game, or what was made of it, and how far into its file reading had then come.
pub(super) struct ReadGame<T> {
    game: Result<T, ReadError>,
    /// A warning that it could as well be of another game.
    doubt: Option<String>,
    bytes_read: u64,
}

impl<T> ReadGame<T> {
    /// Reads the next game, if there is one, and keeps what `digest` makes of it.
    pub(super) fn next_from(
        input: Input<'_>,
        games: &mut Reader,
        digest: impl FnOnce(Record) -> T,
    ) -> Option<Self> {
        let game = games.next()?;
        let doubt = game.as_ref().ok().and_then(|record| input.doubt(record));
        Some(Self { game: game.map(digest), doubt, bytes_read: games.bytes_read() })
    }
}

/// How far a job has come, and how many games it could not read.
pub(super) struct Progress {
    pub(super) bar: ProgressBar,
    pub(super) read: usize,
    pub(super) faults: usize,
    /// The first fault is held back, since if it stays the only one it is returned as the job's
    /// error.
    only_fault: Option<ReadError>,
}

impl Progress {
    pub(super) fn new(inputs: &[Input<'_>]) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg} games, {eta} left");
        let bar = ProgressBar::hidden().with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.set_length(inputs.iter().copied().map(size).sum());
        Self { bar, read: 0, faults: 0, only_fault: None }
    }

    /// Gives `each` every one of an input's `games` that could be read, and reports the others.
    pub(super) fn follow<T>(
        &mut self,
        input: Input<'_>,
        games: impl Iterator<Item = ReadGame<T>>,
        mut each: impl FnMut(&ProgressBar, T) -> Result<(), RecordsError>,
    ) -> Result<(), RecordsError> {
        let (start, mut has_warned) = (self.bar.position(), false);
        for ReadGame { game, doubt, bytes_read } in games {
            if !has_warned && let Some(doubt) = doubt {
                self.bar.suspend(|| output::remark(doubt));
                has_warned = true;
            }
            match game {
                Ok(game) => {
                    self.read += 1;
                    each(&self.bar, game)?;
                }
                Err(error) => self.report(error),
            }
            self.show(start + bytes_read);
        }
        self.show(start + size(input));
        Ok(())
    }

    fn report(&mut self, error: ReadError) {
        self.faults += 1;
        if self.faults == 1 {
            self.only_fault = Some(error);
            return;
        }
        for error in self.only_fault.take().into_iter().chain([error]) {
            self.bar.suspend(|| output::remark(format_args!("error: {error}")));
        }
    }

    fn show(&self, position: u64) {
        if position == self.bar.position() {
            return;
        }
        output::reveal(&self.bar);
        self.bar.set_message(self.read.to_string());
        self.bar.set_position(position);
    }

    /// Whether every game could be read.
    pub(super) fn finish(mut self) -> Result<(), RecordsError> {
        match self.only_fault.take() {
            Some(error) => Err(error.into()),
            None if self.faults == 0 => Ok(()),
            None => Err(RecordsError::Faults { read: self.read, faults: self.faults }),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn size(input: Input<'_>) -> u64 {
    input.path.metadata().map_or(0, |metadata| metadata.len())
}
