//! Boards whose pieces stand where lines cross.

use egui::{Rect, StrokeKind, vec2};
use referee::diagram::{Cell, Mark, Segment};

use super::{PieceSet, Scene, scene::write_centred};
use crate::look::fonts;

const LINE: f32 = 0.021;

pub(super) fn surface(scene: &Scene<'_>) {
    let (layout, board, art) = (scene.layout, &scene.diagram.board, scene.art);
    let ink = art.wood.ink;
    art.wood.slab(scene.painter, layout.rect);
    for &Segment(from, to) in &board.lines {
        scene.rule(layout.at(from), layout.at(to), LINE, ink);
    }
    let corners = [Cell::default(), board.turned(Cell::default())].map(|cell| layout.at(cell));
    let (field, (gap, width)) = (Rect::from_points(&corners), art.frame);
    let frame = (scene.thickness(width), ink);
    scene.painter.rect_stroke(field.expand(gap * layout.unit), 0, frame, StrokeKind::Outside);
    for (&cell, mark) in &board.marks {
        match mark {
            Mark::StarPoint => {
                scene.painter.circle_filled(layout.at(cell), 0.095 * layout.unit, ink);
            }
            Mark::Corners => draw_corners(scene, cell),
        }
    }

    let has_chinese = fonts::has_chinese(scene.painter.ctx());
    if has_chinese {
        draw_inscriptions(scene, field);
    } else {
        (art.ornament)(scene);
    }
    if scene.coordinates || board.numerals.is_empty() {
        scene.label_edges(art.label_distance, art.label_size, ink.gamma_multiply(0.85));
    } else {
        draw_numerals(scene, has_chinese && scene.pieces == PieceSet::Characters);
    }
}

fn draw_corners(scene: &Scene<'_>, cell: Cell) {
    const NEAR: f32 = 0.075;
    const FAR: f32 = 0.22;
    for (across, down) in scene.diagram.board.diagonals(cell) {
        let at = |x: f32, y: f32| {
            let column = f32::from(cell.column) + f32::from(across) * x;
            scene.layout.point(column, f32::from(cell.row) + f32::from(down) * y)
        };
        scene.rule(at(NEAR, NEAR), at(FAR, NEAR), LINE, scene.art.wood.ink);
        scene.rule(at(NEAR, NEAR), at(NEAR, FAR), LINE, scene.art.wood.ink);
    }
}

/// Draws the river's inscriptions, which read from left to right whichever way up the board is.
fn draw_inscriptions(scene: &Scene<'_>, field: Rect) {
    let (unit, ink) = (scene.layout.unit, scene.art.wood.ink.gamma_multiply(0.85));
    for inscription in &scene.diagram.board.inscriptions {
        let font = fonts::carved(scene.painter.ctx(), (0.56 * unit).round().max(1.0));
        let Cell { row, column } = inscription.corner;
        let centre = field.min + unit * vec2(f32::from(column) + 0.5, f32::from(row) + 0.5);
        write_centred(scene.painter, centre, &inscription.traditional.to_string(), font, ink);
    }
}

fn draw_numerals(scene: &Scene<'_>, in_chinese: bool) {
    let (board, art) = (&scene.diagram.board, scene.art);
    for numerals in &board.numerals {
        let distance = art.label_distance.y;
        let row = if numerals.is_at_top { -distance } else { f32::from(board.rows - 1) + distance };
        let texts = if in_chinese { &numerals.chinese } else { &numerals.digits };
        for (column, text) in (0_u8..).zip(texts) {
            let (at, ink) = (scene.layout.point(column.into(), row), art.wood.ink);
            scene.label(at, &text.to_string(), art.label_size, ink.gamma_multiply(0.85));
        }
    }
}
