//! Why a bot stops.

use computer_player::EngineError;
use wire_protocol::Refusal;

use crate::{ConnectError, Stop};

/// Why a bot stopped early. A game that it was in waits for it to come back.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[expect(missing_docs, reason = "each variant is another error")]
pub enum BotError {
    Engine(#[from] EngineError),
    Connect(#[from] ConnectError),
    Stopped(#[from] Stop),
    Refused(#[from] Refusal),
}
