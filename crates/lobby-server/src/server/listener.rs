//! Where connections come from.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::mpsc,
    task::JoinSet,
    time::{Instant, timeout_at},
};
use wire_protocol::HANDSHAKE_LIMIT;

use super::{
    ServerError, accept,
    admission::SocketPass,
    connection::{self, Newcomer},
    error::HandshakeError,
    http::{HttpConnection, HttpService},
    protocol::{self, Protocol},
    proxy,
    shared::Shared,
    transport::{InMemory, Native},
};
use crate::lobby::ConnectionId;

/// How long a socket that is over a limit has to hear so. Others are waiting to be told.
const REFUSAL_LIMIT: Duration = Duration::from_secs(3);
/// The queue of connections to accept is long, since after a restart every client comes back at
/// once.
const ACCEPT_BACKLOG: u32 = 4096;

pub(super) fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ServerError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // This lets a lobby restart at once. On Windows it would let it take a port that is in use.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = socket.listen(ACCEPT_BACKLOG)?;
        listener.local_addr().map(|bound| (listener, bound))
    };
    bind().map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => ServerError::PortTaken(address),
        _ => ServerError::Listen(address, error),
    })
}

/// Gives each new connection a task, for ever, whether it is a socket or a link in memory.
pub(super) async fn serve_connections(
    listener: TcpListener,
    mut links: mpsc::Receiver<(InMemory, IpAddr)>,
    http: Option<Arc<dyn HttpService>>,
    shared: &Arc<Shared>,
    tasks: &mut JoinSet<()>,
) {
    for id in (0..).map(ConnectionId) {
        let shared = Arc::clone(shared);
        tokio::select! {
            (stream, peer) = accept(&listener) => {
                let address = peer.ip().to_canonical();
                let client = Some(address).filter(|&it| !shared.lobby.config().trusts(it));
                let Some(pass) = shared.admission.admit_socket(client).await else { continue };
                tasks.spawn(Socket { stream, address, id, pass }.serve(http.clone(), shared));
            }
            Some((transport, address)) = links.recv() => {
                let deadline = Instant::now() + HANDSHAKE_LIMIT;
                let place = shared.admission.admit_player(address);
                let newcomer = Newcomer { id, address, deadline, place };
                tasks.spawn(connection::serve(Box::pin(async { Ok(transport) }), newcomer, shared));
            }
        }
        while tasks.try_join_next().is_some() {}
    }
}

/// A connection that has been accepted, and has not been read yet.
struct Socket {
    stream: TcpStream,
    address: IpAddr,
    id: ConnectionId,
    pass: SocketPass,
}

impl Socket {
    async fn serve(self, http: Option<Arc<dyn HttpService>>, shared: Arc<Shared>) {
        let Self { mut stream, mut address, id, mut pass } = self;
        let limit = if pass.refusal().is_some() { REFUSAL_LIMIT } else { HANDSHAKE_LIMIT };
        let deadline = Instant::now() + limit;
        let detection = async {
            stream.set_nodelay(true)?;
            if shared.lobby.config().trusts(address)
                && let Some(client) = proxy::read_header(&mut stream).await?
            {
                address = client;
                if !shared.lobby.config().trusts(client) {
                    pass.count_as(client);
                }
            }
            protocol::detect(stream, Arc::clone(&shared.tls).into()).await
        };
        let detected = Box::pin(timeout_at(deadline, detection)).await;
        match (detected.unwrap_or(Err(HandshakeError::Late)), http) {
            (Ok(Protocol::Native(stream)), _) => {
                let place = match pass.refusal() {
                    Some(why) => Err(why),
                    None => shared.admission.admit_player(address),
                };
                let newcomer = Newcomer { id, address, deadline, place };
                connection::serve(Box::pin(Native::accept(stream, id)), newcomer, shared).await;
            }
            (Ok(Protocol::Http { stream, is_encrypted }), Some(http)) => {
                let is_refused = pass.refusal().is_some();
                let rate = shared.lobby.config().limits.request_rate();
                let connection = HttpConnection::new(stream, address, is_encrypted, pass, rate);
                tokio::select! {
                    () = http.serve(connection) => {}
                    () = tokio::time::sleep_until(deadline), if is_refused => {}
                    () = shared.lobby.stopped() => {}
                }
            }
            (Ok(Protocol::Http { .. }), None) => HandshakeError::NoWeb.log(address),
            (Err(error), _) => error.log(address),
        }
    }
}
