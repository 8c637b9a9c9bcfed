//! The `go` command.

use std::time::Duration;

use computer_player::{Clock, Limits, Purpose, Time};

use crate::uci::syntax::{after, field};

/// How much deeper than its length a mate is looked for, since some of its moves may be reduced.
const MATE_SLACK: u32 = 8;
/// What `movetime` leaves on a clock, for the move to reach the GUI in.
const DELIVERY_TIME: Duration = Duration::from_millis(50);

/// The moves at the head of `words`. Unlike the words of `go`, each has a digit.
fn leading_moves(words: &[&str]) -> Vec<String> {
    words.iter().take_while(|word| word.contains(char::is_numeric)).map(|&mv| mv.into()).collect()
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
    pub(super) only: Vec<String>,
}

impl Go {
    /// Reads the words that follow `go`, in any of the protocols. The fields of the mover's clock
    /// begin with `prefix`, and UCCI's times are in `unit`s.
    pub(super) fn read(words: &[&str], prefix: &str, unit: Duration, usual: Limits) -> Self {
        let [own_time, own_increment] = ["time", "inc"].map(|field| format!("{prefix}{field}"));
        // A clock that has run out is sent as a negative time.
        let count = |key| field::<i128>(words, key).map(|count| count.max(0));
        let small = |key| count(key).map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        let millis = |key| small(key).map(|millis| Duration::from_millis(millis.into()));
        let units = |key| small(key).map(|units| unit * units);

        let clock = millis(own_time.as_str()).or(units("time")).map(|remaining| Clock {
            remaining,
            increment: millis(own_increment.as_str()).or(units("increment")).unwrap_or_default(),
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
            only: leading_moves(after(words, "searchmoves").unwrap_or_default()),
        }
    }
}
