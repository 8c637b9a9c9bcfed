//! The manager's end of the Gomocup protocol.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use computer_player::{Allowance, Analysis, Computer, Engine, Fault, Limits, Line, Score, Stop};
use gomoku_rules::{Color, Game, Move, Phase, Point, Rules};
use referee::GameSpec;

use super::syntax::{NO_TIME_LIMIT, point_at, read_numbers, read_score, rule_number, write_point};
use crate::{
    command::EngineCommand,
    driver::{Connection, illegal_move},
    lines::printable,
    process::Process,
};

/// How long to wait for an answer to `ABOUT` before asking again.
const ASK_AGAIN: Duration = Duration::from_millis(20);

type Stone = (Point, Color);

/// A gomoku engine, which the protocol calls a brain, with a board of one size and rule.
#[derive(Debug)]
pub(super) struct Brain {
    process: Process,
    name: Option<String>,
    rules: Rules,
    command: EngineCommand,
    answers_about: bool,
    /// The stones on its board, unless a Swap2 opening has left that in doubt.
    board: Option<Vec<Stone>>,
    /// The rest of a Swap2 answer, which covers several plies, each with its position's hash.
    planned: VecDeque<(u64, Move)>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

/// A command that asks for a move.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
enum Request {
    Begin,
    Turn,
    Board,
    Swap2Board,
}

/// A brain's answer to a request for a move.
struct Answer {
    /// The stones that it places. There are none for `SWAP`.
    points: Vec<Point>,
    text: String,
    depth: u32,
    score: Option<Score>,
}

/// A line's first word in capitals, and the rest.
fn split(line: &str) -> (String, &str) {
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword.to_ascii_uppercase(), rest)
}

/// The name in an answer to `ABOUT`.
fn read_name(line: &str) -> Option<String> {
    let value = |key: &str| line.split_once(&format!("{key}=\""))?.1.split('"').next();
    let number = value("version").and_then(|version| version.split(' ').next());
    Some(printable(&format!("{} {}", value("name")?, number.unwrap_or_default())))
}

/// The stones in the order of play. Those of the start position are taken in turns.
fn stones(game: &Game) -> Vec<Stone> {
    let at_start = [Color::Black, Color::White].map(|color| {
        game.start()
            .pieces(color)
            .into_iter()
            .enumerate()
            .map(move |(at, point)| (at, point, color))
    });
    let mut at_start: Vec<_> = at_start.into_iter().flatten().collect();
    at_start.sort_by_key(|&(at, ..)| at);
    let played = game.moves().iter().filter_map(|mv| mv.point());
    let played = played.filter_map(|point| Some((point, game.position().piece_at(point)?)));
    at_start.into_iter().map(|(_, point, color)| (point, color)).chain(played).collect()
}

impl Brain {
    pub(super) fn start(
        command: &EngineCommand,
        rules: Rules,
        patience: Duration,
    ) -> Result<Self, Fault> {
        let mut process = Process::start(command, patience)?;
        // Some brains ignore `ABOUT`, so its answer is only looked for on the way to `OK`.
        process.send("ABOUT");
        process.send(format!("START {}", rules.size()));
        let mut name = None;
        process.await_answer("START", |line| match split(line).0.as_str() {
            "OK" => Some(Ok(())),
            "ERROR" => Some(Err(Fault::Refused { command: "START", reply: printable(line) })),
            _ => {
                name = read_name(line).or(name.take());
                None
            }
        })??;
        process.send(format!("INFO rule {}", rule_number(rules.rule())));
        process.send("INFO timeout_match 0");
        for (key, value) in command.options() {
            process.send(format!("INFO {key} {value}"));
        }
        Ok(Self {
            process,
            answers_about: name.is_some(),
            name,
            rules,
            command: command.clone(),
            board: Some(Vec::new()),
            planned: VecDeque::new(),
            depth: None,
            nodes: None,
        })
    }

    /// Waits until the brain listens. One that thinks on a thread of its own may drop a command that
    /// comes straight after its move.
    fn synchronise(&mut self) -> Result<(), Fault> {
        let (started, mut asked) = (Instant::now(), None::<Instant>);
        while self.answers_about {
            if started.elapsed() > self.process.patience {
                return Err(Fault::Silent { command: "ABOUT", waited: started.elapsed() });
            }
            if asked.is_none_or(|asked| asked.elapsed() > ASK_AGAIN) {
                self.process.send("ABOUT");
                asked = Some(Instant::now());
            }
            if self.process.receive()?.is_some_and(|line| read_name(&line).is_some()) {
                break;
            }
        }
        Ok(())
    }

    /// Sends the limits and the position, and returns the command that asks for a move.
    fn ask(&mut self, game: &Game, limits: &Limits, time: Duration) -> Result<Request, Fault> {
        let (position, stones, rules) = (game.position(), stones(game), self.rules);
        let opens_swap2 = position.phase() == Phase::FirstPlaces && stones.is_empty();
        let request = match stones.split_last() {
            _ if opens_swap2 || !position.decisions().is_empty() => Request::Swap2Board,
            None => Request::Begin,
            Some((&(_, color), before))
                if color != position.turn() && self.board.as_deref() == Some(before) =>
            {
                Request::Turn
            }
            Some(_) => Request::Board,
        };
        if request == Request::Turn {
            self.synchronise()?;
        } else {
            self.new_game()?;
        }
        self.send_limits(limits, time);

        let mut lines = stones.iter().map(|&(point, color)| match request {
            Request::Board if color == position.turn() => write_point(point, rules) + ",1",
            Request::Board => write_point(point, rules) + ",2",
            _ => write_point(point, rules),
        });
        let command: &str = request.into();
        self.process.send(match request {
            Request::Begin => command.into(),
            Request::Turn => format!("{command} {}", lines.next_back().unwrap_or_default()),
            Request::Board | Request::Swap2Board => {
                lines.fold(format!("{command}\n"), |text, line| text + &line + "\n") + "DONE"
            }
        });
        Ok(request)
    }

    /// The protocol knows neither increments nor byoyomi, so each move is given its own `time`.
    fn send_limits(&mut self, limits: &Limits, time: Duration) {
        let millis = time.as_millis().clamp(1, NO_TIME_LIMIT as u128);
        self.process.send(format!("INFO timeout_turn {millis}"));
        self.process.send(format!("INFO time_left {NO_TIME_LIMIT}"));
        // These two are Yixin's extensions, which other brains ignore.
        if limits.depth != self.depth {
            self.process.send(format!("INFO max_depth {}", limits.depth.unwrap_or(99)));
        }
        if limits.nodes != self.nodes {
            self.process.send(format!("INFO max_node {}", limits.nodes.unwrap_or(i64::MAX as u64)));
        }
        (self.depth, self.nodes) = (limits.depth, limits.nodes);
    }

    fn await_answer(
        &mut self,
        command: &'static str,
        time: Duration,
        stop: &Stop,
    ) -> Result<Option<Answer>, Fault> {
        let (started, mut depth, mut score) = (Instant::now(), 0, None);
        while !stop.is_raised() {
            if started.elapsed() > time.saturating_add(self.process.patience) {
                return Err(Fault::Silent { command, waited: started.elapsed() });
            }
            let Some(text) = self.process.receive()? else { continue };
            let (keyword, rest) = split(&text);
            match keyword.as_str() {
                "ERROR" | "UNKNOWN" => {
                    return Err(Fault::Refused { command, reply: printable(&text) });
                }
                "SUGGEST" => self.process.send(format!("PLAY {}", printable(rest))),
                "MESSAGE" => {
                    let searched = value_after(rest, ["depth", "dep"]);
                    let searched = searched.and_then(|plies| plies.split('-').next()?.parse().ok());
                    depth = searched.unwrap_or(depth);
                    score = value_after(rest, ["eval", "ev"]).and_then(read_score).or(score);
                }
                "SWAP" => return Ok(Some(Answer { points: Vec::new(), text, depth, score })),
                _ => {
                    if let Some(points) = read_points(&text, self.rules) {
                        return Ok(Some(Answer { points: points?, text, depth, score }));
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Connection for Brain {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn suits(&self, game: GameSpec) -> bool {
        game == GameSpec::Gomoku(self.rules)
    }

    /// Empties the brain's board.
    fn new_game(&mut self) -> Result<(), Fault> {
        self.planned.clear();
        if self.board.replace(Vec::new()).is_some_and(|stones| stones.is_empty()) {
            return Ok(());
        }
        self.synchronise()?;
        self.process.send("RESTART");
        let restarted =
            self.process.await_answer("RESTART", |line| match split(line).0.as_str() {
                "OK" => Some(true),
                "UNKNOWN" | "ERROR" => Some(false),
                _ => None,
            })?;
        if !restarted {
            self.quit();
            *self = Self::start(&self.command, self.rules, self.process.patience)?;
        }
        Ok(())
    }

    /// The brain's move, or none if it was stopped first: the protocol cannot interrupt it.
    fn think(
        &mut self,
        game: &referee::Game,
        limits: &Limits,
        stop: &Stop,
        _: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<Analysis>, Fault> {
        let referee::Game::Gomoku(game) = game else { unreachable!("Gomocup carries only gomoku") };
        let position = game.position();
        let planned = self.planned.pop_front().filter(|&(hash, _)| hash == position.hash());
        // The protocol knows none of renju's openings, so the built-in computer plays them.
        if position.rules().opening().is_renju() && !position.phase().is_settled() {
            let game = referee::Game::from(gomoku_rules::Game::clone(game));
            return Ok(Computer::new().think(&game, limits, stop, &mut |_| {}).ok());
        }
        // The protocol has no way to pass, so the brain is not asked when it must.
        let must_pass = position.legal_moves().iter().eq([Move::Pass]);
        let pass = must_pass.then_some(Move::Pass);
        if let Some(mv) = planned.map(|(_, mv)| mv).or(pass) {
            return Ok(Some(Analysis { best: mv.to_string(), ..Analysis::default() }));
        }

        let time = limits.allowance().map_or(Limits::USUAL_TIME, Allowance::fixed);
        let command = self.ask(game, limits, time)?.into();
        let Some(answer) = self.await_answer(command, time, stop)? else { return Ok(None) };

        let mut after = game.clone();
        self.planned.clear();
        for mv in answer.moves(position.decisions()) {
            self.planned.push_back((after.position().hash(), mv));
            after.play(mv).map_err(|error| illegal_move(&answer.text, &error))?;
        }
        let best = self.planned.pop_front().ok_or(Fault::NoMove)?.1.to_string();
        if position.phase().is_settled() && !self.planned.is_empty() {
            return Err(illegal_move(&answer.text, &"a turn is one stone"));
        }
        self.board = position.phase().is_settled().then(|| stones(&after));
        let line = answer.score.map(|score| Line { score, moves: vec![best.clone()] });
        let lines = line.into_iter().collect();
        Ok(Some(Analysis { best, lines, depth: answer.depth, ..Analysis::default() }))
    }

    fn quit(&mut self) {
        self.process.quit("END");
    }
}

/// The word after either of `keys` in a message.
fn value_after<'a>(message: &'a str, keys: [&str; 2]) -> Option<&'a str> {
    let is_key = |word: &&str| keys.iter().any(|key| word.eq_ignore_ascii_case(key));
    message.split([' ', '=']).skip_while(|word| !is_key(word)).nth(1)
}

/// The points of a line such as `7,7 8,7`, or none if it is not one.
fn read_points(line: &str, rules: Rules) -> Option<Result<Vec<Point>, Fault>> {
    let pairs = line.replace(", ", ",");
    let pairs: Vec<_> = pairs.split_whitespace().map(read_numbers).collect::<Option<_>>()?;
    let points: Option<_> = pairs.into_iter().map(|pair| point_at(pair, rules)).collect();
    Some(points.ok_or_else(|| illegal_move(line, &"it is off the board")))
}

impl Answer {
    /// The plies that it stands for. Where Swap2 asks for a decision, the number of stones tells which:
    /// none takes Black, one takes White, and two leave the choice to the opponent.
    fn moves(&self, decisions: &[Move]) -> impl Iterator<Item = Move> {
        let decision = match self.points.len() {
            0 => Some(Move::TakeBlack),
            _ if decisions.is_empty() => None,
            1 => Some(Move::TakeWhite),
            _ => Some(Move::PlaceTwo),
        };
        decision.into_iter().chain(self.points.iter().copied().map(Move::Place))
    }
}
