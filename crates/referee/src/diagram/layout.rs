//! How each game describes its board and pieces, and how a diagram is made from that.

use std::{collections::BTreeMap, iter};

use board_rules::{BoardGame, Diagnostic, Move, MoveKind, Rules};

use super::{Board, Cell, Diagram, Highlights, Instruction, MovePath, Outline, Piece, Pieces};
use crate::{Game, Seat, Side, games::whichever};

/// How a game is laid out for drawing. Each game implements it in its module of `games`.
pub(crate) trait Layout: BoardGame {
    /// The empty board.
    fn board(&self) -> Board;

    /// One of each kind of piece, grouped by side, with the least valuable first.
    fn piece_kinds(&self) -> Vec<Piece>;

    /// What stands on the board now.
    fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)>;

    /// The [cells](MovePath::path) of a move that is about to be played.
    fn path(&self, mv: Self::Move) -> impl IntoIterator<Item = Cell>;

    /// The pieces that such a move takes.
    fn captured(&self, _mv: Self::Move) -> Vec<Cell> {
        Vec::new()
    }

    /// The piece that the next move puts down, if pieces are placed and not moved.
    fn next_piece(&self) -> Option<Piece> {
        None
    }

    /// The cells that the rules single out now.
    fn highlights(&self) -> Highlights {
        Highlights::default()
    }

    /// What an opening rule asks of the player on move.
    fn instruction(&self) -> Option<Instruction> {
        None
    }

    /// A game of the same kind that starts with `pieces`, and with `turn` to move. It is none for a
    /// game whose positions cannot be set up piece by piece.
    fn set_up(&self, _pieces: &Pieces, _turn: Side) -> Option<Result<Self, Diagnostic>> {
        None
    }
}

impl Game {
    /// What there is to draw of the game as it stands.
    pub fn diagram(&self) -> Diagram {
        whichever!(self, Game(game) => {
            let mut diagram = diagram(&**game, game.board(), game.pieces().collect(), |_| true);
            if diagram.next_piece.is_some() {
                diagram.move_numbers = move_numbers(&**game);
            }
            diagram
        })
    }

    /// The [diagram](Self::diagram) for a server that draws thousands of games. It leaves out what is
    /// slow to make: the board, the pieces, the move numbers, and the moves that only place a piece.
    pub fn outline(&self) -> Outline {
        whichever!(self, Game(game) => diagram(&**game, (), (), |kind| kind != MoveKind::Placement))
    }

    /// The empty board.
    pub fn board(&self) -> Board {
        whichever!(self, Game(game) => game.board())
    }

    /// What stands on the board now.
    pub fn pieces(&self) -> Pieces {
        whichever!(self, Game(game) => game.pieces().collect())
    }

    /// Visits the [pieces](Self::pieces) in no particular order, which is far quicker than collecting them.
    pub fn for_each_piece(&self, mut visit: impl FnMut(Cell, Piece)) {
        whichever!(self, Game(game) => game.pieces().for_each(|(cell, piece)| visit(cell, piece)));
    }

    /// The cells where a piece can be placed now. Each one's name is that move.
    pub fn placements(&self) -> Vec<Cell> {
        whichever!(self, Game(game) => placements(&**game))
    }

    /// What an opening rule asks of the player on move, as the [diagram](Diagram::instruction) has it.
    pub fn instruction(&self) -> Option<Instruction> {
        whichever!(self, Game(game) => game.instruction())
    }

    /// One of each kind of its pieces, grouped by side, with the least valuable first.
    pub fn piece_kinds(&self) -> Vec<Piece> {
        whichever!(self, Game(game) => game.piece_kinds())
    }

    /// The sides that have pieces, in their order of play, even while no seat has a colour.
    pub fn piece_sides(&self) -> Vec<Side> {
        let mut sides: Vec<_> = self.piece_kinds().iter().map(|piece| piece.side).collect();
        sides.dedup();
        sides
    }

    /// The piece that stands for whoever plays as `side`. A seat that has no colour yet has none.
    pub fn emblem(&self, side: Side) -> Option<Piece> {
        let own = self.piece_kinds().into_iter().filter(|piece| piece.side == side);
        own.min_by_key(|piece| !piece.is_royal)
    }

    /// A game of the same kind that starts with `pieces` on its board, and with `turn` to move.
    /// It is none for a game whose positions cannot be set up piece by piece, and an error if the
    /// rules allow no such position.
    pub fn set_up(&self, pieces: &Pieces, turn: Side) -> Option<Result<Self, Diagnostic>> {
        whichever!(self, Game(game) => Some(game.set_up(pieces, turn)?.map(Self::from)))
    }
}

fn placements(game: &impl Layout) -> Vec<Cell> {
    let moves = game.legal_moves().into_iter();
    let mut cells = Vec::with_capacity(moves.size_hint().0);
    for mv in moves.filter(|mv| mv.kind() == MoveKind::Placement) {
        cells.extend(game.path(mv));
    }
    cells
}

fn diagram<B, P>(
    game: &impl Layout,
    board: B,
    pieces: P,
    is_listed: impl Fn(MoveKind) -> bool,
) -> Diagram<B, P> {
    let moves = game.legal_moves().into_iter().filter(|mv| is_listed(mv.kind()));
    Diagram {
        board,
        pieces,
        sides: Seat::all(game.rules().seats()).map(|seat| game.side(seat)).collect(),
        next_piece: game.next_piece(),
        move_numbers: BTreeMap::new(),
        moves: moves.map(|mv| move_path(game, mv)).collect(),
        is_over: game.outcome().is_some(),
        last_move: moves_backward(game).next(),
        highlights: game.highlights(),
        instruction: game.instruction(),
    }
}

fn move_path<G: Layout>(before: &G, mv: G::Move) -> MovePath {
    let text = before.move_text(mv).to_string();
    let path = before.path(mv).into_iter().collect();
    MovePath { text, kind: mv.kind(), path, captured: before.captured(mv) }
}

/// The moves that have been played, the last one first.
fn moves_backward<G: Layout>(game: &G) -> impl Iterator<Item = MovePath> {
    let mut game = game.clone();
    iter::from_fn(move || game.undo().map(|mv| move_path(&game, mv)))
}

fn move_numbers(game: &impl Layout) -> BTreeMap<Cell, usize> {
    let placements = moves_backward(game).filter(|mv| mv.kind == MoveKind::Placement);
    let cells: Vec<_> = placements.filter_map(|mv| mv.to()).collect();
    cells.into_iter().rev().zip(1..).collect()
}
