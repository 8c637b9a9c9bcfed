//! The settings that a lobby was started with, and that its `lobby.toml` does not hold.
//!
//! They come from flags, the environment or another file, none of which a backup can see. So the lobby
//! notes them in its data folder at every start. It never reads them itself.

use std::{
    fs, io,
    path::{self, Path},
};

use serde_json::{Map, Value};

use super::{Config, ConfigError, read_toml};
use crate::{FolderError, folder};

/// Settings by their names in the file. A null unsets what the file says.
pub(crate) type Settings = Map<String, Value>;

/// Notes each setting in which `config` differs from the folder's `lobby.toml`.
pub(crate) fn note(data: &Path, config: &Config) -> Result<(), FolderError> {
    let path = data.join(folder::OVERRIDES);
    let write = || {
        let from_file =
            Config::in_folder(data).ok().map(|file| settings(file, data)).transpose()?;
        let mut overrides = settings(config.clone(), data)?;
        overrides.retain(|name, value| from_file.as_ref().is_none_or(|file| file[name] != *value));
        let text = serde_json::to_vec_pretty(&overrides)?;
        // With nothing new to write, a lobby starts on a full disk too.
        if fs::read(&path).is_ok_and(|noted| noted == text) {
            return Ok(());
        }
        folder::write_whole(&path, &text)
    };
    write().map_err(FolderError::at(&path))
}

/// What was noted at the lobby's last start, unless that was by a version which noted nothing.
pub(crate) fn noted(data: &Path) -> Result<Option<Settings>, FolderError> {
    let path = data.join(folder::OVERRIDES);
    let read = || Ok(serde_json::from_slice(&fs::read(&path)?)?);
    path.exists().then(read).transpose().map_err(FolderError::at(&path))
}

/// What the folder's `lobby.toml` says now.
pub(crate) fn in_file(data: &Path) -> Result<Settings, ConfigError> {
    let file = data.join(folder::SETTINGS);
    if file.exists() { read_toml(&file) } else { Ok(Settings::new()) }
}

/// Paths are written as they would be in the folder's `lobby.toml`.
fn settings(mut config: Config, data: &Path) -> io::Result<Settings> {
    let data = path::absolute(data)?;
    for file in config.tls.iter_mut().flat_map(|tls| [&mut tls.certificate, &mut tls.key]) {
        let absolute = path::absolute(&file)?;
        *file = absolute.strip_prefix(&data).unwrap_or(&absolute).into();
    }
    Ok(serde_json::to_value(config).and_then(serde_json::from_value)?)
}
