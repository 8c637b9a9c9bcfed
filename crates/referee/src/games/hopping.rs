//! Chinese checkers and Halma as text and as a diagram.

use board_rules::{Diagnose, Diagnostic};
use checkers_rules::hopping::{
    Bitboard, Board, Game, Move, MoveError, NotationError, Player, Position, Rules, Setup, Spot,
};

use super::Adapter;
use crate::{
    MoveText, Side,
    diagram::{self, Camp, Cell, Grid, Label, Layout, Piece, Pieces, Segment, Shape},
};

impl<B: Board> Adapter for Game<B> {
    #[inline]
    fn standard_text(&self, mv: Move<B>) -> MoveText {
        mv.name().map_or_else(|| MoveText::long(mv), MoveText::short)
    }

    fn is_unreadable(error: &MoveError<B>) -> bool {
        matches!(error, MoveError::Unreadable(NotationError::ExpectedHole))
    }

    fn verdict(&self) -> Option<String> {
        self.outcome().map(|outcome| outcome.to_string())
    }
}

impl<B: Board> Layout for Game<B> {
    fn board(&self) -> diagram::Board {
        let rules = self.rules();
        let mut board = if B::STAGGERED {
            star(rules)
        } else {
            diagram::Board::lettered(Grid::Squares, rules.rows(), rules.columns(), 1)
        };
        let corners = corners(&board);
        board.rotations = vec![0; rules.player_count()];
        for (index, &corner) in corners.iter().enumerate() {
            let camp = camp(rules, corner);
            if let Some(seat) = camp.home {
                let steps_back = (corners.len() - index) % corners.len();
                board.rotations[seat.index()] = (360 * steps_back / corners.len()) as u16;
            }
            board.camps.extend(Some(camp).filter(|camp| !camp.cells.is_empty()));
        }
        board
    }

    fn piece_kinds(&self) -> Vec<Piece> {
        self.rules().players().map(marble).collect()
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let piece_on = |(spot, hole)| Some((cell(spot), marble(self.position().piece_at(hole)?)));
        self.rules().spots().filter_map(piece_on)
    }

    fn path(&self, mv: Move<B>) -> impl IntoIterator<Item = Cell> {
        let path = self.position().path(mv).ok();
        let holes = path.iter().flat_map(|path| path.iter());
        holes.filter_map(|&hole| self.rules().spot(hole)).map(cell).collect::<Vec<_>>()
    }

    fn set_up(&self, pieces: &Pieces, turn: Side) -> Option<Result<Self, Diagnostic>> {
        let rules = self.rules();
        let player = |side| rules.players().find(|&player| marble(player).side == side);
        let mut setup = Setup::empty(rules);
        setup.turn = player(turn).unwrap_or(setup.turn);
        for (spot, hole) in rules.spots() {
            if let Some(owner) = pieces.get(&cell(spot)).and_then(|piece| player(piece.side)) {
                setup.put(hole, owner);
            }
        }
        Some(Position::try_from(setup).map(Self::from_position).map_err(|error| error.diagnostic()))
    }
}

fn cell(Spot { row, column }: Spot) -> Cell {
    Cell { row, column }
}

fn marble(player: Player) -> Piece {
    Piece::new(Side::Player(player.seat()), "marble", Shape::Marble(player.seat()))
}

/// The holes that are in play, and the lines between them. Rows have letters, and since their
/// numbering does not line up, each hole has its own number.
fn star<B: Board>(rules: Rules<B>) -> diagram::Board {
    let mut board = diagram::Board::new(Grid::Holes, rules.rows(), rules.columns());
    board.labels.extend((0..rules.rows()).zip('a'..).map(|(row, it)| Label::Row(row, it.into())));
    for (spot, hole) in rules.spots().filter(|&(_, hole)| rules.holes().contains(hole)) {
        board.cells.insert(cell(spot), hole.to_string());
        board.labels.push(Label::Cell(cell(spot), hole.number().to_string()));
    }
    for &from in board.cells.keys() {
        for (down, across) in [(0, 2), (1, 1), (1, -1)] {
            let to = Cell::new(from.row + down, from.column.wrapping_add_signed(across));
            if board.has(to) {
                board.lines.push(Segment(from, to));
            }
        }
    }
    board
}

/// The tips of the star or the corners of the square, clockwise from the first player's.
fn corners(board: &diagram::Board) -> Vec<Cell> {
    let (bottom, right) = (board.rows - 1, board.columns - 1);
    let (upper, lower, middle) = (bottom / 4, bottom - bottom / 4, right / 2);
    let corners: &[_] = match board.grid {
        Grid::Holes => {
            &[(bottom, middle), (lower, 0), (upper, 0), (0, middle), (upper, right), (lower, right)]
        }
        _ => &[(bottom, 0), (0, 0), (0, right), (bottom, right)],
    };
    corners.iter().map(|&(row, column)| Cell { row, column }).collect()
}

/// The camp at a corner. One that nobody uses is still a point of the star, but on a square board it
/// has no cells.
fn camp<B: Board>(rules: Rules<B>, Cell { row, column }: Cell) -> Camp {
    /// A point of the star is four rows deep.
    const REACH: u32 = 3;
    let tip = rules.hole_at(Spot { row, column });
    let has_tip = |holes: Bitboard<B>| tip.is_some_and(|tip| holes.contains(tip));
    let home = rules.players().find(|&player| has_tip(rules.home(player)));
    let goal = rules.players().find(|&player| has_tip(rules.goal(player)));
    let in_use = home.map(|player| rules.home(player)).or(goal.map(|player| rules.goal(player)));
    let is_inside = |hole| match in_use {
        Some(holes) => holes.contains(hole),
        None => B::STAGGERED && tip.is_some_and(|tip| tip.distance(hole) <= REACH),
    };
    Camp {
        cells: rules
            .spots()
            .filter(|&(_, hole)| is_inside(hole))
            .map(|(spot, _)| cell(spot))
            .collect(),
        home: home.map(Player::seat),
        goal: goal.map(Player::seat),
        is_closed: !has_tip(rules.holes()),
    }
}
