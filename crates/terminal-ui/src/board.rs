//! Boards as lines of text. They are in colour on a terminal, and just as clear without.

use std::io::{self, Write};

use console::{Style, measure_text_width, style};
use presenter::{Language, tr};
use referee::{
    Game, Seat,
    diagram::{Cell, Diagram, Grid, Label, Piece, Shade, Shape},
};

/// Each seat's marbles. They are not letters, which would run into the names of holes.
const MARBLES: [(char, Style); 6] = [
    ('@', Style::new().red()),
    ('#', Style::new().blue()),
    ('$', Style::new().green()),
    ('%', Style::new().magenta()),
    ('&', Style::new().cyan()),
    ('*', Style::new().yellow()),
];

/// The board as `viewer` sees it.
pub fn draw(game: &Game, viewer: Seat, language: Language) -> Vec<String> {
    let diagram = game.diagram();
    let text_board = TextBoard::new(&diagram, viewer);
    let mut lines: Vec<_> = text_board.numerals(true).into_iter().collect();
    for row in 0..diagram.board.rows {
        lines.push(text_board.row(row));
        lines.extend(text_board.inscriptions(row));
    }
    lines.extend(text_board.numerals(false));
    lines.push(text_board.column_labels());
    lines.extend(legend(game, &diagram, language));
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// Writes the board to stdout. It holds no user's text, so it bypasses the filter that would remove
/// its colours.
///
/// # Errors
/// If stdout is closed.
pub fn print(game: &Game, viewer: Seat, language: Language) -> io::Result<()> {
    writeln!(io::stdout(), "\n{}\n", draw(game, viewer, language).join("\n"))
}

/// Whether the pieces are characters that take two columns.
pub(crate) fn has_characters(diagram: &Diagram) -> bool {
    diagram.pieces.values().any(|piece| matches!(piece.shape, Shape::Carved(_)))
}

/// The ASCII character for a piece.
pub(crate) fn letter(shape: Shape) -> char {
    match shape {
        Shape::Stone(Shade::Black) => 'X',
        Shape::Stone(Shade::White) => 'O',
        Shape::Man(Shade::Black) => 'b',
        Shape::Man(Shade::White) => 'w',
        Shape::King(Shade::Black) => 'B',
        Shape::King(Shade::White) => 'W',
        Shape::Marble(seat) => MARBLES[seat.index()].0,
        Shape::Carved(carving) => carving.letter,
    }
}

fn piece_style(shape: Shape) -> Style {
    match shape {
        Shape::Carved(carving) if carving.is_red => Style::new().red(),
        Shape::Carved(_) | Shape::Stone(Shade::Black) => Style::new().bold(),
        Shape::Man(Shade::Black) | Shape::King(Shade::Black) => Style::new().red().bold(),
        Shape::Stone(_) | Shape::Man(_) | Shape::King(_) => Style::new().cyan().bold(),
        Shape::Marble(seat) => MARBLES[seat.index()].1.clone().bold(),
    }
}

/// What the board's letters stand for. A board with Chinese characters needs no legend.
fn legend(game: &Game, diagram: &Diagram, language: Language) -> Option<String> {
    let kinds = game.piece_kinds();
    let entry = |&piece: &Piece| {
        let is_only_kind = kinds.len() == game.spec().seats();
        let name = if is_only_kind { language.side(piece.side) } else { language.piece(piece) };
        format!("{} {name}", piece_style(piece.shape).apply_to(letter(piece.shape)))
    };
    let mut entries: Vec<_> = kinds.iter().map(entry).collect();
    if !diagram.highlights.forbidden.is_empty() {
        entries.push(format!("! {}", tr!(language, "board-forbidden")));
    }
    if !diagram.highlights.offered.is_empty() {
        entries.push(format!("? {}", tr!(language, "board-offered")));
    }
    (!has_characters(diagram)).then(|| format!("    {}", entries.join("   ")))
}

/// A diagram, laid out in columns of text.
struct TextBoard<'a> {
    diagram: &'a Diagram,
    is_turned: bool,
    /// The width of the rows' labels, with the gap after them.
    margin: usize,
    /// From one of the board's columns to the next.
    pitch: usize,
}

impl<'a> TextBoard<'a> {
    fn new(diagram: &'a Diagram, viewer: Seat) -> Self {
        let board = &diagram.board;
        let pitch = match board.grid {
            Grid::Holes => 2,
            Grid::DarkSquares => 4,
            Grid::Points | Grid::Squares => 3 + usize::from(has_characters(diagram)),
        };
        let margin = if pitch == 4 { 2 } else { 3 };
        Self { diagram, is_turned: board.is_upside_down_for(viewer), margin, pitch }
    }

    /// Where a cell is on the page. Turning is its own inverse, so this also maps a place on the
    /// page to its cell.
    fn shown(&self, cell: Cell) -> Cell {
        if self.is_turned { self.diagram.board.turned(cell) } else { cell }
    }

    /// A line with `label` in its margin, and a text for any of the board's columns.
    fn line(&self, label: &str, text_of: impl Fn(u8) -> Option<String>) -> String {
        let mut line = format!("{label:>0$} ", self.margin - 1);
        for place in 0..self.diagram.board.columns {
            if let Some(text) = text_of(self.shown(Cell::new(0, place)).column) {
                let start = self.margin + self.pitch * usize::from(place);
                line += &" ".repeat(start.saturating_sub(measure_text_width(&line)));
                line += &text;
            }
        }
        line
    }

    fn row(&self, place: u8) -> String {
        let row = self.shown(Cell::new(place, 0)).row;
        let label = self.diagram.board.labels.iter().find_map(|label| match label {
            Label::Row(own, text) if *own == row => Some(text.as_str()),
            _ => None,
        });
        self.line(label.unwrap_or_default(), |column| self.cell(Cell { row, column }))
    }

    fn column_labels(&self) -> String {
        self.line("", |column| {
            self.diagram.board.labels.iter().find_map(|label| match label {
                Label::Column(own, text) if *own == column => Some(format!(" {text}")),
                _ => None,
            })
        })
    }

    fn numerals(&self, is_at_top: bool) -> Option<String> {
        let mut edges = self.diagram.board.numerals.iter();
        let numerals = edges.find(|edge| (edge.is_at_top != self.is_turned) == is_at_top)?;
        let numeral = |column| numerals.chinese.get(usize::from(column));
        Some(self.line("", |column| Some(format!(" {}", style(numeral(column)?).dim()))))
    }

    /// A river under a row, if anything is written there.
    fn inscriptions(&self, row: u8) -> Option<String> {
        let board = &self.diagram.board;
        let written = |column| {
            let found = board.inscriptions.iter().find(|it| it.corner == Cell { row, column });
            found.map(|inscription| format!(" {} ", inscription.traditional))
        };
        let squares: Vec<_> = (0..board.columns - 1).map(written).collect();
        squares.iter().any(Option::is_some).then(|| {
            let water = "~".repeat(self.pitch);
            let river: String =
                squares.iter().map(|text| text.as_ref().unwrap_or(&water)).cloned().collect();
            format!("{:1$}{2}", "", self.margin + 2, style(river).dim())
        })
    }

    fn cell(&self, cell: Cell) -> Option<String> {
        let Diagram { board, highlights, last_move, .. } = self.diagram;
        if !board.has(cell) {
            return board.camp(cell).map(|_closed| style(" -").dim().to_string());
        }
        let (from, to) = last_move.as_ref().map_or((None, None), |mv| (mv.from(), mv.to()));
        let is_marked = match &highlights.winning_line[..] {
            [] => to == Some(cell),
            line => line.contains(&cell),
        };
        let shape = self.diagram.piece(cell).map(|piece| piece.shape);
        let plain = shape.map_or(Style::new().dim(), piece_style);
        let marked = if is_marked { plain.clone().reverse() } else { plain.clone() };
        let label = board.cell_labels().find(|&(own, _)| own == cell).map(|(_, text)| text);
        Some(match (shape, label) {
            (_, Some(label)) => {
                marked.apply_to(format!("{}{label}", shape.map_or(' ', letter))).to_string()
            }
            // Red's pieces are in round brackets and Black's in square ones, so that they differ
            // without colour.
            (Some(Shape::Carved(carving)), None) => {
                let [left, right] = if carving.is_red { ['(', ')'] } else { ['[', ']'] };
                marked.apply_to(format!("{left}{}{right}", carving.character)).to_string()
            }
            (Some(_), None) if highlights.offered.contains(&cell) => " ?".into(),
            (Some(shape), None) if is_marked => format!("({})", plain.apply_to(letter(shape))),
            (Some(shape), None) => format!(" {}", plain.apply_to(letter(shape))),
            (None, None) if highlights.forbidden.contains(&cell) => {
                format!(" {}", style('!').red())
            }
            (None, None) => format!(" {}", plain.apply_to(self.vacancy(cell, from == Some(cell)))),
        })
    }

    /// What an empty cell shows.
    fn vacancy(&self, cell: Cell, was_just_left: bool) -> char {
        let is_goal = self.diagram.board.camp(cell).is_some_and(|camp| camp.goal.is_some());
        match (has_characters(self.diagram), was_just_left) {
            (true, true) => '〇',
            (true, false) => '＋',
            (false, _) if is_goal => ':',
            (false, _) => '.',
        }
    }
}
