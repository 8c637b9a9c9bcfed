//! Serde support. Values travel as their text, so that reading one checks it.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Game, Hole, Move, Position, Rules};

board_rules::serde_as_text!(
    Hole<B> where B: Board,
    Move<B> where B: Board,
    Position<B> where B: Board,
    Rules<B> where B: Board,
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", bound = "")]
struct History<B: Board> {
    start: Position<B>,
    moves: Vec<Move<B>>,
}

impl<B: Board> Serialize for Game<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        History { start: *self.start(), moves: self.moves().to_vec() }.serialize(serializer)
    }
}

impl<'de, B: Board> Deserialize<'de> for Game<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let History { start, moves } = History::deserialize(deserializer)?;
        let mut game = Self::from_position(start);
        for (number, mv) in (1..).zip(moves) {
            game.replay(mv)
                .map_err(|why| D::Error::custom(format_args!("move {number}, {mv}: {why}")))?;
        }
        Ok(game)
    }
}
