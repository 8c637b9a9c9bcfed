//! Large buttons in a grid, whose faces their callers paint.

use egui::{Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::look::palette;

/// The space between tiles, which is smaller in a narrow window.
pub(crate) fn tile_gap(ui: &Ui) -> f32 {
    if ui.available_width() < 500.0 { 6.0 } else { 12.0 }
}

/// Takes room for `count` tiles of one `height`, in as few even rows as keep each at least
/// `narrowest` wide.
pub(crate) fn tile_places(ui: &mut Ui, count: usize, narrowest: f32, height: f32) -> Vec<Rect> {
    let gap = tile_gap(ui);
    let room = ui.available_width() + gap;
    let rows = count.div_ceil(((room / (narrowest + gap)) as usize).max(1)).max(1);
    let columns = count.div_ceil(rows).max(1);
    let pitch = vec2(room / columns as f32, height + gap);
    let grid = ui.allocate_space(vec2(room - gap, pitch.y * rows as f32 - gap)).1;
    let place = |index: usize| {
        let corner = grid.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner.round(), vec2((pitch.x - gap).round(), height))
    };
    (0..count).map(place).collect()
}

/// A tile that is a button, which screen readers know by `name`.
pub(crate) fn tile(ui: &Ui, rect: Rect, name: &str, is_marked: bool) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(("tile", name)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    paint_tile(ui, &response, is_marked);
    if response.clicked() {
        ui.ctx().request_repaint();
    }
    response
}

/// Paints a tile's background and border over the area of `response`.
pub(crate) fn paint_tile(ui: &Ui, response: &Response, is_marked: bool) {
    let palette = palette(ui);
    let edge = match (is_marked, response.hovered() || response.has_focus()) {
        (true, _) => (2.0, palette.accent_text),
        (false, true) => (1.5, palette.weak),
        (false, false) => (1.0, palette.line),
    };
    ui.painter().rect(response.rect, 12, palette.card, edge, StrokeKind::Inside);
}
