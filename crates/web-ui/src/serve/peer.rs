//! Who a request comes from, and whether others could have read it on the way.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use lobby_server::Config;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_PROTO: &str = "x-forwarded-proto";
/// The headers by which a proxy gives itself away.
const PROXY_HEADERS: [&str; 5] = [FORWARDED_FOR, FORWARDED_PROTO, "forwarded", "x-real-ip", "via"];

/// The client of a request. Every request has it as an extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Peer {
    /// Its real address, also behind a trusted proxy.
    pub(crate) address: IpAddr,
    /// How its request travelled.
    pub(crate) security: Security,
}

/// How a request travelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Security {
    /// By HTTPS, to the lobby or to a trusted proxy.
    Encrypted,
    /// By plain HTTP, without leaving this machine.
    Loopback,
    /// By plain HTTP, over a network.
    Plain,
}

impl Security {
    /// Whether a password may be asked for or accepted.
    pub(crate) fn carries_secrets(self) -> bool {
        self != Self::Plain
    }
}

impl Peer {
    /// The other end of a connection.
    pub(super) fn connected(address: IpAddr, is_encrypted: bool) -> Self {
        let security = match (is_encrypted, address.is_loopback()) {
            (true, _) => Security::Encrypted,
            (false, true) => Security::Loopback,
            (false, false) => Security::Plain,
        };
        Self { address, security }
    }

    /// The client of a request that this peer has sent. There is none if a trusted proxy has named
    /// one that cannot be read.
    pub(super) fn client_of(self, headers: &HeaderMap, config: &Config) -> Option<Self> {
        if !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name)) {
            return Some(self);
        }
        if !config.trusts(self.address) {
            // An untrusted proxy's headers are not believed, but they show that the request may
            // have begun on another machine.
            let is_local = self.security == Security::Loopback;
            return Some(Self {
                security: if is_local { Security::Plain } else { self.security },
                ..self
            });
        }
        // Each proxy appends the address that it heard from. The client is the last one that is not
        // trusted, and could have made up any before it.
        let mut address = self.address;
        let mut hops = latest_first(headers, FORWARDED_FOR);
        while config.trusts(address)
            && let Some(hop) = hops.next()
        {
            let with_port = || hop.parse().map(|it: SocketAddr| it.ip());
            address = hop.parse().or_else(|_| with_port()).ok()?.to_canonical();
        }
        let scheme = latest_first(headers, FORWARDED_PROTO).next();
        let is_named = headers.contains_key(FORWARDED_FOR);
        let security = if scheme.is_some_and(|it| it.eq_ignore_ascii_case("https")) {
            Security::Encrypted
        } else if is_named && address.is_loopback() && self.address.is_loopback() {
            Security::Loopback
        } else {
            Security::Plain
        };
        Some(Self { address, security })
    }
}

/// The items of a header that is a list, from its end. One that is not ASCII comes out empty.
fn latest_first<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(name).into_iter().rev();
    let items = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}
