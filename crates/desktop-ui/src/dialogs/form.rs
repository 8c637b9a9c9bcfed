//! Forms that are filled in by typing.

use egui::{TextEdit, Ui};
use presenter::{
    form::{Form, LobbyForm},
    msg,
    new_game::Way,
};

use super::parts::{confirm_or_cancel, scrolled};
use crate::{
    look::palette,
    shell::{AppCommand, Dialog, Shell},
    widgets::{field, is_submitted, labelled, new_game_form},
};

pub(super) const WIDTH: f32 = 420.0;

/// Gives the focus to a form's first field, and later to any field that is added to it.
#[derive(Debug, Default)]
pub(super) struct Focus {
    fields_seen: usize,
}

/// Shows a form, with the choices for a new game if it has a `way`. Says whether it was submitted.
pub(super) fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    (form, way): (&mut Form, Option<Way>),
    focus: &mut Focus,
    is_busy: bool,
) -> bool {
    let mut is_entered = false;
    scrolled(ui, 110.0, |ui| {
        if let Some(advice) = form.advice {
            ui.weak(shell.text(advice));
        }
        for (index, line) in form.fields.iter_mut().enumerate() {
            let (label, hint) = (shell.text(line.label), line.hint.map(|hint| shell.text(hint)));
            let edit = TextEdit::singleline(&mut line.value).hint_text(hint.unwrap_or_default());
            let response =
                labelled(ui, &label, |ui| field(ui, edit.password(line.is_secret), &label));
            if index == focus.fields_seen {
                response.request_focus();
            }
            is_entered |= is_submitted(&response);
        }
        if !ui.is_sizing_pass() {
            focus.fields_seen = form.fields.len();
        }
        if let Some(way) = way {
            new_game_form(ui, shell, way, |_| true);
        }
    });
    if let Some(problem) = &form.problem {
        ui.colored_label(palette(ui).accent_text, problem);
    }
    let button = if is_busy { msg!("connecting") } else { form.button };
    confirm_or_cancel(ui, shell, button, !is_busy) || (is_entered && !is_busy && !form.grants_trust)
}

struct LobbyDialog(LobbyForm, Focus);

impl From<LobbyForm> for AppCommand {
    fn from(form: LobbyForm) -> Self {
        LobbyDialog(form, Focus::default()).into()
    }
}

impl Dialog for LobbyDialog {
    fn title(&self, shell: &Shell) -> String {
        shell.text(self.0.form.title)
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Self(lobby, focus) = self;
        let way = lobby.way();
        if !show(ui, shell, (&mut lobby.form, way), focus, false) {
            return;
        }
        match lobby.submit(shell.viewer()) {
            Ok(intents) => {
                for intent in intents {
                    shell.ask(intent);
                }
                ui.close();
            }
            Err(problem) => shell.say(problem),
        }
    }
}
