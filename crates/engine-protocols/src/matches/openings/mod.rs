//! Where the games of a match begin.

mod random;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use game_records::{Format, ReadError, Reader, Record};
use referee::{Game, GameSpec, Strictness};

use self::random::Generator;

/// The largest file of lines that is read, in bytes.
const LARGEST_FILE: u64 = 16 << 20;

/// A position and the moves that are played from it before the engines take over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// The start, if it is not the usual one.
    pub position: Option<String>,
    /// The moves, in the standard notation.
    pub moves: Vec<String>,
}

/// Why a file or text is no list of openings.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum OpeningsError {
    #[error("there are no openings in it")]
    Empty,
    #[error("line {line}: there is no move or position on it")]
    Blank { line: usize },
    #[error("line {line}: the game is already over")]
    Over { line: usize },
    #[error("its game {number} is not one of {game} that can be played on")]
    Unplayable { number: usize, game: GameSpec },
    #[error("its game {number} is {found}, not {game}")]
    OtherBoard { number: usize, found: GameSpec, game: GameSpec },
    #[error("it is not text, or is UTF-16 with no byte-order mark")]
    NotText,
    #[error("it is larger than {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error(transparent)]
    Records(#[from] ReadError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// An endless supply of openings.
#[derive(Debug)]
pub struct Openings(Source);

#[derive(Debug)]
enum Source {
    Listed { openings: Vec<Opening>, next: usize },
    Generated(Box<Generator>),
}

impl Openings {
    /// Reads a file: the main line of each game if its extension is a record format's, such as
    /// `.pgn`, and otherwise [lines](Self::parse).
    ///
    /// # Errors
    /// If it cannot be read, or has anything but openings of `game`, or none.
    pub fn open(game: GameSpec, path: &Path) -> Result<Self, OpeningsError> {
        if Format::of_path(path).is_none_or(|format| format == Format::MoveList) {
            let mut bytes = Vec::new();
            File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > LARGEST_FILE {
                return Err(OpeningsError::TooLarge);
            }
            return Self::from_lines(game, &game_records::decode(bytes)?);
        }
        Self::from_records(game, Reader::open(path))
    }

    /// Reads one opening from each line, to be played in order and then again.
    ///
    /// A line has moves, a position, or a position followed by the word `moves` and moves. Stones
    /// may be run together, as `h8i9h10`. Blank lines and comments that begin with `#` are skipped.
    /// Text that has tags, or one numbered round on each line, is read as records instead.
    ///
    /// ```
    /// let mut openings = engine_protocols::Openings::parse("gomoku".parse()?, "h8 i9 j10\n")?;
    /// assert_eq!(openings.draw().moves, ["h8", "i9", "j10"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first line that is no opening of `game`, or that there is none.
    pub fn parse(game: GameSpec, text: &str) -> Result<Self, OpeningsError> {
        Self::from_lines(game, &game_records::decode(text)?)
    }

    fn from_lines(game: GameSpec, text: &str) -> Result<Self, OpeningsError> {
        if text.contains('\0') {
            return Err(OpeningsError::NotText);
        }
        if holds_records(game, text) {
            return Self::from_records(game, Reader::from_text(text));
        }
        let lines = (1..).zip(text.lines().map(without_comment)).filter(|(_, it)| !it.is_empty());
        let mut openings = Vec::new();
        for (line, text) in lines {
            let (position, records) = read_line(game, text);
            for record in records {
                let record =
                    record.map_err(|error| ReadError { game: None, line: Some(line), ..error })?;
                if position.is_empty() && record.main_line().next().is_none() {
                    return Err(OpeningsError::Blank { line });
                }
                openings.push(playable(game, &record).ok_or(OpeningsError::Over { line })?);
            }
        }
        Self::listed(openings)
    }

    fn from_records(game: GameSpec, records: Reader) -> Result<Self, OpeningsError> {
        let openings = (1..).zip(records.assuming(game)).map(|(number, record)| {
            let record = record?;
            if !share_a_board(record.spec(), game) {
                return Err(OpeningsError::OtherBoard { number, found: record.spec(), game });
            }
            playable(game, &record).ok_or(OpeningsError::Unplayable { number, game })
        });
        Self::listed(openings.collect::<Result<_, _>>()?)
    }

    fn listed(openings: Vec<Opening>) -> Result<Self, OpeningsError> {
        if openings.is_empty() {
            return Err(OpeningsError::Empty);
        }
        Ok(Self(Source::Listed { openings, next: 0 }))
    }

    /// A few random moves each time, which a short search finds about level. While it can, it gives
    /// none twice. The same seed gives the same openings.
    pub fn generate(game: GameSpec, seed: Option<u64>) -> Self {
        Self(Source::Generated(Box::new(Generator::new(game, seed))))
    }

    /// The next opening.
    pub fn draw(&mut self) -> Opening {
        match &mut self.0 {
            Source::Listed { openings, next } => {
                *next += 1;
                openings[(*next - 1) % openings.len()].clone()
            }
            Source::Generated(generator) => generator.generate(),
        }
    }
}

/// A line less its comment, and whatever an editor or a spreadsheet has put around it.
fn without_comment(line: &str) -> &str {
    let text = line.split(['#', '＃']).next().unwrap_or_default();
    text.trim_matches(|c: char| c.is_whitespace() || "\",;\u{1a}\u{feff}".contains(c))
}

/// Whether `text` is whole records, and not an opening on each line.
fn holds_records(game: GameSpec, text: &str) -> bool {
    let beginning = |start| text.lines().map(without_comment).find(|line| line.starts_with(start));
    // A list may be numbered too, but a first line that is longer than a round gives it away.
    let is_long = |line| {
        read_line(game, line).1.flatten().any(|record| record.main_line().count() > game.seats())
    };
    beginning("[").or(beginning("(")).is_some()
        || beginning("2.").is_some() && !beginning("1.").is_some_and(is_long)
}

/// A line's position, which may be empty, and the line as a record.
fn read_line(game: GameSpec, line: &str) -> (&str, Reader) {
    let (position, moves) = match line.split_once("moves") {
        Some(parts) => parts,
        None if is_meant_as_position(game, line) => (line, ""),
        None => ("", line),
    };
    // A line may have been copied from a UCI command.
    let strip = |text, word| str::trim_start_matches(text, word).trim();
    let fen = ["position", "fen", "startpos"].into_iter().fold(position, strip);
    (position, Reader::from_text(&format!("[FEN \"{fen}\"] {moves}")).assuming(game))
}

/// Whether a line is a position, sound or not. Moves such as `C2=5` may have the same signs.
fn is_meant_as_position(game: GameSpec, line: &str) -> bool {
    let begins_with_no_move = || {
        let played = Game::new(game).play_line(line, Strictness::Game);
        played.is_err_and(|error| error.number == 1 && error.reason.is_unreadable())
    };
    line.contains('/')
        || line.ends_with("startpos")
        || line.contains(['=', ':']) && begins_with_no_move()
}

/// Whether the openings of one game mean the same in the other, though its rules may differ.
fn share_a_board(one: GameSpec, other: GameSpec) -> bool {
    let outline = |game: GameSpec| (game.name(), game.seats(), Game::new(game).legal_moves());
    one == other || outline(one) == outline(other)
}

/// A record's main line, if a game of `spec` can go on from its end.
fn playable(spec: GameSpec, record: &Record) -> Option<Opening> {
    let position = record.start().unusual_position();
    let mut game = Game::starting_at(spec, position.as_deref()).ok()?;
    let moves = record.main_line().map(|text| game.play(text).ok()).collect::<Option<_>>()?;
    game.outcome().is_none().then_some(Opening { position, moves })
}
