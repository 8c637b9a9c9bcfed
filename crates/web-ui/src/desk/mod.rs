//! The organiser's desk in a browser: plain pages and forms, with no socket and no player behind them.
//!
//! Every handler here, except those that sign an organiser or a card in, takes an [`Organiser`].
//! That extractor refuses any other request.

pub(crate) mod cards;
mod export;
mod frame;
mod games;
mod log;
mod orders;
mod organiser;
mod players;
mod reports;
mod roster;
mod rules;
mod sign_in;
pub(crate) mod tournaments;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

pub(crate) use self::{
    frame::Section,
    organiser::{Organiser, ProblemPage},
    sign_in::is_organiser,
};
use crate::site::Site;

/// The most bytes in one of the desk's forms. A file is sent in hexadecimal, so it takes twice its
/// size.
pub(crate) const LONGEST_FORM: usize = 4 << 20;

pub(crate) fn router() -> Router<Arc<Site>> {
    Router::new()
        .route("/desk", get(games::page))
        .route("/desk/players", get(players::list))
        .route("/desk/player", get(players::one))
        .route("/desk/roster", get(roster::page).post(roster::enrol))
        .route("/desk/reports", get(reports::page))
        .route("/desk/rules", get(rules::page))
        .route("/desk/export", get(export::page).post(export::download))
        .route("/desk/log", get(log::page))
        .route("/desk/order", post(orders::carry_out))
        .route("/desk/sign-in", get(sign_in::page).post(sign_in::redeem))
        .route("/desk/sign-out", post(sign_in::sign_out))
        .route("/card/{key}", get(cards::page).post(cards::redeem))
        .merge(tournaments::router())
        .layer(DefaultBodyLimit::max(LONGEST_FORM))
}
