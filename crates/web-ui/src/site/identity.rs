//! Who a browser is to the lobby.

use std::io;

use lobby_server::store::Exposure;
use subtle::ConstantTimeEq;
use wire_protocol::{Name, NameKey, Password, Secret};

use super::{Keys, Purpose, Site};
use crate::serve::Security;

/// What a browser's cookie holds. The lobby's secrets are derived from it with a key that the
/// browser lacks, so it is of no use in another client, or over another kind of connection.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    seed: Secret,
    /// The name that the player has chosen. A guest has none.
    pub(crate) name: Option<Name>,
    /// Shows that the browser was let into a lobby with a password.
    ticket: Option<Secret>,
    /// Whether the cookie could have been overheard on its way. Every secret that is derived from
    /// it depends on this.
    exposure: Exposure,
}

impl From<Security> for Exposure {
    fn from(security: Security) -> Self {
        if security.carries_secrets() { Self::Private } else { Self::CanBeOverheard }
    }
}

impl Identity {
    pub(super) fn random(security: Security) -> io::Result<Self> {
        Ok(Self { seed: Secret::random()?, name: None, ticket: None, exposure: security.into() })
    }

    /// What proves its name to the lobby. A guest has one secret for all the names that it tries.
    pub(crate) fn secret(&self, keys: &Keys) -> Secret {
        let name = self.name.as_ref().map(Name::key);
        self.derive(keys, Purpose::Secret, name.as_ref().map_or("", NameKey::as_str).as_bytes())
    }

    /// What the lobby knows this browser by, under every name.
    pub(crate) fn mark(&self, keys: &Keys) -> Secret {
        self.derive(keys, Purpose::Mark, &[])
    }

    /// The names to try in turn: the chosen one, or a few for a guest, since any may be taken.
    pub(crate) fn names(&self, keys: &Keys) -> Vec<Name> {
        if let Some(name) = &self.name {
            return vec![name.clone()];
        }
        let Secret(bytes) = keys.derive(Purpose::GuestName, &[&self.seed.0]);
        let numbers = bytes.as_chunks().0.iter().map(|&four| u32::from_be_bytes(four) % 100_000);
        numbers.filter_map(|number| format!("guest-{number:05}").parse().ok()).collect()
    }

    /// The same browser, let in for as long as the lobby keeps its present password.
    pub(crate) fn admitted(self, site: &Site) -> Self {
        let ticket =
            site.settings.password().map(|password| self.ticket_for(&site.keys, &password));
        Self { ticket, ..self }
    }

    /// The lobby's password, if it has one and this browser was let in under it.
    pub(crate) fn admission(&self, site: &Site) -> Option<Password> {
        let Secret(held) = self.ticket?;
        let is_valid =
            |password: &Password| self.ticket_for(&site.keys, password).0.ct_eq(&held).into();
        site.settings.password().filter(is_valid)
    }

    /// The same name with a new seed. It is admitted to the lobby if this identity is.
    pub(crate) fn renewed(&self, site: &Site) -> io::Result<Self> {
        let renewed = Self { seed: Secret::random()?, ticket: None, ..self.clone() };
        Ok(if self.admission(site).is_some() { renewed.admitted(site) } else { renewed })
    }

    fn ticket_for(&self, keys: &Keys, password: &Password) -> Secret {
        self.derive(keys, Purpose::Ticket, password.expose())
    }

    fn derive(&self, keys: &Keys, purpose: Purpose, subject: &[u8]) -> Secret {
        keys.derive(purpose, &[&[self.exposure as u8], &self.seed.0, subject])
    }

    /// The seed, the name and the ticket in hexadecimal, with dots between them.
    pub(super) fn encode(&self) -> String {
        let name = self.name.as_ref().map_or("", Name::as_str);
        let ticket = self.ticket.as_ref().map_or(&[][..], |ticket| &ticket.0);
        [&self.seed.0, name.as_bytes(), ticket].map(hex::encode).join(".")
    }

    pub(super) fn decode(text: &str, security: Security) -> Option<Self> {
        let mut parts = text.split('.').map(|part| hex::decode(part).ok());
        let secret = |bytes: Vec<u8>| bytes.try_into().ok().map(Secret);
        Some(Self {
            seed: secret(parts.next()??)?,
            name: String::from_utf8(parts.next()??).ok()?.parse().ok(),
            ticket: secret(parts.next()??),
            exposure: security.into(),
        })
    }
}
