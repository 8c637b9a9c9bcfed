//! One client's task: it passes messages on, keeps the heartbeat, and limits the rate of requests.
//! It is the same whatever [`Transport`] carries them.

use std::{
    convert::Infallible,
    net::IpAddr,
    pin::{Pin, pin},
    sync::Arc,
    time::{Duration, Instant},
};

use referee::Event;
use tokio::{
    sync::mpsc,
    time::{self, MissedTickBehavior, timeout},
};
use wire_protocol::{
    ClientMessage, Farewell, FrameError, HANDSHAKE_LIMIT, HEARTBEAT, Name, Refusal, Request,
    RequestId, SILENCE_LIMIT, ServerMessage, TableMessage,
};

use super::{
    CLOSE_LIMIT,
    admission::Share,
    driver::{self, Input, Mailbox},
    error::HandshakeError,
    handshake::{Meeting, handshake},
    now,
    shared::Shared,
    transport::Transport,
};
use crate::{
    lobby::{Arrival, ConnectionId, Stimulus, Ticket, Timing},
    store::{PlayerId, unix_time},
    throttle::{Bucket, Origin, Rate},
};

/// How often one connection may change its password. Each change costs a run of argon2.
const PASSWORD_CHANGES: Rate = Rate { burst: 5, interval: Duration::from_mins(1) };

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
enum End {
    #[error("the client closed it")]
    Closed,
    #[error("the client stopped answering")]
    Silent,
    #[error("the client does not read")]
    SlowReader,
    #[error(transparent)]
    Dismissed(Farewell),
    #[error(transparent)]
    Broken(#[from] FrameError),
}

/// A client that has connected, and has yet to sign in.
pub(super) struct Newcomer {
    pub(super) id: ConnectionId,
    pub(super) address: IpAddr,
    /// When its time to sign in runs out.
    pub(super) deadline: time::Instant,
    /// Its place among the players, or why it is only to be told no.
    pub(super) place: Result<Share, Farewell>,
}

/// Serves a client over the transport that `opening` gives.
pub(super) async fn serve<T: Transport>(
    opening: Pin<Box<impl Future<Output = Result<T, HandshakeError>>>>,
    mut newcomer: Newcomer,
    shared: Arc<Shared>,
) {
    // A task is as big as all that it ever holds, so the handshake and its result are boxed.
    let mut opened = Box::pin(Connection::open(opening, &newcomer, Meeting::First, shared)).await;
    while let Some(mut connection) = opened {
        let Err(end) = connection.converse().await;
        let player = connection.name.as_str();
        tracing::info!(connection = newcomer.id.0, player, reason = %end, "disconnected");
        opened = Box::pin(connection.part(end, &mut newcomer)).await;
    }
}

struct Connection<T> {
    id: ConnectionId,
    player: PlayerId,
    name: Name,
    transport: T,
    mail: mpsc::Receiver<Arc<ServerMessage>>,
    shared: Arc<Shared>,
    rate: Rate,
    requests: Bucket,
    password_changes: Bucket,
    heard: Instant,
    /// The number of the latest ping, and when it left, until it is answered.
    ping: (u32, Option<Instant>),
    /// The number of a ping that the lobby asked for, until it or a later one is answered.
    lobby_ping: Option<u32>,
    round_trip: Duration,
    origin: Origin,
}

impl<T: Transport> Connection<T> {
    /// Signs a client in, and tells the lobby.
    async fn open(
        opening: impl Future<Output = Result<T, HandshakeError>>,
        newcomer: &Newcomer,
        meeting: Meeting,
        shared: Arc<Shared>,
    ) -> Option<Box<Self>> {
        let &Newcomer { id, address: peer, deadline, ref place } = newcomer;
        let refusal = place.as_ref().err().copied();
        let sign_in = async {
            let mut transport = opening.await?;
            let signed_in = handshake(&mut transport, peer, refusal, meeting, &shared).await?;
            Ok((transport, signed_in))
        };
        let (transport, (account, visit)) = time::timeout_at(deadline, sign_in)
            .await
            .unwrap_or(Err(HandshakeError::Late))
            .inspect_err(|error| error.log(peer))
            .ok()?;
        let (name, player) = (account.name.clone(), account.id);
        tracing::info!(connection = id.0, player = name.as_str(), %peer, "signed in");
        let (mailbox, mail) = mpsc::channel(driver::MAILBOX);
        let arrival = Arrival { connection: id, account, address: peer, visit };
        shared.lobby.send(Input::Arrival(Box::new(arrival), Mailbox::Own(mailbox))).await;

        let (now, rate) = (now(), shared.lobby.config().limits.request_rate());
        Some(Box::new(Self {
            id,
            player,
            name,
            transport,
            mail,
            shared,
            rate,
            requests: Bucket::new(now),
            password_changes: Bucket::new(now),
            heard: now,
            ping: (0, None),
            lobby_ping: None,
            round_trip: Duration::ZERO,
            origin: peer.into(),
        }))
    }

    async fn converse(&mut self) -> Result<Infallible, End> {
        // The welcome comes before the first ping.
        let welcome = self.mail.recv().await;
        self.forward(welcome).await?;
        let mut heartbeat = time::interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silence = pin!(time::sleep(SILENCE_LIMIT));
        loop {
            tokio::select! {
                biased;
                first = self.mail.recv() => self.forward(first).await?,
                _ = heartbeat.tick() => {
                    let ping = self.next_ping();
                    self.send(&ping).await?;
                }
                message = self.transport.receive() => self.receive(message?.ok_or(End::Closed)?).await?,
                () = &mut silence => match self.heard + SILENCE_LIMIT {
                    limit if limit <= now() => return Err(End::Silent),
                    limit => silence.as_mut().reset(limit.into()),
                },
            }
        }
    }

    /// Sends the lobby's messages, as many in one write as are waiting.
    async fn forward(&mut self, first: Option<Arc<ServerMessage>>) -> Result<(), End> {
        let mut next = Some(first.ok_or(End::SlowReader)?);
        while let Some(mut message) = next {
            match *message {
                ServerMessage::Ping(_) => {
                    message = Arc::new(self.next_ping());
                    if self.lobby_ping.is_none() {
                        (self.lobby_ping, self.heard) = (Some(self.ping.0), now());
                    }
                }
                ServerMessage::Goodbye(why) => return Err(End::Dismissed(why)),
                // Each move at the table earns one more request, so that two fast programs are
                // never held to the limit.
                ServerMessage::Table(_, TableMessage::Events { ref events, .. })
                    if matches!(events[..], [Event::Moved { .. }, ..]) =>
                {
                    self.requests.refund(self.rate);
                }
                _ => {}
            }
            self.transport.queue(&message)?;
            next = (!self.transport.is_full()).then(|| self.mail.try_recv().ok()).flatten();
        }
        self.flush().await
    }

    async fn receive(&mut self, message: ClientMessage) -> Result<(), End> {
        let now = now();
        self.shared.heard.set(now.into());
        let answered = |asked: &mut u32| matches!(message, ClientMessage::Pong(n) if n >= *asked);
        if self.lobby_ping.take_if(answered).is_some() {
            self.shared.lobby.send(Input::Stimulus(Stimulus::Pong(self.id))).await;
        }
        // A clock may be waiting for that answer, so a client that withholds it counts as silent.
        if self.lobby_ping.is_none() {
            self.heard = now;
        }
        match message {
            ClientMessage::Pong(number) => match self.ping {
                (latest, Some(sent)) if latest == number => {
                    (self.round_trip, self.ping.1) = (now - sent, None);
                }
                _ if self.requests.take(self.rate, 1, now) => {}
                _ => return Err(End::Dismissed(Farewell::ProtocolViolation)),
            },
            ClientMessage::Request(id, request) if self.requests.take(self.rate, 1, now) => {
                self.request(id, request, now).await?;
            }
            ClientMessage::Request(id, _) => {
                self.send(&ServerMessage::Reply(id, Err(Refusal::TooFast))).await?;
                // A refusal takes work too, so a flood is read no faster than the limit.
                time::sleep(self.rate.interval).await;
            }
            ClientMessage::SignIn(_) => return Err(End::Dismissed(Farewell::ProtocolViolation)),
        }
        Ok(())
    }

    /// Answers a request that needs only the database, so that it never holds up the lobby, and
    /// passes any other on.
    async fn request(
        &mut self,
        id: RequestId,
        request: Request,
        arrived: Instant,
    ) -> Result<(), End> {
        let (player, ticket) = (self.player, Ticket { connection: self.id, request: id });
        let result = match request {
            Request::Query(query) => {
                let origin = self.origin;
                self.shared
                    .run_blocking(move |shared| shared.answer(player, origin, &query).map(Some))
                    .await
            }
            Request::SetPassword(change)
                if self.password_changes.take(PASSWORD_CHANGES, 1, arrived) =>
            {
                self.shared
                    .run_blocking(move |shared| {
                        shared
                            .gate
                            .set_password(player, &change, arrived, unix_time())
                            .map(|()| None)
                    })
                    .await
            }
            Request::SetPassword(_) => Some(Err(Refusal::TooFast)),
            Request::SignOut(secret) => {
                match self
                    .shared
                    .run_blocking(move |shared| shared.gate.sign_out(player, &secret))
                    .await
                {
                    Some(Ok(())) => return Err(End::Dismissed(Farewell::SignedOut)),
                    refused => refused.map(|result| result.map(|()| None)),
                }
            }
            Request::Block(ref name) | Request::Unblock(ref name) => {
                let is_on = matches!(request, Request::Block(_));
                match self.shared.set_block(ticket, player, name.clone(), is_on).await {
                    Ok(()) => return Ok(()),
                    Err(why) => Some(Err(why)),
                }
            }
            Request::Report(name, reason) => {
                Some(self.shared.report(player, name, reason).await.map(|()| None))
            }
            request => {
                let timing = Timing { arrived: arrived.into(), lag: self.round_trip };
                self.shared
                    .lobby
                    .send(Input::Stimulus(Stimulus::Request(ticket, request, timing)))
                    .await;
                return Ok(());
            }
        };
        let reply = match result.unwrap_or(Err(Refusal::Storage)) {
            Ok(Some(answer)) => {
                self.transport.queue(&ServerMessage::Answer(Box::new(answer))).map(Ok)?
            }
            result => result.map(drop),
        };
        self.send(&ServerMessage::Reply(id, reply)).await
    }

    /// Leaves the lobby, and tells the client why if it can still hear. If the lobby has only moved
    /// to another node, the client signs in again, and this gives its new connection.
    async fn part(self: Box<Self>, end: End, newcomer: &mut Newcomer) -> Option<Box<Self>> {
        self.shared.lobby.send(Input::Stimulus(Stimulus::Departure(self.id))).await;
        let why = match end {
            End::Dismissed(why) => why,
            End::Broken(FrameError::Oversized { .. }) => Farewell::Oversized,
            End::Broken(FrameError::Malformed(_)) => Farewell::ProtocolViolation,
            _ => return None,
        };
        let Self { mut transport, shared, .. } = *self;
        transport.queue(&ServerMessage::Goodbye(why)).ok()?;
        if why == Farewell::Moved {
            newcomer.deadline = time::Instant::now() + HANDSHAKE_LIMIT;
            return Self::open(async { Ok(transport) }, newcomer, Meeting::AfterMove, shared).await;
        }
        timeout(CLOSE_LIMIT, transport.close()).await.ok();
        None
    }

    fn next_ping(&mut self) -> ServerMessage {
        self.ping = (self.ping.0.wrapping_add(1), Some(now()));
        ServerMessage::Ping(self.ping.0)
    }

    async fn send(&mut self, message: &ServerMessage) -> Result<(), End> {
        self.transport.queue(message)?;
        self.flush().await
    }

    async fn flush(&mut self) -> Result<(), End> {
        // Nothing is read while a long backlog goes out, so taking it counts as a sign of life.
        let sent = || now() + self.transport.time_to_send();
        let since = if self.lobby_ping.is_some() { self.heard } else { sent() };
        let limit = (since + SILENCE_LIMIT).into();
        Ok(time::timeout_at(limit, self.transport.flush()).await.map_err(|_| End::SlowReader)??)
    }
}
