//! Replacing a stopped lobby's data. What is replaced is always kept.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{AdminError, backup};
use crate::{
    Config, FolderError,
    certificate::Identity,
    folder::{self, FolderLock},
    store::{Sqlite, StoreError},
};

/// Where the backup is copied to first, so that a bad one or a full disk changes nothing.
const DRAFT: &str = "restore-draft";

/// Puts the backup in `from` in place of the data of the stopped lobby in `data`, which is made if need
/// be. Gives the folder that holds what was replaced, if anything was. That can be restored in turn.
///
/// # Errors
/// If the lobby is running, or the backup cannot be used. The lobby is then as it was.
pub fn restore(data: &Path, from: &Path) -> Result<Option<PathBuf>, AdminError> {
    if !from.join(folder::DATABASE).try_exists().map_err(FolderError::at(from))? {
        return Err(AdminError::NoBackup(from.into()));
    }
    folder::create(data)?;
    let _lock = lock_stopped(data)?;
    let (draft, pending) = (data.join(DRAFT), data.join(folder::RESTORING));
    fs::remove_dir_all(&draft).ok();
    let files = prepare(data, from, &draft).inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;

    let certificates = backup::certificates_inside(data);
    let swap = || {
        // While this file is there, the folder may hold parts of two lobbies, and none starts on it.
        folder::write_whole(&pending, b"")?;
        let standing = [
            folder::IDENTITY,
            folder::SEED,
            folder::SETTINGS,
            folder::ORIGINAL_SETTINGS,
            folder::OVERRIDES,
        ];
        let names = folder::DATABASE_FILES.iter().chain(&standing).map(PathBuf::from);
        let replaced = set_aside(data, names.chain(certificates).chain(files.iter().cloned()))?;
        for file in &files {
            move_file(&draft, data, file)?;
            folder::hand_to_owner(data, file)?;
        }
        fs::remove_dir_all(&draft)?;
        folder::sync(data)?;
        fs::remove_file(&pending)?;
        Ok(replaced)
    };
    Ok(swap().map_err(FolderError::at(data))?)
}

/// Gives a stopped lobby whose key is lost a new one. To its players' clients it is then another lobby.
///
/// # Errors
/// If the lobby is running, or its key is not lost.
pub fn new_key(data: &Path) -> Result<(), AdminError> {
    let _lock = lock_stopped(data)?;
    let path = data.join(folder::IDENTITY);
    if Identity::read_pem(&path).is_ok() {
        return Err(AdminError::NotLost(path));
    }
    set_aside(data, [folder::IDENTITY.into()]).map_err(FolderError::at(data))?;
    Identity::create(&path)?;
    Ok(folder::hand_to_owner(data, folder::IDENTITY.as_ref()).map_err(FolderError::at(&path))?)
}

/// Gives a stopped lobby whose database is lost an empty one.
///
/// # Errors
/// If the lobby is running, or its database is not lost.
pub fn new_database(data: &Path) -> Result<(), AdminError> {
    let _lock = lock_stopped(data)?;
    let path = data.join(folder::DATABASE);
    match Sqlite::open_to_read(&path) {
        Err(StoreError::Lost | StoreError::Corrupt(_)) => {}
        Err(error) => return Err(error.into()),
        Ok(_) => return Err(AdminError::NotLost(path)),
    }
    set_aside(data, folder::DATABASE_FILES.map(PathBuf::from)).map_err(FolderError::at(data))?;
    drop(Sqlite::open(&path)?);
    let hand_over = |file: &str| folder::hand_to_owner(data, file.as_ref());
    Ok(folder::DATABASE_FILES.into_iter().try_for_each(hand_over).map_err(FolderError::at(data))?)
}

pub(super) fn lock_stopped(data: &Path) -> Result<FolderLock, AdminError> {
    let lock = FolderLock::take(data).map_err(|error| match error {
        FolderError::InUse(data) => AdminError::Running(data),
        error => error.into(),
    })?;
    folder::hand_to_owner(data, folder::LOCK.as_ref()).map_err(FolderError::at(data))?;
    Ok(lock)
}

/// Copies the backup to `draft`, checks that a lobby can start on it, and lists its files.
fn prepare(data: &Path, from: &Path, draft: &Path) -> Result<Vec<PathBuf>, AdminError> {
    let unusable = |error| match error {
        AdminError::Store(StoreError::Lost) => AdminError::NoBackup(from.into()),
        error => AdminError::BadBackup(from.into(), Box::new(error)),
    };
    let copy = || {
        backup::copy_lobby(from, draft)?;
        let [identity, current_key] = [draft, data].map(|it| it.join(folder::IDENTITY));
        match Config::in_folder(draft)?.tls {
            Some(own) => drop(Identity::read(&own)?),
            None if identity.exists() => drop(Identity::read_pem(&identity)?),
            // A backup made by Qiyuan 0.1.0 has no key if the lobby got its certificate from flags.
            // The current key is kept then.
            None if current_key.exists() => backup::copy_file(&current_key, &identity)?,
            None => {}
        }
        let store = Sqlite::reopen(&draft.join(folder::DATABASE))?;
        // Players may have downloaded games that are newer than the backup, so those games' numbers
        // must not be given out again.
        let current = Sqlite::open_to_read(&data.join(folder::DATABASE));
        if let Ok(highest) = current.and_then(|current| current.highest_table()) {
            store.retire_numbers(highest)?;
        }
        Ok(())
    };
    copy().map_err(unusable)?;
    Ok(files_in(draft, Path::new("")).map_err(FolderError::at(draft))?)
}

/// The files under `root.join(inner)`, as paths from `root`.
fn files_in(root: &Path, inner: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(inner))? {
        let entry = entry?;
        let path = inner.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            files.extend(files_in(root, &path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// Moves those of these files that exist into a new folder inside `data`, and gives its path.
fn set_aside(data: &Path, files: impl IntoIterator<Item = PathBuf>) -> io::Result<Option<PathBuf>> {
    let mut files = files.into_iter().filter(|file| data.join(file).exists()).peekable();
    if files.peek().is_none() {
        return Ok(None);
    }
    let prefix = Timestamp::now().strftime("replaced-%Y%m%dT%H%M%SZ-").to_string();
    let replaced = tempfile::Builder::new().prefix(&prefix).tempdir_in(data)?.keep();
    files.try_for_each(|file| move_file(data, &replaced, &file))?;
    folder::sync(&replaced)?;
    Ok(Some(replaced))
}

fn move_file(from: &Path, to: &Path, file: &Path) -> io::Result<()> {
    let target = to.join(file);
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from.join(file), target)
}
