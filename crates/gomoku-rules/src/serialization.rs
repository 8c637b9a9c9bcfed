//! The `serde` forms of the types that must be checked as they are read.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Direction, Game, Move, Opening, Point, PointSet, Position, Rule, Rules, WinningLine};

board_rules::serde_as_text!(Point, Move, Position);

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Rules")]
        struct Unchecked {
            rule: Rule,
            size: u8,
            opening: Opening,
        }

        let Unchecked { rule, size, opening } = Unchecked::deserialize(deserializer)?;
        Self::new(rule, size, opening).map_err(D::Error::custom)
    }
}

impl Serialize for PointSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for PointSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Point>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl Serialize for WinningLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.points())
    }
}

impl<'de> Deserialize<'de> for WinningLine {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stones = PointSet::deserialize(deserializer)?;
        let row_through = |point| {
            let rows = Direction::ALL.map(|direction| Self::through(point, direction, &stones));
            rows.into_iter().find(|row| row.points().len() == stones.len().max(5))
        };
        let row = stones.iter().next().and_then(row_through);
        row.ok_or_else(|| D::Error::custom("the points are not five or more in a row"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct History<Start, Moves> {
    start: Start,
    moves: Moves,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        History { start: self.start(), moves: self.moves() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let History { start, moves } = History::<Position, Vec<Move>>::deserialize(deserializer)?;
        let mut game = Self::from_position(start);
        for (number, mv) in (1_usize..).zip(moves) {
            game.replay(mv)
                .map_err(|why| D::Error::custom(format_args!("move {number}: {why}")))?;
        }
        Ok(game)
    }
}
