//! Positions as SVG.

mod canvas;

use referee::{
    Game,
    diagram::{Board, Cell, Diagram, Grid, Label, Mark, Segment, Shade, Shape},
};

use self::canvas::{Canvas, INK, LABEL_GAP, Point, STEP, WOOD};

const BLACK: &str = "#1c1c1c";
const WHITE: &str = "#fdfaf2";
const RED: &str = "#c0261d";
const GOLD: &str = "#d9a514";
const DARK_SQUARE: &str = "#8d6542";
const HIGHLIGHT: &str = "#1b74d1";

/// Each seat's marbles, and the paler colour of its goal.
const SEATS: [(&str, &str); 6] = [
    (RED, "#f0b7a3"),
    ("#1f4fa8", "#b9cbe0"),
    ("#23803a", "#bcd9a6"),
    ("#7d3c98", "#dabfd4"),
    ("#0f7f87", "#addad0"),
    ("#a86400", "#f5c878"),
];

/// A diagram of the position, as a whole SVG document that marks the last move. It has no scripts,
/// styles or links, and none of a record's own text.
pub fn svg(game: &Game) -> String {
    let diagram = game.diagram();
    let Board { rows, columns, grid, .. } = diagram.board;
    let mut canvas = Canvas::new(point(grid, Cell::new(rows - 1, columns - 1)));
    draw_surface(&mut canvas, &diagram.board);
    draw_writing(&mut canvas, &diagram.board);
    for (&cell, piece) in &diagram.pieces {
        let number = diagram.move_numbers.get(&cell).copied();
        draw_piece(&mut canvas, point(grid, cell), piece.shape, number);
    }
    draw_highlights(&mut canvas, &diagram);
    canvas.finish(&game.position())
}

fn point(grid: Grid, cell: Cell) -> Point {
    let (across, down) = grid.pitch();
    let pixels = |count: u8, pitch: f32| {
        i32::from(count) * (f64::from(pitch) * f64::from(STEP)).round() as i32
    };
    (pixels(cell.column, across), pixels(cell.row, down))
}

fn draw_surface(canvas: &mut Canvas, board: &Board) {
    let at = |cell| point(board.grid, cell);
    for &Segment(from, to) in &board.lines {
        canvas.line(at(from), at(to));
    }
    for cell in board.rectangle() {
        let goal = || board.camp(cell).and_then(|camp| camp.goal).map(|seat| SEATS[seat.index()].1);
        match (board.grid, board.has(cell)) {
            (Grid::Points, _) | (Grid::Holes | Grid::Squares, false) => {}
            (Grid::Holes, true) => canvas.disc(at(cell), 12, goal().unwrap_or(WHITE)),
            (Grid::Squares, true) => canvas.square(at(cell), goal().unwrap_or(WOOD)),
            (Grid::DarkSquares, true) => canvas.square(at(cell), DARK_SQUARE),
            (Grid::DarkSquares, false) => canvas.square(at(cell), WOOD),
        }
    }
    for (&cell, mark) in &board.marks {
        let (x, y) = at(cell);
        match mark {
            Mark::StarPoint => canvas.disc((x, y), 3, INK),
            Mark::Corners => {
                for (across, down) in board.diagonals(cell) {
                    let (across, down) = (i32::from(across), i32::from(down));
                    let corner = (x + 4 * across, y + 4 * down);
                    canvas.line(corner, (x + 11 * across, corner.1));
                    canvas.line(corner, (corner.0, y + 11 * down));
                }
            }
        }
    }
}

/// As in a book, a board that has numerals of its own shows those, and any other its coordinates.
fn draw_writing(canvas: &mut Canvas, board: &Board) {
    let at = |row, column| point(board.grid, Cell { row, column });
    let below = at(board.rows - 1, 0).1 + LABEL_GAP;
    for inscription in &board.inscriptions {
        let (x, y) = point(board.grid, inscription.corner);
        canvas.text((x + STEP / 2, y + STEP / 2), 24, INK, inscription.traditional);
    }
    for numerals in &board.numerals {
        let y = if numerals.is_at_top { -LABEL_GAP } else { below };
        for (column, numeral) in (0..).zip(&numerals.chinese) {
            canvas.label((at(0, column).0, y), numeral);
        }
    }
    for label in board.labels.iter().filter(|_| board.numerals.is_empty()) {
        match label {
            Label::Row(row, text) => canvas.label((-LABEL_GAP, at(*row, 0).1), text),
            Label::Column(column, text) => canvas.label((at(0, *column).0, below), text),
            Label::Cell(cell, text) => match (board.grid, point(board.grid, *cell)) {
                (Grid::DarkSquares, (x, y)) => canvas.text((x - 17, y - 17), 10, WHITE, text),
                (_, middle) => canvas.text(middle, 11, INK, text),
            },
        }
    }
}

const fn radius(shape: Shape) -> i32 {
    match shape {
        Shape::Stone(_) | Shape::Carved(_) => 21,
        Shape::Marble(_) => 18,
        Shape::Man(_) | Shape::King(_) => 17,
    }
}

/// Stones show the order that they were played in, as in a book. Marbles carry their player's
/// number, so that the diagram can be read without its colours.
fn draw_piece(canvas: &mut Canvas, at: Point, shape: Shape, move_number: Option<usize>) {
    let (fill, ink) = match shape {
        Shape::Stone(color) | Shape::Man(color) | Shape::King(color) => match color {
            Shade::Black => (BLACK, WHITE),
            Shade::White => (WHITE, BLACK),
        },
        Shape::Marble(seat) => (SEATS[seat.index()].0, WHITE),
        Shape::Carved(carving) => (WHITE, if carving.is_red { RED } else { BLACK }),
    };
    canvas.disc(at, radius(shape), fill);
    match (shape, move_number) {
        (Shape::Carved(carving), _) => canvas.text(at, 27, ink, carving.character),
        (Shape::Marble(seat), _) => canvas.text(at, 16, ink, seat.index() + 1),
        (Shape::King(_), _) => canvas.ring(at, radius(shape) / 2, GOLD),
        (_, Some(number)) => canvas.text(at, 18, ink, number),
        (_, None) => {}
    }
}

fn draw_highlights(canvas: &mut Canvas, diagram: &Diagram) {
    let at = |cell| point(diagram.board.grid, cell);
    for &cell in &diagram.highlights.forbidden {
        canvas.text(at(cell), 32, RED, '×');
    }
    for &cell in &diagram.highlights.offered {
        canvas.text(at(cell), 26, HIGHLIGHT, '?');
    }
    let Some(last) = &diagram.last_move else { return };
    if let Some(from) = last.from() {
        canvas.ring(at(from), if diagram.board.grid == Grid::Holes { 13 } else { 7 }, HIGHLIGHT);
    }
    if let Some(to) = last.to()
        && let Some(piece) = diagram.piece(to)
    {
        canvas.ring(at(to), radius(piece.shape) + 1, HIGHLIGHT);
    }
}
