//! The engine's end of UCI, UCCI and UGI.

mod go;
mod position;
mod search;

use std::{collections::VecDeque, io, num::NonZero, rc::Rc, thread, time::Duration};

use computer_player::{Book, Engine, HashSize, Level, Limits};
use referee::{Game, GameSpec};

use self::position::{answer, read_position};
use super::syntax::after;
use crate::{
    driver::{AUTHOR, Input, NAME, Output, VERSION},
    inbox::Inbox,
    lines::printable,
    protocol::Protocol,
};

/// The most lines that a GUI may ask for. No position of xiangqi has more moves.
const MOST_LINES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Verb {
    Uci,
    Ucci,
    Ugi,
    IsReady,
    SetOption,
    #[strum(serialize = "ucinewgame", serialize = "uginewgame")]
    NewGame,
    Position,
    BanMoves,
    Go,
    Stop,
    PonderHit,
    Probe,
    Query,
    Debug,
    Register,
    Quit,
}

struct GuiCommand {
    verb: Verb,
    words: Vec<String>,
}

impl GuiCommand {
    /// Unknown words before a command are skipped, as UCI asks.
    ///
    /// The Cyclone dialect of UCI, which `uci2wb` speaks, leaves out the word `position`. So any
    /// line that has part of a position is taken for that command, to be understood or refused.
    fn read(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().map(String::from).collect();
        let is_part_of_position = |word: &String| {
            let is_keyword = |keyword: &&str| word.eq_ignore_ascii_case(keyword);
            ["fen", "startpos", "moves"].iter().any(is_keyword) || word.matches('/').count() > 7
        };
        words.iter().enumerate().find_map(|(at, word)| {
            let (verb, first) = match word.parse() {
                Ok(verb) => (verb, at + 1),
                Err(_) if is_part_of_position(word) => (Verb::Position, at),
                Err(_) => return None,
            };
            Some(Self { verb, words: words[first..].to_vec() })
        })
    }
}

struct Session<'a> {
    output: Output<'a>,
    inbox: Rc<Inbox<GuiCommand>>,
    /// Commands that came during a search, and wait for its end.
    deferred: VecDeque<GuiCommand>,
    protocol: Protocol,
    spec: GameSpec,
    limits: Limits,
    /// The unit of UCCI's times.
    unit: Duration,
    /// UCCI's mode in which nothing interrupts a search.
    batch: bool,
    /// None after a `position` that could not be read.
    game: Option<Game>,
    banned: Vec<String>,
}

/// Speaks `protocol`, until a greeting asks for another.
pub(super) fn serve(
    protocol: Protocol,
    spec: GameSpec,
    engine: &mut dyn Engine,
    limits: Limits,
    input: Input,
    output: Output,
) -> io::Result<()> {
    let mut session = Session {
        output,
        inbox: Inbox::listen(input.filter_map(|line| GuiCommand::read(&line)))?,
        deferred: VecDeque::new(),
        protocol,
        spec,
        limits,
        unit: Duration::from_millis(1),
        batch: false,
        game: Some(Game::new(spec)),
        banned: Vec::new(),
    };
    while let Some(command) = session.next_command() {
        session.execute(&command, engine)?;
        if command.verb == Verb::Quit {
            break;
        }
    }
    Ok(())
}

impl Session<'_> {
    fn is_ucci(&self) -> bool {
        self.protocol == Protocol::Ucci
    }

    fn next_command(&mut self) -> Option<GuiCommand> {
        self.deferred.pop_front().or_else(|| self.inbox.next_command())
    }

    fn execute(&mut self, command: &GuiCommand, engine: &mut dyn Engine) -> io::Result<()> {
        let words: Vec<_> = command.words.iter().map(String::as_str).collect();
        match command.verb {
            Verb::Uci => self.greet(Protocol::Uci)?,
            Verb::Ucci => self.greet(Protocol::Ucci)?,
            Verb::Ugi if Protocol::Ugi.carries(self.spec) => self.greet(Protocol::Ugi)?,
            Verb::IsReady => self.output.say("readyok")?,
            Verb::SetOption => self.set_option(&words, engine),
            Verb::NewGame => engine.new_game(),
            Verb::Position => {
                self.banned.clear();
                let game = read_position(&words, self.spec);
                if let Err(error) = &game {
                    let kind = if self.is_ucci() { "message" } else { "string" };
                    self.output.say(format!("info {kind} {}", printable(&error.to_string())))?;
                }
                self.game = game.ok();
            }
            Verb::BanMoves => self.banned.clone_from(&command.words),
            Verb::Go => self.go(&words, engine)?,
            Verb::Query if self.protocol == Protocol::Ugi => self.respond(&words.join(" "))?,
            Verb::Stop if self.is_ucci() => self.output.say("nobestmove")?,
            Verb::Probe if self.is_ucci() => self.output.say("pophash")?,
            Verb::Quit if self.is_ucci() => self.output.say("bye")?,
            _ => {}
        }
        Ok(())
    }

    /// A manager waits for the response, so it gets one even where there is nothing to tell.
    fn respond(&mut self, question: &str) -> io::Result<()> {
        let answer = self.game.as_ref().and_then(|game| answer(question, game));
        self.output.say(format!("response {}", answer.as_deref().unwrap_or("unknown")))
    }

    fn greet(&mut self, protocol: Protocol) -> io::Result<()> {
        self.protocol = protocol;
        let Limits { level, threads, hash_size, .. } = self.limits;
        let (least, most, most_threads) = (HashSize::LEAST, HashSize::MOST, Limits::MOST_THREADS);
        let levels = format!("min {} max {}", Level::BEGINNER, Level::FULL);
        self.output.say(format!("id name {NAME} {VERSION}\nid author {AUTHOR}"))?;
        self.output.say(if self.is_ucci() {
            format!(
                "option usemillisec type check default true\n\
                 option batch type check default false\n\
                 option ponder type check default false\n\
                 option usebook type check default true\n\
                 option threads type spin min 0 max {most_threads} default {threads}\n\
                 option hashsize type spin min 0 max {most} default {hash_size}\n\
                 option level type spin {levels} default {level}\n\
                 option newgame type button\n\
                 ucciok"
            )
        } else {
            let greeting = protocol.to_string().to_lowercase();
            format!(
                "option name Threads type spin default {threads} min 1 max {most_threads}\n\
                 option name Hash type spin default {hash_size} min {least} max {most}\n\
                 option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
                 option name Ponder type check default false\n\
                 option name OwnBook type check default true\n\
                 option name Level type spin default {level} {levels}\n\
                 option name Clear Hash type button\n\
                 {greeting}ok"
            )
        })
    }

    fn set_option(&mut self, words: &[&str], engine: &mut dyn Engine) {
        let (name, value) = match words {
            ["name", rest @ ..] => {
                let name = rest.split(|&word| word == "value").next().unwrap_or_default();
                (name, after(rest, "value").unwrap_or_default())
            }
            _ => words.split_at(words.len().min(1)),
        };
        let value = value.join(" ").to_lowercase();
        let is_on = matches!(value.as_str(), "true" | "on");
        match (name.join(" ").to_lowercase().as_str(), value.parse::<usize>()) {
            ("usemillisec", _) => self.unit = Duration::from_millis(if is_on { 1 } else { 1000 }),
            ("batch", _) => self.batch = is_on,
            ("usebook" | "ownbook", _) => {
                self.limits.book = if is_on { Book::Open } else { Book::Closed };
            }
            ("threads", Ok(0)) => {
                self.limits.threads = thread::available_parallelism().map_or(1, NonZero::get);
            }
            ("threads", Ok(threads)) => self.limits.threads = threads,
            ("hashsize", Ok(0)) => self.limits.hash_size = HashSize::USUAL,
            ("hash" | "hashsize", Ok(size)) => {
                self.limits.hash_size = HashSize::clamped(size as u64);
            }
            ("multipv", Ok(lines)) => self.limits.lines = lines.clamp(1, MOST_LINES),
            ("level", _) => self.limits.level = value.parse().unwrap_or(self.limits.level),
            ("newgame" | "clear hash", _) => engine.new_game(),
            _ => {}
        }
    }
}
