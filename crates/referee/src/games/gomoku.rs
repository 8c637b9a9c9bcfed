//! Gomoku as text and as a diagram.

use board_rules::{Diagnose, Diagnostic};
use gomoku_rules::{
    Color, Game, Move, MoveError, Opening, ParseMoveError, Phase, Point, Position, Rules, Setup,
    Step, WinningLine,
};

use super::Adapter;
use crate::{
    MoveText, Side,
    diagram::{
        Board, Cell, Grid, Highlights, Instruction, Layout, Mark, Piece, Pieces, Shade, Shape,
    },
};

impl Adapter for Game {
    #[inline]
    fn standard_text(&self, mv: Move) -> MoveText {
        mv.point().map_or_else(|| MoveText::long(mv), |point| MoveText::short(point.name()))
    }

    /// Each point ends with its last digit.
    fn split_moves<'a>(&self, mut word: &'a str) -> Vec<&'a str> {
        let mut points = Vec::new();
        while !word.is_empty() {
            let number = word.trim_start_matches(|c: char| !c.is_numeric());
            let rest = number.trim_start_matches(char::is_numeric);
            points.push(&word[..word.len() - rest.len()]);
            word = rest;
        }
        points
    }

    fn is_unreadable(error: &MoveError) -> bool {
        matches!(error, MoveError::Unreadable(ParseMoveError::Unreadable))
    }

    fn verdict(&self) -> Option<String> {
        self.outcome().map(|outcome| outcome.to_string())
    }
}

impl Layout for Game {
    fn board(&self) -> Board {
        let size = self.rules().size();
        let mut board = Board::lettered(Grid::Points, size, size, 1);
        board.rule_rows();
        for column in 0..size {
            board.rule_column(column, 0, size - 1);
        }
        board.marks.extend(star_points(size).map(|cell| (cell, Mark::StarPoint)));
        board
    }

    fn piece_kinds(&self) -> Vec<Piece> {
        Color::ALL.map(stone).into()
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let position = self.position();
        let piece_on =
            move |point| Some((cell(self.rules(), point), stone(position.piece_at(point)?)));
        // As on a real board, Black puts down a stone for each fifth move.
        let offered = |point| (cell(self.rules(), point), stone(Color::Black));
        let stones = position.occupied().iter().filter_map(piece_on);
        stones.chain(position.offered().iter().map(offered))
    }

    fn path(&self, mv: Move) -> impl IntoIterator<Item = Cell> {
        match mv {
            Move::Place(point) | Move::Offer(point) => Some(cell(self.rules(), point)),
            _ => None,
        }
    }

    fn next_piece(&self) -> Option<Piece> {
        Some(stone(self.position().turn()))
    }

    fn highlights(&self) -> Highlights {
        let (position, cell) = (self.position(), |point| cell(self.rules(), point));
        let line = position.winning_line().into_iter().flat_map(WinningLine::points);
        Highlights {
            forbidden: position.forbidden_points().iter().map(cell).collect(),
            offered: position.offered().iter().map(cell).collect(),
            forbidden_to: Some(Side::Black),
            winning_line: line.map(cell).collect(),
            ..Highlights::default()
        }
    }

    fn instruction(&self) -> Option<Instruction> {
        let position = self.position();
        let is_swap2 = self.rules().opening() == Opening::Swap2;
        Some(match position.phase().step()? {
            Step::Place if is_swap2 && position.phase() == Phase::FirstPlaces => {
                Instruction::PlaceThree
            }
            Step::Place if is_swap2 => Instruction::PlaceTwo,
            Step::Choose if is_swap2 => return None,
            Step::Place => match position.central_square() {
                Some(1) => Instruction::PlaceAtCenter,
                Some(width) => {
                    Instruction::PlaceWithin { side: stone(position.turn()).side, width }
                }
                None => Instruction::PlaceFourth,
            },
            Step::Choose if matches!(position.decisions(), [.., Move::Declare(_)]) => {
                Instruction::ChooseSideOrOffer
            }
            Step::Choose => Instruction::ChooseSide,
            Step::Declare => Instruction::Declare,
            Step::Offer => Instruction::Offer {
                number: position.offered().len() as u8 + 1,
                of: position.fifths_due(),
            },
            Step::Keep => Instruction::Keep,
        })
    }

    fn set_up(&self, pieces: &Pieces, turn: Side) -> Option<Result<Self, Diagnostic>> {
        // A position that is set up has no opening protocol behind it.
        let rules = self.rules().with_opening(Opening::Free);
        let color = |side| if side == Side::White { Color::White } else { Color::Black };
        let mut setup = Setup::empty(rules);
        setup.turn = color(turn);
        for point in Position::new(rules).vacant() {
            if let Some(piece) = pieces.get(&cell(rules, point)) {
                setup.put(point, color(piece.side));
            }
        }
        Some(Position::try_from(setup).map(Self::from_position).map_err(|error| error.diagnostic()))
    }
}

fn cell(rules: Rules, point: Point) -> Cell {
    Cell::new(rules.size() - 1 - point.row(), point.column())
}

fn stone(color: Color) -> Piece {
    match color {
        Color::Black => Piece::new(Side::Black, "stone", Shape::Stone(Shade::Black)),
        Color::White => Piece::new(Side::White, "stone", Shape::Stone(Shade::White)),
    }
}

/// The middle if there is one, a point near each corner, and on a board of Go's size one between
/// each two of those.
fn star_points(size: u8) -> impl Iterator<Item = Cell> {
    let (near, middle) = (if size >= 13 { 3 } else { 2 }, size / 2);
    let (far, has_middle) = (size - 1 - near, size % 2 == 1);
    let mut stars = Vec::new();
    if size >= 9 {
        stars.extend([(near, near), (near, far), (far, near), (far, far)]);
    }
    if has_middle {
        stars.push((middle, middle));
    }
    if has_middle && size >= 19 {
        stars.extend([(near, middle), (far, middle), (middle, near), (middle, far)]);
    }
    stars.into_iter().map(|(row, column)| Cell { row, column })
}
