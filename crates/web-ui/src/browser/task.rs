//! The task that holds a browser's session.
//!
//! It asks one thing of the lobby at a time, so that it knows who is waiting for each answer or
//! refusal.

use std::{collections::VecDeque, future, net::IpAddr, sync::Arc, time::Duration};

use client_core::{BotError, Intent, Rejection, Session};
use futures_util::FutureExt;
use presenter::{table::Chats, tr};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};
use wire_protocol::{Answer, Refusal, Seek, TableId, TableKey};

use super::{
    Request,
    puzzles::OwnFile,
    screen::Screen,
    tab::{Tab, TabId},
};
use crate::{
    computers::{Permit, PoolUser},
    lists::REFRESH,
    pages::Route,
    site::Site,
};

/// The most tabs of one browser. One more closes the one that was used longest ago.
const MOST_TABS: usize = 16;
/// The most requests that can be waiting for the lobby.
const MOST_JOBS: usize = 32;
/// How long a session outlasts its last tab, so that nobody else notices a reload.
const LINGER: Duration = Duration::from_secs(3);
/// How long it does so while waiting at a private table. A phone closes the page while its owner
/// sends the link to a friend.
const LINGER_AT_PRIVATE_TABLE: Duration = Duration::from_mins(10);

type ReplySender = oneshot::Sender<Result<Option<Answer>, Rejection>>;

#[derive(Debug)]
pub(super) enum Input {
    /// A tab has opened at this path.
    Arrival(Box<Tab>, String),
    Request(TabId, Box<Request>),
    Departure(TabId, Departure),
    /// An intent from an HTTP request, such as a form or a download, which belongs to no tab.
    Http(Box<Intent>, ReplySender),
    /// A review has scored another move, a puzzle has changed, or the explorer has an answer.
    Progress,
    ComputerFailed(Box<BotError>),
    /// The player has uploaded a file of puzzles.
    File(Box<OwnFile>),
}

/// Lets work that runs elsewhere send [`Input::Progress`], so that the tabs are drawn again.
#[derive(Clone, Debug)]
pub(super) struct ProgressSender(mpsc::WeakSender<Input>);

impl ProgressSender {
    pub(super) async fn send(self) {
        if let Some(inbox) = self.0.upgrade() {
            inbox.send(Input::Progress).await.ok();
        }
    }

    /// Sends from a thread that is not the runtime's.
    pub(super) fn blocking_send(&self) {
        if let Some(inbox) = self.0.upgrade() {
            inbox.blocking_send(Input::Progress).ok();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Departure {
    Closed,
    Silent,
}

/// Something that waits until the lobby has answered all before it.
#[derive(Debug)]
pub(super) enum Job {
    Request(TabId, Box<Request>),
    Go(TabId, Option<Route>),
    Http(Box<Intent>, ReplySender),
}

/// Who is waiting for the lobby, and for what.
#[derive(Debug)]
pub(super) enum Asker {
    Http(ReplySender),
    Tab(TabId, Question),
}

/// What a tab has asked of the lobby, which decides what is done with the reply.
#[derive(Debug)]
pub(super) enum Question {
    /// Only a refusal is of interest.
    Plain,
    Move,
    Watch(TableKey),
    Archive(TableKey),
    List(presenter::lobby::Tab),
    /// A request for a seat, with a permit for each other seat that the computer is to take.
    Seat(Vec<Permit>),
}

/// What the lobby has replied so far to the present question.
#[derive(Debug, Default)]
pub(super) struct LobbyReply {
    pub(super) rejection: Option<Rejection>,
    pub(super) answer: Option<Answer>,
    pub(super) game: Option<TableId>,
}

/// A browser's session with the lobby, and its tabs.
#[derive(Debug)]
pub(super) struct Browser {
    pub(super) site: Arc<Site>,
    pub(super) session: Session,
    pub(super) pool_user: PoolUser,
    /// The tabs, from the least recently used to the most.
    pub(super) tabs: Vec<Tab>,
    pub(super) jobs: VecDeque<Job>,
    pub(super) asker: Option<Asker>,
    pub(super) progress_sender: ProgressSender,
    /// Whether the player has asked for a game that has yet to begin.
    pub(super) is_seeking: bool,
    /// The seek that they sent, if a tab may send it again after a lost connection.
    pub(super) seek: Option<Box<Seek>>,
    /// Until when the computer is not called back, after it has failed to come.
    pub(super) no_recall_until: Option<Instant>,
    pub(super) lobby_reply: Box<LobbyReply>,
    pub(super) chats: Chats,
    pub(super) own_file: Option<Box<OwnFile>>,
    inbox: mpsc::Receiver<Input>,
    /// The last of the lobby's pings that the tabs were sent.
    pinged: Option<u32>,
    /// When the lists on show are looked at again or, with no tabs, the session ends.
    timer: Option<Instant>,
    pub(super) is_stopped: bool,
}

impl Browser {
    pub(super) fn new(
        site: Arc<Site>,
        session: Session,
        address: IpAddr,
    ) -> (Box<Self>, mpsc::Sender<Input>) {
        let (sender, inbox) = mpsc::channel(MOST_JOBS);
        let weak_sender = sender.downgrade();
        let report = move |why| {
            weak_sender
                .upgrade()
                .and_then(|it| it.try_send(Input::ComputerFailed(Box::new(why))).ok());
        };
        let browser = Self {
            site,
            session,
            pool_user: PoolUser::new(address, report),
            tabs: Vec::new(),
            jobs: VecDeque::new(),
            asker: None,
            progress_sender: ProgressSender(sender.downgrade()),
            is_seeking: false,
            seek: None,
            no_recall_until: None,
            lobby_reply: Box::default(),
            chats: Chats::default(),
            own_file: None,
            inbox,
            pinged: None,
            timer: Some(Instant::now() + LINGER),
            is_stopped: false,
        };
        (Box::new(browser), sender)
    }

    pub(super) async fn run(mut self: Box<Self>) {
        while !self.is_stopped {
            let timer = async |time| match time {
                Some(time) => sleep_until(time).await,
                None => future::pending().await,
            };
            tokio::select! {
                biased;
                update = self.session.step() => {
                    if let Some(update) = update {
                        self.hear(update);
                    }
                    self.catch_up();
                }
                Some(input) = self.inbox.recv() => self.receive(input),
                () = timer(self.timer) => Box::pin(self.wake()).await,
            }
            while !self.is_stopped && self.session.is_settled() && self.has_work() {
                self.work().await;
                if !self.session.is_settled() {
                    self.catch_up();
                }
            }
            self.flush();
        }
    }

    /// Hears all the updates that are ready, so that a batch of them is drawn once.
    fn catch_up(&mut self) {
        while !self.is_stopped
            && let Some(update) = self.session.step().now_or_never()
        {
            if let Some(update) = update {
                self.hear(update);
            }
        }
    }

    fn has_work(&self) -> bool {
        self.asker.is_some() || !self.jobs.is_empty()
    }

    /// Concludes the last question, or else begins the next job. Opening a page is boxed, so that
    /// the task does not keep room for it as long as it lives.
    async fn work(&mut self) {
        let lobby_reply = std::mem::take(&mut *self.lobby_reply);
        match self.asker.take() {
            Some(Asker::Http(reply)) => {
                drop(reply.send(lobby_reply.rejection.map_or(Ok(lobby_reply.answer), Err)));
            }
            Some(Asker::Tab(tab, question)) => self.conclude(tab, question, lobby_reply).await,
            None => match self.jobs.pop_front() {
                Some(Job::Request(tab, request)) => self.handle(tab, *request),
                Some(Job::Go(tab, route)) => Box::pin(self.go(tab, route)).await,
                Some(Job::Http(intent, reply)) => {
                    self.session.send(*intent);
                    self.asker = Some(Asker::Http(reply));
                }
                None => {}
            },
        }
        if !self.has_work() {
            self.follow_shown_games();
        }
    }

    /// Sends an intent for a tab, whose question is [concluded](Self::conclude) with the answer.
    pub(super) fn ask(&mut self, tab: TabId, question: Question, intent: Intent) {
        self.session.send(intent);
        self.asker = Some(Asker::Tab(tab, question));
    }

    pub(super) fn tab(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    pub(super) fn follow_shown_games(&mut self) {
        if !self.tabs.is_empty() {
            self.session.keep(self.tabs.iter().filter_map(|tab| tab.screen.table()).collect());
        }
    }

    fn receive(&mut self, input: Input) {
        match input {
            Input::Arrival(tab, path) => {
                if self.tabs.len() == MOST_TABS {
                    let mut oldest = self.tabs.remove(0);
                    let language = oldest.viewer.language;
                    oldest.stop(&tr!(language, "web-too-many-tabs"));
                }
                self.jobs.push_back(Job::Go(tab.id, path.parse().ok()));
                self.tabs.push(*tab);
                self.tabs.shrink_to_fit();
                (self.pinged, self.timer) = (None, None);
            }
            Input::Request(_, request) if let Request::Pong { number } = *request => {
                self.session.pong(number);
            }
            Input::Request(id, request) => self.enqueue(id, request),
            Input::Departure(id, how) => {
                self.tabs.retain(|tab| tab.id != id);
                if self.tabs.is_empty() {
                    self.linger(how);
                } else if !self.has_work() {
                    self.follow_shown_games();
                }
            }
            Input::Http(intent, reply) if self.jobs.len() < MOST_JOBS => {
                self.jobs.push_back(Job::Http(intent, reply));
            }
            Input::Http(_, reply) => drop(reply.send(Err(Refusal::TooFast.into()))),
            Input::File(file) => self.own_file = Some(file),
            Input::ComputerFailed(why) => self.computer_failed(&why),
            Input::Progress => self.tabs.iter_mut().for_each(|tab| tab.is_stale = true),
        }
    }

    fn enqueue(&mut self, id: TabId, request: Box<Request>) {
        let Some(place) = self.tabs.iter().position(|tab| tab.id == id) else { return };
        if self.jobs.len() < MOST_JOBS {
            self.jobs.push_back(Job::Request(id, request));
        } else {
            let tab = &mut self.tabs[place];
            tab.refuse(&Refusal::TooFast.into());
            tab.canvas.patch().is_refused |= matches!(*request, Request::Move { .. });
        }
        self.tabs[place..].rotate_left(1);
    }

    fn is_at_private_table(&self) -> bool {
        self.session.view().waiting.as_ref().is_some_and(|waiting| waiting.code.is_some())
    }

    /// Sets the time at which the session ends, now that it has no tabs.
    pub(super) fn linger(&mut self, how: Departure) {
        let time = match how {
            _ if self.is_at_private_table() => LINGER_AT_PRIVATE_TABLE,
            Departure::Closed => LINGER,
            Departure::Silent => Duration::ZERO,
        };
        self.timer = Some(Instant::now() + time);
    }

    async fn wake(&mut self) {
        self.timer = None;
        if self.tabs.is_empty() {
            self.is_stopped = !self.has_work() && self.inbox.is_empty();
            self.timer = Some(Instant::now() + LINGER);
        }
        for tab in &mut self.tabs {
            tab.refresh_tournament(&self.site.lobby).await;
            for shown in tab.screen.listings() {
                if let Some(listing) = self.site.lists.get(shown.page).await {
                    tab.is_stale |= listing != *shown;
                    *shown = listing;
                }
            }
        }
        if self.recall_computers().is_err() {
            self.timer = Some(Instant::now() + REFRESH);
        }
    }

    /// Draws the tabs that need it, and sends them what there is.
    fn flush(&mut self) {
        if let Some(ping) =
            self.session.ping().filter(|&ping| self.pinged.replace(ping) != Some(ping))
        {
            self.tabs.iter_mut().for_each(|tab| tab.canvas.patch().ping = Some(ping));
        }
        if self.tabs.is_empty() {
            if let Some(ping) = self.session.ping().filter(|_| self.is_at_private_table()) {
                self.session.pong(ping);
            }
            return;
        }
        let is_waiting_for_pool =
            self.tabs.iter().any(|tab| tab.is_stale) && self.recall_computers().is_err();
        let Self { site, session, chats, tabs, timer, seek, .. } = self;
        tabs.retain_mut(|tab| {
            if std::mem::take(&mut tab.is_stale) {
                tab.draw(site, session.view(), chats);
                if matches!(tab.screen, Screen::Waiting) {
                    tab.canvas.patch().seek.clone_from(seek);
                }
            }
            tab.flush()
        });
        if is_waiting_for_pool || tabs.iter_mut().any(|tab| tab.screen.is_polled()) {
            timer.get_or_insert_with(|| Instant::now() + REFRESH);
        }
    }
}
