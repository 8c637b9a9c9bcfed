//! How orders reach a running lobby: a loopback port, and a token that only the data folder holds.

use std::{
    fs,
    io::Write,
    net::{self, SocketAddr},
    path::Path,
};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::timeout,
};
use wire_protocol::{Channel, FrameError, HANDSHAKE_LIMIT, Secret, frame, serde_message};

use super::AdminError;
use crate::{
    FolderError,
    desk::{DeskError, Done, Order},
    folder,
    server::{self, LobbyHandle},
    store::Actor,
};

const ORDERS_AT_ONCE: usize = 16;
/// The note is always this long, so that it can be rewritten in place on a full disk.
const NOTE_SIZE: usize = 256;

/// What a running lobby leaves in its data folder.
#[derive(Debug, Serialize, Deserialize)]
struct Note {
    address: SocketAddr,
    token: Secret,
}

#[derive(Serialize, Deserialize)]
struct AdminRequest(Secret, Order);

#[derive(Serialize, Deserialize)]
struct AdminResponse(Result<Done, DeskError>);

serde_message!(AdminRequest, limit = 2 << 20);
serde_message!(AdminResponse, limit = 16 << 20);

#[derive(Debug)]
pub(crate) struct AdminPort {
    listener: TcpListener,
    token: Secret,
}

impl AdminPort {
    pub(crate) fn open(
        data: &Path,
        (listener, address): (TcpListener, SocketAddr),
    ) -> Result<Self, FolderError> {
        let path = data.join(folder::ADMIN_PORT);
        let open = || {
            let token = Secret::random()?;
            let note = serde_json::to_string(&Note { address, token })?;
            // The file is overwritten in place, which keeps any permissions that the operator has
            // given it.
            folder::private_file()
                .open(&path)?
                .write_all(format!("{note:NOTE_SIZE$}").as_bytes())?;
            Ok(Self { listener, token })
        };
        open().map_err(FolderError::at(&path))
    }

    pub(crate) async fn serve(self, lobby: LobbyHandle) {
        let mut calls = JoinSet::new();
        loop {
            if calls.len() == ORDERS_AT_ONCE {
                calls.join_next().await;
            }
            let (stream, _) = server::accept(&self.listener).await;
            calls.spawn(timeout(HANDSHAKE_LIMIT, answer(stream, self.token, lobby.clone())));
        }
    }
}

async fn answer(stream: TcpStream, token: Secret, lobby: LobbyHandle) -> Option<()> {
    let mut channel = Channel::new(stream);
    let AdminRequest(given, order) = channel.receive().await.ok()??;
    if !bool::from(given.0.ct_eq(&token.0)) {
        tracing::warn!("refused an admin order with a wrong token");
        return None;
    }
    let response = lobby.at_desk(Actor::Operator, |desk| desk.carry_out(order)).await?;
    channel.send(&AdminResponse(response)).await.ok()
}

/// Has the lobby that is running on `data` carry out an order.
pub(super) fn send(data: &Path, order: Order) -> Result<Done, AdminError> {
    let path = data.join(folder::ADMIN_PORT);
    let note = fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    let Note { address, token } = note.map_err(FolderError::at(&path))?;
    let call = || -> Result<AdminResponse, FrameError> {
        let mut stream = net::TcpStream::connect(address)?;
        stream.set_read_timeout(Some(HANDSHAKE_LIMIT))?;
        frame::write(&mut stream, &AdminRequest(token, order))?;
        frame::read(&mut stream)?.ok_or(FrameError::Truncated)
    };
    Ok(call()?.0?)
}
