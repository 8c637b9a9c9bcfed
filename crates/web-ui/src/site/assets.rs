//! The scripts, styles and icon, which are part of the program.

use std::{
    io::Read,
    sync::{LazyLock, OnceLock},
};

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use maud::{Markup, html};
use ring::digest::{Context, SHA256};

struct Asset {
    name: &'static str,
    text: &'static str,
    gzipped: OnceLock<Vec<u8>>,
}

macro_rules! assets {
    ($(#[$doc:meta])* $list:ident: $($name:literal),* $(,)?) => {
        $(#[$doc])*
        static $list: [Asset; [$($name),*].len()] = [$(Asset {
            name: $name,
            text: include_str!(concat!("../../assets/", $name)),
            gzipped: OnceLock::new(),
        }),*];
    };
}

assets![
    /// What every player's first visit loads.
    COMMON:
    "frame.css",
    "controls.css",
    "lobby.css",
    "table.css",
    "board.css",
    "pieces.css",
    "icon.svg",
    "main.js",
    "socket.js",
    "controls.js",
    "dom.js",
    "storage.js",
    "clocks.js",
    "sound.js",
    "table.js",
    "board.js",
    "picker.js",
    "cells.js",
    "pieces.js",
    "marks.js",
    "surface.js",
    "layout.js",
];

assets![
    /// What only the pages that need it load, by [`load`].
    EXTRA:
    "desk.css",
    "desk-tournament.css",
    "tournament.css",
    "desk-cards.css",
    "desk.js",
    "explorer.css",
    "review.css",
];

fn all() -> impl Iterator<Item = &'static Asset> {
    COMMON.iter().chain(&EXTRA)
}

/// The elements that load the icon and the style sheets that all pages share.
pub(crate) fn common_styles() -> Markup {
    html! { @for asset in COMMON.iter().filter(|it| it.kind() != Kind::Script) { (asset.element()) } }
}

/// The elements that start a player's script, and fetch all its modules at once.
pub(crate) fn common_scripts() -> Markup {
    html! {
        @for asset in COMMON.iter().filter(|it| it.kind() == Kind::Script) {
            @if asset.name == "main.js" { (asset.element()) } @else { link rel="modulepreload" href=(asset.path()); }
        }
    }
}

/// The element that loads an extra file. That of a style sheet also works inside a region.
pub(crate) fn load(name: &'static str) -> Markup {
    EXTRA.iter().find(|asset| asset.name == name).expect("it is among the extra files").element()
}

/// A hash of all the files. It is part of their addresses, so browsers can cache them for ever.
pub(crate) static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Context::new(&SHA256);
    for asset in all() {
        digest.update(asset.text.as_bytes());
    }
    hex::encode(&digest.finish().as_ref()[..6])
});

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Script,
    Style,
    Icon,
}

impl Asset {
    fn path(&self) -> String {
        format!("/assets/{}/{}", *VERSION, self.name)
    }

    fn element(&self) -> Markup {
        match self.kind() {
            Kind::Script => html! { script type="module" src=(self.path()) {} },
            Kind::Style => html! { link rel="stylesheet" href=(self.path()); },
            Kind::Icon => html! { link rel="icon" href=(self.path()); },
        }
    }

    fn kind(&self) -> Kind {
        match self.name.rsplit('.').next() {
            Some("js") => Kind::Script,
            Some("css") => Kind::Style,
            _ => Kind::Icon,
        }
    }

    fn gzipped(&self) -> &[u8] {
        self.gzipped.get_or_init(|| {
            let mut bytes = Vec::new();
            let mut encoder = GzEncoder::new(self.text.as_bytes(), Compression::best());
            encoder.read_to_end(&mut bytes).expect("memory can be read");
            bytes
        })
    }
}

pub(crate) async fn serve(
    Path((version, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    let Some(asset) = all().find(|asset| asset.name == name && version == *VERSION) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match asset.kind() {
        Kind::Script => "text/javascript; charset=utf-8",
        Kind::Style => "text/css; charset=utf-8",
        Kind::Icon => "image/svg+xml",
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encodings = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    if encodings.is_some_and(|encodings| encodings.contains("gzip")) {
        (headers, [(header::CONTENT_ENCODING, "gzip")], asset.gzipped()).into_response()
    } else {
        (headers, asset.text).into_response()
    }
}
