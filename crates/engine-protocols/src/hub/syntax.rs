//! Lines, positions, moves and scores as the Hub protocol writes them.

use std::{iter, str::FromStr, time::Duration};

use checkers_rules::draughts::{Color, Move, Piece, Position, PositionError, Role, Setup, Square};
use computer_player::Score;

use super::RULES;

/// What a man is worth in [`Score::Points`].
const MAN: f64 = 250.0;
/// Hub has no word for a win. By custom it scores a fixed number of men, less a hundredth of a man for
/// each ply to go, up to this many.
const LONGEST_WIN: u32 = 99;
/// What version 2 scores a won game as, in men.
pub(super) const WIN: f64 = 100.0;

const PIECES: [(char, Color, Role); 4] = [
    ('w', Color::White, Role::Man),
    ('b', Color::Black, Role::Man),
    ('W', Color::White, Role::King),
    ('B', Color::Black, Role::King),
];
const EMPTY: char = 'e';

/// A line of version 2: `command name=value name="a value" flag`.
#[derive(Debug)]
pub(super) struct Message {
    pub(super) command: String,
    arguments: Vec<(String, String)>,
}

impl Message {
    pub(super) fn read(line: &str) -> Self {
        let (command, mut rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let arguments = iter::from_fn(|| {
            rest = rest.trim_start();
            let name_length = rest.find(|c: char| c == '=' || c.is_whitespace());
            let (name, tail) = rest.split_at(name_length.unwrap_or(rest.len()));
            let value;
            (value, rest) = match tail.trim_start().strip_prefix('=').map(str::trim_start) {
                None if name.is_empty() => return None,
                None => ("", tail),
                Some(text) => match text.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => text.split_once(char::is_whitespace).unwrap_or((text, "")),
                },
            };
            Some((name.to_owned(), value.to_owned()))
        });
        Self { command: command.into(), arguments: arguments.collect() }
    }

    /// An argument's value, which is empty for a flag.
    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn value<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// An argument in seconds. A clock that has run out may be sent as a negative time.
    pub(super) fn time(&self, name: &str) -> Option<Duration> {
        let seconds = self.value::<f64>(name)?.clamp(0.0, u32::MAX.into());
        Duration::try_from_secs_f64(seconds).ok()
    }
}

/// A value in quotes. The protocol has no way to write a quote inside one.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

/// Why text is no position or no legal move.
#[derive(Debug, thiserror::Error)]
pub(super) enum SyntaxError {
    #[error("a position is W or B, and then one of w, b, W, B and e for each of the 50 squares")]
    NoPosition,
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(
        "{0} is not one of the legal moves; a capture names its ends and then every piece taken"
    )]
    Move(String),
}

/// The side to move, and then each square in order.
pub(super) fn write_position(position: &Position) -> String {
    let letter = |square| {
        let is_there =
            |&&(_, color, role): &&_| position.piece_at(square) == Some(Piece { color, role });
        PIECES.iter().find(is_there).map_or(EMPTY, |&(letter, ..)| letter)
    };
    let turn = if position.turn() == Color::White { 'W' } else { 'B' };
    iter::once(turn).chain(squares().map(letter)).collect()
}

pub(super) fn read_position(text: &str) -> Result<Position, SyntaxError> {
    let (mut setup, mut letters) = (Setup::empty(RULES), text.chars());
    setup.turn = match letters.next() {
        Some('W' | 'w') => Color::White,
        Some('B' | 'b') => Color::Black,
        _ => return Err(SyntaxError::NoPosition),
    };
    if letters.clone().count() != squares().count() {
        return Err(SyntaxError::NoPosition);
    }
    for (square, letter) in squares().zip(letters).filter(|&(_, letter)| letter != EMPTY) {
        let known = PIECES.iter().find(|&&(known, ..)| known == letter);
        let &(_, color, role) = known.ok_or(SyntaxError::NoPosition)?;
        setup.put(square, Piece { color, role });
    }
    Ok(setup.try_into()?)
}

fn squares() -> impl Iterator<Item = Square> {
    (1..).map_while(|number| Square::new(RULES, number))
}

/// `32-28`, or a capture's two ends and then the pieces that it takes: `28x19x23`.
pub(super) fn write_move(mv: Move) -> String {
    let squares = [mv.from(), mv.to()].into_iter().chain(mv.victims());
    let numbers: Vec<_> = squares.map(|square| square.number().to_string()).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

/// The legal move that `text` names. The pieces that it takes may come in any order.
pub(super) fn read_move(text: &str, position: &Position) -> Result<Move, SyntaxError> {
    let find = || {
        let squares = text.split(['-', 'x']).map(|number| Square::new(RULES, number.parse().ok()?));
        let [from, to, ref victims @ ..] = squares.collect::<Option<Vec<_>>>()?[..] else {
            return None;
        };
        position.legal_moves_from(from).into_iter().find(|mv| {
            (mv.to(), mv.victims().len()) == (to, victims.len())
                && mv.victims().iter().all(|victim| victims.contains(&victim))
        })
    };
    find().ok_or_else(|| SyntaxError::Move(text.into()))
}

/// The score of so many `men`, from an engine that scores a finished game as `win`.
pub(super) fn read_score(men: f64, win: f64) -> Score {
    match ((win - men.abs()) * 100.0).round() {
        plies if !(0.0..=LONGEST_WIN.into()).contains(&plies) => {
            Score::Points((men * MAN).round() as i32).clamp(Score::LOSING, Score::WINNING)
        }
        plies if men > 0.0 => Score::Win(plies as u32),
        plies => Score::Loss(plies as u32),
    }
}

/// A score in men.
pub(super) fn write_score(score: Score) -> String {
    let win = |plies: u32| WIN - f64::from(plies.min(LONGEST_WIN)) / 100.0;
    let men = match score {
        Score::Points(points) => f64::from(points) / MAN,
        Score::Win(plies) => win(plies),
        Score::Loss(plies) => -win(plies),
    };
    format!("{men:.2}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_survive_the_protocol() {
        for score in [Score::Points(-45), Score::WINNING, Score::Win(5), Score::Loss(4)] {
            assert_eq!(read_score(write_score(score).parse().unwrap(), WIN), score);
        }
    }

    #[test]
    fn a_line_has_values_quotes_and_flags() {
        let line = Message::read(r#"level  infinite a = 1 b="x = y" c="" =d e="open"#);
        let values = ["infinite", "a", "b", "c", "e", "x"].map(|name| line.text(name));
        assert_eq!(values, [Some(""), Some("1"), Some("x = y"), Some(""), Some("open"), None]);
    }
}
