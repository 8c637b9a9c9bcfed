//! The pages, as markup. All that goes into them is escaped.

mod board;
pub(crate) mod chat;
pub(crate) mod document;
pub(crate) mod entrance;
pub(crate) mod explorer;
pub(crate) mod home;
pub(crate) mod invite;
pub(crate) mod lists;
pub(crate) mod new_game;
pub(crate) mod plates;
pub(crate) mod puzzles;
pub(crate) mod replay;
mod review;
mod route;
pub(crate) mod settings;
pub(crate) mod table;
pub(crate) mod tournament;
mod widgets;

use client_core::View;
use maud::{Markup, Render, html};
use presenter::{
    Language, Verb, Viewer,
    lobby::{self, Tab, WaitingPanel},
    tr,
};
use referee::GameSpec;
use serde::Serialize;
use wire_protocol::{List, TableId, Venue};

use self::widgets::{Icon, button, intent_control};
pub(crate) use self::{
    board::{BoardSetup, Position},
    route::Route,
    widgets::field,
};
use crate::{
    browser::Request,
    site::{Site, Visitor},
};

/// All that a page is made from.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) site: &'a Site,
    pub(crate) visitor: &'a Visitor,
    pub(crate) view: &'a View,
    pub(crate) viewer: Viewer,
}

/// A part of a page that is sent by itself. Its element has its name as its id.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::EnumCount,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Region {
    Page,
    Banners,
    /// The banners on a page with a board. They stand beside it, so that a new one never moves the
    /// board under a finger.
    BannersBeside,
    FarPlates,
    NearPlate,
    Status,
    Actions,
    Result,
    Spectators,
    Chat,
    ChatControls,
    Share,
}

impl Render for Region {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(self.into());
    }
}

/// The links at the top of every page. A hosted table has no lists to go to.
pub(crate) fn navigation(venue: &Venue, language: Language) -> Markup {
    let link = |route: Route, icon: Icon, label: String| {
        html! { a href=(route) title=(label) { (icon) span { (label) } } }
    };
    let list = |tab: Tab, icon| link(Route::List(tab.clone()), icon, language.text(tab.label()));
    html! {
        nav {
            @if *venue == Venue::Lobby {
                (list(Tab::first_page(List::Games), Icon::Watch))
                (list(Tab::leaders(GameSpec::default()), Icon::Leaders))
                (link(explorer::Address::default().into(), Icon::Explorer, tr!(language, "explorer")))
            }
            (link(Route::Invite, Icon::Invite, tr!(language, "web-invite")))
            (link(Route::Settings, Icon::Settings, tr!(language, "settings")))
        }
    }
}

/// The banners for what needs the player's attention elsewhere: challenges, a table at which they
/// wait, and their other games.
pub(crate) fn banners(context: Context<'_>, shown: Option<TableId>, shows_wait: bool) -> Markup {
    let Context { view, viewer, .. } = context;
    let language = viewer.language;
    let mut others = view.games.iter().filter(|game| Some(game.id) != shown);
    let pressing = others.find(|game| game.is_own_turn() || (game.is_live() && shown.is_none()));
    html! {
        @for challenge in lobby::challenges(view, viewer) {
            div.prompt {
                p { (challenge.text) }
                @for answer in &challenge.answers { (intent_control(answer.verb, &answer.intent, language)) }
            }
        }
        @if let Some(waiting) = view.waiting.as_ref().filter(|_| !shows_wait) {
            div.prompt {
                p { a href=(Route::Waiting) { (WaitingPanel::new(waiting, viewer).headline) } }
                (button(&language.text(Verb::StopWaiting.label()), &Request::StopWaiting))
            }
        }
        @if let Some(game) = pressing {
            div.prompt {
                p {
                    @if game.is_own_turn() { (tr!(language, "your-move")) } @else { (tr!(language, "their-move")) }
                    " · " (language.opponents(game))
                }
                a.button href=(Route::Game(game.id.into())) { (language.text(Verb::Resume.label())) }
            }
        }
    }
}
