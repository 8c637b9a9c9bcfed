//! Reading records, one game at a time.

mod ambiguity;
pub(crate) mod binary;
mod decoder;
mod detect;
mod draft;
mod error;
mod european;
mod hints;
mod illegal_line;
mod plain_text;
mod readers;
mod source;
pub(crate) mod xml;

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use referee::GameSpec;

pub(crate) use self::{
    decoder::encoding_of,
    draft::{Draft, DraftMove, Reading},
    hints::Hints,
    readers::{Records, TextReader, Unpack, one_record},
    source::Source,
};
pub use self::{
    error::{Fault, ReadError},
    plain_text::decode,
};
use crate::{
    Encoding, Format, LeftOut, NodeId, Omission, Origin, Record, limits, notes::append_line,
    origin::Digest,
};

/// The games of a file, bytes or pasted text, read as they are asked for.
///
/// The format and the encoding are told from the content. A game that cannot be read is an `Err`,
/// and the games after it still follow. There is always at least one item: input that cannot be
/// opened, or that holds no game, gives an `Err`.
///
/// Prose above a game joins its opening comment, and prose under the last game its closing one.
pub struct Reader {
    state: State,
    file: Option<PathBuf>,
    /// When the file had last been changed, as it was opened.
    modified: Option<SystemTime>,
    hints: Hints,
    games: usize,
    /// The next item, if it was read early to see whether there is one.
    ahead: Option<Result<Record, ReadError>>,
    /// The prose under the last game.
    footer: String,
    encoding: Encoding,
    first_line_passed_over: Option<usize>,
    has_failed: bool,
}

enum State {
    Unread(Result<Box<dyn Read + Send>, Fault>),
    Text(Box<Source>, Box<dyn TextReader>),
    Binary(Records),
    Finished,
}

impl State {
    fn begin(mut input: Box<dyn Read + Send>, hints: Hints) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        input.by_ref().take(1024).read_to_end(&mut bytes)?;
        let Some(unpack) = detect::binary_reader(&bytes, hints) else {
            let source =
                Box::new(Source::new(Box::new(io::Cursor::new(bytes).chain(input)), hints));
            let games = detect::text_reader(source.rest(), hints)?;
            return Ok(Self::Text(source, games));
        };
        input.take(limits::GAME_BYTES as u64).read_to_end(&mut bytes)?;
        let is_too_large = bytes.len() > limits::GAME_BYTES;
        if is_too_large { Err(Fault::GameTooLarge) } else { Ok(Self::Binary(unpack(bytes, hints))) }
    }
}

impl Reader {
    /// Reads a file.
    pub fn open(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let open = || -> Result<Box<dyn Read + Send>, Fault> {
            let file = File::open(path)?;
            let is_too_large = file.metadata()?.len() > limits::FILE_BYTES;
            if is_too_large { Err(Fault::FileTooLarge) } else { Ok(Box::new(file)) }
        };
        let hints = Hints { named: Format::of_path(path), ..Hints::default() };
        Self { file: Some(path.into()), modified: modified(path), hints, ..Self::unread(open()) }
    }

    /// Reads any stream, such as standard input.
    pub fn new(input: impl Read + Send + 'static) -> Self {
        Self::unread(Ok(Box::new(input)))
    }

    fn unread(input: Result<Box<dyn Read + Send>, Fault>) -> Self {
        Self {
            state: State::Unread(input),
            file: None,
            modified: None,
            hints: Hints::default(),
            games: 0,
            ahead: None,
            footer: String::new(),
            encoding: Encoding::UTF_8,
            first_line_passed_over: None,
            has_failed: false,
        }
    }

    /// Reads the contents of a file.
    ///
    /// ```
    /// let gbk = b"1. \xc5\xda\xb6\xfe\xc6\xbd\xce\xe5";
    /// let record = game_records::Reader::from_bytes(gbk).next().unwrap()?;
    /// assert!(record.main_line().eq(["h2e2"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(io::Cursor::new(bytes.into()))
    }

    /// Reads pasted text.
    pub fn from_text(text: &str) -> Self {
        Self::from_bytes(text).in_encoding(Encoding::UTF_8)
    }

    /// Takes records to be of this game, with these options, wherever they do not say.
    ///
    /// ```
    /// use game_records::Reader;
    ///
    /// let renju: referee::GameSpec = "renju".parse()?;
    /// let record = Reader::from_text("h8i9j10").assuming(renju).next().unwrap()?;
    /// assert_eq!(record.spec(), renju);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn assuming(mut self, game: impl Into<Option<GameSpec>>) -> Self {
        self.hints.game = game.into();
        self
    }

    /// Takes the text to be in this encoding, unless it starts with a byte-order mark.
    #[must_use]
    pub fn in_encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.hints.encoding = encoding.into();
        self
    }

    /// The text so far that is in no record, such as a web page around the games.
    pub fn passed_over(&self) -> Option<Omission> {
        self.first_line_passed_over.map(|line| Omission::OtherText { line })
    }

    /// The file as it was read, for saving over it later. Ask once all of its games have been taken.
    pub fn origin(&self) -> Option<Origin> {
        let path = self.file.clone()?;
        let digest = Digest::of_file(&path).ok().filter(|_| modified(&path) == self.modified);
        let mut unread = LeftOut::default();
        unread.extend(self.passed_over());
        if self.has_failed || self.ahead.is_some() || !matches!(self.state, State::Finished) {
            unread.add(Omission::OtherGames);
        }
        Some(Origin { path, encoding: self.encoding, digest, unread })
    }

    /// How far into a text file reading has come, for a progress bar.
    pub fn bytes_read(&self) -> u64 {
        match &self.state {
            State::Text(source, _) => source.bytes_read(),
            State::Unread(_) | State::Binary(_) | State::Finished => 0,
        }
    }

    /// The outer error is the whole file's, and ends it.
    fn next_game(&mut self) -> Result<Option<Result<Record, ReadError>>, ReadError> {
        let mut state = match std::mem::replace(&mut self.state, State::Finished) {
            State::Unread(input) => State::begin(input?, self.hints)?,
            state => state,
        };
        let game = match &mut state {
            State::Text(source, games) => self.next_in_text(source, &mut **games)?,
            State::Binary(games) => games.next(),
            State::Unread(_) | State::Finished => return Ok(None),
        };
        match game {
            Some(_) => self.state = state,
            None if self.games == 0 => return Err(Fault::NoGames.into()),
            None => {}
        }
        Ok(game)
    }

    fn next_in_text(
        &mut self,
        source: &mut Source,
        games: &mut dyn TextReader,
    ) -> Result<Option<Result<Record, ReadError>>, ReadError> {
        source.begin_game();
        let (first_line, was_near_end) = (source.line(), source.is_near_end());
        let game = games.next(source);
        self.encoding = source.encoding();
        self.first_line_passed_over = source.first_line_passed_over();
        if let Some(failure) = source.take_failure() {
            return Err(failure);
        }
        let mut prose = source.take_kept();
        Ok(match (game, source.take_bad_bytes()) {
            (Some(_), Some(bad_bytes)) => Some(Err(bad_bytes)),
            // Bad bytes and no game at all are most likely a file of some other kind.
            (None, Some(bad_bytes)) if self.games > 0 || self.hints.encoding.is_some() => {
                return Err(bad_bytes);
            }
            (Some(Ok(mut record)), None) if !prose.is_empty() => {
                let notes = record.tree.notes_mut(NodeId::ROOT);
                append_line(&mut prose, &notes.comment);
                notes.comment = prose;
                Some(Ok(record))
            }
            (Some(game), None) => Some(game),
            (None, _) => {
                // A footer joins the last game only if that was read with the end of the file in
                // memory. Otherwise the game has already been returned, and the footer is lost.
                if !prose.is_empty() && !was_near_end {
                    self.first_line_passed_over.get_or_insert(first_line);
                }
                self.footer = prose;
                None
            }
        })
    }

    fn next_item(&mut self) -> Option<Result<Record, ReadError>> {
        let game = match self.next_game() {
            Ok(game) => {
                let game = game?;
                self.games += 1;
                game.map_err(|error| ReadError { game: Some(self.games), ..error })
            }
            Err(error) => Err(error),
        };
        self.has_failed |= game.is_err();
        Some(game.map_err(|error| ReadError { file: self.file.clone(), ..error }))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut game = self.ahead.take().or_else(|| self.next_item())?;
        // Only reading on shows that a game is the last, so that the prose under it is its footer.
        if let (Ok(record), State::Text(source, _)) = (&mut game, &self.state)
            && source.is_near_end()
        {
            self.ahead = self.next_item();
            if !self.footer.is_empty() {
                let last = record.last().id();
                record.tree.notes_mut(last).add_comment(&std::mem::take(&mut self.footer));
            }
        }
        Some(game)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, games, .. } = self;
        f.debug_struct("Reader").field("file", file).field("games", games).finish_non_exhaustive()
    }
}
