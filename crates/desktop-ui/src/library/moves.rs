//! The explorer's table of moves, each with a bar of its results.

use egui::{
    Align2, Color32, FontId, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};
use presenter::{
    library::{ExplorerMove, Share},
    tr,
};
use referee::Side;

use crate::{
    boards::marble_colour,
    look::{fonts, palette, rgb, theme::CORNER},
    shell::Shell,
};

const ROW: f32 = 26.0;
/// Where the columns of games and of scores end, and where the bar begins.
const GAMES_RIGHT: f32 = 114.0;
const SCORE_RIGHT: f32 = 158.0;
const BAR_LEFT: f32 = 166.0;

/// The move whose row has the pointer or the focus, in the standard notation.
pub(super) struct Pointed {
    pub(super) text: String,
    pub(super) is_clicked: bool,
}

pub(super) fn show(
    ui: &mut Ui,
    shell: &Shell,
    moves: &[ExplorerMove],
    seats: usize,
) -> Option<Pointed> {
    let table = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let heads = [
            tr!(shell, "explorer-move"),
            tr!(shell, "explorer-count"),
            tr!(shell, "explorer-score"),
        ];
        let rect = ui.allocate_space(vec2(ui.available_width(), 20.0)).1;
        write_columns(
            ui,
            rect,
            heads,
            [(); 3].map(|()| (FontId::proportional(12.0), palette(ui).weak)),
        );
        let rows: Vec<_> = moves.iter().map(|mv| (mv, show_move(ui, mv, seats))).collect();
        let first = |is_so: fn(&Response) -> bool| rows.iter().find(|(_, row)| is_so(row));
        let (mv, row) =
            first(Response::clicked).or(first(Response::hovered)).or(first(Response::has_focus))?;
        Some(Pointed { text: mv.text.clone(), is_clicked: row.clicked() })
    });
    table.inner
}

fn show_move(ui: &mut Ui, mv: &ExplorerMove, seats: usize) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let label = || format!("{}, {}, {}, {}", mv.written, mv.games, mv.score, mv.results);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
    let palette = palette(ui);
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, CORNER, palette.raised);
    }
    let figures = FontId::proportional(13.0);
    let styles = [
        (fonts::strong(14.0), palette.text),
        (figures.clone(), palette.weak),
        (figures, palette.text),
    ];
    write_columns(ui, rect, [mv.written.clone(), mv.games.to_string(), mv.score.clone()], styles);
    let bar = rect.with_min_x(rect.left() + BAR_LEFT);
    paint_bar(ui, bar.shrink2(vec2(3.0, 5.0)), &mv.shares, seats);
    // The tooltip shows only over the bar, since elsewhere in the row it would hide the moves
    // below.
    let explains = !mv.results.is_empty() && ui.rect_contains_pointer(bar);
    if explains { response.on_hover_text(&mv.results) } else { response }
}

fn write_columns(ui: &Ui, rect: Rect, texts: [String; 3], styles: [(FontId, Color32); 3]) {
    let places = [
        (4.0, Align2::LEFT_CENTER),
        (GAMES_RIGHT, Align2::RIGHT_CENTER),
        (SCORE_RIGHT, Align2::RIGHT_CENTER),
    ];
    for ((text, (font, ink)), (x, anchor)) in texts.into_iter().zip(styles).zip(places) {
        ui.painter().text(rect.left_center() + vec2(x, 0.0), anchor, text, font, ink);
    }
}

fn paint_bar(ui: &Ui, bar: Rect, shares: &[Share], seats: usize) {
    const INK: Color32 = rgb(0x22_20_1f);
    let mut left = bar.left();
    for share in shares {
        let (fill, ink) = match share.winner {
            None => (rgb(0xb9_b1_a3), INK),
            Some(Side::White) => (rgb(0xfb_f9_f4), INK),
            Some(Side::Black) => (INK, Color32::WHITE),
            Some(Side::Red) => (palette(ui).accent, Color32::WHITE),
            Some(Side::Player(seat)) => (marble_colour(seat, seats), Color32::WHITE),
        };
        let part = bar.with_min_x(left).with_max_x(left + bar.width() * share.fraction as f32);
        ui.painter().rect_filled(part, 0, fill);
        if let Some(label) = share.label().filter(|_| part.width() >= 26.0) {
            ui.painter().text(
                part.center(),
                Align2::CENTER_CENTER,
                label,
                FontId::proportional(10.5),
                ink,
            );
        }
        left = part.right();
    }
    if !shares.is_empty() {
        ui.painter().rect_stroke(
            bar,
            0,
            (1.0, palette(ui).weak.gamma_multiply(0.5)),
            StrokeKind::Outside,
        );
    }
}
