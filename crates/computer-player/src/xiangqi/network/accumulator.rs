//! The network's sums, kept up to date from one position to the next.

use std::iter;

use xiangqi_rules::{Bitboard, Piece, Position, Square};

use super::{
    Network, ONE, OUTPUT_STEP, Row,
    inputs::{self, Activity, BIASES, Placement, VIEWS},
};
use crate::{
    alphabeta::Value,
    vector::{Aligned, lanes, with_widest_vectors},
};

/// The sums of the placements' rows, for the position that was last evaluated.
///
/// The next that a search asks about is seldom more than a move or two away, so only the points that
/// differ are added and taken out. Making a move and taking it back cost nothing.
#[derive(Clone)]
pub(in crate::xiangqi) struct Accumulator<'a> {
    network: &'a Network,
    /// Where each of [`Piece::ALL`] stood.
    pieces: [Bitboard; Piece::ALL.len()],
    points: [Placement; Square::ALL.len()],
    sums: Aligned<[Row; VIEWS]>,
}

impl<'a> Accumulator<'a> {
    pub(in crate::xiangqi) fn new(network: &'a Network) -> Self {
        let sums = Aligned([*network.row(BIASES); _]);
        Self { network, pieces: [Bitboard::EMPTY; _], points: [Placement::VACANT; _], sums }
    }

    /// What `position` is worth to the side to move.
    pub(in crate::xiangqi) fn evaluate(&mut self, position: &Position) -> Value {
        with_widest_vectors(
            #[inline(always)]
            || self.evaluate_here(position),
        )
    }

    /// The same, compiled for the vectors that the caller has.
    #[inline(always)]
    pub(super) fn evaluate_here(&mut self, position: &Position) -> Value {
        let network = self.network;
        let mut activity = [[0; _]; 2];
        Activity::find(
            position,
            #[inline(always)]
            |feature| {
                for (sums, row) in iter::zip(&mut activity, feature.rows()) {
                    *sums = plus(sums, network.row(row));
                }
            },
        );
        self.follow(position);

        let (outputs, mut total) = (inputs::output_rows(position), 0_i32);
        for (view, placement) in self.sums.0.iter().enumerate() {
            let sums = plus(placement, &activity[view / 2]);
            for (&sum, &weight) in iter::zip(&sums, network.row(outputs[view / 2])) {
                // The first product fits 16 bits, so one instruction can do the second and the sum.
                // The weights' limits rule overflow out, and a check for it would forbid vectors.
                let clipped = sum.clamp(0, ONE);
                let product = i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped);
                total = total.wrapping_add(product);
            }
        }
        inputs::material(position) + total / (i32::from(ONE).pow(2) / i32::from(OUTPUT_STEP))
    }

    #[inline(always)]
    fn follow(&mut self, position: &Position) {
        let mut changed = Bitboard::EMPTY;
        for (piece, before) in iter::zip(Piece::ALL, &mut self.pieces) {
            let now = position.pieces_of(piece.color, piece.role);
            changed |= now ^ *before;
            *before = now;
        }
        for square in changed {
            let place = |piece| Placement::new(piece, square);
            let now = position.piece_at(square).map_or(Placement::VACANT, place);
            let (added, removed) = (now.rows(), self.points[square.index()].rows());
            self.points[square.index()] = now;
            for (view, sums) in self.sums.0.iter_mut().enumerate() {
                let removed = self.network.row(removed[view]);
                let more = plus(sums, self.network.row(added[view]));
                *sums = lanes(|lane| more[lane].wrapping_sub(removed[lane]));
            }
        }
    }
}

#[inline(always)]
fn plus(one: &Row, other: &Row) -> Row {
    lanes(|lane| one[lane].wrapping_add(other[lane]))
}
