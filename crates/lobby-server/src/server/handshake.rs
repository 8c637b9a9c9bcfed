//! From a new connection to a signed-in player.

use std::{net::IpAddr, sync::Arc};

use tokio::time::timeout;
use wire_protocol::{ClientMessage, Farewell, ServerMessage, Visit};

use super::{PARTING, error::HandshakeError, now, shared::Shared, transport::Transport};
use crate::store::{self, Account};

/// Greets a client and signs it in, or tells it why not.
pub(super) async fn handshake(
    transport: &mut impl Transport,
    peer: IpAddr,
    refusal: Option<Farewell>,
    shared: &Arc<Shared>,
) -> Result<(Account, Visit), HandshakeError> {
    let signed_in = sign_in(transport, peer, refusal, shared).await;
    if let Err(HandshakeError::Refused(why)) = signed_in {
        transport.queue(&ServerMessage::Goodbye(why))?;
        timeout(PARTING, transport.close()).await.ok();
    }
    signed_in
}

async fn sign_in(
    transport: &mut impl Transport,
    peer: IpAddr,
    refusal: Option<Farewell>,
    shared: &Arc<Shared>,
) -> Result<(Account, Visit), HandshakeError> {
    if let Some(why) = refusal {
        return Err(why.into());
    }
    transport.send(&ServerMessage::Greeting(Box::new(shared.lobby.greeting()))).await?;
    let ClientMessage::SignIn(sign_in) = transport.receive().await?.ok_or(HandshakeError::Left)?
    else {
        return Err(Farewell::ProtocolViolation.into());
    };
    let visit = sign_in.visit;
    let admitted = shared
        .run_blocking(move |shared| shared.gate.admit(&sign_in, peer, now(), store::unix_time()));
    Ok((admitted.await.ok_or(Farewell::ShuttingDown)??, visit))
}
