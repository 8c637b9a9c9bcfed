//! What is pointed out on a board. Each highlight has a glyph of its own, so none depends on colour.

use ratatui::{
    layout::Rect,
    style::{Color, Style},
};
use referee::diagram::{Cell, MovePath};

use super::{BoardView, Painter};

const INK: Color = Color::Indexed(16);

/// In order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Highlight {
    Selected,
    Destination,
    /// A piece in check, one that must capture, or the one that a refusal is about.
    Urgent,
    Winning,
    /// Part of a better move, or of an engine's choice.
    Advised,
    /// A forbidden point, or a piece that the last move took or the next would take.
    Crossed,
    Arrived,
    Passed,
}

impl Highlight {
    pub(super) fn on(
        cell: Cell,
        BoardView { selection, route, advised, .. }: BoardView<'_>,
    ) -> Option<Self> {
        let (diagram, last) = (selection.diagram(), selection.diagram().last_move.as_ref());
        let highlights = &diagram.highlights;
        let is_destination = match route {
            Some(route) => route.path.contains(&cell),
            None => selection.destinations().any(|to| to == cell),
        };
        let is_taken =
            route.or(last).is_some_and(|mv| mv.captured.contains(&cell) && mv.to() != Some(cell));
        let candidates = [
            (Self::Selected, selection.selected() == Some(cell)),
            (Self::Destination, is_destination),
            (
                Self::Urgent,
                [highlights.check, selection.obstacle()].contains(&Some(cell))
                    || highlights.must_capture.contains(&cell)
                    || highlights.offered.contains(&cell),
            ),
            (Self::Winning, highlights.winning_line.contains(&cell)),
            (Self::Advised, advised.contains(&cell)),
            (Self::Crossed, is_taken || diagram.forbidden_now().contains(&cell)),
            (Self::Arrived, last.and_then(MovePath::to) == Some(cell)),
            (Self::Passed, last.is_some_and(|mv| mv.path.contains(&cell))),
        ];
        candidates.into_iter().find_map(|(highlight, applies)| applies.then_some(highlight))
    }

    /// What goes on each side of a piece, what goes in an empty cell, and the colour behind them.
    fn look(self) -> ([&'static str; 2], &'static str, u8) {
        match self {
            Self::Selected => (["‹", "›"], "•", 77),
            Self::Destination => (["•", "•"], "•", 114),
            Self::Urgent => (["!", "!"], "!", 203),
            Self::Winning => (["=", "="], "=", 71),
            Self::Advised => (["*", "*"], "*", 44),
            Self::Crossed => (["×", "×"], "×", 210),
            Self::Arrived => (["(", ")"], "◦", 74),
            Self::Passed => (["(", ")"], "◦", 110),
        }
    }
}

impl Painter<'_, '_> {
    pub(super) fn highlight(&mut self, cell: Cell, highlight: Highlight) {
        let ((x, y), (sides, glyph, color)) = (self.center(cell), highlight.look());
        let (left, right) = self.flanks(cell);
        let style = Style::new().fg(INK).bg(Color::Indexed(color)).bold();
        if self.diagram.piece(cell).is_none() {
            let glyph = if self.spacing() >= 3 { format!(" {glyph} ") } else { glyph.into() };
            return self.put(x - u16::from(self.spacing() >= 3), y, &glyph, style);
        }
        if !self.has_discs() {
            self.fill(Rect::new(left, y, right - left, 1), Color::Indexed(color));
        }
        self.color_rim(cell, Color::Indexed(color));
        self.put(left, y, sides[0], style);
        self.put(right, y, sides[1], style);
    }

    pub(super) fn cursor(&mut self, cell: Cell) {
        let ((_, y), (left, right)) = (self.center(cell), self.flanks(cell));
        let style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(25)).bold();
        let style = if self.canvas.look.has_color { style } else { style.reversed() };
        self.put(left, y, "[", style);
        self.put(right, y, "]", style);
    }
}
