//! What all the clients share.

use std::{cell::RefCell, convert::Infallible, time::Duration};

use tokio::{
    sync::{Semaphore, SemaphorePermit, watch},
    time::sleep,
};
use wire_protocol::{Address, TableId};

use crate::{cluster::Liveness, script::Script, tally::Tally};

/// More handshakes at once would only wait for each other, and run into their time limit.
const HANDSHAKES: usize = 256;

pub(crate) type HandshakeTurn<'a> = SemaphorePermit<'a>;

pub(crate) struct Shared {
    pub(crate) address: Address,
    pub(crate) script: Script,
    pub(crate) think: Duration,
    pub(crate) tally: Tally,
    /// The table that the spectators watch.
    pub(crate) featured: watch::Sender<TableId>,
    /// The nodes of a cluster that a load balancer would send players to.
    pub(crate) node_addresses: RefCell<Vec<Address>>,
    pub(crate) liveness: Liveness,
    handshakes: Semaphore,
}

impl Shared {
    pub(crate) fn new(address: Address, script: Script, think: Duration) -> Self {
        Self {
            address,
            script,
            think,
            tally: Tally::default(),
            featured: watch::Sender::new(TableId(0)),
            node_addresses: RefCell::default(),
            liveness: Liveness::default(),
            handshakes: Semaphore::new(HANDSHAKES),
        }
    }

    /// Where a player connects next.
    pub(crate) fn next_address(&self) -> Address {
        fastrand::choice(self.node_addresses.borrow().iter()).unwrap_or(&self.address).clone()
    }

    /// Runs a player's session again whenever it fails. A failure counts as an error, unless it is a
    /// disconnection after a kill or during a cluster's faults. Each session is told how many kills
    /// came before it.
    pub(crate) async fn keep_connected(
        &self,
        mut run_session: impl AsyncFnMut(HandshakeTurn<'_>, u32) -> anyhow::Result<Infallible>,
        is_disconnection: fn(&anyhow::Error) -> bool,
    ) {
        loop {
            let turn = self.handshake_turn().await;
            let kills = self.tally.kills();
            let Err(error) = run_session(turn, kills).await;
            if self.liveness.is_monitored() && is_disconnection(&error) {
                sleep(Duration::from_millis(100)).await;
            } else if !(is_disconnection(&error) && self.tally.kills() != kills) {
                self.tally.error(&error);
                sleep(Duration::from_secs(1)).await;
            }
        }
    }

    pub(crate) async fn handshake_turn(&self) -> HandshakeTurn<'_> {
        self.handshakes.acquire().await.expect("the semaphore is never closed")
    }
}
