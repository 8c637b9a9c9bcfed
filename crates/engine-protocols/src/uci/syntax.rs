//! Scores and fields as UCI, UCCI and UGI write them.

use std::str::FromStr;

use computer_player::Score;
use referee::Seat;

use crate::protocol::Protocol;

/// UCCI scores a horse or a cannon as 100, which is this many times less than [`Score::Points`].
const UCCI_UNIT: i32 = 4;
/// UCCI has no word for mate. By custom it scores this, less the plies to go.
const UCCI_MATE: i32 = 10_000;
const UCCI_LONGEST_MATE: i32 = 99;

/// What `go` puts before `time` and `inc` to mean the clock of `seat`.
pub(super) fn clock_prefix(protocol: Protocol, seat: Seat) -> &'static str {
    let [first, second] = if protocol == Protocol::Ugi { ["p1", "p2"] } else { ["w", "b"] };
    if seat == Seat::FIRST { first } else { second }
}

/// The words that follow `key`.
pub(super) fn after<'a, 'b>(words: &'a [&'b str], key: &str) -> Option<&'a [&'b str]> {
    words.iter().position(|&word| word == key).map(|at| &words[at + 1..])
}

/// The value that follows `key`.
pub(super) fn field<T: FromStr>(words: &[&str], key: &str) -> Option<T> {
    after(words, key)?.first()?.parse().ok()
}

/// Reads the words that follow `score`, in any of the protocols.
pub(super) fn read_score(words: &[&str]) -> Option<Score> {
    match words {
        ["cp", points, ..] => points.parse().ok().map(Score::Points),
        ["mate", moves, ..] => moves.parse::<i16>().ok().map(|moves| {
            let plies = 2 * u32::from(moves.unsigned_abs());
            if moves > 0 { Score::Win(plies - 1) } else { Score::Loss(plies) }
        }),
        [value, ..] => value.parse::<i16>().ok().map(i32::from).map(|value| {
            match (UCCI_MATE - value.abs()).max(0) {
                plies @ ..=UCCI_LONGEST_MATE if value > 0 => Score::Win(plies as u32),
                plies @ ..=UCCI_LONGEST_MATE => Score::Loss(plies as u32),
                _ => Score::Points(value * UCCI_UNIT),
            }
        }),
        [] => None,
    }
}

pub(super) fn uci_score(score: Score) -> String {
    match score {
        Score::Points(points) => format!("cp {points}"),
        Score::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
    }
}

pub(super) fn ucci_score(score: Score) -> i32 {
    let mate = |plies: u32| UCCI_MATE - plies.min(UCCI_LONGEST_MATE as u32) as i32;
    match score {
        Score::Points(points) => points / UCCI_UNIT,
        Score::Win(plies) => mate(plies),
        Score::Loss(plies) => -mate(plies),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_survive_both_protocols() {
        for score in [Score::Points(-48), Score::Points(1200), Score::Win(5), Score::Loss(4)] {
            for text in [uci_score(score), ucci_score(score).to_string()] {
                assert_eq!(read_score(&text.split(' ').collect::<Vec<_>>()), Some(score));
            }
        }
    }
}
