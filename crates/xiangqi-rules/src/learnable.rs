//! Xiangqi as actions and planes.

use board_rules::{Dimensions, Learnable, Planes};

use crate::{Color, Game, Move, Piece, Position, Role, Setup, Square};

const POINTS: usize = Square::INDEX_LIMIT;
const ACTIONS: usize = 2062;
const QUIET_PLANE: usize = 14;
const REPETITION_PLANE: usize = 15;

/// The board is turned so that the mover's back rank is row 0, with column 0 on their left.
///
/// There are 2,062 actions: every pair of points that one of the mover's pieces could ever move
/// between, in order of origin and then of destination. Symmetry 1 swaps left and right.
///
/// | Planes, of 10 rows and 9 columns | Hold |
/// |---|---|
/// | 0 to 6 | The mover's general, advisors, elephants, horses, chariots, cannons and soldiers |
/// | 7 to 13 | The opponent's |
/// | 14 | The share of the quiet limit that has been used |
/// | 15 | A half for each earlier time that the position has come up |
impl Learnable for Game {
    #[inline]
    fn dimensions(&self) -> Dimensions {
        Dimensions { actions: ACTIONS, planes: 16, rows: 10, columns: 9, symmetries: 2 }
    }

    #[inline]
    fn encode(&self, mv: Move) -> Option<usize> {
        let mv = view_move(self.position().turn(), mv);
        TABLE.actions[mv.from().index()][mv.to().index()].map(usize::from)
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Move> {
        TABLE.moves.get(action).map(|&mv| view_move(self.position().turn(), mv))
    }

    fn draw(&self, planes: &mut Planes<'_>) {
        let (position, mover) = (self.position(), self.position().turn());
        position.occupied().for_each(|square| {
            if let Some(Piece { color, role }) = position.piece_at(square) {
                let first_plane = usize::from(color != mover) * Role::ALL.len();
                planes.mark(first_plane + role.index(), [view(mover, square).index()]);
            }
        });
        planes.fill(QUIET_PLANE, self.quiet_plies() as usize, self.rules().quiet_limit() as usize);
        let repetitions = self.cycle_lengths(position.quiet_plies().into()).count();
        planes.fill(REPETITION_PLANE, repetitions, 2);
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        self.outcome().is_none() && self.board_allows(mv)
    }

    #[inline]
    fn for_each_action(&self, visit: impl FnMut(usize)) {
        self.with_legal_moves(|moves| {
            moves.iter().filter_map(|&mv| self.encode(mv)).for_each(visit);
        });
    }

    #[inline]
    fn random_move(&self, below: impl FnOnce(usize) -> usize) -> Option<Move> {
        self.with_legal_moves(|moves| {
            let count = Some(moves.len()).filter(|&count| count > 0)?;
            moves.get(below(count)).copied()
        })
    }

    fn restart(&mut self) {
        self.rewind();
    }

    fn symmetric_start(&self, symmetry: usize) -> Option<Self> {
        let mut setup = Setup::from(self.start());
        for square in Square::ALL {
            setup[image(square, symmetry)?] = self.start().piece_at(square);
        }
        Some(Self::from_position(Position::try_from(setup).ok()?, self.rules()))
    }

    fn symmetric_move(&self, mv: Move, symmetry: usize) -> Option<Move> {
        Some(Move::new(image(mv.from(), symmetry)?, image(mv.to(), symmetry)?))
    }

    fn symmetric_cell(&self, cell: usize, symmetry: usize) -> Option<usize> {
        image(Square::from_index(cell)?, symmetry).map(Square::index)
    }
}

/// A point as `color` sees it. Applying this twice gives the point back.
#[inline]
fn view(color: Color, square: Square) -> Square {
    if color == Color::Red { square } else { square.rotated() }
}

#[inline]
fn view_move(color: Color, mv: Move) -> Move {
    Move::new(view(color, mv.from()), view(color, mv.to()))
}

fn image(square: Square, symmetry: usize) -> Option<Square> {
    [square, Square::new(square.rotated().file(), square.rank())].get(symmetry).copied()
}

/// Red's moves and their actions, both ways.
struct Table {
    moves: [Move; ACTIONS],
    /// By origin and destination.
    actions: [[Option<u16>; POINTS]; POINTS],
}

static TABLE: Table = {
    let mut moves = [Move::new(Square::A0, Square::A0); ACTIONS];
    let mut actions = [[None; POINTS]; POINTS];
    let (mut pair, mut action) = (0, 0);
    while pair < POINTS * POINTS {
        let (from, to) = (Square::ALL[pair / POINTS], Square::ALL[pair % POINTS]);
        if red_could_move(from, to) {
            moves[action] = Move::new(from, to);
            actions[from.index()][to.index()] = Some(action as u16);
            action += 1;
        }
        pair += 1;
    }
    assert!(action == ACTIONS);
    Table { moves, actions }
};

const fn red_could_move(from: Square, to: Square) -> bool {
    use Square::{A2, C0, C4, D0, D2, E1, E2, F0, F2, G0, G4, I2};
    let files = from.file().index().abs_diff(to.file().index());
    match (files, from.rank().index().abs_diff(to.rank().index())) {
        (0, 1..) | (1.., 0) | (1, 2) | (2, 1) => true,
        (1, 1) => matches!((from, to), (E1, D0 | F0 | D2 | F2) | (D0 | F0 | D2 | F2, E1)),
        (2, 2) => matches!(
            (from, to),
            (A2 | E2 | I2, C0 | G0 | C4 | G4) | (C0 | G0 | C4 | G4, A2 | E2 | I2)
        ),
        _ => false,
    }
}
