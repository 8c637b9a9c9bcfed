//! The `position` and `go` commands of UCI and UCCI.

use std::time::Duration;

use computer_player::{Clock, Limits, Purpose, Time};
use xiangqi_rules::{Color, FenError, Game, Move, Position, Rules, Setup};

use crate::uci::syntax::{after, field};

/// The most plies in which no position can come up three times.
const PLIES_WITHOUT_REPETITION: usize = 7;
/// How much deeper than its length a mate is looked for, since some of its moves may be reduced.
const MATE_SLACK: u32 = 8;
/// What `movetime` leaves on a clock, for the move to reach the GUI in.
const DELIVERY_TIME: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub(super) enum PositionError {
    #[error("a position is `startpos`, or `fen` and its fields, and then any `moves`")]
    NoStart,
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("the move {0:?} cannot be played: {1}")]
    Move(String, xiangqi_rules::MoveError),
}

/// Reads the words that follow `position`.
pub(super) fn read_position(words: &[&str], rules: Rules) -> Result<Game, PositionError> {
    let before_moves = words.split(|&word| word == "moves").next().unwrap_or_default();
    let start = match before_moves {
        ["fen", fields @ ..] => fields.join(" ").parse()?,
        ["startpos"] => Position::new(),
        _ => return Err(PositionError::NoStart),
    };
    let mut game = Game::from_position(start, rules);
    for &text in after(words, "moves").unwrap_or_default() {
        let played = game.position().parse_move(text).and_then(|mv| Ok(game.replay(mv)?));
        played.map_err(|error| PositionError::Move(text.into(), error))?;
    }
    Ok(if game.outcome().is_some() { reopened(game) } else { game })
}

/// The GUI is the referee. If it plays on where these rules would have ended the game, the engine
/// keeps only as much history as leaves it open.
fn reopened(mut game: Game) -> Game {
    let recent: Vec<_> = (0..PLIES_WITHOUT_REPETITION).map_while(|_| game.undo()).collect();
    let mut start = Setup::from(game.position());
    start.quiet_plies = 0;
    let start = start.try_into().unwrap_or_else(|_| *game.position());
    let mut reopened = Game::from_position(start, Rules::default());
    for &mv in recent.iter().rev() {
        // They were all played from here before.
        let _ = reopened.replay(mv);
    }
    reopened
}

/// The moves at the head of `words`.
pub(super) fn read_moves(words: &[&str]) -> Vec<Move> {
    words.iter().map_while(|word| word.parse().ok()).collect()
}

/// The time for a move, if `go` gives any. `movetime` is what is asked for, and a clock beside it
/// only keeps the engine from losing on time.
fn time_for(movetime: Option<Duration>, clock: Option<Clock>) -> Option<Time> {
    let Some(movetime) = movetime else { return clock.map(Time::Clock) };
    // Adapters send a clock of 0 when the GUI has told them of none.
    Some(match clock.filter(|clock| !clock.remaining.is_zero()) {
        None => Time::Fixed(movetime),
        Some(clock) if movetime > clock.remaining => Time::Clock(clock),
        Some(Clock { remaining, .. }) => {
            Time::Fixed(movetime.min(remaining.saturating_sub(DELIVERY_TIME).max(remaining / 2)))
        }
    })
}

/// What a `go` command asks for.
pub(super) struct Go {
    /// The limits once any pondering is over.
    pub(super) limits: Limits,
    /// Whether the opponent is still on move, so that no time counts until `ponderhit`.
    pub(super) ponders: bool,
    /// Whether the opponent offers a draw.
    pub(super) offers_draw: bool,
    /// A win within this many plies ends the search.
    pub(super) mate_within: Option<u32>,
    /// If there are any, the only moves to consider.
    pub(super) only: Vec<Move>,
}

impl Go {
    /// Reads the words that follow `go`, in either protocol. UCCI's times are in `unit`s.
    pub(super) fn read(words: &[&str], turn: Color, unit: Duration, usual: Limits) -> Self {
        // A clock that has run out is sent as a negative time.
        let count = |key| field::<i128>(words, key).map(|count| count.max(0));
        let small = |key| count(key).map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        let millis = |key| small(key).map(|millis| Duration::from_millis(millis.into()));
        let units = |key| small(key).map(|units| unit * units);
        let [own_time, own_increment] =
            if turn == Color::Red { ["wtime", "winc"] } else { ["btime", "binc"] };

        let clock = millis(own_time).or(units("time")).map(|remaining| Clock {
            remaining,
            increment: millis(own_increment).or(units("increment")).unwrap_or_default(),
            moves_to_go: small("movestogo").filter(|&moves| moves > 0),
            ..Clock::default()
        });
        let time = if words.contains(&"infinite") {
            Time::Infinite
        } else {
            time_for(millis("movetime"), clock).unwrap_or(usual.time)
        };
        // With no clock there is no time to save, and GUIs analyse by `movetime`.
        let purpose = if clock.is_some() { Purpose::Play } else { Purpose::Analysis };
        let mate_within = small("mate").map(|moves| moves.saturating_mul(2));
        let depth = small("depth").or(mate_within.map(|plies| plies.saturating_add(MATE_SLACK)));
        let nodes = count("nodes").map(|nodes| nodes.try_into().unwrap_or(u64::MAX));
        let (depth, nodes) = (depth.or(usual.depth), nodes.or(usual.nodes));
        Self {
            limits: Limits { time, depth, nodes, purpose, ..usual },
            ponders: words.contains(&"ponder"),
            offers_draw: words.contains(&"draw"),
            mate_within,
            only: read_moves(after(words, "searchmoves").unwrap_or_default()),
        }
    }
}
