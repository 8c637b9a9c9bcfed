//! One session for each browser, which all its tabs share.
//!
//! A task holds the session. Each tab's [socket](socket) sends it [requests](Request), and gets
//! back [patches](patch::Patch): the parts of its page that have changed.

mod board;
mod canvas;
mod computer;
mod dispatch;
mod explorer;
mod game;
mod navigation;
mod patch;
mod play_out;
mod puzzles;
mod replay;
mod request;
mod screen;
mod socket;
mod tab;
mod task;
mod tournament;
mod updates;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Instant,
};

use client_core::{ConnectError, Intent, Rejection, Session};
use lobby_server::Bucket;
use presenter::puzzles::Course;
use tokio::sync::{mpsc, oneshot};
use wire_protocol::{Answer, Farewell, Password, PlayerKind, Proof, RunId, SignIn, Visit};

use self::{
    puzzles::OwnFile,
    task::{Browser, Input},
};
pub(crate) use self::{
    request::{Opponent, Request},
    socket::upgrade,
};
use crate::{
    serve::Peer,
    site::{Identity, Site},
};

/// What a browser signs in with.
#[derive(Debug)]
pub(crate) struct Credentials {
    pub(crate) identity: Identity,
    pub(crate) peer: Peer,
    pub(crate) proof: Option<Proof>,
    /// The lobby's password as it was typed. With none, the cookie must show that it is not needed.
    pub(crate) lobby_password: Option<Password>,
}

impl Credentials {
    pub(crate) fn new(identity: Identity, peer: Peer) -> Self {
        Self { identity, peer, proof: None, lobby_password: None }
    }

    async fn sign_in(&self, site: &Site) -> Result<Session, ConnectError> {
        let Self { identity, peer, .. } = self;
        for name in identity.names(&site.keys) {
            let sign_in = SignIn {
                name,
                kind: PlayerKind::Person,
                secret: identity.secret(&site.keys),
                proof: self.proof.clone(),
                lobby_password: self.lobby_password.clone().or_else(|| identity.admission(site)),
                visit: Visit::First(RunId(fastrand::u64(..))),
                mark: Some(identity.mark(&site.keys)),
            };
            match Session::relayed(site.lobby.clone(), peer.address, sign_in).await {
                Err(ConnectError::Refused(Farewell::NameTaken)) => {}
                result => return result,
            }
        }
        Err(Farewell::NameTaken.into())
    }
}

/// A handle on a browser's task.
#[derive(Clone, Debug)]
pub(crate) struct Handle {
    inbox: mpsc::Sender<Input>,
    /// The rate limit on requests, which all its tabs share.
    requests: Arc<Mutex<Bucket>>,
    /// Whether the name had a password when the session began.
    pub(crate) had_password: bool,
}

impl Handle {
    fn requests(&self) -> MutexGuard<'_, Bucket> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has the session hold the player's file of puzzles, in place of any other.
    pub(crate) async fn hold_file(&self, course: Course, notice: Option<String>) {
        self.inbox.send(Input::File(Box::new(OwnFile { course, notice }))).await.ok();
    }

    /// Sends an intent on behalf of an HTTP request, and waits for the answer.
    pub(crate) async fn ask(&self, intent: Intent) -> Result<Option<Answer>, Rejection> {
        let (reply, replied) = oneshot::channel();
        self.inbox.send(Input::Http(Box::new(intent), reply)).await.ok();
        replied.await.unwrap_or(Err(Rejection::Unanswered))
    }
}

/// A browser's entry in [`Browsers`]. It is locked during a sign-in, so that two tabs never start
/// two sessions that displace each other.
type Slot = tokio::sync::Mutex<Option<Handle>>;

/// The browsers that have a session, by their secrets.
#[derive(Debug)]
pub(crate) struct Browsers {
    site: Arc<Site>,
    slots: Mutex<HashMap<[u8; 32], Weak<Slot>>>,
}

impl Browsers {
    pub(crate) fn new(site: Arc<Site>) -> Self {
        Self { site, slots: Mutex::default() }
    }

    /// The browser's running session. A new one is started if there is none, or if there is a
    /// password to check.
    pub(crate) async fn enter(&self, credentials: Credentials) -> Result<Handle, ConnectError> {
        let site = &self.site;
        let Credentials { identity, peer, proof, lobby_password } = &credentials;
        let slot = self.slot(identity.secret(&site.keys).0);
        let mut running = slot.lock().await;
        let is_admitted = site.settings.password().is_none() || identity.admission(site).is_some();
        if is_admitted
            && proof.is_none()
            && lobby_password.is_none()
            && let Some(handle) = running.as_ref().filter(|handle| !handle.inbox.is_closed())
        {
            return Ok(handle.clone());
        }
        let session = Box::pin(credentials.sign_in(site)).await?;
        let had_password = session.view().online.as_ref().is_some_and(|it| it.has_password);
        let (browser, inbox) = Browser::new(Arc::clone(site), session, peer.address);
        let entry = Arc::clone(&slot);
        tokio::spawn(async move {
            browser.run().await;
            // The map holds the slot weakly, so this keeps it alive while the session runs.
            drop(entry);
        });
        let requests = Arc::new(Mutex::new(Bucket::new(Instant::now())));
        Ok(running.insert(Handle { inbox, requests, had_password }).clone())
    }

    fn slot(&self, secret: [u8; 32]) -> Arc<Slot> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        // Sweeping only when the map would grow keeps the cost per call constant.
        if slots.len() == slots.capacity() {
            slots.retain(|_, slot| slot.strong_count() > 0);
            let room = slots.len();
            slots.reserve(room);
        }
        let entry = slots.entry(secret).or_default();
        let slot = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&slot);
        slot
    }
}
