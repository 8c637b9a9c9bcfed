//! Rules out a foul at nearly every point, a whole row of the board at a time.

use crate::{Color, Direction, PointSet, board::Board, point_set::ROWS};

/// Rows are examined in batches of a fixed length, which the compiler turns into vector code.
const BATCH: usize = 8;

/// The empty points where a black stone might be a foul: all that are, and a few that are not.
#[inline(always)]
pub(crate) fn foul_candidates(board: &Board) -> PointSet {
    let mut candidates = PointSet::EMPTY;
    for batch in 0..usize::from(board.size).min(ROWS).div_ceil(BATCH) {
        for row in batch * BATCH..(batch + 1) * BATCH {
            candidates.set_row(row, candidates_in_row(board, row));
        }
    }
    candidates
}

#[inline(always)]
fn candidates_in_row(board: &Board, row: usize) -> u32 {
    let horizontal = View { board, row, direction: Direction::Horizontal }.possibilities();
    let vertical = View { board, row, direction: Direction::Vertical }.possibilities();
    let rising = View { board, row, direction: Direction::Rising }.possibilities();
    let falling = View { board, row, direction: Direction::Falling }.possibilities();
    horizontal.merge(vertical).merge(rising.merge(falling)).foul & board.vacant.row(row)
}

/// What each point of a row sees along one direction. Every answer has a bit for each point.
#[derive(Clone, Copy)]
struct View<'a> {
    board: &'a Board,
    row: usize,
    direction: Direction,
}

impl View<'_> {
    /// Five points in a row through the new stone take in one point of each pair that lie five
    /// apart around it. So a four needs a stone in three of the four pairs. An overline needs one
    /// in all four, as does each way to make two fours on a line: `X.XXX.X`, `XX.XX.XX` and
    /// `XXX.X.XXX`.
    #[inline(always)]
    fn possibilities(self) -> Possibilities {
        let (a, b, c, d) = (self.pair(1), self.pair(2), self.pair(3), self.pair(4));
        Possibilities {
            three: self.three_towards(1) | self.three_towards(-1),
            four: a & b & (c | d) | c & d & (a | b),
            foul: a & b & c & d,
        }
    }

    #[inline(always)]
    fn pair(self, distance: i8) -> u32 {
        self.black(distance) | self.black(distance - 5)
    }

    /// An open three is three stones in four points, with an empty point at each end. This finds
    /// those in which the new stone is first or second, counting towards `side`.
    #[inline(always)]
    fn three_towards(self, side: i8) -> u32 {
        let both = self.black(side) & self.black(2 * side);
        let one =
            self.black(side) & self.vacant(2 * side) | self.vacant(side) & self.black(2 * side);
        let first = one & self.black(3 * side) | both & self.vacant(3 * side);
        let second = one & self.black(-side) | both & self.vacant(-side);
        first & self.vacant(-side) & self.vacant(4 * side)
            | second & self.vacant(-2 * side) & self.vacant(3 * side)
    }

    #[inline(always)]
    fn black(self, distance: i8) -> u32 {
        self.board.stones[Color::Black.index()].seen_from(self.row, self.direction, distance)
    }

    #[inline(always)]
    fn vacant(self, distance: i8) -> u32 {
        self.board.vacant.seen_from(self.row, self.direction, distance)
    }
}

/// Where a new stone might make a three, a four or a foul, along some of the lines through it.
#[derive(Clone, Copy)]
struct Possibilities {
    three: u32,
    four: u32,
    foul: u32,
}

impl Possibilities {
    #[inline(always)]
    fn merge(self, other: Self) -> Self {
        Self {
            three: self.three | other.three,
            four: self.four | other.four,
            foul: self.foul | other.foul | self.three & other.three | self.four & other.four,
        }
    }
}
