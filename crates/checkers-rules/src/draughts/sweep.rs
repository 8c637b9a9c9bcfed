//! Steps or single jumps, held as sets of squares and looked up one at a time.

use super::{
    Move, Rules, Square,
    grid::{self, Direction},
};

/// The move from each square in the two directions up, or the two down.
type Table = [Move; 128];

/// How far the moves of a [`Sweep`] go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Step,
    Jump,
}

/// Every move that a sweep can hold, by rules and reach, up then down. Each game has 4 KiB.
static MOVES: [[[Table; 2]; 2]; 2] = [
    [tables(Rules::International, Reach::Step), tables(Rules::International, Reach::Jump)],
    [tables(Rules::English, Reach::Step), tables(Rules::English, Reach::Jump)],
];

/// Entries that would leave the board are nonsense, and never read.
const fn tables(rules: Rules, reach: Reach) -> [Table; 2] {
    let mut tables = [[Move::new(Square(0), Square(0), 0); 128]; 2];
    let mut entry = 0;
    while entry < 256 {
        let (direction, from) = (Direction::ALL[entry / 64], entry as u8 % 64);
        let next = direction.step(1 << from);
        let (to, victim) = match reach {
            Reach::Step => (next, 0),
            Reach::Jump => (direction.step(next), next),
        };
        let to = Square::from_index(rules, to.trailing_zeros() as u8);
        tables[entry / 128][entry % 128] = Move::new(Square::from_index(rules, from), to, victim);
        entry += 1;
    }
    tables
}

/// Moves of one reach, as the squares that they start from in each direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    halves: [Half; 2],
}

/// The moves up, or the moves down. Left and right share a `u128`, so that taking one move at a
/// time from an army of men is one loop, whose end is mispredicted once and not twice.
#[derive(Clone, Copy, Debug)]
struct Half {
    origins: u128,
    table: &'static Table,
}

impl Sweep {
    pub(super) const EMPTY: Self = Self::new(Rules::International, Reach::Step, [0; 4]);

    /// `origins` are in the order of [`Direction::ALL`].
    #[inline(always)]
    pub(super) const fn new(rules: Rules, reach: Reach, origins: [u64; 4]) -> Self {
        let [up_left, up_right, down_left, down_right] = origins;
        let [up, down] = &MOVES[rules as usize][reach as usize];
        Self {
            halves: [
                Half { origins: up_left as u128 | (up_right as u128) << 64, table: up },
                Half { origins: down_left as u128 | (down_right as u128) << 64, table: down },
            ],
        }
    }

    #[inline(always)]
    pub(super) const fn len(&self) -> usize {
        (self.halves[0].origins.count_ones() + self.halves[1].origins.count_ones()) as usize
    }

    #[inline]
    pub(super) fn contains(&self, mv: Move) -> bool {
        let from = mv.from().index();
        self.halves.iter().any(|Half { origins, table }| {
            [from, from + 64]
                .into_iter()
                .any(|entry| origins >> entry & 1 != 0 && table[entry] == mv)
        })
    }

    #[inline(always)]
    pub(super) fn fold<T>(self, mut folded: T, step: &mut impl FnMut(T, Move) -> T) -> T {
        for Half { origins, table } in self.halves {
            let (left, right) = table.split_at(64);
            for (word, moves) in [(origins as u64, left), ((origins >> 64) as u64, right)] {
                for origin in grid::indices(word) {
                    folded = step(folded, moves[usize::from(origin)]);
                }
            }
        }
        folded
    }

    /// Removes a move and returns it.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Move> {
        if self.halves[0].origins == 0 {
            if self.halves[1].origins == 0 {
                return None;
            }
            self.halves[0] = self.halves[1];
            self.halves[1].origins = 0;
        }
        let Half { origins, table } = self.halves[0];
        self.halves[0].origins &= origins - 1;
        Some(table[origins.trailing_zeros() as usize % 128])
    }
}
