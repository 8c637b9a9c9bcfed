//! Tournaments, as players see them.

use std::{fmt, num::ParseIntError, str::FromStr};

use referee::Seat;
use serde::{Deserialize, Serialize};

use super::{Known, Terms};
use crate::Name;

/// A tournament's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub u32);

impl FromStr for TournamentId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.trim().parse().map(Self)
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Who meets whom in a tournament.
///
/// Lobbies store it as JSON, so a name here cannot change without a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    /// Players meet others with their score.
    Swiss {
        /// How many rounds there are.
        rounds: u16,
    },
    /// Everyone meets everyone.
    RoundRobin,
    /// Everyone meets everyone twice, once with each side.
    DoubleRoundRobin,
    /// Losers go out.
    Knockout,
    /// Players are paired as soon as they are free.
    Arena {
        /// How long it lasts.
        minutes: u16,
    },
    /// Players sit at tables of three or more with others of about their score.
    Tables {
        /// How many rounds there are.
        rounds: u16,
    },
}

impl System {
    /// Whether the first round settles all the others, so that nobody can enter late, miss a round or
    /// change opponents.
    pub fn has_fixed_draw(self) -> bool {
        matches!(self, Self::RoundRobin | Self::DoubleRoundRobin | Self::Knockout)
    }

    /// Whether it is an arena, which pairs players without rounds.
    pub fn is_arena(self) -> bool {
        matches!(self, Self::Arena { .. })
    }
}

/// How far a tournament has come. Rounds count from 1, and times are in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// It starts at this time, or else on the organiser's word.
    Entering(Option<i64>),
    /// This round is paired, and the organiser may still change that.
    Paired(u16),
    /// This round is being played.
    Playing(u16),
    /// This round is over, and the next is not paired.
    Break(u16),
    /// An arena is running until this time.
    Running(i64),
    /// It is over.
    Over,
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSummary {
    /// Its number.
    pub id: TournamentId,
    /// What it is called.
    pub title: Name,
    /// What is played.
    pub terms: Known<Terms>,
    /// Who meets whom.
    pub system: System,
    /// How far it has come.
    pub stage: Stage,
    /// How many have entered.
    pub players: u16,
    /// Whether anyone may enter now.
    pub takes_entries: bool,
}

/// A score, in hundredths of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub u32);

impl Score {
    /// The score in points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// Writes only as many decimals as it takes.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// A line of a tournament's standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingRow {
    /// The place, from 1. Players who are level on every tie-break share the better one.
    pub place: u16,
    /// Who.
    pub name: Name,
    /// Their points.
    pub score: Score,
    /// Whether they have withdrawn.
    pub has_withdrawn: bool,
}

/// What a player can ask of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryRequest {
    /// To play. This also takes back a withdrawal, or the wish for a bye.
    Enter,
    /// To miss the next round that is paired.
    Bye,
    /// To be paired no more.
    Withdraw,
}

/// The receiver's part in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEntry {
    /// Which tournament.
    pub id: TournamentId,
    /// What it is called.
    pub title: Name,
    /// What they are doing in it.
    pub part: Part,
    /// Whether its games are played in the lobby, and not on real boards.
    pub is_online: bool,
    /// Whether they may ask for a bye.
    pub can_take_bye: bool,
    /// The round to come in which they have asked for a bye, if any.
    pub bye: Option<u16>,
}

/// What a player is doing in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// They are waiting to be paired.
    Waiting,
    /// They have a game to play.
    Paired(Box<Appointment>),
    /// They have no game in this round.
    Bye(u16),
    /// They are not being paired, by their own wish or the organiser's.
    Withdrawn,
    /// They did not come to a game, and are not being paired until they enter again.
    Missed,
    /// Their tournament is over, with this place.
    Finished(u16),
    /// They are no longer on its list, or it has been deleted.
    Out,
}

/// A game that a player has been paired for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appointment {
    /// The round, unless it is in an arena.
    pub round: Option<u16>,
    /// The board's number in that round.
    pub board: u32,
    /// What is played.
    pub terms: Known<Terms>,
    /// Their seat.
    pub seat: Seat,
    /// The others at the board.
    pub opponents: Vec<Name>,
}

/// Why a tournament refused a player's request or an organiser's order.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's message says it")]
pub enum TournamentRefusal {
    #[error("there is no such tournament")]
    NoSuchTournament,
    #[error("that tournament is over")]
    TournamentOver,
    #[error("only the organiser enters players in that tournament")]
    EntriesClosed,
    #[error("a round robin or a knockout keeps to its draw, so that cannot be changed")]
    FixedDraw,
    #[error("this tournament can have at most {0} players")]
    TournamentFull(u16),
    #[error("{0} is not in that tournament")]
    NotEntered(Name),
    #[error("{0} is already in that tournament")]
    AlreadyEntered(Name),
    #[error("there is no round to come in which a bye can be taken")]
    NoBye,
    #[error("a round needs at least {0} players")]
    TooFewPlayers(u8),
    #[error(
        "no pairing is left without a second meeting, a second bye or a side out of turn; \
         add players, or finish the tournament"
    )]
    NoPairing,
    #[error("every board of this round needs its result first")]
    RoundUnfinished,
    #[error("that needs a round which is paired and has not started")]
    NotPaired,
    #[error("there is no such board in a round that has started")]
    NoSuchBoard,
    #[error("that result does not fit the board")]
    BadResult,
    #[error("that result can no longer be changed")]
    ResultFinal,
    #[error("a game for three or more is played at tables, and a game for two in any other system")]
    WrongSystem,
    #[error("an arena is played online, with a clock of less than a day a move")]
    ArenaNotLive,
    #[error("a tournament has 1 to 200 rounds, and an arena lasts 1 to 1440 minutes")]
    BadLength,
    #[error("the wait for a player is 5 seconds to a day, and that between rounds at most a day")]
    BadWait,
    #[error("the game, the system and the rounds that are paired cannot change any more")]
    AlreadyStarted,
    #[error("finish the tournament before you delete it")]
    StillRunning,
    #[error("a lobby keeps at most {0} tournaments; delete an old one")]
    TooManyTournaments(u16),
}
