//! The lease on the lobby: one row, which says which node runs it, and in which epoch.
//!
//! The row holds no time, so the nodes' clocks need not agree. A lease has run out once another node
//! has watched it go unrenewed for long enough.

use std::fmt;

use lobby_server::store::{
    StoreError,
    sql::{Backend, Row, SqlResult},
};
use serde::{Deserialize, Serialize};

/// The SQL that creates the lease's table, on SQLite or PostgreSQL.
pub const LEASE_TABLE: &str = "
CREATE TABLE lease (
    epoch    BIGINT NOT NULL,
    holder   BIGINT,          -- null while no node runs the lobby
    renewals BIGINT NOT NULL,
    writes   BIGINT NOT NULL  -- the number of the epoch's last transaction
);
INSERT INTO lease VALUES (0, NULL, 0, 0);";

/// What a node is called, from its start until it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The number of one node's turn at running the lobby. Each is higher than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Epoch(pub u64);

/// The lease as it was at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    /// The latest epoch.
    pub epoch: Epoch,
    /// The node whose epoch that is, unless it has given the lease up.
    pub holder: Option<NodeId>,
    /// How often it has renewed the lease.
    pub renewals: u64,
}

/// What a node asks of the lease.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaseRequest {
    /// Only reads it.
    Read,
    /// Takes it and begins an epoch, if it is still as the node has seen it.
    Take(Lease),
    /// Renews it, if the epoch has not ended.
    Renew(Epoch),
    /// Gives it up, if the epoch has not ended.
    Release(Epoch),
}

/// What came of a [`LeaseRequest`].
#[derive(Clone, Copy, Debug)]
pub struct LeaseAnswer {
    /// Whether it changed the lease.
    pub is_granted: bool,
    /// The lease afterwards.
    pub lease: Lease,
}

const READ: &str = "SELECT epoch, holder, renewals FROM lease";

impl LeaseRequest {
    /// Carries it out for `node`.
    ///
    /// # Errors
    /// If the store fails. The lease may have changed all the same.
    pub fn perform(self, node: NodeId, store: &impl Backend) -> Result<LeaseAnswer, StoreError> {
        let (update, epoch, renewals) = match self {
            Self::Read => {
                return Lease::read(store).map(|lease| LeaseAnswer { is_granted: false, lease });
            }
            Self::Take(seen) => (
                "UPDATE lease SET epoch = epoch + 1, holder = ?1, renewals = 0, writes = 0
                 WHERE epoch = ?2 AND renewals = ?3",
                seen.epoch,
                Some(seen.renewals),
            ),
            Self::Renew(epoch) => (
                "UPDATE lease SET renewals = renewals + 1 WHERE holder = ?1 AND epoch = ?2",
                epoch,
                None,
            ),
            Self::Release(epoch) => {
                ("UPDATE lease SET holder = NULL WHERE holder = ?1 AND epoch = ?2", epoch, None)
            }
        };
        store.write(|database| {
            let changed = match renewals {
                Some(renewals) => database.execute(update, (node.0, epoch.0, renewals))?,
                None => database.execute(update, (node.0, epoch.0))?,
            };
            let lease = database.query_one(READ, (), Lease::from_row)?;
            Ok(LeaseAnswer { is_granted: changed == 1, lease })
        })
    }
}

impl Lease {
    /// The lease as it is now.
    ///
    /// # Errors
    /// If the store fails.
    pub fn read(store: &impl Backend) -> Result<Self, StoreError> {
        store.read(|database| database.query_one(READ, (), Self::from_row))
    }

    fn from_row(row: &Row<'_>) -> SqlResult<Self> {
        let holder = row.get::<Option<i64>>(1)?.map(NodeId);
        Ok(Self { epoch: Epoch(row.get(0)?), holder, renewals: row.get(2)? })
    }
}
