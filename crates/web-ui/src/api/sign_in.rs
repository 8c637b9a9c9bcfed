//! From a request's name and headers to a session.
//!
//! A bot's secret is the password of its name, so it is hashed like any other password, and guesses
//! at it are limited. A name with no password belongs to the address that first used it.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, header::AUTHORIZATION};
use client_core::{ConnectError, Session};
use lobby_server::LobbyHandle;
use wire_protocol::{
    ClientMessage, Farewell, Name, Password, PasswordChange, PlayerKind, Proof, Request, RequestId,
    RunId, Secret, ServerMessage, SignIn, Visit,
};

use super::ApiError;
use crate::serve::Peer;

pub(super) const SHORTEST_SECRET: usize = lobby_server::gate::SHORTEST_PASSWORD as usize;
const LOBBY_PASSWORD: &str = "lobby-password";

pub(super) struct Credentials {
    name: Name,
    pub(super) password: Option<Password>,
    lobby_password: Option<Password>,
}

impl Credentials {
    pub(super) fn read(name: &str, headers: &HeaderMap, peer: Peer) -> Result<Self, ApiError> {
        let (authorization, lobby_password) =
            (headers.get(AUTHORIZATION), headers.get(LOBBY_PASSWORD));
        if authorization.or(lobby_password).is_some() && !peer.security.carries_secrets() {
            return Err(ApiError::NotEncrypted);
        }
        let lobby_password = lobby_password.map(|value| {
            text(value).and_then(|it| it.parse().ok()).ok_or(ApiError::BadLobbyPassword)
        });
        Ok(Self {
            name: name.parse()?,
            password: authorization.map(|it| bearer(it).ok_or(ApiError::BadSecret)).transpose()?,
            lobby_password: lobby_password.transpose()?,
        })
    }

    pub(super) async fn sign_in(
        self,
        lobby: LobbyHandle,
        from: IpAddr,
    ) -> Result<Session, ConnectError> {
        let Self { name, password, lobby_password } = self;
        let by_address = SignIn {
            secret: lobby.secret(&format!("line {from} {}", name.key().as_str())),
            name,
            kind: PlayerKind::Bot,
            proof: None,
            lobby_password,
            visit: Visit::First(RunId(fastrand::u64(..))),
            // A program keeps nothing for the lobby, so its address is all that a ban can go by.
            mark: Some(lobby.secret(&format!("line mark {from}"))),
        };
        let Some(password) = password else {
            return Session::in_memory(lobby, from, by_address).await;
        };
        // The session's secret is random, so that only the password can sign this name in again.
        let secret = Secret::random().map_err(|_| Farewell::Storage)?;
        let change = PasswordChange { old: None, new: password.clone(), secret };
        match claim(&lobby, from, by_address.clone(), change).await {
            Ok(()) | Err(Farewell::NameTaken) => {}
            Err(why) => return Err(why.into()),
        }
        let proof = Some(Proof::Password(password));
        Session::in_memory(lobby, from, SignIn { secret, proof, ..by_address }).await
    }
}

/// Sets the first password of a name that is free or belongs to this address. After that, the
/// address alone no longer signs the name in.
async fn claim(
    lobby: &LobbyHandle,
    from: IpAddr,
    sign_in: SignIn,
    change: PasswordChange,
) -> Result<(), Farewell> {
    let mut link = lobby.connect(from).await;
    // Both messages can be sent at once: the lobby reads the request only after a successful
    // sign-in, and otherwise says goodbye.
    let request = Request::SetPassword(change.into());
    link.send(ClientMessage::SignIn(sign_in.into())).await.ok();
    link.send(ClientMessage::Request(RequestId(0), request)).await.ok();
    loop {
        match link.receive().await.ok_or(Farewell::ShuttingDown)? {
            ServerMessage::Goodbye(why) => return Err(why),
            // A password that could not be set fails the sign-in that follows.
            ServerMessage::Reply(..) => return Ok(()),
            _ => {}
        }
    }
}

fn text(value: &HeaderValue) -> Option<&str> {
    str::from_utf8(value.as_bytes()).ok()
}

fn bearer(value: &HeaderValue) -> Option<Password> {
    let (scheme, secret) = text(value)?.split_once(' ')?;
    let secret: Password = secret.trim_start().parse().ok()?;
    (scheme.eq_ignore_ascii_case("bearer") && secret.characters() >= SHORTEST_SECRET)
        .then_some(secret)
}
