//! The GUI's end of UCI, UCCI and UGI.

use std::time::Duration;

use computer_player::{Allowance, Analysis, Fault, HashSize, Limits, Line, Stop, Time};
use referee::{BoardGame, Game, GameSpec, Seat, Strictness};

use super::syntax::{after, clock_prefix, field, read_score};
use crate::{
    awaited::{AwaitedMove, Deadlines},
    command::EngineCommand,
    driver::{Connection, MOST_OPTIONS, illegal_move, plain_clock},
    lines::printable,
    process::Process,
    protocol::Protocol,
};

/// An engine that has been greeted and set up.
#[derive(Debug)]
pub(super) struct UciEngine {
    process: Process,
    name: Option<String>,
    protocol: Protocol,
    options: Vec<String>,
    /// What it calls Red's back rank: 0, or 1 in an engine that counts as Western chess does.
    first_rank: u8,
    threads: usize,
    hash_size: HashSize,
    lines: usize,
}

impl UciEngine {
    pub(super) fn start(command: &EngineCommand, patience: Duration) -> Result<Self, Fault> {
        let mut engine = Self {
            process: Process::start(command, patience)?,
            name: None,
            protocol: command.protocol(),
            options: Vec::new(),
            first_rank: 0,
            threads: 1,
            hash_size: HashSize::USUAL,
            lines: 1,
        };
        engine.greet()?;
        if engine.protocol == Protocol::Ucci {
            engine.set("usemillisec", "true");
        }
        // An engine for many variants has to be told which, and under UCI its ranks are 1 to 10.
        let is_xiangqi = engine.protocol != Protocol::Ugi;
        if is_xiangqi && engine.set("UCI_Variant", "xiangqi") && engine.protocol == Protocol::Uci {
            engine.first_rank = 1;
        }
        for (name, value) in command.options() {
            if !engine.set(name, &value) {
                return Err(Fault::UnknownOption { name: name.into(), known: engine.options });
            }
        }
        engine.synchronise()?;
        Ok(engine)
    }

    fn greet(&mut self) -> Result<(), Fault> {
        let greeting = match self.protocol {
            Protocol::Ucci => "ucci",
            Protocol::Ugi => "ugi",
            _ => "uci",
        };
        self.process.send(greeting);
        self.process.await_answer(greeting, |line| {
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["id", "name", name @ ..] => self.name = Some(printable(&name.join(" "))),
                ["option", "name", rest @ ..] | ["option", rest @ ..]
                    if self.options.len() < MOST_OPTIONS =>
                {
                    let name = rest.split(|&word| word == "type").next()?;
                    self.options.push(printable(&name.join(" ")));
                }
                [word] if word.strip_suffix("ok") == Some(greeting) => return Some(()),
                _ => {}
            }
            None
        })
    }

    fn option(&self, name: &str) -> Option<&String> {
        self.options.iter().find(|known| known.eq_ignore_ascii_case(name))
    }

    /// Sets an option if the engine has it, and says whether it does.
    fn set(&self, name: &str, value: &str) -> bool {
        let Some(name) = self.option(name) else { return false };
        self.process.send(match self.protocol {
            Protocol::Ucci => format!("setoption {name} {value}").trim_end().into(),
            _ if value.is_empty() => format!("setoption name {name}"),
            _ => format!("setoption name {name} value {value}"),
        });
        true
    }

    /// Waits until the engine has caught up, discarding whatever it says before that.
    fn synchronise(&mut self) -> Result<(), Fault> {
        self.process.send("isready");
        self.process.await_answer("isready", |line| (line == "readyok").then_some(()))
    }

    /// A position and the moves since. Xiangqi's go back only to the last capture, which is all that
    /// repetition needs.
    fn position_command(&self, game: &Game) -> String {
        let (mut earlier, mut moves) = (game.clone(), Vec::new());
        while !matches!(&earlier, Game::Xiangqi(game) if game.position().quiet_plies() == 0) {
            let Some(mv) = earlier.undo() else { break };
            moves.push(shift_ranks(&earlier.move_text(mv).to_string(), self.first_rank.into()));
        }
        moves.extend((!moves.is_empty()).then(|| "moves".into()));
        // UGI sets no format for a position, but every engine knows its game's start.
        moves.push(if self.protocol == Protocol::Ugi && earlier.unusual_position().is_none() {
            "position startpos".into()
        } else {
            format!("position fen {}", earlier.position())
        });
        moves.reverse();
        moves.join(" ")
    }

    /// Starts the search.
    fn go(&self, limits: &Limits, turn: Seat) -> Deadlines {
        let mut parts = Vec::new();
        parts.extend(limits.depth.map(|depth| format!("depth {}", depth.max(1))));
        parts.extend(limits.nodes.map(|nodes| format!("nodes {}", nodes.max(1))));
        let (mut due, mut stop_after) = (limits.allowance().map(Allowance::fixed), None);
        match (self.clock_fields(limits.time, turn), due) {
            (Some((fields, remaining)), _) => {
                parts.push(fields);
                due = Some(remaining);
            }
            (None, Some(time)) if self.protocol != Protocol::Ucci => {
                parts.push(format!("movetime {}", time.as_millis().max(1)));
            }
            (None, _) => stop_after = due,
        }
        // UCCI takes one limit only.
        if self.protocol == Protocol::Ucci {
            parts.drain(..parts.len().saturating_sub(1));
        }
        let bounds = if parts.is_empty() { "infinite".into() } else { parts.join(" ") };
        self.process.send(format!("go {bounds}"));
        Deadlines { stop_after, due }
    }

    /// A clock as `go` gives it, with its time, if the engine can be left to manage it.
    fn clock_fields(&self, time: Time, turn: Seat) -> Option<(String, Duration)> {
        let clock = plain_clock(time)?;
        let (time, increment) = (clock.remaining.as_millis().max(1), clock.increment.as_millis());
        let to_go = clock.moves_to_go.map(|moves| format!("movestogo {moves}"));
        let fields = if self.protocol == Protocol::Ucci {
            // Engines without this option disagree on whether they count in seconds.
            self.option("usemillisec")?;
            format!("time {time} {}", to_go.unwrap_or_else(|| format!("increment {increment}")))
        } else {
            let opponent = if turn == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
            let [own, other] = [turn, opponent].map(|seat| clock_prefix(self.protocol, seat));
            let times = format!("{own}time {time} {other}time {time} {own}inc {increment}");
            [times].into_iter().chain(to_go).collect::<Vec<_>>().join(" ")
        };
        Some((fields, clock.remaining))
    }

    fn await_move(
        &mut self,
        game: &Game,
        mut awaited: AwaitedMove,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Fault> {
        let mut analysis = Analysis::default();
        loop {
            let line = awaited.next_line(&mut self.process)?;
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["nobestmove", ..] | ["bestmove"] | ["bestmove", "(none)" | "0000", ..] => {
                    return Err(Fault::NoMove);
                }
                ["bestmove", text, ..] => {
                    analysis.best = self.play(text, &mut game.clone())?;
                    return Ok(analysis);
                }
                ["info", "string" | "message", ..] => {}
                ["info", words @ ..] => {
                    analysis.nodes = field(words, "nodes").unwrap_or(analysis.nodes);
                    analysis.time = awaited.waited();
                    if self.read_info(words, game, &mut analysis).is_some() {
                        progress(&analysis);
                    }
                }
                _ => {}
            }
        }
    }

    /// Plays a move as the engine wrote it, and returns it in the standard notation.
    fn play(&self, text: &str, game: &mut Game) -> Result<String, Fault> {
        let shifted = shift_ranks(text, -i32::from(self.first_rank));
        let mv =
            game.read_move(&shifted, Strictness::Board).map_err(|why| illegal_move(text, &why))?;
        let standard = game.move_text(mv).to_string();
        BoardGame::replay(game, mv).map_err(|why| illegal_move(text, &why))?;
        Ok(standard)
    }

    /// Adds an `info` with an exact score to the analysis, as far as its moves are legal.
    fn read_info(&self, words: &[&str], root: &Game, analysis: &mut Analysis) -> Option<()> {
        let rank = field::<usize>(words, "multipv").unwrap_or(1).checked_sub(1)?;
        let is_bound = words.contains(&"lowerbound") || words.contains(&"upperbound");
        if is_bound || rank > analysis.lines.len() || rank >= self.lines {
            return None;
        }
        let score = read_score(after(words, "score")?)?;
        let mut game = root.clone();
        let moves = after(words, "pv")?.iter().map_while(|text| self.play(text, &mut game).ok());
        let moves: Vec<_> = moves.collect();
        let first = moves.first()?.clone();
        if rank == 0 {
            analysis.best = first;
        }
        analysis.depth = field(words, "depth").unwrap_or(analysis.depth);
        analysis.lines.truncate(rank);
        analysis.lines.push(Line { score, moves });
        Some(())
    }
}

impl Connection for UciEngine {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The engine is told none of the rules, so a fresh one would suit them no better.
    fn suits(&self, _: GameSpec) -> bool {
        true
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        match self.protocol {
            Protocol::Ucci => _ = self.set("newgame", ""),
            Protocol::Ugi => self.process.send("uginewgame"),
            _ => self.process.send("ucinewgame"),
        }
        self.synchronise()
    }

    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<Analysis>, Fault> {
        // Setting only what changes leaves the options of the command line in force.
        let (threads, lines) = (limits.threads.max(1), limits.lines.max(1));
        if threads != self.threads {
            self.set("Threads", &threads.to_string());
        }
        if lines != self.lines {
            self.set("MultiPV", &lines.to_string());
        }
        if limits.hash_size != self.hash_size {
            let name = if self.protocol == Protocol::Ucci { "hashsize" } else { "Hash" };
            self.set(name, &limits.hash_size.to_string());
        }
        (self.threads, self.hash_size, self.lines) = (threads, limits.hash_size, lines);
        // A UCCI engine that got `stop` just after its last move has answered that as well.
        self.synchronise()?;
        self.process.send(self.position_command(game));
        let awaited = AwaitedMove::new(self.go(limits, game.to_move()), stop, "isready");
        self.await_move(game, awaited, progress).map(Some)
    }

    fn quit(&mut self) {
        self.process.quit("quit");
    }
}

/// A xiangqi move with `by` added to both of its ranks. Text that is no move stays no move.
fn shift_ranks(text: &str, by: i32) -> String {
    if by == 0 {
        return text.into();
    }
    let files = text.matches(char::is_alphabetic);
    let ranks = text.split(char::is_alphabetic).skip(1);
    let shift = |rank: &str| rank.parse().map_or(-1, |rank: u8| i32::from(rank) + by);
    files.zip(ranks).flat_map(|(file, rank)| [file.into(), shift(rank).to_string()]).collect()
}
