//! The bus between the nodes.

use std::{fmt, str::FromStr, time::Duration};

use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subscriber, connection::State};
use bytes::BytesMut;
use futures_util::{
    FutureExt, StreamExt,
    stream::{Select, select},
};
use percent_encoding::percent_decode_str;
use ring::{digest::SHA256_OUTPUT_LEN, hmac};
use tokio::{sync::mpsc, task::coop::unconstrained};
use url::Url;
use wire_protocol::{Hello, Secret, body};

use crate::{ClusterError, NodeId, Packet, UrlError, tls::TlsFiles};

/// The version of the packets' format. Raise it with any change to what a [`Packet`] can hold. A
/// node hears only nodes of the same version.
const FORMAT: u32 = 1;

/// The addresses of one or more NATS servers, such as `nats://user:password@one,nats://two`.
///
/// `tls://` insists on TLS, and a name with no password is a token. The parameters `sslrootcert`,
/// `sslcert` and `sslkey` name PEM files. It is shown without its credentials.
#[derive(Clone)]
pub struct NatsUrl {
    /// The servers' addresses, without their credentials.
    servers: Vec<Url>,
    credentials: Option<(String, Option<String>)>,
    tls: Box<TlsFiles>,
}

impl FromStr for NatsUrl {
    type Err = UrlError;

    fn from_str(text: &str) -> Result<Self, UrlError> {
        let (places, query) = text.trim().split_once('?').unwrap_or((text.trim(), ""));
        let mut url = Self { servers: Vec::new(), credentials: None, tls: Box::default() };
        if !query.split('&').all(|parameter| parameter.is_empty() || url.tls.take(parameter)) {
            return Err(UrlError::Nats);
        }
        for place in places.split(',') {
            let mut server: Url = place.trim().parse().map_err(|_| UrlError::Nats)?;
            let is_bare = ["", "/"].contains(&server.path()) && server.fragment().is_none();
            if !(["nats", "tls"].contains(&server.scheme()) && server.has_host() && is_bare) {
                return Err(UrlError::Nats);
            }
            let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
            if !server.username().is_empty() {
                url.credentials =
                    Some((decoded(server.username()), server.password().map(decoded)));
            }
            server.set_username("").and(server.set_password(None)).map_err(|()| UrlError::Nats)?;
            url.servers.push(server);
        }
        Ok(url)
    }
}

impl fmt::Display for NatsUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.servers.iter().map(Url::as_str).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for NatsUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl NatsUrl {
    fn options(&self) -> Result<ConnectOptions, ClusterError> {
        let options = match self.credentials.clone() {
            Some((user, Some(password))) => ConnectOptions::with_user_and_password(user, password),
            Some((token, None)) => ConnectOptions::with_token(token),
            None => ConnectOptions::new(),
        };
        let wants_tls = !self.tls.is_empty() || self.servers.iter().any(|it| it.scheme() == "tls");
        let options = if wants_tls { options.require_tls(true) } else { options.tls_optional() };
        Ok(options
            .name("qiyuan")
            .tls_client_config(self.tls.client_config()?)
            .ping_interval(Duration::from_secs(1))
            .connection_timeout(Duration::from_secs(2))
            .reconnect_delay_callback(|tries| Duration::from_millis(100) * tries.min(3) as u32))
    }
}

/// What the bus has for a node.
pub(crate) enum Delivery {
    Packet(Packet),
    /// The connection has been lost. It is made again by itself.
    Loss,
}

/// A node's connection to NATS. Packets are signed with a key of the lobby's, so other users of the
/// same NATS cannot speak for its players.
pub(crate) struct Bus {
    client: Client,
    incoming: Select<Subscriber, Subscriber>,
    losses: mpsc::UnboundedReceiver<()>,
    /// What this cluster's subjects start with.
    prefix: String,
    key: hmac::Key,
}

impl Bus {
    pub(crate) async fn connect(
        url: NatsUrl,
        node: NodeId,
        secret: Secret,
    ) -> Result<Self, ClusterError> {
        let failed = |error: &dyn fmt::Display| ClusterError::Nats(url.clone(), error.to_string());
        let servers = url.servers.iter().cloned().map(ServerAddr::from_url);
        let servers = servers.collect::<Result<Vec<_>, _>>().map_err(|error| failed(&error))?;
        let (lose, losses) = mpsc::unbounded_channel();
        let options = url.options()?.event_callback(move |event| {
            if matches!(event, Event::Disconnected) {
                lose.send(()).ok();
            }
            async {}
        });
        let client = options.connect(servers).await.map_err(|error| failed(&error))?;

        let key = hmac::Key::new(hmac::HMAC_SHA256, &secret.0);
        let name = hmac::sign(&key, format!("{FORMAT} {:?}", Hello::CURRENT).as_bytes());
        let prefix = format!("qiyuan.{}", hex::encode(&name.as_ref()[..8]));
        let subscribe = async |to| client.subscribe(subject(&prefix, to)).await;
        let own = subscribe(Some(node)).await.map_err(|error| failed(&error))?;
        let common = subscribe(None).await.map_err(|error| failed(&error))?;
        Ok(Self { client, incoming: select(own, common), losses, prefix, key })
    }

    /// Sends a packet to one node or to all, and gives its size. It never waits: a packet for which
    /// there is no connection or no room is lost, as any may be.
    pub(crate) fn publish(&self, to: Option<NodeId>, packet: &Packet) -> Option<usize> {
        let mut bytes = BytesMut::new();
        body::encode(packet, &mut bytes).ok()?;
        bytes.extend_from_slice(hmac::sign(&self.key, &bytes).as_ref());
        let size = Some(bytes.len()).filter(|_| self.is_connected())?;
        let published = self.client.publish(subject(&self.prefix, to), bytes.freeze());
        unconstrained(published).now_or_never()?.ok().map(|()| size)
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// The next packet, or the loss of the connection. Cancelling it loses nothing.
    pub(crate) async fn receive(&mut self) -> Delivery {
        loop {
            tokio::select! {
                Some(message) = self.incoming.next() => {
                    if let Some(packet) = self.open(&message.payload) {
                        return Delivery::Packet(packet);
                    }
                    tracing::debug!("a message on NATS is not from this cluster");
                }
                Some(()) = self.losses.recv() => return Delivery::Loss,
                else => std::future::pending().await,
            }
        }
    }

    /// Waits until all that was published has left.
    pub(crate) async fn flush(&self) {
        self.client.flush().await.ok();
    }

    fn open(&self, bytes: &[u8]) -> Option<Packet> {
        let (packet, signature) = bytes.split_last_chunk::<SHA256_OUTPUT_LEN>()?;
        hmac::verify(&self.key, packet, signature).ok()?;
        body::decode(packet).ok()
    }
}

fn subject(prefix: &str, to: Option<NodeId>) -> String {
    to.map_or_else(|| format!("{prefix}.all"), |node| format!("{prefix}.{node}"))
}
