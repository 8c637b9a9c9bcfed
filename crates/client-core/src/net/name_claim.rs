//! The name under which a client goes in.

use wire_protocol::{Fingerprint, Name};

use super::{Dialer, Visitor};
use crate::{
    HomeError,
    home::{GuestSlot, Keyring, NameLock},
};

/// How many more names a guest tries if the first is taken.
const SPARE_NAMES: u32 = 10;

/// A name, how the client came by it, and what tells the folder's other clients that it is in use.
#[derive(Debug)]
pub(crate) enum NameClaim {
    /// The player asked for this name, so no other will do.
    Chosen(NameLock),
    /// The player's usual name, which gives way to a guest's if it is taken.
    Usual(NameLock),
    /// A name that is derived from the slot, and from how many have been tried.
    Guest { slot: GuestSlot, attempt: u32 },
}

impl NameClaim {
    /// The first to try. A client that asked for no name never displaces another of its folder.
    /// `place` stands for the lobby, since each has its own names.
    pub(super) fn first(dialer: &Dialer, place: &str) -> Result<Self, HomeError> {
        let lock = |name: &Name| NameLock::take(&dialer.home, place, name.clone());
        if let Some(name) = &dialer.name {
            return lock(name).map(Self::Chosen);
        }
        let usual = dialer.usual_name.as_ref().filter(|_| dialer.visitor == Visitor::Player);
        match usual.map(lock).transpose()? {
            Some(lock) if !lock.is_shared => Ok(Self::Usual(lock)),
            _ => Self::guest(dialer, place),
        }
    }

    fn guest(dialer: &Dialer, place: &str) -> Result<Self, HomeError> {
        let slot = GuestSlot::take(&dialer.home, &format!("{place}-{}", dialer.visitor.prefix()))?;
        Ok(Self::Guest { slot, attempt: 0 })
    }

    /// What to try if this name is somebody else's.
    pub(super) fn next(self, dialer: &Dialer, place: &str) -> Result<Option<Self>, HomeError> {
        Ok(match self {
            Self::Usual(_) => Some(Self::guest(dialer, place)?),
            Self::Guest { slot, attempt } if attempt < SPARE_NAMES => {
                Some(Self::Guest { slot, attempt: attempt + 1 })
            }
            Self::Chosen(_) | Self::Guest { .. } => None,
        })
    }

    pub(super) fn name(&self, visitor: Visitor, lobby: Fingerprint, keyring: &Keyring) -> Name {
        match self {
            Self::Chosen(lock) | Self::Usual(lock) => lock.name.clone(),
            Self::Guest { slot, attempt } => {
                keyring.guest_name(lobby, visitor.prefix(), slot.number, *attempt)
            }
        }
    }

    pub(crate) fn guest_slot(&self) -> Option<&GuestSlot> {
        if let Self::Guest { slot, .. } = self { Some(slot) } else { None }
    }
}
