//! A lobby's key, when it is kept in a database for all its nodes.

use std::fmt;

use wire_protocol::Secret;

use super::{CertificateError, Identity, Keys, derive, generate_pem};
use crate::Config;

/// What makes several nodes one lobby to its players.
#[derive(Clone)]
pub struct SharedIdentity {
    /// The lobby's key and certificate, unless it has only ever used its operator's certificate.
    pub pem: Option<String>,
    /// What it derives its secrets from.
    pub seed: Secret,
}

impl fmt::Debug for SharedIdentity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedIdentity")
    }
}

impl SharedIdentity {
    /// Makes the identity of a new lobby.
    ///
    /// # Errors
    /// If the system has no random numbers.
    pub fn generate() -> Result<Self, CertificateError> {
        Ok(Self { pem: Some(generate_pem()?), seed: Secret::random()? })
    }

    /// A secret that only this lobby's nodes can work out.
    pub fn secret(&self, purpose: &str) -> Secret {
        derive(&self.seed.0, purpose)
    }

    pub(crate) fn keys(&self, config: &Config) -> Result<Keys, CertificateError> {
        let outside = config.tls.as_ref().map(Identity::read).transpose()?;
        let own = match &self.pem {
            Some(pem) => Identity::from_pem(pem)?,
            None => outside.clone().ok_or(CertificateError::Needed)?,
        };
        Ok(Keys { own, outside })
    }
}
