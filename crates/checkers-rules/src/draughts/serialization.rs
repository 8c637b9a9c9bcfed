//! Serde support. Values are stored as their rules and text, and checked as they are read.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Game, Move, Position, Rules, Setup, Square, SquareError};

/// Implements both traits for `$value` by way of `$stored`.
macro_rules! store_as {
    ($value:ty, $stored:ty) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::from(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer)?.restore()
            }
        }
    };
}

store_as!(Square, StoredSquare);
store_as!(Move, StoredMove);
store_as!(Setup, StoredSetup);
store_as!(Game, StoredGame);

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Setup::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Setup::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSquare {
    rules: Rules,
    number: u8,
}

impl From<&Square> for StoredSquare {
    fn from(square: &Square) -> Self {
        Self { rules: square.rules(), number: square.number() }
    }
}

impl StoredSquare {
    fn restore<E: Error>(self) -> Result<Square, E> {
        let Self { rules, number } = self;
        Square::new(rules, number)
            .ok_or_else(|| E::custom(SquareError::NoSuchNumber { number, rules }))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    rules: Rules,
    from: u8,
    to: u8,
    victims: Vec<u8>,
}

impl From<&Move> for StoredMove {
    fn from(mv: &Move) -> Self {
        Self {
            rules: mv.from().rules(),
            from: mv.from().number(),
            to: mv.to().number(),
            victims: mv.victims().iter().map(Square::number).collect(),
        }
    }
}

impl StoredMove {
    fn restore<E: Error>(self) -> Result<Move, E> {
        let square = |number| StoredSquare { rules: self.rules, number }.restore::<E>();
        let inland = 1..self.rules.size() - 1;
        let mut victims = 0;
        for &number in &self.victims {
            let victim = square(number)?;
            if !inland.contains(&victim.row()) || !inland.contains(&victim.column()) {
                return Err(E::custom(format_args!(
                    "a piece on {victim}, at the edge, cannot be taken"
                )));
            }
            victims |= victim.bit();
        }
        Ok(Move::new(square(self.from)?, square(self.to)?, victims))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    rules: Rules,
    fen: String,
}

impl From<&Setup> for StoredSetup {
    fn from(setup: &Setup) -> Self {
        Self { rules: setup.rules(), fen: setup.to_string() }
    }
}

impl StoredSetup {
    fn restore<E: Error>(self) -> Result<Setup, E> {
        Setup::parse(self.rules, &self.fen).map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: Position,
    moves: Vec<String>,
}

impl From<&Game> for StoredGame {
    fn from(game: &Game) -> Self {
        let mut position = *game.start();
        let write = |&mv| {
            let text = position.notation(mv).to_string();
            position.play_unchecked(mv);
            text
        };
        Self { start: *game.start(), moves: game.moves().iter().map(write).collect() }
    }
}

impl StoredGame {
    fn restore<E: Error>(self) -> Result<Game, E> {
        let mut game = Game::from_position(self.start);
        for (ply, text) in (1_usize..).zip(&self.moves) {
            let played = game.position().parse_move(text).and_then(|mv| Ok(game.replay(mv)?));
            played.map_err(|error| E::custom(format_args!("ply {ply}: {error}")))?;
        }
        Ok(game)
    }
}
