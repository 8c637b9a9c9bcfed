//! Why a server, or a connection to it, does not start.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use wire_protocol::{Farewell, FrameError, VersionMismatch};

use crate::{CertificateError, FolderError, store::StoreError};

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ServerError {
    #[error("{0} is already in use, perhaps by another lobby; choose another port")]
    PortTaken(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("cannot use the database {}: {}", .0.display(), .1)]
    Database(PathBuf, StoreError),
    #[error(transparent)]
    Certificate(#[from] CertificateError),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum HandshakeError {
    #[error(transparent)]
    Frame(#[from] FrameError),
    #[error(transparent)]
    Version(#[from] VersionMismatch),
    #[error(transparent)]
    Refused(#[from] Farewell),
    /// This is usual for a client that is only looking for lobbies.
    #[error("the client left before signing in")]
    Left,
    #[error("the time to sign in ran out")]
    Late,
    #[error("the proxy's PROXY header is not valid")]
    BadProxyHeader,
    #[error("it is HTTP, which this lobby does not serve")]
    NoWeb,
}

impl From<io::Error> for HandshakeError {
    fn from(error: io::Error) -> Self {
        FrameError::Io(error).into()
    }
}

impl HandshakeError {
    pub(super) fn log(&self, peer: IpAddr) {
        if let Self::Refused(reason) = self {
            tracing::info!(%peer, %reason, "refused");
        } else {
            tracing::debug!(%peer, error = %self, "no sign-in");
        }
    }
}
