//! Who a browser is, and what it reads.

use std::{fmt, io, str::FromStr};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, StatusCode, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use lobby_server::store::Exposure;
use presenter::{Language, Settings, Viewer, new_game::NewGame};
use referee::Notation;
use subtle::ConstantTimeEq;
use wire_protocol::{Name, NameKey, Password, Secret};

use super::{Keys, Purpose, Site};
use crate::serve::{Peer, Security};

/// The longest that browsers keep a cookie. Each visit renews it.
const LIFE: Duration = Duration::days(400);
const IDENTITY_COOKIE: &str = "qiyuan";
const READING: &str = "qiyuan-language";

/// What a browser's cookie holds. The lobby's secrets are derived from it with a key that the
/// browser lacks, so it is of no use in another client, or over another kind of connection.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    seed: Secret,
    /// A guest has none.
    pub(crate) name: Option<Name>,
    /// Shows that the browser was let into a lobby with a password.
    ticket: Option<Secret>,
    /// How the cookie has come. All that is derived from it depends on that.
    exposure: Exposure,
}

impl From<Security> for Exposure {
    fn from(security: Security) -> Self {
        if security.carries_secrets() { Self::Private } else { Self::CanBeOverheard }
    }
}

impl Identity {
    pub(crate) fn random(security: Security) -> io::Result<Self> {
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

    /// A new seed, which is let in if this one is.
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
    fn encode(&self) -> String {
        let name = self.name.as_ref().map_or("", Name::as_str);
        let ticket = self.ticket.as_ref().map_or(&[][..], |ticket| &ticket.0);
        [&self.seed.0, name.as_bytes(), ticket].map(hex::encode).join(".")
    }

    fn decode(text: &str, security: Security) -> Option<Self> {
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

/// The language and the notation that a player has chosen, where they have.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) language: Option<Language>,
    pub(crate) notation: Option<Notation>,
}

impl Reading {
    /// What is not understood is left to the default.
    pub(crate) fn new(language: &str, notation: &str) -> Self {
        Self { language: Language::of_tag(language), notation: Notation::from_str(notation).ok() }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.language.map_or("", Language::tag))?;
        self.notation.map_or(Ok(()), |notation| notation.fmt(f))
    }
}

/// All that a request says of who made it.
#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub(crate) peer: Peer,
    /// The lobby's name or address, as the browser knows it.
    pub(crate) host: String,
    /// None on a first visit, and if the browser refuses cookies.
    pub(crate) identity: Option<Identity>,
    pub(crate) reading: Reading,
    /// The chosen language, or else the browser's.
    pub(crate) language: Language,
}

impl Visitor {
    pub(crate) fn viewer(&self) -> Viewer {
        let (language, notation) = (self.language, self.reading.notation);
        let notation =
            Settings { language: Some(language), notation, ..Settings::default() }.notation();
        Viewer { language, notation, new_game: NewGame::default() }
    }

    /// The identity in its cookie, or a new one if it has none.
    pub(crate) fn identity_or_new(&self) -> io::Result<Identity> {
        self.identity.clone().map_or_else(|| Identity::random(self.peer.security), Ok)
    }

    /// Whether it may let others in. One that can be overheard may only play and chat, and one that
    /// came in under an earlier password is on its way out.
    pub(crate) fn may_invite(&self, site: &Site) -> bool {
        let is_admitted = |identity: &Identity| identity.admission(site).is_some();
        self.peer.security.carries_secrets() && self.identity.as_ref().is_some_and(is_admitted)
    }

    pub(crate) fn set_identity(&self, identity: &Identity) -> [(HeaderName, String); 1] {
        let name = protected_cookie_name(IDENTITY_COOKIE, self.peer.security);
        self.set_cookie(&name, identity.encode())
    }

    pub(crate) fn set_reading(&self, reading: Reading) -> [(HeaderName, String); 1] {
        self.set_cookie(READING, reading.to_string())
    }

    /// It is lax, since a link in a chat app must arrive with the cookie, or it would get a new one.
    pub(crate) fn set_cookie(&self, name: &str, value: String) -> [(HeaderName, String); 1] {
        let cookie = Cookie::build((name, value)).path("/").max_age(LIFE);
        let cookie = cookie.http_only(true).same_site(SameSite::Lax);
        let cookie = cookie.secure(self.peer.security == Security::Encrypted);
        [(header::SET_COOKIE, cookie.to_string())]
    }
}

/// The full name of a cookie that signs a browser in. Over HTTPS it has the `__Host-` prefix, with
/// which browsers let no plain connection set or read it.
pub(crate) fn protected_cookie_name(name: &str, security: Security) -> String {
    let prefix = if security == Security::Encrypted { "__Host-" } else { "" };
    format!("{prefix}{name}")
}

/// The value of one of a request's cookies.
pub(crate) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let all = String::from_utf8_lossy(headers.get(header::COOKIE)?.as_bytes());
    let mut cookies = Cookie::split_parse(all).flatten();
    Some(cookies.find(|cookie| cookie.name() == name)?.value().to_owned())
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        let peer = *request.extensions.get::<Peer>().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let text =
            |name| request.headers.get(name).map(|it| String::from_utf8_lossy(it.as_bytes()));
        let identity_cookie = protected_cookie_name(IDENTITY_COOKIE, peer.security);
        let reading = cookie(&request.headers, READING).unwrap_or_default();
        let (language, notation) = reading.split_once('.').unwrap_or_default();
        let reading = Reading::new(language, notation);
        // Browsers list their languages with the favourite first.
        let accepted = text(header::ACCEPT_LANGUAGE).unwrap_or_default();
        let spoken = accepted.split([',', ';']).find_map(|tag| Language::of_tag(tag.trim()));
        Ok(Self {
            peer,
            host: text(header::HOST).unwrap_or_default().into_owned(),
            identity: cookie(&request.headers, &identity_cookie)
                .and_then(|it| Identity::decode(&it, peer.security)),
            reading,
            language: reading.language.or(spoken).unwrap_or_default(),
        })
    }
}
