//! Why an engine cannot be named, or has no move.

use client_core::BotError;
use computer_player::{EngineError, Fault, ReviewError};
use engine_protocols::{DetectError, EngineSpecError, Protocol};

use super::{Explain, Language};
use crate::{msg, study::file_name, tr};

impl Explain for EngineSpecError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::Level(_) | Self::NoProtocol => msg!("engine-no-protocol"),
            Self::NoProgram => msg!("engine-no-program"),
            Self::OpenQuote => msg!("engine-open-quote"),
            Self::ControlCharacter => msg!("engine-control-character"),
        }))
    }
}

impl Explain for EngineError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::GameOver => tr!(language, "error-game-over"),
            Self::Stopped => tr!(language, "engine-interrupted"),
            Self::WrongProtocol { protocol, game } => {
                let game = language.game_name(*game);
                tr!(language, "engine-wrong-protocol", protocol = protocol, game = game)
            }
            Self::Failed { engine, fault } => {
                tr!(language, "engine-fault", engine = engine, fault = fault_text(language, fault))
            }
        })
    }
}

impl Explain for DetectError {
    fn translated(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::UnusablePath => tr!(language, "engine-unusable-path"),
            Self::NotAnEngine { program, game } => {
                let protocols: Vec<_> = Protocol::all_for(*game).collect();
                let (file, game) = (file_name(program), language.game_name(*game));
                tr!(
                    language,
                    "engine-not-an-engine",
                    file = file,
                    game = game,
                    protocols = language.list(&protocols)
                )
            }
            Self::Engine(why) => return why.translated(language),
        })
    }
}

/// What an engine did, to follow its name.
fn fault_text(language: Language, fault: &Fault) -> String {
    match fault {
        Fault::NotStarted(why) => tr!(language, "engine-not-started", why = language.error(why)),
        Fault::Crashed { last_words, .. } => {
            let crashed = tr!(language, "engine-crashed");
            last_words.as_ref().map(|words| language.aside(&crashed, words)).unwrap_or(crashed)
        }
        Fault::Silent { command, .. } => tr!(language, "engine-silent", command = command),
        Fault::IllegalMove { text, .. } => tr!(language, "engine-illegal-move", text = text),
        Fault::NoMove => tr!(language, "engine-no-move"),
        Fault::Refused { command, reply } => {
            tr!(language, "engine-refused", command = command, reply = reply)
        }
        Fault::UnknownOption { name, .. } => tr!(language, "engine-unknown-option", name = name),
    }
}

impl Explain for ReviewError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Move(line) => line.reason.translated(language),
            Self::Engine(why) => why.translated(language),
        }
    }
}

impl Explain for BotError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Engine(why) => why.translated(language),
            Self::Connect(why) => why.translated(language),
            Self::Stopped(why) => why.translated(language),
            Self::Refused(why) => why.translated(language),
        }
    }
}
