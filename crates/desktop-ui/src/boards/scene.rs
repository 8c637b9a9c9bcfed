//! A board being drawn.

use egui::{Color32, FontId, Painter, Pos2, Rect, Vec2};
use referee::{
    GameSpec,
    diagram::{Diagram, Grid, Label},
};

use super::{Art, Layout, PieceSet, holes, pieces::PiecePainter, points, squares};

/// Below this many points, writing on a board is only noise.
const SMALLEST_TEXT: f32 = 6.5;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) layout: Layout,
    pub(crate) game: GameSpec,
    pub(crate) art: Art,
    pub(crate) diagram: &'a Diagram,
    pub(crate) pieces: PieceSet,
    /// Whether a board that has numerals of its own shows coordinates in their place.
    pub(crate) coordinates: bool,
}

impl<'a> Scene<'a> {
    /// A board the usual way up, in the middle of `space`.
    pub(crate) fn upright(
        painter: &'a Painter,
        space: Rect,
        game: GameSpec,
        diagram: &'a Diagram,
        pieces: PieceSet,
    ) -> Self {
        let layout = Layout::new(game, &diagram.board, space, 0.0);
        Self { painter, layout, game, art: Art::of(game), diagram, pieces, coordinates: false }
    }

    /// The board with its pieces at rest, and no marks.
    pub(crate) fn still(&self) {
        self.surface();
        let set = self.piece_painter();
        for (&cell, &piece) in &self.diagram.pieces {
            set.draw(piece, self.layout.at(cell), 0.0);
        }
    }

    /// The empty board.
    pub(super) fn surface(&self) {
        match self.diagram.board.grid {
            Grid::Points => points::surface(self),
            Grid::Squares => squares::all(self),
            Grid::DarkSquares => squares::dark(self),
            Grid::Holes => holes::surface(self),
        }
    }

    pub(super) fn piece_painter(&self) -> PiecePainter<'a> {
        PiecePainter::new(self.painter, self.game, self.pieces, self.layout.unit)
    }

    /// A width of so many units, in whole pixels so that lines are crisp and alike.
    pub(super) fn thickness(&self, units: f32) -> f32 {
        let scale = self.painter.pixels_per_point();
        (units * self.layout.unit * scale).round().max(1.0) / scale
    }

    /// A line of the grid, so many units wide.
    pub(super) fn rule(&self, from: Pos2, to: Pos2, units: f32, ink: Color32) {
        // A line that ought to be thinner than a pixel is made fainter instead.
        let weight = (units * self.layout.unit / self.thickness(units)).clamp(0.45, 1.0);
        self.painter.line_segment([from, to], (self.thickness(units), ink.gamma_multiply(weight)));
    }

    /// Writes text of a size in units, if it would be legible.
    pub(super) fn label(&self, centre: Pos2, text: &str, units: f32, ink: Color32) {
        let size = units * self.layout.unit;
        if size >= SMALLEST_TEXT {
            write_centred(self.painter, centre, text, FontId::proportional(size.round()), ink);
        }
    }

    /// The labels of the rows and columns, on both sides and `distance` outside the outermost.
    pub(super) fn label_edges(&self, distance: Vec2, size: f32, ink: Color32) {
        let board = &self.diagram.board;
        let sides = |count: u8, distance: f32| [-distance, f32::from(count - 1) + distance];
        for label in &board.labels {
            let (points, text) = match label {
                Label::Row(row, text) => {
                    (sides(board.columns, distance.x).map(|x| (x, f32::from(*row))), text)
                }
                Label::Column(column, text) => {
                    (sides(board.rows, distance.y).map(|y| (f32::from(*column), y)), text)
                }
                Label::Cell(..) => continue,
            };
            for (column, row) in points {
                self.label(self.layout.point(column, row), &text.to_uppercase(), size, ink);
            }
        }
    }
}

/// Writes text so that its ink, and not its line, is centred.
pub(crate) fn write_centred(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    font: FontId,
    ink: Color32,
) {
    let galley = painter.layout_no_wrap(text.into(), font, ink);
    painter.galley(centre - galley.mesh_bounds.center().to_vec2(), galley, ink);
}
