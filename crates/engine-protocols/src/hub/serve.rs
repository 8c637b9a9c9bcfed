//! The engine's end of the Hub protocol, in its version 2.

use std::{collections::VecDeque, io, mem, rc::Rc, time::Instant};

use checkers_rules::draughts::{Game, Move, Position};
use computer_player::{Analysis, Clock, Engine, HashSize, Level, Limits, Purpose, Stop, Time};

use super::{
    RULES,
    syntax::{Message, SyntaxError, quoted, read_move, read_position, write_move, write_score},
};
use crate::{
    driver::{AUTHOR, Input, NAME, Output, VERSION},
    inbox::{Event, Inbox, ponder_hit_deadline},
    lines::printable,
};

struct Session<'a> {
    output: Output<'a>,
    inbox: Rc<Inbox<Message>>,
    /// Commands that came during a search, and wait for its end.
    deferred: VecDeque<Message>,
    /// The limits before any `level`.
    usual: Limits,
    /// What `level` has asked for since the last position.
    bounds: Bounds,
    /// None after a `pos` that could not be read.
    game: Option<Game>,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    time: Option<Time>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

/// A search that is under way.
struct Search {
    position: Position,
    stop: Stop,
    /// The limits once any pondering is over.
    limits: Limits,
    ponders: bool,
    /// When to stop a search that began as pondering.
    deadline: Option<Instant>,
}

pub(super) fn serve(
    engine: &mut dyn Engine,
    limits: Limits,
    input: Input,
    output: Output,
) -> io::Result<()> {
    let mut session = Session {
        output,
        inbox: Inbox::listen(input.map(|line| Message::read(&line)))?,
        deferred: VecDeque::new(),
        usual: limits,
        bounds: Bounds::default(),
        game: Some(Game::new(RULES)),
    };
    while let Some(message) = session.next_message().filter(|message| message.command != "quit") {
        session.execute(&message, engine)?;
    }
    Ok(())
}

impl Session<'_> {
    fn next_message(&mut self) -> Option<Message> {
        self.deferred.pop_front().or_else(|| self.inbox.next_command())
    }

    fn execute(&mut self, message: &Message, engine: &mut dyn Engine) -> io::Result<()> {
        match message.command.as_str() {
            "hub" => self.greet()?,
            "set-param" => self.set_parameter(message)?,
            "init" => self.output.say("ready")?,
            "ping" => self.output.say("pong")?,
            "new-game" => engine.new_game(),
            "pos" => {
                let game = read_game(message);
                if let Err(error) = &game {
                    self.complain(&error.to_string())?;
                }
                (self.game, self.bounds) = (game.ok(), Bounds::default());
            }
            "level" => self.bounds.add(message),
            "go" => self.go(message, engine)?,
            _ => {}
        }
        Ok(())
    }

    fn complain(&mut self, reason: &str) -> io::Result<()> {
        self.output.say(format!("error message={}", quoted(&printable(reason))))
    }

    fn greet(&mut self) -> io::Result<()> {
        let Limits { level, threads, hash_size, .. } = self.usual;
        let (least, most, most_threads) = (HashSize::LEAST, HashSize::MOST, Limits::MOST_THREADS);
        let (lowest, highest, author) = (Level::BEGINNER, Level::FULL, quoted(AUTHOR));
        self.output.say(format!(
            "id name={NAME} version={VERSION} author={author}\n\
             param name=threads value={threads} type=int min=1 max={most_threads}\n\
             param name=hash value={hash_size} type=int min={least} max={most}\n\
             param name=level value={level} type=int min={lowest} max={highest}\n\
             wait"
        ))
    }

    fn set_parameter(&mut self, message: &Message) -> io::Result<()> {
        let limits = &mut self.usual;
        match message.text("name").unwrap_or_default() {
            "threads" => limits.threads = message.value("value").unwrap_or(limits.threads),
            "hash" => {
                limits.hash_size =
                    message.value("value").map_or(limits.hash_size, HashSize::clamped);
            }
            "level" => limits.level = message.value("value").unwrap_or(limits.level),
            "variant" if message.text("value") != Some("normal") => {
                self.complain("only the normal variant is played")?;
            }
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, message: &Message, engine: &mut dyn Engine) -> io::Result<()> {
        let Some(game) = self.game.clone().filter(|game| game.outcome().is_none()) else {
            self.complain("there is no position with a move to search")?;
            return self.output.say("done");
        };
        let Bounds { time, depth, nodes } = self.bounds;
        let is_analysis = message.text("analyze").is_some();
        let purpose = if is_analysis { Purpose::Analysis } else { Purpose::Play };
        let time = time.unwrap_or(self.usual.time);
        let (depth, nodes) = (depth.or(self.usual.depth), nodes.or(self.usual.nodes));
        let limits = Limits { time, depth, nodes, purpose, ..self.usual };
        let (position, ponders) = (*game.position(), message.text("ponder").is_some());
        let mut search = Search { position, stop: Stop::new(), limits, ponders, deadline: None };

        let limits = Limits { time: if ponders { Time::Infinite } else { time }, ..limits };
        let (inbox, stop) = (Rc::clone(&self.inbox), search.stop.clone());
        let game = referee::Game::Draughts(game.into());
        let found =
            inbox.think(engine, &game, &limits, &stop, || self.await_result(&mut search))?;

        let found = found.unwrap_or_default();
        let line = found.line_of(&found.best);
        let moves = line.map_or(std::slice::from_ref(&found.best), |line| &line.moves);
        let mut words = vec![String::from("done")];
        for (name, mv) in ["move", "ponder"].into_iter().zip(moves_along(position, moves)) {
            words.push(format!("{name}={}", write_move(mv)));
        }
        self.output.say(words.join(" "))
    }

    /// Relays progress and takes commands until the search has ended. Hub lets it end at any time.
    fn await_result(&mut self, search: &mut Search) -> io::Result<Option<Analysis>> {
        let mut earlier = mem::take(&mut self.deferred);
        loop {
            let is_endless = search.ponders || search.limits.time == Time::Infinite;
            if self.inbox.has_input_ended() && earlier.is_empty() && is_endless {
                search.stop.raise();
            }
            let event = earlier.pop_front().map(Event::Command);
            match event.or_else(|| self.inbox.next(search.deadline)) {
                Some(Event::Command(message)) => self.interrupt(message, search)?,
                Some(Event::EndOfInput) => {}
                Some(Event::Progress(found)) => self.report(&found, search.position)?,
                Some(Event::Finished(found)) => return Ok(found),
                None => {
                    search.deadline = None;
                    search.stop.raise();
                }
            }
        }
    }

    /// Takes a command that comes during a search.
    fn interrupt(&mut self, message: Message, search: &mut Search) -> io::Result<()> {
        // A command that follows a waiting `go` is meant for that search.
        let has_waiting_go = self.deferred.iter().any(|waiting| waiting.command == "go");
        match message.command.as_str() {
            "ping" if !search.stop.is_raised() => return self.output.say("pong"),
            "stop" | "quit" => search.stop.raise(),
            "ponder-hit" if search.ponders && !has_waiting_go => {
                search.deadline = ponder_hit_deadline(&search.limits);
                search.ponders = false;
            }
            _ => {}
        }
        self.deferred.push_back(message);
        Ok(())
    }

    fn report(&mut self, found: &Analysis, position: Position) -> io::Result<()> {
        let Some(line) = found.lines.first() else { return Ok(()) };
        let moves: Vec<_> = moves_along(position, &line.moves).map(write_move).collect();
        self.output.say(format!(
            "info depth={} score={} nodes={} time={:.3} pv={}",
            found.depth,
            write_score(line.score),
            found.nodes,
            found.time.as_secs_f64(),
            quoted(&moves.join(" ")),
        ))
    }
}

impl Bounds {
    /// Adds what one `level` asks for.
    fn add(&mut self, level: &Message) {
        let clock = level.time("time").map(|time| {
            // Hub adds the increment before a move, and our clocks after it.
            let increment = level.time("inc").unwrap_or_default();
            let moves_to_go = level.value("moves").filter(|&moves| moves > 0);
            Time::Clock(Clock {
                remaining: time + increment,
                increment,
                moves_to_go,
                ..Clock::default()
            })
        });
        let infinite = level.text("infinite").map(|_| Time::Infinite);
        self.time = infinite.or(level.time("move-time").map(Time::Fixed)).or(clock).or(self.time);
        self.depth = level.value("depth").or(self.depth);
        self.nodes = level.value("nodes").or(self.nodes);
    }
}

/// The game that a `pos` gives.
fn read_game(message: &Message) -> Result<Game, SyntaxError> {
    let start = message.text("pos").map_or_else(|| Ok(Position::new(RULES)), read_position)?;
    let mut game = Game::from_position(start);
    for text in message.text("moves").unwrap_or_default().split_whitespace() {
        let mv = read_move(text, game.position())?;
        game.replay(mv).map_err(|_| SyntaxError::Move(text.into()))?;
    }
    // The GUI is the referee, and may play on where these rules would have drawn.
    Ok(if game.outcome().is_some() { Game::from_position(*game.position()) } else { game })
}

/// Parses a `line` in the standard notation, as far as its moves are legal.
fn moves_along(mut position: Position, line: &[String]) -> impl Iterator<Item = Move> {
    line.iter().map_while(move |text| {
        let mv = position.parse_move(text).ok()?;
        position.play_unchecked(mv);
        Some(mv)
    })
}
