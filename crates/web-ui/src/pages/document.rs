//! The parts of an HTML document that the players' pages and the desk's have in common.

use maud::{Markup, html};
use wire_protocol::Name;

use crate::site::common_styles;

/// The document's `head`. `files` loads whatever it needs besides the common styles.
pub(crate) fn head(title: &str, files: &Markup) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="color-scheme" content="light dark";
            title { (title) }
            (common_styles())
            (files)
        }
    }
}

/// The lobby's name, as a link to its home page.
pub(crate) fn home_link(name: &Name) -> Markup {
    html! { a.brand href="/" { span.seal aria-hidden="true" { "棋" } span { (name.as_str()) } } }
}
