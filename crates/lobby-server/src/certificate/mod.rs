//! The key that a lobby is known by, and the certificates that it shows.

pub(crate) mod acme;
mod choice;
mod shared;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use ring::hmac;
use rustls::{
    client::verify_server_name,
    pki_types::{
        CertificateDer, PrivateKeyDer, ServerName,
        pem::{self, PemObject},
    },
    server::ParsedCertificate,
    sign::CertifiedKey,
};
use wire_protocol::{Fingerprint, Secret};

pub(crate) use self::choice::{Certificates, Keys};
pub use self::{choice::LobbyKey, shared::SharedIdentity};
use crate::{OwnCertificate, folder};

/// Why a lobby has no certificate to serve with.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum CertificateError {
    #[error("cannot read a PEM certificate from {}: {}", .0.display(), .1)]
    Certificate(PathBuf, pem::Error),
    #[error("cannot read a PEM private key from {}: {}", .0.display(), .1)]
    Key(PathBuf, pem::Error),
    #[error("the lobby's key in its database is damaged: {0}")]
    Stored(#[from] pem::Error),
    #[error("this lobby is known by your own certificate; give it with --certificate and --key")]
    Needed,
    #[error("the certificate and key cannot be used: {0}")]
    Unusable(#[from] rustls::Error),
    #[error("cannot make a certificate: {0}")]
    Make(#[from] rcgen::Error),
    #[error("cannot save the lobby's certificate: {0}")]
    Save(#[from] io::Error),
}

/// A certificate and its key, ready to serve with.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    certified: Arc<CertifiedKey>,
    fingerprint: Fingerprint,
    /// A hash of the private key, from which the lobby can derive secrets.
    pub(crate) seed: Secret,
}

/// A secret that tells nothing of `key`, or of what is derived from it for any other purpose.
pub(crate) fn derive(key: &[u8], purpose: &str) -> Secret {
    let mut bytes = [0; 32];
    let key = hmac::Key::new(hmac::HMAC_SHA256, key);
    bytes.copy_from_slice(hmac::sign(&key, purpose.as_bytes()).as_ref());
    Secret(bytes)
}

fn generate() -> Result<rcgen::CertifiedKey<rcgen::KeyPair>, rcgen::Error> {
    let signing_key = rcgen::KeyPair::generate()?;
    let cert = rcgen::CertificateParams::new(["qiyuan".to_owned()])?.self_signed(&signing_key)?;
    Ok(rcgen::CertifiedKey { cert, signing_key })
}

/// A new certificate followed by its key, as PEM.
fn generate_pem() -> Result<String, rcgen::Error> {
    let made = generate()?;
    Ok(made.cert.pem() + &made.signing_key.serialize_pem())
}

impl Identity {
    /// Makes an identity, and keeps it in a file.
    pub(crate) fn create(path: &Path) -> Result<Self, CertificateError> {
        folder::write_whole(path, generate_pem()?.as_bytes())?;
        Self::read_pem(path)
    }

    /// Reads a file that holds both the certificate and its key.
    pub(crate) fn read_pem(path: &Path) -> Result<Self, CertificateError> {
        Self::read(&OwnCertificate { certificate: path.into(), key: path.into() })
    }

    /// Parses PEM text that holds both the certificate and its key.
    fn from_pem(text: &str) -> Result<Self, CertificateError> {
        let chain = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<_, _>>()?;
        Self::new(chain, PrivateKeyDer::from_pem_slice(text.as_bytes())?)
    }

    /// A new identity that is never written to disk.
    pub(crate) fn throwaway() -> Result<Self, CertificateError> {
        let made = generate()?;
        Self::new(vec![made.cert.into()], made.signing_key.into())
    }

    pub(crate) fn read(files: &OwnCertificate) -> Result<Self, CertificateError> {
        let OwnCertificate { certificate, key } = files;
        let chain = CertificateDer::pem_file_iter(certificate)
            .and_then(Iterator::collect)
            .map_err(|error| CertificateError::Certificate(certificate.clone(), error))?;
        let key = PrivateKeyDer::from_pem_file(key)
            .map_err(|error| CertificateError::Key(key.clone(), error))?;
        Self::new(chain, key)
    }

    fn new(
        chain: Vec<CertificateDer<'static>>,
        key: PrivateKeyDer<'static>,
    ) -> Result<Self, CertificateError> {
        let fingerprint =
            Fingerprint::of(chain.first().ok_or(rustls::Error::NoCertificatesPresented)?)?;
        let seed = derive(key.secret_der(), "seed");
        let certified = CertifiedKey::from_der(chain, key, &wire_protocol::crypto_provider())?;
        Ok(Self { certified: Arc::new(certified), fingerprint, seed })
    }

    /// Whether the certificate was made out to `host`.
    fn is_for(&self, host: &str) -> bool {
        let leaf = self.certified.end_entity_cert().and_then(ParsedCertificate::try_from);
        match (leaf, ServerName::try_from(host)) {
            (Ok(leaf), Ok(name)) => verify_server_name(&leaf, &name).is_ok(),
            _ => false,
        }
    }
}
