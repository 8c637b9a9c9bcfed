//! A client's side of the protocol, as a state machine with no I/O.

mod beside;
mod games;
mod intents;
mod messages;
mod own_move;
mod table;
mod waiting;

use std::{
    collections::{BTreeMap, VecDeque},
    mem,
    time::Instant,
};

use referee::Event;
use wire_protocol::{
    ClientMessage, DirectReport, DirectStep, Page, Request, RequestId, Secret, TableId, TableKey,
    Welcome,
};

use self::{games::NewGame, own_move::OwnMove};
use crate::{Link, Online, Rejection, Stop, Update, View};

/// What is to be done with a request's reply.
#[derive(Debug)]
enum Purpose {
    /// It asked for a game, with this seek or join.
    Seek(Request),
    /// It played this ply at this table.
    Move(TableId, u32),
    /// The player asked to have this game in front.
    Watch(TableKey),
    /// It asked for a game that began while there was no connection.
    Resume,
    /// It asked again for the game that is in front.
    Resync(TableId),
    /// It asked the archive how this game ended, since its table is gone.
    Recover(TableId),
    /// The player is getting up from this table.
    Leave(TableId),
    /// It ended a subscription that the client has no more use for.
    Unsubscribe(TableId),
    /// It set a password, along with this secret for this machine.
    SetPassword(Secret),
    /// The player asked, and is told this if it is done.
    Confirm(Box<Update>),
    /// The player asked, and is told of a refusal.
    Player,
    /// Nobody is waiting for it.
    Background,
}

/// How far [`Intent::Attend`](crate::Intent::Attend) has come at a hosted table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attendance {
    Idle,
    /// The player has asked for a seat, and is to watch if there is none.
    AwaitingSeat,
    /// The table was full, and the list of games has been asked for to learn which to watch.
    AwaitingList,
}

/// Folds a lobby's messages into a [`View`], and turns intents into requests. It resyncs by itself
/// when it has missed something, and after a reconnection takes up what it was doing.
///
/// It keeps a row for each of the player's games, and subscribes to the one that is in front.
///
/// It starts disconnected. Feed it through the `handle_*` methods, and after each drain
/// [`poll_message`](Self::poll_message) and [`poll_update`](Self::poll_update). Pings are the
/// connection's business.
#[derive(Debug)]
pub struct Remote {
    view: View,
    updates: VecDeque<Update>,
    outgoing: VecDeque<ClientMessage>,
    direct_steps: VecDeque<DirectStep>,
    last_request: RequestId,
    awaited: BTreeMap<RequestId, Purpose>,
    /// The seek or join that is to get the player a game. The lobby forgets it with the connection.
    seek: Option<Request>,
    /// The game that has begun last, until its snapshot has come.
    new_game: Option<NewGame>,
    own_move: Option<OwnMove>,
    /// The games that stay subscribed when another comes to the front.
    kept: Vec<TableId>,
    /// The earlier events of the snapshot that is on its way.
    backlog: Vec<Event>,
    browsing: Option<Page>,
    attendance: Attendance,
    /// The secret that went with the latest password, until the session has stored it.
    accepted_secret: Option<Secret>,
}

impl Remote {
    /// A client of this lobby or hosted table.
    pub fn new(online: Online) -> Self {
        Self {
            view: View {
                online: Some(Online { link: Link::Connecting, ..online }),
                ..View::default()
            },
            updates: VecDeque::new(),
            outgoing: VecDeque::new(),
            direct_steps: VecDeque::new(),
            last_request: RequestId::default(),
            awaited: BTreeMap::new(),
            seek: None,
            new_game: None,
            own_move: None,
            kept: Vec::new(),
            backlog: Vec::new(),
            browsing: None,
            attendance: Attendance::Idle,
            accepted_secret: None,
        }
    }

    /// All that it knows.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whether every request has had its reply.
    pub fn is_settled(&self) -> bool {
        self.awaited.is_empty()
    }

    /// Whether a move has been neither played nor refused yet.
    pub fn has_move_underway(&self) -> bool {
        self.own_move.is_some()
    }

    /// The player is signed in, on a new connection. A live game that is new to this client comes
    /// to the front, unless the player is in the middle of another.
    pub fn handle_welcome(&mut self, welcome: Welcome, now: Instant) {
        if let Some(online) = &mut self.view.online {
            (online.name, online.link) = (welcome.name, Link::Up);
            online.has_password = welcome.has_password;
        }
        self.view.entries = welcome.entries;
        self.announce(Update::Connected);
        self.receive_chat_rules(welcome.chat);
        self.replace_games(welcome.games, now);
        self.resume_table();
        self.resume_seek();
        if self.browsing.is_some() {
            self.request(Request::Browse(self.browsing), Purpose::Background);
        }
    }

    /// The connection is lost.
    pub fn handle_disconnection(&mut self) {
        self.set_link(Link::Connecting);
        self.announce(Update::Reconnecting);
        self.outgoing.clear();
        self.backlog.clear();
        self.view.beside.clear();
        let front = self.front();
        self.own_move.take_if(|own| Some(own.table) != front);
        for purpose in mem::take(&mut self.awaited).into_values() {
            match purpose {
                Purpose::Seek(seek) => self.seek = Some(seek),
                // It is sent again if its position still stands.
                Purpose::Move(table, _) if self.front() == Some(table) => {}
                Purpose::Resume
                | Purpose::Resync(_)
                | Purpose::Recover(_)
                | Purpose::Unsubscribe(_)
                | Purpose::Background => {}
                _ => self.reject(Rejection::Unanswered),
            }
        }
        let challenges = self.view.challenges.drain(..);
        self.updates.extend(challenges.map(|table| Update::ChallengeWithdrawn(table.id)));
    }

    /// The connection will not come back.
    pub fn handle_stop(&mut self, why: Stop, now: Instant) {
        self.set_link(Link::Stopped);
        self.awaited.clear();
        if self.own_move.take().is_some() {
            self.reject(Rejection::Unanswered);
        }
        // Only the referee gives a result, so an unfinished game stays unfinished here.
        self.view.table.iter_mut().for_each(|view| view.table.pause_clock(now));
        self.announce(Update::Stopped(why));
    }

    /// The next message to send.
    pub fn poll_message(&mut self) -> Option<ClientMessage> {
        self.outgoing.pop_front()
    }

    /// The next change to tell the UI of.
    pub fn poll_update(&mut self) -> Option<Update> {
        self.updates.pop_front()
    }

    pub(crate) fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }

    pub(crate) fn announce(&mut self, update: Update) {
        self.updates.push_back(update);
    }

    /// The secret that a change of password has made this machine's.
    pub(crate) fn poll_accepted_secret(&mut self) -> Option<Secret> {
        self.accepted_secret.take()
    }

    /// The next step of setting up a direct game, which takes I/O.
    pub(crate) fn poll_direct_step(&mut self) -> Option<DirectStep> {
        self.direct_steps.pop_front()
    }

    pub(crate) fn report_direct(&mut self, report: DirectReport) {
        self.request(Request::Direct(report), Purpose::Background);
    }

    /// The number of the game that is in front.
    fn front(&self) -> Option<TableId> {
        self.view.table.as_ref()?.id
    }

    fn is_up(&self) -> bool {
        self.view.link() == Some(Link::Up)
    }

    fn is_awaiting(&self, is_it: impl Fn(&Purpose) -> bool) -> bool {
        self.awaited.values().any(is_it)
    }

    fn set_link(&mut self, link: Link) {
        if let Some(online) = &mut self.view.online {
            online.link = link;
        }
    }

    /// Sends a request, if there is a connection to send it on.
    fn request(&mut self, request: Request, purpose: Purpose) {
        if self.is_up() {
            self.last_request.0 = self.last_request.0.wrapping_add(1);
            self.awaited.insert(self.last_request, purpose);
            self.outgoing.push_back(ClientMessage::Request(self.last_request, request));
        }
    }

    fn reject(&mut self, why: impl Into<Rejection>) {
        self.announce(Update::Rejected(why.into()));
    }
}
