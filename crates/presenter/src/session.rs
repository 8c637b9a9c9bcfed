//! Which page a session calls for, and what its updates mean to the person at the screen.

use client_core::{
    Intent, Link, OfferEnd, Online, Rejection, TableView, Update, View, Waiting, record_of,
};
use referee::Standing;
use wire_protocol::{Answer, ChatLine, OwnGame, Refusal};

use crate::{
    Confirmation, Language, Prompt, Viewer, form::LobbyForm, lobby, lobby::LobbyState, msg,
    study::Study, table::TableState, tr,
};

/// What fills a session's screen.
#[derive(Clone, Copy, Debug)]
pub enum Page<'a> {
    /// A game.
    Table(&'a TableView),
    /// A lobby's lists.
    Lobby(&'a Online),
    /// The wait at a hosted table.
    Waiting(&'a Waiting),
    /// Nothing, as when a hosted table has no seat for the player.
    Empty,
}

impl<'a> Page<'a> {
    /// The page for a view.
    pub fn of(view: &'a View) -> Self {
        match (&view.table, &view.online, &view.waiting) {
            (Some(table), ..) => Self::Table(table),
            (None, Some(online), _) if view.hosted_terms().is_none() => Self::Lobby(online),
            (None, _, Some(waiting)) => Self::Waiting(waiting),
            (None, _, None) => Self::Empty,
        }
    }
}

/// What a screen remembers of a session, beyond its [`View`].
///
/// Have it [`hear`](Self::hear) each update, and [`follow`](Self::follow) the view before drawing.
#[derive(Debug, Default)]
pub struct SessionState {
    /// The game in front.
    pub table: TableState,
    /// The lobby's lists.
    pub lobby: LobbyState,
    /// Whether there is a lobby to go back to, as there is from a direct game too.
    has_lobby: bool,
    stopped: Option<String>,
    intents: Vec<Intent>,
    /// The last thing that somebody else has said since the session's page was last seen.
    unseen: Option<ChatLine>,
}

/// What a screen does about an update, besides drawing again.
#[derive(Debug, Default)]
pub struct Reaction {
    /// Something to show for a moment.
    pub notice: Option<Notice>,
    /// Why a player who is looking at another window is wanted.
    pub alert: Option<Alert>,
    /// Something to put in front of the page.
    pub opened: Option<Opened>,
}

impl Reaction {
    /// The notice and the alert for an update, which `view` already shows.
    pub fn to(update: &Update, view: &View, language: Language) -> Self {
        let alert = alert(update, view).filter(|_| view.online.is_some());
        Self { notice: notice(update, view, language), alert, opened: None }
    }
}

/// A message that needs no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// Whether something has gone wrong.
    pub is_problem: bool,
}

impl Notice {
    /// One that only informs.
    pub fn news(text: String) -> Self {
        Self { text, is_problem: false }
    }

    /// One that says what has gone wrong.
    pub fn problem(text: String) -> Self {
        Self { text, is_problem: true }
    }
}

/// Why a player is wanted, online.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    /// It is their move in the game in front.
    Turn,
    /// A game has started, or somebody awaits their answer.
    Call,
}

/// What an update opens.
#[derive(Debug)]
pub enum Opened {
    /// A finished game that the player asked for.
    Study(Box<Study>),
    /// A form, such as the one for a password that was about to be typed into the chat.
    Form(LobbyForm),
}

/// What going back from a session's page does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    /// What to send, or none to end the session.
    pub intent: Option<Intent>,
    /// What to ask first, if anything.
    pub confirmation: Option<Confirmation>,
}

impl SessionState {
    /// Catches up with the view, and returns what must be sent to the session for the page's sake.
    pub fn follow(&mut self, view: &View, viewer: Viewer) -> Vec<Intent> {
        self.catch_up(view, viewer);
        self.intents.extend(self.lobby.follow(view));
        std::mem::take(&mut self.intents)
    }

    fn catch_up(&mut self, view: &View, viewer: Viewer) {
        self.has_lobby |= view.online.is_some() && view.hosted_terms().is_none();
        if let Some(table) = &view.table {
            self.table.follow(table, viewer);
        }
    }

    /// Takes in an update, which `view` already shows.
    pub fn hear(&mut self, update: Update, view: &View, viewer: Viewer) -> Reaction {
        if matches!(update, Update::Started) {
            self.table.reset();
        }
        self.catch_up(view, viewer);
        self.table.hear(&update, view.table.as_ref());
        let language = viewer.language;
        let mut reaction = Reaction::to(&update, view, language);
        match update {
            Update::Stopped(_) => self.stopped = reaction.notice.take().map(|notice| notice.text),
            Update::Connected => self.lobby.refresh(),
            Update::Answer(Answer::Game(log)) => match record_of(log) {
                Ok(record) => reaction.opened = Some(Opened::Study(Box::new(record.into()))),
                Err(why) => reaction.notice = Some(Notice::problem(language.error(&why))),
            },
            Update::Answer(answer) => self.lobby.hear(answer),
            Update::Listing(listing) => self.lobby.hear_listing(listing),
            Update::Chat(line) if view.online.as_ref().is_some_and(|own| own.name != line.from) => {
                self.unseen = Some(line);
            }
            Update::Blocked(name) => {
                self.unseen.take_if(|line| line.from.key() == name.key());
            }
            // Whoever asked for a seat at a hosted table, and came too late, watches its game.
            Update::Rejected(Rejection::Refused(Refusal::TableFull)) if !self.has_lobby => {
                self.intents.push(Intent::Attend);
            }
            Update::Rejected(Rejection::PasswordInChat) if view.hosted_terms().is_none() => {
                let form = view.online.as_ref().map(|online| LobbyForm::password(online, language));
                reaction.opened = form.map(Opened::Form);
            }
            _ => {}
        }
        reaction
    }

    /// Notes that the session's page is on the screen, with what has been said there.
    pub fn see_page(&mut self) {
        self.unseen = None;
    }

    /// What to show over any other screen, such as a review: an offer or a challenge that awaits the
    /// player's answer, or else the last thing that was said since they [saw the page](Self::see_page).
    pub fn call(&self, view: &View, viewer: Viewer) -> Option<Prompt> {
        let panel =
            self.table.panel(view, viewer).filter(|it| it.table.offer_to_answer().is_some());
        let offer = panel.and_then(|panel| panel.prompts().into_iter().next());
        let said = |line: &ChatLine| {
            let text = viewer.language.said(&line.text);
            Prompt::new(tr!(viewer.language, "call-chat", name = line.from, text = text), [])
        };
        offer.or_else(|| lobby::challenges(view, viewer).next()).or(self.unseen.as_ref().map(said))
    }

    /// What is wrong with the connection, for as long as it is.
    pub fn connection(&self, view: &View, language: Language) -> Option<Notice> {
        let reconnecting = || Notice::news(tr!(language, "reconnecting"));
        let stopped = self.stopped.clone().map(Notice::problem);
        stopped.or_else(|| (view.link() == Some(Link::Connecting)).then(reconnecting))
    }

    /// Whether the player has reached a hosted table, and has neither a seat nor a place to watch.
    pub fn has_no_seat(&self, view: &View) -> bool {
        let is_at_table = view.online.is_some() && !self.has_lobby && self.stopped.is_none();
        is_at_table && matches!(Page::of(view), Page::Empty)
    }

    /// What going back does. `is_host` says whether the table is hosted by this client.
    pub fn exit(&self, view: &View, is_host: bool) -> Exit {
        let is_at_lobby = view.hosted_terms().is_none();
        // A lobby keeps a game that is put aside. At a hosted table it must be over first.
        let returns = self.has_lobby
            && view.link() == Some(Link::Up)
            && view.table.as_ref().is_some_and(|table| is_at_lobby || !table.is_playing());
        let question = if returns {
            is_live_in_front(view).then_some(msg!("put-aside-question"))
        } else {
            let question =
                if is_host { msg!("leave-as-host") } else { msg!("leave-game-question") };
            (view.online.is_some() && is_in_live_game(view)).then_some(question)
        };
        let confirmation = |question| Confirmation {
            title: msg!("leave-game-title"),
            question,
            yes: msg!("leave"),
        };
        Exit { intent: returns.then_some(Intent::Leave), confirmation: question.map(confirmation) }
    }
}

/// Whether the player has a game going that will not wait for them, in front or not. Meanwhile they
/// start none on this screen, which would end the session.
pub fn is_in_live_game(view: &View) -> bool {
    view.link() != Some(Link::Stopped)
        && (is_live_in_front(view) || view.games.iter().any(OwnGame::is_live))
}

fn is_live_in_front(view: &View) -> bool {
    let is_live =
        |table: &TableView| table.is_playing() && !table.terms.setup.clock.is_correspondence();
    view.table.as_ref().is_some_and(is_live)
}

fn notice(update: &Update, view: &View, language: Language) -> Option<Notice> {
    match update {
        // What is agreed on one screen needs no announcing.
        Update::OfferEnded(_, OfferEnd::Accepted) if view.online.is_none() => None,
        Update::Challenged(table) if view.is_playing() => {
            Some(Notice::news(lobby::challenge(table, language)))
        }
        Update::Rejected(_) | Update::NotSaved(_) | Update::EngineFailed(..) => {
            language.notice(update, view).map(Notice::problem)
        }
        _ => language.notice(update, view).map(Notice::news),
    }
}

fn alert(update: &Update, view: &View) -> Option<Alert> {
    let table = view.table.as_ref();
    match *update {
        Update::Started
        | Update::StartedElsewhere(_)
        | Update::YourMove(_)
        | Update::Challenged(_) => Some(Alert::Call),
        Update::Moved { .. } => table?.is_own_turn().then_some(Alert::Turn),
        Update::Offered(..) => table?.offer_to_answer().map(|_| Alert::Call),
        Update::Standing(seat, Standing::Slow) => table?.is_own(seat).then_some(Alert::Call),
        _ => None,
    }
}
