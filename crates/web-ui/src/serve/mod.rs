//! HTTP on the lobby's port: from a connection to the requests that the routes may trust.

mod checks;
mod peer;
mod settings;
mod stream;

use std::{
    convert::Infallible,
    pin::Pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    extract::{Request, WebSocketUpgrade},
    http::{HeaderName, header},
    response::IntoResponse,
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use lobby_server::{
    LobbyHandle,
    http::{HttpConnection, HttpService},
};
use tower_service::Service;

use self::stream::Admitted;
pub(crate) use self::{
    checks::is_cross_site,
    peer::{Peer, Security},
    settings::Settings,
};
use crate::site;

/// The most bytes in a request's line and headers.
const LONGEST_HEAD: usize = 16 << 10;
/// How long those may take to arrive, which is also how long an idle connection is kept.
const HEAD_LIMIT: Duration = Duration::from_secs(10);
/// The most bytes in a WebSocket message from a client.
const LONGEST_MESSAGE: usize = 16 << 10;

/// Sizes a WebSocket for a lobby that holds thousands of them, whose usual message is a few bytes.
pub(crate) fn small_buffers(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(1 << 10)
        .write_buffer_size(0)
        .max_frame_size(LONGEST_MESSAGE)
        .max_message_size(LONGEST_MESSAGE)
}

/// The headers of a response that the browser saves as a file with this name.
pub(crate) fn attachment(file_name: &str) -> [(HeaderName, String); 2] {
    [
        // Safari would add ".txt" to the name of any plain text.
        (header::CONTENT_TYPE, "application/octet-stream".into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\"")),
    ]
}

/// A lobby's routes, behind the checks that they all need.
#[derive(Debug)]
pub(crate) struct Web(Arc<Routes>);

#[derive(Debug)]
struct Routes {
    lobby: LobbyHandle,
    router: Router,
}

impl Web {
    pub(crate) fn new(lobby: LobbyHandle, router: Router) -> Self {
        // Giving it its state builds the routes now, and not again for each request.
        Self(Arc::new(Routes { lobby, router: router.with_state(()) }))
    }
}

impl HttpService for Web {
    fn page_links(&self) -> Vec<String> {
        let settings = Settings::of(self.0.lobby.clone());
        let invitation = site::invitation(&settings).unwrap_or_default();
        settings.links().into_iter().map(|url| url + &invitation).collect()
    }

    fn serve(&self, connection: HttpConnection) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let HttpConnection { stream, address, is_encrypted, pass } = connection;
        let (routes, pass) = (Arc::clone(&self.0), Arc::new(Mutex::new(pass)));
        let stream = TokioIo::new(Admitted::new(stream, Arc::clone(&pass)));
        let connected = Peer::connected(address, is_encrypted);
        let answer = service_fn(move |request: Request<Incoming>| {
            let (routes, pass) = (Arc::clone(&routes), Arc::clone(&pass));
            async move {
                let request = request.map(Body::new);
                match checks::checked(request, connected, &pass, &routes.lobby).await {
                    Ok(request) => routes.router.clone().call(request).await,
                    Err(why) => {
                        tracing::debug!(peer = %address, %why, "refused a request");
                        Ok::<_, Infallible>(why.into_response())
                    }
                }
            }
        });
        let conversation = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_LIMIT)
            .max_header_size(LONGEST_HEAD)
            .serve_connection(stream, answer)
            .with_upgrades();
        Box::pin(async move {
            if let Err(error) = conversation.await {
                tracing::debug!(peer = %address, %error, "an HTTP connection ended");
            }
        })
    }
}
