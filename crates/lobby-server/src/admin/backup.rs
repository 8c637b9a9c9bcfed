//! Copying a whole lobby: its database, its key, and its settings however it was given them.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

use super::AdminError;
use crate::{
    Config, FolderError, OwnCertificate,
    config::overrides::{self, Settings},
    folder::{self, FolderLock},
    store::Sqlite,
};

/// A backup is written in a folder whose name starts like this, and moved out once it is whole.
const DRAFT_PREFIX: &str = ".qiyuan-unfinished-backup-";

/// How much of a lobby a copy is sure to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// The database, the key and all the settings.
    Whole,
    /// Only what is in the data folder. The lobby was last started by Qiyuan 0.1.0, which did not
    /// note the settings that came from flags, the environment or another file.
    FolderOnly,
    /// The database and the key of a cluster, whose settings stay with each of its nodes.
    WithoutSettings,
}

pub(super) fn back_up(data: &Path, to: &Path) -> Result<Coverage, AdminError> {
    in_new_folder(to, |draft| copy_lobby(data, draft))
}

/// Has `make` write a folder, which gets the name `to` only once it is whole.
pub(super) fn in_new_folder<T>(
    to: &Path,
    make: impl FnOnce(&Path) -> Result<T, AdminError>,
) -> Result<T, AdminError> {
    let parent =
        to.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    clear_abandoned_drafts(parent);
    if fs::read_dir(to).map_or(to.exists(), |mut entries| entries.next().is_some()) {
        return Err(AdminError::BackupExists(to.into()));
    }
    folder::create(parent)?;
    let scratch = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(parent);
    let scratch = scratch.map_err(FolderError::at(parent))?;
    let _lock = FolderLock::take(scratch.path())?;
    let draft = scratch.path().join("backup");
    let result = make(&draft)?;
    fs::remove_dir(to).ok();
    fs::rename(draft, to).and_then(|()| folder::sync(parent)).map_err(FolderError::at(to))?;
    Ok(result)
}

/// A draft whose lock is free was left by a backup that was killed.
fn clear_abandoned_drafts(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_draft && FolderLock::take(&entry.path()).is_ok() {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

/// Makes `to` a data folder that needs nothing outside it.
pub(super) fn copy_lobby(data: &Path, to: &Path) -> Result<Coverage, AdminError> {
    // No lobby would start on a copy of settings with a mistake in them.
    Config::in_folder(data)?;
    folder::create(to)?;
    // The database takes longest, so a copy that is killed seldom holds the key yet.
    Sqlite::copy(&data.join(folder::DATABASE), &to.join(folder::DATABASE))?;

    let (in_file, noted) = (overrides::in_file(data)?, overrides::noted(data)?);
    let coverage = if noted.is_some() { Coverage::Whole } else { Coverage::FolderOnly };
    let mut settings = overridden(in_file.clone(), noted);

    let identity = data.join(folder::IDENTITY);
    let has_own_certificate = copy_certificate(data, to, &mut settings)?;
    if identity.exists() {
        copy_file(&identity, &to.join(folder::IDENTITY))?;
    } else if !has_own_certificate && coverage == Coverage::Whole {
        return Err(FolderError::KeyLost(identity).into());
    }

    let seed = data.join(folder::SEED);
    if seed.exists() {
        copy_file(&seed, &to.join(folder::SEED))?;
    }

    let file = data.join(folder::SETTINGS);
    if file.exists() {
        let name = if settings == in_file { folder::SETTINGS } else { folder::ORIGINAL_SETTINGS };
        copy_file(&file, &to.join(name))?;
    }
    if settings != in_file {
        let path = to.join(folder::SETTINGS);
        let text = toml::to_string(&settings).map_err(io::Error::other);
        write_file(&path, text.map_err(FolderError::at(&path))?.as_bytes())?;
    }
    if coverage == Coverage::Whole {
        write_file(&to.join(folder::OVERRIDES), b"{}")?;
    }
    Ok(coverage)
}

/// Copies the operator's certificate and key, if the settings name any, and points the settings at
/// the copies. Says whether there were any.
fn copy_certificate(data: &Path, to: &Path, settings: &mut Settings) -> Result<bool, FolderError> {
    let Some(tls) = settings.get_mut("tls") else { return Ok(false) };
    let invalid = |error: serde_json::Error| {
        FolderError::Io(data.join(folder::SETTINGS), io::Error::other(error))
    };
    let OwnCertificate { certificate, key } =
        serde_json::from_value(tls.take()).map_err(invalid)?;
    let copy = |file: PathBuf, otherwise: &str| {
        let place = if is_inside(&file) { file.clone() } else { otherwise.into() };
        copy_file(&data.join(file), &to.join(&place)).map(|()| place)
    };
    let copies = OwnCertificate {
        certificate: copy(certificate, "tls/certificate.pem")?,
        key: copy(key, "tls/key.pem")?,
    };
    *tls = serde_json::to_value(copies).map_err(invalid)?;
    Ok(true)
}

/// The operator's certificate and key, as far as they are known to be inside the data folder.
pub(super) fn certificates_inside(data: &Path) -> Vec<PathBuf> {
    let tls = last_settings(data).remove("tls");
    let tls = tls.and_then(|tls| serde_json::from_value::<OwnCertificate>(tls).ok());
    let files = tls.into_iter().flat_map(|tls| [tls.certificate, tls.key]);
    files.filter(|file| is_inside(file)).collect()
}

/// The settings that the lobby was last started with, as far as they can be read.
pub(super) fn last_config(data: &Path) -> Config {
    serde_json::from_value(last_settings(data).into()).unwrap_or_default()
}

fn last_settings(data: &Path) -> Settings {
    let noted = overrides::noted(data).unwrap_or_default();
    overridden(overrides::in_file(data).unwrap_or_default(), noted)
}

fn overridden(mut settings: Settings, overrides: Option<Settings>) -> Settings {
    settings.extend(overrides.into_iter().flatten());
    settings.retain(|_, value| !value.is_null());
    settings
}

/// Whether a path from the settings stays inside the data folder.
fn is_inside(file: &Path) -> bool {
    file.components().all(|part| matches!(part, Component::CurDir | Component::Normal(_)))
}

pub(super) fn copy_file(from: &Path, to: &Path) -> Result<(), FolderError> {
    write_file(to, &fs::read(from).map_err(FolderError::at(from))?)
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FolderError> {
    path.parent().map_or(Ok(()), folder::create)?;
    folder::write_whole(path, bytes).map_err(FolderError::at(path))
}
