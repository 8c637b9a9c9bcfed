//! Why a client cannot get in.

use std::io;

use wire_protocol::{Address, Farewell, Fingerprint, FrameError, Name, Unknown, VersionMismatch};

use crate::HomeError;

/// Why a client is not signed in.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each message says it")]
pub enum ConnectError {
    #[error("cannot reach {0}: {1}")]
    Unreachable(Address, io::Error),
    #[error("{0} does not answer as Qiyuan does: {1}")]
    NotQiyuan(Address, FrameError),
    #[error(transparent)]
    Version(#[from] VersionMismatch),
    #[error(transparent)]
    Refused(#[from] Farewell),
    #[error(transparent)]
    UnknownGame(#[from] Unknown),
    #[error(transparent)]
    Home(#[from] HomeError),
    /// Dial again with `trust` set to `found`, if the player has checked it.
    #[error(
        "the certificate of the lobby at {address} has changed: its fingerprint was {known}, and is now {found}"
    )]
    CertificateChanged { address: Address, known: Fingerprint, found: Fingerprint },
    /// Dial again with `trust` set to `found`, if the player has checked it.
    #[error(
        "the certificate of the lobby at {address}, with the fingerprint {found}, is not valid: {reason}"
    )]
    CertificateInvalid { address: Address, found: Fingerprint, reason: Box<rustls::Error> },
    /// Dial again with `trust` set to `found`, if the player has checked it.
    #[error("this machine has not seen the lobby {name} before; its fingerprint is {found}")]
    Unconfirmed { name: Name, found: Fingerprint },
    #[error("the lobby at {address} has the fingerprint {found}, and not the one that you gave")]
    NotTheTrustedKey { address: Address, found: Fingerprint },
    #[error("{0} was a lobby, and now answers as a table hosted by a player")]
    NotALobby(Address),
}

impl ConnectError {
    /// Whether trying again later may work.
    pub(crate) fn is_transient(&self) -> bool {
        match self {
            Self::NotQiyuan(_, FrameError::Malformed(_) | FrameError::Oversized { .. }) => false,
            Self::Unreachable(..) | Self::NotQiyuan(..) => true,
            Self::Refused(why) => why.is_transient(),
            _ => false,
        }
    }
}
