//! Where pieces can go: steps, hops and chains of hops.

use core::iter;
use core::marker::PhantomData;

use super::direction::each_direction;
use super::long_hops::LongHops;
use super::{Bitboard, Board, Direction, Hole, Hops, Position};
use crate::cpu::Quad;

/// The board as the player to move sees it. Each `Q` holds the words of a [`Bitboard`].
#[derive(Clone, Copy)]
pub(super) struct Field<B: Board, Q: Quad> {
    hops: Hops,
    /// The pieces that may move.
    movers: Q,
    /// The pieces that may be hopped over.
    hurdles: Q,
    /// The holes in play that hold no piece.
    empty: Q,
    board: PhantomData<B>,
}

impl<B: Board, Q: Quad> Field<B, Q> {
    #[inline(always)]
    pub(super) fn new(position: &Position<B>) -> Self {
        let hops = position.rules().hops();
        let movers: Q = position.pieces(position.turn()).quad();
        let occupied: Q = position.occupied().quad();
        let hurdles = match hops {
            Hops::Adjacent | Hops::Long => occupied,
            Hops::OverOpponents => occupied.without(movers),
        };
        let empty = position.rules().holes().quad::<Q>().without(occupied);
        Self { hops, movers, hurdles, empty, board: PhantomData }
    }

    /// The number of moves that the pieces have.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let mut counts = Q::splat(0);
        each_direction!(B, |direction| {
            counts = counts + self.step(direction, self.movers).count_ones();
        });
        self.for_each_batch(
            #[inline(always)]
            |_, ends| counts = counts + ends.count_ones(),
        );
        counts.words().iter().sum::<u64>() as usize
    }

    /// The pieces that can step in the direction with this index.
    #[inline(always)]
    pub(super) fn steppers(&self, index: usize) -> Q {
        Direction::opposite(index).step::<B, Q>(self.empty) & self.movers
    }

    /// Every hole that the piece on `from` can move to.
    #[inline(always)]
    pub(super) fn destinations(&self, from: Hole<B>) -> Bitboard<B> {
        let piece = Bitboard::from(from).quad();
        let mut all = Q::splat(0);
        each_direction!(B, |direction| {
            all = all | self.step(direction, piece);
        });
        Self { movers: piece, ..*self }.for_each_batch(
            #[inline(always)]
            |_, ends| all = all | ends,
        );
        Bitboard::from_quad(all)
    }

    /// The holes one hop from any of `starts`, for the piece that was picked up from `origin`.
    pub(super) fn hop(&self, origin: Hole<B>, starts: Bitboard<B>) -> Bitboard<B> {
        let (piece, starts) = (Bitboard::from(origin).quad(), starts.quad());
        Bitboard::from_quad(match self.hops {
            Hops::Adjacent | Hops::OverOpponents => ShortHops::new(&self.lift(piece)).hop(starts),
            Hops::Long => LongHops::new(self.hurdles, self.empty, piece).hop(starts),
        })
    }

    /// Calls `visit` with a batch of movers, at most one from each class, and the holes where their
    /// chains can end. No chain leaves its class, so the class of an end tells whose it is.
    #[inline(always)]
    pub(super) fn for_each_batch(&self, mut visit: impl FnMut(Q, Q)) {
        // Only the star has long hops.
        if B::STAGGERED && self.hops == Hops::Long {
            for batch in batches(self.movers) {
                visit(batch, LongHops::new(self.hurdles, self.empty, batch).chains(batch));
            }
        } else {
            let hops = ShortHops::new(self);
            for batch in batches(self.movers) {
                visit(batch, hops.chains(batch));
            }
        }
    }

    /// The field with `piece` taken off the board.
    #[inline(always)]
    fn lift(&self, piece: Q) -> Self {
        Self { hurdles: self.hurdles.without(piece), empty: self.empty | piece, ..*self }
    }

    /// The empty holes one step on from `starts`.
    #[inline(always)]
    fn step(&self, direction: &Direction, starts: Q) -> Q {
        direction.step::<B, Q>(starts) & self.empty
    }
}

/// Deals `pieces` out in batches that have at most one from each class.
#[inline(always)]
fn batches<Q: Quad>(mut pieces: Q) -> impl Iterator<Item = Q> {
    iter::from_fn(
        #[inline(always)]
        move || {
            let batch = pieces.lowest_bit();
            pieces = pieces.without(batch);
            (!batch.is_zero()).then_some(batch)
        },
    )
}

/// Every hop over a neighbour that a field allows.
///
/// Such a hop only crosses a hole of another class, never the one that the chain started from. So
/// the pieces can stay where they are while their chains are traced, and one table serves them all.
struct ShortHops<B, Q> {
    /// For each direction, the empty holes just beyond a hurdle.
    landings: [Q; Direction::MAX],
    /// The empty holes that are one hop from another empty hole.
    linked: Q,
    /// The empty holes that are one hop from two or more.
    junctions: Q,
    board: PhantomData<B>,
}

impl<B: Board, Q: Quad> ShortHops<B, Q> {
    #[inline(always)]
    fn new(field: &Field<B, Q>) -> Self {
        let none = Q::splat(0);
        let (mut landings, mut linked, mut junctions) = ([none; Direction::MAX], none, none);
        each_direction!(B, |index, direction| {
            landings[index] = field.step(direction, field.hurdles) & direction.leap_mask::<B, Q>();
            let links = direction.leap(field.empty) & landings[index];
            junctions = junctions | linked & links;
            linked = linked | links;
        });
        Self { landings, linked, junctions, board: PhantomData }
    }

    /// The holes one hop from any of `starts`.
    #[inline(always)]
    fn hop(&self, starts: Q) -> Q {
        let mut ends = Q::splat(0);
        each_direction!(B, |index, direction| {
            ends = ends | direction.leap(starts) & self.landings[index];
        });
        ends
    }

    /// The holes where the chains of `pieces` can end.
    ///
    /// Most chains are short, so a last round that finds nothing would be much of the work. It is
    /// saved by going on only from holes that have a link besides the one that led to them.
    #[inline(always)]
    fn chains(&self, pieces: Q) -> Q {
        let mut reached = self.hop(pieces);
        let mut frontier = reached & self.linked;
        while !frontier.is_zero() {
            let found = self.hop(frontier).without(reached);
            reached = reached | found;
            frontier = found & self.junctions;
        }
        reached
    }
}
