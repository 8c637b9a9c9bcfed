//! Sign-in cards: the sheet that is printed, and where a card's link leads.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    response::{IntoResponse, Redirect},
};
use lobby_server::desk::Card;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use presenter::{Language, tr};
use wire_protocol::{Farewell, Name};

use super::{Organiser, ProblemPage, Section, frame};
use crate::{
    pages::invite::qr_code,
    site::{Site, Visitor, load},
};

/// A page of sign-in cards to print, which needs no other file.
pub fn printable_cards(cards: &[Card], language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                title { (tr!(language, "desk-cards")) }
                style { (PreEscaped(include_str!("../../assets/desk-cards.css"))) }
            }
            body { (grid(cards, language)) }
        }
    };
    page.into_string()
}

pub(super) fn sheet(organiser: &Organiser, cards: &[Card]) -> Markup {
    let (language, title) = (organiser.language(), tr!(organiser.language(), "desk-cards"));
    let content = html! {
        div.prompt.unprinted {
            h1.unseen { (title) }
            @if cards.is_empty() { p { (tr!(language, "desk-no-new-cards")) } } @else {
                p { (tr!(language, "desk-cards-advice")) }
                button.primary type="button" data-prints { (tr!(language, "desk-print")) }
            }
        }
        (load("desk-cards.css"))
        (grid(cards, language))
    };
    organiser.page(Section::Roster, &title, &content)
}

fn grid(cards: &[Card], language: Language) -> Markup {
    html! {
        div.sign-in-cards {
            @for Card { name, code, link, link_expires } in cards {
                article {
                    (qr_code(language, link))
                    div {
                        h2 { bdi { (name) } }
                        p { (tr!(language, "card-scan", date = language.day(*link_expires))) " " code { (link) } }
                        p { (tr!(language, "card-code")) " " strong { (code) } }
                    }
                }
            }
        }
    }
}

/// The page that a card's link opens. Signing in takes a tap, because otherwise a link on any site
/// could change who a browser is.
pub(super) async fn page(State(site): State<Arc<Site>>, visitor: Visitor) -> Markup {
    let (language, title) = (visitor.language, tr!(visitor.language, "card-enter"));
    let form = html! {
        form.card.narrow.centred method="post" {
            h1 { (site.settings.name()) }
            div.buttons { button.primary { (title) } }
        }
    };
    frame::document(&site, language, &title, &html! {}, &form)
}

/// Signs the browser in as the card's player. A card also stands in for the lobby's password, as an
/// invitation does.
pub(super) async fn redeem(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Result<impl IntoResponse, ProblemPage> {
    let Visitor { peer, language, .. } = visitor;
    let refuse = |why: String| ProblemPage::forbidden(&site, language, &why);
    let key = key.parse().map_err(|_| refuse(tr!(language, "card-spent")))?;
    let mut identity = visitor.identity_or_new().map_err(|why| refuse(language.error(&why)))?;

    let (mut named, shared) = (identity.clone(), Arc::clone(&site));
    let secret = move |name: &Name| {
        named.name = Some(name.clone());
        named.secret(&shared.keys)
    };
    let name = site.lobby.redeem_card(key, (peer.address, peer.security.into()), secret).await;
    identity.name = Some(name.map_err(|why| match why {
        Farewell::WrongProof => refuse(tr!(language, "card-spent")),
        why => refuse(language.error(&why)),
    })?);
    Ok((visitor.set_identity(&identity.admitted(&site)), Redirect::to("/")))
}
