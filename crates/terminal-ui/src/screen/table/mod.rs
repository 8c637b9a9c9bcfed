//! The page of a game in progress: what can be done there.

mod panel;

use std::sync::Arc;

use client_core::{Intent, Link, TableView};
use presenter::{
    Verb,
    table::{TablePanel, TableState},
};
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use referee::Seat;
use tui_input::Input;
use wire_protocol::ChatScope;

pub(super) use self::panel::draw_moves;
use super::{
    action::{Action, DialogKind, PageAction, Saving},
    chat::Chat,
    menu_item::MenuItem,
    move_input::{Gesture, MoveInput},
};

#[derive(Debug)]
pub(super) struct TablePage {
    pub(super) input: MoveInput,
    chat: Chat,
    pub(super) is_talking: bool,
}

impl TablePage {
    pub(super) fn new(view: &TableView) -> Self {
        Self {
            input: MoveInput::new(view.table.game(), view.own_seat().unwrap_or(Seat::FIRST)),
            chat: Chat::new(ChatScope::Table),
            is_talking: false,
        }
    }

    pub(super) fn typed(&mut self) -> &mut Input {
        if self.is_talking { &mut self.chat.typed } else { &mut self.input.typed }
    }

    pub(super) fn commands(panel: TablePanel<'_>) -> Vec<MenuItem> {
        let question = panel
            .prompts()
            .into_iter()
            .take(1)
            .chain(panel.other_games())
            .flat_map(|prompt| prompt.answers);
        let mut commands: Vec<_> = question.chain(panel.actions()).map(MenuItem::from).collect();
        let can_talk = panel.view.link().is_some_and(|link| link != Link::Stopped);
        commands.extend(can_talk.then(|| MenuItem::new(Verb::Talk, PageAction::Talk)));
        commands.push(MenuItem::new(Verb::Flip, PageAction::Flip));
        commands.extend(
            (!panel.table.is_playing()).then(|| MenuItem::new(Verb::Replay, PageAction::Replay)),
        );
        commands.push(MenuItem::new(Verb::Save, DialogKind::Save(Saving::default())));
        commands
    }

    pub(super) fn press(
        &mut self,
        key: KeyEvent,
        panel: TablePanel<'_>,
        state: &mut TableState,
        commands: &[MenuItem],
    ) -> Option<Action> {
        let (view, language) = (panel.table, panel.viewer.language);
        if self.is_talking {
            // After Enter a player goes back to the board, while a spectator stays in the chat.
            self.is_talking = match key.code {
                KeyCode::Enter => !view.is_playing(),
                code => code != KeyCode::Esc,
            };
            return self.chat.press(key, language);
        }
        let (shown, is_typing) = (state.shown_ply(), !self.typed().value().is_empty());
        let is_onlooker = !view.is_playing() && !is_typing;
        let ply = match key.code {
            KeyCode::Esc if state.is_looking_back() => usize::MAX,
            KeyCode::Esc => return (!self.input.cancel()).then_some(DialogKind::Menu.into()),
            KeyCode::PageUp => shown.saturating_sub(1),
            KeyCode::PageDown => shown + 1,
            KeyCode::Left | KeyCode::Up if is_onlooker => shown.saturating_sub(1),
            KeyCode::Right | KeyCode::Down if is_onlooker => shown + 1,
            KeyCode::Home if !is_typing => 0,
            KeyCode::End if !is_typing => usize::MAX,
            _ => {
                let gesture = self.input.press(key, commands, language)?;
                return self.resolve(gesture, panel, state);
            }
        };
        state.look_at(ply);
        None
    }

    pub(super) fn act(
        &mut self,
        action: PageAction,
        panel: TablePanel<'_>,
        state: &mut TableState,
    ) -> Option<Action> {
        match action {
            PageAction::Point(cell) => return self.resolve(Gesture::Point(cell), panel, state),
            PageAction::Play(text) => return self.resolve(Gesture::Play(text), panel, state),
            PageAction::Replay => {
                return Some(Action::Replay(Arc::new(panel.table.record().into()), 0));
            }
            PageAction::Flip => self.input.flip(),
            PageAction::Talk => self.is_talking = !self.is_talking,
            PageAction::LookBack(ply) => state.look_at(ply),
            PageAction::GoTo(_)
            | PageAction::Study(_)
            | PageAction::Coach(_)
            | PageAction::Puzzle(_)
            | PageAction::Show(_) => {}
        }
        None
    }

    fn resolve(
        &mut self,
        gesture: Gesture,
        panel: TablePanel<'_>,
        state: &mut TableState,
    ) -> Option<Action> {
        self.is_talking = false;
        let typed = match &gesture {
            Gesture::Do(action) => return Some(action.clone()),
            Gesture::Play(text) => Some(&**text),
            Gesture::Point(_) => None,
        };
        if let Some(why) = panel.why_no_move(typed) {
            return Some(Action::Complain(why));
        }
        // A click on an earlier position means nothing in the present one.
        let is_stale = typed.is_none() && state.is_looking_back();
        state.look_at(usize::MAX);
        self.input.follow(panel.table.table.game());
        match (!is_stale).then(|| self.input.resolve(gesture, panel.viewer.language))? {
            Ok(text) => text.map(|text| Action::Send(Intent::Move(text))),
            Err(action) => Some(*action),
        }
    }
}
