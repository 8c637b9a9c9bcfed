//! A question before something that cannot be undone.

use egui::Ui;
use presenter::Confirmation;

use super::parts::confirm_or_cancel;
use crate::shell::{AppCommand, Dialog, Shell};

pub(crate) struct ConfirmDialog {
    pub(crate) confirmation: Confirmation,
    pub(crate) then: Option<AppCommand>,
}

impl Dialog for ConfirmDialog {
    fn title(&self, shell: &Shell) -> String {
        shell.text(self.confirmation.title)
    }

    fn width(&self) -> f32 {
        360.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(shell.text(self.confirmation.question));
        if confirm_or_cancel(ui, shell, self.confirmation.yes, true)
            && let Some(then) = self.then.take()
        {
            shell.ask(then);
            ui.close();
        }
    }
}
