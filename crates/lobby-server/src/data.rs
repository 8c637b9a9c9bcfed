//! Opening a data folder for a lobby to run on. One that has lost a part is refused, so that a loss
//! never passes for a new lobby.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use wire_protocol::Secret;

use crate::{
    Config, FolderError, ServerError,
    certificate::{Identity, Keys, SharedIdentity},
    config::overrides,
    folder::{self, FolderLock},
    store::{Accounts, Sqlite, StoreError},
};

/// What a lobby keeps in its data folder.
pub(crate) struct Data {
    pub(crate) lock: FolderLock,
    pub(crate) store: Sqlite,
    pub(crate) keys: Keys,
    pub(crate) seed: Secret,
}

impl Data {
    /// Makes the folder, and what is in it, on first use.
    pub(crate) fn open(data: &Path, config: &Config) -> Result<Self, ServerError> {
        folder::create(data)?;
        let lock = FolderLock::take(data)?;
        let has = |file: &str| data.join(file).exists();
        if has(folder::RESTORING) {
            return Err(FolderError::HalfRestored(data.into()).into());
        }
        let has_run = has(folder::ADMIN_PORT) || has(folder::OVERRIDES);
        let is_new = !has_run && !has(folder::DATABASE) && !has(folder::IDENTITY);

        let database = data.join(folder::DATABASE);
        let unusable = |error: StoreError| ServerError::Database(database.clone(), error);
        let store = if is_new { Sqlite::open(&database) } else { Sqlite::reopen(&database) };
        let store = store.map_err(unusable)?;

        // The very first start may have been cut short before it made the key.
        let needs_key = config.tls.is_none() && !has(folder::IDENTITY) && !has_run;
        if needs_key && store.players().map_err(unusable)?.is_empty() {
            Identity::create(&data.join(folder::IDENTITY))?;
        }
        let keys = read_keys(data, config)?;
        let seed = seed(data, &keys)?;
        overrides::note(data, config)?;
        Ok(Self { lock, store, keys, seed })
    }
}

/// The lobby's own key and the operator's certificate. It needs one of them.
pub(crate) fn read_keys(data: &Path, config: &Config) -> Result<Keys, ServerError> {
    let own = data.join(folder::IDENTITY);
    // Every start writes the overrides, and a start without a key of its own first writes a seed.
    // So overrides without a seed show that the lobby has had its own key.
    let has_had_own = data.join(folder::OVERRIDES).exists() && !data.join(folder::SEED).exists();
    Ok(match config.tls.as_ref().map(Identity::read).transpose()? {
        Some(outside) if !own.exists() && !has_had_own => {
            Keys { own: outside.clone(), outside: Some(outside) }
        }
        outside => Keys { own: own_identity(&own)?, outside },
    })
}

/// What the lobby derives its secrets from. An operator's key may change at any renewal, so a lobby
/// that has no other keeps a file for this.
fn seed(data: &Path, keys: &Keys) -> Result<Secret, FolderError> {
    let path = data.join(folder::SEED);
    let read_or_make = || {
        if path.exists() {
            read_seed(&path)
        } else if data.join(folder::IDENTITY).exists() {
            Ok(keys.own.seed)
        } else {
            let seed = Secret::random()?;
            folder::write_whole(&path, &seed.0).map(|()| seed)
        }
    };
    read_or_make().map_err(FolderError::at(&path))
}

fn read_seed(path: &Path) -> io::Result<Secret> {
    let bytes = fs::read(path)?.try_into();
    bytes.map(Secret).map_err(|_| io::Error::other("it is damaged; copy it from a backup"))
}

/// Reads a folder's key and seed, with which the nodes of a cluster become that same lobby.
pub(crate) fn shared_identity(data: &Path) -> Result<SharedIdentity, FolderError> {
    let (key, seed) = (data.join(folder::IDENTITY), data.join(folder::SEED));
    let kept =
        seed.exists().then(|| read_seed(&seed)).transpose().map_err(FolderError::at(&seed))?;
    if let Some(seed) = kept.filter(|_| !key.exists()) {
        return Ok(SharedIdentity { pem: None, seed });
    }
    let seed = kept.unwrap_or(own_identity(&key)?.seed);
    Ok(SharedIdentity { pem: Some(fs::read_to_string(&key).map_err(FolderError::at(&key))?), seed })
}

fn own_identity(path: &Path) -> Result<Identity, FolderError> {
    Identity::read_pem(path).map_err(|_| match File::open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => FolderError::at(path)(error),
        _ => FolderError::KeyLost(path.into()),
    })
}
