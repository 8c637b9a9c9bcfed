//! The GUI's end of the Hub protocol, in both of its versions.

use std::time::Duration;

use checkers_rules::draughts::{Game, Position};
use computer_player::{Allowance, Analysis, Clock, Fault, Limits, Line, Purpose, Stop};
use referee::GameSpec;

use super::{
    GAME,
    syntax::{Message, WIN, quoted, read_move, read_score, write_move, write_position},
};
use crate::{
    awaited::{AwaitedMove, Deadlines},
    command::EngineCommand,
    driver::{Connection, MOST_OPTIONS, illegal_move, plain_clock},
    lines::printable,
    process::Process,
};

/// What version 1 scores a won game as, in men.
const FIRST_VERSION_WIN: f64 = 20.0;

/// A version of the protocol. An engine shows which it speaks by how it answers `hub`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    /// That of Scan 2.0, whose arguments have no names.
    First,
    Second,
}

/// A draughts engine that has been greeted and set up.
#[derive(Debug)]
pub(super) struct HubEngine {
    process: Process,
    name: Option<String>,
    version: Version,
}

/// What an engine says during a search.
enum Report {
    Info { depth: u32, men: f64, nodes: u64, moves: String },
    Done(Option<String>),
    Error(String),
}

impl HubEngine {
    pub(super) fn start(command: &EngineCommand, patience: Duration) -> Result<Self, Fault> {
        let mut process = Process::start(command, patience)?;
        let (mut name, mut version, mut known) = (None, Version::Second, Vec::new());
        process.send("hub");
        process.await_answer("hub", |line| {
            let message = Message::read(line);
            match message.command.as_str() {
                "name" => {
                    (name, version) = (line.strip_prefix("name").map(printable), Version::First);
                }
                "id" => {
                    let parts =
                        ["name", "version"].map(|part| message.text(part).unwrap_or_default());
                    name = Some(printable(&parts.join(" ")));
                }
                "param" if known.len() < MOST_OPTIONS => {
                    known.extend(message.text("name").map(printable));
                }
                "wait" => return Some(()),
                _ => {}
            }
            None
        })?;
        for (name, value) in command.options() {
            process.send(match version {
                Version::First => format!("set {name} {value}"),
                Version::Second if known.iter().any(|known| known == name) => {
                    format!("set-param name={} value={}", quoted(name), quoted(&value))
                }
                Version::Second => return Err(Fault::UnknownOption { name: name.into(), known }),
            });
        }
        process.send("init");
        process.await_answer("init", |line| (line == "ready").then_some(()))?;
        Ok(Self { process, name, version })
    }

    /// Sends the position after the last capture or move of a man, and the moves since, which is all
    /// that repetition needs.
    fn send_position(&self, game: &Game) {
        let mut earlier = game.clone();
        let mut moves: Vec<_> =
            (0..game.quiet_plies()).map_while(|_| earlier.undo().map(write_move)).collect();
        moves.reverse();
        let mut start = write_position(earlier.position());
        match self.version {
            Version::First => {
                start[..1].make_ascii_lowercase();
                self.process.send(format!("pos {start}"));
                for mv in moves {
                    self.process.send(format!("move {mv}"));
                }
            }
            Version::Second if moves.is_empty() => self.process.send(format!("pos pos={start}")),
            Version::Second => {
                self.process.send(format!("pos pos={start} moves={}", quoted(&moves.join(" "))));
            }
        }
    }

    /// Sends the limits, and starts the search.
    fn go(&self, limits: &Limits) -> Deadlines {
        let clock = plain_clock(limits.time);
        let time = limits.allowance().map(Allowance::fixed);
        let commands = match self.version {
            Version::First => first_version_go(limits, clock, time),
            Version::Second => second_version_go(limits, clock, time),
        };
        for command in commands {
            self.process.send(command);
        }
        let is_unbounded = self.version == Version::First && limits.depth.is_none();
        Deadlines {
            // Version 1 cannot be given a number of nodes.
            stop_after: (is_unbounded && limits.nodes.is_some() && time.is_none())
                .then_some(Limits::USUAL_TIME),
            due: clock.map(|clock| clock.remaining).or(time),
        }
    }

    fn read_report(&self, line: &str) -> Option<Report> {
        let message = Message::read(line);
        let words: Vec<_> = line.split_whitespace().skip(1).collect();
        Some(match (self.version, message.command.as_str()) {
            (Version::First, "info") => {
                let [depth, _, score, nodes, _, _, ref moves @ ..] = words[..] else { return None };
                let (depth, nodes) = (depth.parse().ok()?, nodes.parse().ok()?);
                Report::Info {
                    depth,
                    men: score.parse::<f64>().ok()? / 100.0,
                    nodes,
                    moves: moves.join(" "),
                }
            }
            (Version::First, "move") => Report::Done(words.first().map(|&mv| mv.into())),
            (Version::First, "error") => Report::Error(words.join(" ")),
            (Version::Second, "info") => Report::Info {
                depth: message.value("depth").unwrap_or_default(),
                men: message.value("score")?,
                nodes: message.value("nodes").unwrap_or_default(),
                moves: message.value("pv")?,
            },
            (Version::Second, "done") => Report::Done(message.value("move")),
            (Version::Second, "error") => {
                Report::Error(message.value("message").unwrap_or_default())
            }
            _ => return None,
        })
    }

    fn await_move(
        &mut self,
        position: &Position,
        mut awaited: AwaitedMove,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Fault> {
        let win = if self.version == Version::First { FIRST_VERSION_WIN } else { WIN };
        let mut analysis = Analysis::default();
        loop {
            let line = awaited.next_line(&mut self.process)?;
            match self.read_report(&line) {
                Some(Report::Info { depth, men, nodes, moves }) => {
                    let moves = standard_line(*position, &moves);
                    let Some(best) = moves.first().cloned() else { continue };
                    let lines = vec![Line { score: read_score(men, win), moves }];
                    analysis = Analysis { best, lines, depth, nodes, time: awaited.waited() };
                    progress(&analysis);
                }
                Some(Report::Done(text)) => {
                    let text = text.ok_or(Fault::NoMove)?;
                    let mv = read_move(&text, position).map_err(|why| illegal_move(&text, &why))?;
                    return Ok(Analysis { best: position.notation(mv).to_string(), ..analysis });
                }
                // Any move that it went on to find could be for another position.
                Some(Report::Error(reply)) => {
                    return Err(Fault::Refused { command: "pos", reply: printable(&reply) });
                }
                None => {}
            }
        }
    }
}

fn first_version_go(limits: &Limits, clock: Option<Clock>, time: Option<Duration>) -> Vec<String> {
    let mut commands = Vec::new();
    commands.extend(limits.depth.map(|depth| format!("depth {}", depth.max(1))));
    commands.extend(match clock {
        Some(Clock { remaining, increment, moves_to_go, .. }) => Some(format!(
            "level {} {} {}",
            moves_to_go.unwrap_or(0),
            remaining.saturating_sub(increment).as_millis(),
            increment.as_millis(),
        )),
        None => time.map(|time| format!("time {}", time.as_millis().max(1))),
    });
    commands.push(if limits.purpose == Purpose::Analysis { "analyse" } else { "go" }.into());
    commands
}

fn second_version_go(limits: &Limits, clock: Option<Clock>, time: Option<Duration>) -> Vec<String> {
    let mut commands = Vec::new();
    commands.extend(limits.depth.map(|depth| format!("level depth={}", depth.max(1))));
    commands.extend(limits.nodes.map(|nodes| format!("level nodes={}", nodes.max(1))));
    commands.extend(match clock {
        Some(Clock { remaining, increment, moves_to_go, .. }) => Some(format!(
            "level {}time={:.3} inc={:.3}",
            moves_to_go.map(|moves| format!("moves={moves} ")).unwrap_or_default(),
            // Hub adds the increment before a move, and our clocks after it.
            remaining.saturating_sub(increment).as_secs_f64(),
            increment.min(remaining).as_secs_f64(),
        )),
        None => time.map(|time| format!("level move-time={:.3}", time.as_secs_f64())),
    });
    if commands.is_empty() {
        commands.push("level infinite".into());
    }
    commands
        .push(if limits.purpose == Purpose::Analysis { "go analyze" } else { "go think" }.into());
    commands
}

/// A line of Hub's moves in the standard notation, as far as they are legal.
fn standard_line(mut position: Position, moves: &str) -> Vec<String> {
    let standard = moves.split_whitespace().map_while(|text| {
        let mv = read_move(text, &position).ok()?;
        let text = position.notation(mv).to_string();
        position.play_unchecked(mv);
        Some(text)
    });
    standard.collect()
}

impl Connection for HubEngine {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn suits(&self, game: GameSpec) -> bool {
        game == GAME
    }

    fn new_game(&mut self) -> Result<(), Fault> {
        self.process.send(if self.version == Version::First { "new" } else { "new-game" });
        // Clearing a table can take longer than a move, and is not to be charged to the first one.
        self.process.send("ping");
        self.process.await_answer("ping", |line| (line == "pong").then_some(()))
    }

    fn think(
        &mut self,
        game: &referee::Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<Analysis>, Fault> {
        let referee::Game::Draughts(game) = game else { unreachable!("Hub carries only draughts") };
        self.send_position(game);
        let awaited = AwaitedMove::new(self.go(limits), stop, "ping");
        self.await_move(game.position(), awaited, progress).map(Some)
    }

    fn quit(&mut self) {
        self.process.quit("quit");
    }
}
