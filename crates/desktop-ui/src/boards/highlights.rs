//! What is drawn on a board besides its pieces.

use egui::{Color32, Stroke, vec2};
use presenter::selection::Selection;
use referee::diagram::{self, Cell, Grid, MovePath, Shade};

use super::{Scene, material::glow};
use crate::look::rgb;

const SELECTION: Color32 = rgb(0x16_86_52);
const LAST_MOVE: Color32 = rgb(0x24_78_e0);
const DANGER: Color32 = rgb(0xe0_24_1a);
const COMPULSORY: Color32 = rgb(0xff_c4_2e);

impl Scene<'_> {
    fn is_chequered(&self) -> bool {
        matches!(self.diagram.board.grid, Grid::Squares | Grid::DarkSquares)
    }

    fn has_holes(&self) -> bool {
        self.diagram.board.grid == Grid::Holes
    }

    /// The colour of the selection. It is lighter on dark squares, where the usual green would not
    /// show.
    fn choice_colour(&self) -> Color32 {
        if self.diagram.board.grid == Grid::DarkSquares { rgb(0x7d_e0_a0) } else { SELECTION }
    }

    fn ring(&self, cell: Cell, radius: f32, width: f32, colour: Color32) {
        let unit = self.layout.unit;
        self.painter.circle_stroke(self.layout.at(cell), radius * unit, (width * unit, colour));
    }

    fn dot(&self, cell: Cell, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.layout.at(cell), radius * self.layout.unit, colour);
    }

    fn halo(&self, cell: Cell, radius: f32, colour: Color32) {
        glow(self.painter, self.layout.at(cell), radius * self.layout.unit, 0.68, colour);
    }

    /// Draws the path along which a piece hops.
    fn trail(&self, path: &[Cell], colour: Color32) {
        let stroke = Stroke::new(0.06 * self.layout.unit, colour.gamma_multiply(0.7));
        for hop in path.windows(2) {
            self.painter.line_segment([self.layout.at(hop[0]), self.layout.at(hop[1])], stroke);
        }
        for &cell in path {
            self.dot(cell, 0.11, colour);
        }
    }

    /// What the position itself shows, beneath the pieces.
    pub(super) fn highlights_below(&self) {
        if let Some(last) = &self.diagram.last_move
            && let Some(to) = last.to()
        {
            if self.is_chequered() {
                for &cell in &last.path {
                    let wash = rgb(0x6a_b0_ff).gamma_multiply(if cell == to { 0.6 } else { 0.38 });
                    self.painter.rect_filled(self.layout.square(cell), 0, wash);
                }
            } else if let Some(from) = last.from() {
                self.dot(to, if self.has_holes() { 0.5 } else { 0.525 }, LAST_MOVE);
                self.dot(from, 0.11, LAST_MOVE);
                self.ring(from, 0.21, 0.04, LAST_MOVE);
            }
            if last.path.len() > 2 || self.has_holes() {
                self.trail(&last.path, LAST_MOVE);
            }
        }
        if let Some(cell) = self.diagram.highlights.check {
            self.halo(cell, 0.8, DANGER);
        }
        for &cell in &self.diagram.highlights.winning_line {
            self.halo(cell, 0.7, DANGER.gamma_multiply(0.7));
        }
        for &cell in self.diagram.forbidden_now() {
            let (centre, arm) = (self.layout.at(cell), 0.19 * self.layout.unit);
            for arm in [vec2(arm, arm), vec2(arm, -arm)] {
                self.painter
                    .line_segment([centre - arm, centre + arm], (0.085 * self.layout.unit, DANGER));
            }
        }
    }

    /// The selected piece, those that must capture, and the fifth moves on offer.
    pub(super) fn choices_below(&self, selection: &Selection) {
        let highlights = &self.diagram.highlights;
        for &cell in highlights.must_capture.iter().chain(&highlights.offered) {
            self.halo(cell, 0.6, COMPULSORY);
        }
        if let Some(cell) = selection.selected() {
            self.halo(cell, if self.is_chequered() { 0.6 } else { 0.7 }, self.choice_colour());
        }
    }

    /// Where the selected piece can go, and the way to the cell that is pointed at.
    pub(super) fn choices_above(&self, selection: &Selection, pointed: Option<Cell>) {
        let colour = self.choice_colour();
        for mv in selection.moves().filter(|mv| mv.path.len() > 2) {
            if mv.to() == pointed || !selection.rivals().is_empty() {
                self.trail(&mv.path, colour);
            }
        }

        for cell in selection.destinations() {
            let growth = if Some(cell) == pointed { 0.06 } else { 0.0 };
            if self.diagram.piece(cell).is_some() {
                self.ring(cell, 0.45, 0.07 + growth / 2.0, colour);
            } else {
                let radius = growth + if self.has_holes() { 0.21 } else { 0.13 };
                self.dot(cell, radius + 0.03, Color32::from_white_alpha(150));
                self.dot(cell, radius, colour);
            }
        }
    }

    /// Draws the route of one capture, and rings the pieces that it takes.
    pub(super) fn capture_route(&self, mv: &MovePath) {
        self.trail(&mv.path, self.choice_colour());
        for &cell in &mv.captured {
            self.ring(cell, 0.42, 0.07, DANGER);
        }
    }

    /// The stones' numbers, the last stone, and the row that won.
    pub(super) fn placement_highlights(&self, shows_numbers: bool) {
        let last = self.diagram.last_move.as_ref().filter(|last| last.from().is_none());
        let last = last.and_then(MovePath::to);
        if let [first, .., end] = self.diagram.highlights.winning_line[..] {
            let ends = [self.layout.at(first), self.layout.at(end)];
            let colour = DANGER.gamma_multiply(if shows_numbers { 0.35 } else { 1.0 });
            self.painter.line_segment(ends, (0.09 * self.layout.unit, colour));
            for cell in [first, end] {
                self.dot(cell, 0.12, colour);
            }
        }
        if !shows_numbers {
            // On a chequered board, the square under it has been tinted instead.
            return last
                .filter(|_| !self.is_chequered())
                .into_iter()
                .for_each(|cell| self.dot(cell, 0.12, DANGER));
        }
        for (&cell, number) in &self.diagram.move_numbers {
            let shape = self.diagram.piece(cell).map(|piece| piece.shape);
            let is_dark = shape != Some(diagram::Shape::Stone(Shade::White));
            let ink = match (Some(cell) == last, is_dark) {
                (true, true) => rgb(0xff_8a_78),
                (true, false) => DANGER,
                (false, true) => rgb(0xf0_f0_f0),
                (false, false) => rgb(0x22_22_22),
            };
            let size = if *number < 100 { 0.46 } else { 0.36 };
            self.label(self.layout.at(cell), &number.to_string(), size, ink);
        }
    }
}
