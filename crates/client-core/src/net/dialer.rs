//! A first sign-in: deciding whether to trust the server, and what to tell it.

use wire_protocol::{
    Address, Farewell, Fingerprint, HANDSHAKE_LIMIT, Name, Password, PlayerKind, Proof, RunId,
    SignIn, Venue, Visit, Welcome,
};

use super::{
    ConnectError, Connection, Contact, Endpoint, Membership, name_claim::NameClaim, tls::Vouching,
};
use crate::{
    Home, Link, Online,
    home::{Keyring, KnownLobby, Pin},
};

/// What the player means to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expecting {
    /// A lobby, whose key is pinned on first contact.
    Lobby,
    /// A lobby that was found on the LAN, and is looked for again if it moves.
    FoundLobby,
    /// Somebody's hosted table, which has a new key each time, whatever was at that address before.
    Table,
}

/// What kind of client signs in. Each kind has its own guest names, so a spectator with no name never
/// lands in a player's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    /// A person who may play.
    Player,
    /// A person who only comes to watch.
    Spectator,
    /// A program.
    Bot,
    /// A program that fills a seat at one table, and so must never be given a bot's games.
    Filler,
}

impl Visitor {
    fn kind(self) -> PlayerKind {
        if matches!(self, Self::Bot | Self::Filler) { PlayerKind::Bot } else { PlayerKind::Person }
    }

    /// What its guest names start with.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Player => "guest",
            Self::Spectator => "viewer",
            Self::Bot => "computer",
            Self::Filler => "engine",
        }
    }
}

/// Where to connect, and as whom.
#[derive(Clone, Debug)]
pub struct Dialer {
    /// Where.
    pub address: Address,
    /// What should be there.
    pub expecting: Expecting,
    /// The client's folder.
    pub home: Home,
    /// The player's name. With none, a free one is picked.
    pub name: Option<Name>,
    /// The name that a [`Visitor::Player`] picks first, unless another client of the folder is
    /// using it there.
    pub usual_name: Option<Name>,
    /// What kind of client signs in.
    pub visitor: Visitor,
    /// For a name that is the player's own, but new to this folder. A password becomes that of a name
    /// that has none yet. A guest has no use for either.
    pub proof: Option<Proof>,
    /// For a lobby that asks for it.
    pub lobby_password: Option<Password>,
    /// A key that the player has checked. It is then the only one accepted.
    pub trust: Option<Fingerprint>,
}

/// Who a client's folder has signed in as.
#[derive(Debug)]
pub(crate) struct Identity {
    pub(crate) dialer: Dialer,
    /// Which lobby it is in the folder's keyring.
    pub(crate) lobby: Fingerprint,
    pub(crate) claim: NameClaim,
}

/// Which lobby a server is taken to be.
#[derive(Clone, Copy, Debug)]
struct Recognition {
    id: Fingerprint,
    is_trusted: bool,
    is_vouched: bool,
}

impl Dialer {
    /// For a guest's visit to the lobby at `address`.
    pub fn new(address: Address, home: Home) -> Self {
        Self {
            address,
            expecting: Expecting::Lobby,
            home,
            name: None,
            usual_name: None,
            visitor: Visitor::Player,
            proof: None,
            lobby_password: None,
            trust: None,
        }
    }

    pub(crate) async fn connect(
        &self,
    ) -> Result<(Membership, Identity, Connection, Welcome), ConnectError> {
        let keyring = Keyring::open(&self.home)?;
        let run = RunId(fastrand::u64(..));
        let (mut next_claim, mut lobby_password) = (None, None);
        loop {
            let is_expected = |contact: &Contact| self.expects(contact, &keyring);
            let contact =
                Contact::with_expected_key(&self.address, HANDSHAKE_LIMIT, is_expected).await?;
            let Recognition { id, is_trusted, is_vouched } = self.identify(&contact, &keyring)?;
            let (greeting, key) = (contact.greeting.clone(), contact.key);
            if let Venue::UnknownTable(unknown) = greeting.venue {
                return Err(unknown.into());
            }
            let is_lobby = greeting.venue == Venue::Lobby;
            // Hosted tables never come back, so they share their locks.
            let place = if is_lobby { hex::encode(&id.0[..4]) } else { "table".into() };
            let claim = next_claim.take().map_or_else(|| NameClaim::first(self, &place), Ok)?;
            let proof = self.proof.clone().filter(|_| is_lobby && claim.guest_slot().is_none());
            if !is_trusted && (proof.is_some() || lobby_password.is_some()) {
                return Err(ConnectError::Unconfirmed { name: greeting.name, found: key });
            }
            let name = claim.name(self.visitor, id, &keyring);
            let sign_in = SignIn {
                secret: keyring.secret(id, &name),
                name,
                kind: self.visitor.kind(),
                proof,
                lobby_password: lobby_password.clone(),
                visit: Visit::First(run),
                mark: is_lobby.then(|| keyring.mark(id)),
            };
            let (connection, welcome) = match contact.sign_in(sign_in.clone()).await {
                Err(taken @ ConnectError::Refused(Farewell::NameTaken)) => {
                    next_claim = Some(claim.next(self, &place)?.ok_or(taken)?);
                    continue;
                }
                // One lobby's password is not offered to every other.
                Err(ConnectError::Refused(Farewell::LobbyPasswordNeeded))
                    if lobby_password != self.lobby_password =>
                {
                    (next_claim, lobby_password) = (Some(claim), self.lobby_password.clone());
                    continue;
                }
                result => result?,
            };
            if is_lobby {
                let addresses = vec![Pin { address: self.address.clone(), vouched: is_vouched }];
                let seen = KnownLobby { name: greeting.name.clone(), id, key, addresses };
                Keyring::edit(&self.home, |keyring| {
                    keyring.pin(seen);
                    // After an organiser has renamed the player, both names work on this machine.
                    keyring.renew(id, &welcome.name, sign_in.secret);
                })?;
            }
            let online = Online {
                greeting,
                fingerprint: key,
                is_trusted,
                name: welcome.name.clone(),
                has_password: welcome.has_password,
                link: Link::Up,
            };
            let (address, expecting) = (self.address.clone(), self.expecting);
            let endpoint = Endpoint::Network { address, expecting, is_vouched };
            let identity = Identity { dialer: self.clone(), lobby: id, claim };
            return Ok((Membership::new(endpoint, online, sign_in), identity, connection, welcome));
        }
    }

    /// Whether the contact has a key that is known or trusted, or no such key is to be had.
    fn expects(&self, contact: &Contact, keyring: &Keyring) -> bool {
        let is_first_visit = self.trust.is_none() && keyring.is_empty();
        is_first_visit || self.identify(contact, keyring).is_ok_and(|lobby| lobby.is_trusted)
    }

    fn identify(&self, contact: &Contact, keyring: &Keyring) -> Result<Recognition, ConnectError> {
        let (address, found, vouching) = (self.address.clone(), contact.key, contact.vouching());
        let (pinned, same_key) = (keyring.at(&address), keyring.with_key(found));
        let is_table = contact.greeting.venue != Venue::Lobby;
        let by_key = Recognition {
            id: same_key.map_or(found, |lobby| lobby.id),
            is_trusted: same_key.is_some() || self.trust.is_some(),
            is_vouched: matches!(vouching, Vouching::Vouched),
        };
        match (pinned, vouching) {
            _ if self.trust.is_some_and(|trusted| trusted != found) => {
                Err(ConnectError::NotTheTrustedKey { address, found })
            }
            (Some((lobby, Pin { vouched: true, .. })), Vouching::Vouched)
                if same_key.is_none() && !is_table =>
            {
                Ok(Recognition { id: lobby.id, is_trusted: true, ..by_key })
            }
            _ if self.trust.is_some() || (is_table && self.expecting == Expecting::Table) => {
                Ok(by_key)
            }
            // An impostor must not get past a pin by calling itself a table.
            (Some(_), _) if is_table => Err(ConnectError::NotALobby(address)),
            (Some((lobby, _)), _) if lobby.key != found => {
                Err(ConnectError::CertificateChanged { address, known: lobby.key, found })
            }
            (None, Vouching::Invalid(reason)) if same_key.is_none() => {
                Err(ConnectError::CertificateInvalid { address, found, reason })
            }
            _ => Ok(by_key),
        }
    }
}
