//! What a browser can ask for over HTTP: the page's shell, its files, its socket and a few forms.

mod account;
mod guard;
mod puzzles;
mod record;
mod shell;

use std::sync::Arc;

use axum::{
    Extension, Router, middleware,
    routing::{get, post},
};

use crate::{
    browser::{self, Browsers},
    desk,
    puzzles::upload,
    site::{Site, assets},
};

pub(crate) fn router(site: Site) -> Router {
    let site = Arc::new(site);
    Router::new()
        .route("/socket", get(browser::upgrade))
        .route("/enter", post(account::enter))
        .route("/sign-in", post(account::sign_in))
        .route("/sign-out", post(account::sign_out))
        .route("/guest", post(account::become_guest))
        .route("/password", post(account::set_password))
        .route("/language", post(account::set_language))
        .route(upload::PATH, post(puzzles::upload))
        .route("/games/{table}/record", get(record::download))
        .layer(Extension(Arc::new(Browsers::new(Arc::clone(&site)))))
        .merge(desk::router())
        .fallback(get(shell::serve))
        .layer(middleware::from_fn(guard::protect))
        .route("/assets/{version}/{file}", get(assets::serve))
        .with_state(site)
}
