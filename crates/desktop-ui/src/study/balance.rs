//! The evaluation bar.

use egui::{Color32, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, lerp};
use presenter::{study::Balance, tr};
use referee::{Game, Seat};

use crate::{boards::PiecePainter, look::palette, shell::Shell};

/// The bar's distance from the board. It fits in the gap there, so nothing moves when it appears.
const MARGIN: f32 = 3.0;
const WIDTH: f32 = 10.0;
const CORNER: u8 = 4;

/// Each side's chances in its own colour, from its own end of the `board`.
pub(super) fn show(
    ui: &Ui,
    shell: &Shell,
    board: Rect,
    game: &Game,
    balance: &Balance,
    is_first_below: bool,
) {
    let left = board.right() + MARGIN;
    let bar = Rect::from_x_y_ranges(left..=left + WIDTH, board.y_range());
    let response = ui.interact(bar, ui.make_persistent_id("balance"), Sense::hover());
    let name = format!("{}: {}", tr!(shell, "review-balance"), balance.text);
    response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, &name));

    let (painter, palette) = (ui.painter(), palette(ui));
    let share = ui.ctx().animate_value_with_time(response.id, balance.share as f32, 0.25);
    let level = lerp(bar.y_range(), if is_first_below { 1.0 - share } else { share });
    let mut parts = [bar.with_min_y(level), bar.with_max_y(level)];
    if !is_first_below {
        parts.reverse();
    }
    let set = PiecePainter::new(painter, game.spec(), shell.preferences.pieces, WIDTH);
    let sides = [(Seat::FIRST, palette.accent), (Seat::SECOND, palette.weak)];
    for ((seat, plain), part) in sides.into_iter().zip(parts) {
        let colour = game.emblem(game.side(seat)).map_or(plain, |piece| set.colour(piece));
        painter.with_clip_rect(part).rect_filled(bar, CORNER, colour);
    }
    painter.hline(bar.x_range(), bar.center().y, (2.0, Color32::GRAY));
    painter.rect_stroke(bar, CORNER, (1.0, palette.weak), StrokeKind::Inside);
    response.on_hover_text(&balance.text);
}
