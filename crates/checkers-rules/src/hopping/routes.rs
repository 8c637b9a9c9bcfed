//! From sets of holes to moves: all of them, or one by its index.
//!
//! Most of these sets have a hole or two, and a loop over each would end at a branch that is hard
//! to predict. So an entry is written whether or not it is wanted, and counted only if it is.

use core::hint::select_unpredictable;

use board_rules::bits;

use super::direction::each_direction;
use super::field::Field;
use super::rules::LARGEST_ARMY;
use super::{Board, Direction, Hole, Move, MoveList};
use crate::cpu::Quad;

/// Room for every piece, and for an entry that is not counted.
const ROOM: usize = LARGEST_ARMY + 1;

/// Where each of the mover's pieces can go.
pub(super) struct Routes<B: Board> {
    /// For each direction, the words of the set of pieces that can step that way.
    steppers: [[u64; 4]; Direction::MAX],
    pieces: [Hole<B>; ROOM],
    piece_count: usize,
    /// The pieces that can hop.
    hoppers: [Hole<B>; ROOM],
    /// For each of those, the word of its class with the holes where its chains can end.
    chain_ends: [u64; ROOM],
    hopper_count: usize,
}

impl<B: Board> Routes<B> {
    /// The step from each hole in each direction. Those that end on no hole are never counted.
    const STEPS: &[[Move<B>; Direction::MAX]; 256] = &{
        let (mut steps, mut entry) = ([[Move::Pass; Direction::MAX]; 256], 0);
        while entry < 256 * Direction::MAX {
            let (from, index) = (Hole::from_bit((entry % 256) as u8), entry / 256);
            let to = Direction::ALL[index].ahead_of(from);
            steps[from.index()][index] = Move::Piece { from, to };
            entry += 1;
        }
        steps
    };

    /// No routes, for [`trace`](Self::trace) to fill in place, since moving them would cost as much as
    /// finding them.
    pub(super) const NONE: Self = Self {
        steppers: [[0; 4]; Direction::MAX],
        pieces: [Hole::from_bit(0); ROOM],
        piece_count: 0,
        hoppers: [Hole::from_bit(0); ROOM],
        chain_ends: [0; ROOM],
        hopper_count: 0,
    };

    /// Takes the routes of `field`'s movers in place of these.
    #[inline(always)]
    pub(super) fn trace<Q: Quad>(&mut self, field: &Field<B, Q>) {
        each_direction!(B, |index, _direction| {
            self.steppers[index] = field.steppers(index).words();
        });
        let (mut pieces, mut hoppers) = (0, 0);
        field.for_each_batch(
            #[inline(always)]
            |batch, ends| {
                let (batch, ends) = (batch.words(), ends.words());
                for class in 0..4 {
                    let piece = hole(class, batch[class].trailing_zeros() as usize);
                    self.pieces[pieces] = piece;
                    (self.hoppers[hoppers], self.chain_ends[hoppers]) = (piece, ends[class]);
                    pieces += usize::from(batch[class] != 0);
                    hoppers += usize::from(ends[class] != 0);
                }
            },
        );
        (self.piece_count, self.hopper_count) = (pieces, hoppers);
    }

    /// Adds every move to `moves`.
    #[inline(always)]
    pub(super) fn list(&self, moves: &mut MoveList<B>) {
        let (mut current, mut ends) = (0, self.chain_ends[0]);
        while current < self.hopper_count.min(LARGEST_ARMY) {
            let from = self.hoppers[current];
            let to = hole(from.class().into(), ends.trailing_zeros() as usize);
            moves.push(Move::Piece { from, to });
            let (rest, next) = (ends & (ends - 1), self.chain_ends[current + 1]);
            current += usize::from(rest == 0);
            ends = select_unpredictable(rest == 0, next, rest);
        }
        let mut len = moves.len();
        // These moves are only filler, which the loop overwrites and `truncate` then cuts off.
        moves.extend(&Self::STEPS.as_flattened()[..self.piece_count * B::DIRECTIONS.len()]);
        for &from in &self.pieces[..self.piece_count] {
            let (room, mut count) = (&mut moves[len..][..B::DIRECTIONS.len()], 0);
            each_direction!(B, |index, _direction| {
                room[count] = Self::STEPS[from.index()][index];
                let steppers = self.steppers[index][usize::from(from.class())];
                count += (steppers >> (from.index() % 64) & 1) as usize;
            });
            len += count;
        }
        moves.truncate(len);
    }

    /// The move whose index `choose` gives, when it is told how many there are. With none, the one
    /// move is to pass.
    #[inline(always)]
    pub(super) fn choose(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move<B>> {
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones() as usize).sum();
        let steppers = self.steppers[..B::DIRECTIONS.len()].as_flattened();
        let chain_ends = &self.chain_ends[..self.hopper_count];
        let (steps, chains): (usize, usize) = (count(steppers), count(chain_ends));
        if steps + chains == 0 {
            return (choose(1) == 0).then_some(Move::Pass);
        }
        let index = choose(steps + chains);
        Some(if let Some(index) = index.checked_sub(steps) {
            let (piece, bit) = bits::nth_set(chain_ends, index)?;
            let from = self.hoppers[piece];
            Move::Piece { from, to: hole(from.class().into(), bit) }
        } else {
            let (word, bit) = bits::nth_set(steppers, index)?;
            Self::STEPS[64 * (word % 4) + bit][word / 4]
        })
    }
}

#[inline(always)]
fn hole<B: Board>(class: usize, bit: usize) -> Hole<B> {
    Hole::from_bit((64 * class + bit) as u8)
}
