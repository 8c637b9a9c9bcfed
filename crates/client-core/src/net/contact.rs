//! A connection up to the point where the client has to say who it is.

use std::{io, time::Duration};

use lobby_server::LobbyKey;
use rustls::pki_types::ServerName;
use tokio::{net::TcpStream, time::timeout};
use wire_protocol::{
    Address, Channel, Fingerprint, FrameError, Greeting, HANDSHAKE_LIMIT, Hello, SignIn, Venue,
    Welcome,
};

use super::{
    ConnectError, Connection,
    tls::{self, Vouching},
    transport::{Conversation, closed},
};

/// A server that has shown its key and sent its greeting, and has been told nothing.
#[derive(Debug)]
pub struct Contact {
    /// What it says that it is.
    pub greeting: Greeting,
    /// The key that it holds.
    pub key: Fingerprint,
    address: Address,
    host: ServerName<'static>,
    connection: Connection,
}

impl Contact {
    /// Connects, and waits for the greeting.
    ///
    /// # Errors
    /// If that takes longer than `limit`, or the server is no Qiyuan that this one can talk to.
    pub async fn make(address: &Address, limit: Duration) -> Result<Self, ConnectError> {
        within(limit, address, Box::pin(Self::dial(address, LobbyKey::Own))).await
    }

    /// As [`make`](Self::make). If the lobby's own key fails `is_expected`, it connects again for the
    /// key of the operator's certificate, and uses that connection if that key passes.
    pub(super) async fn with_expected_key(
        address: &Address,
        limit: Duration,
        is_expected: impl Fn(&Self) -> bool,
    ) -> Result<Self, ConnectError> {
        let own = Self::make(address, limit).await?;
        if is_expected(&own) || own.greeting.venue != Venue::Lobby {
            return Ok(own);
        }
        // The first connection is waiting, and must not use up its time to sign in.
        let limit = limit.min(HANDSHAKE_LIMIT / 3);
        let outside =
            within(limit, address, Box::pin(Self::dial(address, LobbyKey::Outside))).await;
        Ok(outside.ok().filter(is_expected).unwrap_or(own))
    }

    async fn dial(address: &Address, asked: LobbyKey) -> Result<Self, ConnectError> {
        let unreachable = |error| ConnectError::Unreachable(address.clone(), error);
        let not_qiyuan = |error: FrameError| ConnectError::NotQiyuan(address.clone(), error);
        let host = ServerName::try_from(address.host().to_owned())
            .map_err(|e| unreachable(io::Error::other(e)))?;
        let stream =
            TcpStream::connect((address.host(), address.port())).await.map_err(unreachable)?;
        stream.set_nodelay(true).map_err(unreachable)?;
        let stream = tls::connector(asked)
            .connect(host.clone(), stream)
            .await
            .map_err(|e| not_qiyuan(e.into()))?;
        let leaf = stream.get_ref().1.peer_certificates().and_then(<[_]>::first);
        let key = leaf.ok_or(rustls::Error::NoCertificatesPresented).and_then(Fingerprint::of);
        let key = key.map_err(|error| not_qiyuan(io::Error::other(error).into()))?;

        let mut connection = Channel::new(stream);
        connection.send(&Hello::CURRENT).await.map_err(not_qiyuan)?;
        let hello = connection.receive().await.and_then(|hello| hello.ok_or_else(closed));
        Hello::CURRENT.agree(hello.map_err(not_qiyuan)?)?;
        let greeting =
            connection.greeting().await.map_err(|error| error.into_connect_error(not_qiyuan))?;
        Ok(Self { greeting, key, address: address.clone(), host, connection })
    }

    /// Signs in. Check [`key`](Self::key) first: this sends the player's secret.
    ///
    /// # Errors
    /// If the server refuses, or does not answer in time.
    pub async fn sign_in(mut self, sign_in: SignIn) -> Result<(Connection, Welcome), ConnectError> {
        let not_qiyuan = |error| ConnectError::NotQiyuan(self.address.clone(), error);
        let exchange = async {
            self.connection
                .sign_in(sign_in)
                .await
                .map_err(|error| error.into_connect_error(not_qiyuan))
        };
        let welcome = within(HANDSHAKE_LIMIT, &self.address, exchange).await?;
        Ok((self.connection, welcome))
    }

    pub(super) fn vouching(&self) -> Vouching {
        tls::vouching(
            self.connection.stream().get_ref().1.peer_certificates().unwrap_or_default(),
            &self.host,
        )
    }
}

async fn within<T>(
    limit: Duration,
    address: &Address,
    step: impl Future<Output = Result<T, ConnectError>>,
) -> Result<T, ConnectError> {
    let timed_out = |_| ConnectError::Unreachable(address.clone(), io::ErrorKind::TimedOut.into());
    timeout(limit, step).await.map_err(timed_out)?
}
