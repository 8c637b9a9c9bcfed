//! Speaking HTTP to a lobby, byte by byte.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    sync::Arc,
    time::Duration,
};

use rustls::{
    ClientConfig, ClientConnection, RootCertStore, StreamOwned,
    pki_types::{CertificateDer, pem::PemObject},
};
use serde_json::Value;
use tungstenite::{
    HandshakeError, Message, WebSocket, client::IntoClientRequest, http::HeaderName,
};

use crate::process::Sandbox;

pub(crate) type Tls = StreamOwned<ClientConnection, TcpStream>;

pub(crate) fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    // Only a failing test waits this long.
    stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    stream
}

/// TLS to `host`, whose certificate must come from the one in the file `root`.
pub(crate) fn encrypt(stream: TcpStream, host: &str, root: &Path, alpn: &[&str]) -> Tls {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(root).unwrap()).unwrap();
    let mut config = ClientConfig::builder_with_provider(wire_protocol::crypto_provider())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    config.alpn_protocols = alpn.iter().map(|&protocol| protocol.into()).collect();
    let host = host.to_owned().try_into().unwrap();
    StreamOwned::new(ClientConnection::new(Arc::new(config), host).unwrap(), stream)
}

/// A response's status, and its headers with their names in lower case.
#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    headers: Vec<(String, String)>,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
    }
}

/// Sends these bytes, and reads a response. There is none if the connection is closed instead.
pub(crate) fn exchange(stream: &mut (impl Read + Write), request: &str) -> Option<Reply> {
    stream.write_all(request.as_bytes()).ok()?;
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok);
    let status = lines.next()?.split(' ').nth(1)?.parse().ok()?;
    let header = |line: String| line.split_once(": ").map(|(a, b)| (a.to_lowercase(), b.into()));
    let reply = Reply { status, headers: lines.map_while(header).collect() };
    let length = reply.header("content-length").map_or(0, |it| it.parse().unwrap());
    reader.read_exact(&mut vec![0; length]).unwrap();
    Some(reply)
}

/// A request for the home page, with these lines as its headers.
pub(crate) fn home_page(headers: &[&str]) -> String {
    ["GET / HTTP/1.1"]
        .iter()
        .chain(headers)
        .chain(&["", ""])
        .copied()
        .collect::<Vec<_>>()
        .join("\r\n")
}

/// The status of the home page, on a new connection.
pub(crate) fn status(address: &str, headers: &[&str]) -> u16 {
    exchange(&mut connect(address), &home_page(headers)).unwrap().status
}

/// Writes a certificate for `host` that signs itself, with its new key, into one file.
pub(crate) fn make_certificate(sandbox: &Sandbox, file: &str, host: &str) {
    let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
    fs::write(sandbox.path(file), made.cert.pem() + &made.signing_key.serialize_pem()).unwrap();
}

/// A client of `/api/line`.
#[derive(Debug)]
pub(crate) struct Bot<S = TcpStream>(pub(crate) WebSocket<S>);

impl Bot {
    /// One that has been upgraded, or else the response's status.
    pub(crate) fn open(address: &str, name: &str, headers: &[&str]) -> Result<Self, u16> {
        Bot::over(connect(address), name, headers)
    }
}

impl<S: Read + Write> Bot<S> {
    pub(crate) fn over(stream: S, name: &str, headers: &[&str]) -> Result<Self, u16> {
        Self::at(stream, &format!("/api/line?name={name}"), headers)
    }

    /// A client of the socket at `path`.
    pub(crate) fn at(stream: S, path: &str, headers: &[&str]) -> Result<Self, u16> {
        let mut request = format!("ws://localhost:8888{path}").into_client_request().unwrap();
        for (name, value) in headers.iter().map(|line| line.split_once(": ").unwrap()) {
            request
                .headers_mut()
                .append(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn send(&mut self, line: &str) -> &mut Self {
        self.0.send(Message::text(line)).unwrap();
        self
    }

    /// The next event, unless the lobby has closed the socket.
    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub(crate) fn event(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.next()).find(|event| event["event"] == kind).unwrap()
    }

    /// `connected`, or the code of the reason why not.
    pub(crate) fn outcome(&mut self) -> String {
        let first = self.next().unwrap();
        first["code"].as_str().or(first["event"].as_str()).unwrap().into()
    }
}
