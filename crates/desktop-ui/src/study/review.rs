//! A review: the course of the game, how well each side played, and its mistakes to try again.

use computer_player::Mark;
use egui::{Align2, Color32, FontId, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use game_records::NodeId;
use presenter::{
    Verb,
    study::{Coach, Performance, Report, Retry, Study, sign},
    tr,
};

use super::{
    chip::{flow, ink},
    graph,
};
use crate::{
    boards::PiecePainter,
    look::{fonts, palette},
    shell::{Shell, Shortcut},
    widgets::{Button, banner, section},
};

const ROW: f32 = 26.0;
/// The widths of the table's columns of figures.
const ACCURACY: f32 = 66.0;
const COUNT: f32 = 30.0;

pub(super) fn shortcut(verb: Verb) -> Option<Shortcut> {
    match verb {
        Verb::NextMistake => Some(Shortcut::NEXT_MISTAKE),
        Verb::TryAgain => Some(Shortcut::TRY_AGAIN),
        _ => None,
    }
}

fn button(shell: &Shell, verb: Verb, is_likely: bool) -> Button {
    let button = if is_likely { Button::primary } else { Button::new }(shell.text(verb.label()));
    shortcut(verb).into_iter().fold(button, Button::shortcut)
}

/// Returns what the player has asked of the coach.
pub(super) fn show(
    ui: &mut Ui,
    shell: &Shell,
    study: &mut Study,
    coach: &Coach,
    report: &Report,
) -> Option<Verb> {
    section(ui, tr!(shell, "score-graph"));
    if report.expectations.is_empty() {
        ui.weak(tr!(shell, "review-advice"));
    } else {
        let pointed = graph::show(ui, shell, report, study);
        let balance = coach.balance(study, shell.language).map(|balance| balance.text);
        ui.add(Label::new(balance.unwrap_or_default()).truncate());
        if let Some(node) = show_table(ui, shell, study, report).or(pointed) {
            study.visit(node);
        }
    }
    if coach.retry().is_some() {
        return None;
    }
    let verbs = coach.verbs(study, report);
    let mut asked = None;
    if verbs.contains(&Verb::NextMistake) {
        let buttons = [Verb::NextMistake, Verb::TryAgain]
            .map(|verb| (button(shell, verb, false).enabled(verbs.contains(&verb)), verb));
        asked = Button::row(ui, buttons);
    }
    if let Some(verdict) = study.verdict(shell.viewer()) {
        sentences(ui, verdict, palette(ui).accent_text);
    }
    if let Some((done, count)) = coach.progress() {
        ui.weak(tr!(shell, "review-progress", done = done, count = count));
    }
    for verb in [Verb::Score, Verb::StopScoring].into_iter().filter(|verb| verbs.contains(verb)) {
        let is_likely = verb == Verb::Score && report.expectations.is_empty();
        asked = button(shell, verb, is_likely).show_wide(ui).then_some(verb).or(asked);
    }
    asked
}

/// The prompt for a mistake that is being tried again. Returns the one of `verbs` that is pressed.
pub(super) fn show_retry(
    ui: &mut Ui,
    shell: &Shell,
    retry: &Retry,
    verbs: &[Verb],
) -> Option<Verb> {
    let palette = palette(ui);
    ui.add_space(4.0);
    section(ui, shell.text(Verb::TryAgain.label()));
    banner(ui, if retry.is_solved() { palette.good } else { palette.caution }, |ui| {
        retry.prompt(shell.viewer()).into_iter().for_each(|sentence| _ = ui.label(sentence));
    });
    let is_likely = |verb| !retry.is_open() && verbs.first() == Some(&verb);
    let pressed = verbs.iter().filter(|&&verb| button(shell, verb, is_likely(verb)).show_wide(ui));
    pressed.fold(None, |_, &verb| Some(verb))
}

/// Shows each sentence unbroken, since Chinese text would otherwise wrap in the middle of a move.
fn sentences(ui: &mut Ui, sentences: [String; 2], ink: Color32) {
    flow(ui, 4.0, |ui| {
        for sentence in sentences {
            ui.add(Label::new(RichText::new(sentence).color(ink)).extend());
        }
    });
}

/// Each side's accuracy and marks. A click on a count returns the next such move.
fn show_table(ui: &mut Ui, shell: &Shell, study: &Study, report: &Report) -> Option<NodeId> {
    let (language, palette, game) = (shell.language, palette(ui), study.record().end());
    let height = ROW * (report.performances.len() + 1) as f32;
    let table = ui.allocate_space(vec2(ui.available_width(), height)).1;
    let row = |index: usize| {
        Rect::from_min_size(table.min + vec2(0.0, ROW * index as f32), vec2(table.width(), ROW))
    };

    let (_, accuracy, counts) = columns(row(0));
    write(ui, accuracy, &tr!(shell, "review-accuracy"), FontId::proportional(12.5), palette.weak);
    for (mark, cell) in counts {
        write(ui, cell, sign(mark), fonts::strong(13.5), ink(palette, mark));
        ui.interact(cell, ui.make_persistent_id(sign(mark)), Sense::hover())
            .on_hover_text(language.marked_moves(mark));
    }
    let mut chosen = None;
    for (index, &Performance { seat, accuracy: percent }) in (1..).zip(&report.performances) {
        let ((name, accuracy, counts), side) = (columns(row(index)), game.side(seat));
        let (painter, side_name) = (ui.painter_at(name), language.side(side));
        ui.painter().hline(table.x_range(), name.top(), (1.0, palette.line));
        if let Some(piece) = game.emblem(side) {
            let set = PiecePainter::new(&painter, game.spec(), shell.preferences.pieces, 20.0);
            set.draw(piece, name.left_center() + vec2(11.0, 0.0), 0.0);
        }
        let (at, font) = (name.left_center() + vec2(26.0, 0.0), FontId::proportional(13.5));
        painter.text(at, Align2::LEFT_CENTER, &side_name, font, palette.text);

        write(ui, accuracy, &format!("{percent}%"), fonts::strong(15.0), palette.text);
        let label = format!("{side_name}, {}: {percent}%", tr!(shell, "review-accuracy"));
        ui.interact(accuracy, ui.make_persistent_id(seat), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Cell, true, &label));
        for (mark, cell) in counts {
            let count = report.count(seat, mark);
            let label = format!("{side_name}, {}: {count}", language.marked_moves(mark));
            if show_count(ui, cell, mark, count, &label) {
                chosen = report.mistakes().find(|mv| (mv.seat, mv.mark) == (seat, Some(mark)));
            }
        }
    }
    chosen.map(|mv| mv.node)
}

/// The places of a row's name, its accuracy and its count of each mark.
fn columns(row: Rect) -> (Rect, Rect, impl Iterator<Item = (Mark, Rect)>) {
    let (rest, counts) = row.split_left_right_at_x(row.right() - 3.0 * COUNT);
    let (name, accuracy) = rest.split_left_right_at_x(rest.right() - ACCURACY);
    let first = counts.with_max_x(counts.left() + COUNT);
    let cells = (0_u8..).map(move |place| first.translate(vec2(COUNT * f32::from(place), 0.0)));
    (name, accuracy, Report::MARKS.into_iter().zip(cells))
}

/// Says whether it is clicked.
fn show_count(ui: &Ui, cell: Rect, mark: Mark, count: usize, label: &str) -> bool {
    let sense = if count > 0 { Sense::click() } else { Sense::hover() };
    let response = ui.interact(cell, ui.make_persistent_id(label), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, count > 0, label));
    if count > 0 && (response.hovered() || response.has_focus()) {
        ui.painter().rect_filled(cell.shrink(2.0), 5, palette(ui).raised);
    }
    let ink = if count > 0 { ink(palette(ui), mark) } else { palette(ui).weak };
    write(ui, cell, &count.to_string(), FontId::proportional(14.5), ink);
    response.on_hover_text(label).clicked()
}

fn write(ui: &Ui, cell: Rect, text: &str, font: FontId, ink: Color32) {
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, text, font, ink);
}
