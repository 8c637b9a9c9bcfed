//! Why an admin command fails.

use std::path::PathBuf;

use wire_protocol::FrameError;

use crate::{
    CertificateError, ConfigError, FolderError,
    desk::{DeskError, ExportError},
    store::StoreError,
};

/// Why an admin command failed.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum AdminError {
    #[error("{} holds no lobby; name its data folder with --data", .0.display())]
    NoLobby(PathBuf),
    #[error("{} already exists; a backup goes into a new folder", .0.display())]
    BackupExists(PathBuf),
    #[error("{} holds no backup of a lobby", .0.display())]
    NoBackup(PathBuf),
    #[error("nothing was changed, since {} cannot be restored: {}", .0.display(), .1)]
    BadBackup(PathBuf, Box<AdminError>),
    #[error("a lobby is running on {}; stop it first", .0.display())]
    Running(PathBuf),
    #[error("{} is whole, so it was kept; move it away first to replace it", .0.display())]
    NotLost(PathBuf),
    #[error(transparent)]
    Certificate(#[from] CertificateError),
    #[error(transparent)]
    Desk(#[from] DeskError),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("cannot use the lobby's database: {0}")]
    Store(#[from] StoreError),
    #[error("the running lobby does not answer: {0}")]
    Unreachable(#[from] FrameError),
    #[error(transparent)]
    Settings(#[from] ConfigError),
    #[error(transparent)]
    Export(#[from] ExportError),
}
