//! From intents to requests.

use referee::{Command, OfferId};
use wire_protocol::{
    Action, ChatScope, PasswordChange, Refusal, Request, Route, Secret, TableId, TableKey,
};

use super::{Attendance, Purpose, Remote};
use crate::{Intent, Link, Rejection, TableView, Update};

impl Remote {
    /// The player wants something.
    pub fn handle_intent(&mut self, intent: Intent) {
        if let Err(why) = self.attempt(intent) {
            self.reject(why);
        }
    }

    fn attempt(&mut self, intent: Intent) -> Result<(), Rejection> {
        match intent {
            Intent::Move(text) => self.play(&text),
            Intent::Resign => self.command(Command::Resign),
            Intent::Abort => self.command(Command::Abort),
            Intent::Offer(kind) => self.command(Command::Offer(kind)),
            Intent::Accept => match self.challenge_to_answer() {
                Some(table) => self.attempt(Intent::Join(TableKey::Id(table), Route::Lobby)),
                None => self.command(Command::Accept(self.open_offer()?)),
            },
            Intent::Decline => match self.challenge_to_answer() {
                Some(table) => self.attempt(Intent::DeclineChallenge(table)),
                None => self.command(Command::Decline(self.open_offer()?)),
            },
            Intent::Withdraw => self.command(Command::Withdraw(self.open_offer()?)),
            Intent::Claim => self.act(Action::Claim),
            Intent::Wait => self.act(Action::Wait),
            Intent::Hint => Err(Rejection::NoHintsOnline),
            // A session starts the bots, if the table is one that can be filled.
            Intent::Fill(_) => Err(Rejection::CannotFill),
            Intent::Chat(ChatScope::Lobby, text) => self.ask(Request::Shout(text), Purpose::Player),
            Intent::Chat(ChatScope::Table, text) => {
                let table = self.current_table().ok_or(Refusal::NotAtGame)?;
                self.ask(Request::Say(table, text), Purpose::Player)
            }
            Intent::Block(name) => {
                self.confirm(Request::Block(name.clone()), Update::Blocked(name))
            }
            Intent::Unblock(name) => {
                self.confirm(Request::Unblock(name.clone()), Update::Unblocked(name))
            }
            Intent::Report(name, reason) => {
                self.confirm(Request::Report(name.clone(), reason), Update::Reported(name))
            }
            Intent::Seek(seek) => self.seek(Request::Seek(Box::new(seek))),
            Intent::Join(key, route) => self.seek(Request::Join(key, route)),
            Intent::Attend => {
                let terms = self.view.hosted_terms().ok_or(Refusal::OutOfPlace)?.clone();
                self.attendance = Attendance::AwaitingSeat;
                self.attempt(Intent::Seek(terms.into()))
            }
            Intent::DeclineChallenge(table) => {
                self.ask(Request::DeclineChallenge(table), Purpose::Player)
            }
            Intent::Watch(table) => self.watch(table),
            Intent::Leave => self.leave(),
            Intent::Browse(page) => {
                self.browsing = page;
                self.request(Request::Browse(page), Purpose::Background);
                Ok(())
            }
            Intent::Tournament(id, request) => {
                self.ask(Request::Tournament(id, request), Purpose::Player)
            }
            Intent::Query(query) => self.ask(Request::Query(query), Purpose::Player),
            // A session adds this machine's secret to these, if it is in a lobby.
            Intent::SetPassword { .. } | Intent::SignOut => Err(Rejection::NeedsLobby),
            Intent::Trust => {
                self.view.online.iter_mut().for_each(|online| online.is_trusted = true);
                Ok(())
            }
        }
    }

    pub(crate) fn set_password(&mut self, change: PasswordChange) -> Result<(), Rejection> {
        self.require_trusted_lobby()?;
        let purpose = Purpose::SetPassword(change.secret);
        self.ask(Request::SetPassword(Box::new(change)), purpose)
    }

    pub(crate) fn sign_out(&mut self, secret: Secret) -> Result<(), Rejection> {
        self.ask(Request::SignOut(secret), Purpose::Player)
    }

    /// Gives up the game in front, as a player does who leaves for good.
    pub(crate) fn abandon(&mut self) {
        self.command(Command::Abandon).ok();
    }

    fn leave(&mut self) -> Result<(), Rejection> {
        if self.view.hosted_terms().is_some() && self.view.is_playing() {
            return Err(Rejection::GameUnfinished);
        }
        if let Some(table) = self.current_table() {
            return self.ask(Request::Leave(table), Purpose::Leave(table));
        }
        self.seek = None;
        self.announce(Update::Left);
        Ok(())
    }

    /// The game in front, or else the table at which the player is waiting.
    pub(super) fn current_table(&self) -> Option<TableId> {
        self.front().or(self.waiting_at())
    }

    fn command(&mut self, command: Command) -> Result<(), Rejection> {
        self.act(Action::Command(command))
    }

    fn act(&mut self, action: Action) -> Result<(), Rejection> {
        self.ask(Request::Act(self.table()?.0, action), Purpose::Player)
    }

    /// Asks for something, and announces `done` once the lobby has done it.
    fn confirm(&mut self, request: Request, done: Update) -> Result<(), Rejection> {
        self.ask(request, Purpose::Confirm(Box::new(done)))
    }

    pub(super) fn ask(&mut self, request: Request, purpose: Purpose) -> Result<(), Rejection> {
        self.is_up().then(|| self.request(request, purpose)).ok_or(Rejection::Offline)
    }

    pub(super) fn table(&self) -> Result<(TableId, &TableView), Refusal> {
        self.view.table.as_ref().and_then(|view| Some((view.id?, view))).ok_or(Refusal::NotAtGame)
    }

    /// The latest challenge, unless an offer at the table comes first.
    fn challenge_to_answer(&self) -> Option<TableId> {
        let offer = self.view.table.as_ref().and_then(TableView::offer_to_answer);
        self.view.challenges.last().filter(|_| offer.is_none()).map(|table| table.id)
    }

    fn open_offer(&self) -> Result<OfferId, referee::Refusal> {
        let offer = self.view.table.as_ref().and_then(|view| view.table.offer());
        offer.map(|offer| offer.id).ok_or(referee::Refusal::NoSuchOffer)
    }

    /// Refuses what would wait for a connection that will not come back.
    pub(super) fn require_not_stopped(&self) -> Result<(), Rejection> {
        if self.view.link() == Some(Link::Stopped) { Err(Rejection::Offline) } else { Ok(()) }
    }

    fn require_trusted_lobby(&self) -> Result<(), Rejection> {
        match &self.view.online {
            Some(online) if !online.is_trusted => Err(Rejection::Unconfirmed {
                name: online.greeting.name.clone(),
                fingerprint: online.fingerprint,
            }),
            _ => Ok(()),
        }
    }
}
