//! Which certificate a client is shown.
//!
//! Native clients recognise a lobby by its key, while browsers need a certificate from an
//! authority. So native clients keep getting the lobby's own key, whatever certificates come and go
//! for browsers.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use rustls::{
    ServerConfig,
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};
use wire_protocol::Fingerprint;

use super::Identity;

const HTTP_ALPN: &[u8] = b"http/1.1";
const ACME_ALPN: &[u8] = b"acme-tls/1";

/// The key that a native client asks a lobby for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyKey {
    /// The key that the lobby is known by.
    Own,
    /// The key of the operator's certificate, which a client may have pinned while the lobby showed
    /// no other. The handshake fails if there is none, or if it is the lobby's own.
    Outside,
}

impl LobbyKey {
    /// The ALPN protocol name with which a client asks for this key.
    pub const fn alpn(self) -> &'static [u8] {
        match self {
            Self::Own => b"qiyuan",
            Self::Outside => b"qiyuan-outside-key",
        }
    }
}

/// The keys that a lobby reads from files.
#[derive(Debug)]
pub(crate) struct Keys {
    /// The key that the lobby is known by. It is the operator's, if the lobby never had its own.
    pub(crate) own: Identity,
    /// The operator's certificate.
    pub(crate) outside: Option<Identity>,
}

#[derive(Debug)]
struct Held {
    keys: Keys,
    /// The domain's certificate, from ACME.
    issued: Option<Identity>,
    /// The answer to an ACME challenge that is open.
    challenge: Option<Arc<CertifiedKey>>,
}

impl Held {
    /// The certificate from an authority that was made out to `host`.
    fn made_out_to(&self, host: &str) -> Option<&Identity> {
        self.issued.iter().chain(&self.keys.outside).find(|identity| identity.is_for(host))
    }
}

/// All the certificates of a running lobby.
#[derive(Debug)]
pub(crate) struct Certificates(RwLock<Held>);

impl Certificates {
    pub(crate) fn new(keys: Keys) -> Self {
        Self(RwLock::new(Held { keys, issued: None, challenge: None }))
    }

    pub(crate) fn server_config(self: &Arc<Self>) -> Arc<ServerConfig> {
        let mut tls = ServerConfig::builder_with_provider(wire_protocol::crypto_provider())
            .with_safe_default_protocol_versions()
            .expect("ring supports TLS 1.3")
            .with_no_client_auth()
            .with_cert_resolver(Arc::<Self>::clone(self));
        let protocols = [LobbyKey::Own.alpn(), LobbyKey::Outside.alpn(), HTTP_ALPN, ACME_ALPN];
        tls.alpn_protocols = protocols.map(Vec::from).into();
        // Native clients check the key on every connection, and never resume a session.
        tls.send_tls13_tickets = 0;
        Arc::new(tls)
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.read().keys.own.fingerprint
    }

    pub(crate) fn has_one_for(&self, host: &str) -> bool {
        self.read().made_out_to(host).is_some()
    }

    pub(crate) fn set_keys(&self, keys: Keys) {
        self.write().keys = keys;
    }

    pub(super) fn set_issued(&self, issued: Option<Identity>) {
        self.write().issued = issued;
    }

    pub(super) fn set_challenge(&self, challenge: Option<CertifiedKey>) {
        self.write().challenge = challenge.map(Arc::new);
    }

    fn read(&self) -> RwLockReadGuard<'_, Held> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Held> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let offers = |protocol| hello.alpn().into_iter().flatten().any(|it| it == protocol);
        let held = self.read();
        let Keys { own, outside } = &held.keys;
        let identity = if offers(LobbyKey::Own.alpn()) {
            own
        } else if offers(LobbyKey::Outside.alpn()) {
            outside.as_ref().filter(|outside| outside.fingerprint != own.fingerprint)?
        } else if offers(ACME_ALPN) {
            return held.challenge.clone();
        } else {
            let named = hello.server_name().and_then(|host| held.made_out_to(host));
            named.or(outside.as_ref()).unwrap_or(own)
        };
        Some(Arc::clone(&identity.certified))
    }
}
