//! Each game's formats, player tags, points and move numbers. A game that is not named here is kept
//! as standard PGN, with its name and options in the `Variant` tag.

use checkers_rules::draughts::Rules::International;
use gomoku_rules::Opening;
use referee::{Game, GameSpec, Seat, Side};

use crate::{Format, Notation};

impl Format {
    /// The format that holds every record of a game whole.
    pub fn default_for(spec: GameSpec) -> Self {
        writable_formats(spec)[0]
    }

    /// Whether records of a game can be written in it.
    pub fn can_write(self, spec: GameSpec) -> bool {
        writable_formats(spec).contains(&self)
    }
}

/// The first of them holds any record whole. Every game has PGN, so that one file can mix games.
fn writable_formats(spec: GameSpec) -> &'static [Format] {
    match spec {
        GameSpec::Xiangqi(_) => &[Format::Pgn, Format::DhtmlXq, Format::MoveList],
        GameSpec::Gomoku(_) => &[Format::Sgf, Format::Pgn, Format::Psq, Format::MoveList],
        GameSpec::Draughts(_) => &[Format::Pdn, Format::Pgn],
        _ => &[Format::Pgn],
    }
}

/// The tags that name the players, in seat order, if they are not the sides of the usual start.
///
/// An opening of gomoku can give Black to either seat, so the colours are those at the `end`.
pub(crate) fn player_tags(spec: GameSpec, end: impl FnOnce() -> Game) -> Option<[&'static str; 2]> {
    let GameSpec::Gomoku(rules) = spec else { return None };
    let is_swapped = rules.opening() != Opening::Free && end().side(Seat::SECOND) == Side::Black;
    Some(if is_swapped { ["White", "Black"] } else { ["Black", "White"] })
}

/// The points for a win and for a draw.
pub(crate) fn points(spec: GameSpec) -> [&'static str; 2] {
    if spec == GameSpec::Draughts(International) { ["2", "1"] } else { ["1", "1/2"] }
}

/// Whether every ply has a move number, and not every round.
pub(crate) fn numbers_plies(spec: GameSpec) -> bool {
    matches!(spec, GameSpec::Gomoku(_))
}

/// The move number that is part of the game's position, if it has one.
pub(crate) fn move_number(game: &Game) -> Option<usize> {
    let Game::Xiangqi(game) = game else { return None };
    Some(game.position().move_number().into())
}

/// A move that is about to be played, in `notation`, if the game has a choice of notations.
pub(crate) fn spell(game: &Game, played: &str, notation: Notation) -> Option<String> {
    let Game::Xiangqi(game) = game else { return None };
    game.position().format_move(played.parse().ok()?, notation).ok()
}
