//! Menus, forms and questions: a box of rows over the page.

pub(super) mod chat;
pub(super) mod forms;
pub(super) mod menus;
mod panel;

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::{Input, backend::crossterm::EventHandler};

use super::action::Action;

#[derive(Debug)]
enum Control {
    /// With a remark at the right, such as its key.
    Button(Action, String),
    /// A value, and what turns it to the one before and the one after.
    Choice(String, Box<[Action; 2]>),
    Text {
        input: Input,
        is_secret: bool,
    },
    /// Words to read, and nothing to do.
    ReadOnly(String),
}

#[derive(Debug)]
struct Row {
    label: String,
    control: Control,
}

/// A menu or a form. Enter in any row that is not a button presses the first button.
#[derive(Debug)]
pub(super) struct Dialog {
    title: String,
    pub(super) text: String,
    rows: Vec<Row>,
    pub(super) focus: usize,
    /// Whether its buttons must be chosen on purpose. Enter in any other row then moves on.
    needs_choice: bool,
    pub(super) complaint: Option<String>,
}

impl Dialog {
    pub(super) fn new(title: String) -> Self {
        Self {
            title,
            text: String::new(),
            rows: Vec::new(),
            focus: 0,
            needs_choice: false,
            complaint: None,
        }
    }

    pub(super) fn with_text(self, text: String) -> Self {
        Self { text, ..self }
    }

    fn with(mut self, label: String, control: Control) -> Self {
        self.rows.push(Row { label, control });
        self
    }

    pub(super) fn button(self, label: String, action: Action) -> Self {
        self.remarked_button(label, String::new(), action)
    }

    pub(super) fn remarked_button(self, label: String, remark: String, action: Action) -> Self {
        self.with(label, Control::Button(action, remark))
    }

    /// A row that goes round `values`. `turn` gives the action that chooses one of them.
    fn choice(
        self,
        label: String,
        values: &[String],
        chosen: usize,
        turn: impl Fn(usize) -> Action,
    ) -> Self {
        let turns = [chosen + values.len() - 1, chosen + 1].map(|index| turn(index % values.len()));
        self.with(label, Control::Choice(values[chosen].clone(), turns.into()))
    }

    fn input(self, label: String, value: String) -> Self {
        self.text_row(label, value, false)
    }

    fn text_row(self, label: String, value: String, is_secret: bool) -> Self {
        self.with(label, Control::Text { input: Input::new(value), is_secret })
    }

    /// Carries on from an earlier form of the same dialog, with its focus and what was typed.
    pub(super) fn carry_over(&mut self, earlier: Self) {
        self.focus = earlier.focus.min(self.rows.len().saturating_sub(1));
        let is_text = |row: &Row| matches!(row.control, Control::Text { .. });
        let typed = earlier.rows.into_iter().filter(is_text);
        for (row, typed) in self.rows.iter_mut().filter(|row| is_text(row)).zip(typed) {
            row.control = typed.control;
        }
    }

    /// What is typed in each row that takes text.
    pub(super) fn texts(&self) -> Vec<String> {
        let texts = self.rows.iter().filter_map(|row| match &row.control {
            Control::Text { input, .. } => Some(input.value().into()),
            _ => None,
        });
        texts.collect()
    }

    pub(super) fn typed(&mut self) -> Option<&mut Input> {
        match &mut self.rows.get_mut(self.focus)?.control {
            Control::Text { input, .. } => Some(input),
            _ => None,
        }
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        let count = self.rows.len().max(1);
        self.complaint = None;
        match (key.code, self.rows.get_mut(self.focus).map(|row| &mut row.control)) {
            (KeyCode::Esc, _) => return Some(Action::Dismiss),
            (KeyCode::Up | KeyCode::BackTab, _) => self.focus = (self.focus + count - 1) % count,
            (KeyCode::Down | KeyCode::Tab, _) => self.focus = (self.focus + 1) % count,
            (KeyCode::PageUp, _) => self.focus = self.focus.saturating_sub(10),
            (KeyCode::PageDown, _) => self.focus = (self.focus + 10).min(count - 1),
            (KeyCode::Enter | KeyCode::Char(' '), Some(Control::Button(action, _))) => {
                return Some(action.clone());
            }
            (KeyCode::Enter, _) if self.needs_choice => self.focus = (self.focus + 1) % count,
            (KeyCode::Enter, _) => {
                let first = self.rows.iter().find_map(|row| match &row.control {
                    Control::Button(action, _) => Some(action.clone()),
                    _ => None,
                });
                return first.or(Some(Action::Dismiss));
            }
            (KeyCode::Left, Some(Control::Choice(_, turns))) => return Some(turns[0].clone()),
            (KeyCode::Right | KeyCode::Char(' '), Some(Control::Choice(_, turns))) => {
                return Some(turns[1].clone());
            }
            (_, Some(Control::Text { input, .. })) => _ = input.handle_event(&Event::Key(key)),
            (KeyCode::Char(initial), _) => {
                let begins =
                    |index: &usize| self.rows[*index].label.to_lowercase().starts_with(initial);
                let onward = (self.focus + 1..self.rows.len()).chain(0..self.focus);
                self.focus = { onward }.find(begins).unwrap_or(self.focus);
            }
            _ => {}
        }
        None
    }
}
