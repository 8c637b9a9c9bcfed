//! The frame that every page has. Its socket then brings what goes in it.
//!
//! Fetching it does nothing in the lobby, so a chat app that previews a link takes no name or seat.

use std::sync::Arc;

use axum::{
    extract::{Query, State},
    http::{StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
};
use lobby_server::store::unix_time;
use maud::{DOCTYPE, Markup, html};
use presenter::tr;
use serde::Deserialize;

use super::account::Refused;
use crate::{
    pages::{
        Region, Route,
        document::{head, home_link},
        navigation,
    },
    serve::Security,
    site::{Site, VERSION, Visitor, assets::common_scripts},
};

#[derive(Deserialize)]
pub(super) struct Invitation {
    invite: Option<String>,
}

pub(super) async fn serve(
    State(site): State<Arc<Site>>,
    Query(Invitation { invite }): Query<Invitation>,
    uri: Uri,
    visitor: Visitor,
) -> Result<Response, Refused> {
    let route = Route::of(&uri);
    let mut identity = visitor.identity_or_new().map_err(Refused::by(visitor.language))?;
    if let (Some(token), Some(route)) = (invite, &route) {
        let password = site.settings.password();
        if password
            .is_some_and(|password| site.keys.accepts_invitation(&token, &password, unix_time()))
        {
            identity = identity.admitted(&site);
        }
        // The invitation is not left in the address bar, from where it would be passed on.
        return Ok(
            (visitor.set_identity(&identity), Redirect::to(&route.to_string())).into_response()
        );
    }
    let status = if route.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    Ok((status, visitor.set_identity(&identity), document(&site, &visitor)).into_response())
}

fn document(site: &Site, visitor: &Visitor) -> Markup {
    let (language, name) = (visitor.language, site.settings.name());
    html! {
        (DOCTYPE)
        html lang=(language.tag()) data-version=(*VERSION) {
            (head(name.as_str(), &common_scripts()))
            body {
                header {
                    (home_link(&name))
                    (navigation(site.settings.venue(), language))
                }
                main {
                    p #offline role="status" hidden { (tr!(language, "reconnecting")) }
                    div id=(Region::Banners) aria-live="polite" {}
                    div id=(Region::Page) tabindex="-1" {}
                    div #notices role="status" {}
                    noscript { p.card { (tr!(language, "web-needs-script")) } }
                }
                @if visitor.peer.security == Security::Plain {
                    footer { (tr!(language, "web-not-encrypted")) }
                }
            }
        }
    }
}
