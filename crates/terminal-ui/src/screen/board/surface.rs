//! The empty board.

use std::collections::BTreeMap;

use presenter::{Language, camp_colour};
use ratatui::{
    style::{Color, Style},
    widgets::{Clear, Widget},
};
use referee::diagram::{Cell, Grid, Label, Mark, Segment};

use super::Painter;
use crate::screen::{canvas::width, look::Pieces};

pub(super) const WOOD: Color = Color::Indexed(179);
const DARK_SQUARE: Color = Color::Indexed(137);
const PAPER: Color = Color::Indexed(230);
const LIGHT_SQUARE: Color = Color::Indexed(223);
/// Pale forms of the marbles' colours, clockwise from the bottom.
const CAMPS: [u8; 6] = [224, 222, 194, 153, 225, 252];
const LINE: Style = Style::new().fg(Color::Indexed(94));
const LABEL: Style = Style::new().fg(Color::Indexed(52));

/// The directions in which lines leave a point, as bits, and the glyph for each set of them.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
const JOINTS: [&str; 16] =
    ["·", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"];

impl Painter<'_, '_> {
    pub(super) fn surface(&mut self) {
        match self.diagram.board.grid {
            Grid::Points => self.points(),
            Grid::Squares | Grid::Holes => self.holes(),
            Grid::DarkSquares => self.dark_squares(),
        }
        self.inscriptions();
        self.numerals();
        self.edge_labels();
    }

    /// Without colour, lines are faint so that the pieces stand out.
    fn line_style(&self) -> Style {
        if self.canvas.look.has_color { LINE } else { LINE.dim() }
    }

    fn points(&mut self) {
        self.fill(self.area, WOOD);
        // On the smallest scale, lines would hide pieces that have no colour.
        let is_ruled = self.canvas.look.has_blocks() || self.scale.down > 1;
        let (board, mut joints) = (&self.diagram.board, BTreeMap::new());
        for &Segment(from, to) in board.lines.iter().filter(|_| is_ruled) {
            self.rule(self.shown(from), self.shown(to), &mut joints);
        }
        for &cell in board.cells.keys() {
            let glyph = match (board.marks.get(&cell), is_ruled) {
                (Some(Mark::StarPoint), true) => "╋",
                (Some(Mark::StarPoint), false) => "+",
                _ => JOINTS[joints.get(&self.shown(cell)).copied().unwrap_or(0)],
            };
            let (x, y) = self.center(cell);
            self.put(x, y, glyph, self.line_style());
        }
    }

    /// Draws a line between its points, and notes in `joints` how it leaves each of them.
    fn rule(&mut self, one_end: Cell, other_end: Cell, joints: &mut BTreeMap<Cell, usize>) {
        let (mut at, end) = (one_end.min(other_end), one_end.max(other_end));
        let (across, down, style) = (self.scale.across, self.scale.down, self.line_style());
        while at != end {
            let (sideways, (x, y)) = (end.column.cmp(&at.column) as i8, self.grid_point(at));
            let row = at.row + u8::from(at.row < end.row);
            let next = Cell { row, column: at.column.wrapping_add_signed(sideways) };
            let (leaves, arrives) = if row == at.row {
                self.put(x + 1, y, &"─".repeat(usize::from(across) - 1), style);
                (RIGHT, LEFT)
            } else {
                for step in 1..down {
                    let run = step * across / down;
                    match sideways {
                        0 => self.put(x, y + step, "│", style),
                        1.. => self.put(x + run, y + step, "╲", style),
                        _ => self.put(x - run, y + step, "╱", style),
                    }
                }
                if sideways == 0 { (DOWN, UP) } else { (0, 0) }
            };
            *joints.entry(at).or_default() |= leaves;
            *joints.entry(next).or_default() |= arrives;
            at = next;
        }
    }

    fn holes(&mut self) {
        self.fill(self.area, PAPER);
        let (board, style) = (&self.diagram.board, self.line_style());
        for &cell in board.cells.keys() {
            if let Some(seat) = board.camp(cell).and_then(|camp| camp.goal) {
                let camp = camp_colour(seat, self.diagram.sides.len());
                self.fill(self.square(cell), Color::Indexed(CAMPS[camp]));
            }
            let (x, y) = self.center(cell);
            self.put(x, y, if self.canvas.look.has_blocks() { "○" } else { "·" }, style);
        }
        if self.view.shows_numbers && self.spacing() > 2 {
            for (cell, label) in board.cell_labels() {
                let (x, y) = self.center(cell);
                if self.diagram.piece(cell).is_none() {
                    self.put(x, y, label, style);
                }
            }
        }
    }

    fn dark_squares(&mut self) {
        self.fill(self.area, LIGHT_SQUARE);
        if !self.canvas.look.has_color {
            let shade = vec!["░".repeat(self.area.width.into()); self.area.height.into()];
            self.canvas.lines(self.area, &shade, Style::new().dim());
        }
        for &cell in self.diagram.board.cells.keys() {
            Clear.render(self.square(cell), self.canvas.buffer);
            self.fill(self.square(cell), DARK_SQUARE);
        }
        let style = if self.canvas.look.has_color { LABEL } else { LABEL.dim() };
        for (cell, label) in self.diagram.board.cell_labels() {
            let square = self.square(cell);
            let x = if self.scale.down > 2 { square.x } else { square.x + 1 };
            if self.scale.down > 1 || self.diagram.piece(cell).is_none() {
                self.put(x, square.bottom() - 1, label, style);
            }
        }
    }

    fn inscriptions(&mut self) {
        let look = self.canvas.look;
        for it in
            self.diagram.board.inscriptions.iter().filter(|_| look.pieces == Pieces::Characters)
        {
            let text =
                if look.language == Language::Simplified { it.simplified } else { it.traditional };
            let (x, y) = self.grid_point(it.corner);
            self.put(x + self.scale.across / 2, y + self.scale.down / 2, &text.to_string(), LINE);
        }
    }

    fn numerals(&mut self) {
        for edge in &self.diagram.board.numerals {
            let is_at_top = edge.is_at_top != self.view.is_flipped;
            let y = if is_at_top { self.area.y } else { self.area.bottom() - 2 };
            let has_characters = self.canvas.look.pieces == Pieces::Characters;
            for (column, text) in
                (0..).zip(if has_characters { &edge.chinese } else { &edge.digits })
            {
                self.put(self.center(Cell::new(0, column)).0, y, &text.to_string(), LABEL);
            }
        }
    }

    /// Writes the rows' labels at the left, and the columns' below.
    fn edge_labels(&mut self) {
        let board = &self.diagram.board;
        let room = self.scale.margins[0]
            .saturating_sub(2)
            .min(if board.rows > 10 || board.columns > 9 { 2 } else { 1 });
        for label in &board.labels {
            match label {
                Label::Row(row, text) => {
                    let x = self.area.x + room.saturating_sub(width(text));
                    self.put(x, self.center(Cell::new(*row, 0)).1, text, LABEL);
                }
                Label::Column(column, text) => {
                    let (x, _) = self.center(Cell::new(0, *column));
                    self.put(x, self.area.bottom() - 1, text, LABEL);
                }
                Label::Cell(..) => {}
            }
        }
    }
}
