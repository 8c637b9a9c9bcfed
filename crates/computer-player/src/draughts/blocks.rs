//! The overlapping blocks of four rows and columns that cover a side's own half.
//!
//! The tuner gives weights of their own to the men and the shapes within a block, so that a rare
//! block is judged by what it shares with common ones. For play those are folded into the block's.

use std::iter;

use checkers_rules::draughts::Rules;

use super::{
    grid::{coordinates, squares, squares_where, turned},
    terms::{BLOCK, MAN, MAN_PLACE, MAN_ROW, SHAPE, SHAPE_AT, Weights},
};

/// The eight dark squares of the block in the top left corner.
const SQUARES: u64 = squares_where!(|row, column| row < 4 && column < 4);
/// The two of them that have all their neighbours in it.
const CENTRES: u64 = squares_where!(|row, column| matches!((row, column), (1..=2, 1..=2)));

/// Eight bits, read as digits in base 3.
const TERNARY: [u16; 256] = {
    let (mut numbers, mut bits) = ([0; 256], 1);
    while bits < numbers.len() {
        numbers[bits] = 3 * numbers[bits / 2] + (bits % 2) as u16;
        bits += 1;
    }
    numbers
};

pub(super) struct Block {
    number: usize,
    /// The bit of its first square.
    corner: u8,
    /// Its squares in the side's own half that no earlier block has.
    places: u64,
}

#[inline(always)]
pub(super) fn of(rules: Rules) -> &'static [Block] {
    // They start on every second row and column.
    match rules {
        Rules::International => &const { blocks(10, [22, 23, 24, 25, 33, 34, 35, 36]) },
        Rules::English => &const { blocks(8, [11, 12, 13, 22, 23, 24]) },
    }
}

const fn blocks<const COUNT: usize>(size: usize, corners: [u8; COUNT]) -> [Block; COUNT] {
    let mut blocks = [const { Block { number: 0, corner: 0, places: 0 } }; COUNT];
    let (mut left, mut number) = (squares_where!(|row, _| row >= size / 2), 0);
    while number < COUNT {
        let corner = corners[number];
        blocks[number] = Block { number, corner, places: SQUARES << corner & left };
        left &= !(SQUARES << corner);
        number += 1;
    }
    blocks
}

impl Block {
    /// The index of the weight for the way that the men fill this block.
    #[inline(always)]
    pub(super) fn weight(&self, men: u64, enemy_men: u64) -> usize {
        let digits = |men: u64| {
            let rows = men >> self.corner;
            TERNARY
                [(rows & 0x03 | rows >> 3 & 0x0c | rows >> 7 & 0x30 | rows >> 10 & 0xc0) as usize]
        };
        BLOCK.at([self.number, usize::from(digits(men) + 2 * digits(enemy_men))])
    }

    /// Calls `count` with each weight of the men and shapes in this block, and how often it applies.
    pub(super) fn count_within(
        &self,
        rules: Rules,
        men: u64,
        enemy_men: u64,
        mut count: impl FnMut(usize, i32),
    ) {
        for (men, sign) in [(men & self.places, 1), (turned(rules, enemy_men & self.places), -1)] {
            for square in squares(men) {
                count(MAN.at([]), sign);
                count(MAN_ROW.at([coordinates(square).0]), sign);
                count(MAN_PLACE.at([square]), sign);
            }
        }
        let half = usize::from(rules.size()) / 2;
        for centre in squares(CENTRES << self.corner) {
            let (row, column) = coordinates(centre);
            let Some(row) = row.checked_sub(half) else { continue };
            let digits = |men: u64| {
                let window = men >> (centre - 6);
                TERNARY[(window & 0b11 | window >> 4 & 0b100 | window >> 8 & 0b1_1000) as usize]
            };
            let shape = usize::from(digits(men) + 2 * digits(enemy_men));
            count(SHAPE.at([shape]), 1);
            count(SHAPE_AT.at([row * (half - 1) + (column - 1) / 2, shape]), 1);
        }
    }
}

/// Adds to the weight of each way to fill a block those of the men and shapes within it.
pub(super) fn fold(rules: Rules, mut weights: Weights) -> Weights {
    for block in of(rules) {
        let squares = SQUARES << block.corner;
        for men in subsets(squares) {
            for enemy_men in subsets(squares ^ men) {
                let index = block.weight(men, enemy_men);
                let mut sums = weights[index];
                block.count_within(rules, men, enemy_men, |index, count| {
                    sums = [0, 1].map(|stage| sums[stage] + count as i16 * weights[index][stage]);
                });
                weights[index] = sums;
            }
        }
    }
    weights
}

fn subsets(set: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
