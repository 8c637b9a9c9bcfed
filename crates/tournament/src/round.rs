//! One round: who meets whom, and what each player did in it.

use std::ops::Not;

use crate::Number;

/// The side that a player takes. FIDE's rules call them White and Black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Color {
    /// The side that moves first.
    #[default]
    First,
    /// The side that replies.
    Second,
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Two players who meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The one who moves first.
    pub first: Number,
    /// The other.
    pub second: Number,
}

impl Board {
    /// The board at which `player` has `color` against `opponent`.
    pub const fn new(player: Number, color: Color, opponent: Number) -> Self {
        match color {
            Color::First => Self { first: player, second: opponent },
            Color::Second => Self { first: opponent, second: player },
        }
    }

    /// The same players with the other colours.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { first: self.second, second: self.first }
    }
}

/// Those two players are not due to play with those colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("players {} and {} have no such game to play", .0.first, .0.second)]
pub struct NoSuchBoard(pub Board);

/// Who meets whom in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The boards, the top one first.
    pub boards: Vec<Board>,
    /// The odd player.
    pub bye: Option<Number>,
}

/// What happened at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardResult {
    /// The game was played, and this side won.
    Win(Color),
    /// The game was played, and drawn.
    Draw,
    /// Only this side came, and wins by forfeit.
    Walkover(Color),
    /// Neither player came.
    DoubleForfeit,
}

impl BoardResult {
    /// The round of the player who had `color` against `opponent`.
    pub(crate) fn entry(self, color: Color, opponent: Number) -> Entry {
        let played = |result| Entry::Played { opponent, color, result };
        let forfeit = |won| Entry::Forfeit { opponent, color: Some(color), won };
        match self {
            Self::Win(winner) if winner == color => played(GameResult::Win),
            Self::Win(_) => played(GameResult::Loss),
            Self::Draw => played(GameResult::Draw),
            Self::Walkover(winner) => forfeit(winner == color),
            Self::DoubleForfeit => forfeit(false),
        }
    }
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// They played a game.
    Played {
        /// Against whom.
        opponent: Number,
        /// With which colour.
        color: Color,
        /// How it went for them.
        result: GameResult,
    },
    /// They were paired, but the game was not played. That is no meeting, and gives no colour.
    Forfeit {
        /// With whom.
        opponent: Number,
        /// The colour that they would have had, if it is known.
        color: Option<Color>,
        /// Whether they came.
        won: bool,
    },
    /// They were the odd player.
    PairingBye,
    /// The organiser gave them a win's points.
    FullPointBye,
    /// They asked to miss the round, and got a draw's points.
    HalfPointBye,
    /// They missed the round, had not entered yet, or had withdrawn.
    Absent,
}

impl Entry {
    /// With whom the player was paired, whether or not they played.
    pub const fn opponent(self) -> Option<Number> {
        match self {
            Self::Played { opponent, .. } | Self::Forfeit { opponent, .. } => Some(opponent),
            _ => None,
        }
    }

    /// The colour that the pairing gave them, whether or not they played.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Played { color, .. } => Some(color),
            Self::Forfeit { color, .. } => color,
            _ => None,
        }
    }

    /// Whether a game was played.
    pub const fn is_played(self) -> bool {
        matches!(self, Self::Played { .. })
    }

    /// Whether the player took part in the round's pairing.
    pub const fn was_paired(self) -> bool {
        matches!(self, Self::Played { .. } | Self::Forfeit { .. } | Self::PairingBye)
    }

    /// Whether the player chose not to play, which FIDE calls a voluntary unplayed round.
    pub(crate) const fn is_voluntary(self) -> bool {
        matches!(self, Self::Forfeit { won: false, .. } | Self::HalfPointBye | Self::Absent)
    }
}
