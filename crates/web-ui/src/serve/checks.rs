//! What every request must pass before a route sees it.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use axum::{
    body::{self, Body, HttpBody},
    extract::Request,
    http::{
        HeaderMap, StatusCode,
        header::{CONNECTION, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS},
        uri::{Authority, PathAndQuery},
    },
    response::{IntoResponse, Redirect, Response},
};
use lobby_server::{
    Config, LobbyHandle,
    http::{HttpPass, is_private},
};
use tokio::time::timeout;
use wire_protocol::Farewell;

use super::{Peer, Security};
use crate::{desk, puzzles::upload};

/// The most bytes in a request's body.
const LONGEST_BODY: usize = 16 << 10;
/// How long a body may take to arrive.
const BODY_LIMIT: Duration = Duration::from_secs(10);

/// Why a request reaches no route.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refused {
    #[error("The proxy's X-Forwarded-For header does not end in an IP address.")]
    BadForwarding,
    #[error("Try again soon: {0}.")]
    Limit(Farewell),
    #[error("Too many requests. Try again soon.")]
    TooFast,
    #[error("A request needs one Host header.")]
    NoHost,
    #[error("This lobby does not go by that name. Its operator can add it with --host-name.")]
    UnknownHost,
    #[error("Use {0}")]
    NeedsHttps(String),
    #[error("A request's body can have at most {0} bytes.")]
    BodyTooLong(usize),
    #[error("The request's body did not arrive in time.")]
    BodyTooSlow,
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        // Its body may be unread, so the connection is of no further use.
        let headers = [(CONNECTION, "close"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
        let status = match &self {
            Self::NeedsHttps(url) => return (headers, Redirect::temporary(url)).into_response(),
            Self::BadForwarding | Self::NoHost => StatusCode::BAD_REQUEST,
            Self::Limit(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::UnknownHost => StatusCode::FORBIDDEN,
            Self::BodyTooLong(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
        };
        (status, headers, self.to_string()).into_response()
    }
}

/// The request, with its [`Peer`] and with all of its body.
pub(super) async fn checked(
    request: Request,
    connected: Peer,
    pass: &Mutex<HttpPass>,
    lobby: &LobbyHandle,
) -> Result<Request, Refused> {
    let (mut head, body) = request.into_parts();
    let config = lobby.config();
    let peer = connected.client_of(&head.headers, &config).ok_or(Refused::BadForwarding)?;
    admit(peer, pass, &config)?;

    // Checking the host prevents DNS rebinding, in which another site points its own name at this
    // address so that its pages count as the lobby's.
    let host = host(&head.headers).ok_or(Refused::NoHost)?;
    let name = host.host().trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
    if !lobby.answers_to(&name) {
        return Err(Refused::UnknownHost);
    }
    let is_near = peer.address.is_loopback() || is_private(peer.address);
    if peer.security == Security::Plain && !is_near {
        let path = head.uri.path_and_query().map_or("/", PathAndQuery::as_str);
        let path = path.strip_prefix('/').unwrap_or_default();
        return Err(Refused::NeedsHttps(https_root(&host, &config) + path));
    }
    head.extensions.insert(peer);
    // Nobody but an organiser can make the lobby hold a body that is longer than a file of puzzles.
    let is_long = body.size_hint().lower() > LONGEST_BODY as u64;
    let has_room = is_long && desk::is_organiser(&head.headers, peer, lobby).await;
    let longest = match head.uri.path() {
        upload::PATH => upload::MOST_BYTES,
        _ if has_room => desk::LONGEST_FORM,
        _ => LONGEST_BODY,
    };
    Ok(Request::from_parts(head, read_body(body, longest).await?))
}

fn admit(peer: Peer, pass: &Mutex<HttpPass>, config: &Config) -> Result<(), Refused> {
    let mut pass = pass.lock().unwrap_or_else(PoisonError::into_inner);
    if !config.trusts(peer.address) {
        pass.count_as(peer.address);
    }
    pass.admit_request().map_err(|why| match why {
        Farewell::Throttled => Refused::TooFast,
        why => Refused::Limit(why),
    })
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    let mut hosts = headers.get_all(HOST).into_iter();
    let (Some(host), None) = (hosts.next(), hosts.next()) else { return None };
    Authority::try_from(host.as_bytes()).ok().filter(|host| !host.as_str().contains('@'))
}

/// The lobby's HTTPS address: one whose certificate browsers accept or, failing that, the host that
/// the request named.
fn https_root(host: &Authority, config: &Config) -> String {
    match (&config.url, &config.domain) {
        (Some(url), _) if url.is_encrypted() => url.to_string(),
        (_, Some(domain)) => format!("https://{domain}/"),
        _ => format!("https://{host}/"),
    }
}

async fn read_body(body: Body, longest: usize) -> Result<Body, Refused> {
    if body.is_end_stream() {
        return Ok(body);
    }
    if body.size_hint().lower() > longest as u64 {
        return Err(Refused::BodyTooLong(longest));
    }
    let read = timeout(BODY_LIMIT, body::to_bytes(body, longest)).await;
    read.map_err(|_| Refused::BodyTooSlow)?
        .map(Body::from)
        .map_err(|_| Refused::BodyTooLong(longest))
}

/// Whether a page of another site has made the request. One with no `Origin`, as programs send,
/// does not count as that.
pub(crate) fn is_cross_site(headers: &HeaderMap) -> bool {
    let is_own = |origin: &str| {
        let (scheme, origin) = origin.split_once("://")?;
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        let (origin, host) = (origin.parse::<Authority>().ok()?, host(headers)?);
        let port = |authority: &Authority| authority.port_u16().unwrap_or(usual_port);
        Some(origin.host().eq_ignore_ascii_case(host.host()) && port(&origin) == port(&host))
    };
    headers.get_all(ORIGIN).iter().any(|origin| origin.to_str().ok().and_then(is_own) != Some(true))
}
