//! Telling the clients that share a folder which names are in use.

use std::fs::{File, TryLockError};

use ring::digest::{SHA256, digest};
use wire_protocol::Name;

use super::{Home, HomeError};

/// Keeps the folder's other clients from choosing a name until it is dropped.
fn lock_choice_of_names(home: &Home) -> Result<File, HomeError> {
    let file = home.lock_file("choosing")?;
    file.lock().map_err(HomeError::at(home.path()))?;
    Ok(file)
}

/// Whether `file` was free, in which case it is now locked.
fn try_lock(file: &File, home: &Home) -> Result<bool, HomeError> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(HomeError::Io(home.path().into(), error)),
    }
}

/// While it lives, the folder's other clients can tell that a name is in use.
#[derive(Debug)]
pub(crate) struct NameLock {
    pub(crate) name: Name,
    /// Whether another client was using the name already.
    pub(crate) is_shared: bool,
    _file: File,
}

impl NameLock {
    /// Marks `name` as in use. `place` stands for a lobby, since each has its own names.
    pub(crate) fn take(home: &Home, place: &str, name: Name) -> Result<Self, HomeError> {
        let _choosing = lock_choice_of_names(home)?;
        // A name may hold anything, and a file's name may not.
        let hash = hex::encode(&digest(&SHA256, name.key().as_str().as_bytes()).as_ref()[..8]);
        let file = home.lock_file(&format!("{place}-name-{hash}"))?;
        let is_shared = !try_lock(&file, home)?;
        if !is_shared {
            file.unlock().map_err(HomeError::at(home.path()))?;
        }
        file.lock_shared().map_err(HomeError::at(home.path()))?;
        Ok(Self { name, is_shared, _file: file })
    }
}

/// A number that no other running client of this folder has. It decides the guest's name, so a
/// client that restarts and gets its old slot is the same player again.
#[derive(Debug)]
pub(crate) struct GuestSlot {
    pub(crate) number: usize,
    /// Locked while the slot is held. It is not empty while the guest has a game to finish.
    file: File,
}

impl GuestSlot {
    /// The first free slot whose guest left a game unfinished, or else the first free one. Each
    /// `group` has its own slots.
    pub(crate) fn take(home: &Home, group: &str) -> Result<Self, HomeError> {
        let _choosing = lock_choice_of_names(home)?;
        let (mut first_free, mut number) = (None, 0);
        loop {
            let name = format!("{group}-{number}");
            if let Some(slot) =
                first_free.take_if(|_| !home.path().join("locks").join(&name).exists())
            {
                return Ok(slot);
            }
            let slot = Self { number, file: home.lock_file(&name)? };
            if try_lock(&slot.file, home)? {
                if slot.file.metadata().is_ok_and(|file| file.len() > 0) {
                    return Ok(slot);
                }
                first_free = first_free.or(Some(slot));
            }
            number += 1;
        }
    }

    /// Notes whether the guest has a game to finish. At worst a restart picks another slot.
    pub(crate) fn set_playing(&self, playing: bool) {
        self.file.set_len(playing.into()).ok();
    }
}
