//! The ways in which a connection's messages can travel.

use std::{io, time::Duration};

use bytes::BytesMut;
use tokio::{net::TcpStream, sync::mpsc, time::timeout};
use tokio_rustls::server::TlsStream;
use tracing::Level;
use wire_protocol::{Channel, ClientMessage, FrameError, Hello, Message, ServerMessage, frame};

use super::{CLOSE_LIMIT, error::HandshakeError};
use crate::lobby::ConnectionId;

/// Waiting messages go out together, in writes of about this many bytes.
const WRITE_SIZE: usize = 16 << 10;
/// The slowest link that is served, in bytes a second. Below this, one TLS record can take as long
/// as the silence that ends a connection.
const SLOWEST_LINK: usize = 2 << 10;
/// How many messages can be on their way in each direction of a [`MemoryLink`].
const IN_MEMORY: usize = 256;

/// Carries one connection's messages. How they are encoded, if at all, is its own business.
pub(super) trait Transport {
    /// The next message, or none once the client has closed. Cancelling it loses nothing.
    async fn receive(&mut self) -> Result<Option<ClientMessage>, FrameError>;

    /// Adds a message to those that the next flush sends.
    fn queue(&mut self, message: &ServerMessage) -> Result<(), FrameError>;

    /// Whether enough is queued to be worth a flush of its own.
    fn is_full(&self) -> bool;

    /// How long what is queued may take on the slowest link that is served.
    fn time_to_send(&self) -> Duration {
        Duration::ZERO
    }

    async fn flush(&mut self) -> Result<(), FrameError>;

    /// Sends what is queued, and ends the conversation. Give it a time limit.
    async fn close(&mut self) -> Result<(), FrameError>;

    async fn send(&mut self, message: &ServerMessage) -> Result<(), FrameError> {
        self.queue(message)?;
        self.flush().await
    }
}

/// The native protocol: bincode, in frames, over TLS.
pub(super) struct Native {
    channel: Channel<Box<TlsStream<TcpStream>>>,
    connection: ConnectionId,
}

impl Native {
    /// Exchanges hellos with a client, and checks that their versions agree.
    pub(super) async fn accept(
        stream: Box<TlsStream<TcpStream>>,
        connection: ConnectionId,
    ) -> Result<Self, HandshakeError> {
        let mut channel = Channel::new(stream);
        let hello = channel.receive().await?.ok_or(HandshakeError::Left)?;
        // A client of another version reads this too, and tells its player which side to update.
        channel.queue(&Hello::CURRENT)?;
        if let Err(mismatch) = Hello::CURRENT.agree(hello) {
            timeout(CLOSE_LIMIT, channel.close()).await.ok();
            return Err(mismatch.into());
        }
        Ok(Self { channel, connection })
    }

    /// Logs a frame as it is encoded from the message, so that no stray byte of a secret is in it.
    fn trace(&self, way: &str, message: &impl Message, holds_secret: impl FnOnce() -> bool) {
        if tracing::enabled!(Level::TRACE) {
            let mut bytes = BytesMut::new();
            let shown = !holds_secret() && frame::encode(message, &mut bytes).is_ok();
            let frame = if shown { hex::encode(bytes) } else { "withheld".into() };
            tracing::trace!(connection = self.connection.0, %frame, "{way}");
        }
    }
}

impl Transport for Native {
    async fn receive(&mut self) -> Result<Option<ClientMessage>, FrameError> {
        let message: Option<ClientMessage> = self.channel.receive().await?;
        Ok(message.inspect(|message| self.trace("received", message, || message.holds_secret())))
    }

    fn queue(&mut self, message: &ServerMessage) -> Result<(), FrameError> {
        self.trace("sent", message, || message.holds_secret());
        self.channel.queue(message)
    }

    fn is_full(&self) -> bool {
        self.channel.queued() >= WRITE_SIZE
    }

    fn time_to_send(&self) -> Duration {
        Duration::from_secs((self.channel.queued() / SLOWEST_LINK) as u64)
    }

    async fn flush(&mut self) -> Result<(), FrameError> {
        self.channel.flush().await
    }

    async fn close(&mut self) -> Result<(), FrameError> {
        self.channel.close().await
    }
}

/// A client's end of a connection to a lobby in the same process, from
/// [`LobbyHandle::connect`](super::LobbyHandle::connect).
///
/// The conversation is the native one from the [`Greeting`](ServerMessage::Greeting) on, with its
/// sign-in, pings and limits. Dropping the link closes it.
#[derive(Debug)]
pub struct MemoryLink {
    /// The way to the lobby. A channel keeps room for 64 messages however few it has, so they travel
    /// in boxes.
    pub outgoing: mpsc::Sender<Box<ClientMessage>>,
    /// The way from the lobby.
    pub incoming: mpsc::Receiver<Box<ServerMessage>>,
}

impl MemoryLink {
    pub(super) fn pair() -> (Self, InMemory) {
        let (to_lobby, from_client) = mpsc::channel(IN_MEMORY);
        let (to_client, from_lobby) = mpsc::channel(IN_MEMORY);
        let link = Self { outgoing: to_lobby, incoming: from_lobby };
        (link, InMemory { incoming: from_client, outgoing: to_client, queued: Vec::new() })
    }

    /// Sends a message, once the lobby has room for it.
    ///
    /// # Errors
    /// If the lobby has closed the connection.
    pub async fn send(&self, message: ClientMessage) -> Result<(), FrameError> {
        self.outgoing.send(Box::new(message)).await.map_err(|_| closed())
    }

    /// The next message, or none once the lobby has closed. Cancelling it loses nothing.
    pub async fn receive(&mut self) -> Option<ServerMessage> {
        self.incoming.recv().await.map(|message| *message)
    }
}

/// The lobby's end of a [`MemoryLink`].
#[derive(Debug)]
pub(super) struct InMemory {
    incoming: mpsc::Receiver<Box<ClientMessage>>,
    outgoing: mpsc::Sender<Box<ServerMessage>>,
    #[expect(clippy::vec_box, reason = "they are about to travel in these boxes")]
    queued: Vec<Box<ServerMessage>>,
}

fn closed() -> FrameError {
    io::Error::from(io::ErrorKind::BrokenPipe).into()
}

impl Transport for InMemory {
    async fn receive(&mut self) -> Result<Option<ClientMessage>, FrameError> {
        Ok(self.incoming.recv().await.map(|message| *message))
    }

    fn queue(&mut self, message: &ServerMessage) -> Result<(), FrameError> {
        self.queued.push(Box::new(message.clone()));
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.queued.len() >= IN_MEMORY
    }

    async fn flush(&mut self) -> Result<(), FrameError> {
        for message in self.queued.drain(..) {
            self.outgoing.send(message).await.map_err(|_| closed())?;
        }
        Ok(())
    }

    async fn close(&mut self) -> Result<(), FrameError> {
        self.flush().await
    }
}
