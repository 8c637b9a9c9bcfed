//! Getting into a lobby or to a table.

use client_core::{HostError, Session};
use egui::Ui;
use presenter::sign_in::{Destination, SignIn};

use super::form::{self, Focus};
use crate::shell::{AppCommand, Dialog, Shell, Task};

pub(crate) struct SignInDialog {
    sign_in: SignIn,
    attempt: Option<Task<Result<Session, HostError>>>,
    focus: Focus,
}

impl SignInDialog {
    /// A player who already has a name is connected at once to a lobby that was found on the LAN.
    pub(crate) fn new(shell: &Shell, destination: Destination) -> Self {
        let is_known =
            matches!(destination, Destination::Found(_)) && shell.settings.name.is_some();
        let sign_in = SignIn::new(destination, &shell.settings);
        let mut dialog = Self { sign_in, attempt: None, focus: Focus::default() };
        if is_known {
            dialog.connect(shell);
        }
        dialog
    }

    fn connect(&mut self, shell: &Shell) {
        let attempt = self.sign_in.attempt(shell.home.clone(), shell.viewer());
        self.attempt = attempt.map(|attempt| shell.background.spawn(attempt));
    }
}

impl Dialog for SignInDialog {
    fn title(&self, shell: &Shell) -> String {
        shell.text(self.sign_in.form.title)
    }

    fn width(&self) -> f32 {
        form::WIDTH
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        match Task::take(&mut self.attempt) {
            Some(Ok(session)) => {
                self.sign_in.remember(&mut shell.settings);
                if let Destination::Table(_) = self.sign_in.destination() {
                    shell.preferences.host = self.sign_in.address().into();
                }
                shell.ask(AppCommand::Enter(Box::new(session)));
                ui.close();
            }
            Some(Err(error)) => self.sign_in.turn_back(&error, shell.language),
            None => {}
        }
        if let Destination::Found(lobby) = self.sign_in.destination() {
            ui.weak(format!("{} · {}", lobby.name, lobby.address));
        }
        let (way, is_busy) = (self.sign_in.way(), self.attempt.is_some());
        if form::show(ui, shell, (&mut self.sign_in.form, way), &mut self.focus, is_busy) {
            self.connect(shell);
        }
    }
}
