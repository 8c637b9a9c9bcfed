//! Words that are laid on the board: a check, what an opening asks for, and the result.

use std::sync::Arc;

use egui::{
    Align, Color32, FontId, Galley, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, text::LayoutJob, vec2,
};
use presenter::table::GameEnd;
use referee::diagram::Cell;

use crate::{
    boards::Scene,
    look::{fonts, palette},
    widgets::capitalised,
};

/// The result, on a card that hides as little of the final position as it can. Says whether it was
/// clicked away.
pub(super) fn result(ui: &Ui, scene: &Scene<'_>, end: &GameEnd) -> bool {
    let (palette, board) = (palette(ui), scene.layout.rect);
    let size = (board.width() / 21.0).clamp(20.0, 30.0).round();
    let (fill, ink) =
        if end.is_win { (palette.accent, Color32::WHITE) } else { (palette.text, palette.card) };
    let headline = centred(ui, &end.headline, fonts::strong(size), board.width() * 0.8);
    let reason = capitalised(&end.reason);
    let detail = centred(ui, &reason, FontId::proportional(size * 0.62), board.width() * 0.8);
    let text = vec2(headline.size().x.max(detail.size().x), headline.size().y + detail.size().y);
    let card = least_crowded(scene, text + vec2(size * 2.0, size * 0.8));

    plaque(ui, card, fill, 14.0);
    let top = pos2(card.center().x, card.center().y - text.y / 2.0 - 1.0);
    let below = top + vec2(0.0, headline.size().y);
    ui.painter().galley(top, headline, ink);
    ui.painter().galley(below, detail, ink);
    announce(ui, card, &reason, Sense::hover());
    announce(ui, card, &end.headline, Sense::CLICK).clicked()
}

/// A check, where it hides least.
pub(super) fn check(ui: &Ui, scene: &Scene<'_>, text: &str) {
    let size = (scene.layout.unit * 0.36).clamp(15.0, 26.0).round();
    pill(ui, scene, text, fonts::strong(size), palette(ui).accent, |size| {
        least_crowded(scene, size)
    });
}

/// What an opening asks for, at the top, since its stones go near the middle.
pub(super) fn instruction(ui: &Ui, scene: &Scene<'_>, text: &str) {
    let top = scene.layout.rect.center_top();
    pill(ui, scene, text, fonts::strong(15.0), Color32::from_gray(36), |size| {
        Rect::from_center_size(top + vec2(0.0, size.y / 2.0 + 4.0), size)
    });
}

/// Draws one rounded label on the board. Clicks go through it to the board.
fn pill(
    ui: &Ui,
    scene: &Scene<'_>,
    text: &str,
    font: FontId,
    fill: Color32,
    place: impl FnOnce(Vec2) -> Rect,
) {
    let padding = vec2(1.8, 0.45) * font.size;
    let galley = centred(ui, text, font, scene.layout.rect.width() - 48.0);
    let rect = place(galley.size() + padding);
    plaque(ui, rect, fill, 16.0);
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, Color32::WHITE);
    announce(ui, rect, text, Sense::hover());
}

fn centred(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width);
    ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
}

fn plaque(ui: &Ui, rect: Rect, fill: Color32, corner: f32) {
    ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, corner));
    let edge = (1.0, Color32::from_white_alpha(110));
    ui.painter().rect(rect, corner, fill.gamma_multiply(0.95), edge, StrokeKind::Inside);
}

/// Gives screen readers the `text` that is painted in `rect`.
fn announce(ui: &Ui, rect: Rect, text: &str, sense: Sense) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(text), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// The place on the board, as near to its middle as may be, where something of this size covers the
/// fewest pieces, and above all neither the last move nor what it achieved.
fn least_crowded(scene: &Scene<'_>, size: Vec2) -> Rect {
    const KEY_CELL: f32 = 30.0;

    let (layout, diagram) = (scene.layout, scene.diagram);
    let middle = layout.rect.center();
    let last = diagram.last_move.iter().flat_map(|mv| &mv.path);
    let key = last.chain(&diagram.highlights.winning_line).chain(&diagram.highlights.check);
    let cells: Vec<(Cell, f32)> = (diagram.pieces.keys().map(|&cell| (cell, 1.0)))
        .chain(key.map(|&cell| (cell, KEY_CELL)))
        .collect();
    let cost = |rect: &Rect| {
        let hides = |&&(cell, _): &&(Cell, f32)| {
            rect.intersects(layout.square(cell).shrink(0.12 * layout.unit))
        };
        let hidden: f32 = cells.iter().filter(hides).map(|(_, weight)| weight).sum();
        let offset = ((rect.center() - middle) / layout.unit).abs();
        hidden + 0.3 * offset.x + 0.15 * offset.y
    };
    let steps = || (-16_i8..=16).map(|step| f32::from(step) * layout.unit / 2.0);
    let shifts = steps().flat_map(|down| steps().map(move |across| vec2(across, down)));
    let places = shifts.map(|shift| Rect::from_center_size(middle + shift, size));
    let costs = places.filter(|&rect| layout.rect.contains_rect(rect)).map(|it| (cost(&it), it));
    let best = costs.min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Rect::from_center_size(middle, size), |(_, rect)| rect)
}
