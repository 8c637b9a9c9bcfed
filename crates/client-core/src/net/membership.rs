//! What a client needs to get back in.

use std::{net::IpAddr, time::Duration};

use lobby_server::LobbyHandle;
use tokio::{sync::watch, time::timeout};
use wire_protocol::{
    Address, Farewell, Fingerprint, Greeting, HANDSHAKE_LIMIT, SignIn, Venue, Visit, Welcome,
};

use super::{
    ConnectError, Contact, Expecting, Pings, find_lobbies,
    tls::Vouching,
    transport::{Conversation, HandshakeError, Transport},
};
use crate::{Link, Online};

/// Short enough that a client tries at least every five seconds, even if its packets are dropped.
const ATTEMPT_LIMIT: Duration = Duration::from_millis(4500);

/// Where a server is.
#[derive(Clone, Debug)]
pub(crate) enum Endpoint {
    Network {
        address: Address,
        expecting: Expecting,
        /// Whether an authority vouched for the server at that address.
        is_vouched: bool,
    },
    /// A lobby in this process, whose limits count the client as coming from this address.
    Memory(LobbyHandle, IpAddr),
}

/// Where a client has signed in and as whom, which is all that it needs to reconnect.
#[derive(Clone, Debug)]
pub(crate) struct Membership {
    pub(crate) endpoint: Endpoint,
    pub(crate) online: Online,
    pub(crate) pings: Pings,
    /// Shared by its clones, since a change of password changes the secret in it.
    pub(crate) sign_in: watch::Sender<SignIn>,
}

impl Membership {
    /// The membership of a client whose `first` sign-in has been accepted.
    pub(super) fn new(endpoint: Endpoint, online: Online, first: SignIn) -> Self {
        let again = SignIn { proof: None, visit: Visit::Again(first.visit.run()), ..first };
        Self { endpoint, online, pings: Pings::Answered, sign_in: watch::Sender::new(again) }
    }

    /// Signs in to a lobby in this process.
    pub(crate) async fn in_memory(
        lobby: LobbyHandle,
        from: IpAddr,
        sign_in: SignIn,
    ) -> Result<(Self, Transport, Welcome), ConnectError> {
        let (transport, greeting, welcome) = join(&lobby, from, sign_in.clone()).await?;
        let online = Online {
            greeting,
            fingerprint: lobby.fingerprint(),
            is_trusted: true,
            name: welcome.name.clone(),
            has_password: welcome.has_password,
            link: Link::Up,
        };
        Ok((Self::new(Endpoint::Memory(lobby, from), online, sign_in), transport, welcome))
    }

    pub(crate) fn is_of_lobby(&self) -> bool {
        self.online.greeting.venue == Venue::Lobby
    }

    pub(super) fn was_found(&self) -> bool {
        matches!(self.endpoint, Endpoint::Network { expecting: Expecting::FoundLobby, .. })
    }

    /// Whether trying again later may work. A lobby in this process does not start again.
    pub(super) fn may_return_after(&self, error: &ConnectError) -> bool {
        let is_gone = matches!(
            (&self.endpoint, error),
            (Endpoint::Memory(..), ConnectError::Refused(Farewell::ShuttingDown))
        );
        error.is_transient() && !is_gone
    }

    /// Looks for the same key on the LAN.
    pub(super) async fn look_again(&mut self) {
        let found = find_lobbies().await;
        if let Some(lobby) = found.iter().find(|lobby| lobby.fingerprint == self.online.fingerprint)
        {
            let (address, expecting) = (lobby.address.into(), Expecting::FoundLobby);
            self.endpoint = Endpoint::Network { address, expecting, is_vouched: false };
        }
    }

    /// Signs in again on a connection whose lobby has moved. If that fails, a new connection will
    /// find out why.
    pub(super) async fn follow_lobby(
        &self,
        mut transport: Transport,
    ) -> Option<(Transport, Welcome)> {
        let sign_in = self.sign_in.borrow().clone();
        let exchange = async {
            transport.greeting().await?;
            transport.sign_in(sign_in).await
        };
        let welcome = timeout(HANDSHAKE_LIMIT, exchange).await.ok()?.ok()?;
        Some((transport, welcome))
    }

    pub(super) async fn reconnect(&self) -> Result<(Transport, Welcome), ConnectError> {
        let sign_in = self.sign_in.borrow().clone();
        match &self.endpoint {
            Endpoint::Network { address, is_vouched, .. } => {
                let contact = reach(address, self.online.fingerprint, *is_vouched).await?;
                let (connection, welcome) = contact.sign_in(sign_in).await?;
                Ok((connection.into(), welcome))
            }
            Endpoint::Memory(lobby, from) => {
                let (transport, _, welcome) = join(lobby, *from, sign_in).await?;
                Ok((transport, welcome))
            }
        }
    }
}

/// Connects to the server that has the `known` key. A new key is accepted only if a certificate
/// authority vouches for it, and the old one `was_vouched` for at this address too.
pub(crate) async fn reach(
    address: &Address,
    known: Fingerprint,
    was_vouched: bool,
) -> Result<Contact, ConnectError> {
    let is_expected = |contact: &Contact| {
        contact.key == known || (was_vouched && matches!(contact.vouching(), Vouching::Vouched))
    };
    let contact = Contact::with_expected_key(address, ATTEMPT_LIMIT, is_expected).await?;
    if is_expected(&contact) {
        Ok(contact)
    } else {
        Err(ConnectError::CertificateChanged {
            address: address.clone(),
            known,
            found: contact.key,
        })
    }
}

async fn join(
    lobby: &LobbyHandle,
    from: IpAddr,
    sign_in: SignIn,
) -> Result<(Transport, Greeting, Welcome), ConnectError> {
    let stopped =
        |error: HandshakeError| error.into_connect_error(|_| Farewell::ShuttingDown.into());
    let mut transport = Transport::Memory(lobby.connect(from).await);
    let greeting = transport.greeting().await.map_err(stopped)?;
    let welcome = transport.sign_in(sign_in).await.map_err(stopped)?;
    Ok((transport, greeting, welcome))
}
