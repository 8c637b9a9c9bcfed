//! What a request's headers and cookies say about the browser that made it.

use std::{fmt, io, str::FromStr};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, StatusCode, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use presenter::{Language, Settings, Viewer, new_game::NewGame};
use referee::Notation;

use super::{Identity, Site};
use crate::serve::{Peer, Security};

/// The longest that browsers keep a cookie. Each visit renews it.
const LIFE: Duration = Duration::days(400);
const IDENTITY_COOKIE: &str = "qiyuan";
const LOCALE_COOKIE: &str = "qiyuan-language";

/// The language and the notation that a player has chosen, where they have.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Locale {
    pub(crate) language: Option<Language>,
    pub(crate) notation: Option<Notation>,
}

impl Locale {
    /// What is not understood is left to the default.
    pub(crate) fn new(language: &str, notation: &str) -> Self {
        Self { language: Language::of_tag(language), notation: Notation::from_str(notation).ok() }
    }
}

impl fmt::Display for Locale {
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
    /// The identity in its cookie. There is none on a first visit, or if the browser refuses
    /// cookies.
    pub(crate) identity: Option<Identity>,
    pub(crate) locale: Locale,
    /// The chosen language, or else the browser's.
    pub(crate) language: Language,
}

impl Visitor {
    pub(crate) fn viewer(&self) -> Viewer {
        let (language, notation) = (self.language, self.locale.notation);
        let notation =
            Settings { language: Some(language), notation, ..Settings::default() }.notation();
        Viewer { language, notation, new_game: NewGame::default() }
    }

    /// The identity in its cookie, or a new one if it has none.
    pub(crate) fn identity_or_new(&self) -> io::Result<Identity> {
        self.identity.clone().map_or_else(|| Identity::random(self.peer.security), Ok)
    }

    /// Whether it may be shown a link that lets others in. It may not if its connection can be
    /// overheard, or if it came in under an earlier password.
    pub(crate) fn may_invite(&self, site: &Site) -> bool {
        let is_admitted = |identity: &Identity| identity.admission(site).is_some();
        self.peer.security.carries_secrets() && self.identity.as_ref().is_some_and(is_admitted)
    }

    pub(crate) fn set_identity(&self, identity: &Identity) -> [(HeaderName, String); 1] {
        let name = protected_cookie_name(IDENTITY_COOKIE, self.peer.security);
        self.set_cookie(&name, identity.encode())
    }

    pub(crate) fn set_locale(&self, locale: Locale) -> [(HeaderName, String); 1] {
        self.set_cookie(LOCALE_COOKIE, locale.to_string())
    }

    /// The header that sets a cookie. It is `SameSite=Lax`, because a browser that follows a link
    /// from a chat app must send its cookie, or it would be given a new one.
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
        let locale = cookie(&request.headers, LOCALE_COOKIE).unwrap_or_default();
        let (language, notation) = locale.split_once('.').unwrap_or_default();
        let locale = Locale::new(language, notation);
        // Browsers list their languages with the favourite first.
        let accepted = text(header::ACCEPT_LANGUAGE).unwrap_or_default();
        let spoken = accepted.split([',', ';']).find_map(|tag| Language::of_tag(tag.trim()));
        Ok(Self {
            peer,
            host: text(header::HOST).unwrap_or_default().into_owned(),
            identity: cookie(&request.headers, &identity_cookie)
                .and_then(|it| Identity::decode(&it, peer.security)),
            locale,
            language: locale.language.or(spoken).unwrap_or_default(),
        })
    }
}
