//! The questions that keep a study's edits from being lost.

use egui::Ui;
use game_records::Encoding;
use presenter::{
    msg,
    study::{Draft, SaveTarget, encodings, file_name},
    tr,
};

use super::parts::confirm_or_cancel;
use crate::{
    shell::{AppCommand, Dialog, SaveDestination, Shell},
    widgets::{Button, choice},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    /// The answer that loses edits, or another program's changes.
    Drastic,
    Safe,
}

/// A question with three buttons: the drastic answer, one that puts it off, and the safe answer.
fn ask(ui: &mut Ui, question: String, [drastic, cancel, safe]: [String; 3]) -> Option<Answer> {
    ui.label(question);
    ui.add_space(8.0);
    let buttons = [
        (Button::new(drastic), Some(Answer::Drastic)),
        (Button::new(cancel), None),
        (Button::primary(safe), Some(Answer::Safe)),
    ];
    let answer = Button::row(ui, buttons.map(|(button, answer)| (button.height(36.0), answer)))?;
    ui.close();
    answer
}

/// Asks whether to save the study's edits. It holds the command that runs once they are saved or
/// discarded.
pub(crate) struct UnsavedDialog(pub(crate) Option<Box<AppCommand>>);

impl Dialog for UnsavedDialog {
    fn title(&self, shell: &Shell) -> String {
        tr!(shell, "unsaved-title")
    }

    fn width(&self) -> f32 {
        400.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let answers = [msg!("discard"), msg!("cancel"), msg!("save")].map(|id| shell.text(id));
        if let Some(answer) = ask(ui, tr!(shell, "unsaved-question"), answers)
            && let Some(then) = self.0.take()
        {
            shell.ask(match answer {
                Answer::Drastic => AppCommand::Discard(then),
                Answer::Safe => AppCommand::Save(SaveDestination::Usual, Some(then)),
            });
        }
    }
}

#[derive(Default)]
pub(crate) struct SaveAsDialog {
    encoding: Option<Encoding>,
    /// What comes after saving.
    then: Option<Box<AppCommand>>,
}

impl Dialog for SaveAsDialog {
    fn title(&self, shell: &Shell) -> String {
        tr!(shell, "save-as")
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Self { encoding, then } = self;
        let chosen = choice(ui, &tr!(shell, "encoding"), encoding, encodings(shell.language));
        *encoding = chosen.unwrap_or(*encoding);
        if confirm_or_cancel(ui, shell, msg!("choose-file"), true) {
            shell.ask(AppCommand::Save(SaveDestination::Chosen(*encoding), then.take()));
            ui.close();
        }
    }
}

/// A save that would replace another program's changes, and what comes after it.
pub(crate) struct ChangedDialog {
    pub(crate) target: SaveTarget,
    pub(crate) then: Option<Box<AppCommand>>,
}

impl Dialog for ChangedDialog {
    fn title(&self, shell: &Shell) -> String {
        tr!(shell, "changed-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Self { target, then } = self;
        let question = tr!(shell, "changed-question", file = file_name(&target.path));
        match ask(
            ui,
            question,
            [msg!("replace"), msg!("cancel"), msg!("save-as")].map(|id| shell.text(id)),
        ) {
            Some(Answer::Drastic) => {
                shell.ask(AppCommand::Save(SaveDestination::Known(target.clone()), then.take()));
            }
            Some(Answer::Safe) => {
                shell.ask(SaveAsDialog { encoding: target.encoding, then: then.take() });
            }
            None => {}
        }
    }
}

/// Edits that an earlier run left unsaved.
pub(crate) struct DraftDialog(pub(crate) Draft);

impl Dialog for DraftDialog {
    fn title(&self, shell: &Shell) -> String {
        tr!(shell, "draft-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Self(draft) = self;
        let answers = [msg!("draft-discard"), msg!("draft-later"), msg!("draft-restore")]
            .map(|id| shell.text(id));
        match ask(ui, draft.question(shell.language), answers) {
            Some(Answer::Drastic) => draft.discard(&shell.home),
            Some(Answer::Safe) => shell.ask(AppCommand::Restore(draft.clone().into())),
            None => {}
        }
    }
}
