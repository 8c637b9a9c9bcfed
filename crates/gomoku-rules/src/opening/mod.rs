//! How far an opening has come, and who has which colour afterwards.

mod fifths;
pub(crate) mod renju;
pub(crate) mod swap2;

use core::fmt;

pub(crate) use self::fifths::Fifths;
use crate::{Color, Opening, Player};

/// How far the opening has come: who acts, and what they do. A game with a free opening is in
/// [`FirstIsBlack`](Self::FirstIsBlack) throughout.
///
/// Stones alternate in colour all through an opening, whoever places them, so White always moves
/// next once the colours are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Phase {
    /// The first player places a stone of either colour.
    FirstPlaces,
    /// The second player takes a colour, or what else the opening has on offer.
    SecondChooses,
    /// The second player places a stone of either colour.
    SecondPlaces,
    /// The first player takes a colour, or what else the opening has on offer.
    FirstChooses,
    /// The opening is over, and the first player has Black.
    FirstIsBlack,
    /// The opening is over, and the second player has Black.
    SecondIsBlack,
    /// The first player says how many fifth moves will be offered.
    FirstDeclares,
    /// The second player says how many fifth moves will be offered.
    SecondDeclares,
    /// The first player, who has Black, offers a fifth move.
    FirstOffers,
    /// The second player, who has Black, offers a fifth move.
    SecondOffers,
    /// The first player, who has White, places the fifth stone on one of the points offered.
    FirstKeeps,
    /// The second player, who has White, places the fifth stone on one of the points offered.
    SecondKeeps,
}

/// What an opening asks of the player who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// To place a stone, which may be of either colour.
    Place,
    /// To take a colour, or what else the opening has on offer.
    Choose,
    /// To say how many fifth moves will be offered.
    Declare,
    /// To offer a fifth move.
    Offer,
    /// To place the fifth stone on one of the points offered.
    Keep,
}

impl Phase {
    /// Every phase.
    pub const ALL: [Self; 12] = [
        Self::FirstPlaces,
        Self::SecondChooses,
        Self::SecondPlaces,
        Self::FirstChooses,
        Self::FirstIsBlack,
        Self::SecondIsBlack,
        Self::FirstDeclares,
        Self::SecondDeclares,
        Self::FirstOffers,
        Self::SecondOffers,
        Self::FirstKeeps,
        Self::SecondKeeps,
    ];

    /// The name that a position's text gives it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstPlaces => "first-places",
            Self::SecondChooses => "second-chooses",
            Self::SecondPlaces => "second-places",
            Self::FirstChooses => "first-chooses",
            Self::FirstIsBlack => "first-is-black",
            Self::SecondIsBlack => "second-is-black",
            Self::FirstDeclares => "first-declares",
            Self::SecondDeclares => "second-declares",
            Self::FirstOffers => "first-offers",
            Self::SecondOffers => "second-offers",
            Self::FirstKeeps => "first-keeps",
            Self::SecondKeeps => "second-keeps",
        }
    }

    /// Whether the opening is over, so that each player places the stones of their own colour.
    #[inline]
    pub const fn is_settled(self) -> bool {
        matches!(self, Self::FirstIsBlack | Self::SecondIsBlack)
    }

    /// What the opening asks for, until it is over.
    pub const fn step(self) -> Option<Step> {
        Some(match self {
            Self::FirstPlaces | Self::SecondPlaces => Step::Place,
            Self::FirstChooses | Self::SecondChooses => Step::Choose,
            Self::FirstDeclares | Self::SecondDeclares => Step::Declare,
            Self::FirstOffers | Self::SecondOffers => Step::Offer,
            Self::FirstKeeps | Self::SecondKeeps => Step::Keep,
            Self::FirstIsBlack | Self::SecondIsBlack => return None,
        })
    }

    pub(crate) const fn start(opening: Opening) -> Self {
        if matches!(opening, Opening::Free) { Self::FirstIsBlack } else { Self::FirstPlaces }
    }

    /// The phase in which `actor` takes `step`.
    const fn of(step: Step, actor: Player) -> Self {
        let phases = match step {
            Step::Place => [Self::FirstPlaces, Self::SecondPlaces],
            Step::Choose => [Self::FirstChooses, Self::SecondChooses],
            Step::Declare => [Self::FirstDeclares, Self::SecondDeclares],
            Step::Offer => [Self::FirstOffers, Self::SecondOffers],
            Step::Keep => [Self::FirstKeeps, Self::SecondKeeps],
        };
        phases[actor as usize]
    }

    /// The phase after an opening that has given Black to `black`.
    const fn settled(black: Player) -> Self {
        [Self::FirstIsBlack, Self::SecondIsBlack][black as usize]
    }

    /// Who acts next, when the next stone is of the colour `turn`.
    #[inline]
    pub(crate) const fn actor(self, turn: Color) -> Player {
        match (self, turn) {
            (Self::FirstIsBlack, Color::Black)
            | (Self::SecondIsBlack, Color::White)
            | (
                Self::FirstPlaces
                | Self::FirstChooses
                | Self::FirstDeclares
                | Self::FirstOffers
                | Self::FirstKeeps,
                _,
            ) => Player::First,
            _ => Player::Second,
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that a position holds of its opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) phase: Phase,
    pub(crate) fifths: Fifths,
}

impl From<Phase> for Progress {
    fn from(phase: Phase) -> Self {
        Self { phase, fifths: Fifths::NONE }
    }
}
