//! Drawing text and controls, and remembering where they can be clicked.

mod area;
mod text;

use std::fmt::Display;

use presenter::{Message, Notice, Prompt, Verb, tr};
use ratatui::{
    buffer::Buffer,
    crossterm::event::KeyCode,
    layout::{Position, Rect},
    style::Style,
};
use textwrap::core::display_width;
use tui_input::Input;
use wire_protocol::printable;

pub(super) use self::{
    area::{Cut, centered, scroll_to},
    text::{width, wrapped},
};
use super::{
    action::{Action, DialogKind},
    look::{ACCENT, ALARM, FAINT, Look, PLAIN, STRONG},
    menu_item::MenuItem,
};

/// One frame. Whatever falls outside it is left out, and all text is made printable.
pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
    pub(super) notice: Option<&'a Notice>,
    /// Later ones lie over earlier ones.
    pub(super) hotspots: Vec<(Rect, Action)>,
    pub(super) caret: Option<Position>,
}

impl Canvas<'_> {
    /// Lets [`tr!`] take the canvas for its language.
    pub(super) fn format(&self, message: Message, arguments: &[(&str, &dyn Display)]) -> String {
        self.look.language.format(message, arguments)
    }

    /// Writes one line, which ends in an ellipsis if it is too long.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let is_cut = width(text) > area.width;
        let room = usize::from(area.width - u16::from(is_cut));
        let (x, y) = self.buffer.set_stringn(area.x, area.y, printable(text), room, style);
        if is_cut {
            self.buffer.set_string(x, y, "…", style);
        }
    }

    /// Writes at the left of `line`, and cuts that off it.
    pub(super) fn word(&mut self, line: &mut Rect, text: &str, style: Style) -> Rect {
        let area = line.cut_left(width(text));
        self.text(area, text, style);
        area
    }

    /// Writes at the right of `line`, and cuts that and a space off it.
    pub(super) fn last_word(&mut self, line: &mut Rect, text: &str, style: Style) {
        self.text(line.cut_right(width(text)), text, style);
        line.cut_right(1);
    }

    pub(super) fn lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.text(row, line, style);
        }
    }

    /// Wraps text at the top of `area`, and cuts that off it.
    pub(super) fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let lines = wrapped(text, area.width);
        self.lines(area.cut_top(lines.len() as u16), &lines, style);
    }

    /// Wraps text at the bottom of `area`, and cuts that off it.
    pub(super) fn footnote(&mut self, area: &mut Rect, text: &str, style: Style) {
        let lines = wrapped(text, area.width);
        self.lines(area.cut_bottom(lines.len() as u16), &lines, style);
    }

    /// The passing message, if there is one, as a [footnote](Self::footnote).
    pub(super) fn notice(&mut self, area: &mut Rect) {
        if let Some(notice) = self.notice {
            self.footnote(area, &notice.text, if notice.is_problem { ALARM } else { ACCENT });
        }
    }

    /// A heading in a line, cut off the top of `area`.
    pub(super) fn heading(&mut self, area: &mut Rect, title: &str) {
        let mut line = area.cut_top(1);
        self.text(line, &"─".repeat(line.width.into()), FAINT);
        if !title.is_empty() {
            self.word(&mut line, &format!("─ {title} "), FAINT);
        }
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.hotspots.push((area, action));
    }

    /// A key and what it does, if there is room for both.
    pub(super) fn button(&mut self, line: &mut Rect, key: &str, label: &str, action: Action) {
        if width(key) + 1 + width(label) <= line.width {
            let key = self.word(line, key, ACCENT);
            let label = self.word(line, &format!(" {label}"), PLAIN);
            self.on_click(key.union(label), action);
            line.cut_left(2);
        }
    }

    /// Buttons for those of `commands` that have these verbs.
    pub(super) fn buttons(&mut self, line: &mut Rect, commands: &[MenuItem], verbs: &[Verb]) {
        let find =
            |verb: &Verb| commands.iter().find(|command| command.verb == *verb && command.is_shown);
        for command in verbs.iter().filter_map(find) {
            let label = command.label(self.look.language);
            self.button(line, &command.key_label(), &label, command.action.clone());
        }
    }

    /// A question, cut off the bottom of `area`. Only one at a time has the keys for its answers.
    pub(super) fn question(&mut self, area: &mut Rect, prompt: &Prompt, has_keys: bool) {
        if has_keys && !prompt.answers.is_empty() {
            let answers: Vec<_> = prompt.answers.iter().cloned().map(MenuItem::from).collect();
            let verbs: Vec<_> = answers.iter().map(|answer| answer.verb).collect();
            self.buttons(&mut area.cut_bottom(1), &answers, &verbs);
        }
        self.footnote(area, &prompt.text, if prompt.answers.is_empty() { ALARM } else { ACCENT });
    }

    /// Starts the bottom line with the keys that every page has, and returns the rest of it.
    pub(super) fn key_bar(&mut self, area: &mut Rect) -> Rect {
        let mut line = area.cut_bottom(1);
        line.cut_left(1);
        self.button(&mut line, "?", &tr!(self, "tui-keys"), Action::Open(DialogKind::Keys));
        self.button(&mut line, "Esc", &tr!(self, "tui-menu"), Action::Open(DialogKind::Menu));
        line
    }

    pub(super) fn key(&mut self, line: &mut Rect, key: &str, label: Message, code: KeyCode) {
        self.button(line, key, &tr!(self, label), Action::Press(code));
    }

    /// The line that is being typed, with the caret in it. An input method's window opens there.
    pub(super) fn input(&mut self, line: Rect, input: &Input, placeholder: &str) {
        let scroll = input.visual_scroll(line.width.saturating_sub(2).into());
        let mut skipped = 0;
        let shown = input.value().trim_start_matches(|c: char| {
            let is_hidden = skipped < scroll;
            skipped += display_width(c.encode_utf8(&mut [0; 4]));
            is_hidden
        });
        match shown {
            "" => self.text(line, placeholder, FAINT),
            _ => self.text(line, shown, STRONG),
        }
        let offset = input.visual_cursor().saturating_sub(scroll) as u16;
        self.caret = Some(Position::new(line.x + offset.min(line.width), line.y));
    }

    /// An [input](Self::input) after a prompt, cut off the bottom of `area`.
    pub(super) fn prompt(&mut self, area: &mut Rect, input: &Input, placeholder: &str) {
        let mut line = area.cut_bottom(1);
        self.word(&mut line, "› ", ACCENT);
        self.input(line, input, placeholder);
    }
}
