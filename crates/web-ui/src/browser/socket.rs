//! A tab's socket. It has a task of its own, so that a tab which stalls holds up no other.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use client_core::ConnectError;
use lobby_server::Rate;
use presenter::{Notice, tr};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use wire_protocol::{HANDSHAKE_LIMIT, SILENCE_LIMIT};

use super::{
    Browsers, Credentials, Handle, Request,
    patch::Patch,
    tab::{Outgoing, Tab, TabId},
    task::{Departure, Input},
};
use crate::{
    pages::{Region, entrance},
    serve::small_buffers,
    site::{VERSION, Visitor},
};

/// A little less than the lobby allows, so that a browser's own task is the first to give up on it.
const SILENCE: Duration = SILENCE_LIMIT.saturating_sub(Duration::from_secs(1));
/// The limit on one browser's requests. The lobby's own is not enough, since most requests make a
/// page be drawn even if they never reach the lobby.
const REQUESTS: Rate = Rate { burst: 200, interval: Duration::from_millis(20) };
/// How many patches can wait for a tab. One that falls further behind is closed, and starts afresh.
const BACKLOG: usize = 32;
/// The most bytes of a patch in one message. Longer patches are split, because a socket never
/// shrinks its buffer. A move's patch fits in one.
const PIECE: usize = 4000;

pub(crate) async fn upgrade(
    Extension(browsers): Extension<Arc<Browsers>>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    small_buffers(upgrade).on_upgrade(|mut socket| async move {
        // The opening is boxed, so that the task does not keep room for it as long as it lives.
        if let Some(link) = Box::pin(open(&mut socket, browsers, visitor)).await {
            link.relay(socket).await;
        }
    })
}

/// The channels between a tab's socket and its browser's task.
struct TabLink {
    browser: Handle,
    tab: TabId,
    patches: mpsc::Receiver<Outgoing>,
}

async fn open(
    socket: &mut WebSocket,
    browsers: Arc<Browsers>,
    visitor: Visitor,
) -> Option<TabLink> {
    let first = timeout(HANDSHAKE_LIMIT, socket.recv()).await.ok()??.ok()?;
    let Request::Open { path, form, seek } = serde_json::from_str(first.to_text().ok()?).ok()?
    else {
        return None;
    };
    let entered = match visitor.identity.clone() {
        Some(identity) => {
            browsers.enter(Credentials::new(identity, visitor.peer)).await.map_err(Some)
        }
        None => Err(None),
    };
    match entered {
        Ok(browser) => {
            let (outbox, patches) = mpsc::channel(BACKLOG);
            let mut tab = Tab::new(visitor, serde_json::from_value(form).ok(), outbox);
            tab.lost_seek = serde_json::from_value(seek).ok();
            let id = tab.id;
            browser.inbox.send(Input::Arrival(Box::new(tab), path)).await.ok()?;
            Some(TabLink { browser, tab: id, patches })
        }
        Err(why) => {
            let patch = refusal(why.as_ref(), &visitor).to_json();
            timeout(SILENCE, send(socket, &patch)).await.ok();
            None
        }
    }
}

/// Sends a patch. A long one goes in pieces, each but the last of which ends in a plus sign,
/// as no JSON object does.
async fn send(socket: &mut WebSocket, json: &str) -> Result<(), axum::Error> {
    let mut rest = json;
    while rest.len() > PIECE {
        let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE));
        socket.send(format!("{piece}+").into()).await?;
        rest = after;
    }
    socket.send(rest.into()).await
}

/// The patch that says why a browser is not let in. `why` is `None` if the browser sent no cookie.
fn refusal(why: Option<&ConnectError>, visitor: &Visitor) -> Patch {
    let (language, version) = (visitor.language, Some(VERSION.as_str()));
    let page = match why {
        Some(ConnectError::Refused(farewell)) if farewell.is_transient() => {
            let notices = vec![Notice::problem(language.error(farewell)).into()];
            return Patch { version, notices, ..Patch::default() };
        }
        Some(ConnectError::Refused(farewell)) => entrance::refused(*farewell, visitor),
        Some(error) => entrance::stopped(&language.error(error), language),
        None => entrance::stopped(&tr!(language, "web-no-cookies"), language),
    };
    let html = [(Region::Page, page.into_string()), (Region::Banners, String::new())].into();
    Patch { version, html, is_final: true, ..Patch::default() }
}

impl TabLink {
    async fn relay(mut self, mut socket: WebSocket) {
        let departure = self.carry(&mut socket).await.unwrap_or(Departure::Closed);
        self.browser.inbox.send(Input::Departure(self.tab, departure)).await.ok();
    }

    /// Carries messages both ways until the tab falls silent. It returns `None` if either end
    /// closes.
    async fn carry(&mut self, socket: &mut WebSocket) -> Option<Departure> {
        let (mut heard, mut silence) = (Instant::now(), pin!(sleep(SILENCE)));
        loop {
            tokio::select! {
                biased;
                patch = self.patches.recv() => {
                    let Outgoing { json, has_new_turn } = patch?;
                    // Each move gives one request back, as in the lobby, so fast play is never
                    // slowed.
                    if has_new_turn {
                        self.browser.requests().refund(REQUESTS);
                    }
                    timeout(SILENCE, send(socket, &json)).await.ok()?.ok()?;
                }
                message = socket.recv() => {
                    heard = Instant::now();
                    while !self.browser.requests().take(REQUESTS, 1, Instant::now().into_std()) {
                        sleep(REQUESTS.interval).await;
                    }
                    if let Message::Text(text) = message?.ok()? {
                        let request = serde_json::from_str(&text).ok()?;
                        self.browser.inbox.send(Input::Request(self.tab, Box::new(request))).await.ok()?;
                    }
                }
                () = &mut silence => match heard + SILENCE {
                    limit if limit <= Instant::now() => return Some(Departure::Silent),
                    limit => silence.as_mut().reset(limit),
                },
            }
        }
    }
}
