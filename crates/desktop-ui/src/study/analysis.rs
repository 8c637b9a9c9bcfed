//! What an engine makes of the game, and of the position on the board.

use computer_player::{Analysis, Line};
use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};
use engine_protocols::EngineSpec;
use presenter::{
    Verb,
    study::{Coach, Report, Study, file_name},
    tr,
};

use super::{
    chip::{Chip, flow},
    review,
};
use crate::{
    dialogs::EngineDialog,
    look::fonts,
    shell::Shell,
    widgets::{Button, section, switch},
};

/// The height in which the first of the best lines shows below a review.
const ROOM_FOR_BOTH: f32 = 520.0;

/// Returns what the player has asked of the coach. Where there is little room, the best lines come
/// first while they are on.
pub(super) fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    study: &mut Study,
    coach: &Coach,
    report: &Report,
) -> Option<Verb> {
    let leads_with_lines = coach.is_analysing() && ui.available_height() < ROOM_FOR_BOTH;
    let area =
        ScrollArea::vertical().id_salt("analysis").auto_shrink(false).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        if report.moves.is_empty() {
            show_position(ui, shell, study, coach)
        } else if leads_with_lines {
            let asked = show_position(ui, shell, study, coach);
            ui.separator();
            review::show(ui, shell, study, coach, report).or(asked)
        } else {
            let asked = review::show(ui, shell, study, coach, report);
            ui.separator();
            show_position(ui, shell, study, coach).or(asked)
        }
    });
    shown.inner
}

fn show_position(ui: &mut Ui, shell: &mut Shell, study: &mut Study, coach: &Coach) -> Option<Verb> {
    let asked = show_switch(ui, shell, coach);
    show_engine(ui, shell, study);
    let is_expected = coach.is_analysing() && coach.retry().is_none();
    if let Some(found) = coach.found() {
        ui.scope(|ui| show_lines(ui, shell, study, found));
    } else if is_expected && study.game().outcome().is_none() {
        ui.weak(tr!(shell, "analysis-thinking"));
    }
    asked
}

fn show_switch(ui: &mut Ui, shell: &Shell, coach: &Coach) -> Option<Verb> {
    let (size, mut is_on) = (vec2(ui.available_width(), 26.0), coach.is_analysing());
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        switch(ui, &tr!(shell, "best-lines"), &mut is_on);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            section(ui, tr!(shell, "best-lines"));
        });
    });
    let verb = if is_on { Verb::Analyse } else { Verb::StopAnalysis };
    (is_on != coach.is_analysing()).then_some(verb)
}

fn show_engine(ui: &mut Ui, shell: &mut Shell, study: &Study) {
    let game = study.game().spec();
    let name = match shell.preferences.engine(game) {
        EngineSpec::Computer(_) => tr!(shell, "engine-built-in"),
        EngineSpec::Outside(command) => file_name(command.program()),
    };
    if Button::new(tr!(shell, "engine-named", name = name)).height(28.0).show_wide(ui) {
        shell.ask(EngineDialog::new(shell, game));
    }
}

fn show_lines(ui: &mut Ui, shell: &mut Shell, study: &mut Study, found: &Analysis) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let clicked = found.lines.iter().filter_map(|line| show_line(ui, shell, study, line));
    if let Some(moves) = clicked.fold(None, |_, moves| Some(moves)) {
        study.play_line(moves).unwrap_or_else(|why| shell.show_error(&why));
    }
    ui.label(RichText::new(tr!(shell, "engine-depth", depth = found.depth)).small().weak());
}

/// Returns the line's moves up to one that is clicked.
fn show_line<'a>(
    ui: &mut Ui,
    shell: &Shell,
    study: &Study,
    line: &'a Line,
) -> Option<&'a [String]> {
    let score = shell.language.score(study.game(), line.score);
    ui.label(RichText::new(score).font(fonts::strong(14.5)));
    let mut clicked = None;
    flow(ui, 0.0, |ui| {
        for (place, text) in study.spell(line, shell.viewer()).iter().enumerate() {
            if (Chip { text, is_aside: place > 0, ..Chip::default() }).show(ui).clicked() {
                clicked = line.moves.get(..=place);
            }
        }
    });
    ui.add_space(6.0);
    clicked
}
