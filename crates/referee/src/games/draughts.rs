//! Draughts as text and as a diagram.

use board_rules::{Diagnose, Diagnostic};
use checkers_rules::draughts::{
    self, Color, Game, Move, MoveError, Path, Position, Role, Setup, Square,
};

use super::Adapter;
use crate::{
    Side,
    diagram::{Board, Cell, Grid, Highlights, Label, Layout, Piece, Pieces, Shade, Shape},
};

impl Adapter for Game {
    fn candidates(error: &MoveError) -> Vec<String> {
        match error {
            MoveError::Ambiguous(paths) => paths.iter().map(Path::to_string).collect(),
            _ => Vec::new(),
        }
    }

    fn is_unreadable(error: &MoveError) -> bool {
        matches!(error, MoveError::Unreadable)
    }

    fn verdict(&self) -> Option<String> {
        self.outcome().map(|outcome| outcome.to_string())
    }
}

impl Layout for Game {
    fn board(&self) -> Board {
        let rules = self.rules();
        let mut board = Board::new(Grid::DarkSquares, rules.size(), rules.size());
        for square in rules.squares() {
            board.cells.insert(cell(square), square.to_string());
            board.labels.push(Label::Cell(cell(square), square.to_string()));
        }
        // The usual diagram has White at the bottom, whoever moves first.
        let is_white_first = rules.first_player() == Color::White;
        board.rotations = if is_white_first { vec![0, 180] } else { vec![180, 0] };
        board
    }

    fn piece_kinds(&self) -> Vec<Piece> {
        kinds(self.rules().first_player()).map(piece).collect()
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let piece_on = |square| Some((cell(square), piece(self.position().piece_at(square)?)));
        self.rules().squares().into_iter().filter_map(piece_on)
    }

    fn path(&self, mv: Move) -> impl IntoIterator<Item = Cell> {
        self.position().path(mv).map(|path| cells(path.squares())).unwrap_or_default()
    }

    fn captured(&self, mv: Move) -> Vec<Cell> {
        self.position().path(mv).map(|path| cells(path.victims())).unwrap_or_default()
    }

    fn highlights(&self) -> Highlights {
        let captures = self.legal_moves().into_iter().filter(|&mv| !self.captured(mv).is_empty());
        let mut must_capture: Vec<_> = captures.map(|mv| cell(mv.from())).collect();
        must_capture.sort_unstable();
        must_capture.dedup();
        Highlights { must_capture, ..Highlights::default() }
    }

    fn set_up(&self, pieces: &Pieces, turn: Side) -> Option<Result<Self, Diagnostic>> {
        let mut setup = Setup::empty(self.rules());
        setup.turn = if turn == Side::White { Color::White } else { Color::Black };
        for square in self.rules().squares() {
            let is_there =
                |&kind: &draughts::Piece| pieces.get(&cell(square)) == Some(&piece(kind));
            if let Some(kind) = kinds(setup.turn).find(is_there) {
                setup.put(square, kind);
            }
        }
        Some(Position::try_from(setup).map(Self::from_position).map_err(|error| error.diagnostic()))
    }
}

fn cell(square: Square) -> Cell {
    Cell::new(square.row(), square.column())
}

fn cells(squares: &[Square]) -> Vec<Cell> {
    squares.iter().copied().map(cell).collect()
}

fn kinds(first: Color) -> impl Iterator<Item = draughts::Piece> {
    let army = |color| [Role::Man, Role::King].map(|role| draughts::Piece { color, role });
    [first, !first].into_iter().flat_map(army)
}

fn piece(draughts::Piece { color, role }: draughts::Piece) -> Piece {
    let (side, shade) = match color {
        Color::White => (Side::White, Shade::White),
        Color::Black => (Side::Black, Shade::Black),
    };
    match role {
        Role::Man => Piece::new(side, "man", Shape::Man(shade)),
        Role::King => Piece::new(side, "king", Shape::King(shade)),
    }
}
