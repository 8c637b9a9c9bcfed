//! A browser that watches the first table's games.

use std::{convert::Infallible, future};

use serde_json::json;

use super::tab::{Tab, first_visit, game_path};
use crate::shared::Shared;

pub(crate) async fn watch(shared: &Shared, reads: bool) -> anyhow::Result<Infallible> {
    let turn = shared.handshake_turn().await;
    let cookie = first_visit(&shared.address).await?;
    let mut featured = shared.featured.subscribe();
    let page = game_path(*featured.borrow_and_update());
    let mut tab = Tab::open(&shared.address, &cookie, &page).await?;
    let first = tab.receive().await?;
    tab.answer(&first).await?;
    drop(turn);
    shared.tally.arrive();
    if !reads {
        return future::pending().await;
    }
    loop {
        tokio::select! {
            patch = tab.receive() => {
                let patch = patch?;
                tab.answer(&patch).await?;
                patch.position.iter().try_for_each(|position| position.check(&shared.script))?;
            }
            _ = featured.changed() => {
                let page = game_path(*featured.borrow_and_update());
                tab.send(json!({ "type": "go", "path": page })).await?;
            }
        }
    }
}
