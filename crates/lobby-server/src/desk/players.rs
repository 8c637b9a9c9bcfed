//! What the desk does to one player.

use wire_protocol::{Name, SignInCode};

use super::{Desk, DeskError, SECONDS_IN_A_DAY};
use crate::{
    lobby::Change,
    store::{Deed, PlayerId, PlayerRecord, Sanction, StoreError, unix_time},
};

/// What a deleted player's games show. It tells only that they were all one player's.
fn stand_in(player: PlayerId) -> Name {
    format!("(deleted {})", player.0).parse().expect("a word and a number make a name")
}

impl Desk {
    pub(super) fn kick(&self, name: Name) -> Result<(), DeskError> {
        let Some(player) = self.store.player(&name)? else {
            return Err(DeskError::NotConnected(name));
        };
        self.logged(Deed::Kicked, &[player.id], String::new(), || {
            match self.wait(async |lobby| lobby.kick(player.name).await) {
                Ok(true) => Ok(()),
                Ok(false) | Err(_) => Err(DeskError::NotConnected(name)),
            }
        })
    }

    pub(super) fn impose(&self, sanction: Sanction, name: &Name) -> Result<(), DeskError> {
        let name = self.set_sanction(name, sanction, true)?;
        self.tell(match sanction {
            Sanction::Ban => Change::Banned(name),
            Sanction::Mute => Change::Muted(name, true),
        });
        Ok(())
    }

    pub(super) fn lift(&self, sanction: Sanction, name: &Name) -> Result<(), DeskError> {
        let name = self.set_sanction(name, sanction, false)?;
        if sanction == Sanction::Mute {
            self.tell(Change::Muted(name, false));
        }
        Ok(())
    }

    pub(super) fn rename(&self, name: &Name, new: Name) -> Result<(), DeskError> {
        let PlayerRecord { id, name: old, .. } = self.player(name)?;
        self.logged(Deed::Renamed, &[id], old.to_string(), || {
            let is_free = self.store.rename(id, &new)?;
            is_free.then_some(()).ok_or_else(|| DeskError::NameTaken(new.clone()))
        })?;
        self.tell(Change::Renamed(id, old, new));
        Ok(())
    }

    pub(super) fn delete(&self, name: &Name) -> Result<(), DeskError> {
        let PlayerRecord { id, name, .. } = self.player(name)?;
        self.logged(Deed::Deleted, &[id], String::new(), || self.store.erase(id, &stand_in(id)))?;
        self.tell(Change::Erased(id, name, stand_in(id)));
        Ok(())
    }

    pub(super) fn sign_in_code(&self, name: &Name) -> Result<SignInCode, DeskError> {
        let (player, code) = (self.player(name)?.id, SignInCode::random().map_err(StoreError::Io)?);
        self.logged(Deed::GaveCode, &[player], String::new(), || {
            self.store.set_code(player, code.into(), unix_time() + SECONDS_IN_A_DAY)
        })?;
        Ok(code)
    }

    /// Logs and stores a sanction, and gives the player's name in its stored spelling.
    fn set_sanction(
        &self,
        name: &Name,
        sanction: Sanction,
        imposed: bool,
    ) -> Result<Name, DeskError> {
        let PlayerRecord { id, name, .. } = self.player(name)?;
        let deed = if imposed { Deed::Imposed(sanction) } else { Deed::Lifted(sanction) };
        self.logged(deed, &[id], String::new(), || self.store.set_sanction(id, sanction, imposed))?;
        Ok(name)
    }
}
