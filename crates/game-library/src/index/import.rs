//! Adding files and folders, on every core.
//!
//! Each worker reads one file after another. When none are left it prepares games for the workers
//! that are still reading, so one huge file is shared out too. The calling thread stores batches.

use std::{
    io, iter, mem,
    num::NonZeroUsize,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, SendError, SyncSender, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use game_records::{Fault, Format, ReadError, Reader, Record};
use walkdir::{DirEntry, WalkDir};

use super::{Library, LibraryError, PreparedGame};

/// About how many moves are handed from thread to thread at a time.
const CHUNK_MOVES: usize = 4096;
/// How many chunks can wait while a batch is being stored.
const CHUNKS_AHEAD: usize = 256;
/// A batch is stored when it takes this much memory, or has been waiting for this long. That is the
/// most work that an interrupted run has to do again.
const BATCH_BYTES: usize = 32 << 20;
const BATCH_TIME: Duration = Duration::from_secs(3);

/// What has come of the games so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many have been read.
    pub read: usize,
    /// How many of those were new, and are stored.
    pub added: usize,
    /// How many games or whole files could not be read.
    pub faults: usize,
}

/// Something that happened during an [import](Library::import).
#[derive(Debug)]
pub enum ImportEvent {
    /// More games have been read, or stored.
    Progress(Imported),
    /// A game or a file has been passed over.
    Fault(ReadError),
    /// A file's first record that [could be of another game](Record::other_possible_game). It is
    /// added as it was read.
    InDoubt(PathBuf, Box<Record>),
}

enum Output {
    Games(Vec<PreparedGame>),
    Event(ImportEvent),
}

impl Library {
    /// Adds the games in some files, and in the record files anywhere under some folders.
    ///
    /// `open` gives the reader for a file. `on_event` is called on this thread, and can stop the
    /// work. Games are stored every few seconds, so importing the same paths again finishes a run
    /// that was cut off.
    ///
    /// # Errors
    /// If the library cannot be written. Games that cannot be read are only reported.
    pub fn import(
        &mut self,
        paths: &[PathBuf],
        open: impl Fn(&Path) -> Reader + Sync,
        on_event: impl FnMut(ImportEvent) -> ControlFlow<()>,
    ) -> Result<Imported, LibraryError> {
        let files = Mutex::new(paths.iter().flat_map(|path| files_at(path)));
        let (to_helpers, from_readers) = mpsc::sync_channel(0);
        let (from_readers, (output, outputs)) =
            (Mutex::new(from_readers), mpsc::sync_channel(CHUNKS_AHEAD));
        let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            for (to_helpers, output) in iter::repeat_n((to_helpers, output), threads) {
                let (files, from_readers, open) = (&files, &from_readers, &open);
                let worker = Worker { to_helpers, output, chunk: Vec::new(), moves: 0 };
                scope.spawn(move || worker.run(files, from_readers, open));
            }
            self.store_all(outputs, on_event)
        })
    }

    /// Dropping `outputs` is what stops the workers.
    fn store_all(
        &mut self,
        outputs: Receiver<Output>,
        mut on_event: impl FnMut(ImportEvent) -> ControlFlow<()>,
    ) -> Result<Imported, LibraryError> {
        let mut totals = Imported::default();
        let (mut batch, mut bytes, mut since) = (Vec::new(), 0, Instant::now());
        for output in outputs {
            let event = match output {
                Output::Games(games) => {
                    totals.read += games.len();
                    bytes += games.iter().map(PreparedGame::bytes).sum::<usize>();
                    batch.extend(games);
                    if bytes >= BATCH_BYTES || since.elapsed() >= BATCH_TIME {
                        totals.added += self.add(&mem::take(&mut batch))?;
                        (bytes, since) = (0, Instant::now());
                    }
                    ImportEvent::Progress(totals)
                }
                Output::Event(event) => {
                    totals.faults += usize::from(matches!(event, ImportEvent::Fault(_)));
                    event
                }
            };
            if on_event(event).is_break() {
                break;
            }
        }
        totals.added += self.add(&batch)?;
        Ok(totals)
    }
}

/// A file to read.
struct Source {
    path: PathBuf,
    /// Whether it is a text file that was only found in a folder, and so may well be no record.
    may_be_prose: bool,
}

/// A file itself, or the files under a folder that are named as records and are not hidden.
fn files_at(path: &Path) -> Box<dyn Iterator<Item = Result<Source, ReadError>> + Send> {
    if !path.is_dir() {
        return Box::new(iter::once(Ok(Source { path: path.into(), may_be_prose: false })));
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).follow_links(true).into_iter().filter_entry(is_shown);
    Box::new(entries.filter_map(|entry| match entry {
        Ok(entry) => {
            let format = Format::of_path(entry.path()).filter(|_| entry.file_type().is_file())?;
            Some(Ok(Source { path: entry.into_path(), may_be_prose: format == Format::MoveList }))
        }
        // A link back to a folder above has no I/O error, and nothing new in it.
        Err(error) => {
            let file = error.path().map(Path::to_owned);
            Some(Err(ReadError { file, ..Fault::Io(error.into_io_error()?).into() }))
        }
    }))
}

/// A game on its way to being prepared, with what an error needs to say where it came from.
struct ReadGame {
    record: Record,
    file: Arc<Path>,
    /// Which game of the file it is, from 1.
    number: usize,
}

struct Worker {
    /// Hands a chunk to a worker that has no file left to read, if one is waiting.
    to_helpers: SyncSender<Vec<ReadGame>>,
    output: SyncSender<Output>,
    chunk: Vec<ReadGame>,
    /// The size of `chunk`, in moves.
    moves: usize,
}

/// An error means that the import has been stopped.
type Sent = Result<(), SendError<Output>>;

impl Worker {
    fn run(
        mut self,
        files: &Mutex<impl Iterator<Item = Result<Source, ReadError>>>,
        from_readers: &Mutex<Receiver<Vec<ReadGame>>>,
        open: impl Fn(&Path) -> Reader,
    ) -> Sent {
        let next_file = || files.lock().unwrap_or_else(PoisonError::into_inner).next();
        for source in iter::from_fn(next_file) {
            match source {
                Ok(source) => self.read(open(&source.path), &source)?,
                Err(error) => self.output.send(Output::Event(ImportEvent::Fault(error)))?,
            }
        }
        // The helpers stop waiting once every worker has dropped its sender.
        drop(self.to_helpers);
        let next_chunk = || from_readers.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let chunks = iter::once(self.chunk).chain(iter::from_fn(next_chunk));
        chunks.filter(|chunk| !chunk.is_empty()).try_for_each(|chunk| prepare(&chunk, &self.output))
    }

    fn read(&mut self, games: Reader, source: &Source) -> Sent {
        let mut has_reported_doubt = false;
        let file = Arc::<Path>::from(source.path.as_path());
        for (number, game) in (1..).zip(games) {
            match game {
                Ok(record) => {
                    if record.other_possible_game().is_some()
                        && !mem::replace(&mut has_reported_doubt, true)
                    {
                        let doubt =
                            ImportEvent::InDoubt(source.path.clone(), record.clone().into());
                        self.output.send(Output::Event(doubt))?;
                    }
                    self.add_to_chunk(ReadGame { record, file: Arc::clone(&file), number })?;
                }
                Err(error) if source.may_be_prose && holds_no_game(&error) => {}
                Err(error) => self.output.send(Output::Event(ImportEvent::Fault(error)))?,
            }
        }
        Ok(())
    }

    fn add_to_chunk(&mut self, game: ReadGame) -> Sent {
        /// What a record's tags and start position weigh, in moves.
        const OVERHEAD: usize = 32;
        self.moves += OVERHEAD + game.record.nodes().count();
        self.chunk.push(game);
        if self.moves < CHUNK_MOVES {
            return Ok(());
        }
        self.moves = 0;
        match self.to_helpers.try_send(mem::take(&mut self.chunk)) {
            Ok(()) => Ok(()),
            Err(TrySendError::Full(chunk) | TrySendError::Disconnected(chunk)) => {
                prepare(&chunk, &self.output)
            }
        }
    }
}

fn holds_no_game(error: &ReadError) -> bool {
    matches!(*error.fault, Fault::NoGames | Fault::UnknownFormat)
}

fn prepare(chunk: &[ReadGame], output: &SyncSender<Output>) -> Sent {
    let mut games = Vec::with_capacity(chunk.len());
    for ReadGame { record, file, number } in chunk {
        match PreparedGame::new(record) {
            Ok(game) => games.push(game),
            Err(why) => {
                let fault = Fault::Io(io::Error::other(why)).into();
                let error =
                    ReadError { file: Some(file.to_path_buf()), game: Some(*number), ..fault };
                output.send(Output::Event(ImportEvent::Fault(error)))?;
            }
        }
    }
    output.send(Output::Games(games))
}
