//! A client that watches the first table's games.

use std::{convert::Infallible, future, rc::Rc};

use wire_protocol::{Refusal, Request, ServerMessage, TableMessage};

use crate::{
    connection::{receive, request, sign_in},
    shared::Shared,
    web,
};

pub(crate) async fn run(number: u32, shared: Rc<Shared>, is_browser: bool) {
    let reads = number % 10 != 9;
    let Err(error) = if is_browser {
        Box::pin(web::spectator::watch(&shared, reads)).await
    } else {
        watch(number, &shared, reads).await
    };
    // Spectators do not come back after a kill.
    if shared.tally.kills() == 0 {
        shared.tally.error(&error);
    }
}

async fn watch(number: u32, shared: &Shared, reads: bool) -> anyhow::Result<Infallible> {
    let turn = shared.handshake_turn().await;
    let (mut connection, _) = sign_in(&format!("spectator-{number}"), &shared.address).await?;
    drop(turn);
    let (mut featured, mut ply) = (shared.featured.subscribe(), 0);
    let mut table = *featured.borrow_and_update();
    request(&mut connection, Request::Watch(table.into())).await?;
    shared.tally.arrive();
    if !reads {
        return future::pending().await;
    }
    loop {
        let message = tokio::select! {
            message = receive(&mut connection) => message?,
            _ = featured.changed() => {
                request(&mut connection, Request::Leave(table)).await?;
                table = *featured.borrow_and_update();
                request(&mut connection, Request::Watch(table.into())).await?;
                continue;
            }
        };
        match message {
            ServerMessage::Table(_, TableMessage::Snapshot(snapshot)) => {
                ply = shared.script.follow(0, &snapshot.into_result()?.log.events)?;
            }
            ServerMessage::Table(_, TableMessage::Events { first, events, hash }) => {
                ply = shared.script.follow_live(ply, first, &events, hash)?;
            }
            // The game ended before the request arrived.
            ServerMessage::Reply(_, Err(Refusal::NoSuchTable)) => {}
            ServerMessage::Reply(_, result) => result?,
            _ => {}
        }
    }
}
