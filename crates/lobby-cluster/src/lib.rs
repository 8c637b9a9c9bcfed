#![doc = include_str!("../README.md")]

#[cfg(not(feature = "cluster"))]
mod absent;
#[cfg(feature = "cluster")]
mod error;
mod fence;
mod lease;
#[cfg(feature = "cluster")]
mod nats;
mod node;
#[cfg(feature = "cluster")]
mod postgres;
#[cfg(feature = "cluster")]
mod shell;
#[cfg(feature = "testbed")]
pub mod testbed;
#[cfg(feature = "cluster")]
mod tls;

#[cfg(not(feature = "cluster"))]
pub use self::absent::{DatabaseUrl, NatsUrl, UrlError, admin, join, move_in};
#[cfg(feature = "cluster")]
pub use self::{
    error::{ClusterError, UrlError},
    nats::NatsUrl,
    postgres::{DatabaseUrl, Postgres, admin, move_in},
    shell::join,
};
pub use self::{
    fence::Fenced,
    lease::{Epoch, LEASE_TABLE, Lease, LeaseAnswer, LeaseRequest, NodeId},
    node::{CallId, Downward, Node, Output, Packet, Status, Topology, Upward},
};

/// A runtime that has a thread to itself for as long as the process lasts.
#[cfg(feature = "cluster")]
fn runtime_on_new_thread() -> tokio::runtime::Handle {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.expect("the system has room for a runtime");
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
}
