//! What an organiser chooses for a tournament.

use std::time::Duration;

use referee::{Forbidden, Setup};
use serde::{Deserialize, Serialize};
use tournament::{Crosstable, Preset, Scoring, swiss};
use wire_protocol::{Name, Refusal, System, Terms, TournamentRefusal};

use crate::terms;

const DAY_IN_MINUTES: u16 = 24 * 60;
const DAY_IN_SECONDS: u32 = 24 * 60 * 60;
/// The most players in a round robin. A double one of this size just fits in the limit on rounds.
const MOST_IN_ROUND_ROBIN: u16 = 100;

/// What an organiser chooses for a tournament.
///
/// Lobbies store it as JSON, so a name here cannot change without a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Plan {
    /// What it is called.
    pub title: Name,
    /// What is played. No game can be aborted, taken back or played again, whatever these say.
    pub terms: Terms,
    /// Who meets whom.
    pub system: System,
    /// Where games are played, unless the organiser moves a board.
    pub site: Site,
    /// When it starts by itself, in seconds since 1970.
    pub starts: Option<i64>,
    /// The seconds after a round's last result at which the next starts by itself. With none, it waits
    /// for the organiser.
    pub pause: Option<u32>,
    /// The seconds that a player has to come to their board, and again to make their first move.
    pub no_show: u32,
    /// What a game is worth, in a Swiss or a round robin.
    pub scale: Scale,
    /// What ranks players who are level in a Swiss.
    #[serde(with = "preset")]
    pub tie_breaks: Preset,
    /// Whether anyone may enter, and not only those whom the organiser lists.
    pub is_open: bool,
}

/// Where a game is played. It is stored by its name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Site {
    /// In the lobby, which gives the result.
    Online,
    /// On a real board, so the organiser gives the result.
    RealBoard,
}

/// The points for a win, a draw and a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    /// 2, 1 and 0, as in xiangqi and draughts.
    Whole,
    /// 1, a half and 0, as in chess and renju.
    Halves,
}

impl Plan {
    /// An open, casual tournament online, whose rounds start on the organiser's word.
    pub fn new(title: Name, setup: Setup, system: System) -> Self {
        Self {
            title,
            terms: setup.into(),
            system,
            site: Site::Online,
            starts: None,
            pause: None,
            no_show: if system.is_arena() { 30 } else { 300 },
            scale: Scale::Whole,
            tie_breaks: Preset::default(),
            is_open: true,
        }
    }

    /// How many sit at a board.
    pub fn seats(&self) -> usize {
        self.terms.setup.game.seats()
    }

    /// Whether its players must be in the lobby at the same time.
    pub fn is_live(&self) -> bool {
        self.site == Site::Online && !self.terms.setup.clock.is_correspondence()
    }

    /// The most entrants.
    pub fn most_players(&self) -> u16 {
        match self.system {
            System::RoundRobin | System::DoubleRoundRobin => MOST_IN_ROUND_ROBIN,
            _ => swiss::MOST_PLAYERS as u16,
        }
    }

    pub(crate) fn no_show_time(&self) -> Duration {
        Duration::from_secs(self.no_show.into())
    }

    pub(super) fn scoring(&self) -> Scoring {
        let scoring = if self.scale == Scale::Whole { Scoring::default() } else { Scoring::HALVES };
        // In a round robin everyone sits out in turn, so a bye scores as an absence does.
        let is_round_robin = matches!(self.system, System::RoundRobin | System::DoubleRoundRobin);
        Scoring { bye: if is_round_robin { scoring.absence } else { scoring.bye }, ..scoring }
    }

    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.terms = terms::checked(self.terms)?;
        self.terms.forbidden =
            Forbidden { abort: true, takeback: true, rematch: true, ..self.terms.forbidden };
        let has_valid_length = match self.system {
            System::Swiss { rounds } | System::Tables { rounds } => {
                (1..=Crosstable::MOST_ROUNDS).contains(&rounds.into())
            }
            System::Arena { minutes } => (1..=DAY_IN_MINUTES).contains(&minutes),
            _ => true,
        };

        let has_valid_waits = (5..=DAY_IN_SECONDS).contains(&self.no_show)
            && self.pause.is_none_or(|pause| pause <= DAY_IN_SECONDS);
        if matches!(self.system, System::Tables { .. }) != (self.seats() > 2) {
            Err(TournamentRefusal::WrongSystem.into())
        } else if self.system.is_arena() && !self.is_live() {
            Err(TournamentRefusal::ArenaNotLive.into())
        } else if !has_valid_length {
            Err(TournamentRefusal::BadLength.into())
        } else if !has_valid_waits {
            Err(TournamentRefusal::BadWait.into())
        } else {
            Ok(self)
        }
    }
}

/// A preset, by its name.
mod preset {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use tournament::Preset;

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub(super) fn serialize<S: Serializer>(preset: &Preset, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(preset.name())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Preset, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}
