//! Links for others to follow, and where they lead.

use std::fmt::Write;

use client_core::Waiting;
use maud::{Markup, html};
use presenter::{Language, QrCode, Verb, lobby::WaitingPanel, tr};
use wire_protocol::{TableKey, Terms};

use super::{
    Context, Route,
    route::table_name,
    settings,
    widgets::{button, game_emblem},
};
use crate::{browser::Request, serve::Security, site};

/// A page's whole address, for another device. If the visitor may invite others, it also lets that
/// device into a lobby with a password.
pub(super) fn address(context: Context<'_>, route: &Route) -> String {
    let Context { site, visitor, .. } = context;
    let root = match visitor.peer.security {
        Security::Encrypted => format!("https://{}", visitor.host),
        Security::Plain => format!("http://{}", visitor.host),
        Security::Loopback => site.settings.links().into_iter().next().unwrap_or_default(),
    };
    let invitation = site::invitation(&site.settings).filter(|_| visitor.may_invite(site));
    format!("{}{route}{}", root.trim_end_matches('/'), invitation.unwrap_or_default())
}

/// A link with its QR code. A tab keeps it, because the code takes longer to make than any page.
#[derive(Debug)]
pub(crate) struct Invitation {
    route: Route,
    pub(super) address: String,
    pub(super) qr_code: Markup,
}

impl Invitation {
    pub(super) fn to<'a>(
        route: Route,
        context: Context<'_>,
        kept: &'a mut Option<Box<Self>>,
    ) -> &'a Self {
        kept.take_if(|kept| kept.route != route);
        kept.get_or_insert_with(|| {
            let address = address(context, &route);
            Box::new(Self { route, qr_code: qr_code(context.viewer.language, &address), address })
        })
    }
}

/// An address to copy.
pub(super) fn link(context: Context<'_>, address: &str) -> Markup {
    let language = context.viewer.language;
    html! {
        div.inline {
            input readonly value=(address) aria-label=(tr!(language, "web-link"));
            button type="button" data-copies=(tr!(language, "copied")) { (tr!(language, "copy")) }
        }
    }
}

pub(crate) fn qr_code(language: Language, address: &str) -> Markup {
    let Some(code) = QrCode::of(address) else { return Markup::default() };
    let mut path = String::new();
    for (y, row) in code.rows().enumerate() {
        write!(path, "M0 {y}.5").expect("a string takes any text");
        for run in row.chunk_by(PartialEq::eq) {
            let (verb, rest) = if run[0] { ('h', "") } else { ('m', " 0") };
            write!(path, "{verb}{}{rest}", run.len()).expect("a string takes any text");
        }
    }
    let size = code.width();
    html! {
        svg.qr viewBox={ "0 0 " (size) " " (size) } role="img" aria-label=(tr!(language, "web-qr-code")) {
            path d=(path) {}
        }
    }
}

/// The way into the lobby, large enough for a projector.
pub(crate) fn lobby(context: Context<'_>, kept: &mut Option<Box<Invitation>>) -> Markup {
    let language = context.viewer.language;
    let Invitation { address, qr_code, .. } = Invitation::to(Route::Home, context, kept);
    html! {
        section.card.narrow.centred.poster {
            h1 { (context.site.settings.name().as_str()) }
            p { (tr!(language, "web-scan-to-play")) }
            (qr_code)
            (link(context, address))
            @if context.site.settings.password().is_some() {
                p.weak {
                    @if context.visitor.may_invite(context.site) { (tr!(language, "web-invitation-expires")) }
                    @else { (tr!(language, "web-needs-invitation")) }
                }
            }
        }
    }
}

pub(crate) fn waiting(
    context: Context<'_>,
    waiting: &Waiting,
    panel: &WaitingPanel,
    kept: &mut Option<Box<Invitation>>,
) -> Markup {
    let language = context.viewer.language;
    let table = waiting.code.map_or(waiting.table.id.into(), TableKey::Code);
    let is_hosted = context.view.hosted_terms().is_some();
    let route = if is_hosted { Route::Home } else { Route::Game(table) };
    let Invitation { address, qr_code, .. } = Invitation::to(route, context, kept);
    html! {
        section.card.narrow.centred {
            div.pulse { (game_emblem(waiting.table.terms.setup.game)) }
            h1 { (panel.headline) }
            p { (panel.terms) }
            p.weak { (panel.seated) }
            div.buttons {
                @if panel.fill.is_some() && context.site.computers.is_on() {
                    (button(&language.text(Verb::Fill.label()), &Request::Fill))
                }
                (button(&language.text(Verb::StopWaiting.label()), &Request::StopWaiting))
            }
            p {
                @if waiting.code.is_some() || is_hosted { (tr!(language, "web-send-link")) }
                @else { (tr!(language, "web-open-table-link")) }
            }
            (link(context, address))
            (qr_code)
            @if let Some(code) = waiting.code { p { (tr!(language, "waiting-give-code")) " " strong.code { (code.to_string()) } } }
        }
    }
}

/// A seat at `table`, or with none at the hosted table.
pub(crate) fn free_seat(
    context: Context<'_>,
    table: Option<TableKey>,
    terms: Option<&Terms>,
) -> Markup {
    let language = context.viewer.language;
    let request = table.map_or(Request::Attend, |table| Request::Join { table: table_name(table) });
    html! {
        section.card.narrow.centred {
            @if let Some(terms) = terms { div.pulse { (game_emblem(terms.setup.game)) } }
            h1 { (tr!(language, "web-free-seat")) }
            @if let Some(terms) = terms { p { (language.terms(terms)) } }
            div.buttons { button.primary type="button" data-send=(request) { (tr!(language, "sit-down")) } }
            @if let Some(online) = &context.view.online {
                p.weak { (tr!(language, "signed-in-as", name = online.name)) }
            }
            (settings::name_form(context))
        }
    }
}
