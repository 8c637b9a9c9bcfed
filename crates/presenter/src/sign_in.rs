//! Getting into a lobby or to a table, with whatever questions that takes.
//!
//! A view shows a [`SignIn`]'s form, and on its button awaits an [`attempt`](SignIn::attempt). If
//! that fails, [`turn_back`](SignIn::turn_back) changes the form to ask for what was missing.

use std::{net::SocketAddr, pin::Pin};

use client_core::{
    ConnectError, Dialer, Expecting, FoundLobby, Home, HostError, Hosting, Intent, Session,
};
use wire_protocol::{Farewell, Fingerprint, Name, Proof, Seek};

use crate::{
    Language, Message, Settings, Viewer,
    form::{Form, TextField, parse_name},
    msg,
    new_game::Way,
    tr,
};

const ADDRESS: Message = msg!("address");
const NAME: Message = msg!("your-name");
const LOBBY_PASSWORD: Message = msg!("lobby-password");
/// The password of a name that is taken, or a code from the operator.
const PASSWORD: Message = msg!("your-password");

/// A connection that is being made.
pub type Attempt = Pin<Box<dyn Future<Output = Result<Session, HostError>> + Send>>;

/// Where a player is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A table in this client, which takes a free port if its own is taken.
    Host(Hosting),
    /// A lobby whose address is typed.
    Lobby,
    /// A hosted table whose address is typed, starting from this one.
    Table(String),
    /// A lobby that was found nearby.
    Found(FoundLobby),
}

/// The form for signing in, with what has been asked and answered so far.
#[derive(Clone, Debug)]
pub struct SignIn {
    /// What to show.
    pub form: Form,
    destination: Destination,
    /// The key that the player has been shown, and accepts by trying again.
    trust: Option<Fingerprint>,
    /// The address that asked for the secrets and showed the key.
    asked_by: String,
}

impl SignIn {
    /// The first form, filled in as it was last time.
    pub fn new(destination: Destination, settings: &Settings) -> Self {
        let (title, address) = match &destination {
            Destination::Host(_) => (msg!("host-table"), None),
            Destination::Lobby => (msg!("entering"), Some(settings.server.clone())),
            Destination::Table(last) => (msg!("join-table"), Some(last.clone())),
            Destination::Found(_) => (msg!("entering"), None),
        };
        let address = address.map(|last| TextField {
            hint: Some(msg!("address-hint")),
            ..TextField::new(ADDRESS, last)
        });
        let name = settings.name.as_ref().map(Name::to_string).unwrap_or_default();
        let name = TextField { hint: Some(msg!("name-hint")), ..TextField::new(NAME, name) };
        let mut form =
            Form::new(title, address.into_iter().chain([name]).collect(), msg!("connect"));
        match destination {
            Destination::Host(_) => form.button = msg!("open-table"),
            Destination::Table(_) => form.advice = Some(msg!("ask-the-host")),
            Destination::Lobby | Destination::Found(_) => {}
        }
        Self { form, destination, trust: None, asked_by: String::new() }
    }

    /// Where it leads.
    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    /// The way into a lobby that was found nearby, under the name that has been typed here.
    #[must_use]
    pub fn redirected(&self, lobby: FoundLobby) -> Self {
        let mut other = Self::new(Destination::Found(lobby), &Settings::default());
        other.form.fields =
            self.form.fields.iter().filter(|field| field.label == NAME).cloned().collect();
        other
    }

    /// The address that is typed. The whole command that a host's screen shows may be pasted.
    pub fn address(&self) -> &str {
        self.form
            .value(ADDRESS)
            .and_then(|typed| typed.split_whitespace().last())
            .unwrap_or_default()
    }

    /// Which [choices for a new game](crate::new_game::NewGame::fields) go with it, if any do.
    pub fn way(&self) -> Option<Way> {
        matches!(self.destination, Destination::Host(_)).then_some(Way::Host)
    }

    /// Starts to connect. If something is mistyped, it sets the form's `problem` instead.
    pub fn attempt(&mut self, home: Home, viewer: Viewer) -> Option<Attempt> {
        // What was meant for one lobby must not go to another.
        if self.asked_by != self.address() {
            self.form.fields.retain(|field| !field.is_secret);
            (self.trust, self.asked_by) = (None, self.address().into());
        }
        if std::mem::take(&mut self.form.grants_trust) {
            self.form.button = msg!("connect");
        }
        self.form.problem = None;
        self.read(home, viewer).map_err(|problem| self.form.problem = Some(problem)).ok()
    }

    fn read(&self, home: Home, viewer: Viewer) -> Result<Attempt, String> {
        let (form, language) = (&self.form, viewer.language);
        let name = form.value(NAME).filter(|typed| !typed.trim().is_empty());
        let name = name.map(|typed| parse_name(typed, language)).transpose()?;
        let address = || self.address().parse().map_err(|_| tr!(language, "bad-address"));
        let dialer = match &self.destination {
            &Destination::Host(hosting) => {
                let seek = viewer.new_game.seek(Way::Host).map_err(|why| language.error(&why))?;
                return Ok(Box::pin(host(seek, hosting, home, name)));
            }
            Destination::Lobby => {
                Dialer { expecting: Expecting::Lobby, ..Dialer::new(address()?, home) }
            }
            Destination::Table(_) => {
                Dialer { expecting: Expecting::Table, ..Dialer::new(address()?, home) }
            }
            Destination::Found(lobby) => lobby.dialer(home).map_err(|why| language.error(&why))?,
        };
        let dialer = Dialer {
            name,
            lobby_password: form.parse(LOBBY_PASSWORD),
            proof: form.parse(PASSWORD).map(Proof::Password),
            trust: self.trust.or(dialer.trust),
            ..dialer
        };
        Ok(Box::pin(connect(dialer, form.parse(PASSWORD).map(Proof::Code))))
    }

    /// Says why an attempt failed, and asks for whatever may get the player in after all.
    pub fn turn_back(&mut self, error: &HostError, language: Language) {
        let why = language.error(error);
        let missing = match error {
            HostError::Connect(ConnectError::Refused(
                Farewell::LobbyPasswordNeeded | Farewell::WrongLobbyPassword,
            )) => Some(LOBBY_PASSWORD),
            HostError::Connect(ConnectError::Refused(
                Farewell::NameTaken | Farewell::WrongProof | Farewell::SignedOut,
            )) if self.form.parse::<Name>(NAME).is_some() => Some(PASSWORD),
            HostError::Connect(
                ConnectError::Unconfirmed { found, .. }
                | ConnectError::CertificateChanged { found, .. }
                | ConnectError::CertificateInvalid { found, .. },
            ) => {
                self.trust = Some(*found);
                return self.form.ask_for_trust(&why, msg!("trust-and-enter"), language);
            }
            _ => None,
        };
        self.form.problem = Some(why);
        self.form.fields.retain(|field| Some(field.label) != missing);
        self.form.fields.extend(missing.map(TextField::secret));
    }

    /// Keeps the name and the lobby's address for next time, once they have worked.
    pub fn remember(&self, settings: &mut Settings) {
        settings.name = self.form.parse(NAME);
        if self.destination == Destination::Lobby {
            settings.server = self.address().into();
        }
    }
}

/// Whether a link leads anywhere from a phone, as one to loopback does not.
pub fn is_for_other_machines(link: &str) -> bool {
    let authority = link.split('/').nth(2).and_then(|it| it.parse::<SocketAddr>().ok());
    authority.is_none_or(|address| !address.ip().is_loopback())
}

async fn host(
    seek: Seek,
    mut hosting: Hosting,
    home: Home,
    name: Option<Name>,
) -> Result<Session, HostError> {
    match Session::host(seek.clone(), hosting, home.clone(), name.clone()).await {
        // Something else, such as a lobby, has the usual port.
        Err(HostError::Server(_)) => {
            hosting.listen.0.set_port(0);
            Session::host(seek, hosting, home, name).await
        }
        result => result,
    }
}

async fn connect(dialer: Dialer, code: Option<Proof>) -> Result<Session, HostError> {
    let mut session = match Session::connect(&dialer).await {
        // A password may look like a code, so that is tried second.
        Err(ConnectError::Refused(Farewell::WrongProof)) if code.is_some() => {
            Session::connect(&Dialer { proof: code, ..dialer }).await?
        }
        result => result?,
    };
    if session.view().hosted_terms().is_some() && session.view().table.is_none() {
        session.send(Intent::Attend);
    }
    Ok(session)
}
