//! The column beside the board.

use egui::{Label, Popup, RichText, Ui};
use presenter::{Verb, msg, study::Report, tr};
use referee::Game;

use super::{MovesPane, StudyScreen, Tab, details, review};
use crate::{
    look::{Icon, fonts},
    shell::{AppCommand, SaveDestination, Shell, Shortcut},
    widgets::{Button, footer, move_buttons, tabs, within},
};

impl StudyScreen {
    pub(super) fn show_actions(&mut self, ui: &mut Ui, shell: &mut Shell, has_analysis_tab: bool) {
        ui.horizontal(|ui| {
            let width =
                (ui.available_width() - 2.0 * 34.0 - 3.0 * ui.spacing().item_spacing.x) / 2.0;
            let (verb, id) = if self.coach.is_analysing() {
                (Verb::StopAnalysis, msg!("analyse-stop"))
            } else {
                (Verb::Analyse, msg!("analyse"))
            };
            let analyse = Button::new(shell.text(id)).enabled(self.coach.retry().is_none());
            if analyse.shortcut(Shortcut::ANALYSE).width(width).show(ui) {
                self.perform(verb, shell);
                // In a small window, the lines are behind a tab.
                if verb == Verb::Analyse && has_analysis_tab {
                    self.tab = Tab::Analysis;
                }
            }
            let save = if self.is_edited() { Button::primary } else { Button::new };
            if save(tr!(shell, "save"))
                .with(Icon::SAVE)
                .shortcut(Shortcut::SAVE)
                .width(width)
                .show(ui)
            {
                shell.ask(AppCommand::Save(SaveDestination::Usual, None));
            }
            self.is_flipped ^=
                Button::icon(Icon::FLIP, tr!(shell, "flip")).shortcut(Shortcut::FLIP).show(ui);
            Popup::menu(&Button::icon(Icon::MORE, tr!(shell, "more")).response(ui))
                .show(|ui| self.show_menu(ui, shell));
        });
    }

    /// The card beside the board. Returns a move that was chosen in it.
    pub(super) fn show_side(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        report: &Report,
        has_analysis_tab: bool,
    ) -> Option<String> {
        let chosen = footer(ui, |ui| {
            show_state(ui, shell, self.coach.game(&self.study));
            let decided = move_buttons(ui, shell, &mut self.board);
            let typed = self.move_field.show(ui, shell, &mut self.board, |_| None);
            self.steps.show(ui, shell, &mut self.study);
            typed.or(decided)
        });
        // The record's moves would give away the one that the player is looking for.
        let Some(retry) = self.coach.retry() else {
            self.show_tabs(ui, shell, report, has_analysis_tab);
            return chosen;
        };
        let verbs = self.coach.verbs(&self.study, report);
        if let Some(verb) = review::show_retry(ui, shell, retry, &verbs) {
            self.perform(verb, shell);
        }
        chosen
    }

    fn show_tabs(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        report: &Report,
        has_analysis_tab: bool,
    ) {
        let names = [
            (Tab::Moves, msg!("moves"), true),
            (Tab::Explorer, msg!("explorer"), true),
            (Tab::Analysis, msg!("analysis"), has_analysis_tab),
            (Tab::Details, msg!("details"), true),
            (Tab::Games, msg!("games"), self.study.games().len() > 1),
        ];
        let names: Vec<_> = names
            .into_iter()
            .filter(|name| name.2)
            .map(|(tab, id, _)| (tab, shell.text(id)))
            .collect();
        tabs(ui, &mut self.tab, &names);
        within(ui, "tab", ui.available_rect_before_wrap(), |ui| match self.tab {
            Tab::Moves => self.moves.show(ui, shell, &mut self.study),
            Tab::Explorer => {
                if let Some(text) = self.explorer.show(ui, shell, self.study.game()) {
                    self.play(shell, &text);
                }
            }
            Tab::Analysis => self.show_analysis(ui, shell, report),
            Tab::Details => details::show_tags(ui, shell, &mut self.study),
            Tab::Games => {
                if details::show_games(ui, shell, &mut self.study, &mut self.search) {
                    self.perform(Verb::StopScoring, shell);
                    self.study.skip_bare_opening();
                    (self.tab, self.moves) = (Tab::Moves, MovesPane::new(&self.study));
                }
            }
        });
    }
}

/// Who is to move in the position, or how it has ended.
fn show_state(ui: &mut Ui, shell: &Shell, game: &Game) {
    let text = RichText::new(shell.language.position_status(game));
    let text = if game.outcome().is_some() { text.font(fonts::strong(14.5)) } else { text.weak() };
    ui.vertical_centered(|ui| ui.add(Label::new(text).truncate()));
}
