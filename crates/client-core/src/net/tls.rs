//! TLS that learns a server's key, and leaves judging it for afterwards.

use std::sync::{Arc, LazyLock};

use lobby_server::LobbyKey;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        Resumption,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};
use tokio_rustls::TlsConnector;
use wire_protocol::crypto_provider;

/// Checks only that the server holds its certificate's key. Nothing but a version number is sent
/// until that key has been compared with the pinned one.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}

/// A connector that asks for that one of a lobby's keys.
pub(super) fn connector(key: LobbyKey) -> TlsConnector {
    static OWN: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| config(LobbyKey::Own));
    match key {
        LobbyKey::Own => Arc::clone(&OWN).into(),
        LobbyKey::Outside => config(key).into(),
    }
}

fn config(key: LobbyKey) -> Arc<ClientConfig> {
    let provider = crypto_provider();
    let verifier = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
    let mut config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring supports TLS 1.3")
        .dangerous()
        .with_custom_certificate_verifier(verifier)
        .with_no_client_auth();
    config.resumption = Resumption::disabled();
    config.alpn_protocols = vec![key.alpn().into()];
    Arc::new(config)
}

/// What the authorities that this machine trusts say of a certificate.
#[derive(Debug)]
pub(super) enum Vouching {
    /// One of them vouches that it belongs to the host that was dialled.
    Vouched,
    /// None of them has signed it for this host, as with a lobby's own certificate.
    Unvouched,
    /// It has expired, or is for another host.
    Invalid(Box<Error>),
}

pub(super) fn vouching(chain: &[CertificateDer<'_>], host: &ServerName<'_>) -> Vouching {
    static ROOTS: LazyLock<RootCertStore> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        roots
    });
    let Some(Ok(leaf)) = chain.first().map(ParsedCertificate::try_from) else {
        return Vouching::Unvouched;
    };
    let algorithms = crypto_provider().signature_verification_algorithms.all;
    match verify_server_cert_signed_by_trust_anchor(
        &leaf,
        &ROOTS,
        &chain[1..],
        UnixTime::now(),
        algorithms,
    ) {
        Ok(()) => match verify_server_name(&leaf, host) {
            Ok(()) => Vouching::Vouched,
            // On its LAN, a lobby with a public name is found by its IP address.
            Err(_) if matches!(host, ServerName::IpAddress(_)) => Vouching::Unvouched,
            Err(error) => Vouching::Invalid(error.into()),
        },
        Err(error @ Error::InvalidCertificate(CertificateError::ExpiredContext { .. })) => {
            Vouching::Invalid(error.into())
        }
        Err(_) => Vouching::Unvouched,
    }
}
