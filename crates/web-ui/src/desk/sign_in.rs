//! From an organiser's link to their cookie.
//!
//! Opening the link only shows a button, so a chat app that previews it does not use it up.

use std::sync::Arc;

use axum::{
    Form,
    extract::{Query, State},
    http::HeaderMap,
    response::{IntoResponse, Redirect},
};
use lobby_server::{LobbyHandle, desk::SESSION_DAYS};
use maud::{Markup, html};
use presenter::tr;
use serde::Deserialize;
use wire_protocol::{Name, Secret};

use super::{Organiser, ProblemPage, frame};
use crate::{
    serve::{Peer, Security},
    site::{Site, Visitor, cookie, protected_cookie_name},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Link {
    key: String,
}

fn cookie_name(security: Security) -> String {
    protected_cookie_name("qiyuan-desk", security)
}

fn key(text: &str) -> Option<Secret> {
    hex::decode(text.trim()).ok()?.try_into().ok().map(Secret)
}

/// The organiser who has made a request, and the key of their session.
pub(super) async fn signed_in(
    headers: &HeaderMap,
    peer: Peer,
    lobby: &LobbyHandle,
) -> Option<(Name, Secret)> {
    let session = key(&cookie(headers, &cookie_name(peer.security))?);
    let session = session.filter(|_| peer.security.carries_secrets())?;
    Some((lobby.organiser(session).await?, session))
}

pub(crate) async fn is_organiser(headers: &HeaderMap, peer: Peer, lobby: &LobbyHandle) -> bool {
    signed_in(headers, peer, lobby).await.is_some()
}

pub(super) fn require_privacy(site: &Site, visitor: &Visitor) -> Result<(), ProblemPage> {
    let Visitor { peer, language, .. } = *visitor;
    let refusal = || ProblemPage::forbidden(site, language, &tr!(language, "desk-needs-https"));
    peer.security.carries_secrets().then_some(()).ok_or_else(refusal)
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    Query(link): Query<Link>,
) -> Result<Markup, ProblemPage> {
    require_privacy(&site, &visitor)?;
    let (language, title) = (visitor.language, tr!(visitor.language, "desk"));
    let form = html! {
        form.card.narrow.centred method="post" action="/desk/sign-in" {
            h1 { (title) }
            p.weak { (tr!(language, "desk-sign-in-advice", count = SESSION_DAYS)) }
            input type="hidden" name="key" value=(link.key);
            div.buttons { button.primary { (tr!(language, "desk-sign-in")) } }
        }
    };
    Ok(frame::document(&site, language, &title, &html! {}, &form))
}

pub(super) async fn redeem(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    Form(link): Form<Link>,
) -> Result<impl IntoResponse, ProblemPage> {
    require_privacy(&site, &visitor)?;
    let language = visitor.language;
    let spent = || ProblemPage::forbidden(&site, language, &tr!(language, "desk-link-spent"));
    let session = site.lobby.sign_in_organiser(key(&link.key).ok_or_else(spent)?).await;
    let Secret(session) = session.ok_or_else(spent)?;
    let cookie = visitor.set_cookie(&cookie_name(visitor.peer.security), hex::encode(session));
    Ok((cookie, Redirect::to("/desk")))
}

pub(super) async fn sign_out(organiser: Organiser) -> Result<impl IntoResponse, ProblemPage> {
    let session = organiser.session;
    organiser.look_up(move |desk| Ok(desk.store().end_session(session.into())?)).await?;
    let cookie =
        organiser.visitor.set_cookie(&cookie_name(organiser.visitor.peer.security), String::new());
    Ok((cookie, Redirect::to("/desk")))
}
