//! The brain's end of the Gomocup protocol.

use std::{
    io,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use computer_player::{Clock, Engine, EngineError, HashSize, Limits, Stop, Time};
use gomoku_rules::{Color, Game, Move, Opening, Point, Position, Rule, Rules, Setup};

use super::syntax::{NO_TIME_LIMIT, point_at, read_numbers, read_rule, write_point, write_score};
use crate::{
    driver::{AUTHOR, Input, NAME, Output, VERSION},
    lines::printable,
};

/// The lines that may wait to be handled: more than the fullest `BOARD` has.
const BACKLOG: usize = 1024;
/// How long a search may go on after `END`. Managers wait for a second, and a script that sends
/// all of its commands at once gets a considered move.
const GRACE_AFTER_END: Duration = Duration::from_millis(300);
/// The nodes of a move that is to be made as fast as possible.
const FEW_NODES: u64 = 500;

/// Why a known command cannot be obeyed. It is answered with `ERROR` and this.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("no game has been started")]
    NotStarted,
    #[error("the board is square, and from {} to {} wide", Rules::MIN_SIZE, Rules::MAX_SIZE)]
    Size,
    #[error("rule {0} is not supported, only 0 (freestyle), 1 (exactly five) and 4 (renju)")]
    Rule(i64),
    #[error("{0:?} is no point of the board")]
    NoPoint(String),
    #[error("{0:?} is no stone: that is X,Y,1 for the brain's or X,Y,2 for the opponent's")]
    NoStone(String),
    #[error("the point {0} is taken")]
    Taken(String),
    #[error("there is no stone on {0}")]
    Vacant(String),
    #[error("the last position was not understood: send BOARD or RESTART")]
    UnknownPosition,
    #[error("Swap2 asks for an answer at 0, 3 or 5 stones")]
    NotSwap2,
    #[error("every empty point is forbidden")]
    MustPass,
    #[error(transparent)]
    Position(#[from] gomoku_rules::PositionError),
    #[error(transparent)]
    Illegal(#[from] gomoku_rules::IllegalMove),
    #[error(transparent)]
    Engine(#[from] EngineError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Brain,
    Opponent,
}

struct Session<'a> {
    engine: &'a mut dyn Engine,
    limits: Limits,
    stop: Stop,
    /// The board, once a game has been started.
    board: Option<Rules>,
    /// The rule, or the number of one that is not supported.
    rule: Result<Rule, i64>,
    stones: Vec<(Point, Owner)>,
    /// Whether the manager has set up a position that could not be read, so that `stones` are wrong.
    is_position_unknown: bool,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

pub(super) fn serve(
    rules: Rules,
    engine: &mut dyn Engine,
    limits: Limits,
    input: Input,
    mut output: Output,
) -> io::Result<()> {
    let (sender, commands) = mpsc::sync_channel(BACKLOG);
    let stop = Stop::new();
    let mut session = Session {
        engine,
        limits,
        stop: stop.clone(),
        board: None,
        rule: Ok(rules.rule()),
        stones: Vec::new(),
        is_position_unknown: false,
        turn_time: None,
        match_time: None,
        time_left: None,
    };
    thread::Builder::new().spawn(move || {
        for line in input {
            if line.eq_ignore_ascii_case("END") {
                drop(sender);
                thread::sleep(GRACE_AFTER_END);
                return stop.raise();
            }
            if sender.send(line).is_err() {
                return;
            }
        }
    })?;
    let mut commands = commands.into_iter();
    while let Some(line) = commands.next() {
        match session.execute(&line, &mut commands) {
            Ok(Some(answer)) => output.say(answer)?,
            Ok(None) => {}
            Err(refusal) => output.say(format!("ERROR {}", printable(&refusal.to_string())))?,
        }
    }
    Ok(())
}

/// The lines before `DONE`, unless the input ends first. Only [`BACKLOG`] are kept, which is more
/// than any board has points.
fn until_done(lines: &mut impl Iterator<Item = String>) -> Option<Vec<String>> {
    let mut block = Vec::new();
    loop {
        match lines.next()? {
            line if line.eq_ignore_ascii_case("DONE") => return Some(block),
            line if block.len() < BACKLOG => block.push(line),
            _ => {}
        }
    }
}

impl Session<'_> {
    fn execute(
        &mut self,
        line: &str,
        following: &mut impl Iterator<Item = String>,
    ) -> Result<Option<String>, Refusal> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        match verb.to_ascii_uppercase().as_str() {
            "START" => self.start(read_numbers(rest).map(|[size]| size)),
            "RECTSTART" => {
                let square = read_numbers(rest).filter(|[width, height]| width == height);
                self.start(square.map(|[size, _]| size))
            }
            "RESTART" => self.start(Some(self.board.ok_or(Refusal::NotStarted)?.size().into())),
            "INFO" => {
                self.set_info(rest);
                return Ok(None);
            }
            "BEGIN" => self.make_move(),
            "TURN" => self.place(rest, Owner::Opponent).and_then(|_| self.make_move()),
            "PLAY" => self.place(rest, Owner::Brain),
            "TAKEBACK" => self.take_back(rest),
            "BOARD" => {
                return until_done(following).map(|lines| self.set_board(&lines)).transpose();
            }
            "SWAP2BOARD" => {
                return until_done(following).map(|lines| self.swap2(&lines)).transpose();
            }
            "ABOUT" => Ok(format!(r#"name="{NAME}", version="{VERSION}", author="{AUTHOR}""#)),
            // It ends the stones of a command that is not known here, such as Yixin's `YXBOARD`.
            "DONE" => {
                self.is_position_unknown = true;
                Ok("UNKNOWN there is no position to end".into())
            }
            _ => Ok(format!("UNKNOWN there is no command {}", printable(verb))),
        }
        .map(Some)
    }

    fn start(&mut self, size: Option<i64>) -> Result<String, Refusal> {
        let board = size.and_then(|size| Rules::FREESTYLE.with_size(size.try_into().ok()?).ok());
        self.board = Some(board.ok_or(Refusal::Size)?);
        self.stones.clear();
        self.is_position_unknown = false;
        self.time_left = self.match_time;
        self.engine.new_game();
        Ok("OK".into())
    }

    fn set_info(&mut self, info: &str) {
        let Some((key, value)) = info.split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i64>() else { return };
        let count = value.max(0) as u64;
        let time = Some(Duration::from_millis(count)).filter(|_| value < NO_TIME_LIMIT);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_time = Some(Duration::from_millis(count)),
            "timeout_match" => {
                self.match_time = time.filter(|time| !time.is_zero());
                self.time_left = self.match_time;
            }
            "time_left" => self.time_left = time,
            "rule" => self.rule = read_rule(value).ok_or(value),
            // Half of the memory is left for everything but the hash table. 0 means no limit.
            "max_memory" if count > 0 => {
                self.limits.hash_size = HashSize::clamped((count / 2) >> 20);
            }
            // These three are Yixin's extensions.
            "thread_num" => self.limits.threads = count as usize,
            "max_depth" => self.limits.depth = count.try_into().ok().filter(|&depth| depth > 0),
            "max_node" => self.limits.nodes = Some(count).filter(|&nodes| nodes > 0),
            _ => {}
        }
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        Ok(self.board.ok_or(Refusal::NotStarted)?.with_rule(self.rule.map_err(Refusal::Rule)?))
    }

    fn read_point(&self, text: &str) -> Result<Point, Refusal> {
        let rules = self.rules()?;
        let point = read_numbers(text).and_then(|pair| point_at(pair, rules));
        point.ok_or_else(|| Refusal::NoPoint(text.into()))
    }

    fn place(&mut self, text: &str, owner: Owner) -> Result<String, Refusal> {
        let point = self.read_point(text)?;
        let text = write_point(point, self.rules()?);
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(Refusal::Taken(text));
        }
        self.stones.push((point, owner));
        Ok(text)
    }

    fn take_back(&mut self, text: &str) -> Result<String, Refusal> {
        let point = self.read_point(text)?;
        let at = self.stones.iter().position(|&(taken, _)| taken == point);
        self.stones.remove(at.ok_or_else(|| Refusal::Vacant(text.into()))?);
        Ok("OK".into())
    }

    fn set_board(&mut self, lines: &[String]) -> Result<String, Refusal> {
        self.stones.clear();
        self.is_position_unknown = true;
        for line in lines {
            match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
                Some((point, "1")) => self.place(point, Owner::Brain)?,
                Some((point, "2")) => self.place(point, Owner::Opponent)?,
                _ => return Err(Refusal::NoStone(line.clone())),
            };
        }
        self.is_position_unknown = false;
        self.make_move()
    }

    /// The limits of the next move.
    fn limits(&self) -> Limits {
        let clock = match (self.turn_time, self.time_left) {
            (None, None) => return self.limits,
            (Some(Duration::ZERO), _) => return Limits { nodes: Some(FEW_NODES), ..self.limits },
            (Some(period), None) => Clock { period, ..Clock::default() },
            (move_limit, Some(remaining)) => Clock { remaining, move_limit, ..Clock::default() },
        };
        Limits { time: Time::Clock(clock), ..self.limits }
    }

    /// The engine's move, and a `MESSAGE` about it.
    fn think(&mut self, game: &Game, limits: &Limits) -> Result<(Move, Option<String>), Refusal> {
        let (started, refereed) = (Instant::now(), referee::Game::Gomoku(game.clone().into()));
        let found = self.engine.think(&refereed, limits, &self.stop, &mut |_| {})?;
        // A manager need not send `time_left` again.
        self.time_left = self.time_left.map(|left| left.saturating_sub(started.elapsed()));
        let message = found.score().map(write_score).map(|score| {
            format!("MESSAGE depth {} eval {score} nodes {}\n", found.depth, found.nodes)
        });
        let mv = found.best.parse().map_err(|_| Refusal::NoPoint(found.best))?;
        Ok((mv, message))
    }

    fn make_move(&mut self) -> Result<String, Refusal> {
        let rules = self.rules()?;
        if self.is_position_unknown {
            return Err(Refusal::UnknownPosition);
        }
        // The protocol never names a colour, but White is the one who moves when a stone behind.
        let own = self.stones.iter().filter(|&&(_, owner)| owner == Owner::Brain).count();
        let turn = if own * 2 < self.stones.len() { Color::White } else { Color::Black };
        let mut setup = Setup { turn, ..Setup::empty(rules) };
        for &(point, owner) in &self.stones {
            setup.put(point, if owner == Owner::Brain { turn } else { !turn });
        }
        let game = Game::from_position(Position::try_from(setup)?);
        let (mv, message) = self.think(&game, &self.limits())?;
        let point = mv.point().ok_or(Refusal::MustPass)?;
        self.stones.push((point, Owner::Brain));
        Ok(message.unwrap_or_default() + &write_point(point, rules))
    }

    /// Answers with all that the brain does before the opponent acts again.
    fn swap2(&mut self, lines: &[String]) -> Result<String, Refusal> {
        let rules = self.rules()?;
        if ![0, 3, 5].contains(&lines.len()) {
            return Err(Refusal::NotSwap2);
        }
        self.is_position_unknown = true;
        let mut game = Game::new(rules.with_opening(Opening::Swap2));
        for (count, line) in lines.iter().enumerate() {
            if count == 3 {
                game.play(Move::PlaceTwo)?;
            }
            game.play(self.read_point(line)?.into())?;
        }

        // One answer is up to three plies, which share the time of one move.
        let mut limits = self.limits();
        limits.time = limits.allowance().map_or(limits.time, |time| Time::Fixed(time.most / 3));
        let (brain, mut placed) = (game.player_to_act(), Vec::new());
        while game.player_to_act() == brain {
            let (mv, _) = self.think(&game, &limits)?;
            game.play(mv)?;
            placed.extend(mv.point().map(|point| write_point(point, rules)));
        }

        let position = game.position();
        let own = position.color_of(brain);
        let owner =
            |point| if position.piece_at(point) == own { Owner::Brain } else { Owner::Opponent };
        self.stones = position.occupied().into_iter().map(|point| (point, owner(point))).collect();
        self.is_position_unknown = false;
        Ok(if placed.is_empty() { "SWAP".into() } else { placed.join(" ") })
    }
}
