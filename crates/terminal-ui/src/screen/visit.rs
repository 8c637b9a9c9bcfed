//! A session, and whichever page it calls for: a game, a lobby, or the wait at a hosted table.

use std::{collections::VecDeque, sync::Arc};

use client_core::{Intent, Rejection, Session, Update};
use presenter::{
    Notice, Opened, Page, Prompt, Reaction, SessionState, Verb, Viewer,
    lobby::{Tab, WaitingPanel},
    tr, written,
};
use ratatui::{
    crossterm::event::{KeyCode, KeyEvent},
    layout::Rect,
};
use referee::TimeControl;
use tui_input::Input;
use wire_protocol::{ChatMode, Refusal};

use super::{
    action::{Action, DialogKind, PageAction},
    canvas::{Canvas, Cut, centered},
    lobby::{Lobby, LobbyPage},
    look::{ACCENT, PLAIN, STRONG},
    menu_item::MenuItem,
    table::TablePage,
};
use crate::{entrance, words};

/// The pages of one session, from entering a lobby or starting a game until leaving it.
#[derive(Debug)]
pub(super) struct Visit {
    pub(super) session: Session,
    /// What the command line asked for. Each intent waits for the answer to the one before.
    opening: VecDeque<Intent>,
    state: SessionState,
    viewer: Viewer,
    table: Option<TablePage>,
    lobby: LobbyPage,
}

impl Visit {
    pub(super) fn new(session: Session, opening: Vec<Intent>, viewer: Viewer) -> Self {
        let opening = entrance::applicable(opening, session.view()).into();
        let state = SessionState::default();
        let mut visit =
            Self { session, opening, state, viewer, table: None, lobby: LobbyPage::new() };
        visit.follow(viewer);
        visit
    }

    /// Sends the command line's next intent if it is due, and waits for the session. Cancelling it
    /// loses nothing.
    pub(super) async fn step(&mut self) -> Option<Update> {
        if self.session.is_settled()
            && let Some(intent) = self.opening.pop_front()
        {
            self.session.send(intent);
        }
        self.session.step().await
    }

    /// Whether a clock is running, so that the page changes by itself.
    pub(super) fn is_ticking(&self) -> bool {
        let table = self.session.view().table.as_ref().map(|view| &view.table);
        table.map_or(*self.state.lobby.tab() == Tab::OwnGames, |table| {
            table.outcome().is_none() && table.setup().clock != TimeControl::Unlimited
        })
    }

    /// Keeps the pages in step with the view, which may be ahead of the updates.
    pub(super) fn follow(&mut self, viewer: Viewer) {
        self.viewer = viewer;
        for intent in self.state.follow(self.session.view(), viewer) {
            self.session.send(intent);
        }
        match &self.session.view().table {
            Some(view) => {
                let page = self.table.get_or_insert_with(|| TablePage::new(view));
                page.input.follow(&self.state.table.shown_game(view));
            }
            None => self.table = None,
        }
    }

    /// Takes in an update, and returns what is left for the app to do.
    pub(super) fn handle_update(&mut self, update: Update) -> (Reaction, Option<Action>) {
        let Viewer { language, notation, .. } = self.viewer;
        let mut hint = None;
        let needs_phrase =
            matches!(update, Update::Rejected(Rejection::Refused(Refusal::PhrasesOnly)));
        match &update {
            Update::Started => self.table = None,
            Update::Rejected(_) => self.opening.clear(),
            Update::Hint(text) => hint = Some(text.clone()),
            _ => {}
        }
        let mut reaction = self.state.hear(update, self.session.view(), self.viewer);
        self.follow(self.viewer);
        if let (Some(text), Some(page), Some(view)) =
            (hint, &mut self.table, &self.session.view().table)
        {
            page.input.suggest(&text);
            let hint = written(view.table.game(), &text, notation, language);
            reaction.notice = Some(Notice::news(tr!(language, "tui-hinted", hint = hint)));
        }
        let action = reaction.opened.take().map(|opened| match opened {
            Opened::Study(study) => Action::Replay(Arc::from(study), 0),
            Opened::Form(form) => form.into(),
        });
        (reaction, action.or(needs_phrase.then(|| DialogKind::Phrases.into())))
    }

    /// What is wrong with the connection, for as long as it is.
    pub(super) fn connection(&self) -> Option<Notice> {
        self.state.connection(self.session.view(), self.viewer.language)
    }

    /// What awaits the player while a record is in front.
    pub(super) fn call(&self) -> Option<Prompt> {
        self.state.call(self.session.view(), self.viewer)
    }

    pub(super) fn commands(&self) -> Vec<MenuItem> {
        let (view, viewer) = (self.session.view(), self.viewer);
        let mut commands = match self.state.table.panel(view, viewer) {
            Some(panel) => TablePage::commands(panel),
            None => {
                lobby(&self.session, &self.state, viewer).map(Lobby::commands).unwrap_or_default()
            }
        };
        let waiting = view.waiting.as_ref().filter(|_| view.table.is_none());
        commands.extend(
            waiting.and_then(|waiting| WaitingPanel::new(waiting, viewer).fill).map(MenuItem::from),
        );
        if view.chat_rules.mode == ChatMode::Phrases {
            commands.push(MenuItem::new(Verb::Phrase, DialogKind::Phrases));
        }
        if view.online.is_some() && view.hosted_terms().is_none() {
            commands.push(MenuItem::new(Verb::BlockOrReport, DialogKind::Neighbours));
        }
        let exit = self.state.exit(view, !self.session.hosting_at().is_empty());
        let leave = MenuItem::new(Verb::Leave, exit.intent.map_or(Action::Back, Action::Send));
        commands.push(leave.confirmed(exit.confirmation));
        commands
    }

    /// The line that typing goes to.
    pub(super) fn typed(&mut self) -> &mut Input {
        self.table.as_mut().map_or(&mut self.lobby.chat.typed, TablePage::typed)
    }

    pub(super) fn table(&self) -> Option<&TablePage> {
        self.table.as_ref()
    }

    /// Chooses a row of the lobby's list.
    pub(super) fn choose(&mut self, row: usize) -> Option<Action> {
        self.lobby.choose(row, lobby(&self.session, &self.state, self.viewer)?)
    }

    pub(super) fn press(&mut self, key: KeyEvent, commands: &[MenuItem]) -> Option<Action> {
        let panel = self.state.table.panel(self.session.view(), self.viewer);
        if let Some((page, panel)) = self.table.as_mut().zip(panel) {
            return page.press(key, panel, &mut self.state.table, commands);
        }
        match lobby(&self.session, &self.state, self.viewer) {
            Some(lobby) => self.lobby.press(key, lobby),
            None => (key.code == KeyCode::Esc).then_some(DialogKind::Menu.into()),
        }
    }

    pub(super) fn act(&mut self, action: PageAction) -> Option<Action> {
        if let PageAction::Show(tab) = action {
            self.state.lobby.open(tab);
            self.lobby.row = 0;
            return None;
        }
        let panel = self.state.table.panel(self.session.view(), self.viewer)?;
        self.table.as_mut()?.act(action, panel, &mut self.state.table)
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, commands: &[MenuItem]) {
        self.state.see_page();
        let panel = self.state.table.panel(self.session.view(), self.viewer);
        if let Some((page, panel)) = self.table.as_mut().zip(panel) {
            page.draw(canvas, area, panel, &mut self.state.table, commands);
        } else if let Some(lobby) = lobby(&self.session, &self.state, self.viewer) {
            self.lobby.draw(canvas, area, lobby, commands);
        } else {
            self.draw_wait(canvas, area, commands);
        }
    }

    fn draw_wait(&self, canvas: &mut Canvas<'_>, mut area: Rect, commands: &[MenuItem]) {
        let (view, mut keys) = (self.session.view(), canvas.key_bar(&mut area));
        canvas.buttons(&mut keys, commands, &[Verb::Fill, Verb::Leave]);
        let mut area = centered(area, 74, 14);
        canvas.notice(&mut area);
        if let Some(waiting) = &view.waiting {
            let panel = WaitingPanel::new(waiting, self.viewer);
            canvas.paragraph(&mut area, &panel.terms, STRONG);
            canvas.paragraph(&mut area, &format!("{} · {}", panel.headline, panel.seated), PLAIN);
        } else if self.state.has_no_seat(view) {
            canvas.paragraph(&mut area, &tr!(canvas, "no-seat"), PLAIN);
        }
        let addresses = self.session.hosting_at();
        if !addresses.is_empty() {
            area.cut_top(1);
            canvas.paragraph(&mut area, &tr!(canvas, "tui-how-to-join"), PLAIN);
            area.cut_top(1);
        }
        for address in addresses {
            canvas.paragraph(&mut area, &words::how_to_join(address), ACCENT);
        }
        if let Some(link) = self.session.hosting_links().first() {
            area.cut_top(1);
            canvas.paragraph(&mut area, &tr!(canvas, "hosting-link"), PLAIN);
            canvas.paragraph(&mut area, &format!("  {link}"), ACCENT);
        }
    }
}

/// The lobby, if that is the session's page.
fn lobby<'a>(session: &'a Session, state: &'a SessionState, viewer: Viewer) -> Option<Lobby<'a>> {
    let view = session.view();
    let Page::Lobby(online) = Page::of(view) else { return None };
    Some(Lobby { view, online, state: &state.lobby, viewer })
}
