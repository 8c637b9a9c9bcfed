//! Getting and renewing the certificate of a lobby's domain by ACME (RFC 8555).
//!
//! The authority checks the domain with a TLS handshake on its port 443 (RFC 8737), so the lobby
//! needs no second port.

mod https;
mod validity;

use std::{
    convert::Infallible,
    future, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, Key, LetsEncrypt, NewOrder, Order,
    OrderStatus, RetryPolicy,
};
use rcgen::{
    CertificateParams, CustomExtension, DistinguishedName, KeyPair, PKCS_ECDSA_P256_SHA256,
};
use ring::digest::{SHA256, digest};
use rustls::{
    pki_types::{PrivatePkcs8KeyDer, pem::PemObject},
    sign::CertifiedKey,
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use self::{https::Https, validity::renewal_time};
use super::{CertificateError, Certificates, Identity};
use crate::{Config, FolderError, HostName, folder};

const ACCOUNT_KEY: &str = "account.pem";
/// How long one attempt to get a certificate may take.
const ORDER_LIMIT: Duration = Duration::from_mins(3);
/// Each pause after a failure is four times the last, since authorities allow few failures an hour.
const FIRST_PAUSE: Duration = Duration::from_secs(15);
/// The longest pause after a failure. No sleep is longer either, since timers do not run while a
/// machine is suspended.
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

#[derive(Debug, thiserror::Error)]
enum AcmeError {
    #[error(transparent)]
    Authority(#[from] instant_acme::Error),
    #[error("the authority does not offer the tls-alpn-01 challenge")]
    NoChallenge,
    #[error("the authority could not reach this lobby at the domain's port 443: {0}")]
    NotValidated(String),
    #[error("the authority did not answer in time")]
    Late,
    #[error("the authority sent a certificate whose dates cannot be read: {0}")]
    Dates(#[from] yasna::ASN1Error),
    #[error(transparent)]
    Certificate(#[from] CertificateError),
    #[error(transparent)]
    Make(#[from] rcgen::Error),
    #[error(transparent)]
    Tls(#[from] rustls::Error),
    #[error(transparent)]
    Folder(#[from] FolderError),
}

/// Keeps a current certificate for whatever domain the settings name, for ever.
pub(crate) async fn keep_current(
    data: PathBuf,
    certificates: Arc<Certificates>,
    mut config: watch::Receiver<Arc<Config>>,
) {
    loop {
        let wanted = Wanted::by(&config.borrow_and_update(), &data);
        let keep = async {
            match &wanted {
                Some(wanted) => wanted.keep(&certificates).await,
                None => future::pending().await,
            }
        };
        tokio::select! {
            biased;
            changed = config.wait_for(|config| Wanted::by(config, &data) != wanted) => {
                if changed.is_err() {
                    return;
                }
            }
            never = keep => match never {},
        }
        certificates.set_challenge(None);
        certificates.set_issued(None);
    }
}

/// The certificate that the settings ask for.
#[derive(Debug, PartialEq)]
struct Wanted {
    domain: HostName,
    directory: String,
    /// Each authority has its own folder, so that a certificate from a staging authority is not
    /// served after the operator has switched to a real one.
    folder: PathBuf,
}

impl Wanted {
    fn by(config: &Config, data: &Path) -> Option<Self> {
        let directory = config.acme_directory.as_deref().unwrap_or(LetsEncrypt::Production.url());
        let authority = hex::encode(&digest(&SHA256, directory.as_bytes()).as_ref()[..4]);
        let folder = data.join(folder::ACME).join(authority);
        Some(Self { domain: config.domain.clone()?, directory: directory.into(), folder })
    }

    fn file(&self) -> PathBuf {
        self.folder.join(format!("{}.crt.pem", self.domain))
    }

    async fn keep(&self, certificates: &Certificates) -> Infallible {
        let stored = Identity::read_pem(&self.file()).ok();
        let due = stored.and_then(|identity| install(identity, certificates).ok());
        let (mut due, mut pause) = (due.unwrap_or(SystemTime::UNIX_EPOCH), FIRST_PAUSE);
        let domain = self.domain.as_str();
        loop {
            while let Ok(left) = due.duration_since(SystemTime::now()) {
                sleep(left.min(LONGEST_PAUSE)).await;
            }
            let ordered = timeout(ORDER_LIMIT, self.order(certificates)).await;
            certificates.set_challenge(None);
            match ordered.unwrap_or(Err(AcmeError::Late)).and_then(|it| install(it, certificates)) {
                Ok(renewal) if renewal > SystemTime::now() => {
                    tracing::info!(domain, "got a certificate");
                    (due, pause) = (renewal, FIRST_PAUSE);
                    continue;
                }
                Ok(_) => tracing::warn!(domain, "the new certificate is old; check this clock"),
                Err(error) => tracing::error!(domain, %error, ?pause, "cannot get a certificate"),
            }
            due = SystemTime::now() + pause;
            pause = LONGEST_PAUSE.min(4 * pause);
        }
    }

    async fn order(&self, certificates: &Certificates) -> Result<Identity, AcmeError> {
        let identifiers = [Identifier::Dns(self.domain.to_string())];
        let mut order = self.account().await?.new_order(&NewOrder::new(&identifiers)).await?;
        self.prove_domain(&mut order, certificates).await?;

        let key = KeyPair::generate()?;
        order.finalize_csr(self.params()?.serialize_request(&key)?.der()).await?;
        let pem = order.poll_certificate(&RetryPolicy::new()).await? + "\n" + &key.serialize_pem();
        let file = self.file();
        folder::write_whole(&file, pem.as_bytes()).map_err(FolderError::at(&file))?;
        Ok(Identity::read_pem(&file)?)
    }

    /// An account is known by its key, which is made on first use.
    async fn account(&self) -> Result<Account, AcmeError> {
        folder::create(&self.folder)?;
        let file = self.folder.join(ACCOUNT_KEY);
        if !file.exists() {
            // `instant_acme` signs only with ES256.
            let pem = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)?.serialize_pem();
            folder::write_whole(&file, pem.as_bytes()).map_err(FolderError::at(&file))?;
        }
        let der = PrivatePkcs8KeyDer::from_pem_file(&file).map_err(io::Error::other);
        let der = der.map_err(FolderError::at(&file))?;
        let key = (Key::from_pkcs8_der(der.clone_key())?, der.into());
        let builder = Account::builder_with_http(Box::new(Https::new()?));
        Ok(builder.create_from_key(key, self.directory.clone()).await?.0)
    }

    async fn prove_domain(
        &self,
        order: &mut Order,
        certificates: &Certificates,
    ) -> Result<(), AcmeError> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if authorization.status != AuthorizationStatus::Valid {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.ok_or(AcmeError::NoChallenge)?;
                let proof = self.proof(challenge.key_authorization().digest().as_ref())?;
                certificates.set_challenge(Some(proof));
                challenge.set_ready().await?;
            }
        }
        match order.poll_ready(&RetryPolicy::new().timeout(ORDER_LIMIT)).await {
            Ok(OrderStatus::Ready) => Ok(()),
            Ok(_) | Err(instant_acme::Error::Api(_)) => {
                Err(AcmeError::NotValidated(complaints(order).await?))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The certificate that answers a challenge.
    fn proof(&self, digest: &[u8]) -> Result<CertifiedKey, AcmeError> {
        let (key, mut params) = (KeyPair::generate()?, self.params()?);
        params.custom_extensions.push(CustomExtension::new_acme_identifier(digest));
        let chain = vec![params.self_signed(&key)?.into()];
        // `from_der` would refuse the extension, which is marked as critical.
        let signer = wire_protocol::crypto_provider().key_provider.load_private_key(key.into())?;
        Ok(CertifiedKey::new(chain, signer))
    }

    fn params(&self) -> Result<CertificateParams, rcgen::Error> {
        let mut params = CertificateParams::new([self.domain.to_string()])?;
        params.distinguished_name = DistinguishedName::new();
        Ok(params)
    }
}

/// What the authority says went wrong with an order's challenges.
async fn complaints(order: &mut Order) -> Result<String, AcmeError> {
    let (mut authorizations, mut problems) = (order.authorizations(), Vec::new());
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        let challenges = authorization.refresh().await?.challenges.iter();
        problems.extend(challenges.filter_map(|it| Some(it.error.as_ref()?.to_string())));
    }
    Ok(problems.join("; "))
}

/// Shows the certificate to browsers from now on, and says when to renew it.
fn install(identity: Identity, certificates: &Certificates) -> Result<SystemTime, AcmeError> {
    let due = renewal_time(identity.certified.end_entity_cert()?)?;
    certificates.set_issued(Some(identity));
    Ok(due)
}
