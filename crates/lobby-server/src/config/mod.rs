//! What an operator can set, and the TOML file that sets it.

mod names;
pub(crate) mod overrides;

use std::{
    fs, io,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use referee::Patience;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::DeserializeFromStr;
use wire_protocol::{Address, DEFAULT_PORT, Name, Password};

pub use self::names::{HostName, Network, PublicUrl, SettingError};
use crate::throttle::Rate;

/// A lobby's settings. The defaults suit a club or a school.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    /// Where to listen.
    pub listen: ListenAddress,
    /// What players see the lobby called; by default, the machine's name.
    pub name: Option<Name>,
    /// What everyone needs to get in.
    pub password: Option<Password>,
    /// A certificate for browsers. Native clients get it too, if the lobby has no key of its own.
    pub tls: Option<OwnCertificate>,
    /// The name on the internet for which the lobby gets and renews a certificate by ACME.
    pub domain: Option<HostName>,
    /// The directory URL of the ACME authority; by default, that of Let's Encrypt.
    pub acme_directory: Option<String>,
    /// Whether browsers and WebSocket bots are served.
    pub web: bool,
    /// Where browsers reach the lobby, if that is not at its own address or domain.
    pub url: Option<PublicUrl>,
    /// More host names under which browsers may ask for the lobby.
    pub host_names: Vec<HostName>,
    /// The proxies that are trusted to report a client's address.
    pub trusted_proxies: Vec<Network>,
    /// How many seats the computer may hold at once against players in browsers.
    pub computers: u16,
    /// Whether players can chat.
    pub chat: bool,
    /// Whether the lobby announces itself on the LAN.
    pub announce: bool,
    /// Where to serve Prometheus metrics.
    pub metrics: Option<SocketAddr>,
    /// How much one client can ask for.
    pub limits: Limits,
    /// How long tables wait for their players.
    #[serde(with = "patience")]
    pub patience: Patience,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: ListenAddress::everywhere(DEFAULT_PORT),
            name: None,
            password: None,
            tls: None,
            domain: None,
            acme_directory: None,
            web: true,
            url: None,
            host_names: Vec::new(),
            trusted_proxies: Vec::new(),
            computers: 64,
            chat: true,
            announce: true,
            metrics: None,
            limits: Limits::default(),
            patience: Patience::default(),
        }
    }
}

/// An operator's certificate, as PEM files.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnCertificate {
    /// The certificate, followed by its chain.
    pub certificate: PathBuf,
    /// Its private key.
    pub key: PathBuf,
}

/// The limits that an operator can change.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// Connections in all.
    pub connections: NonZeroU32,
    /// Connections from one address, which may be a whole school.
    pub connections_per_address: NonZeroU32,
    /// Requests on one connection. Four seconds' worth may come at once.
    pub requests_per_second: NonZeroU32,
}

impl Limits {
    /// How many new names, or private tables, one address may create at once: two for each
    /// connection that it may have, and at least 2,000.
    pub(crate) fn burst_per_address(self) -> u32 {
        self.connections_per_address.get().saturating_mul(2).max(2_000)
    }

    pub(crate) fn request_rate(self) -> Rate {
        let per_second = self.requests_per_second.get();
        Rate { burst: per_second.saturating_mul(4), interval: Duration::from_secs(1) / per_second }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: const { NonZeroU32::new(20_000).unwrap() },
            connections_per_address: const { NonZeroU32::new(1_000).unwrap() },
            requests_per_second: const { NonZeroU32::new(50).unwrap() },
        }
    }
}

/// [`Patience`] as the file has it, in seconds.
mod patience {
    use std::time::Duration;

    use referee::Patience;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
    struct Seconds {
        grace: u32,
        reminder: u32,
        after_reminder: u32,
    }

    impl Seconds {
        fn of(patience: &Patience) -> Self {
            let seconds = |time: Duration| time.as_secs().try_into().unwrap_or(u32::MAX);
            Self {
                grace: seconds(patience.grace),
                reminder: seconds(patience.reminder),
                after_reminder: seconds(patience.after_reminder),
            }
        }
    }

    impl Default for Seconds {
        fn default() -> Self {
            Self::of(&Patience::default())
        }
    }

    pub(super) fn serialize<S: Serializer>(patience: &Patience, to: S) -> Result<S::Ok, S::Error> {
        Seconds::of(patience).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Patience, D::Error> {
        let Seconds { grace, reminder, after_reminder } = Seconds::deserialize(from)?;
        let [grace, reminder, after_reminder] =
            [grace, reminder, after_reminder].map(|seconds| Duration::from_secs(seconds.into()));
        Ok(Patience { grace, reminder, after_reminder, ..Patience::default() })
    }
}

/// Why a settings file was refused.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ConfigError {
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{} is not Unicode text; save it as UTF-8", .0.display())]
    Encoding(PathBuf),
    #[error("{}, line {line}: {reason}", .file.display())]
    Invalid { file: PathBuf, line: usize, reason: String },
}

impl Config {
    /// The settings in the data folder's `lobby.toml`, or the defaults if it has none.
    ///
    /// # Errors
    /// As [`Config::read`].
    pub fn in_folder(data: &Path) -> Result<Self, ConfigError> {
        let file = data.join(crate::folder::SETTINGS);
        if file.exists() { Self::read(&file) } else { Ok(Self::default()) }
    }

    /// Reads a settings file. Paths in it are relative to the file.
    ///
    /// # Errors
    /// If it cannot be read, or holds an unknown setting or an invalid value.
    pub fn read(file: &Path) -> Result<Self, ConfigError> {
        let mut config: Self = read_toml(file)?;
        if let (Some(tls), Some(folder)) = (&mut config.tls, file.parent()) {
            tls.certificate = folder.join(&tls.certificate);
            tls.key = folder.join(&tls.key);
        }
        Ok(config)
    }

    /// Whether `address` is one of the trusted proxies.
    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(address))
    }
}

fn read_toml<T: DeserializeOwned>(file: &Path) -> Result<T, ConfigError> {
    let bytes = fs::read(file).map_err(|error| ConfigError::Unreadable(file.into(), error))?;
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    if damaged {
        return Err(ConfigError::Encoding(file.into()));
    }
    // The parser's own report quotes the line, which may be the password's.
    toml::from_str(&text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = before.split(|&byte| byte == b'\n').count();
        ConfigError::Invalid { file: file.into(), line, reason: error.message().to_owned() }
    })
}

/// An address to listen on: `127.0.0.1:8888`, `localhost`, or just a port for all interfaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeFromStr)]
pub struct ListenAddress(pub SocketAddr);

impl ListenAddress {
    /// Listens at `port` on all IPv4 interfaces. Port 0 is any free one.
    pub fn everywhere(port: u16) -> Self {
        Self((Ipv4Addr::UNSPECIFIED, port).into())
    }
}

impl FromStr for ListenAddress {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Self> {
        if let Ok(port) = text.trim().trim_start_matches(':').parse() {
            return Ok(Self::everywhere(port));
        }
        let address: Address = text.parse().map_err(io::Error::other)?;
        let found = (address.host(), address.port()).to_socket_addrs()?;
        found
            .min_by_key(SocketAddr::is_ipv6)
            .map(Self)
            .ok_or(io::ErrorKind::AddrNotAvailable.into())
    }
}
