//! The two ways in which a session's messages can travel.

use std::{io, net::IpAddr};

use lobby_server::MemoryLink;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
};
use tokio_rustls::client::TlsStream;
use wire_protocol::{Channel, ClientMessage, FrameError, Greeting, ServerMessage, SignIn, Welcome};

use super::ConnectError;

/// A client's connection over the network.
pub type Connection = Channel<TlsStream<TcpStream>>;

#[derive(Debug)]
pub(crate) enum Transport {
    Network(Box<Connection>),
    Memory(MemoryLink),
}

/// Why the conversation before a welcome did not get that far.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) enum HandshakeError {
    Broken(#[from] FrameError),
    Refused(#[from] wire_protocol::Farewell),
}

impl HandshakeError {
    /// `broken` says what a conversation that breaks off means for this server.
    pub(super) fn into_connect_error(
        self,
        broken: impl FnOnce(FrameError) -> ConnectError,
    ) -> ConnectError {
        match self {
            Self::Broken(error) => broken(error),
            Self::Refused(why) => why.into(),
        }
    }
}

/// One end of a conversation with a lobby.
pub(super) trait Conversation {
    /// The next message. Cancelling it loses nothing.
    async fn next_message(&mut self) -> Result<ServerMessage, FrameError>;

    async fn send_message(&mut self, message: ClientMessage) -> Result<(), FrameError>;

    /// How many bytes of the next message have come.
    fn arriving(&self) -> usize;

    async fn greeting(&mut self) -> Result<Greeting, HandshakeError> {
        match self.next_message().await? {
            ServerMessage::Greeting(greeting) => Ok(*greeting),
            other => Err(unexpected(&other)),
        }
    }

    async fn sign_in(&mut self, sign_in: SignIn) -> Result<Welcome, HandshakeError> {
        self.send_message(ClientMessage::SignIn(Box::new(sign_in))).await?;
        match self.next_message().await? {
            ServerMessage::Welcome(welcome) => Ok(*welcome),
            other => Err(unexpected(&other)),
        }
    }
}

fn unexpected(message: &ServerMessage) -> HandshakeError {
    match *message {
        ServerMessage::Goodbye(why) => why.into(),
        _ => FrameError::Malformed("it came out of turn".into()).into(),
    }
}

pub(super) fn closed() -> FrameError {
    io::Error::from(io::ErrorKind::UnexpectedEof).into()
}

impl<S: AsyncRead + AsyncWrite + Unpin> Conversation for Channel<S> {
    fn arriving(&self) -> usize {
        Self::arriving(self)
    }

    async fn next_message(&mut self) -> Result<ServerMessage, FrameError> {
        self.receive().await?.ok_or_else(closed)
    }

    async fn send_message(&mut self, message: ClientMessage) -> Result<(), FrameError> {
        self.send(&message).await
    }
}

impl Conversation for Transport {
    fn arriving(&self) -> usize {
        match self {
            Self::Network(connection) => connection.arriving(),
            Self::Memory(_) => 0,
        }
    }

    async fn next_message(&mut self) -> Result<ServerMessage, FrameError> {
        match self {
            Self::Network(connection) => connection.next_message().await,
            Self::Memory(link) => link.receive().await.ok_or_else(closed),
        }
    }

    async fn send_message(&mut self, message: ClientMessage) -> Result<(), FrameError> {
        match self {
            Self::Network(connection) => connection.send_message(message).await,
            Self::Memory(link) => link.send(message).await,
        }
    }
}

impl Transport {
    /// This machine's address on its way to the server.
    pub(super) fn local_ip(&self) -> Option<IpAddr> {
        let Self::Network(connection) = self else { return None };
        connection.stream().get_ref().0.local_addr().ok().map(|address| address.ip())
    }
}

impl From<Connection> for Transport {
    fn from(connection: Connection) -> Self {
        Self::Network(Box::new(connection))
    }
}
