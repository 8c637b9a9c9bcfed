//! A bot's WebSocket: it sends the commands of line mode, and gets JSON events back.

use std::{collections::VecDeque, pin::pin, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use client_core::{Intent, Session, Update, record_of};
use game_records::{Format, SaveOptions};
use lobby_server::LobbyHandle;
use presenter::line::{CommandError, LineCommand, Problem, json};
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout};
use wire_protocol::{Answer, GameLog, Known, Password, PasswordError, Proof, Refusal};

use super::{
    ApiError,
    heartbeat::{Beat, Heartbeat},
    sign_in::Credentials,
};
use crate::serve::Peer;

/// How long a client has to agree that the socket is closed.
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
/// The pause after input that is answered here. Such input never reaches the lobby, so the lobby's
/// rate limit does not slow it.
const INPUT_PAUSE: Duration = Duration::from_millis(10);

/// The conversation is over.
struct Ended;

pub(super) async fn run(
    mut socket: WebSocket,
    lobby: LobbyHandle,
    credentials: Credentials,
    peer: Peer,
) {
    let password = credentials.password.clone();
    match Box::pin(credentials.sign_in(lobby, peer.address)).await {
        Ok(session) => {
            let (lines, not_before) = (VecDeque::new(), Instant::now());
            let socket = &mut socket;
            Conversation { socket, session, peer, password, lines, not_before }.listen().await.ok();
        }
        Err(why) => drop(send(&mut socket, &json::stopped(why.code(), &why.to_string())).await),
    }
    // A socket that is dropped with unread input is reset, which can destroy the last event.
    let close = async {
        socket.send(Message::Close(None)).await.ok();
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(CLOSE_LIMIT, close).await.ok();
}

async fn send(socket: &mut WebSocket, event: &Value) -> Result<(), Ended> {
    socket.send(Message::text(event.to_string())).await.map_err(|_| Ended)
}

struct Conversation<'a> {
    socket: &'a mut WebSocket,
    session: Session,
    peer: Peer,
    /// The name's password, with which it can be changed.
    password: Option<Password>,
    /// What is left of the last message, which may have held several lines.
    lines: VecDeque<String>,
    not_before: Instant,
}

impl Conversation<'_> {
    /// Runs until either end closes. A line is carried out only once the one before it has been
    /// answered, as on stdin.
    async fn listen(mut self) -> Result<(), Ended> {
        let mut heartbeat = Heartbeat::new();
        let mut pause = pin!(sleep_until(self.not_before));
        loop {
            let is_paused = Instant::now() < self.not_before;
            if is_paused {
                pause.as_mut().reset(self.not_before);
            }
            let is_ready = !is_paused && self.session.is_settled();
            if is_ready && let Some(line) = self.lines.pop_front() {
                self.perform(&line).await?;
                continue;
            }
            tokio::select! {
                biased;
                update = self.session.step() => self.report(update).await?,
                () = &mut pause, if is_paused => {}
                message = self.socket.recv(), if is_ready => {
                    heartbeat.hear();
                    self.receive(message.and_then(Result::ok).ok_or(Ended)?).await?;
                }
                beat = heartbeat.next() => {
                    if beat == Beat::SilentTooLong {
                        return Err(Ended);
                    }
                    self.socket.send(Message::Ping(Vec::new().into())).await.map_err(|_| Ended)?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Ended> {
        match message {
            Message::Close(_) => return Err(Ended),
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Text(_) | Message::Binary(_) => match message.to_text() {
                Ok(text) => {
                    let lines = text.lines().filter(|line| !line.trim().is_empty());
                    self.lines = lines.map(String::from).collect();
                }
                Err(_) => send(self.socket, &json::rejected(&CommandError::NotUtf8)).await?,
            },
        }
        if self.lines.is_empty() {
            self.slow_down();
        }
        Ok(())
    }

    async fn perform(&mut self, line: &str) -> Result<(), Ended> {
        let view = self.session.view();
        let answer = match LineCommand::parse(line, view) {
            Ok(LineCommand::Intents(intents)) => {
                for intent in intents {
                    self.session.send(intent);
                }
                return Ok(());
            }
            Ok(LineCommand::Password(_)) if !self.peer.security.carries_secrets() => {
                json::rejected(&ApiError::NotEncrypted)
            }
            Ok(LineCommand::Password(Some(new))) => {
                let old = self.password.clone().map(Proof::Password);
                self.session.send(Intent::SetPassword { new, old });
                return Ok(());
            }
            Ok(LineCommand::Password(None)) => json::rejected(&CommandError::from(PasswordError)),
            Ok(LineCommand::Board | LineCommand::Moves) => {
                view.table.as_ref().map_or_else(|| json::rejected(&Refusal::NotAtGame), json::board)
            }
            Ok(LineCommand::Save(_)) => json::rejected(&ApiError::NoFiles),
            Ok(LineCommand::MyGames) => json::my_games(view),
            Ok(LineCommand::Help) => json::help(),
            Ok(LineCommand::Quit) => return Err(Ended),
            Err(why) => json::rejected(&why),
        };
        self.slow_down();
        send(self.socket, &answer).await
    }

    async fn report(&mut self, update: Option<Update>) -> Result<(), Ended> {
        let Some(update) = update else { return Ok(()) };
        if let Some(event) = json::update(&update, self.session.view()) {
            send(self.socket, &event).await?;
        }
        match update {
            Update::Stopped(_) => return Err(Ended),
            Update::Rejected(_) => self.slow_down(),
            Update::Answer(Answer::Game(log)) => send(self.socket, &record(log)).await?,
            _ => {}
        }
        Ok(())
    }

    fn slow_down(&mut self) {
        self.not_before = Instant::now() + INPUT_PAUSE;
    }
}

/// The event for a downloaded game, which `--json` would save as a file.
fn record(log: Known<GameLog>) -> Value {
    let table = log.known().map(|log| log.table.id.to_string());
    let record = match record_of(log) {
        Ok(record) => record,
        Err(why) => return json::rejected(&why),
    };
    let format = Format::default_for(record.spec());
    match record.to_text(format, SaveOptions::default().notation) {
        Ok((text, _)) => serde_json::json!({
            "event": "record", "table": table, "format": format.extension(), "text": text,
        }),
        Err(why) => json::rejected(&why),
    }
}
