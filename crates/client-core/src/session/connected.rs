//! A [`Remote`] joined to its connection.

use std::{
    net::{IpAddr, SocketAddr},
    time::{Duration, Instant},
};

use lobby_server::LobbyHandle;
use tokio::task::JoinSet;
use wire_protocol::{ClientMessage, DirectReport, Proof, SignIn, Welcome};

use super::{chat::ChatGuard, direct::DirectGame, fill::Fillers, recorder::Recorder};
use crate::{
    ConnectError, Dialer, Intent, Rejection, Remote, Update,
    hosting::Host,
    net::{Identity, LinkEvent, LinkTask, Membership, Pings, Transport},
};

/// How long a host who is leaving waits for their own table to end the game.
const FINAL_RESULT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) struct Connected {
    pub(super) remote: Remote,
    /// The membership of the lobby, which is kept during a direct game for the way back.
    pub(super) membership: Membership,
    /// A session in memory has none, and so writes no file, starts no program and opens no port.
    pub(super) identity: Option<Identity>,
    pub(super) chat_guard: ChatGuard,
    recorder: Option<Recorder>,
    link: LinkTask,
    /// The lobby's latest ping, if it is relayed and has yet to be answered.
    pub(super) ping: Option<u32>,
    /// This machine's address on its way to the server.
    pub(super) local_ip: Option<IpAddr>,
    pub(super) host: Option<Host>,
    pub(super) fillers: Fillers,
    pub(super) direct_game: DirectGame,
    pub(super) probe: JoinSet<DirectReport>,
}

impl Connected {
    pub(super) async fn dial(dialer: &Dialer) -> Result<Self, ConnectError> {
        let (membership, identity, connection, welcome) = dialer.connect().await?;
        let is_named = identity.claim.guest_slot().is_none();
        let needs_password = membership.is_of_lobby() && is_named && !welcome.has_password;
        let mut connected =
            Self::start(membership, Some(identity), connection.into(), welcome).await;
        connected.chat_guard = ChatGuard::new(dialer.proof.as_ref());
        if needs_password && let Some(Proof::Password(password)) = &dialer.proof {
            connected.send(Intent::SetPassword { new: password.clone(), old: None });
        }
        Ok(connected)
    }

    pub(super) async fn in_memory(
        lobby: LobbyHandle,
        from: IpAddr,
        sign_in: SignIn,
        pings: Pings,
    ) -> Result<Self, ConnectError> {
        let chat_guard = ChatGuard::new(sign_in.proof.as_ref());
        let (membership, transport, welcome) = Membership::in_memory(lobby, from, sign_in).await?;
        let membership = Membership { pings, ..membership };
        Ok(Self { chat_guard, ..Self::start(membership, None, transport, welcome).await })
    }

    /// Returns once the view shows the live game that the player is in the middle of, if any.
    async fn start(
        membership: Membership,
        identity: Option<Identity>,
        transport: Transport,
        welcome: Welcome,
    ) -> Self {
        let mut connected = Self {
            remote: Remote::new(membership.online.clone()),
            link: LinkTask::spawn(membership.clone(), Some((transport, welcome))),
            membership,
            chat_guard: ChatGuard::default(),
            recorder: identity.as_ref().map(|identity| Recorder::new(identity.dialer.home.clone())),
            identity,
            ping: None,
            local_ip: None,
            host: None,
            fillers: Fillers::default(),
            direct_game: DirectGame::None,
            probe: JoinSet::new(),
        };
        connected.wait().await;
        connected.settle().await;
        connected
    }

    pub(super) fn send(&mut self, intent: Intent) {
        if let Some(intent) = self.intercept(intent)
            && let Err(why) = self.attempt(intent)
        {
            self.remote.announce(Update::Rejected(why));
        }
        self.flush();
    }

    /// Carries out what needs more than the protocol, and hands the rest on.
    fn attempt(&mut self, intent: Intent) -> Result<(), Rejection> {
        if let Intent::Chat(_, text) = &intent {
            self.chat_guard.check(text)?;
        }
        match intent {
            Intent::Fill(engine) => self.fill(&engine)?,
            Intent::SetPassword { new, old } => self.set_password(new, old)?,
            Intent::SignOut => self.sign_out()?,
            intent => self.remote.handle_intent(intent),
        }
        Ok(())
    }

    pub(super) async fn step(&mut self) -> Option<Update> {
        if !self.remote.has_updates() {
            self.wait().await;
        }
        if let Some(recorder) = &mut self.recorder
            && let Err(error) = recorder.flush().await
        {
            self.remote.announce(Update::NotSaved(error));
        }
        let update = self.remote.poll_update();
        if matches!((&update, &self.direct_game), (Some(Update::Stopped(_)), DirectGame::Running)) {
            self.return_to_lobby(Update::HostLeft);
            return None;
        }
        let slot = self.identity.as_ref().and_then(|identity| identity.claim.guest_slot());
        if let Some(slot) = slot.filter(|_| update.as_ref().is_some_and(changes_games)) {
            slot.set_playing(!self.remote.view().games.is_empty());
        }
        update
    }

    /// Goes to another server, and starts again there.
    pub(super) fn switch_to(&mut self, membership: Membership) {
        self.remote = Remote::new(membership.online.clone());
        self.link = LinkTask::spawn(membership, None);
    }

    pub(super) fn hosting_at(&self) -> Vec<SocketAddr> {
        match &self.host {
            Some(host) if host.public_addresses.is_empty() => vec![host.local_address],
            Some(host) => host.public_addresses.clone(),
            None => Vec::new(),
        }
    }

    pub(super) async fn close(mut self) {
        if let Some(host) = self.host.take() {
            tokio::time::timeout(FINAL_RESULT_TIMEOUT, self.give_up()).await.ok();
            host.close().await;
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.flush().await.ok();
        }
    }

    /// A host who leaves loses. The referee goes with them, so it is asked for that result first.
    async fn give_up(&mut self) {
        if self.remote.view().is_playing() {
            self.remote.abandon();
            self.flush();
            self.settle().await;
        }
    }

    /// Waits until every request has had its reply.
    async fn settle(&mut self) {
        while !self.remote.is_settled() {
            self.wait().await;
        }
    }

    /// Waits for one thing to happen, and acts on it.
    async fn wait(&mut self) {
        tokio::select! {
            Some(event) = self.link.next() => self.handle(event),
            Some(Ok(report)) = self.probe.join_next() => self.remote.report_direct(report),
            why = self.fillers.failure() => self.remote.announce(Update::Rejected(why)),
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note(self.remote.view());
        }
        if let Err(error) = self.store_accepted_secret() {
            self.remote.announce(Update::Rejected(error.into()));
        }
        self.take_direct_steps();
        self.flush();
    }

    fn handle(&mut self, event: LinkEvent) {
        let now = Instant::now();
        match event {
            LinkEvent::Up { welcome, local_ip } => {
                self.local_ip = local_ip;
                self.remote.handle_welcome(*welcome, now);
            }
            LinkEvent::Message(message) => self.remote.handle_message(*message, now),
            LinkEvent::Ping(number) => self.ping = Some(number),
            LinkEvent::Down => {
                self.ping = None;
                self.remote.handle_disconnection();
            }
            LinkEvent::Stopped(why) => self.remote.handle_stop(*why, now),
        }
    }

    pub(super) fn pong(&mut self, number: u32) {
        if self.ping.take_if(|latest| *latest == number).is_some() {
            self.link.send(ClientMessage::Pong(number));
        }
    }

    pub(super) fn flush(&mut self) {
        while let Some(message) = self.remote.poll_message() {
            self.link.send(message);
        }
    }
}

/// Whether the player may have one game more or less after this update.
fn changes_games(update: &Update) -> bool {
    use Update::{Connected, Ended, EndedElsewhere, Started, StartedElsewhere};
    matches!(update, Connected | Started | StartedElsewhere(_) | Ended | EndedElsewhere(..))
}
