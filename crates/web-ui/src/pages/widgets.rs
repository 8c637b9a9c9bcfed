//! What several pages have.

use client_core::Intent;
use maud::{Markup, Render, html};
use presenter::{Language, Verb};
use referee::{Game, GameSpec, Seat};
use wire_protocol::{EntryRequest, Query};

use super::{Route, board::Face, route::table_name};
use crate::browser::Request;

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Watch,
    Leaders,
    Explorer,
    Invite,
    Settings,
    First,
    Previous,
    Next,
    Last,
    Flip,
}

impl Render for Icon {
    fn render(&self) -> Markup {
        let path = match self {
            Self::Watch => "M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
            Self::Leaders => "M3 20v-8h6v8M9 20V5h6v15M15 20v-5h6v5M3 20h18",
            Self::Explorer => "M12 7l-3-2H3v13h6l3 2l3-2h6V5h-6l-3 2v13",
            Self::Invite => {
                "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z"
            }
            Self::Settings => {
                "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
            }
            Self::First => "M6 5v14M17 6l-6 6l6 6",
            Self::Previous => "M15 6l-6 6l6 6",
            Self::Next => "M9 6l6 6l-6 6",
            Self::Last => "M18 5v14M7 6l6 6l-6 6",
            Self::Flip => "M8 19V5M4 9l4-4l4 4M16 5v14M12 15l4 4l4-4",
        };
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
    }
}

pub(super) fn button(label: &str, request: &Request) -> Markup {
    html! { button type="button" data-send=(request) { (label) } }
}

/// A link or a button for what the presenter offers in a lobby.
pub(super) fn intent_control(verb: Verb, intent: &Intent, language: Language) -> Markup {
    let label = language.text(verb.label());
    match *intent {
        Intent::Watch(table) => html! { a.button href=(Route::Game(table)) { (label) } },
        Intent::Query(Query::Game(table)) => {
            html! { a.button href=(Route::Replay(table)) { (label) } }
        }
        Intent::Join(table, _) => html! {
            button.primary type="button" data-send=(Request::Join { table: table_name(table) }) { (label) }
        },
        Intent::Tournament(tournament, request) => html! {
            button.primary[request == EntryRequest::Enter] type="button" data-send=(Request::Entry { tournament, request }) { (label) }
        },
        Intent::DeclineChallenge(table) => button(&label, &Request::Decline { table }),
        Intent::Block(ref name) => button(&label, &Request::Block { name: name.clone() }),
        Intent::Unblock(ref name) => button(&label, &Request::Unblock { name: name.clone() }),
        _ => Markup::default(),
    }
}

/// The piece that stands for a seat. One that has no colour yet has an empty place.
pub(super) fn emblem(game: &Game, seat: Seat) -> Markup {
    html! {
        span.emblem aria-hidden="true" {
            @if let Some(piece) = game.emblem(game.side(seat)) { (Face::of(piece, game.spec())) }
        }
    }
}

pub(super) fn game_emblem(game: GameSpec) -> Markup {
    emblem(&Game::new(game), Seat::FIRST)
}

/// A line of a form.
pub(crate) fn field(label: &str, control: &Markup) -> Markup {
    html! { label.field { span { (label) } (control) } }
}
