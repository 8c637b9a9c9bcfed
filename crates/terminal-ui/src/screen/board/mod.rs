//! Boards, at the largest size that fits.

mod highlight;
mod piece;
mod scale;
mod surface;

use presenter::{selection::Selection, tr};
use ratatui::{
    layout::Rect,
    style::{Color, Style},
};
use referee::diagram::{Cell, Diagram, Grid, MovePath};

pub(super) use self::piece::{badge, taken};
use self::{highlight::Highlight, scale::Scale};
use super::{
    action::{Action, PageAction},
    canvas::{Canvas, Cut, centered, width},
    look::ALARM,
};

/// The narrowest and the widest that the panel beside a board gets.
const PANEL: (u16, u16) = (26, 52);

/// A position, and how the player is looking at it.
#[derive(Clone, Copy)]
pub(super) struct BoardView<'a> {
    pub(super) selection: &'a Selection,
    pub(super) is_flipped: bool,
    pub(super) cursor: Option<Cell>,
    /// The capture that the player is considering, of several.
    pub(super) route: Option<&'a MovePath>,
    /// The cells of a move that is recommended.
    pub(super) advised: &'a [Cell],
    /// Whether cells that have no coordinates at the edge show their numbers.
    pub(super) shows_numbers: bool,
}

impl<'a> BoardView<'a> {
    /// A board that nobody is playing on.
    pub(super) fn still(selection: &'a Selection) -> Self {
        Self {
            selection,
            is_flipped: false,
            cursor: None,
            route: None,
            advised: &[],
            shows_numbers: false,
        }
    }

    /// Draws the board, and returns the panel that is left beside it.
    pub(super) fn draw(self, canvas: &mut Canvas<'_>, mut area: Rect) -> Rect {
        let diagram = self.selection.diagram();
        let fits = |scale: &Scale| {
            let (width, height) = scale.size(&diagram.board);
            width + 1 + PANEL.0 <= area.width && height <= area.height
        };
        let Some(scale) = Scale::all(diagram).find(fits) else {
            canvas.paragraph(&mut area, &tr!(canvas, "tui-too-small"), ALARM);
            return area;
        };
        let (width, height) = scale.size(&diagram.board);
        let gap = if area.width >= width + 2 + PANEL.0 + 4 { 2 } else { 1 };
        let mut panel = centered(area, width + gap + PANEL.1, height.max(30));
        let area = centered(panel.cut_left(width), width, height);
        panel.cut_left(gap);
        Painter { canvas, view: self, diagram, scale, area }.paint();
        panel
    }
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    view: BoardView<'a>,
    diagram: &'a Diagram,
    scale: Scale,
    area: Rect,
}

impl Painter<'_, '_> {
    fn paint(&mut self) {
        self.surface();
        let mut marked = Vec::new();
        for &cell in self.diagram.board.cells.keys() {
            if let Some(piece) = self.diagram.piece(cell) {
                self.piece(cell, &self.glyph(piece.shape));
            }
            marked.extend(Highlight::on(cell, self.view).map(|highlight| (highlight, cell)));
            self.canvas.on_click(self.square(cell), Action::Page(PageAction::Point(cell)));
        }
        // Neighbours share the gap between them, which goes to the highlight that matters more.
        marked.sort_unstable();
        for (highlight, cell) in marked.into_iter().rev() {
            self.highlight(cell, highlight);
        }
        if let Some(cell) = self.view.cursor {
            self.cursor(cell);
        }
    }

    /// Where a cell is on the screen's own grid, which differs if the board is flipped.
    fn shown(&self, cell: Cell) -> Cell {
        if self.view.is_flipped { self.diagram.board.turned(cell) } else { cell }
    }

    fn grid_point(&self, Cell { row, column }: Cell) -> (u16, u16) {
        let [left, top, ..] = self.scale.margins;
        (
            self.area.x + left + u16::from(column) * self.scale.across,
            self.area.y + top + u16::from(row) * self.scale.down,
        )
    }

    fn center(&self, cell: Cell) -> (u16, u16) {
        self.grid_point(self.shown(cell))
    }

    /// The distance between neighbours in a row.
    fn spacing(&self) -> u16 {
        self.scale.across * if self.diagram.board.grid == Grid::Holes { 2 } else { 1 }
    }

    /// All of the screen that belongs to a cell.
    fn square(&self, cell: Cell) -> Rect {
        let ((x, y), across, down) = (self.center(cell), self.spacing(), self.scale.down);
        Rect::new(x - (across - 1) / 2, y - (down - 1) / 2, across, down).intersection(self.area)
    }

    fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        let under = self.canvas.buffer.cell((x, y)).map_or(Color::Reset, |cell| cell.bg);
        let area = Rect::new(x, y, width(text), 1);
        self.canvas.text(area, text, Style::reset().bg(under).patch(style));
    }

    fn fill(&mut self, area: Rect, color: Color) {
        self.canvas.buffer.set_style(area, Style::new().bg(color));
    }
}
