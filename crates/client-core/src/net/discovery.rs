//! Finding lobbies on this machine and on the LAN.

use std::{
    collections::HashSet,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use mdns_sd::{ServiceDaemon, ServiceEvent};
use tokio::{task::JoinSet, time::timeout};
use wire_protocol::{DEFAULT_PORT, Fingerprint, MDNS_SERVICE, Name, Venue};

use super::{Contact, Dialer, Expecting};
use crate::{Home, HomeError, home::Keyring};

/// mDNS repeats a query after a second, so this covers one lost packet.
const MDNS_LISTENING_TIME: Duration = Duration::from_millis(1500);
const PROBE_LIMIT: Duration = Duration::from_secs(2);
const MOST_CANDIDATES: usize = 64;

/// A lobby that has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundLobby {
    /// What it calls itself.
    pub name: Name,
    /// Where it is.
    pub address: SocketAddr,
    /// Its key.
    pub fingerprint: Fingerprint,
}

impl FoundLobby {
    /// A guest's way in. The player chose a lobby and not an address, so one whose key is known is
    /// welcome even where another used to be.
    ///
    /// # Errors
    /// If the client's folder cannot be used.
    pub fn dialer(&self, home: Home) -> Result<Dialer, HomeError> {
        let trust = Keyring::open(&home)?.with_key(self.fingerprint).map(|lobby| lobby.key);
        Ok(Dialer {
            trust,
            expecting: Expecting::FoundLobby,
            ..Dialer::new(self.address.into(), home)
        })
    }
}

/// The lobbies on this machine's usual port, and those that announce themselves by mDNS, by name.
/// It takes about two seconds. Names and keys come from the lobbies, and not from the announcements.
pub async fn find_lobbies() -> Vec<FoundLobby> {
    let (mut probes, mut tried) = (JoinSet::new(), HashSet::new());
    let mut consider = |address: SocketAddr| {
        if tried.len() < MOST_CANDIDATES && tried.insert(address) {
            probes.spawn(probe(address));
        }
    };
    consider((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into());
    // Without multicast there is still this machine.
    if let Ok(daemon) = ServiceDaemon::new().map(MdnsBrowser) {
        timeout(MDNS_LISTENING_TIME, daemon.browse(consider)).await.ok();
    }
    let mut found: Vec<_> = probes.join_all().await.into_iter().flatten().collect();
    // Of one lobby's addresses, loopback lasts longest, and then IPv4.
    found.sort_by_key(|lobby| {
        (lobby.name.key(), lobby.fingerprint.0, !lobby.address.ip().is_loopback(), lobby.address)
    });
    found.dedup_by_key(|lobby| lobby.fingerprint);
    found
}

/// An mDNS thread, which ends when this is dropped.
struct MdnsBrowser(ServiceDaemon);

impl MdnsBrowser {
    async fn browse(&self, mut consider: impl FnMut(SocketAddr)) -> Option<()> {
        let events = self.0.browse(MDNS_SERVICE).ok()?;
        loop {
            if let ServiceEvent::ServiceResolved(service) = events.recv_async().await.ok()? {
                let ips = service.get_addresses().iter().map(mdns_sd::ScopedIp::to_ip_addr);
                ips.filter(|ip| !matches!(ip, IpAddr::V6(v6) if v6.is_unicast_link_local()))
                    .for_each(|ip| consider((ip, service.get_port()).into()));
            }
        }
    }
}

impl Drop for MdnsBrowser {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

async fn probe(address: SocketAddr) -> Option<FoundLobby> {
    let Contact { greeting, key, .. } = Contact::make(&address.into(), PROBE_LIMIT).await.ok()?;
    (greeting.venue == Venue::Lobby).then_some(FoundLobby {
        name: greeting.name,
        address,
        fingerprint: key,
    })
}
