//! The least that a browser's tab must do.

use std::{io, mem};

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};
use wire_protocol::{Address, TableId};

use crate::script::Script;

/// The parts of an update that are not for the eye.
#[derive(Debug, Deserialize)]
pub(super) struct Patch {
    ping: Option<u32>,
    pub(super) path: Option<String>,
    pub(super) position: Option<Position>,
    #[serde(default)]
    notices: Vec<Notice>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Position {
    /// The table's number, a dot, and what tells its turns apart. A replay has none.
    #[serde(default)]
    pub(super) turn: String,
    pub(super) ply: usize,
    /// The last move, first as it is typed.
    last: Option<Vec<Value>>,
}

impl Position {
    pub(super) fn table(&self) -> Option<TableId> {
        self.turn.split_once('.')?.0.parse().ok()
    }

    /// Checks that the script's move led to it.
    pub(super) fn check(&self, script: &Script) -> anyhow::Result<()> {
        let last = self.last.as_ref().and_then(|last| last.first()?.as_str());
        let expected = self.ply.checked_sub(1).and_then(|ply| script.at(ply));
        ensure!(last == expected, "{last:?} was played as move {}", self.ply);
        Ok(())
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Notice {
    text: String,
    is_problem: bool,
}

/// Whether an error only says that the lobby has gone.
pub(super) fn is_disconnection(error: &anyhow::Error) -> bool {
    error.is::<io::Error>() || error.is::<tungstenite::Error>()
}

pub(super) fn game_path(table: TableId) -> String {
    format!("/games/{table}")
}

/// Loads the home page, which gives a new guest their cookie.
pub(super) async fn first_visit(lobby: &Address) -> anyhow::Result<String> {
    let mut stream = TcpStream::connect((lobby.host(), lobby.port())).await?;
    let request = format!("GET / HTTP/1.1\r\nHost: {lobby}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await?;
    let mut response = Vec::new();
    stream.read_to_end(&mut response).await?;
    let response = String::from_utf8_lossy(&response);
    let cookie = response.lines().find_map(|line| line.strip_prefix("set-cookie: "));
    Ok(cookie.and_then(|it| it.split(';').next()).context("the home page set no cookie")?.into())
}

pub(super) struct Tab {
    socket: WebSocketStream<TcpStream>,
    /// The pieces of a long update that have come so far.
    pieces: String,
}

impl Tab {
    pub(super) async fn open(lobby: &Address, cookie: &str, path: &str) -> anyhow::Result<Self> {
        let stream = TcpStream::connect((lobby.host(), lobby.port())).await?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://{lobby}/socket").into_client_request()?;
        request.headers_mut().insert("cookie", cookie.parse()?);
        request.headers_mut().insert("origin", format!("http://{lobby}").parse()?);
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let mut tab = Self { socket, pieces: String::new() };
        tab.send(json!({ "type": "open", "path": path })).await?;
        Ok(tab)
    }

    pub(super) async fn send(&mut self, request: Value) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::text(request.to_string())).await?)
    }

    /// The next update, whose ping has yet to be [answered](Self::answer). Cancelling it loses nothing.
    pub(super) async fn receive(&mut self) -> anyhow::Result<Patch> {
        loop {
            let message =
                self.socket.next().await.ok_or(tungstenite::Error::ConnectionClosed)??;
            let Message::Text(text) = message else { continue };
            match text.strip_suffix('+') {
                Some(piece) => self.pieces.push_str(piece),
                None => {
                    return Ok(serde_json::from_str(
                        &(mem::take(&mut self.pieces) + text.as_str()),
                    )?);
                }
            }
        }
    }

    /// Answers an update's ping, and fails if the update says that something went wrong.
    pub(super) async fn answer(&mut self, patch: &Patch) -> anyhow::Result<()> {
        if let Some(notice) = patch.notices.iter().find(|notice| notice.is_problem) {
            bail!("{}", notice.text);
        }
        match patch.ping {
            Some(number) => self.send(json!({ "type": "pong", "number": number })).await,
            None => Ok(()),
        }
    }
}
