//! What there is to draw of a position, in terms that hold for every game.
//!
//! A view draws a [`Diagram`] and adds only art, so it needs no rules and no change for a new game.
//! A diagram can be serialised for a view in another language. Its [`Board`] is the same throughout
//! a game, and so need be sent only once.
//!
//! ```
//! use referee::Game;
//!
//! let mut game = Game::new("xiangqi".parse()?);
//! game.play("炮二平五")?;
//! let diagram = game.diagram();
//!
//! let cannon = diagram.last_move.as_ref().and_then(|mv| mv.to()).unwrap();
//! assert_eq!(diagram.board.name(cannon), "e2");
//! assert_eq!(diagram.pieces[&cannon].role, "cannon");
//! assert_eq!(diagram.moves.len(), game.legal_moves().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod layout;
mod piece;

use std::collections::BTreeMap;

use serde::Serialize;

pub(crate) use self::layout::Layout;
pub use self::{
    board::{Board, Camp, Grid, Inscription, Label, Mark, Numerals, Segment},
    cell::Cell,
    piece::{Carving, Piece, Shade, Shape},
};
use crate::{MoveKind, Seat, Side};

/// What stands on each cell that is not empty.
pub type Pieces = BTreeMap<Cell, Piece>;

/// A position, with what to point out in it and the moves that can be made. It comes from
/// [`Game::diagram`](crate::Game::diagram).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagram<B = Board, P = Pieces> {
    /// The empty board.
    pub board: B,
    /// What stands on it.
    pub pieces: P,
    /// What each seat plays as.
    pub sides: Vec<Side>,
    /// The piece that the next move puts down, in a game whose pieces are placed and not moved.
    pub next_piece: Option<Piece>,
    /// The order in which such pieces were put down, from 1.
    pub move_numbers: BTreeMap<Cell, usize>,
    /// The legal moves.
    pub moves: Vec<MovePath>,
    /// Whether the rules have ended the game.
    pub is_over: bool,
    /// The move that led here.
    pub last_move: Option<MovePath>,
    /// The cells that the rules single out.
    pub highlights: Highlights,
    /// What an opening rule asks of the player on move, if the board does not show it.
    pub instruction: Option<Instruction>,
}

/// A diagram without all that is slow to make. It comes from [`Game::outline`](crate::Game::outline).
pub type Outline = Diagram<(), ()>;

/// A move, as cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MovePath {
    /// The move in the game's standard notation.
    pub text: String,
    /// What it does.
    pub kind: MoveKind,
    /// Where the piece starts and each cell where it lands. A placement or an offer has one, and a pass none.
    pub path: Vec<Cell>,
    /// The pieces that it takes, in order.
    pub captured: Vec<Cell>,
}

/// The cells that the rules single out in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Highlights {
    /// The royal piece that is attacked.
    pub check: Option<Cell>,
    /// The pieces of which one must capture.
    pub must_capture: Vec<Cell>,
    /// The pieces that are only offered, as renju's fifth moves are. A placement on one keeps it.
    pub offered: Vec<Cell>,
    /// The cells on which one side may not play, whether or not it is their turn.
    pub forbidden: Vec<Cell>,
    /// That side.
    pub forbidden_to: Option<Side>,
    /// The row that won, from end to end.
    pub winning_line: Vec<Cell>,
}

/// What a step of an opening asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Instruction {
    /// Three stones: black, white and black.
    PlaceThree,
    /// Two more stones: white and black.
    PlaceTwo,
    /// The first stone, at the centre.
    PlaceAtCenter,
    /// A stone in a central square.
    PlaceWithin {
        /// The stone's colour.
        side: Side,
        /// The square's width.
        width: u8,
    },
    /// The fourth stone, anywhere.
    PlaceFourth,
    /// A choice of colour.
    ChooseSide,
    /// A choice of colour, or Black with the duty to offer ten fifth moves.
    ChooseSideOrOffer,
    /// The number of fifth moves that Black will offer.
    Declare,
    /// One of Black's fifth moves.
    Offer {
        /// Which of them it is, from 1.
        number: u8,
        /// How many there are to be.
        of: u8,
    },
    /// One of the fifth moves that are [offered](Highlights::offered).
    Keep,
}

impl Diagram {
    /// What stands on `cell`.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces.get(&cell).copied()
    }

    /// Who may move the piece on `cell`, in their turn. While pieces are being placed, nobody may.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        let piece = self.piece(cell).filter(|_| self.next_piece.is_none())?;
        Seat::all(self.sides.len()).find(|seat| self.sides[seat.index()] == piece.side)
    }
}

impl<B, P> Diagram<B, P> {
    /// The legal move that has this standard notation, such as a hint.
    pub fn legal_move(&self, text: &str) -> Option<&MovePath> {
        self.moves.iter().find(|mv| mv.text == text)
    }

    /// The cells that are forbidden to the player on move.
    pub fn forbidden_now(&self) -> &[Cell] {
        let side = self.next_piece.map(|piece| piece.side).filter(|_| !self.is_over);
        if side == self.highlights.forbidden_to { &self.highlights.forbidden } else { &[] }
    }
}

impl MovePath {
    /// Where the piece starts, if one moves.
    pub fn from(&self) -> Option<Cell> {
        self.path.first().copied().filter(|_| self.kind == MoveKind::Movement)
    }

    /// Where the move ends, unless it touches no cell, as a pass does.
    pub fn to(&self) -> Option<Cell> {
        self.path.last().copied()
    }

    /// Whether it lands on `cell`, starts there, or captures there.
    pub fn touches(&self, cell: Cell) -> bool {
        self.path.contains(&cell) || self.captured.contains(&cell)
    }
}
