//! The board as screen readers get it.

use egui::{Response, Role, Sense, Ui, Vec2, WidgetInfo};
use presenter::{Language, tr};
use referee::{GameSpec, diagram::Diagram};

use super::Layout;

/// Gives screen readers the board, and each cell with what stands on it.
pub(crate) fn describe_for_screen_readers(
    ui: &Ui,
    response: &Response,
    layout: &Layout,
    diagram: &Diagram,
    game: GameSpec,
    language: Language,
) {
    let name = || tr!(language, "board-name", game = language.game_name(game));
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name()));
    if !ui.ctx().has_accesskit_node(response.id) {
        return;
    }
    for (&cell, name) in &diagram.board.cells {
        let piece = diagram.piece(cell).map(|piece| language.piece(piece));
        let label = language.list([Some(name), piece.as_ref()].into_iter().flatten());
        let area = egui::Rect::from_center_size(layout.at(cell), Vec2::splat(layout.unit * 0.8));
        let cell = ui.interact(area, response.id.with(cell), Sense::hover());
        cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, &label));
    }
}
