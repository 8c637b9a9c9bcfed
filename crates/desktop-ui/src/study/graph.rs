//! The course of a game, as a graph.

use egui::{Color32, Mesh, Role, Sense, StrokeKind, Ui, WidgetInfo, lerp, pos2, vec2};
use game_records::NodeId;
use presenter::{
    study::{Report, Study},
    tr,
};
use referee::Seat;

use super::chip::ink;
use crate::{look::palette, shell::Shell};

/// Plots the first seat's expected score after each move. Returns the position that is clicked or
/// dragged over.
pub(super) fn show(ui: &mut Ui, shell: &Shell, report: &Report, study: &Study) -> Option<NodeId> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!(shell, "score-graph")));
    let (palette, painter, plot) = (palette(ui), ui.painter(), rect.shrink(6.0));
    painter.rect(rect, 8, palette.ground, (1.0, palette.line), StrokeKind::Inside);
    let length = report.moves.len().max(1) as f32;
    let x = |ply: usize| lerp(plot.x_range(), ply as f32 / length);
    let expectations = [0.5].iter().chain(&report.expectations).enumerate();
    let points: Vec<_> = expectations
        .map(|(ply, &expectation)| {
            pos2(x(ply), lerp(plot.bottom()..=plot.top(), expectation as f32))
        })
        .collect();

    let level = plot.center().y;
    for (half, ink) in
        [(rect.with_max_y(level), palette.accent), (rect.with_min_y(level), palette.weak)]
    {
        shade(
            &painter.with_clip_rect(half),
            &points,
            if half.top() < level { rect.bottom() } else { rect.top() },
            ink.gamma_multiply(0.35),
        );
    }
    painter.hline(plot.x_range(), level, (1.0, palette.weak.gamma_multiply(0.5)));
    painter.vline(x(report.ply), plot.y_range(), (1.0, palette.accent_text));
    painter.line(points.clone(), (1.5, palette.text));
    for (mv, &point) in report.moves.iter().zip(&points[1..]) {
        if let Some(mark) = mv.mark {
            painter.circle(point, 3.5, ink(palette, mark), (1.0, palette.card));
        }
    }
    let start = study.record().start();
    let side = shell.language.side(start.side(Seat::FIRST));
    painter.text(
        plot.left_top() + vec2(2.0, 0.0),
        egui::Align2::LEFT_TOP,
        side,
        egui::FontId::proportional(11.5),
        palette.weak,
    );
    response
        .interact_pointer_pos()
        .map(|pointer| ((pointer.x - plot.left()) / plot.width() * length).round() as usize)
        .map(|ply| report.node_at(ply))
}

/// Fills between a line and the height `base`.
fn shade(painter: &egui::Painter, points: &[egui::Pos2], base: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    for (index, point) in (0..).zip(points) {
        mesh.colored_vertex(*point, colour);
        mesh.colored_vertex(pos2(point.x, base), colour);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(mesh);
}
