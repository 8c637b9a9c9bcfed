//! Setting a password, and signing out.

use wire_protocol::{Password, PasswordChange, Proof, Secret};

use super::connected::Connected;
use crate::{HomeError, Rejection, home::Keyring, net::Identity};

impl Connected {
    pub(super) fn set_password(
        &mut self,
        new: Password,
        old: Option<Proof>,
    ) -> Result<(), Rejection> {
        let current = self.lobby_secret()?;
        // A change also shuts out every copy of this folder, so it takes a new secret. The first
        // password does not: a lobby that is restored from before it would know neither.
        let secret = match (&old, &self.identity) {
            (Some(_), Some(Identity { dialer, .. })) => {
                Secret::random().map_err(HomeError::at(dialer.home.path()))?
            }
            _ => current,
        };
        self.chat_guard.add_password(&new);
        self.remote.set_password(PasswordChange { old, new, secret })
    }

    pub(super) fn sign_out(&mut self) -> Result<(), Rejection> {
        self.remote.sign_out(self.lobby_secret()?)
    }

    /// Takes up the secret that went with a new password. If it cannot be stored, this machine is
    /// asked for that password next time.
    pub(super) fn store_accepted_secret(&mut self) -> Result<(), HomeError> {
        let Some(secret) = self.remote.poll_accepted_secret() else { return Ok(()) };
        self.membership.sign_in.send_modify(|sign_in| sign_in.secret = secret);
        let Some(Identity { dialer, lobby, .. }) = &self.identity else { return Ok(()) };
        // They differ if an organiser has renamed the player.
        let shown = self.remote.view().online.as_ref().map(|online| online.name.clone());
        let names = shown.into_iter().chain([self.membership.sign_in.borrow().name.clone()]);
        let renew =
            |keyring: &mut Keyring| names.for_each(|name| keyring.renew(*lobby, &name, secret));
        Keyring::edit(&dialer.home, renew).map(drop)
    }

    /// This machine's secret, which must not go to a hosted table or a direct game's host.
    fn lobby_secret(&self) -> Result<Secret, Rejection> {
        match self.remote.view().hosted_terms() {
            Some(_) => Err(Rejection::NeedsLobby),
            None => Ok(self.membership.sign_in.borrow().secret),
        }
    }
}
