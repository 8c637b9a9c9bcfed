//! The addresses and names under which a lobby is reached.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::LazyLock,
};

use wire_protocol::Name;

use super::http::is_private;
use crate::{Config, store::Exposure};

static MACHINE: LazyLock<String> =
    LazyLock::new(|| gethostname::gethostname().to_string_lossy().into_owned());

pub(super) fn machine_name() -> Name {
    let name: String = MACHINE.chars().take(Name::LONGEST).collect();
    name.parse().or_else(|_| "Qiyuan".parse()).expect("the fallback is a valid name")
}

/// The address at which this machine reaches a listener that is `bound` there.
pub(super) fn local(bound: SocketAddr) -> SocketAddr {
    let ip = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    SocketAddr::new(ip, bound.port())
}

/// The addresses at which other machines reach a listener that is `bound` there.
pub(super) fn public(bound: SocketAddr) -> Vec<SocketAddr> {
    if bound.ip().is_loopback() {
        return Vec::new();
    }
    let serves = |interface: &if_addrs::Interface| match bound.ip() {
        ip if !ip.is_unspecified() => interface.ip() == ip,
        IpAddr::V4(_) => interface.ip().is_ipv4() && interface.is_oper_up(),
        IpAddr::V6(_) => !interface.is_link_local() && interface.is_oper_up(),
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let serving = interfaces.filter(|interface| !interface.is_loopback() && serves(interface));
    serving.map(|interface| SocketAddr::new(interface.ip(), bound.port())).collect()
}

/// The URLs at which browsers reach the lobby. The operator's URL or domain comes first, and then
/// the addresses that need no certificate.
pub(super) fn urls(bound: SocketAddr, config: &Config) -> Vec<String> {
    let domain = config.domain.as_ref().map(|domain| format!("https://{domain}/"));
    let named = config.url.as_ref().map(ToString::to_string).or(domain);
    let (private, other): (Vec<_>, Vec<_>) =
        public(bound).into_iter().partition(|address| is_private(address.ip()));
    let mut urls = Vec::from_iter(named);
    urls.extend(private.iter().map(|address| format!("http://{address}/")));
    urls.extend(other.iter().map(|address| format!("https://{address}/")));
    if urls.is_empty() {
        urls.push(format!("http://{}/", local(bound)));
    }
    urls
}

/// Where the links that the desk hands out lead. Each has a final slash.
#[derive(Debug)]
pub(crate) struct Urls {
    pub(crate) for_players: String,
    /// Whether the players' URL can be overheard.
    pub(crate) exposure: Exposure,
    /// The URLs for organisers, the best first. None of them can be overheard.
    pub(crate) for_organisers: Vec<String>,
}

impl Urls {
    pub(crate) fn of(bound: SocketAddr, config: &Config) -> Self {
        let own = local(bound);
        let loopback = own.ip().is_loopback().then(|| format!("http://{own}/"));
        let is_private = |url: &String| url.starts_with("https:") || Some(url) == loopback.as_ref();
        let for_players = urls(bound, config).swap_remove(0);
        let exposure =
            if is_private(&for_players) { Exposure::Private } else { Exposure::CanBeOverheard };

        let mut for_organisers = Vec::new();
        let with_own_certificate = public(bound).into_iter().map(|it| format!("https://{it}/"));
        let has_name = config.url.is_some() || config.domain.is_some();
        let named = Some(for_players.clone()).filter(|url| has_name && is_private(url));
        for url in named.into_iter().chain(loopback.clone()).chain(with_own_certificate) {
            if !for_organisers.contains(&url) {
                for_organisers.push(url);
            }
        }
        Self { for_players, exposure, for_organisers }
    }
}

pub(super) fn is_own_name(host: &str, config: &Config) -> bool {
    let short_name = MACHINE.split('.').next().unwrap_or_default();
    host.parse::<IpAddr>().is_ok()
        || host == "localhost"
        || host.eq_ignore_ascii_case(&MACHINE)
        || host.strip_suffix(".local").unwrap_or(host).eq_ignore_ascii_case(short_name)
        || config.domain.iter().chain(&config.host_names).any(|name| name.as_str() == host)
        || config.url.as_ref().is_some_and(|url| url.host() == host)
}
