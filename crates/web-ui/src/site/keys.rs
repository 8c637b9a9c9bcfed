//! The secrets that are derived from the lobby's key. None of them is stored, so all stay valid
//! after a restart.

use std::time::Duration;

use lobby_server::store::unix_time;
use ring::hmac;
use subtle::ConstantTimeEq;
use wire_protocol::{Password, Secret};

use crate::serve::Settings;

/// How long an invitation lets browsers in, which covers a day at a school or a club.
const INVITATION_LIFE: Duration = Duration::from_hours(12);

/// What a derived secret is for. No two purposes ever give the same one.
///
/// A variant's name is part of the derivation, so renaming it would change every such secret.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
pub(crate) enum Purpose {
    /// A browser's proof of its name.
    Secret,
    GuestName,
    /// What a browser is known by under every name.
    Mark,
    Ticket,
    Invitation,
    Computer,
    ComputerName,
}

#[derive(Debug)]
pub(crate) struct Keys(hmac::Key);

impl Keys {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, &settings.key().0))
    }

    pub(crate) fn derive(&self, purpose: Purpose, parts: &[&[u8]]) -> Secret {
        let mut context = hmac::Context::with_key(&self.0);
        for part in [<&str>::from(purpose).as_bytes()].iter().chain(parts) {
            context.update(&(part.len() as u64).to_be_bytes());
            context.update(part);
        }
        let mut secret = Secret([0; 32]);
        secret.0.copy_from_slice(context.sign().as_ref());
        secret
    }

    /// The query of a link that stands in for the lobby's password, until it expires or that changes.
    pub(crate) fn invitation(&self, password: &Password) -> String {
        let expiry = unix_time() + INVITATION_LIFE.as_secs() as i64;
        format!("?invite={}", self.token(password, expiry))
    }

    pub(crate) fn accepts_invitation(&self, token: &str, password: &Password, now: i64) -> bool {
        let expiry = token.split_once('-').and_then(|(expiry, _)| expiry.parse().ok());
        expiry.filter(|&expiry| now < expiry).is_some_and(|expiry| {
            self.token(password, expiry).as_bytes().ct_eq(token.as_bytes()).into()
        })
    }

    /// Half of a signature is plenty, and keeps the QR code easy to scan.
    fn token(&self, password: &Password, expiry: i64) -> String {
        let signature =
            self.derive(Purpose::Invitation, &[password.expose(), &expiry.to_be_bytes()]);
        format!("{expiry}-{}", hex::encode(&signature.0[..16]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_ends_with_its_time_or_its_password_and_cannot_be_prolonged() {
        let keys = Keys(hmac::Key::new(hmac::HMAC_SHA256, b"key"));
        let [password, other] = ["open sesame", "closed"].map(|text| text.parse().unwrap());
        let token = keys.token(&password, 1000);
        assert!(keys.accepts_invitation(&token, &password, 999));
        assert!(!keys.accepts_invitation(&token, &password, 1000));
        assert!(!keys.accepts_invitation(&token, &other, 999));
        assert!(!keys.accepts_invitation(&token.replacen("1000", "2000", 1), &password, 1000));
    }
}
