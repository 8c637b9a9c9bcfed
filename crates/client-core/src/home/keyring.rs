//! `identity.json`: the seed of this folder's secrets, and the keys of the lobbies that it knows.

use std::collections::BTreeMap;

use ring::hmac;
use serde::{Deserialize, Serialize};
use wire_protocol::{Address, Fingerprint, Name, Secret};

use super::{Home, HomeError};

const FILE: &str = "identity.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keyring {
    #[serde(with = "hex")]
    seed: [u8; 32],
    lobbies: Vec<KnownLobby>,
    /// The secrets that were drawn when a password changed, so that a copy of this file no longer
    /// proves the name. Each is filed under the start of the secret that it replaces.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    renewed: BTreeMap<String, Renewed>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Renewed(#[serde(with = "hex")] [u8; 32]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownLobby {
    pub(crate) name: Name,
    /// Its key when it was first seen. Its secrets derive from this.
    pub(crate) id: Fingerprint,
    /// Its key now, which differs once an authority has vouched for a new one.
    pub(crate) key: Fingerprint,
    pub(crate) addresses: Vec<Pin>,
}

/// An address at which a lobby was seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pin {
    pub(crate) address: Address,
    /// Whether an authority vouched for the lobby there. Only then is whoever it vouches for next
    /// the same lobby: anyone can forward an address of their own to somebody else's lobby.
    pub(crate) vouched: bool,
}

impl Keyring {
    /// The folder's keyring, made on first use.
    pub(crate) fn open(home: &Home) -> Result<Self, HomeError> {
        Self::edit(home, |_| {})
    }

    /// Changes the keyring on disk, whole or not at all, without losing another client's change.
    pub(crate) fn edit(home: &Home, change: impl FnOnce(&mut Self)) -> Result<Self, HomeError> {
        let path = home.path().join(FILE);
        let lock = home.lock_file(FILE)?;
        lock.lock().map_err(HomeError::at(&path))?;
        let stored: Option<Self> = home.read_json(FILE)?;
        let empty = |Secret(seed)| Self { seed, lobbies: Vec::new(), renewed: BTreeMap::new() };
        let fresh = || Secret::random().map(empty);
        let mut keyring = stored.clone().map_or_else(fresh, Ok).map_err(HomeError::at(&path))?;
        change(&mut keyring);
        if stored.as_ref() != Some(&keyring) {
            home.write_json(FILE, &keyring)?;
        }
        Ok(keyring)
    }

    /// Whether it knows no lobby.
    pub(crate) fn is_empty(&self) -> bool {
        self.lobbies.is_empty()
    }

    /// The lobby that was last seen at `address`.
    pub(crate) fn at(&self, address: &Address) -> Option<(&KnownLobby, &Pin)> {
        let mut pins = self
            .lobbies
            .iter()
            .flat_map(|lobby| lobby.addresses.iter().map(move |pin| (lobby, pin)));
        pins.find(|(_, pin)| pin.address == *address)
    }

    pub(crate) fn with_key(&self, key: Fingerprint) -> Option<&KnownLobby> {
        self.lobbies.iter().find(|lobby| lobby.key == key)
    }

    /// Notes that `seen` is now at its addresses, in place of any other lobby.
    pub(crate) fn pin(&mut self, mut seen: KnownLobby) {
        for lobby in &mut self.lobbies {
            lobby
                .addresses
                .retain(|old| seen.addresses.iter().all(|new| new.address != old.address));
        }
        match self.lobbies.iter_mut().find(|lobby| lobby.id == seen.id) {
            Some(known) => {
                seen.addresses.splice(..0, known.addresses.drain(..));
                *known = seen;
            }
            None => self.lobbies.push(seen),
        }
    }

    /// What proves `name` to one lobby. It tells nothing of any other lobby's or name's secret.
    pub(crate) fn secret(&self, lobby: Fingerprint, name: &Name) -> Secret {
        let first = self.first_secret(lobby, name);
        self.renewed.get(&renewal_key(first)).map_or(first, |&Renewed(bytes)| Secret(bytes))
    }

    /// Makes `secret` the one that proves `name` to one lobby.
    pub(crate) fn renew(&mut self, lobby: Fingerprint, name: &Name, secret: Secret) {
        if secret != self.secret(lobby, name) {
            self.renewed.insert(renewal_key(self.first_secret(lobby, name)), Renewed(secret.0));
        }
    }

    /// What one lobby knows this folder by, under every name. It tells nothing of any other lobby's.
    pub(crate) fn mark(&self, lobby: Fingerprint) -> Secret {
        Secret(self.derive(lobby, "mark"))
    }

    fn first_secret(&self, lobby: Fingerprint, name: &Name) -> Secret {
        Secret(self.derive(lobby, &format!("secret {}", name.key().as_str())))
    }

    /// The name that an unnamed client tries, always the same for the same `slot` and `attempt`.
    pub(crate) fn guest_name(
        &self,
        lobby: Fingerprint,
        prefix: &str,
        slot: usize,
        attempt: u32,
    ) -> Name {
        let [a, b, c, d, ..] = self.derive(lobby, &format!("{prefix} {slot} {attempt}"));
        let name = format!("{prefix}-{:05}", u32::from_be_bytes([a, b, c, d]) % 100_000);
        name.parse().expect("letters and digits make a name")
    }

    fn derive(&self, lobby: Fingerprint, purpose: &str) -> [u8; 32] {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.seed);
        let mut bytes = [0; 32];
        bytes.copy_from_slice(hmac::sign(&key, &[&lobby.0, purpose.as_bytes()].concat()).as_ref());
        bytes
    }
}

fn renewal_key(secret: Secret) -> String {
    hex::encode(&secret.0[..8])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The secret and the guest's name were worked out from the seed by another HMAC. If they
    /// change, every player loses their names.
    #[test]
    fn an_identity_of_format_1_opens_whole_and_proves_the_same_names() {
        let stored = include_str!("../../tests/client/format-1/identity.json");
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE), stored).unwrap();
        let keyring = Keyring::open(&Home::at(folder.path())).unwrap();

        let (lobby, pin) = keyring.at(&"club.example".parse().unwrap()).unwrap();
        assert_eq!(
            (lobby.name.as_str(), lobby.id.0, lobby.key.0),
            ("棋社", [0xaa; 32], [0xbb; 32])
        );
        assert!(pin.vouched);
        assert!(!keyring.at(&"192.0.2.7:9000".parse().unwrap()).unwrap().1.vouched);
        let Secret(secret) = keyring.secret(lobby.id, &"Ann 安".parse().unwrap());
        assert_eq!(
            hex::encode(secret),
            "c7deb6124a5724eb174a23137d415c4bb3e3a0b7003c7ebf11e61cfe9e918e4c"
        );
        assert_eq!(keyring.guest_name(lobby.id, "guest", 1, 2).as_str(), "guest-97453");
    }
}
