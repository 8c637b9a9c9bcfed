//! From a new connection to a signed-in player.

use std::{net::IpAddr, sync::Arc};

use tokio::time::timeout;
use wire_protocol::{ClientMessage, Farewell, ServerMessage, Visit};

use super::{CLOSE_LIMIT, error::HandshakeError, now, shared::Shared, transport::Transport};
use crate::store::{self, Account};

/// Whether a connection has been greeted before.
#[derive(Clone, Copy)]
pub(super) enum Meeting {
    First,
    /// The lobby has moved to another node. What the client sent to the last lobby may still be on
    /// its way, and is skipped.
    AfterMove,
}

/// How much a client can have sent to a lobby before it heard that the lobby had moved.
const MOST_STALE_MESSAGES: usize = 1024;

/// Greets a client and signs it in, or tells it why not.
pub(super) async fn handshake(
    transport: &mut impl Transport,
    peer: IpAddr,
    refusal: Option<Farewell>,
    meeting: Meeting,
    shared: &Arc<Shared>,
) -> Result<(Account, Visit), HandshakeError> {
    let signed_in = sign_in(transport, peer, refusal, meeting, shared).await;
    if let Err(HandshakeError::Refused(why)) = signed_in {
        transport.queue(&ServerMessage::Goodbye(why))?;
        timeout(CLOSE_LIMIT, transport.close()).await.ok();
    }
    signed_in
}

async fn sign_in(
    transport: &mut impl Transport,
    peer: IpAddr,
    refusal: Option<Farewell>,
    meeting: Meeting,
    shared: &Arc<Shared>,
) -> Result<(Account, Visit), HandshakeError> {
    if let Some(why) = refusal {
        return Err(why.into());
    }
    transport.send(&ServerMessage::Greeting(Box::new(shared.lobby.greeting()))).await?;
    let mut stale = 0;
    let sign_in = loop {
        match (transport.receive().await?.ok_or(HandshakeError::Left)?, meeting) {
            (ClientMessage::SignIn(sign_in), _) => break sign_in,
            (_, Meeting::AfterMove) if stale < MOST_STALE_MESSAGES => stale += 1,
            _ => return Err(Farewell::ProtocolViolation.into()),
        }
    };
    let visit = sign_in.visit;
    let admitted = shared
        .run_blocking(move |shared| shared.gate.admit(&sign_in, peer, now(), store::unix_time()));
    Ok((admitted.await.ok_or(Farewell::ShuttingDown)??, visit))
}
