//! The shell around the lobby: sockets, TLS, timers and threads.

mod accept;
mod addresses;
mod admission;
mod announce;
pub(crate) mod call;
mod callers;
mod conduct;
mod connection;
mod desk;
pub(crate) mod driver;
mod error;
mod handle;
mod handshake;
pub mod http;
mod listener;
mod lookups;
pub(crate) mod metrics;
mod practice;
mod protocol;
mod proxy;
mod reload;
mod shared;
mod time;
mod tournaments;
mod transport;

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
};

use tokio::{
    net::TcpListener,
    sync::{broadcast, mpsc, watch},
    task::JoinSet,
    time::timeout,
};
use wire_protocol::{Fingerprint, Name, Secret, Terms, Venue};

pub(crate) use self::{accept::accept, addresses::Urls};
use self::{
    announce::Announcement,
    driver::{Driver, Input},
    http::HttpService,
    listener::{listen, serve_connections},
    reload::KeySource,
    shared::Shared,
    time::{CLOSE_LIMIT, now},
    transport::InMemory,
};
pub use self::{
    error::ServerError,
    handle::{LobbyHandle, StartError},
    practice::{NoDatabase, PuzzleBook},
    reload::Reloader,
    transport::MemoryLink,
};
use crate::{
    Config,
    admin::port::AdminPort,
    certificate::{Certificates, Identity, Keys, SharedIdentity, acme},
    data::Data,
    folder::{self, FolderLock},
    lobby::{LobbyEvent, Policy},
    node::{Back, Front, NodeParts},
    store::{Sqlite, Store},
    throttle::{Buckets, OwnBuckets},
};

/// How far a receiver of the lobby's events can fall behind.
const EVENTS: usize = 1024;
/// How many links in memory can wait to be accepted.
const LINKS: usize = 64;

/// A lobby or a hosted table that has its port and its data, and is ready to run.
///
/// Make it and run it inside a tokio runtime.
pub struct Server {
    listener: TcpListener,
    metrics: Option<TcpListener>,
    http: Option<Arc<dyn HttpService>>,
    back: Back,
    front: Front,
    links: mpsc::Receiver<(InMemory, IpAddr)>,
    shared: Arc<Shared>,
    home: Home,
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address()).finish_non_exhaustive()
    }
}

/// Where a server keeps what outlives it.
enum Home {
    /// A hosted table keeps nothing.
    Nowhere,
    Folder(PathBuf, FolderLock, AdminPort),
    /// A node of a cluster keeps only certificates from ACME in this folder.
    Database(PathBuf, SharedIdentity),
}

/// What is behind a server's front.
struct Core {
    store: Arc<dyn Store>,
    buckets: Arc<dyn Buckets>,
    events: broadcast::Sender<LobbyEvent>,
    back: Back,
}

impl Core {
    /// A lobby in this process, on the store at `path`.
    fn own(store: Sqlite, path: PathBuf, policy: Policy) -> Result<Self, ServerError> {
        let (store, events) = (Arc::new(store), broadcast::Sender::new(EVENTS));
        let driver = Driver::new(store.clone(), policy, events.clone())
            .map_err(|error| ServerError::Database(path, error))?;
        let back: Back = Box::new(|front| Box::pin(driver.run(front.inbox, front.heard)));
        Ok(Self { store, buckets: Arc::new(OwnBuckets::default()), events, back })
    }
}

impl Server {
    /// A lobby that keeps its data in `data`, which is made if need be.
    ///
    /// # Errors
    /// If the port or the folder is taken, or the database or certificate cannot be used.
    pub fn lobby(data: &Path, config: Config) -> Result<Self, ServerError> {
        let listener = listen(config.listen.0)?;
        let Data { lock, store, keys, seed } = Data::open(data, &config)?;
        let database = data.join(folder::DATABASE);
        let admin = AdminPort::open(data, listen((Ipv4Addr::LOCALHOST, 0).into())?)?;
        let core = Core::own(store, database, Policy::new(Venue::Lobby, &config))?;
        let server = Self::new(listener, (keys, seed), core, Venue::Lobby, config)?;
        Ok(Self { home: Home::Folder(data.into(), lock, admin), ..server })
    }

    /// One [node](crate::node) of a lobby that keeps its data elsewhere. Only a certificate from ACME
    /// goes into `data`.
    ///
    /// # Errors
    /// If the port is taken, or the certificate cannot be used.
    pub fn node(data: &Path, config: Config, parts: NodeParts) -> Result<Self, ServerError> {
        let NodeParts { store, buckets, identity, run: back } = parts;
        let core = Core { store, buckets, events: broadcast::Sender::new(EVENTS), back };
        let keys = (identity.keys(&config)?, identity.seed);
        let server = Self::new(listen(config.listen.0)?, keys, core, Venue::Lobby, config)?;
        Ok(Self { home: Home::Database(data.into(), identity), ..server })
    }

    /// One table on these terms, which keeps nothing on disk and is not announced.
    ///
    /// # Errors
    /// If the port is taken.
    pub fn table(terms: Terms, config: Config) -> Result<Self, ServerError> {
        let name = PathBuf::from(":memory:");
        let store =
            Sqlite::in_memory().map_err(|error| ServerError::Database(name.clone(), error))?;
        let own = Identity::throwaway()?;
        let (seed, venue) = (own.seed, Venue::Table(terms));
        Self::new(
            listen(config.listen.0)?,
            (Keys { own, outside: None }, seed),
            Core::own(store, name, Policy::new(venue.clone(), &config))?,
            venue,
            config,
        )
    }

    fn new(
        (listener, address): (TcpListener, SocketAddr),
        (keys, seed): (Keys, Secret),
        Core { store, buckets, events, back }: Core,
        venue: Venue,
        config: Config,
    ) -> Result<Self, ServerError> {
        let ((inputs, inbox), (new_links, links)) =
            (mpsc::channel(driver::INPUTS), mpsc::channel(LINKS));
        let metrics = config.metrics.map(listen).transpose()?.map(|(listener, _)| listener);
        let handle = LobbyHandle {
            inputs,
            events: events.downgrade(),
            links: new_links,
            store: Arc::downgrade(&store),
            certificates: Arc::new(Certificates::new(keys)),
            config: watch::Sender::new(Arc::new(config)),
            seed,
            address,
            venue: Arc::new(venue),
            buckets,
            reports: Arc::default(),
        };
        let shared = Arc::new(Shared::new(store, handle.clone()));
        let front = Front { inbox, heard: Arc::clone(&shared.heard), events, lobby: handle };
        Ok(Self { listener, metrics, http: None, back, front, links, shared, home: Home::Nowhere })
    }

    /// Has `service` answer the HTTP and HTTPS that come to its port, which are otherwise closed.
    pub fn serve_http(&mut self, service: impl HttpService) {
        self.http = Some(Arc::new(service));
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.shared.lobby.address
    }

    /// The address at which this machine reaches it.
    pub fn local_address(&self) -> SocketAddr {
        addresses::local(self.address())
    }

    /// The addresses at which other machines can reach it. On loopback there are none.
    pub fn public_addresses(&self) -> Vec<SocketAddr> {
        addresses::public(self.address())
    }

    /// The links to give to guests with browsers, the best first. There are none unless it serves HTTP.
    pub fn page_links(&self) -> Vec<String> {
        self.http.as_ref().map(|http| http.page_links()).unwrap_or_default()
    }

    /// Where it serves metrics, if it does.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref()?.local_addr().ok()
    }

    /// What players see it called.
    pub fn name(&self) -> Name {
        self.shared.lobby.name()
    }

    /// What clients know it by.
    pub fn fingerprint(&self) -> Fingerprint {
        self.shared.lobby.fingerprint()
    }

    /// A way to it that stays usable while it runs.
    pub fn handle(&self) -> LobbyHandle {
        self.shared.lobby.clone()
    }

    /// What gives a running lobby new settings. A hosted table has none.
    pub fn reloader(&self) -> Option<Reloader> {
        let keys = match &self.home {
            Home::Nowhere => return None,
            Home::Folder(path, ..) => KeySource::Folder(path.clone()),
            Home::Database(_, identity) => KeySource::Database(identity.clone()),
        };
        Some(Reloader::new(keys, &self.shared))
    }

    /// Serves until `shutdown` resolves, then finishes its writes and says goodbye to everyone.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let Self { listener, metrics, http, shared, home, .. } = self;
        let handle = &shared.lobby;
        let is_announced = handle.config().announce && !matches!(home, Home::Nowhere);
        let announcement =
            is_announced.then(|| Announcement::start(handle.address, handle.fingerprint()));
        let driver = tokio::spawn((self.back)(self.front));

        let mut services = JoinSet::new();
        let (path, _lock) = match home {
            Home::Nowhere => (None, None),
            Home::Folder(path, lock, admin) => {
                services.spawn(admin.serve(handle.clone()));
                (Some(path), Some(lock))
            }
            Home::Database(path, _) => (Some(path), None),
        };
        if let Some(path) = path.filter(|_| http.is_some()) {
            let certificates = Arc::clone(&handle.certificates);
            services.spawn(acme::keep_current(path, certificates, handle.config.subscribe()));
        }
        if let Some(listener) = metrics {
            services.spawn(metrics::serve(listener, handle.clone()));
        }
        let mut connections = JoinSet::new();
        tokio::select! {
            () = serve_connections(listener, self.links, http, &shared, &mut connections) => {}
            () = shutdown => {}
            () = handle.stopped() => {}
        }

        services.shutdown().await;
        handle.send(Input::Stop).await;
        // A lobby whose logic has panicked must not stay up as a port that answers nobody.
        if let Err(failure) = driver.await {
            std::panic::resume_unwind(failure.into_panic());
        }
        let parted = async {
            while connections.join_next().await.is_some() {}
            // A WebSocket has a task of its own, which may still be passing the goodbye on.
            shared.admission.all_sockets_closed().await;
        };
        timeout(CLOSE_LIMIT, parted).await.ok();
        // The database is closed before the folder's lock is given up.
        drop((connections, shared));
        if let Some(announcement) = announcement.flatten() {
            announcement.withdraw().await;
        }
    }
}
