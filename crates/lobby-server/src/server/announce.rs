//! Announcing a lobby on the LAN, by mDNS.

use std::net::{IpAddr, SocketAddr};

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use tokio::time::timeout;
use wire_protocol::{Fingerprint, MDNS_SERVICE};

pub(super) struct Announcement {
    daemon: ServiceDaemon,
    service: String,
}

impl Announcement {
    /// Announces `address` on the interfaces that it covers. A lobby on loopback opens no mDNS socket.
    pub(super) fn start(address: SocketAddr, fingerprint: Fingerprint) -> Option<Self> {
        if address.ip().to_canonical().is_loopback() {
            return None;
        }
        Self::register(address, fingerprint)
            .inspect_err(|error| tracing::warn!(%error, "cannot announce the lobby on the LAN"))
            .ok()
    }

    /// The record says only where to connect. Clients take the name and key from the lobby itself.
    fn register(address: SocketAddr, fingerprint: Fingerprint) -> mdns_sd::Result<Self> {
        let instance = format!("qiyuan-{}", hex::encode(&fingerprint.0[..6]));
        let host = format!("{instance}.local.");
        let service = |ips: &[IpAddr]| {
            ServiceInfo::new(MDNS_SERVICE, &instance, &host, ips, address.port(), None)
        };
        let (interfaces, service) = match address.ip() {
            ip if !ip.is_unspecified() => (IfKind::Addr(ip), service(&[ip])?),
            IpAddr::V4(_) => (IfKind::IPv4, service(&[])?.enable_addr_auto()),
            IpAddr::V6(_) => (IfKind::All, service(&[])?.enable_addr_auto()),
        };
        let daemon = ServiceDaemon::new()?;
        daemon.disable_interface(IfKind::All)?;
        daemon.enable_interface(interfaces)?;
        daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        let name = service.get_fullname().to_owned();
        daemon.register(service)?;
        Ok(Self { daemon, service: name })
    }

    /// Tells the LAN that the lobby is gone.
    pub(super) async fn withdraw(self) {
        if let Ok(done) = self.daemon.unregister(&self.service) {
            timeout(super::CLOSE_LIMIT, done.recv_async()).await.ok();
        }
        self.daemon.shutdown().ok();
    }
}
