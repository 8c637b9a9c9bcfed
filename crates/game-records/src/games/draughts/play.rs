//! Positions and moves as other programs, sites and collections write them.

use checkers_rules::draughts::{Color, Position, Rules, Square};
use referee::{Game, GameSpec, MoveError, MoveText, PositionError};

use crate::{
    NodeId,
    read::{Draft, Reading},
    text::{after, folded},
};

/// The ways to read a draft as `spec`, the likeliest first.
pub(super) fn readings(draft: &Draft, spec: GameSpec) -> Vec<Reading> {
    let usual = Reading { start: start::<false>, play, ..spec.into() };
    let fen = draft.start.as_ref().map_or("", |(fen, _)| fen);
    let mut readings = vec![usual];
    if after(fen, "?").is_some() {
        readings.push(Reading { start: start::<true>, ..usual });
    }
    // With lettered squares in the FEN too, the board could not be told from the one turned round.
    let is_lettered = |text: &str| text.contains(['a', 'c', 'd', 'e', 'f', 'g', 'h']);
    let first_move = draft.node(NodeId::ROOT).children().next();
    if spec == GameSpec::Draughts(Rules::English)
        && first_move.is_some_and(|node| node.text().starts_with(char::is_alphabetic))
        && !is_lettered(fen)
    {
        readings.push(Reading { play: play_from_blacks_side, ..usual });
    }
    readings
}

/// PDN allows `?` as the side to move. It is then the side that opens a game, or with `IS_REPLY`
/// the other.
fn start<const IS_REPLY: bool>(spec: GameSpec, fen: Option<&str>) -> Result<Game, PositionError> {
    let (GameSpec::Draughts(rules), Some(pieces)) = (spec, fen.and_then(|fen| after(fen, "?")))
    else {
        return Game::starting_at(spec, fen);
    };
    let is_white = (Position::new(rules).turn() == Color::White) != IS_REPLY;
    Game::starting_at(spec, Some(&format!("{}{pieces}", if is_white { 'W' } else { 'B' })))
}

/// Whole collections write `x` in moves that take nothing. Since capturing is compulsory, such a
/// move can never stand for a capture.
fn play(game: &mut Game, text: &str) -> Result<MoveText, MoveError> {
    game.replay_text(text).or_else(|error| match text.split_once('x') {
        Some((from, to)) => game.replay_text(&format!("{from}-{to}")).map_err(|_| error),
        None => Err(error),
    })
}

/// Books put `a1` at White's left, but PlayStrategy puts it at the left of Black, who moves first.
fn play_from_blacks_side(game: &mut Game, text: &str) -> Result<MoveText, MoveError> {
    let turned = |piece: &str| {
        let name = piece.trim_end_matches(['-', 'x']);
        let square = Square::parse(Rules::English, name).ok()?;
        Some(format!("{}{}", 33 - square.number(), &piece[name.len()..]))
    };
    let numbered: Option<String> = folded(text).split_inclusive(['-', 'x']).map(turned).collect();
    play(game, numbered.as_deref().unwrap_or(text))
}
