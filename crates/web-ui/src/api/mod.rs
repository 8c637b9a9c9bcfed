//! `/api/line`: line mode over a WebSocket, for bots in any language.

mod conversation;
mod heartbeat;
mod problem;
mod sign_in;

use std::collections::HashMap;

use axum::{
    Extension, Router,
    extract::{Query, State, WebSocketUpgrade},
    http::HeaderMap,
    response::Response,
    routing::get,
};
use lobby_server::LobbyHandle;

use self::{problem::ApiError, sign_in::Credentials};
use crate::serve::{Peer, is_cross_site, small_buffers};

pub(crate) fn router(lobby: LobbyHandle) -> Router {
    Router::new().route("/api/line", get(line)).with_state(lobby)
}

async fn line(
    State(lobby): State<LobbyHandle>,
    Extension(peer): Extension<Peer>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    if is_cross_site(&headers) {
        return Err(ApiError::CrossSite);
    }
    let credentials =
        Credentials::read(query.get("name").ok_or(ApiError::NoName)?, &headers, peer)?;
    let converse = move |socket| conversation::run(socket, lobby, credentials, peer);
    Ok(small_buffers(upgrade).on_upgrade(converse))
}
