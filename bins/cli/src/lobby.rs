use std::{
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use anyhow::Context;
use lobby_cluster::{DatabaseUrl, NatsUrl, UrlError};
use lobby_server::{
    Config, ConfigError, HostName, ListenAddress, Network, OwnCertificate, PublicUrl, Server,
};
use tracing::Level;
use tracing_appender::non_blocking::NonBlockingBuilder;
use tracing_subscriber::{filter::Targets, prelude::*};
use wire_protocol::Name;

use crate::{
    identity::OptionalPassword,
    signals::{Hangups, stop_signal},
};

/// How many lines wait for a stderr that nobody reads. Later ones are dropped, and the lobby goes on.
const LOG_BACKLOG: usize = 10_000;

/// Run a lobby, where players meet and games are refereed
#[derive(clap::Args)]
#[command(
    after_help = "Flags override the settings file. SIGHUP reads it and the certificate again.

Examples:
  qiyuan lobby
  qiyuan lobby --listen 127.0.0.1:9000 --data ./club --name \"Room 4\" --no-chat
  qiyuan lobby --listen 443 --domain club.example
  qiyuan lobby --database postgres://db.example/qiyuan --nats nats://bus.example"
)]
pub(crate) struct Lobby {
    /// The address or port to listen on [default: 0.0.0.0:8888]
    #[arg(long, value_name = "ADDR")]
    listen: Option<ListenAddress>,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    database: Database,
    /// Be one of several nodes, which talk through the NATS servers at `nats://USER:PASSWORD@HOST,…`
    #[arg(
        long,
        value_name = "URL",
        env = "QIYUAN_NATS",
        hide_env_values = true,
        requires = "database"
    )]
    nats: Option<String>,
    /// A TOML file of settings [default: lobby.toml in the data folder, if it is there]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// What players see the lobby called [default: this machine's name]
    #[arg(long)]
    name: Option<Name>,
    /// A password that everyone needs to get in
    #[arg(long, env = "QIYUAN_LOBBY_PASSWORD", hide_env_values = true)]
    password: Option<OptionalPassword>,
    /// Your own certificate and its chain, as PEM
    #[arg(long, alias = "cert", value_name = "FILE", requires = "key")]
    certificate: Option<PathBuf>,
    /// That certificate's private key, as PEM
    #[arg(long, value_name = "FILE", requires = "certificate")]
    key: Option<PathBuf>,
    /// Get and renew a certificate for this name by ACME, agreeing to the authority's terms. The
    /// name's port 443 must lead to the lobby
    #[arg(long, value_name = "NAME", conflicts_with = "no_web")]
    domain: Option<HostName>,
    /// The ACME authority to ask [default: Let's Encrypt]
    #[arg(long, value_name = "URL")]
    acme_directory: Option<String>,
    /// Where browsers reach the lobby, if that is through a proxy or a forwarded port
    #[arg(long)]
    url: Option<PublicUrl>,
    /// Another name under which browsers may ask for the lobby. It can be repeated
    #[arg(long, value_name = "NAME")]
    host_name: Vec<HostName>,
    /// The address or range of a proxy that passes on its clients' addresses. It can be repeated
    #[arg(long, value_name = "ADDR")]
    trusted_proxy: Vec<Network>,
    /// How many seats the computer may hold at once against browsers; 0 for none [default: 64]
    #[arg(long, value_name = "N")]
    computers: Option<u16>,
    /// Serve no browsers and no WebSocket bots
    #[arg(long)]
    no_web: bool,
    /// Switch chat off
    #[arg(long)]
    no_chat: bool,
    /// Do not announce the lobby on the LAN
    #[arg(long)]
    no_announce: bool,
    /// Serve Prometheus metrics there, such as 127.0.0.1:9100
    #[arg(long, value_name = "ADDR")]
    metrics: Option<SocketAddr>,
    /// How much to log: error, warn, info, debug, or trace for every frame
    #[arg(long, value_name = "LEVEL", env = "QIYUAN_LOG", default_value = "info")]
    log: Level,
    /// How to write the log
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct DataFolder {
    /// The lobby's data folder [default: qiyuan/lobby in your data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub(crate) fn path(&self) -> anyhow::Result<PathBuf> {
        self.data
            .clone()
            .or_else(lobby_server::default_data_folder)
            .context("this user has no home folder; use --data")
    }
}

// The URL is kept as text and parsed later, since clap's errors would quote its password.
#[derive(clap::Args)]
pub(crate) struct Database {
    /// Keep the lobby's data in PostgreSQL, at `postgres://USER:PASSWORD@HOST/NAME`
    #[arg(
        long,
        value_name = "URL",
        env = "QIYUAN_DATABASE",
        hide_env_values = true,
        global = true
    )]
    database: Option<String>,
}

impl Database {
    pub(crate) fn url(&self) -> Result<Option<DatabaseUrl>, UrlError> {
        self.database.as_deref().map(str::parse).transpose()
    }
}

impl Lobby {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let (stderr, _flush) =
            NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(io::stderr());
        let log = tracing_subscriber::fmt::layer()
            .with_writer(stderr)
            .with_target(false)
            .log_internal_errors(false);
        let log = match self.log_format {
            LogFormat::Text => log.boxed(),
            LogFormat::Json => log.json().flatten_event(true).boxed(),
        };
        let targets =
            ["lobby_cluster", "lobby_server", "web_ui", "qiyuan"].map(|target| (target, self.log));
        tracing_subscriber::registry().with(log).with(Targets::new().with_targets(targets)).init();

        let data = self.data.path()?;
        let config = self.config(&data)?;
        let (stop, mut hangups, has_web) = (stop_signal()?, Hangups::new()?, config.web);
        let database = self.database.url()?;
        let nats: Option<NatsUrl> = self.nats.as_deref().map(str::parse).transpose()?;
        let (mut server, place) = match &database {
            Some(url) => {
                (lobby_cluster::join(&data, config, url, nats.as_ref()).await?, url.to_string())
            }
            None => (Server::lobby(&data, config)?, data.display().to_string()),
        };
        if has_web {
            web_ui::attach(&mut server);
        }
        // A failure to print is ignored, since whoever started the lobby may have closed stdout
        // after the first line.
        terminal_ui::operator::introduce(&server, &place).ok();
        let reloader = server.reloader().context("a lobby can be reloaded")?;
        let reload = async || anyhow::Ok(reloader.reload(self.config(&data)?).await?);
        let reloads = async {
            loop {
                hangups.next().await;
                match reload().await {
                    Ok(()) => tracing::info!("reloaded the settings"),
                    Err(error) => tracing::error!(%error, "kept the old settings"),
                }
            }
        };
        tokio::select! {
            () = server.run(stop) => Ok(()),
            never = reloads => never,
        }
    }

    /// Reads the settings file, and overrides it with the flags.
    fn config(&self, data: &Path) -> Result<Config, ConfigError> {
        let file = self.config.as_deref().map_or_else(|| Config::in_folder(data), Config::read)?;
        let tls = self.certificate.clone().zip(self.key.clone());
        Ok(Config {
            listen: self.listen.unwrap_or(file.listen),
            name: self.name.clone().or(file.name),
            password: self.password.clone().and_then(|given| given.0).or(file.password),
            tls: tls.map(|(certificate, key)| OwnCertificate { certificate, key }).or(file.tls),
            domain: self.domain.clone().or(file.domain),
            acme_directory: self.acme_directory.clone().or(file.acme_directory),
            web: file.web && !self.no_web,
            url: self.url.clone().or(file.url),
            host_names: given_or(&self.host_name, file.host_names),
            trusted_proxies: given_or(&self.trusted_proxy, file.trusted_proxies),
            computers: self.computers.unwrap_or(file.computers),
            chat: file.chat && !self.no_chat,
            announce: file.announce && !self.no_announce,
            metrics: self.metrics.or(file.metrics),
            ..file
        })
    }
}

fn given_or<T: Clone>(flags: &[T], file: Vec<T>) -> Vec<T> {
    if flags.is_empty() { file } else { flags.to_vec() }
}
