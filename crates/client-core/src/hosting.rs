//! A table that runs inside this client.

use std::{io, net::SocketAddr, ptr, sync::mpsc, thread};

use lobby_server::{Config, ListenAddress, Server, ServerError};
use referee::SetupError;
use tokio::{runtime, sync::oneshot};
use wire_protocol::{Fingerprint, Password, Terms};

use crate::ConnectError;

/// Why a table cannot be hosted.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
#[expect(missing_docs, reason = "each variant is another error")]
pub enum HostError {
    Setup(#[from] SetupError),
    Server(#[from] ServerError),
    Connect(#[from] ConnectError),
}

/// How a client hosts a table.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Hosting {
    /// Where the table listens.
    pub listen: ListenAddress,
    /// What is done to its server before it runs, such as `web_ui::attach`.
    pub attach: fn(&mut Server),
}

/// A table for native clients only.
impl From<ListenAddress> for Hosting {
    fn from(listen: ListenAddress) -> Self {
        Self { listen, attach: |_| {} }
    }
}

impl PartialEq for Hosting {
    fn eq(&self, other: &Self) -> bool {
        self.listen == other.listen && ptr::fn_addr_eq(self.attach, other.attach)
    }
}

/// Dropping it tells the guests goodbye.
#[derive(Debug)]
pub(crate) struct Host {
    pub(crate) local_address: SocketAddr,
    pub(crate) public_addresses: Vec<SocketAddr>,
    pub(crate) page_links: Vec<String>,
    pub(crate) fingerprint: Fingerprint,
    alive: oneshot::Sender<()>,
    stopped: oneshot::Receiver<()>,
}

impl Host {
    /// The table has a thread of its own, so that a UI which stalls does not stall the guests.
    pub(crate) fn start(
        terms: Terms,
        Hosting { listen, attach }: Hosting,
        password: Option<Password>,
    ) -> Result<Self, ServerError> {
        let config = Config { listen, password, ..Config::default() };
        let (report, outcome) = mpsc::channel();
        let serve = async move {
            let mut server = match Server::table(terms, config) {
                Ok(server) => server,
                Err(error) => {
                    report.send(Err(error)).ok();
                    return;
                }
            };
            attach(&mut server);
            let ((alive, dropped), (_running, stopped)) = (oneshot::channel(), oneshot::channel());
            let (local_address, public_addresses) =
                (server.local_address(), server.public_addresses());
            report
                .send(Ok(Self {
                    local_address,
                    public_addresses,
                    page_links: server.page_links(),
                    fingerprint: server.fingerprint(),
                    alive,
                    stopped,
                }))
                .ok();
            server.run(async { dropped.await.unwrap_or_default() }).await;
        };
        thread::spawn(|| {
            runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .map(|runtime| runtime.block_on(serve))
        });
        outcome.recv().map_err(|error| ServerError::Listen(listen.0, io::Error::other(error)))?
    }

    /// Waits until the guests have heard.
    pub(crate) async fn close(self) {
        drop(self.alive);
        self.stopped.await.ok();
    }
}
