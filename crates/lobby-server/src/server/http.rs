//! The way by which the HTTP on a lobby's port gets to whoever [serves](super::Server::serve_http) it.

use std::{fmt::Debug, net::IpAddr, pin::Pin};

use tokio::io::{AsyncRead, AsyncWrite};
use wire_protocol::Farewell;

use super::{admission::SocketPass, now};
use crate::throttle::{Bucket, Rate};

/// A connection's bytes, after TLS if it has any.
pub trait Stream: AsyncRead + AsyncWrite + Debug + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Debug + Send + Unpin> Stream for T {}

/// What answers HTTP.
pub trait HttpService: Debug + Send + Sync + 'static {
    /// Serves one connection. The future is dropped when the lobby stops.
    fn serve(&self, connection: HttpConnection) -> Pin<Box<dyn Future<Output = ()> + Send>>;

    /// The links to give to guests: the lobby's [URLs](super::LobbyHandle::urls), with whatever else
    /// gets them in.
    fn page_links(&self) -> Vec<String>;
}

/// A connection that has begun to speak HTTP.
#[derive(Debug)]
pub struct HttpConnection {
    /// The connection's bytes, from the start of the first request.
    pub stream: Box<dyn Stream>,
    /// The other end, or the client that a trusted proxy has named by the PROXY protocol.
    pub address: IpAddr,
    /// Whether it came over TLS.
    pub is_encrypted: bool,
    /// The connection's share of the limits. Keep it for as long as the stream is open.
    pub pass: HttpPass,
}

impl HttpConnection {
    pub(super) fn new(
        stream: Box<dyn Stream>,
        address: IpAddr,
        is_encrypted: bool,
        socket: SocketPass,
        rate: Rate,
    ) -> Self {
        let pass = HttpPass { socket, rate, requests: Bucket::new(now()) };
        Self { stream, address, is_encrypted, pass }
    }
}

/// A connection's share of the lobby's limits: one socket, and no player. A
/// [link in memory](super::LobbyHandle::connect) is one player, and no socket.
#[derive(Debug)]
pub struct HttpPass {
    socket: SocketPass,
    rate: Rate,
    requests: Bucket,
}

impl HttpPass {
    /// Counts the socket as that of `client`, for whom a trusted proxy is using it.
    pub fn count_as(&mut self, client: IpAddr) {
        self.socket.count_as(client);
    }

    /// Counts a request against the connection's limits.
    ///
    /// # Errors
    /// If the lobby or the address has too many connections, or this one asks too fast.
    pub fn admit_request(&mut self) -> Result<(), Farewell> {
        match self.socket.refusal() {
            Some(why) => Err(why),
            None if self.requests.take(self.rate, 1, now()) => Ok(()),
            None => Err(Farewell::Throttled),
        }
    }
}

/// Whether `address` is in one of the ranges that are kept for private networks and single links.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => v4.is_private() || v4.is_link_local(),
        IpAddr::V6(v6) => v6.is_unique_local() || v6.is_unicast_link_local(),
    }
}
