//! A browser's tab, as a node knows it.

use std::net::TcpStream;

use serde_json::json;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use super::{Node, get};
use crate::http::connect;

pub(super) struct Tab(WebSocket<TcpStream>);

impl Tab {
    /// The cookie that a first visit gets.
    pub(super) fn cookie_of(node: &Node) -> String {
        let home = get(&node.address, "/");
        let mut cookies = home.lines().filter_map(|line| line.strip_prefix("set-cookie: "));
        cookies.next().unwrap().split(';').next().unwrap().into()
    }

    pub(super) fn open(node: &Node, cookie: &str, path: &str) -> Self {
        let mut request = format!("ws://{}/socket", node.address).into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookie.parse().unwrap());
        request.headers_mut().insert("origin", format!("http://{}", node.address).parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, connect(&node.address)).unwrap();
        socket.send(Message::text(json!({ "type": "open", "path": path }).to_string())).unwrap();
        Self(socket)
    }

    /// Waits until all these texts have come.
    pub(super) fn sees(&mut self, texts: &[&str]) {
        let mut page = String::new();
        while !texts.iter().all(|text| page.contains(text)) {
            page.push_str(self.0.read().expect(&page).to_text().unwrap());
        }
    }
}
