//! What every page of the desk's has around it.

use maud::{DOCTYPE, Markup, html};
use presenter::{Language, Message, msg, tr};
use strum::VariantArray;

use super::Organiser;
use crate::{
    pages::document::{head, home_link},
    site::{Site, load},
};

/// A part of the desk, in the order of its links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Section {
    Games,
    Tournaments,
    Players,
    Roster,
    Reports,
    Rules,
    Export,
    Log,
}

impl Section {
    /// Its address, and what it is called.
    const fn link(self) -> (&'static str, Message) {
        match self {
            Self::Games => ("/desk", msg!("desk-games")),
            Self::Tournaments => ("/desk/tournaments", msg!("tab-tournaments")),
            Self::Players => ("/desk/players", msg!("desk-players")),
            Self::Roster => ("/desk/roster", msg!("desk-roster")),
            Self::Reports => ("/desk/reports", msg!("desk-reports")),
            Self::Rules => ("/desk/rules", msg!("desk-rules")),
            Self::Export => ("/desk/export", msg!("desk-export")),
            Self::Log => ("/desk/log", msg!("desk-log")),
        }
    }

    pub(crate) const fn path(self) -> &'static str {
        self.link().0
    }
}

impl Organiser {
    /// The page that a section's link leads to.
    pub(crate) fn section(&self, section: Section, content: &Markup) -> Markup {
        let title = self.language().text(section.link().1);
        self.page(section, &title, &html! { h1.unseen { (title) } (content) })
    }
}

pub(super) fn navigation(organiser: &Organiser, current: Option<Section>) -> Markup {
    let language = organiser.language();
    html! {
        nav.sections aria-label=(tr!(language, "desk")) {
            @for &section in Section::VARIANTS {
                @let (path, label) = section.link();
                a href=(path) aria-current=[(current == Some(section)).then_some("page")] { (language.text(label)) }
            }
            form.inline method="post" action="/desk/sign-out" {
                bdi.weak { (organiser.name) }
                button { (tr!(language, "sign-out")) }
            }
        }
    }
}

pub(super) fn document(
    site: &Site,
    language: Language,
    title: &str,
    navigation: &Markup,
    content: &Markup,
) -> Markup {
    let name = site.settings.name();
    let full_title = format!("{title} · {name}");
    let files = html! { (load("desk.css")) (load("desk.js")) };
    html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            (head(&full_title, &files))
            body.desk {
                header { (home_link(&name)) }
                (navigation)
                main { (content) }
            }
        }
    }
}
