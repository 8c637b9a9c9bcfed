//! The menu of what is less often done with a record.

use egui::Ui;
use game_records::Format;
use presenter::{Verb, msg, new_game::Way, study::Editor, tr};

use super::{ScreenshotUse, SetupPane, StudyScreen, play_from};
use crate::{
    dialogs::SaveAsDialog,
    puzzles,
    shell::{AppCommand, Shell},
};

impl StudyScreen {
    pub(super) fn show_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 10.0;
        let language = shell.language;
        let mut item = |id, is_enabled| {
            let is_chosen =
                ui.add_enabled(is_enabled, egui::Button::new(language.text(id))).clicked();
            // A menu closes by itself only for the mouse.
            if is_chosen {
                ui.close();
            }
            is_chosen
        };
        let game = self.study.game().clone();
        if item(msg!("play-on-computer"), game.outcome().is_none()) {
            play_from(shell, &game, Way::Computer);
        }
        if item(msg!("play-on-here"), game.outcome().is_none()) {
            play_from(shell, &game, Way::OneScreen);
        }
        if item(Verb::Solve.label(), true) {
            puzzles::solve(shell, &self.study);
        }
        if item(msg!("set-up"), Editor::new(&game).is_some()) {
            self.setup = SetupPane::new(&game);
        }
        if item(msg!("undo"), self.study.can_undo()) {
            self.undo(shell);
        }
        if item(msg!("redo"), self.study.can_redo()) {
            self.study.redo();
        }
        if item(msg!("delete-move"), self.study.ply() > 0) {
            self.study.delete();
        }
        if !self.study.node().notes().drawings.is_empty() && item(msg!("drawings-erase"), true) {
            self.study.erase_drawings();
        }
        let mut copied = item(msg!("copy-position"), true).then(|| game.position());
        if item(msg!("copy-record"), true) {
            let written =
                self.study.record().to_text(Format::default_for(game.spec()), shell.notation());
            copied = written.map(|(text, _)| text).inspect_err(|why| shell.show_error(why)).ok();
        }
        if item(msg!("picture-copy"), true) {
            self.picture = Some(ScreenshotUse::Clipboard);
        }
        if item(msg!("picture-save"), true) {
            self.picture = Some(ScreenshotUse::File);
        }
        if item(msg!("open-record"), true) {
            shell.ask(AppCommand::ChooseRecord);
        }
        if item(msg!("save-as"), true) {
            shell.ask(SaveAsDialog::default());
        }
        if let Some(text) = copied {
            ui.ctx().copy_text(text);
            shell.say(tr!(shell, "copied"));
        }
    }
}
