//! A session's screens: a game, the wait for one, or a lobby.

mod call;
mod thread;
pub(crate) mod waiting;

use std::path::PathBuf;

use client_core::{Intent, Session, Update, View};
use egui::{Context, Ui, UserAttentionType, ViewportCommand};
use presenter::{Alert, Opened, Page, Reaction, SessionState, lobby::challenges, tr};

pub(crate) use self::thread::Snapshot;
use self::thread::{SessionEvent, SessionRequest, SessionThread};
use crate::{
    lobby::LobbyScreen,
    look::palette,
    shell::{AppCommand, Heading, Screen, Shell},
    sound::Effect,
    table::TableScreen,
    widgets::{self, banner},
};

/// The screen of one session, from entering a lobby or starting a game until leaving it.
pub(crate) struct Visit {
    thread: SessionThread,
    snapshot: Snapshot,
    state: SessionState,
    table: Option<TableScreen>,
    lobby: LobbyScreen,
    /// Whether its page has been drawn in this frame.
    is_seen: bool,
}

impl Visit {
    pub(crate) fn start(session: impl FnOnce() -> Session + Send + 'static, shell: &Shell) -> Self {
        Self {
            thread: SessionThread::open(session, &shell.background),
            snapshot: Snapshot::default(),
            state: SessionState::default(),
            table: None,
            lobby: LobbyScreen::default(),
            is_seen: false,
        }
    }

    pub(crate) fn view(&self) -> &View {
        &self.snapshot.view
    }

    pub(crate) fn send(&self, intent: Intent) {
        self.thread.send(SessionRequest::Send(intent));
    }

    pub(crate) fn download(&self, folder: PathBuf) {
        self.thread.send(SessionRequest::Download(folder));
    }

    pub(crate) fn close(self) -> impl Future<Output = ()> {
        self.thread.close()
    }

    pub(crate) fn listen(&mut self, shell: &mut Shell, context: &Context) {
        while let Some((snapshot, event)) = self.thread.receive() {
            self.snapshot = snapshot;
            match event {
                Some(SessionEvent::Update(update)) => self.handle_update(update, shell, context),
                Some(SessionEvent::Downloaded(Ok(count))) => {
                    shell.say(tr!(shell, "downloaded", count = count));
                }
                Some(SessionEvent::Downloaded(Err(why))) => {
                    shell.say(tr!(shell, "not-saved", why = shell.language.error(&why)));
                }
                None => {}
            }
        }
    }

    /// Shows what awaits the player, unless the screen that has just been drawn does.
    pub(crate) fn show_call(&mut self, context: &Context, shell: &mut Shell) {
        let (view, viewer) = (&self.snapshot.view, shell.viewer());
        let call = if std::mem::take(&mut self.is_seen) {
            self.state.see_page();
            // During a game the side column has only that game's prompts, so a challenge shows over
            // the top bar.
            challenges(view, viewer).next().filter(|_| view.is_playing())
        } else {
            self.state.call(view, viewer)
        };
        if let Some(call) = call {
            call::show(context, shell, call);
        }
    }

    fn handle_update(&mut self, update: Update, shell: &mut Shell, context: &Context) {
        if matches!(update, Update::Started) {
            shell.ask(AppCommand::Return);
        }
        let is_challenge = matches!(update, Update::Challenged(_));
        match update {
            Update::Started | Update::Left => self.table = None,
            _ => self.table.iter_mut().for_each(|table| table.handle_update(&update)),
        }
        let Reaction { notice, alert, opened } =
            self.state.hear(update, &self.snapshot.view, shell.viewer());
        if let Some(notice) = notice.filter(|_| !is_challenge) {
            shell.say(notice.text);
        }
        // A move makes a sound of its own.
        if alert == Some(Alert::Call) {
            shell.play(Effect::Call);
        }
        if alert.is_some() {
            let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            context.send_viewport_cmd(attention);
        }
        match opened {
            Some(Opened::Study(study)) => shell.ask(*study),
            Some(Opened::Form(form)) => shell.ask(form),
            None => {}
        }
    }

    fn back_command(&self) -> AppCommand {
        let exit = self.state.exit(self.view(), !self.snapshot.hosting_at.is_empty());
        exit.intent.map_or(AppCommand::Leave, AppCommand::from).confirmed(exit.confirmation)
    }
}

impl Screen for Visit {
    fn heading(&self, shell: &Shell) -> Heading {
        let (view, language) = (self.view(), shell.language);
        let terms = view.table.as_ref().map(|table| &table.terms).or(view.hosted_terms());
        let place = view.online.as_ref().map(|online| online.greeting.name.to_string());
        let (title, subtitle) = match (terms, &view.online) {
            (Some(terms), _) => (language.terms(terms), place.unwrap_or_default()),
            (None, Some(online)) => {
                (place.unwrap_or_default(), tr!(language, "signed-in-as", name = online.name))
            }
            (None, None) => (tr!(shell, "app-name"), String::new()),
        };
        let game = terms.map_or(shell.settings.new_game.game, |terms| terms.setup.game);
        Heading { title, subtitle, game, back: Some(self.back_command()) }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.is_seen = true;
        let (view, viewer) = (&self.snapshot.view, shell.viewer());
        for intent in self.state.follow(view, viewer) {
            shell.ask(intent);
        }
        if let Some(notice) = self.state.connection(view, viewer.language) {
            let tint = if notice.is_problem { palette(ui).accent } else { palette(ui).caution };
            banner(ui, tint, |ui| ui.vertical_centered(|ui| ui.label(notice.text)));
        }
        match Page::of(view) {
            Page::Table(table) => {
                let screen = self.table.get_or_insert_with(|| TableScreen::new(table));
                screen.show(ui, shell, view, &mut self.state.table);
            }
            Page::Lobby(online) => {
                self.lobby.show(ui, shell, &self.snapshot, online, &mut self.state.lobby);
            }
            Page::Waiting(waiting) => {
                waiting::show_beside_board(ui, shell, &self.snapshot, waiting);
            }
            Page::Empty if self.state.has_no_seat(view) => {
                widgets::placeholder(ui, tr!(shell, "no-seat"));
            }
            Page::Empty => {}
        }
    }
}
