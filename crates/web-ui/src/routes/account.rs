//! The forms that change a browser's cookies, which a socket cannot do.
//!
//! Each answers with no content, or with a sentence that says what went wrong.

use std::{io, sync::Arc};

use axum::{
    Extension, Form,
    extract::State,
    http::{HeaderName, StatusCode},
    response::{IntoResponse, Response},
};
use client_core::Intent;
use presenter::{Explain, Language, form::parse_name, tr};
use serde::Deserialize;
use wire_protocol::{Password, Proof};

use crate::{
    browser::{Browsers, Credentials, Handle},
    site::{Identity, Locale, Site, Visitor},
};

/// Why a form was refused, in the player's language.
pub(super) struct Refused(pub(super) String);

impl Refused {
    pub(super) fn by<E: Explain>(language: Language) -> impl FnOnce(E) -> Self {
        move |error| Self(language.error(&error))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, self.0).into_response()
    }
}

type Outcome = Result<(StatusCode, [(HeaderName, String); 1]), Refused>;

impl Visitor {
    /// The credentials in the browser's cookie, with no password or code.
    pub(super) fn credentials(&self) -> Result<Credentials, Refused> {
        let identity =
            self.identity.clone().ok_or_else(|| Refused(tr!(self.language, "web-no-cookies")))?;
        Ok(Credentials::new(identity, self.peer))
    }

    pub(super) async fn enter(
        &self,
        browsers: &Browsers,
        credentials: Credentials,
    ) -> Result<Handle, Refused> {
        browsers.enter(credentials).await.map_err(Refused::by(self.language))
    }

    /// Refuses a secret that has crossed a network in the clear. No page asks for one there.
    fn require_privacy(&self) -> Result<(), Refused> {
        let is_private = self.peer.security.carries_secrets();
        is_private.then_some(()).ok_or_else(|| Refused(tr!(self.language, "web-needs-https")))
    }

    /// A password that was typed, unless its field was left empty.
    fn password(&self, typed: &str) -> Result<Option<Password>, Refused> {
        if typed.is_empty() {
            return Ok(None);
        }
        self.require_privacy()?;
        typed.parse().map(Some).map_err(|_| Refused(tr!(self.language, "bad-password")))
    }

    fn respond_with_identity(&self, identity: io::Result<Identity>) -> Outcome {
        let identity = identity.map_err(Refused::by(self.language))?;
        Ok((StatusCode::NO_CONTENT, self.set_identity(&identity)))
    }
}

/// The fields of all these forms. One that a form lacks is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    name: String,
    password: String,
    old: String,
    code: String,
    language: String,
    notation: String,
}

/// Lets a browser in by the lobby's password.
pub(super) async fn enter(
    State(site): State<Arc<Site>>,
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
    Form(form): Form<Fields>,
) -> Outcome {
    let lobby_password = visitor.password(&form.password)?;
    let lobby_password =
        Some(lobby_password.ok_or_else(|| Refused(tr!(visitor.language, "bad-password")))?);
    let credentials = Credentials { lobby_password, ..visitor.credentials()? };
    let identity = credentials.identity.clone();
    visitor.enter(&browsers, credentials).await?;
    visitor.respond_with_identity(Ok(identity.admitted(&site)))
}

/// Takes a free name, or one's own by its password or a code. As in the apps, a password becomes
/// that of a name that has none.
pub(super) async fn sign_in(
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
    Form(form): Form<Fields>,
) -> Outcome {
    let language = visitor.language;
    let mut credentials = visitor.credentials()?;
    credentials.identity.name = Some(parse_name(&form.name, language).map_err(Refused)?);
    let password = visitor.password(&form.password)?;
    credentials.proof = if form.code.trim().is_empty() {
        password.clone().map(Proof::Password)
    } else {
        visitor.require_privacy()?;
        Some(Proof::Code(form.code.parse().map_err(|_| Refused(tr!(language, "web-bad-code")))?))
    };
    let identity = credentials.identity.clone();
    let browser = visitor.enter(&browsers, credentials).await?;
    if let Some(new) = password.filter(|_| !browser.had_password) {
        browser.ask(Intent::SetPassword { new, old: None }).await.map_err(Refused::by(language))?;
    }
    visitor.respond_with_identity(Ok(identity))
}

/// Sets or changes the name's password. A change also renews the cookie's seed, which shuts out
/// every copy of the old cookie.
pub(super) async fn set_password(
    State(site): State<Arc<Site>>,
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
    Form(form): Form<Fields>,
) -> Outcome {
    let language = visitor.language;
    let new =
        visitor.password(&form.password)?.ok_or_else(|| Refused(tr!(language, "bad-password")))?;
    let old = visitor.password(&form.old)?.map(Proof::Password);
    let mut credentials = Credentials { proof: old.clone(), ..visitor.credentials()? };
    if credentials.identity.name.is_none() {
        return Err(Refused(tr!(language, "web-name-first")));
    }
    if old.is_some() {
        credentials.identity =
            credentials.identity.renewed(&site).map_err(Refused::by(language))?;
    }
    let identity = credentials.identity.clone();
    let browser = visitor.enter(&browsers, credentials).await?;
    browser.ask(Intent::SetPassword { new, old }).await.map_err(Refused::by(language))?;
    visitor.respond_with_identity(Ok(identity))
}

/// Makes the lobby forget this browser under its name, and goes on as a guest.
pub(super) async fn sign_out(
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
) -> Outcome {
    visitor.require_privacy()?;
    let browser = visitor.enter(&browsers, visitor.credentials()?).await?;
    browser.ask(Intent::SignOut).await.map_err(Refused::by(visitor.language))?;
    become_guest(visitor).await
}

/// Drops the name from the cookie. The seed stays, so the browser can go back to a name that is
/// still its own.
pub(super) async fn become_guest(visitor: Visitor) -> Outcome {
    let mut identity = visitor.credentials()?.identity;
    identity.name = None;
    visitor.respond_with_identity(Ok(identity))
}

pub(super) async fn set_language(visitor: Visitor, Form(form): Form<Fields>) -> impl IntoResponse {
    (StatusCode::NO_CONTENT, visitor.set_locale(Locale::new(&form.language, &form.notation)))
}
