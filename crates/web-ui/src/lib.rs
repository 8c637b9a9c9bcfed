#![doc = include_str!("../README.md")]

mod api;
mod background;
mod browser;
mod computers;
mod desk;
mod explorer;
mod lists;
mod pages;
mod puzzles;
#[doc(hidden)]
pub mod reread;
mod routes;
mod serve;
mod site;

use lobby_server::Server;

pub use self::desk::{
    cards::printable_cards,
    tournaments::records::{RecordsError, tournament_records},
};

/// Has a lobby or a hosted table serve its pages, and `/api/line`, on its own port. Call it inside
/// the tokio runtime that will run the server.
pub fn attach(server: &mut Server) {
    let lobby = server.handle();
    let pages = routes::router(site::Site::new(lobby.clone(), serve::Settings::of(lobby.clone())));
    let router = pages.merge(api::router(lobby.clone()));
    server.serve_http(serve::Web::new(lobby, router));
}
