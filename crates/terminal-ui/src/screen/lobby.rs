//! The page of a lobby: its lists, the challenges, and its chat.

use client_core::{Intent, Link, Online, View};
use presenter::{
    Verb, Viewer,
    form::LobbyForm,
    lobby::{self, LobbyState, Mark, Tab, WaitingPanel},
    msg, tr,
};
use ratatui::{
    crossterm::event::{KeyCode, KeyEvent},
    layout::{Margin, Rect},
};
use wire_protocol::{ChatScope, List, Page, TableId};

use super::{
    action::{Action, DialogKind, PageAction},
    canvas::{Canvas, Cut, scroll_to, width},
    chat::Chat,
    look::{ACCENT, ALARM, CHOSEN, FAINT, PLAIN, STRONG},
    menu_item::MenuItem,
};

#[derive(Debug)]
pub(super) struct LobbyPage {
    pub(super) row: usize,
    pub(super) chat: Chat,
}

/// All that the page is drawn from.
#[derive(Clone, Copy)]
pub(super) struct Lobby<'a> {
    pub(super) view: &'a View,
    pub(super) online: &'a Online,
    pub(super) state: &'a LobbyState,
    pub(super) viewer: Viewer,
}

struct Row {
    cells: Vec<String>,
    action: Option<Action>,
}

impl Row {
    fn plain(text: String, action: Option<Action>) -> Self {
        Self { cells: vec![text], action }
    }
}

impl From<lobby::Row> for Row {
    fn from(lobby::Row { mark, title, detail, figure, mut choices }: lobby::Row) -> Self {
        let number = match mark {
            Mark::Table(id, _) | Mark::YourMove(id, _) => Some(format!("#{id}")),
            Mark::Rank(rank) => Some(format!("{rank:>2}.")),
            Mark::Player(_) => None,
            Mark::Tournament(id, _) => Some(format!("#{id}")),
        };
        let action = match choices.len() {
            0 | 1 => choices.pop().map(|(_, choice)| choice.into()),
            _ => Some(DialogKind::Row(title.clone(), choices).into()),
        };
        Self {
            cells: [number, Some(title), figure, Some(detail)].into_iter().flatten().collect(),
            action,
        }
    }
}

impl Lobby<'_> {
    pub(super) fn commands(self) -> Vec<MenuItem> {
        let challenge = lobby::challenges(self.view, self.viewer).take(1);
        let mut commands: Vec<_> =
            challenge.flat_map(|it| it.answers).map(MenuItem::from).collect();
        commands.extend([
            MenuItem::new(Verb::NewGame, LobbyForm::new_game(None)),
            MenuItem::new(Verb::JoinByCode, LobbyForm::join_by_code()),
            MenuItem::new(
                Verb::SetPassword,
                LobbyForm::password(self.online, self.viewer.language),
            ),
        ]);
        let next =
            |id: TableId| MenuItem::new(Verb::NextGame, Action::Send(Intent::Watch(id.into())));
        commands.extend(self.view.next_game().map(next));
        commands.extend(lobby::sign_out(self.online).map(MenuItem::from));
        let stop_waiting = MenuItem::new(Verb::StopWaiting, Action::Send(Intent::Leave));
        commands.extend(self.view.waiting.is_some().then_some(stop_waiting));
        commands
    }

    /// Turns to the tab that is so many further to the right, going round.
    fn turn(self, by: isize) -> Action {
        let mut tabs = Tab::all(self.online, self.viewer);
        let open = tabs.iter().position(|tab| tab.label() == self.state.tab().label()).unwrap_or(0);
        let next = (open as isize + by).rem_euclid(tabs.len() as isize);
        PageAction::Show(tabs.swap_remove(next as usize)).into()
    }

    fn rows(self) -> Vec<Row> {
        let language = self.viewer.language;
        let mut rows = match self.state.tab() {
            Tab::Live(Page { list: List::OpenTables, .. }) => {
                let forms = [LobbyForm::new_game(None), LobbyForm::join_by_code()];
                forms.map(|it| Row::plain(language.text(it.form.title), Some(it.into()))).into()
            }
            Tab::History(name, _) => vec![Row::plain(tr!(language, "games-of", name = name), None)],
            Tab::Leaders(game) => {
                let label = format!("‹ {} ›", language.game_name(*game));
                vec![Row::plain(label, Some(DialogKind::Leaderboards.into()))]
            }
            Tab::OwnGames | Tab::Live(_) => Vec::new(),
        };
        let Some(contents) = self.state.contents(self.view, self.viewer) else {
            rows.push(Row::plain("…".into(), None));
            return rows;
        };
        rows.extend(
            contents.rows.is_empty().then(|| Row::plain(language.text(contents.if_empty), None)),
        );
        rows.extend(contents.rows.into_iter().map(Row::from));
        let turn =
            |(label, tab)| Row::plain(language.text(label), Some(PageAction::Show(tab).into()));
        rows.extend(contents.other_pages.into_iter().map(turn));
        rows
    }

    /// The oldest challenge and the table at which the player waits, cut off the bottom of `area`.
    fn draw_pending(self, canvas: &mut Canvas<'_>, area: &mut Rect, commands: &[MenuItem]) {
        if let Some(challenge) = lobby::challenges(self.view, self.viewer).next() {
            canvas.question(area, &challenge, true);
        }
        if let Some(waiting) = &self.view.waiting {
            let panel = WaitingPanel::new(waiting, self.viewer);
            canvas.buttons(&mut area.cut_bottom(1), commands, &[Verb::StopWaiting, Verb::Fill]);
            if let Some(code) = waiting.code {
                canvas.footnote(area, &tr!(canvas, "tui-table-code", code = code), STRONG);
            }
            canvas.footnote(area, &format!("{} · {}", panel.headline, panel.seated), PLAIN);
            canvas.footnote(area, &panel.terms, ACCENT);
        }
    }
}

impl LobbyPage {
    pub(super) fn new() -> Self {
        Self { row: 0, chat: Chat::new(ChatScope::Lobby) }
    }

    pub(super) fn choose(&mut self, row: usize, lobby: Lobby<'_>) -> Option<Action> {
        self.row = row;
        lobby.rows().into_iter().nth(row)?.action
    }

    pub(super) fn press(&mut self, key: KeyEvent, lobby: Lobby<'_>) -> Option<Action> {
        let is_typing = !self.chat.typed.value().is_empty();
        match key.code {
            KeyCode::Esc if is_typing => self.chat.typed.reset(),
            KeyCode::Esc => return Some(DialogKind::Menu.into()),
            KeyCode::Up => self.row = self.row.saturating_sub(1),
            KeyCode::Down => self.row += 1,
            KeyCode::Left | KeyCode::Right | KeyCode::Enter if is_typing => {
                return self.chat.press(key, lobby.viewer.language);
            }
            KeyCode::Left | KeyCode::BackTab => return Some(lobby.turn(-1)),
            KeyCode::Right | KeyCode::Tab => return Some(lobby.turn(1)),
            KeyCode::Enter => return self.choose(self.row, lobby),
            _ => return self.chat.press(key, lobby.viewer.language),
        }
        None
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        lobby: Lobby<'_>,
        commands: &[MenuItem],
    ) {
        let (online, mut keys) = (lobby.online, canvas.key_bar(&mut area));
        canvas.key(&mut keys, "←→", msg!("tui-lists"), KeyCode::Right);
        canvas.key(&mut keys, "Enter", msg!("tui-choose"), KeyCode::Enter);
        canvas.buttons(&mut keys, commands, &[Verb::NewGame, Verb::Leave, Verb::NextGame]);
        let mut area = area.inner(Margin::new(1, 0));
        let mut title = area.cut_top(1);
        canvas.last_word(
            &mut title,
            online.name.as_str(),
            if online.link == Link::Up { PLAIN } else { ALARM },
        );
        canvas.text(title, online.greeting.name.as_str(), STRONG);
        let mut tabs = area.cut_top(1);
        for tab in Tab::all(online, lobby.viewer) {
            let is_open = tab.label() == lobby.state.tab().label();
            let style = if is_open { ACCENT.patch(CHOSEN) } else { PLAIN };
            let label = canvas.word(
                &mut tabs,
                &format!(" {} ", tab.name(lobby.view, lobby.viewer.language)),
                style,
            );
            canvas.on_click(label, PageAction::Show(tab).into());
            tabs.cut_left(1);
        }
        canvas.heading(&mut area, "");
        canvas.prompt(&mut area, &self.chat.typed, &tr!(canvas, "tui-type-to-chat"));
        let mut chat = area.cut_bottom(area.height / 3);
        canvas.heading(&mut chat, &tr!(canvas, "chat"));
        self.chat.draw(canvas, chat, &lobby::chat(lobby.view));
        canvas.notice(&mut area);
        lobby.draw_pending(canvas, &mut area, commands);
        self.draw_rows(canvas, area, &lobby.rows());
    }

    fn draw_rows(&mut self, canvas: &mut Canvas<'_>, area: Rect, rows: &[Row]) {
        let first_open = rows.iter().position(|row| row.action.is_some()).unwrap_or(0);
        let last_open = rows.iter().rposition(|row| row.action.is_some()).unwrap_or(0);
        self.row = self.row.clamp(first_open, last_open);
        let widths: Vec<_> = (0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0))
            .map(|column| {
                let cells = rows.iter().filter(|row| row.cells.len() > column + 1);
                cells
                    .map(|row| width(&row.cells[column]))
                    .max()
                    .unwrap_or(0)
                    .min(area.width * 2 / 5)
            })
            .collect();
        let first = scroll_to(self.row, rows.len(), area.height);
        for (whole, (index, row)) in area.rows().zip(rows.iter().enumerate().skip(first)) {
            let (mut line, style) = (whole, if row.action.is_some() { PLAIN } else { FAINT });
            line.cut_left(1);
            for (column, cell) in row.cells.iter().enumerate() {
                let is_last = column + 1 == row.cells.len();
                canvas.text(
                    line.cut_left(if is_last { line.width } else { widths[column] }),
                    cell,
                    style,
                );
                line.cut_left(2);
            }
            if index == self.row && row.action.is_some() {
                canvas.buffer.set_style(whole, CHOSEN);
            }
            canvas.on_click(whole, Action::PressIn(index, KeyCode::Enter));
        }
    }
}
