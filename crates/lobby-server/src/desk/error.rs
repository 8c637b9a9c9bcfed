//! Why the desk refuses or fails.

use referee::RulingError;
use serde::{Deserialize, Serialize};
use wire_protocol::{Name, Refusal, TableId};

use crate::store::StoreError;

/// Why an [`Order`](super::Order) was not carried out.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, Clone)]
#[expect(missing_docs, reason = "each message says it")]
pub enum DeskError {
    #[error("only the lobby's operator can do that")]
    OperatorOnly,
    #[error("the lobby is not running")]
    NotRunning,
    #[error("there is no organiser called {0}")]
    NoSuchOrganiser(Name),
    #[error("there is no player called {0}")]
    NoSuchPlayer(Name),
    #[error("{0} is not connected")]
    NotConnected(Name),
    #[error("{0} is banned")]
    Banned(Name),
    #[error("another player is called {0}")]
    NameTaken(Name),
    #[error("no game is running at table {0}")]
    NoSuchGame(TableId),
    #[error("that report is closed already")]
    NoSuchReport,
    #[error(transparent)]
    Ruling(#[from] RulingError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("cannot use the lobby's database: {0}")]
    Store(String),
}

impl From<StoreError> for DeskError {
    fn from(error: StoreError) -> Self {
        Self::Store(error.to_string())
    }
}
