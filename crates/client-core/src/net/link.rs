//! The task that keeps a session connected.

use std::{convert::Infallible, mem, net::IpAddr, time::Duration};

use lobby_server::MemoryLink;
use tokio::{
    sync::mpsc,
    task::JoinSet,
    time::{Instant, sleep_until, timeout_at},
};
use wire_protocol::{
    ClientMessage, Farewell, FrameError, HEARTBEAT, SILENCE_LIMIT, ServerMessage, Welcome,
};

use super::{
    ConnectError, Membership, Transport,
    lent_link::{LentLink, Outgoing},
    transport::Conversation,
};
use crate::Stop;

const QUEUE: usize = 256;
const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);
/// A ping that is this late is stuck behind other messages, as behind a long game on a slow link.
const PING_OVERDUE: Duration = HEARTBEAT.saturating_add(Duration::from_secs(1));
/// A hosted table does not outlive its host's client, so there is no use in waiting for ever.
const HOST_TIMEOUT: Duration = Duration::from_mins(2);
/// Addresses change hands on a LAN, so another key at a lobby's address may only mean that it moved.
const MOST_SEARCHES_AFTER_KEY_CHANGE: u32 = 5;

/// What a link does with the lobby's pings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pings {
    Answered,
    /// The player is further away, so the session's owner asks them and gives their answer.
    Relayed,
}

/// What has happened on a session's connection.
///
/// A channel keeps room for 64 of these however few it has, so the large ones are boxed.
#[derive(Debug)]
pub(crate) enum LinkEvent {
    Up { welcome: Box<Welcome>, local_ip: Option<IpAddr> },
    Message(Box<ServerMessage>),
    Ping(u32),
    Down,
    Stopped(Box<Stop>),
}

/// What the task tells its handle.
#[derive(Debug)]
enum Report {
    /// Each connection has its own queue, so that nothing meant for one goes out on the next.
    Up(Box<NewConnection>),
    Event(LinkEvent),
}

#[derive(Debug)]
struct NewConnection {
    welcome: Box<Welcome>,
    local_ip: Option<IpAddr>,
    outgoing: Outgoing,
    lent: Option<LentLink>,
}

/// The handle of the task that keeps a session connected. Dropping it closes the connection.
#[derive(Debug)]
pub(crate) struct LinkTask {
    reports: mpsc::Receiver<Report>,
    outgoing: Option<Outgoing>,
    lent: Option<LentLink>,
    _task: JoinSet<()>,
}

impl LinkTask {
    /// Carries on with a connection, or with none makes one.
    pub(crate) fn spawn(
        mut membership: Membership,
        connection: Option<(Transport, Welcome)>,
    ) -> Self {
        let (sender, reports) = mpsc::channel(QUEUE);
        let mut task = JoinSet::new();
        task.spawn(async move {
            let why = stay_connected(&mut membership, connection, &sender).await;
            sender.send(Report::Event(LinkEvent::Stopped(Box::new(why)))).await.ok();
        });
        Self { reports, outgoing: None, lent: None, _task: task }
    }

    /// The next event, or none once the link has stopped. Cancelling it loses nothing.
    pub(crate) async fn next(&mut self) -> Option<LinkEvent> {
        while let Some(lent) = &mut self.lent {
            match lent.incoming.recv().await {
                Some(message) => match *message {
                    ServerMessage::Ping(number) => return Some(LinkEvent::Ping(number)),
                    ServerMessage::Goodbye(why) => {
                        self.lent.take()?.give_back(why, self.outgoing.take());
                    }
                    _ => return Some(LinkEvent::Message(message)),
                },
                None => self.lent = None,
            }
        }
        Some(match self.reports.recv().await? {
            Report::Up(opened) => {
                let NewConnection { welcome, local_ip, outgoing, lent } = *opened;
                (self.outgoing, self.lent) = (Some(outgoing), lent);
                LinkEvent::Up { welcome, local_ip }
            }
            Report::Event(event) => event,
        })
    }

    /// Sends a message on the present connection. If that is down, the message is lost with it.
    pub(crate) fn send(&mut self, message: ClientMessage) {
        // Dropping a queue that is full ends its connection, and the next starts clean.
        self.outgoing.take_if(|queue| queue.try_send(Box::new(message)).is_err());
    }
}

async fn stay_connected(
    membership: &mut Membership,
    mut connection: Option<(Transport, Welcome)>,
    reports: &mpsc::Sender<Report>,
) -> Stop {
    let mut not_before = Instant::now();
    loop {
        let (transport, welcome) = match connection.take() {
            Some(connection) => connection,
            // This future is boxed to keep the task small, since a lobby runs one for each browser.
            None => match Box::pin(reconnect(membership, not_before)).await {
                Ok(connection) => connection,
                Err(why) => return why,
            },
        };
        // A server that lets the client in and drops it at once is not dialled in a tight loop.
        not_before = Instant::now() + FIRST_BACKOFF;
        let (end, transport) = match transport {
            Transport::Memory(link) if membership.pings == Pings::Relayed => {
                lend(link, Box::new(welcome), reports).await
            }
            mut transport => {
                let local_ip = transport.local_ip();
                let Err(end) =
                    Box::pin(exchange_messages(&mut transport, local_ip, welcome, reports)).await;
                (end, Some(transport))
            }
        };
        match end {
            Disconnection::Goodbye(Farewell::ShuttingDown) if !membership.is_of_lobby() => {
                return Stop::HostLeft;
            }
            Disconnection::Goodbye(why) if !why.is_transient() => {
                return ConnectError::from(why).into();
            }
            Disconnection::Unreadable(error) => return Stop::Incompatible(error),
            Disconnection::Goodbye(_) | Disconnection::Lost => {
                reports.send(Report::Event(LinkEvent::Down)).await.ok()
            }
        };
        if let (Disconnection::Goodbye(Farewell::Moved), Some(transport)) = (end, transport) {
            connection = Box::pin(membership.follow_lobby(transport)).await;
        }
    }
}

async fn reconnect(
    membership: &mut Membership,
    mut not_before: Instant,
) -> Result<(Transport, Welcome), Stop> {
    let (since, mut backoff, mut searches) = (Instant::now(), FIRST_BACKOFF, 0);
    loop {
        sleep_until(not_before).await;
        // The jitter spreads out the clients of a lobby that has restarted.
        not_before = Instant::now() + backoff.mul_f32(0.5 + fastrand::f32() / 2.0);
        backoff = LONGEST_BACKOFF.min(2 * backoff);
        match membership.reconnect().await {
            Ok(connection) => return Ok(connection),
            Err(ConnectError::CertificateChanged { .. }) if !membership.is_of_lobby() => {
                return Err(Stop::HostLeft);
            }
            Err(ConnectError::CertificateChanged { .. })
                if membership.was_found() && searches < MOST_SEARCHES_AFTER_KEY_CHANGE =>
            {
                searches += 1;
                membership.look_again().await;
            }
            Err(error) if !membership.may_return_after(&error) => return Err(error.into()),
            Err(_) if !membership.is_of_lobby() && since.elapsed() > HOST_TIMEOUT => {
                return Err(Stop::HostLeft);
            }
            Err(_) if membership.was_found() && backoff == LONGEST_BACKOFF => {
                membership.look_again().await;
            }
            Err(_) => {}
        }
    }
}

/// Why a connection ended.
enum Disconnection {
    Goodbye(Farewell),
    /// A message could not be read. Reconnecting would not help, since it would be sent again.
    Unreadable(FrameError),
    Lost,
}

impl From<FrameError> for Disconnection {
    fn from(error: FrameError) -> Self {
        match error {
            FrameError::Malformed(_) | FrameError::Oversized { .. } => Self::Unreadable(error),
            _ => Self::Lost,
        }
    }
}

/// Leaves a link with its session until the connection ends, and gives it back if it is still whole.
async fn lend(
    link: MemoryLink,
    welcome: Box<Welcome>,
    reports: &mpsc::Sender<Report>,
) -> (Disconnection, Option<Transport>) {
    let (lent, outgoing, returned) = LentLink::of(link);
    let opened = NewConnection { welcome, local_ip: None, outgoing, lent: Some(lent) };
    reports.send(Report::Up(Box::new(opened))).await.ok();
    match returned.await {
        Ok((why, link)) => (Disconnection::Goodbye(why), link.map(Transport::Memory)),
        Err(_) => (Disconnection::Lost, None),
    }
}

/// Carries messages until the connection ends.
async fn exchange_messages(
    transport: &mut impl Conversation,
    local_ip: Option<IpAddr>,
    welcome: Welcome,
    reports: &mpsc::Sender<Report>,
) -> Result<Infallible, Disconnection> {
    let (outgoing, mut queue) = mpsc::channel(QUEUE);
    let opened = NewConnection { welcome: Box::new(welcome), local_ip, outgoing, lent: None };
    reports.send(Report::Up(Box::new(opened))).await.map_err(|_| Disconnection::Lost)?;
    let mut dead_at = Instant::now() + SILENCE_LIMIT;
    let (mut last_ping, mut ponged_at, mut arrived) = (0, Instant::now(), 0);
    loop {
        let pong_at = ponged_at + PING_OVERDUE;
        let reply = tokio::select! {
            received = timeout_at(dead_at.min(pong_at), transport.next_message()) => {
                // On a slow link, a long message that keeps coming is a sign of life too.
                let before = mem::replace(&mut arrived, transport.arriving());
                if received.is_ok() || arrived != before {
                    dead_at = Instant::now() + SILENCE_LIMIT;
                }
                match received.ok().transpose()? {
                    Some(ServerMessage::Ping(number)) => last_ping = number,
                    Some(ServerMessage::Goodbye(why)) => return Err(Disconnection::Goodbye(why)),
                    Some(message) => {
                        let event = LinkEvent::Message(Box::new(message));
                        reports.send(Report::Event(event)).await.map_err(|_| Disconnection::Lost)?;
                        if ponged_at.elapsed() < PING_OVERDUE {
                            continue;
                        }
                    }
                    None if dead_at <= Instant::now() => return Err(Disconnection::Lost),
                    None => {}
                }
                // With no ping, the last pong is repeated, or the lobby would take this for silence.
                ponged_at = Instant::now();
                ClientMessage::Pong(last_ping)
            }
            message = queue.recv() => *message.ok_or(Disconnection::Lost)?,
        };
        if !matches!(timeout_at(dead_at, transport.send_message(reply)).await, Ok(Ok(()))) {
            return Err(Disconnection::Lost);
        }
    }
}

#[cfg(test)]
mod tests {
    use referee::{Event, Seat};
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt, duplex},
        time::{sleep, timeout},
    };
    use wire_protocol::{Channel, TableId, TableMessage};

    use super::*;

    /// A lobby whose pings are behind pages that take a second each.
    struct SlowLobby {
        pages: u32,
        heard: Instant,
    }

    impl Conversation for SlowLobby {
        fn arriving(&self) -> usize {
            0
        }

        async fn next_message(&mut self) -> Result<ServerMessage, FrameError> {
            sleep(Duration::from_secs(1)).await;
            assert!(self.heard.elapsed() < SILENCE_LIMIT, "the client has fallen silent");
            self.pages -= 1;
            Ok(match self.pages {
                0 => ServerMessage::Goodbye(Farewell::ShuttingDown),
                _ => ServerMessage::Table(TableId(1), TableMessage::Backlog(Vec::new())),
            })
        }

        async fn send_message(&mut self, _: ClientMessage) -> Result<(), FrameError> {
            self.heard = Instant::now();
            Ok(())
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_is_heard_from_while_a_long_backlog_holds_up_the_pings() {
        let mut lobby = SlowLobby { pages: 60, heard: Instant::now() };
        let welcome = Welcome {
            entries: Vec::new(),
            name: "ann".parse().unwrap(),
            has_password: false,
            games: vec![],
            chat: <_>::default(),
        };
        let (events, _unread) = mpsc::channel(QUEUE);
        let Err(end) = exchange_messages(&mut lobby, None, welcome, &events).await;
        assert!(matches!(end, Disconnection::Goodbye(Farewell::ShuttingDown)));
    }

    #[tokio::test(start_paused = true)]
    async fn one_message_may_take_minutes_as_long_as_its_bytes_keep_coming() {
        let backlog = TableMessage::Backlog(vec![Event::Accepted(Seat::FIRST); 50]);
        let (sent, mut bytes) = duplex(1 << 10);
        Channel::new(sent).send(&ServerMessage::Table(TableId(1), backlog)).await.unwrap();
        let (client, mut lobby) = duplex(1 << 10);
        let trickle = async {
            while let Ok(byte) = bytes.read_u8().await {
                lobby.write_u8(byte).await.unwrap();
                let pong = timeout(SILENCE_LIMIT, lobby.read(&mut [0; 64])).await;
                assert!(matches!(pong, Ok(Ok(1..))), "the client has fallen silent");
            }
        };
        let welcome = Welcome {
            entries: Vec::new(),
            name: "ann".parse().unwrap(),
            has_password: false,
            games: vec![],
            chat: <_>::default(),
        };
        let (events, mut heard) = mpsc::channel(QUEUE);
        let mut client = Channel::new(client);
        let (Err(end), ()) =
            tokio::join!(exchange_messages(&mut client, None, welcome, &events), trickle);
        assert!(matches!(heard.recv().await, Some(Report::Up(_))));
        let Ok(Report::Event(LinkEvent::Message(message))) = heard.try_recv() else {
            panic!("nothing came")
        };
        assert!(matches!(*message, ServerMessage::Table(..)));
        assert!(matches!(end, Disconnection::Lost), "once nothing more comes, the link is dead");
    }
}
