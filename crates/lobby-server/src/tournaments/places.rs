//! The result of a board, for any number of players.

use std::{fmt, str::FromStr};

use referee::{Outcome, Reason, Seat};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use tournament::{BoardResult, Color};

/// The results that a board for two can have: their text, and each seat's place.
const FOR_TWO: [(&str, [Option<u8>; 2]); 6] = [
    ("1:0", [Some(1), Some(2)]),
    ("=", [Some(1), Some(1)]),
    ("0:1", [Some(2), Some(1)]),
    ("+:-", [Some(1), None]),
    ("-:+", [None, Some(1)]),
    ("-:-", [None, None]),
];

/// Each seat's place at a board, from 1, or none for a player who did not come.
///
/// For two it is written `1:0`, `=` or `0:1`, and a forfeit `+:-`, `-:+` or `-:-`. For more it is the
/// places by seat, such as `2,1,-`.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Places(Vec<Option<u8>>);

/// The text is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a result is 1:0, =, 0:1, a forfeit as +:-, -:+ or -:-, or places by seat such as 2,1,3")]
pub struct ParsePlacesError;

impl Places {
    /// Every result that a board for two can have.
    pub fn for_two() -> impl Iterator<Item = Self> {
        FOR_TWO.into_iter().map(|(_, places)| Self(places.into()))
    }

    /// The places, by seat.
    pub fn by_seat(&self) -> &[Option<u8>] {
        &self.0
    }

    /// Whoever came shares first place, with no game.
    pub(crate) fn by_attendance(came: impl IntoIterator<Item = bool>) -> Self {
        Self(came.into_iter().map(|came| came.then_some(1)).collect())
    }

    /// The places in a finished game, unless it was called off. A player who lost without a move,
    /// other than by resigning a game for two, did not come.
    pub(crate) fn of_game(outcome: &Outcome, seats: usize, unmoved: &[Seat]) -> Option<Self> {
        let can_be_forfeit =
            seats > 2 || matches!(outcome.reason, Reason::Abandonment | Reason::Timeout);
        let place = |seat: Seat| {
            let by_winner = 1 + u8::from(outcome.winner.is_some_and(|winner| winner != seat));
            let place = outcome.places.get(seat.index()).copied().unwrap_or(by_winner);
            (place == 1 || !can_be_forfeit || !unmoved.contains(&seat)).then_some(place)
        };
        (outcome.reason != Reason::Aborted).then(|| Self(Seat::all(seats).map(place).collect()))
    }

    /// The one seat that is ahead of all the others.
    pub fn winner(&self) -> Option<Seat> {
        let best = self.0.iter().flatten().min()?;
        let mut first = Seat::all(self.0.len()).filter(|seat| self.0[seat.index()] == Some(*best));
        first.next().filter(|_| first.next().is_none())
    }

    pub(super) fn fits(&self, seats: usize) -> bool {
        self.0.len() == seats
    }

    /// The result in the terms of the `tournament` crate, at a board for two.
    pub(super) fn board_result(&self) -> BoardResult {
        let color = |seat| if seat == Seat::FIRST { Color::First } else { Color::Second };
        match (self.winner().map(color), self.0.contains(&None)) {
            (Some(winner), false) => BoardResult::Win(winner),
            (Some(winner), true) => BoardResult::Walkover(winner),
            (None, false) => BoardResult::Draw,
            (None, true) => BoardResult::DoubleForfeit,
        }
    }
}

impl FromStr for Places {
    type Err = ParsePlacesError;

    fn from_str(text: &str) -> Result<Self, ParsePlacesError> {
        let text = match text.trim() {
            "1-0" | "2:0" | "2-0" => "1:0",
            "0-1" | "0:2" | "0-2" => "0:1",
            "draw" | "1:1" | "1-1" | "1/2" | "1/2-1/2" | "½" => "=",
            text => text,
        };
        if let Some((_, places)) = FOR_TWO.iter().find(|(name, _)| *name == text) {
            return Ok(Self(places.into()));
        }
        let words: Vec<_> = text.split([',', '，', ' ']).filter(|word| !word.is_empty()).collect();
        let place = |word: &&str| match word.parse::<u8>() {
            Ok(place) if (1..=words.len()).contains(&place.into()) => Some(Some(place)),
            _ => (*word == "-").then_some(None),
        };
        // A bye has one place. Two numbers are refused, since they could be meant as points.
        let has_seats = matches!(words.len(), 1 | 3..=Seat::MOST);
        let places = words.iter().map(place).collect::<Option<_>>().filter(|_| has_seats);
        places.map(Self).ok_or(ParsePlacesError)
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = FOR_TWO.iter().find(|(_, places)| places[..] == self.0) {
            return f.write_str(name);
        }
        let word = |place: &Option<u8>| place.map_or("-".into(), |place| place.to_string());
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(","))
    }
}
