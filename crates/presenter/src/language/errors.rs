//! Why a request or a connection came to nothing.

use std::error::Error;

use client_core::{ConnectError, Rejection, Stop};
use wire_protocol::{Closure, DirectFailure, Farewell, Refusal, Unknown, VersionMismatch};

use super::Language;
use crate::{msg, tr};

/// An error that can be told in other languages than the English of its `Display`.
pub trait Explain: Error {
    /// Its message in `language`, unless its cause is known only as English text.
    fn translated(&self, language: Language) -> Option<String>;
}

impl Language {
    /// An error, as a sentence for the player.
    pub fn error(self, error: &impl Explain) -> String {
        let translated = if self == Self::English { None } else { error.translated(self) };
        translated.unwrap_or_else(|| sentence(error.to_string()))
    }
}

/// Gives the first word a capital, unless it is a place on the board or the like.
fn sentence(mut text: String) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text[..1].make_ascii_uppercase();
    }
    text
}

impl Explain for Rejection {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::Move(why) => return why.translated(language),
            Self::Refused(why) => return why.translated(language),
            Self::Home(why) => return why.translated(language),
            Self::UnknownGame(why) => return why.translated(language),
            Self::Incompatible(why) => return why.translated(language),
            Self::GameUnfinished => msg!("error-in-game"),
            Self::PasswordInChat => msg!("error-password-in-chat"),
            Self::CodeInChat => msg!("error-code-in-chat"),
            Self::Offline => msg!("error-offline"),
            Self::Unanswered => msg!("error-unanswered"),
            Self::MoveUnderway => msg!("error-move-underway"),
            Self::NeedsLobby => msg!("error-needs-lobby"),
            Self::NoHintsOnline => msg!("error-no-hints-online"),
            Self::CannotFill => msg!("error-cannot-fill"),
            Self::Computer(why) => return why.translated(language),
            Self::Unconfirmed { name, fingerprint } => {
                return Some(tr!(language, "error-unconfirmed", name = name, found = fingerprint));
            }
        }))
    }
}

impl Explain for referee::Refusal {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::GameOver => msg!("error-game-over"),
            Self::GameRunning => msg!("error-game-running"),
            Self::NotPlaying => msg!("error-not-playing"),
            Self::NotYourTurn => msg!("error-not-your-turn"),
            Self::StaleMove => msg!("error-stale-move"),
            Self::IllegalMove(why) => return why.translated(language),
            Self::TooLateToAbort => msg!("error-too-late-to-abort"),
            Self::NothingToTakeBack => msg!("error-nothing-to-take-back"),
            Self::AlreadyWon => msg!("error-already-won"),
            Self::NoSuchOffer => msg!("error-no-such-offer"),
            Self::NotAsked => msg!("error-not-asked"),
            Self::TooManyOffers => msg!("error-too-many-offers"),
            Self::NothingToClaim => msg!("error-nothing-to-claim"),
            Self::AbortForbidden => msg!("error-abort-forbidden"),
            Self::TakebackForbidden => msg!("error-takeback-forbidden"),
            Self::RematchForbidden => msg!("error-rematch-forbidden"),
            Self::Paused => msg!("game-paused"),
            Self::TooEarlyToDraw(count) => {
                return Some(tr!(language, "error-too-early-to-draw", count = count));
            }
        }))
    }
}

impl Explain for Refusal {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Table(why) => why.translated(language)?,
            Self::Tournament(why) => why.translated(language)?,
            Self::TooFast => tr!(language, "error-too-fast"),
            Self::Storage => tr!(language, "error-storage"),
            Self::Outage => tr!(language, "error-outage"),
            Self::TooManyGames(count) => tr!(language, "error-too-many-games", count = count),
            Self::TooManyTables(count) => tr!(language, "error-too-many-tables", count = count),
            Self::PlayersNeeded(count) => tr!(language, "error-players-needed", count = count),
            Self::NotUnderstood => tr!(language, "error-not-understood"),
            Self::NotAtGame => tr!(language, "error-not-at-game"),
            Self::NoSuchTable => tr!(language, "error-no-such-table"),
            Self::Damaged(table) => tr!(language, "error-damaged-games", tables = table),
            Self::NotStarted => tr!(language, "error-not-started"),
            Self::TableFull => tr!(language, "error-table-full"),
            Self::NoSpectators => tr!(language, "error-no-spectators"),
            Self::OtherTerms => tr!(language, "error-other-terms"),
            Self::CodeInUse => tr!(language, "error-code-in-use"),
            Self::NoSuchSeat(count) => tr!(language, "error-no-such-seat", count = count),
            Self::BadPosition(why) => {
                tr!(language, "error-bad-position", why = language.error(why))
            }
            Self::CannotBeRated => tr!(language, "error-cannot-be-rated"),
            Self::ChallengeSize(count) => tr!(language, "error-challenge-size", count = count),
            Self::NoSuchPlayer(name) => tr!(language, "error-no-such-player", name = name),
            Self::PlayerOffline(name) => tr!(language, "error-player-offline", name = name),
            Self::PlayerBusy(name) => tr!(language, "error-player-busy", name = name),
            Self::OpponentLeft => tr!(language, "error-opponent-left"),
            Self::ChatOff => tr!(language, "error-chat-off"),
            Self::Muted => tr!(language, "error-muted"),
            Self::ShortPassword(count) => tr!(language, "error-short-password", count = count),
            Self::OldPasswordNeeded => tr!(language, "error-old-password-needed"),
            Self::WrongOldPassword => tr!(language, "error-wrong-old-password"),
            Self::NoPassword => tr!(language, "error-no-password"),
            Self::OutOfPlace => tr!(language, "error-out-of-place"),
            Self::PhrasesOnly => tr!(language, "error-phrases-only"),
            Self::Blocked(name) => tr!(language, "error-blocked", name = name),
            Self::TooManyBlocked(count) => tr!(language, "error-too-many-blocked", count = count),
            Self::TooManyReports => tr!(language, "error-too-many-reports"),
        })
    }
}

impl Explain for Farewell {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::ShuttingDown => msg!("error-shutting-down"),
            Self::Full => msg!("error-lobby-full"),
            Self::CrowdedAddress => msg!("error-crowded-address"),
            Self::Storage => msg!("error-storage"),
            Self::Outage | Self::Moved => msg!("error-outage"),
            Self::Throttled => msg!("error-throttled"),
            Self::LobbyPasswordNeeded => msg!("error-lobby-password-needed"),
            Self::WrongLobbyPassword => msg!("error-wrong-lobby-password"),
            Self::NameTaken => msg!("error-name-taken"),
            Self::WrongProof => msg!("error-wrong-proof"),
            Self::Banned => msg!("error-banned"),
            Self::Kicked => msg!("error-kicked"),
            Self::Displaced => msg!("error-displaced"),
            Self::SignedOut => msg!("error-signed-out"),
            Self::ProtocolViolation => msg!("error-protocol-violation"),
            Self::Oversized => msg!("error-oversized"),
            Self::MachineBanned => msg!("error-machine-banned"),
            Self::NotOnRoster => msg!("error-not-on-roster"),
            Self::Renamed => msg!("error-renamed"),
            Self::Deleted => msg!("error-deleted"),
        }))
    }
}

impl Explain for DirectFailure {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::CannotListen => msg!("error-direct-cannot-listen"),
            Self::Refused => msg!("error-direct-refused"),
            Self::NoAnswer => msg!("error-direct-no-answer"),
            Self::NoRoute => msg!("error-direct-no-route"),
            Self::WrongPeer => msg!("error-direct-wrong-peer"),
        }))
    }
}

impl Explain for Closure {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Declined(name) => tr!(language, "error-declined", name = name),
            Self::Left(name) => tr!(language, "error-left", name = name),
            Self::Busy(name) => tr!(language, "error-player-busy", name = name),
            Self::NotSaved => tr!(language, "error-storage"),
            Self::Damaged => tr!(language, "error-damaged-game"),
        })
    }
}

impl Explain for referee::EventError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-incompatible", why = self))
    }
}

impl Explain for Unknown {
    fn translated(&self, language: Language) -> Option<String> {
        Some(tr!(language, "error-unknown-table", game = self.game, clock = self.clock))
    }
}

impl Explain for Stop {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Refused(why) => why.translated(language)?,
            Self::HostLeft => tr!(language, "error-host-left"),
            Self::Incompatible(why) => tr!(language, "error-unreadable", why = why),
        })
    }
}

impl Explain for ConnectError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::Unreachable(address, why) => {
                tr!(language, "error-unreachable", address = address, why = language.error(why))
            }
            Self::NotQiyuan(address, _) => tr!(language, "error-not-qiyuan", address = address),
            Self::Version(VersionMismatch::PeerIsNewer(_)) => tr!(language, "error-peer-is-newer"),
            Self::Version(VersionMismatch::PeerIsOlder(_)) => tr!(language, "error-peer-is-older"),
            Self::Refused(why) => why.translated(language)?,
            Self::UnknownGame(why) => why.translated(language)?,
            Self::Home(why) => why.translated(language)?,
            Self::CertificateChanged { address, known, found } => {
                tr!(language, "error-key-changed", address = address, known = known, found = found)
            }
            Self::CertificateInvalid { address, found, reason } => {
                tr!(language, "error-key-invalid", address = address, found = found, why = reason)
            }
            Self::Unconfirmed { name, found } => {
                tr!(language, "error-unconfirmed", name = name, found = found)
            }
            Self::NotTheTrustedKey { address, found } => {
                tr!(language, "error-key-other", address = address, found = found)
            }
            Self::NotALobby(address) => tr!(language, "error-not-a-lobby", address = address),
        })
    }
}

impl Explain for client_core::HostError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Connect(why) => why.translated(language),
            _ => Some(tr!(language, "error-cannot-host", why = self)),
        }
    }
}
