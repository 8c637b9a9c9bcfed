//! Tournaments in words.

use jiff::{Timestamp, Zoned, tz::TimeZone};
use referee::{Forbidden, Game};
use wire_protocol::{
    Appointment, Known, OwnEntry, Part, Stage, System, TournamentRefusal, TournamentSummary,
};

use super::{Explain, Language};
use crate::{msg, tr};

/// A time by this machine's clock and with its zone, and with its day unless that is today.
fn clock_time(seconds: i64) -> String {
    let Ok(time) = Timestamp::from_second(seconds) else { return String::new() };
    let time = time.to_zoned(TimeZone::system());
    let format = if time.date() == Zoned::now().date() { "%H:%M %Z" } else { "%F %H:%M %Z" };
    time.strftime(format).to_string()
}

impl Language {
    /// A system's name, with its length if that is chosen.
    pub fn system(self, system: System) -> String {
        let name = self.name_of("system", system.into());
        match system {
            System::Swiss { rounds } | System::Tables { rounds } => {
                self.aside(&name, &tr!(self, "length-rounds", count = rounds))
            }
            System::Arena { minutes } => {
                self.aside(&name, &tr!(self, "length-minutes", count = minutes))
            }
            _ => name,
        }
    }

    /// A wait, in minutes if it is a whole number of them.
    pub fn wait(self, seconds: u32) -> String {
        if seconds > 0 && seconds.is_multiple_of(60) {
            tr!(self, "length-minutes", count = seconds / 60)
        } else {
            tr!(self, "length-seconds", count = seconds)
        }
    }

    /// How far a tournament has come.
    pub fn stage(self, stage: Stage) -> String {
        match stage {
            Stage::Entering(None) => tr!(self, "stage-entering"),
            Stage::Entering(Some(time)) => tr!(self, "stage-starts", time = clock_time(time)),
            Stage::Paired(round) => tr!(self, "stage-paired", round = round),
            Stage::Playing(round) => tr!(self, "stage-playing", round = round),
            Stage::Break(round) => tr!(self, "stage-break", round = round),
            Stage::Running(end) => tr!(self, "stage-running", time = clock_time(end)),
            Stage::Over => tr!(self, "stage-over"),
        }
    }

    /// What is played in a tournament, how, and by how many.
    pub fn tournament(self, tournament: &TournamentSummary) -> String {
        let terms = match &tournament.terms {
            Known::Yes(terms) => {
                // Every tournament forbids some requests, so those are not listed.
                self.terms(&wire_protocol::Terms {
                    forbidden: Forbidden::default(),
                    ..terms.clone()
                })
            }
            Known::No(unknown) => self.unknown_terms(unknown),
        };
        let players = tr!(self, "tournament-players", count = tournament.players);
        format!("{terms} · {} · {players}", self.system(tournament.system))
    }

    /// A tie-break's heading, from a name such as `buchholz_cut1`.
    pub fn tie_break(self, name: &str) -> String {
        match name.strip_prefix("buchholz_cut") {
            Some(count) => tr!(self, "tie-break-buchholz-cut", count = count),
            None => self.name_of("tie-break", name),
        }
    }

    /// What the player is doing in a tournament.
    pub fn part(self, entry: &OwnEntry) -> String {
        match &entry.part {
            Part::Waiting if let Some(round) = entry.bye => {
                tr!(self, "part-will-miss", round = round)
            }
            Part::Waiting if entry.is_online => tr!(self, "part-waiting"),
            Part::Waiting => tr!(self, "part-waiting-real"),
            Part::Paired(appointment) => self.appointment(appointment),
            Part::Bye(round) => tr!(self, "part-bye", round = round),
            Part::Withdrawn => tr!(self, "part-withdrawn"),
            Part::Missed => tr!(self, "part-missed"),
            Part::Finished(place) => tr!(self, "part-finished", place = place),
            Part::Out => tr!(self, "part-out"),
        }
    }

    /// What the player is doing in a tournament, with its name.
    pub fn own_entry(self, entry: &OwnEntry) -> String {
        tr!(self, "part-in", title = entry.title, part = self.part(entry))
    }

    fn appointment(self, appointment: &Appointment) -> String {
        let Appointment { round, board, terms, seat, opponents } = appointment;
        let game =
            terms.known().map(|terms| terms.setup.game).filter(|it| seat.index() < it.seats());
        let side = game.map_or_else(|| seat.to_string(), |it| self.side(Game::new(it).side(*seat)));
        let names = self.list(opponents);
        let Some(round) = round else {
            return tr!(self, "part-paired-arena", side = side, names = names);
        };
        tr!(self, "part-paired", round = round, board = board, side = side, names = names)
    }
}

impl Explain for TournamentRefusal {
    fn translated(&self, language: Language) -> Option<String> {
        let counted = |message, count: u16| Some(tr!(language, message, count = count));
        Some(language.text(match self {
            Self::NoSuchTournament => msg!("error-tournament-none"),
            Self::TournamentOver => msg!("error-tournament-over"),
            Self::EntriesClosed => msg!("error-tournament-closed"),
            Self::FixedDraw => msg!("error-tournament-fixed-draw"),
            Self::TournamentFull(count) => return counted(msg!("error-tournament-full"), *count),
            Self::NotEntered(name) => {
                return Some(tr!(language, "error-tournament-not-entered", name = name));
            }
            Self::AlreadyEntered(name) => {
                return Some(tr!(language, "error-tournament-entered", name = name));
            }
            Self::NoBye => msg!("error-tournament-no-bye"),
            Self::TooFewPlayers(count) => {
                return counted(msg!("error-tournament-too-few"), (*count).into());
            }
            Self::NoPairing => msg!("error-tournament-no-pairing"),
            Self::RoundUnfinished => msg!("error-tournament-unfinished"),
            Self::NotPaired => msg!("error-tournament-not-paired"),
            Self::NoSuchBoard => msg!("error-tournament-no-board"),
            Self::BadResult => msg!("error-tournament-bad-result"),
            Self::ResultFinal => msg!("error-tournament-final"),
            Self::WrongSystem => msg!("error-tournament-system"),
            Self::ArenaNotLive => msg!("error-tournament-arena"),
            Self::BadLength => msg!("error-tournament-length"),
            Self::BadWait => msg!("error-tournament-wait"),
            Self::AlreadyStarted => msg!("error-tournament-started"),
            Self::StillRunning => msg!("error-tournament-running"),
            Self::TooManyTournaments(count) => {
                return counted(msg!("error-tournament-too-many"), *count);
            }
        }))
    }
}

impl Explain for lobby_server::tournaments::ParsePlacesError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-tournament-places"))
    }
}
