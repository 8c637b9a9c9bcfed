//! What the script is handed to draw a board with. `assets/types.js` has the same shapes.

use maud::{Markup, Render, html};
use presenter::{Language, camp_colour, tr};
use referee::{
    Game, GameSpec, Rules, Seat,
    diagram::{Board, Cell, Diagram, MovePath, Outline, Piece, Shade, Shape},
};
use serde::{Serialize, Serializer, ser::SerializeTuple};
use serde_with::skip_serializing_none;

/// Few positions have more pieces than this.
const USUAL_PIECES: usize = 64;

/// A cell as one number: its row times 32, plus its column.
#[derive(Clone, Copy, Debug, Serialize)]
struct Point(u16);

impl From<Cell> for Point {
    fn from(Cell { row, column }: Cell) -> Self {
        Self(u16::from(row) << 5 | u16::from(column))
    }
}

fn points(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| cell.into()).collect()
}

fn by_rows(cells: &[Cell]) -> Vec<u32> {
    let height = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
    let mut rows = vec![0; height.into()];
    for cell in cells {
        rows[usize::from(cell.row)] |= 1 << cell.column;
    }
    rows
}

/// A piece as an element, which `assets/board.css` gives its looks.
pub(super) struct Face {
    classes: String,
    character: Option<(char, char)>,
}

impl Face {
    pub(super) fn of(piece: Piece, game: GameSpec) -> Self {
        let shade = |shade| if shade == Shade::Black { "black" } else { "white" };
        let (classes, character) = match piece.shape {
            Shape::Stone(colour) => (format!("stone {}", shade(colour)), None),
            Shape::Man(colour) => (format!("man {}", shade(colour)), None),
            Shape::King(colour) => (format!("man king {}", shade(colour)), None),
            Shape::Marble(seat) => {
                (format!("marble camp-{}", camp_colour(seat, game.seats())), None)
            }
            Shape::Carved(carving) => {
                let ink = if carving.is_red { "red" } else { "black" };
                (
                    format!("carved {ink}"),
                    Some((carving.character, carving.letter.to_ascii_uppercase())),
                )
            }
        };
        Self { classes, character }
    }
}

impl Render for Face {
    fn render(&self) -> Markup {
        let (character, letter) = self.character.unzip();
        html! { i class={ "piece " (self.classes) } lang=[character.map(|_| "zh-Hant")] data-character=[character] data-letter=[letter] {} }
    }
}

/// All that stays the same throughout a game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardSetup {
    board: Board,
    /// The name of the game, for a style of its own.
    game: &'static str,
    label: String,
    remarks: Remarks,
    kinds: Vec<Kind>,
    /// The viewer's seat, if they have one.
    seat: Option<Seat>,
    /// The colour of each seat's camp.
    colours: Vec<usize>,
    has_chinese_numerals: bool,
}

/// What a screen reader may say of a cell, after its name and its piece.
#[derive(Debug, Serialize)]
struct Remarks {
    forbidden: String,
    destination: String,
    tentative: String,
    premove: String,
}

/// One kind of piece.
#[derive(Debug, Serialize)]
struct Kind {
    html: String,
    label: String,
}

impl BoardSetup {
    pub(crate) fn new(game: &Game, seat: Option<Seat>, language: Language) -> Self {
        let spec = game.spec();
        let kind = |piece| Kind {
            html: Face::of(piece, spec).render().into_string(),
            label: language.piece(piece),
        };
        Self {
            board: game.board(),
            game: spec.variant().name,
            label: tr!(language, "board-name", game = language.game_name(spec)),
            remarks: Remarks {
                forbidden: tr!(language, "board-forbidden"),
                destination: tr!(language, "web-can-move-here"),
                tentative: tr!(language, "web-again-to-confirm"),
                premove: tr!(language, "web-premove"),
            },
            kinds: game.piece_kinds().into_iter().map(kind).collect(),
            seat,
            colours: Seat::all(spec.seats()).map(|seat| camp_colour(seat, spec.seats())).collect(),
            has_chinese_numerals: language != Language::English,
        }
    }
}

/// A move as its text, its path and its captures.
#[derive(Debug)]
struct Path(MovePath);

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Points<'a>(&'a [Cell]);
        impl Serialize for Points<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().map(|&cell| Point::from(cell)))
            }
        }
        let mut parts = serializer.serialize_tuple(3)?;
        parts.serialize_element(&self.0.text)?;
        parts.serialize_element(&Points(&self.0.path))?;
        parts.serialize_element(&Points(&self.0.captured))?;
        parts.end()
    }
}

/// What is on a board now, and what can be done there. What is empty is left out.
#[skip_serializing_none]
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent, and the script reads them"
)]
pub(crate) struct Position {
    /// The name of this turn, which the tab sends back with its move.
    pub(crate) turn: String,
    /// Whether the game has just moved on, as opposed to being looked through.
    pub(crate) is_new_turn: bool,
    pub(crate) is_over: bool,
    ply: usize,
    /// Each piece's place among the board's kinds times 1,024, plus its point.
    pieces: Vec<u16>,
    last: Option<Path>,
    check: Option<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forbidden: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    winning_line: Vec<Point>,
    /// The stones in the order in which they were placed, where they are to be numbered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    numbered: Vec<Point>,
    /// The path of a recommended move.
    advice: Option<Vec<Point>>,
    /// The path of the mistake that is being tried again.
    mistake: Option<Vec<Point>>,
    /// The legal moves, if it is the viewer's turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<Path>,
    /// Those of them that only place a piece, each of which is written as its cell's name. Each row
    /// of the board is a number, with a bit for each column.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placements: Vec<u32>,
    /// The pieces among which the viewer must choose.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    singled_out: Vec<Point>,
    is_own_turn: bool,
    /// The kinds of piece that the viewer may take up or place, now or in advance.
    own: Vec<usize>,
    /// Whether the next move places a new piece, as in gomoku.
    places: bool,
}

impl Position {
    /// A position that is only looked at.
    pub(crate) fn new<B, P>(game: &Game, diagram: &Diagram<B, P>, ply: usize) -> Self {
        let (kinds, mut pieces) = (game.piece_kinds(), Vec::with_capacity(USUAL_PIECES));
        game.for_each_piece(|cell, piece| {
            let kind = kinds.iter().position(|kind| kind.shape == piece.shape);
            pieces.extend(kind.map(|kind| (kind as u16) << 10 | Point::from(cell).0));
        });
        Self {
            turn: String::new(),
            is_new_turn: false,
            is_over: true,
            ply,
            pieces,
            last: diagram.last_move.clone().map(Path),
            check: diagram.highlights.check.map(Point::from),
            forbidden: points(diagram.forbidden_now()),
            winning_line: points(&diagram.highlights.winning_line),
            numbered: Vec::new(),
            advice: None,
            mistake: None,
            moves: Vec::new(),
            placements: Vec::new(),
            singled_out: points(&diagram.highlights.offered),
            is_own_turn: false,
            own: Vec::new(),
            places: diagram.next_piece.is_some(),
        }
    }

    /// Puts a ring under the pieces on some cells.
    pub(crate) fn single_out(&mut self, cells: &[Cell]) {
        self.singled_out.extend(points(cells));
    }

    /// Lets the player at `seat` move, or choose a move in advance.
    pub(crate) fn allow_moves(&mut self, seat: Seat, game: &Game, diagram: Outline) {
        let is_on_move = game.to_move() == seat;
        let is_own = |piece: &Piece| match diagram.next_piece {
            Some(next) if is_on_move => *piece == next,
            _ => piece.side == game.side(seat),
        };
        self.own = game
            .piece_kinds()
            .iter()
            .enumerate()
            .filter(|(_, piece)| is_own(piece))
            .map(|(kind, _)| kind)
            .collect();
        if is_on_move {
            self.is_own_turn = true;
            if self.places {
                self.placements = by_rows(&game.placements());
            }
            self.singled_out.extend(points(&diagram.highlights.must_capture));
            self.moves =
                diagram.moves.into_iter().filter(|mv| !mv.path.is_empty()).map(Path).collect();
        }
    }

    pub(crate) fn number_stones(&mut self, diagram: &Diagram) {
        let mut stones: Vec<_> = diagram.move_numbers.iter().collect();
        stones.sort_by_key(|&(_, number)| number);
        self.numbered = stones.into_iter().map(|(&cell, _)| cell.into()).collect();
    }

    /// Draws arrows along a good move and a bad one.
    pub(crate) fn draw_arrows(&mut self, advice: Option<&[Cell]>, mistake: Option<&[Cell]>) {
        (self.advice, self.mistake) = (advice.map(points), mistake.map(points));
    }
}
