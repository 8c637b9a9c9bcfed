//! The evaluation: material, places, patterns of men, and a few things that patterns miss.
//!
//! Each side's features are found on a board that is turned so that it moves up, toward bit 0. A
//! diagonal step is a shift by 5 or 6.

use checkers_rules::draughts::{Bitboard, Color, Position, Rules, Square};

use super::terms::{
    BLOCK, FIRST_KING, GRAIN, KING, KING_PLACE, KING_REACH, LOPSIDED, MAN, MAN_PLACE, MAN_ROW,
    RUNAWAY, SAFE_STEPS, SHAPE, SHAPE_AT, TEMPO, TERMS, THREATENED,
};
use crate::{alphabeta::Value, weights::Features};

/// A weight for a full board and one for an empty board, for every feature.
pub type Weights = crate::weights::Weights<2>;

/// The denominator of the shares in a [`blend`].
const WHOLE: i32 = 256;

/// What a [`hunt`] is worth against one piece. Against more, this is shared among them.
const THINNING: Value = 300;
/// What it loses for each step between a king and the nearest enemy.
const STEP_AWAY: Value = 10;

pub(super) fn weights(rules: Rules) -> Weights {
    let text = match rules {
        Rules::International => include_str!("weights/international-draughts.txt"),
        Rules::English => include_str!("weights/english-draughts.txt"),
    };
    Weights::read(TERMS, text)
}

/// An estimate for the side to move.
pub(super) fn evaluate(position: &Position, weights: &Weights) -> Value {
    let mut sums = [0; 2];
    count_features(position, |index, count| {
        let [opening, ending] = weights[index].map(i32::from);
        sums = [sums[0] + count * opening, sums[1] + count * ending];
    });
    let [opening, ending] = blend(position);
    (sums[0] * opening + sums[1] * ending) / (WHOLE * i32::from(GRAIN))
        + hunt(position, position.turn())
        - hunt(position, !position.turn())
}

/// The features of `position`, for White.
pub fn features(position: &Position) -> Features<2> {
    let (sign, mut counts) = (if position.turn() == Color::White { 1 } else { -1 }, Vec::new());
    count_features(position, |index, count| counts.push((index as u16, (sign * count) as i16)));
    let share = |part| f32::from(part as i16) / f32::from(WHOLE as i16 * GRAIN);
    Features::new(counts, blend(position).map(share))
}

/// In English draughts a side that is a piece up wins by closing in with its kings and trading
/// down. The tuner's games are too shallow to carry that through, so these points are not tuned.
fn hunt(position: &Position, color: Color) -> Value {
    let (own, enemies) = (position.pieces(color), position.pieces(!color));
    let kings = own & position.kings();
    if position.rules() != Rules::English || kings.is_empty() || own.len() <= enemies.len() {
        return 0;
    }
    let steps = |king: Square| {
        let to =
            |it: Square| king.row().abs_diff(it.row()).max(king.column().abs_diff(it.column()));
        Value::from(enemies.iter().map(to).min().unwrap_or(0))
    };
    THINNING / enemies.len().max(1) as Value - STEP_AWAY * kings.iter().map(steps).sum::<Value>()
}

/// How much each stage's weights count, out of [`WHOLE`]. Less of both is left where a flying king
/// is likely to hold the draw.
fn blend(position: &Position) -> [i32; 2] {
    let rules = position.rules();
    let opening = WHOLE * position.occupied().len() as i32 / (2 * i32::from(rules.army_size()));
    let [weaker, stronger] = {
        let mut sides = Color::ALL.map(|color| position.pieces(color));
        sides.sort_by_key(|&pieces| pieces.len() + 2 * (pieces & position.kings()).len());
        sides
    };
    let drawishness = match stronger.len() {
        _ if rules == Rules::English || (weaker & position.kings()).is_empty() => 1,
        ..=3 => 8,
        pieces if pieces <= weaker.len() + 2 => 2,
        _ => 1,
    };
    [opening, WHOLE - opening].map(|share| share / drawishness)
}

/// Calls `count` with each weight that applies, and how often: positive for the side to move.
#[inline]
fn count_features(position: &Position, mut count: impl FnMut(usize, i32)) {
    let mover = position.turn();
    count(TEMPO.at([]), 1);
    count(THREATENED.at([]), position.can_capture(!mover).into());
    for (color, sign) in [(mover, 1), (!mover, -1)] {
        let view = View::new(position, color);
        let mut count = |index, times| count(index, sign * times);
        view.men(&mut count);
        view.shapes(&mut count);
        view.blocks(&mut count);
        if view.kings != 0 {
            view.kings(&mut count);
        }
    }
}

/// The board as one side sees it.
struct View {
    rules: Rules,
    men: u64,
    kings: u64,
    enemy_men: u64,
    enemies: u64,
    empty: u64,
}

impl View {
    #[inline]
    fn new(position: &Position, color: Color) -> Self {
        let rules = position.rules();
        let squares = rules.squares().bits();
        let turned = |set: Bitboard| match color {
            Color::White => set.bits(),
            Color::Black => set.bits().reverse_bits() >> squares.leading_zeros(),
        };
        let [own, enemies, kings] =
            [position.pieces(color), position.pieces(!color), position.kings()].map(turned);
        let (men, enemy_men, empty) = (own & !kings, enemies & !kings, squares & !(own | enemies));
        Self { rules, men, kings: own & kings, enemy_men, enemies, empty }
    }

    #[inline]
    fn men(&self, count: &mut impl FnMut(usize, i32)) {
        let mut lean = 0;
        for square in squares(self.men) {
            let (row, column) = coordinates(square);
            count(MAN.at([]), 1);
            count(MAN_ROW.at([row]), 1);
            count(MAN_PLACE.at([square]), 1);
            lean += 2 * column as i32 + 1 - i32::from(self.rules.size());
            if row < 5 && AHEAD[square] & self.enemy_men == 0 {
                count(RUNAWAY.at([row]), 1);
            }
        }
        count(LOPSIDED.at([(lean.unsigned_abs() as usize / 4).min(11)]), 1);

        let safe_steps = |step: u32, across: u32| {
            let (enemies, empty) = (self.enemies, self.empty);
            let mut exposed = enemies << step | enemies << across & empty >> across;
            if self.rules == Rules::International {
                exposed |= enemies >> across & empty << across;
            }
            (self.men >> step & empty & !exposed).count_ones() as usize
        };
        count(SAFE_STEPS.at([(safe_steps(5, 6) + safe_steps(6, 5)).min(11)]), 1);
    }

    #[inline]
    fn shapes(&self, count: &mut impl FnMut(usize, i32)) {
        let centres: &[u8] = match self.rules {
            Rules::International => &const { inner_squares::<16>(10) },
            Rules::English => &const { inner_squares::<9>(8) },
        };
        for (number, &centre) in centres.iter().enumerate() {
            let digits = |men: u64| {
                let window = men >> (centre - 6);
                TERNARY[(window & 0b11 | window >> 4 & 0b100 | window >> 8 & 0b1_1000) as usize]
            };
            let shape = usize::from(digits(self.men) + 2 * digits(self.enemy_men));
            count(SHAPE.at([shape]), 1);
            count(SHAPE_AT.at([number, shape]), 1);
        }
    }

    #[inline]
    fn blocks(&self, count: &mut impl FnMut(usize, i32)) {
        // The bit of each block's first square. They start on every second row and column.
        let corners: &[u8] = match self.rules {
            Rules::International => &[22, 23, 24, 25, 33, 34, 35, 36],
            Rules::English => &[11, 12, 13, 22, 23, 24],
        };
        for (number, &corner) in corners.iter().enumerate() {
            let digits = |men: u64| {
                let rows = men >> corner;
                let bits = rows & 0x03 | rows >> 3 & 0x0c | rows >> 7 & 0x30 | rows >> 10 & 0xc0;
                TERNARY[bits as usize]
            };
            count(
                BLOCK.at([number, usize::from(digits(self.men) + 2 * digits(self.enemy_men))]),
                1,
            );
        }
    }

    fn kings(&self, count: &mut impl FnMut(usize, i32)) {
        count(FIRST_KING.at([]), 1);
        for square in squares(self.kings) {
            count(KING.at([]), 1);
            count(KING_PLACE.at([square]), 1);
        }
        let mut reach = 0;
        for step in [5, 6, 64 - 5, 64 - 6] {
            let mut ray = self.kings.rotate_left(step) & self.empty;
            reach |= ray;
            while ray != 0 && self.rules == Rules::International {
                ray = ray.rotate_left(step) & self.empty;
                reach |= ray;
            }
        }
        count(KING_REACH.at([]), reach.count_ones() as i32);
    }
}

/// Eight bits, read as digits in base 3.
const TERNARY: [u16; 256] = {
    let (mut numbers, mut bits) = ([0; 256], 1);
    while bits < numbers.len() {
        numbers[bits] = 3 * numbers[bits / 2] + (bits % 2) as u16;
        bits += 1;
    }
    numbers
};

/// For each square, those from which an enemy man could still get in the way of a man on it.
const AHEAD: [u64; 64] = {
    let (mut cones, mut pair) = ([0; 64], 0);
    while pair < 64 * 64 {
        let (square, other) = (pair / 64, pair % 64);
        let (here, there) = (coordinates(square), coordinates(other));
        if there.0 < here.0 && here.1.abs_diff(there.1) <= here.0 - there.0 {
            cones[square] |= 1 << other;
        }
        pair += 1;
    }
    cones
};

/// The squares of the lower half that are not on the edge, on a board of `size` rows.
const fn inner_squares<const COUNT: usize>(size: usize) -> [u8; COUNT] {
    let (mut inner, mut found, mut square) = ([0; COUNT], 0, 0);
    while found < COUNT {
        let (row, column) = coordinates(square);
        if row >= size / 2 && column > 0 && column < size - 1 {
            inner[found] = square as u8;
            found += 1;
        }
        square += 1;
    }
    inner
}

/// The row and column of a square's bit.
#[inline]
const fn coordinates(square: usize) -> (usize, usize) {
    ((2 * square + 1) / 11, (2 * square + 1) % 11)
}

#[inline]
fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(rules: Rules, fen: &str) -> Value {
        evaluate(&Position::parse(rules, fen).unwrap(), &weights(rules))
    }

    #[test]
    fn a_position_is_worth_the_same_with_the_colours_swapped() {
        let [white, black] = ["W:W12,28,33,46,K5:B7,19,24", "B:W44,32,27:B39,23,18,5,K46"];
        assert_eq!(value(Rules::International, white), value(Rules::International, black));
        let [white, black] = ["W:W10,22,29,K4:B3,12,K26", "B:W30,21,K7:B23,11,4,K29"];
        assert_eq!(value(Rules::English, white), value(Rules::English, black));
    }

    #[test]
    fn two_flying_kings_against_one_are_worth_less_than_a_man() {
        let kings = value(Rules::International, "W:WK47,K48:BK5");
        assert!(kings < value(Rules::International, "W:W31-50:B2-20") / 2);
    }
}
