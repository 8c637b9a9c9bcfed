//! The least that a client must do on its connection.

use anyhow::bail;
use client_core::{ConnectError, Connection, Contact};
use wire_protocol::{
    Address, Answer, ClientMessage, FrameError, HANDSHAKE_LIMIT, PlayerKind, Query, Request,
    RequestId, RunId, Secret, ServerMessage, SignIn, Visit, Welcome,
};

pub(crate) fn credentials(name: &str) -> anyhow::Result<SignIn> {
    Ok(SignIn {
        name: name.parse()?,
        kind: PlayerKind::Person,
        secret: Secret([0; 32]),
        proof: None,
        mark: None,
        lobby_password: None,
        visit: Visit::First(RunId(0)),
    })
}

pub(crate) async fn sign_in(name: &str, lobby: &Address) -> anyhow::Result<(Connection, Welcome)> {
    Ok(Contact::make(lobby, HANDSHAKE_LIMIT).await?.sign_in(credentials(name)?).await?)
}

/// Signs in again on a connection whose lobby has moved.
pub(crate) async fn follow_lobby(
    name: &str,
    connection: &mut Connection,
) -> anyhow::Result<Welcome> {
    loop {
        match receive(connection).await? {
            ServerMessage::Greeting(_) => {
                connection.send(&ClientMessage::SignIn(Box::new(credentials(name)?))).await?;
            }
            ServerMessage::Welcome(welcome) => return Ok(*welcome),
            ServerMessage::Goodbye(why) => bail!(ConnectError::from(why)),
            other => bail!("unexpected: {other:?}"),
        }
    }
}

pub(crate) async fn request(
    connection: &mut Connection,
    request: Request,
) -> Result<(), FrameError> {
    connection.send(&ClientMessage::Request(RequestId(0), request)).await
}

/// The next message that is not a ping.
pub(crate) async fn receive(connection: &mut Connection) -> Result<ServerMessage, FrameError> {
    loop {
        match connection.receive().await?.ok_or(FrameError::Truncated)? {
            ServerMessage::Ping(number) => connection.send(&ClientMessage::Pong(number)).await?,
            message => return Ok(message),
        }
    }
}

/// Waits for the answer to a query, and passes over all else.
pub(crate) async fn ask(connection: &mut Connection, query: Query) -> anyhow::Result<Answer> {
    request(connection, Request::Query(query)).await?;
    loop {
        match receive(connection).await? {
            ServerMessage::Answer(answer) => return Ok(*answer),
            ServerMessage::Reply(_, result) => result?,
            _ => {}
        }
    }
}
