//! How a game ended.

use referee::{GameSpec, Outcome, Reason, Seat, Side};

use crate::{conventions, text::folded};

/// How a game ended, as its record says. It is an [`Outcome`] whose reason may be unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    /// The winner, or none for a draw or an aborted game.
    pub winner: Option<Seat>,
    /// What ended the game.
    pub reason: Option<Reason>,
    /// Each seat's place, from 1, where three or more played for places. Otherwise empty.
    pub places: Vec<u8>,
}

impl GameResult {
    /// The outcome, if the record gives the reason.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { winner: self.winner, reason: self.reason?, places: self.places.clone() })
    }

    /// Each seat's points in turn order: `1-0`, `1/2-1/2` or `0-1-0`, and `2-0` or `1-1` in a
    /// game that gives two for a win. An aborted game has `*`.
    pub fn score(&self, spec: GameSpec) -> String {
        if self.winner.is_none() && self.reason == Some(Reason::Aborted) {
            return UNFINISHED.into();
        }
        let [win, draw] = conventions::points(spec);
        let points =
            |seat| self.winner.map_or(draw, |winner| if winner == seat { win } else { "0" });
        Seat::all(spec.seats()).map(points).collect::<Vec<_>>().join("-")
    }
}

/// A result as it is written. It may name a colour, whose seat depends on the game.
#[derive(Clone, Copy)]
pub(crate) enum WrittenResult {
    Drawn,
    Won(Side),
    Lost(Side, Option<Reason>),
}

impl WrittenResult {
    /// Reads a score, or the Chinese words for one.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = folded(text).replace([' ', '方', '棋', '局'], "");
        Self::from_words(&text).or_else(|| Self::from_points(&text))
    }

    fn from_words(text: &str) -> Option<Self> {
        let side = match text.chars().next()? {
            '和' => return (text == "和").then_some(Self::Drawn),
            '红' | '紅' => Side::Red,
            '黑' => Side::Black,
            '白' => Side::White,
            '先' => Side::Player(Seat::FIRST),
            _ => return None,
        };
        let verb = text.trim_start_matches(['红', '紅', '黑', '白']).trim_start_matches('先');
        Some(match verb {
            "和" => Self::Drawn,
            "胜" | "勝" => Self::Won(side),
            "负" | "負" => Self::Lost(side, None),
            "认输" | "認輸" | "认负" | "認負" => {
                Self::Lost(side, Some(Reason::Resignation))
            }
            "超时负" | "超時負" => Self::Lost(side, Some(Reason::Timeout)),
            _ => return None,
        })
    }

    fn from_points(text: &str) -> Option<Self> {
        let points: Vec<_> = text.split(['-', ':']).collect();
        let is_half = |points: &&str| matches!(*points, "1/2" | "½" | "0.5");
        if points == ["1", "1"] || points.iter().all(is_half) {
            return Some(Self::Drawn);
        }
        let index = points.iter().position(|&points| matches!(points, "1" | "2"))?;
        let losers = points.iter().filter(|&&points| points == "0").count();
        let winner = Seat::all(Seat::MOST).nth(index)?;
        (losers > 0 && losers + 1 == points.len()).then_some(Self::Won(Side::Player(winner)))
    }

    /// The result, unless it names a side that has no seat.
    pub(crate) fn seated(self, seat_of: impl Fn(Side) -> Option<Seat>) -> Option<GameResult> {
        let (winner, reason) = match self {
            Self::Drawn => (None, None),
            Self::Won(side) => (Some(seat_of(side)?), None),
            Self::Lost(side, reason) => {
                let loser = seat_of(side)?;
                (Seat::all(2).find(|&seat| seat != loser), reason)
            }
        };
        Some(GameResult { winner, reason, places: Vec::new() })
    }
}

/// The score of a game that has none.
pub(crate) const UNFINISHED: &str = "*";

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, reason, places }: Outcome) -> Self {
        Self { winner, reason: Some(reason), places }
    }
}
