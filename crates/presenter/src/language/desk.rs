//! What the organiser's desk says: its log, its rules, and why it refuses an order.

use std::time::Duration;

use jiff::{Timestamp, Zoned, tz::TimeZone};
use lobby_server::{
    Roster, RosterError,
    desk::{DeskError, ExportError},
    store::{Action, Actor, Deed, Entry, PlayerRecord, Sanction},
};
use referee::{Ruling, RulingError, Seat};
use wire_protocol::{ChatMode, Name, TableId};

use super::{Explain, Language};
use crate::{msg, tr};

/// How many of its players an entry of the log names. A whole roster may have got its cards at once.
const MOST_NAMED: usize = 30;

fn local(seconds: i64) -> Zoned {
    Timestamp::from_second(seconds).unwrap_or_default().to_zoned(TimeZone::system())
}

impl Language {
    /// A stored time, to the minute, in this machine's time zone. It is the same in every language.
    pub fn moment(self, seconds: i64) -> String {
        local(seconds).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// The day of such a time.
    pub fn day(self, seconds: i64) -> String {
        local(seconds).date().to_string()
    }

    /// Who did something at the desk.
    pub fn actor(self, actor: &Actor) -> String {
        match actor {
            Actor::Operator => tr!(self, "desk-operator"),
            Actor::Organiser(name) => name.to_string(),
        }
    }

    /// What an entry of the log says was done.
    pub fn deed(self, action: &Action) -> String {
        let rest =
            (action.players.len() > MOST_NAMED).then(|| format!("… ({})", action.players.len()));
        let names =
            self.list(action.players.iter().take(MOST_NAMED).map(Name::to_string).chain(rest));
        let note = match action.note.parse() {
            Ok(game) if action.deed == Deed::Seated => &self.game(game),
            _ => &action.note,
        };
        let done = match action.deed {
            Deed::Appointed => return tr!(self, "deed-appointed", name = note),
            Deed::Dismissed => return tr!(self, "deed-dismissed", name = note),
            Deed::SignedIn => tr!(self, "deed-signed-in"),
            Deed::Seated => tr!(self, "deed-seated", names = names),
            Deed::Ruled(table, ruling) => self.ruling(table, ruling, &action.players),
            Deed::Kicked => tr!(self, "deed-kicked", names = names),
            Deed::Imposed(Sanction::Ban) => tr!(self, "deed-banned", names = names),
            Deed::Imposed(Sanction::Mute) => tr!(self, "deed-muted", names = names),
            Deed::Lifted(Sanction::Ban) => tr!(self, "deed-unbanned", names = names),
            Deed::Lifted(Sanction::Mute) => tr!(self, "deed-unmuted", names = names),
            Deed::Renamed if note.is_empty() => tr!(self, "deed-renamed", names = names),
            Deed::Renamed => return tr!(self, "deed-renamed-from", names = names, old = note),
            Deed::Deleted => tr!(self, "deed-deleted", names = names),
            Deed::GaveCode => tr!(self, "deed-gave-code", names = names),
            Deed::GaveCards => tr!(self, "deed-gave-cards", names = names),
            Deed::StruckOff => tr!(self, "deed-struck-off", names = names),
            Deed::SetChat(mode) => tr!(self, "deed-set-chat", rule = self.chat_mode(mode)),
            Deed::SetEntry(entry) => tr!(self, "deed-set-entry", rule = self.entry(entry)),
            Deed::ClosedReport => tr!(self, "deed-closed-report", names = names),
            Deed::Exported => tr!(self, "deed-exported"),
            Deed::Event(event) if names.is_empty() => tr!(self, "deed-event", event = event),
            Deed::Event(event) => self.aside(&tr!(self, "deed-event", event = event), &names),
        };
        if note.is_empty() { done } else { self.aside(&done, note) }
    }

    /// A rule for chat.
    pub fn chat_mode(self, mode: ChatMode) -> String {
        self.text(match mode {
            ChatMode::Free => msg!("desk-chat-free"),
            ChatMode::Phrases => msg!("desk-chat-phrases"),
            ChatMode::Off => msg!("desk-chat-off"),
        })
    }

    /// A rule for who may come in.
    pub fn entry(self, entry: Entry) -> String {
        self.text(match entry {
            Entry::Anyone => msg!("desk-entry-anyone"),
            Entry::Roster => msg!("desk-entry-roster"),
        })
    }

    /// Whether a player is banned, muted or on the roster. It is empty if they are none of those.
    pub fn player_state(self, player: &PlayerRecord) -> String {
        let states = [
            (player.banned, msg!("desk-banned")),
            (player.muted, msg!("desk-muted")),
            (player.is_on_roster, msg!("desk-on-roster")),
        ];
        self.list(states.into_iter().filter(|&(holds, _)| holds).map(|(_, state)| self.text(state)))
    }

    fn ruling(self, table: TableId, ruling: Ruling, players: &[Name]) -> String {
        let player = |seat: Seat| {
            let by_number = || tr!(self, "deed-player", number = seat.index() + 1);
            players.get(seat.index()).map_or_else(by_number, Name::to_string)
        };
        let table = match players {
            [] => table.to_string(),
            players => self.aside(&table.to_string(), &self.list(players)),
        };
        match ruling {
            Ruling::Pause => tr!(self, "deed-paused", table = table),
            Ruling::Resume => tr!(self, "deed-resumed", table = table),
            Ruling::AddTime { seat, time } => {
                let time = self.reading(Duration::from(time).into());
                let player = seat.map_or_else(|| tr!(self, "deed-all-players"), player);
                tr!(self, "deed-added-time", table = table, time = time, player = player)
            }
            Ruling::CallOff => tr!(self, "deed-called-off", table = table),
            Ruling::Adjudicate { winner: None } => tr!(self, "deed-drew", table = table),
            Ruling::Adjudicate { winner: Some(seat) } => {
                tr!(self, "deed-awarded", table = table, player = player(seat))
            }
        }
    }
}

impl Explain for DeskError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::NotRunning => tr!(language, "error-shutting-down"),
            Self::NoSuchPlayer(name) => tr!(language, "error-no-such-player", name = name),
            Self::NotConnected(name) => tr!(language, "error-player-offline", name = name),
            Self::Banned(name) => tr!(language, "error-player-banned", name = name),
            Self::NameTaken(name) => tr!(language, "error-name-in-use", name = name),
            Self::NoSuchGame(_) => tr!(language, "error-game-over"),
            Self::NoSuchReport => tr!(language, "error-no-such-report"),
            Self::Ruling(why) => why.translated(language)?,
            Self::Refused(why) => why.translated(language)?,
            Self::Store(_) => tr!(language, "error-storage"),
            // Only the operator meets these, at a command line that is in English.
            Self::OperatorOnly | Self::NoSuchOrganiser(_) => return None,
        })
    }
}

impl Explain for RulingError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::GameOver => msg!("error-game-over"),
            Self::AlreadyPaused => msg!("game-paused"),
            Self::NotPaused => msg!("error-not-paused"),
            Self::Correspondence => msg!("error-correspondence-pause"),
            Self::NoClock => msg!("error-no-clock"),
            Self::BadTime => msg!("error-bad-extra-time"),
            Self::NoSuchSeat => msg!("error-empty-seat"),
        }))
    }
}

impl Explain for ExportError {
    fn translated(&self, language: Language) -> Option<String> {
        matches!(self, Self::Backwards).then(|| tr!(language, "error-backwards-period"))
    }
}

impl Explain for RosterError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Empty => tr!(language, "error-roster-empty"),
            Self::Workbook => tr!(language, "error-roster-workbook"),
            Self::NoHeading => tr!(language, "error-roster-no-heading"),
            Self::BadName(line, why) => {
                tr!(language, "error-roster-bad-name", line = line, why = language.error(why))
            }
            Self::BadRating(line, rating) => {
                tr!(language, "error-roster-bad-rating", line = line, rating = rating)
            }
            Self::Repeated(first, second, name) => {
                tr!(language, "error-roster-repeated", first = first, second = second, name = name)
            }
            Self::TooLong => tr!(language, "error-roster-too-long", count = Roster::MOST_NAMES),
        })
    }
}
