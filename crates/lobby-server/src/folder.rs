//! The data folder: its files, and the lock that keeps it to one lobby.

use std::{
    fs::{DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

pub(crate) const DATABASE: &str = "lobby.sqlite";
pub(crate) const DATABASE_FILES: [&str; 3] = [DATABASE, "lobby.sqlite-wal", "lobby.sqlite-shm"];
pub(crate) const IDENTITY: &str = "identity.pem";
/// What a lobby with no key of its own derives its secrets from.
pub(crate) const SEED: &str = "seed";
/// The folder of the accounts and certificates that come from ACME.
pub(crate) const ACME: &str = "acme";
pub(crate) const SETTINGS: &str = "lobby.toml";
pub(crate) const ADMIN_PORT: &str = "admin.json";
pub(crate) const OVERRIDES: &str = "overrides.json";
/// A backup's copy of the operator's own `lobby.toml`, if flags have changed what that says.
pub(crate) const ORIGINAL_SETTINGS: &str = "lobby.original.toml";
/// An empty file that exists for as long as a restore is moving files.
pub(crate) const RESTORING: &str = "restoring";
pub(crate) const LOCK: &str = "lock";

/// Where a lobby keeps its data unless told otherwise, if the user has a home folder.
pub fn default_data_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "qiyuan")?;
    Some(folders.data_local_dir().join("lobby"))
}

/// Why a data folder cannot be used.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum FolderError {
    #[error("another lobby is using {}; give this one its own folder with --data", .0.display())]
    InUse(PathBuf),
    #[error(
        "the lobby's key, {}, is missing or damaged, and players' machines know the lobby by it; \
         copy it back from a backup, give the --certificate and --key that the lobby had, or run \
         `qiyuan admin new-key`, after which every player needs a password or a sign-in code",
        .0.display()
    )]
    KeyLost(PathBuf),
    #[error(
        "a restore into {} was interrupted; run `qiyuan admin restore DIR` again", .0.display()
    )]
    HalfRestored(PathBuf),
    #[error("cannot use {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

impl FolderError {
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Io(path.into(), error)
    }
}

/// The sole right to write to a data folder. The system takes it back when the process dies.
#[derive(Debug)]
pub(crate) struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub(crate) fn take(folder: &Path) -> Result<Self, FolderError> {
        let path = folder.join(LOCK);
        // Locking needs no write access, which an admin may not have.
        let file = if path.exists() { File::open(&path) } else { private_file().open(&path) };
        let file = file.map_err(FolderError::at(folder))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(FolderError::InUse(folder.into())),
            Err(TryLockError::Error(error)) => Err(FolderError::Io(path, error)),
        }
    }
}

/// Makes a folder that only its owner can enter, unless it is already there.
pub(crate) fn create(folder: &Path) -> Result<(), FolderError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(FolderError::at(folder))
}

/// Opens a file for writing. If it is new, only its owner can read it, whatever the folder allows.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true);
    options
}

/// Writes a file whole or not at all, and durably. Only its owner can read it, unless it replaces one
/// that others could.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let parent = path.parent().unwrap_or(Path::new("."));
    let mut file = NamedTempFile::new_in(parent)?;
    if let Ok(replaced) = path.metadata() {
        file.as_file().set_permissions(replaced.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    sync(parent)
}

/// Makes a folder's new and renamed entries durable, on systems where that takes a step of its own.
pub(crate) fn sync(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder.join("."))?.sync_all() } else { Ok(()) }
}

/// Gives a file in the data folder, and the folders down to it, to the data folder's owner. A service
/// has a user of its own, while `admin` is run as root.
#[cfg(unix)]
pub(crate) fn hand_to_owner(data: &Path, file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};

    let owner = data.metadata()?;
    for path in file.ancestors().map(|inner| data.join(inner)) {
        if path.metadata().is_ok_and(|entry| entry.uid() != owner.uid()) {
            match lchown(path, Some(owner.uid()), Some(owner.gid())) {
                // Only root can change a file's owner. Any other user already shares the folder
                // through its permissions.
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
                result => result?,
            }
        }
    }
    Ok(())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(crate) fn hand_to_owner(_data: &Path, _file: &Path) -> io::Result<()> {
    Ok(())
}
