//! The table `orders`, by which `qiyuan admin` reaches the lobby on whichever node it runs.

use std::{
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use bytes::BytesMut;
use lobby_server::{
    Config, LobbyHandle,
    admin::{Admin, AdminError, Remote},
    desk::{Desk, DeskError, Done, Order},
    store::{
        Actor, Store, StoreError,
        sql::{Backend, Row, SqlResult},
    },
};
use serde::Serialize;
use tokio::{task, time::sleep};
use wire_protocol::{FrameError, body};

use super::{DatabaseUrl, Postgres};
use crate::{ClusterError, Lease, node::EXPIRY};

/// How often the lobby looks for orders, and the operator for the answer.
const POLL: Duration = Duration::from_millis(100);
/// A lease that is free for longer than this is not in the middle of a handover.
const HANDOVER: Duration = Duration::from_millis(500);
/// How long an order may take.
const ORDER_LIMIT: Duration = Duration::from_secs(30);

fn encoded(value: &impl Serialize) -> Result<BytesMut, FrameError> {
    let mut bytes = BytesMut::new();
    body::encode(value, &mut bytes).map(|()| bytes)
}

/// The operator's side of the lobby in this database. Whoever can use the database may use it. `config`
/// says where its links lead while no node is running.
///
/// # Errors
/// If the database cannot be reached, or holds no lobby in this version's format.
pub fn admin(database: &DatabaseUrl, config: Config) -> Result<Admin, ClusterError> {
    Ok(Admin::of(Cluster { store: Arc::new(Postgres::reopen(database)?), config }))
}

#[derive(Debug)]
struct Cluster {
    store: Arc<Postgres>,
    config: Config,
}

impl Cluster {
    /// Has the running lobby carry out an order, unless there is none.
    fn send(&self, order: &Order) -> Result<Option<Done>, AdminError> {
        let (store, order) = (&*self.store, encoded(order)?);
        if !store.is_running()? {
            return Ok(None);
        }
        let insert = "INSERT INTO orders (request) VALUES (?) RETURNING id";
        let id: i64 = store.write(|it| it.query_one(insert, [&order[..]], |row| row.get(0)))?;
        let select = "SELECT response FROM orders WHERE id = ? AND response IS NOT NULL";
        let read = || store.read(|it| it.query_opt(select, [id], |row| row.get::<Vec<u8>>(0)));
        let response = poll(ORDER_LIMIT, read)?;
        store.write(|database| database.run("DELETE FROM orders WHERE id = ?", [id]))?;
        let timed_out = || FrameError::from(std::io::Error::from(std::io::ErrorKind::TimedOut));
        Ok(Some(body::decode::<Result<Done, DeskError>>(&response.ok_or_else(timed_out)?)??))
    }
}

impl Remote for Cluster {
    fn store(&self) -> Arc<dyn Store> {
        self.store.clone()
    }

    fn back_up(&self, to: &Path) -> Result<(), AdminError> {
        self.store.back_up(to)
    }

    fn carry_out(&self, order: Order) -> Result<Done, AdminError> {
        match self.send(&order)? {
            Some(done) => Ok(done),
            None => Ok(Desk::of_stopped(self.store(), &self.config).carry_out(order)?),
        }
    }
}

/// The first thing that `look` finds within the time.
fn poll<T>(
    patience: Duration,
    look: impl Fn() -> Result<Option<T>, StoreError>,
) -> Result<Option<T>, StoreError> {
    let deadline = Instant::now() + patience;
    loop {
        match look()? {
            None if Instant::now() < deadline => thread::sleep(POLL / 4),
            found => return Ok(found),
        }
    }
}

impl Postgres {
    /// Whether some node renews or takes the lease. A node that was killed has left its name on it, so
    /// this may take as long as the lease takes to run out.
    pub(super) fn is_running(&self) -> Result<bool, StoreError> {
        let before = Lease::read(self)?;
        let patience = if before.holder.is_some() { EXPIRY + HANDOVER } else { HANDOVER };
        let changed = |lease: &Lease| *lease != before && lease.holder.is_some();
        Ok(poll(patience, || Ok(Some(Lease::read(self)?).filter(changed)))?.is_some())
    }

    /// Carries out the operator's orders, for ever.
    pub(crate) async fn serve_orders(self, lobby: &LobbyHandle) {
        let store = Arc::new(self);
        loop {
            sleep(POLL).await;
            let (taker, responder) = (Arc::clone(&store), Arc::clone(&store));
            // A failure is ignored here, since the requests about the lease already log a database
            // that is down.
            if let Ok(Ok(Some((id, order)))) =
                task::spawn_blocking(move || taker.take_order()).await
                && let Ok(order) = body::decode(&order)
            {
                let obey = move |desk: &Desk| responder.respond(id, &desk.carry_out(order));
                if let Some(Err(error)) = lobby.at_desk(Actor::Operator, obey).await {
                    tracing::warn!(%error, "cannot answer the operator");
                }
            }
        }
    }

    fn take_order(&self) -> Result<Option<(i64, Vec<u8>)>, StoreError> {
        if !self.read(|database| database.exists("SELECT 1 FROM orders WHERE NOT is_taken", ()))? {
            return Ok(None);
        }
        let order = |row: &Row<'_>| -> SqlResult<_> { Ok((row.get(0)?, row.get(1)?)) };
        self.write(|database| {
            // An order whose giver has gone away must not take effect much later.
            database.run("DELETE FROM orders WHERE given < now() - interval '40 seconds'", ())?;
            let take = "UPDATE orders SET is_taken = true
                WHERE id = (SELECT min(id) FROM orders WHERE NOT is_taken) RETURNING id, request";
            database.query_opt(take, (), order)
        })
    }

    fn respond(&self, id: i64, response: &Result<Done, DeskError>) -> Result<(), AdminError> {
        let (update, response) =
            ("UPDATE orders SET response = ? WHERE id = ?", encoded(response)?);
        Ok(self.write(|database| database.run(update, (&response[..], id)))?)
    }
}
