//! Move generation, compiled here for each board and each kind of processor.

use core::fmt::Debug;

use arrayvec::ArrayVec;

use super::field::Field;
use super::move_list::Storage;
use super::routes::Routes;
use super::{Bitboard, Board, Geometry, Hole, Move, MoveList, Position};
use crate::chinese::Star;
use crate::cpu::{Portable, Quad, QuadJob, dispatch_quads};
use crate::halma::Grid;

/// The hot functions for one board, in a position that is not over.
///
/// Generic functions would be compiled in each crate that calls them, at its level of optimisation.
/// These are compiled once, at this crate's.
pub trait Generator: Sized {
    /// Room for the moves of any position.
    type Storage<M: Copy + Debug + Eq + Send + Sync>: Storage<M>;

    /// The number of moves that the pieces have.
    fn count(position: &Position<Self>) -> usize
    where
        Self: Board;
    /// Adds the legal moves to an empty list.
    fn list(position: &Position<Self>, moves: &mut MoveList<Self>)
    where
        Self: Board;
    /// The legal move whose index `below` gives, when it is told how many there are.
    fn choose(
        position: &Position<Self>,
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Move<Self>>
    where
        Self: Board;
    /// The number of legal replies to all of `moves`, which are legal.
    fn count_replies(position: &Position<Self>, moves: &[Move<Self>]) -> u64
    where
        Self: Board;
    /// Where the piece on `from` can go.
    fn destinations(position: &Position<Self>, from: Hole<Self>) -> Bitboard<Self>
    where
        Self: Board;
    /// The holes one hop from any of `starts`, for the piece that was picked up from `origin`.
    fn hop(position: &Position<Self>, origin: Hole<Self>, starts: Bitboard<Self>) -> Bitboard<Self>
    where
        Self: Board;
}

macro_rules! generator {
    ($Board:ty, army: $army:literal, largest_class: $class:literal) => {
        impl Generator for $Board {
            /// A piece has a step in each direction at most, and hops to the rest of its class.
            type Storage<M: Copy + Debug + Eq + Send + Sync> =
                ArrayVec<M, { $army * (<$Board>::DIRECTIONS.len() + $class - 1) }>;

            fn count(position: &Position<Self>) -> usize {
                dispatch_quads(CountMoves(position))
            }

            fn list(position: &Position<Self>, moves: &mut MoveList<Self>) {
                dispatch_quads(ListMoves(position, moves));
            }

            fn choose(
                position: &Position<Self>,
                below: &mut dyn FnMut(usize) -> usize,
            ) -> Option<Move<Self>> {
                dispatch_quads(ChooseMove(position, below))
            }

            fn count_replies(position: &Position<Self>, moves: &[Move<Self>]) -> u64 {
                dispatch_quads(CountReplies(position, moves))
            }

            fn destinations(position: &Position<Self>, from: Hole<Self>) -> Bitboard<Self> {
                dispatch_quads(FindDestinations(position, from))
            }

            fn hop(
                position: &Position<Self>,
                origin: Hole<Self>,
                starts: Bitboard<Self>,
            ) -> Bitboard<Self> {
                Field::<Self, Portable>::new(position).hop(origin, starts)
            }
        }
    };
}

generator!(Star, army: 15, largest_class: 37);
generator!(Grid, army: 19, largest_class: 64);

struct CountMoves<'a, B: Board>(&'a Position<B>);

impl<B: Board> QuadJob for CountMoves<'_, B> {
    type Output = usize;

    #[inline(always)]
    fn run<Q: Quad>(self) -> usize {
        Field::<B, Q>::new(self.0).count()
    }
}

struct ListMoves<'a, B: Board>(&'a Position<B>, &'a mut MoveList<B>);

impl<B: Board> QuadJob for ListMoves<'_, B> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self(position, moves) = self;
        let mut routes = Routes::NONE;
        routes.trace(&Field::<B, Q>::new(position));
        routes.list(moves);
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
    }
}

struct ChooseMove<'a, B: Board>(&'a Position<B>, &'a mut dyn FnMut(usize) -> usize);

impl<B: Board> QuadJob for ChooseMove<'_, B> {
    type Output = Option<Move<B>>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Option<Move<B>> {
        let mut routes = Routes::NONE;
        routes.trace(&Field::<B, Q>::new(self.0));
        routes.choose(self.1)
    }
}

/// The moves are played inside the job that counts, so that each set of holes is written and read as
/// one vector. Reading a vector that was just written word by word stalls the processor.
struct CountReplies<'a, B: Board>(&'a Position<B>, &'a [Move<B>]);

impl<B: Board> QuadJob for CountReplies<'_, B> {
    type Output = u64;

    #[inline(always)]
    fn run<Q: Quad>(self) -> u64 {
        let (mut position, mut replies) = (*self.0, 0);
        for &mv in self.1 {
            let undo = position.play_unchecked(mv);
            if !position.is_over() {
                replies += CountMoves(&position).run::<Q>().max(1) as u64;
            }
            position.undo_unchecked(undo);
        }
        replies
    }
}

struct FindDestinations<'a, B: Board>(&'a Position<B>, Hole<B>);

impl<B: Board> QuadJob for FindDestinations<'_, B> {
    type Output = Bitboard<B>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Bitboard<B> {
        Field::<B, Q>::new(self.0).destinations(self.1)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use crate::chinese::Star;
    use crate::cpu::portably;
    use crate::halma::Grid;
    use crate::hopping::{Board, Position};

    fn compare_along_a_game<B: Board>(rules: &str) {
        let mut position = Position::<B>::new(rules.parse().unwrap());
        for _ in 0..400 {
            let answers = || {
                let pieces = position.pieces(position.turn()).iter();
                let destinations: Vec<_> = pieces.map(|from| position.destinations(from)).collect();
                (position.legal_moves(), position.legal_move_count(), destinations)
            };
            assert_eq!(answers(), portably(answers), "{position}");
            let moves = position.legal_moves();
            position.play(moves[position.hash() as usize % moves.len()]).unwrap();
        }
    }

    #[test]
    fn the_portable_path_gives_the_same_moves() {
        compare_along_a_game::<Star>("chinese-checkers:players=6");
        compare_along_a_game::<Star>("chinese-checkers:pieces=15,hops=long");
        compare_along_a_game::<Grid>("halma:players=4");
        compare_along_a_game::<Grid>("halma10");
    }
}
