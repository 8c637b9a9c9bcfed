//! The limits on connections.
//!
//! Sockets and players are counted apart. A native client is one of each. A browser is several
//! sockets while it loads a page, and then one socket and a player who is linked in memory.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use wire_protocol::Farewell;

use crate::{Limits, throttle::Origin};

/// The most sockets over a limit that are being told so at once.
const BEING_REFUSED: u64 = 64;
/// The open files kept for the database, the listeners, admin calls and metrics scrapes.
const RESERVED_FILES: u64 = 56;
/// The connections that a browser opens to one host, besides its WebSocket.
const SOCKETS_PER_BROWSER: u32 = 6;
/// How many browsers have room to load a page at the same moment.
const LOADING_BROWSERS: u32 = 250;

/// How many sockets this number of players may have.
fn sockets_for(players: u32) -> u32 {
    players.saturating_add(SOCKETS_PER_BROWSER * players.min(LOADING_BROWSERS))
}

/// A count of sockets or players, with a limit in all and a limit for each address.
#[derive(Debug, Default)]
struct Quota {
    capacity: u32,
    per_origin: u32,
    taken: u32,
    by_origin: HashMap<Origin, u32>,
}

impl Quota {
    fn take(&mut self, origin: Option<Origin>) -> Result<(), Farewell> {
        if origin.and_then(|it| self.by_origin.get(&it)).is_some_and(|&n| n >= self.per_origin) {
            return Err(Farewell::CrowdedAddress);
        }
        if self.taken >= self.capacity {
            return Err(Farewell::Full);
        }
        self.taken += 1;
        if let Some(origin) = origin {
            *self.by_origin.entry(origin).or_default() += 1;
        }
        Ok(())
    }

    fn give_back(&mut self, origin: Option<Origin>) {
        self.taken -= 1;
        if let Some(origin) = origin
            && let Some(count @ 2..) = self.by_origin.remove(&origin)
        {
            self.by_origin.insert(origin, count - 1);
        }
    }
}

/// One unit of a [`Quota`], which is given back when it is dropped.
#[derive(Debug)]
pub(super) struct Share {
    quota: watch::Sender<Quota>,
    origin: Option<Origin>,
}

impl Share {
    fn take(quota: &watch::Sender<Quota>, address: Option<IpAddr>) -> Result<Self, Farewell> {
        let (origin, mut taken) = (address.map(Origin::from), Ok(()));
        quota.send_modify(|quota| taken = quota.take(origin));
        taken.map(|()| Self { quota: quota.clone(), origin })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.quota.send_modify(|quota| quota.give_back(self.origin));
    }
}

/// A socket's share of the limits, or its turn to be told that there is none.
#[derive(Debug)]
pub(super) struct SocketPass {
    share: Option<Share>,
    refusal: Option<Farewell>,
    _turn: Option<OwnedSemaphorePermit>,
}

impl SocketPass {
    /// Why the socket is only to be told no, if it is over a limit.
    pub(super) fn refusal(&self) -> Option<Farewell> {
        self.refusal
    }

    /// Counts a proxy's socket as that of its `client`, whose address may have too many already.
    pub(super) fn count_as(&mut self, client: IpAddr) {
        let Some(share) = &mut self.share else { return };
        let origin = Some(Origin::from(client));
        if share.origin == origin {
            return;
        }
        share.quota.send_modify(|quota| {
            quota.give_back(share.origin);
            self.refusal = quota.take(origin).err();
            share.origin = origin.filter(|_| self.refusal.is_none());
            // A socket that is refused is still open.
            quota.taken += u32::from(self.refusal.is_some());
        });
    }
}

#[derive(Debug)]
pub(super) struct Admission {
    sockets: watch::Sender<Quota>,
    players: watch::Sender<Quota>,
    refusals: Arc<Semaphore>,
}

/// Raises this process's limit on open files as far as `limits` need, and gives what it then is.
fn open_files(limits: Limits) -> u64 {
    let wanted = u64::from(sockets_for(limits.connections.get())) + 1024;
    rlimit::increase_nofile_limit(wanted).unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot raise the limit on open files");
        wanted
    })
}

/// How many of the open `files` are kept for sockets that are being refused.
fn refusals_in(files: u64) -> u64 {
    (files.saturating_sub(RESERVED_FILES) / 8).clamp(1, BEING_REFUSED)
}

impl Admission {
    /// Admits what `limits` allow, and no more sockets than this process can open.
    pub(super) fn for_this_process(limits: Limits) -> Self {
        Self::new(limits, open_files(limits))
    }

    fn new(limits: Limits, files: u64) -> Self {
        let admission = Self {
            sockets: watch::Sender::default(),
            players: watch::Sender::default(),
            refusals: Arc::new(Semaphore::new(refusals_in(files) as usize)),
        };
        admission.set_limits(limits, files);
        admission
    }

    /// Goes by new limits. Those who are in stay in.
    pub(super) fn configure(&self, limits: Limits) {
        self.set_limits(limits, open_files(limits));
    }

    fn set_limits(&self, limits: Limits, files: u64) {
        let (players, per_address) =
            (limits.connections.get(), limits.connections_per_address.get());
        let spare = files.saturating_sub(RESERVED_FILES + refusals_in(files));
        let fit = spare.clamp(1, sockets_for(players).into()) as u32;
        if fit < players {
            tracing::warn!(
                "only {fit} connections fit in the limit of {files} open files; for more, raise \
                 its hard limit (ulimit -Hn, or LimitNOFILE in a service)"
            );
        }
        self.players.send_modify(|it| (it.capacity, it.per_origin) = (players, per_address));
        self.sockets
            .send_modify(|it| (it.capacity, it.per_origin) = (fit, sockets_for(per_address)));
    }

    /// Lets a socket in, or has it told why not. With no pass, it is just closed. A proxy's socket
    /// has no `client` yet.
    pub(super) async fn admit_socket(&self, client: Option<IpAddr>) -> Option<SocketPass> {
        let share = Share::take(&self.sockets, client);
        let (refusal, refusals) = (share.as_ref().err().copied(), Arc::clone(&self.refusals));
        let turn = match refusal {
            None => None,
            // Waiting here holds up later connections, but a full lobby would refuse those too.
            Some(Farewell::Full) => Some(refusals.acquire_owned().await.ok()?),
            Some(_) => Some(refusals.try_acquire_owned().ok()?),
        };
        Some(SocketPass { share: share.ok(), refusal, _turn: turn })
    }

    pub(super) fn admit_player(&self, address: IpAddr) -> Result<Share, Farewell> {
        Share::take(&self.players, Some(address))
    }

    pub(super) async fn all_sockets_closed(&self) {
        self.sockets.subscribe().wait_for(|sockets| sockets.taken == 0).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const PLENTY: u64 = 1 << 20;

    #[test]
    fn an_address_has_a_thousand_players_and_a_64_counts_as_one_address() {
        let admission = Admission::new(Limits::default(), PLENTY);
        let admit = |address: &str| admission.admit_player(address.parse().unwrap());
        let mut places: Vec<_> =
            (0..1_000).map(|host| admit(&format!("2001:db8::{host}")).unwrap()).collect();
        assert_eq!(admit("2001:db8::8000:0:0:0").err(), Some(Farewell::CrowdedAddress));
        admit("2001:db8:0:1::").unwrap();
        places.pop();
        admit("2001:db8::").unwrap();
    }

    #[test]
    fn a_lobby_has_twenty_thousand_players_however_few_files_it_can_open() {
        let admission = Admission::new(Limits::default(), 128);
        let admit = |bits| admission.admit_player(Ipv4Addr::from_bits(bits).into());
        let _places: Vec<_> = (0..20_000).map(|bits| admit(bits).unwrap()).collect();
        assert_eq!(admit(20_000).err(), Some(Farewell::Full));
    }

    #[tokio::test]
    async fn a_lobby_has_sockets_for_its_players_and_their_pages_or_as_many_as_it_can_open() {
        for (files, fit) in [(PLENTY, 21_500), (1024, 904), (128, 63)] {
            let (admission, mut passes) = (Admission::new(Limits::default(), files), Vec::new());
            for bits in 0..=fit {
                passes.extend(admission.admit_socket(Some(Ipv4Addr::from_bits(bits).into())).await);
            }
            assert_eq!(passes.pop().unwrap().refusal(), Some(Farewell::Full));
            assert!(passes.iter().all(|pass| pass.refusal().is_none()));
        }
    }

    #[tokio::test]
    async fn a_proxys_sockets_count_as_those_of_its_clients() {
        let (admission, mut passes) = (Admission::new(Limits::default(), PLENTY), Vec::new());
        for _ in 0..=2_500 {
            let mut pass = admission.admit_socket(None).await.unwrap();
            pass.count_as(Ipv4Addr::new(192, 0, 2, 1).into());
            passes.push(pass);
        }
        let mut last = passes.pop().unwrap();
        assert!(passes.iter().all(|pass| pass.refusal().is_none()));
        assert_eq!(last.refusal(), Some(Farewell::CrowdedAddress));
        last.count_as(Ipv4Addr::new(192, 0, 2, 2).into());
        assert_eq!(last.refusal(), None);
        drop((last, passes));
        let sockets = admission.sockets.borrow();
        assert_eq!((sockets.taken, sockets.by_origin.len()), (0, 0));
    }
}
