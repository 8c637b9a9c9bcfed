//! The evaluation: material, places, patterns of men, and a few things that patterns miss.
//!
//! Each side's features are found on a board that is turned so that it moves up.

use std::sync::{Arc, OnceLock};

use checkers_rules::draughts::{Bitboard, Color, Position, Rules, Square};

use super::{
    blocks,
    grid::{coordinates, squares, squares_where, turned},
    terms::{
        FIRST_KING, KING, KING_PLACE, KING_REACH, LOPSIDED, RUNAWAY, SAFE_STEPS, TEMPO, TERMS,
        THREATENED, WEIGHT_SCALE, Weights,
    },
};
use crate::{alphabeta::Value, vector::with_widest_vectors, weights::Features};

/// The denominator of the shares in a [`blend`].
const WHOLE: i32 = 256;

/// The [`mop_up`] bonus against one piece. It is divided by the number of the enemy's pieces.
const MOP_UP_BONUS: Value = 300;
/// What that bonus loses for each step between a king and the nearest enemy.
const MOP_UP_STEP_PENALTY: Value = 10;

/// Weights that are ready to evaluate with. A clone shares them.
#[derive(Clone, Debug)]
pub struct Evaluator {
    /// Those of the blocks are [folded](blocks::fold).
    weights: Arc<Weights>,
}

impl Evaluator {
    /// An evaluator with the `weights` that were tuned for `rules`.
    pub fn new(rules: Rules, weights: Weights) -> Self {
        Self { weights: Arc::new(blocks::fold(rules, weights)) }
    }

    pub(super) fn built_in(rules: Rules) -> Self {
        static EVALUATORS: [OnceLock<Evaluator>; 2] = [const { OnceLock::new() }; 2];
        let read = || Self::new(rules, built_in_weights(rules));
        EVALUATORS[rules as usize].get_or_init(read).clone()
    }

    /// An estimate for the side to move.
    #[inline]
    pub(super) fn evaluate(&self, position: &Position) -> Value {
        let weights = &*self.weights;
        let estimate = with_widest_vectors(
            #[inline(always)]
            || {
                let mut sums = [0; 2];
                count_features(position, |index, count| {
                    let [opening, ending] = weights[index].map(i32::from);
                    sums = [sums[0] + count * opening, sums[1] + count * ending];
                });
                let [opening, ending] = blend(position);
                (sums[0] * opening + sums[1] * ending) / (WHOLE * i32::from(WEIGHT_SCALE))
            },
        );
        estimate + mop_up(position, position.turn()) - mop_up(position, !position.turn())
    }
}

fn built_in_weights(rules: Rules) -> Weights {
    let text = match rules {
        Rules::International => include_str!("weights/international-draughts.txt"),
        Rules::English => include_str!("weights/english-draughts.txt"),
    };
    Weights::read(TERMS, text)
}

/// The features of `position`, for White.
pub fn features(position: &Position) -> Features<2> {
    let (sign, mut counts) = (if position.turn() == Color::White { 1 } else { -1 }, Vec::new());
    let mut add = |index: usize, count: i32| counts.push((index as u16, count as i16));
    count_features(position, |index, count| add(index, sign * count));
    for (color, sign) in [(Color::White, 1), (Color::Black, -1)] {
        let View { rules, men, enemy_men, .. } = View::new(position, color);
        for block in blocks::of(rules) {
            block.count_within(rules, men, enemy_men, |index, count| add(index, sign * count));
        }
    }
    let share = |part| f32::from(part as i16) / f32::from(WHOLE as i16 * WEIGHT_SCALE);
    Features::new(counts, blend(position).map(share))
}

/// In English draughts a side that is a piece up wins by closing in with its kings and trading
/// down. The tuner's games are too shallow to carry that through, so these points are not tuned.
#[inline]
fn mop_up(position: &Position, color: Color) -> Value {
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
    MOP_UP_BONUS / enemies.len().max(1) as Value
        - MOP_UP_STEP_PENALTY * kings.iter().map(steps).sum::<Value>()
}

/// How much each stage's weights count, out of [`WHOLE`]. Less of both is left where a flying king
/// is likely to hold the draw.
#[inline(always)]
fn blend(position: &Position) -> [i32; 2] {
    let rules = position.rules();
    let opening = WHOLE * position.occupied().len() as i32 / (2 * i32::from(rules.army_size()));
    let strength = |pieces: Bitboard| pieces.len() + 2 * (pieces & position.kings()).len();
    let [one, other] = Color::ALL.map(|color| position.pieces(color));
    let (weaker, stronger) =
        if strength(one) <= strength(other) { (one, other) } else { (other, one) };
    let drawishness = match stronger.len() {
        _ if rules == Rules::English || (weaker & position.kings()).is_empty() => 1,
        ..=3 => 8,
        pieces if pieces <= weaker.len() + 2 => 2,
        _ => 1,
    };
    [opening, WHOLE - opening].map(|share| share / drawishness)
}

/// Calls `count` with each weight that applies, and how often: positive for the side to move.
/// Those within the blocks are left out.
#[inline(always)]
fn count_features(position: &Position, mut count: impl FnMut(usize, i32)) {
    let mover = position.turn();
    count(TEMPO.at([]), 1);
    count(THREATENED.at([]), position.can_capture(!mover).into());
    for (color, sign) in [(mover, 1), (!mover, -1)] {
        let view = View::new(position, color);
        let mut count = |index, times| count(index, sign * times);
        view.men(&mut count);
        for block in blocks::of(view.rules) {
            count(block.weight(view.men, view.enemy_men), 1);
        }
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
    #[inline(always)]
    fn new(position: &Position, color: Color) -> Self {
        let rules = position.rules();
        let squares = rules.squares().bits();
        let seen = |set: Bitboard| match color {
            Color::White => set.bits(),
            Color::Black => turned(rules, set.bits()),
        };
        let [own, enemies, kings] =
            [position.pieces(color), position.pieces(!color), position.kings()].map(seen);
        let (men, enemy_men, empty) = (own & !kings, enemies & !kings, squares & !(own | enemies));
        Self { rules, men, kings: own & kings, enemy_men, enemies, empty }
    }

    #[inline(always)]
    fn men(&self, count: &mut impl FnMut(usize, i32)) {
        for square in squares(self.men & FAR_ROWS) {
            count(
                RUNAWAY.at([coordinates(square).0]),
                (AHEAD[square] & self.enemy_men == 0).into(),
            );
        }
        let men_on = |squares: u64| (self.men & squares).count_ones() as i32;
        let columns: i32 =
            (0..).zip(COLUMN_BITS).map(|(bit, squares)| men_on(squares) << bit).sum();
        let lean = 2 * columns + men_on(u64::MAX) * (1 - i32::from(self.rules.size()));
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

    #[inline(always)]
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

/// Where a man may be a runaway.
const FAR_ROWS: u64 = squares_where!(|row, _| row < RUNAWAY.shape[0]);

/// For each binary digit of a column's number, the squares where it is 1.
const COLUMN_BITS: [u64; 4] = [
    squares_where!(|_, column| column & 1 != 0),
    squares_where!(|_, column| column & 2 != 0),
    squares_where!(|_, column| column & 4 != 0),
    squares_where!(|_, column| column & 8 != 0),
];

/// For each square, those from which an enemy man could still get in the way of a man on it.
const AHEAD: [u64; 64] = {
    let (mut cones, mut square) = ([0; 64], 0);
    while square < 64 {
        let here = coordinates(square);
        cones[square] =
            squares_where!(|row, column| row < here.0 && here.1.abs_diff(column) <= here.0 - row);
        square += 1;
    }
    cones
};

#[cfg(test)]
mod tests {
    use super::*;

    fn value(rules: Rules, fen: &str) -> Value {
        Evaluator::built_in(rules).evaluate(&Position::parse(rules, fen).unwrap())
    }

    #[test]
    fn the_evaluation_is_the_sum_that_the_tuner_fits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rules in [Rules::International, Rules::English] {
            let (weights, evaluator) = (built_in_weights(rules), Evaluator::built_in(rules));
            let mut position = Position::new(rules);
            for _ in 0..2000 {
                let Features { counts, blend } = features(&position);
                let worth = |&(index, count): &(u16, i16)| {
                    let [opening, ending] = weights[usize::from(index)].map(f32::from);
                    f32::from(count) * (opening * blend[0] + ending * blend[1])
                };
                let sum = counts.iter().map(worth).sum::<f32>() as Value
                    + mop_up(&position, Color::White)
                    - mop_up(&position, Color::Black);
                let sign = if position.turn() == Color::White { 1 } else { -1 };
                assert!((sign * evaluator.evaluate(&position) - sum).abs() <= 1, "{position}");
                match rng.choice(position.legal_moves()) {
                    Some(mv) => drop(position.play_unchecked(mv)),
                    None => position = Position::new(rules),
                }
            }
        }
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
