//! Why a line or a session came to nothing: as a code for a program, and in words for a person.

use client_core::{ConnectError, HostError, Rejection, Stop};
use computer_player::EngineError;
use game_records::WriteError;
use referee::TimeControlError;
use wire_protocol::{ChatText, CodeError, Farewell, Name, NameError, Password, Refusal};

use super::{CommandError, LONGEST_LINE};
use crate::{Explain, Language, tr};

/// An error that line mode reports.
pub trait Problem: Explain {
    /// A name for its cause, which stays the same from version to version.
    fn code(&self) -> &'static str;

    /// Its message, with what to type or set about it.
    fn reason(&self, language: Language) -> String {
        clause(self, language)
    }
}

/// An error's message, with no capital of its own in English.
fn clause(error: &(impl Explain + ?Sized), language: Language) -> String {
    let translated = (language != Language::English).then(|| error.translated(language));
    // It may quote what was typed.
    wire_protocol::printable(&translated.flatten().unwrap_or_else(|| error.to_string()))
        .into_owned()
}

impl Problem for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::Table(why) => why.into(),
            Self::Tournament(why) => why.into(),
            other => other.into(),
        }
    }
}

impl Problem for Rejection {
    fn code(&self) -> &'static str {
        match self {
            Self::Move(_) => "illegal-move",
            Self::Refused(why) => why.code(),
            other => other.into(),
        }
    }

    fn reason(&self, language: Language) -> String {
        let why = clause(self, language);
        match self {
            Self::Unconfirmed { .. } => tr!(language, "line-advice-trust", why = why),
            Self::Refused(Refusal::OldPasswordNeeded) => {
                tr!(language, "line-advice-old-password", why = why)
            }
            _ => why,
        }
    }
}

impl Problem for ConnectError {
    fn code(&self) -> &'static str {
        if let Self::Refused(why) = self { why.into() } else { self.into() }
    }

    fn reason(&self, language: Language) -> String {
        let why = clause(self, language);
        match self {
            Self::CertificateChanged { found, .. } | Self::CertificateInvalid { found, .. } => {
                tr!(language, "line-advice-key", why = why, key = found)
            }
            Self::Unconfirmed { found, .. } => {
                tr!(language, "line-advice-unconfirmed", why = why, key = found)
            }
            Self::NotALobby(_) => tr!(language, "line-advice-join", why = why),
            Self::Refused(Farewell::LobbyPasswordNeeded) => {
                tr!(language, "line-advice-lobby-password", why = why)
            }
            Self::Refused(Farewell::NameTaken) => tr!(language, "line-advice-name", why = why),
            _ => why,
        }
    }
}

impl Problem for Stop {
    fn code(&self) -> &'static str {
        if let Self::Refused(why) = self { why.code() } else { self.into() }
    }

    fn reason(&self, language: Language) -> String {
        if let Self::Refused(why) = self { why.reason(language) } else { clause(self, language) }
    }
}

impl Problem for HostError {
    fn code(&self) -> &'static str {
        "cannot-host"
    }
}

impl Problem for EngineError {
    fn code(&self) -> &'static str {
        "engine-failed"
    }
}

impl Problem for WriteError {
    fn code(&self) -> &'static str {
        "not-saved"
    }
}

impl Problem for CommandError {
    fn code(&self) -> &'static str {
        if let Self::Refused(why) = self { why.code() } else { self.into() }
    }
}

impl Explain for CommandError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::LineTooLong => tr!(language, "error-line-too-long", count = LONGEST_LINE),
            Self::NotUtf8 => tr!(language, "error-line-not-utf-8"),
            Self::Quoting => tr!(language, "error-line-quoting"),
            Self::Usage(form) => tr!(language, "error-line-usage", form = form),
            Self::NoSuchCommand(word) => tr!(language, "error-line-unknown", word = word),
            Self::NoSuchCommandOrMove(word, why) => {
                tr!(language, "error-line-no-move", word = word, why = clause(why, language))
            }
            Self::BadValue(word, why) => {
                tr!(language, "error-line-invalid", word = word, why = clause(&**why, language))
            }
            Self::NotANumber(word) => tr!(language, "error-line-no-number", word = word),
            Self::BadChat(_) => tr!(language, "error-line-chat", count = ChatText::LONGEST),
            Self::BadPassword(_) => tr!(language, "error-line-password", count = Password::LONGEST),
            Self::PasswordsDiffer => tr!(language, "error-line-passwords-differ"),
            Self::NoOtherGame => tr!(language, "error-line-no-other-game"),
            Self::Refused(why) => why.translated(language)?,
            Self::NoRandomness(why) => why.translated(language)?,
        })
    }
}

impl Explain for TimeControlError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-line-clock"))
    }
}

impl Explain for NameError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-line-name", count = Name::LONGEST))
    }
}

impl Explain for CodeError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-line-table"))
    }
}
