//! Serde support. Whatever is read goes through the same checks as text does.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Handicap, Move, Notation, Position, Rules, Setup, Square};

board_rules::serde_as_text!(Handicap, Move, Notation, Position, Setup, Square);

#[derive(Serialize, Deserialize)]
struct StoredRules {
    quiet_limit: u32,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredRules { quiet_limit: self.quiet_limit() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(StoredRules::deserialize(deserializer)?.quiet_limit).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    rules: Rules,
    start: Position,
    moves: Vec<Move>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, start) = (self.rules(), *self.start());
        StoredGame { rules, start, moves: self.moves().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame { rules, start, moves } = StoredGame::deserialize(deserializer)?;
        let mut game = Self::from_position(start, rules);
        for (ply, mv) in (1_usize..).zip(moves) {
            game.replay(mv)
                .map_err(|reason| D::Error::custom(format_args!("ply {ply}, {mv}: {reason}")))?;
        }
        Ok(game)
    }
}
