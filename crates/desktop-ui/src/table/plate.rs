//! A player's name, rating and clock, and the pieces that they have taken.

use std::time::{Duration, Instant};

use egui::{
    Align, Align2, Color32, FontId, Label, Layout, Rect, RichText, Role, Sense, StrokeKind, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};
use presenter::table::{Clock, Plate, TablePanel, taken_by};
use referee::{Game, GameSpec, Seat, diagram::Piece};

use crate::{
    boards::PiecePainter,
    look::{fonts, palette},
    shell::Shell,
    widgets::{dotted, piece_icon, within},
};

/// The height of the row of taken pieces.
const TRAY: f32 = 26.0;

/// Shows a seat's plate. Its captured pieces are those of the position `on_board`, which may be an
/// earlier one.
pub(super) fn show(ui: &mut Ui, shell: &Shell, panel: TablePanel<'_>, on_board: &Game, seat: Seat) {
    let Plate { name: shown_name, side, rating, remark, clock, is_on_move } =
        panel.plate(seat, Instant::now());
    let (game, palette) = (panel.table.table.game(), palette(ui));
    let is_crowded = game.spec().seats() > 2;
    let (taken, height) = (taken_by(on_board, seat), if is_crowded { 34.0 } else { 58.0 });
    let tray = if taken.is_empty() { 0.0 } else { TRAY };
    let whole = ui.allocate_space(vec2(ui.available_width(), height + tray)).1;
    let rect = whole.with_max_y(whole.top() + height);
    let edge = if is_on_move { (1.5, palette.accent_text) } else { (1.0, palette.line) };
    ui.painter().rect(
        whole,
        if is_crowded { 9 } else { 12 },
        palette.card,
        edge,
        StrokeKind::Inside,
    );

    if !taken.is_empty() {
        let tray = whole.with_min_y(rect.bottom()).translate(vec2(0.0, -5.0));
        show_taken(ui, shell, game.spec(), &taken, tray.shrink2(vec2(14.0, 0.0)));
    }

    let side_name = Some(shell.language.seat(game, seat));
    let side_name = side_name.filter(|side| !shown_name.contains(side) && !is_crowded);
    let details = dotted([side_name, rating, remark]);

    let inside = UiBuilder::new().id_salt(seat).max_rect(rect.shrink2(vec2(10.0, 0.0)));
    let ui = &mut ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
    if let Some(clock) = &clock {
        show_clock(ui, clock, is_on_move, is_crowded);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        piece_icon(ui, shell, game.spec(), game.emblem(side), if is_crowded { 25.0 } else { 38.0 });
        let shown_name = Label::new(RichText::new(shown_name).font(fonts::strong(15.0))).truncate();
        if is_crowded || details.is_empty() {
            // The details are laid out first, so that a long name cannot hide the player's
            // finishing place.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(details).small().weak()).truncate());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(shown_name));
            });
        } else {
            within(
                ui,
                "name",
                ui.available_rect_before_wrap().with_min_y(rect.top() + 9.0),
                |ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.add(shown_name);
                    ui.add(Label::new(RichText::new(details).small().weak()).truncate());
                },
            );
        }
    });
}

/// One piece of each kind, with its count where there are more.
fn show_taken(ui: &Ui, shell: &Shell, game: GameSpec, taken: &[(Piece, usize)], tray: Rect) {
    let (painter, language) = (ui.painter(), shell.language);
    let (set, mut left) =
        (PiecePainter::new(painter, game, shell.preferences.pieces, TRAY), tray.left());
    for &(piece, count) in taken {
        set.draw(piece, pos2(left + TRAY / 2.0, tray.center().y), 0.0);
        left += TRAY;
        if count > 1 {
            let (at, font) = (pos2(left, tray.center().y), FontId::proportional(12.0));
            left =
                painter.text(at, Align2::LEFT_CENTER, count, font, palette(ui).weak).right() + 4.0;
        }
    }
    let response = ui.interact(tray, ui.make_persistent_id(taken[0].0.side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, language.taken(taken)));
}

fn show_clock(
    ui: &mut Ui,
    Clock { text, is_low, changes_in }: &Clock,
    is_running: bool,
    is_small: bool,
) {
    let palette = palette(ui);
    let (fill, ink) = match (is_running, is_low) {
        (true, true) => (palette.accent, Color32::WHITE),
        (true, false) => (palette.text, palette.card),
        (false, _) => (palette.raised, palette.weak),
    };
    let galley = ui.painter().layout_no_wrap(
        text.into(),
        fonts::strong(if is_small { 15.0 } else { 22.0 }),
        ink,
    );
    let (rect, response) = ui.allocate_exact_size(
        galley.size() + vec2(20.0, if is_small { 3.0 } else { 8.0 }),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Timer, true, text));
    ui.painter().rect_filled(rect, 7, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    if let Some(wait) = changes_in {
        // The window sleeps until the seconds change.
        ui.ctx().request_repaint_after(*wait + Duration::from_millis(20));
    }
}
