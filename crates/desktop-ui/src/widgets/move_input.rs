//! Making a move without the board: by typing it, or by a button.

use egui::{
    TextEdit, Ui,
    text::{CCursor, CCursorRange},
};
use presenter::{tr, written};

use super::{Button, field, is_submitted, section};
use crate::{
    boards::Board,
    shell::{Shell, Shortcut},
};

/// Where a move is typed.
#[derive(Debug, Default)]
pub(crate) struct MoveField(String);

impl MoveField {
    /// Returns a legal move, once one is entered. It is held back if there is a reason `why_not`.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        board: &mut Board,
        why_not: impl FnOnce(&str) -> Option<String>,
    ) -> Option<String> {
        let is_called = Shortcut::TYPE_MOVE.is_pressed(ui.ctx());
        let name = tr!(shell, "type-move");
        let response =
            field(ui, TextEdit::singleline(&mut self.0).hint_text(&name).char_limit(200), &name);
        if is_called {
            response.request_focus();
        }
        if !is_submitted(&response) || self.0.trim().is_empty() {
            return None;
        }
        let refusal = why_not(&self.0).inspect(|why| shell.say(why));
        let chosen =
            if refusal.is_none() { shell.chosen_move(board.submit(&self.0)) } else { None };
        if chosen.is_some() {
            self.0.clear();
        } else if let Some(mut state) = TextEdit::load_state(ui.ctx(), response.id) {
            // What was refused is selected, so that it can be mended or typed over.
            let end = CCursor::new(self.0.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            state.store(ui.ctx(), response.id);
        }
        chosen
    }
}

/// Buttons for the moves that no click on the board can make, or that a click leaves in doubt.
pub(crate) fn move_buttons(ui: &mut Ui, shell: &mut Shell, board: &mut Board) -> Option<String> {
    let selection = board.selection();
    let (mut chosen, mut pointed) = (None, None);
    if !selection.rivals().is_empty() {
        ui.vertical_centered(|ui| section(ui, tr!(shell, "cue-which-capture")));
    }
    let choices = selection.choices();
    // A renju opening offers up to a dozen choices, which take two columns to leave room for the
    // rest of the panel.
    let columns = if choices.len() > 4 { 2 } else { 1 };
    // The buttons stand out only if one of them must be pressed, so an optional pass does not look
    // like advice.
    let is_due = choices.len() == selection.diagram().moves.len() || !selection.rivals().is_empty();
    for row in choices.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, &text) in cells.iter_mut().zip(row) {
                let name = written(selection.game(), text, shell.notation(), shell.language);
                let button = if is_due { Button::primary(name) } else { Button::new(name) };
                let button = button.width(ui.available_width()).response(ui);
                if button.clicked() {
                    chosen = Some(text.to_owned());
                } else if button.hovered() || button.has_focus() {
                    pointed = selection.rivals().iter().find(|rival| rival.text == text);
                }
            }
        });
    }
    if board.preview_capture(pointed.map(|rival| rival.text.clone())) || chosen.is_some() {
        ui.ctx().request_repaint();
    }
    shell.chosen_move(board.submit(&chosen?))
}
