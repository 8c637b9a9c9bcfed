//! The weights laid out by hole, so that the worth of any move takes three look-ups.

use checkers_rules::hopping::{Bitboard, Board, Hole, Move, Player, Position, Rules};

use super::{
    course::Course,
    terms::{self, TEMPO, TERMS, WEIGHT_SCALE, Weights},
};
use crate::{alphabeta::Value, weights::Features};

/// A number for each hole, in the weights' fractions of a point.
type Table = [i16; 256];

/// The evaluation for one game.
#[derive(Debug)]
pub(super) struct Evaluation {
    /// By seat.
    evaluators: Vec<ArmyEvaluator>,
    /// What it is worth to be the one to move, in points.
    pub(super) tempo: Value,
}

impl Evaluation {
    pub(super) fn new<B: Board>(rules: Rules<B>, weights: &Weights) -> Self {
        let evaluators = rules.players().map(|player| ArmyEvaluator::new(rules, player, weights));
        let tempo = Value::from(weights[TEMPO.at([])][0]) / WEIGHT_SCALE;
        Self { evaluators: evaluators.collect(), tempo }
    }

    #[inline]
    pub(super) fn of(&self, player: Player) -> &ArmyEvaluator {
        &self.evaluators[player.index()]
    }

    /// The features of `position`, for the first player against `rival`.
    pub(super) fn features<B: Board>(&self, position: &Position<B>, rival: Player) -> Features<1> {
        let mut counts = vec![0; TERMS.last().map_or(0, |term| term.end())];
        for (player, sign) in [(Player::First, 1), (rival, -1)] {
            let (course, goal) = (&self.of(player).course, position.rules().goal(player));
            let mut count = |index: usize| counts[index] += sign;
            if position.turn() == player {
                count(TEMPO.at([]));
            }
            let pieces: Vec<_> = position.pieces(player).iter().collect();
            for (earlier, &hole) in pieces.iter().enumerate() {
                let place = course.place(hole);
                terms::of_piece(place, goal.contains(hole)).for_each(&mut count);
                for &other in &pieces[..earlier] {
                    terms::of_pair(course, place, course.place(other)).for_each(&mut count);
                }
            }
        }
        let counts = (0..).zip(counts).filter(|&(_, count)| count != 0).collect();
        Features { counts, blend: [1.0 / f32::from(WEIGHT_SCALE as i16)] }
    }
}

/// Values one player's army.
#[derive(Debug)]
pub(super) struct ArmyEvaluator {
    pub(super) course: Course,
    alone: Table,
    /// What two pieces add by being where they are together. A hole adds nothing with itself.
    together: Vec<Table>,
}

impl ArmyEvaluator {
    fn new<B: Board>(rules: Rules<B>, player: Player, weights: &Weights) -> Self {
        let course = Course::new(rules, player);
        let (mut alone, mut together) = ([0; 256], vec![[0; 256]; 256]);
        let weight = |index: usize| weights[index][0];
        let holes: Vec<_> = rules.holes().iter().map(|hole| (hole, course.place(hole))).collect();
        for (count, &(hole, place)) in holes.iter().enumerate() {
            let has_arrived = rules.goal(player).contains(hole);
            alone[hole.index()] = terms::of_piece(place, has_arrived).map(weight).sum();
            for &(other, other_place) in &holes[..count] {
                let sum = terms::of_pair(&course, place, other_place).map(weight).sum();
                together[hole.index()][other.index()] = sum;
                together[other.index()][hole.index()] = sum;
            }
        }
        Self { course, alone, together }
    }

    pub(super) fn evaluate<B: Board>(&self, pieces: Bitboard<B>) -> Army<'_> {
        let mut army = Army { evaluator: self, marginal_values: self.alone, worth: 0 };
        for hole in pieces {
            army.worth += Value::from(army.marginal_values[hole.index()]);
            for (marginal_value, pair) in
                army.marginal_values.iter_mut().zip(&self.together[hole.index()])
            {
                *marginal_value += pair;
            }
        }
        army
    }
}

/// The worth of one player's pieces, and of each move that they could make.
#[derive(Clone)]
pub(super) struct Army<'a> {
    evaluator: &'a ArmyEvaluator,
    /// What a piece on each hole adds to the rest of the army.
    marginal_values: Table,
    worth: Value,
}

impl Army<'_> {
    /// The worth of the whole army, in points.
    #[inline]
    pub(super) fn worth(&self) -> Value {
        self.worth / WEIGHT_SCALE
    }

    /// The points that `mv` adds to the army's worth.
    #[inline]
    pub(super) fn gain<B: Board>(&self, mv: Move<B>) -> Value {
        let Move::Piece { from, to } = mv else { return 0 };
        self.change(from, to) / WEIGHT_SCALE
    }

    /// Whether `mv` leads away from the goal.
    #[inline]
    pub(super) fn is_retreat<B: Board>(&self, mv: Move<B>) -> bool {
        let row = |hole| self.evaluator.course.place(hole).row();
        matches!(mv, Move::Piece { from, to } if row(to) > row(from))
    }

    #[inline]
    pub(super) fn shift<B: Board>(&mut self, from: Hole<B>, to: Hole<B>) {
        self.worth += self.change(from, to);
        let [left, entered] = [from, to].map(|hole| &self.evaluator.together[hole.index()]);
        for ((marginal_value, left), entered) in
            self.marginal_values.iter_mut().zip(left).zip(entered)
        {
            *marginal_value += entered - left;
        }
    }

    #[inline]
    fn change<B: Board>(&self, from: Hole<B>, to: Hole<B>) -> Value {
        let (from, to) = (from.index(), to.index());
        // The marginal value at `to` counts a pair with the piece itself, which will have left.
        Value::from(
            self.marginal_values[to]
                - self.evaluator.together[from][to]
                - self.marginal_values[from],
        )
    }
}

#[cfg(test)]
mod tests {
    use checkers_rules::{chinese, halma, hopping::Position};

    use super::{super::terms::Variant, *};

    fn check<B: Board>(rules: Rules<B>) {
        let evaluation = Evaluation::new(rules, &Variant::of(rules).weights());
        let army = |position: &Position<B>, it| evaluation.of(it).evaluate(position.pieces(it));
        let (mut position, mut rng) = (Position::new(rules), fastrand::Rng::with_seed(1));
        for player in rules.players() {
            assert_eq!(army(&position, player).worth, army(&position, Player::First).worth);
        }
        for _ in 0..200 {
            let (player, mv) = (position.turn(), rng.choice(position.legal_moves()).unwrap());
            let mut shifted = army(&position, player);
            shifted.shift(mv.from().unwrap(), mv.to().unwrap());
            position.play(mv).unwrap();
            let fresh = army(&position, player);
            assert_eq!(
                (shifted.worth, shifted.marginal_values),
                (fresh.worth, fresh.marginal_values)
            );
        }
    }

    #[test]
    fn seats_start_level_and_a_shifted_army_equals_a_fresh_one() {
        for name in ["checkers:players=6", "checkers:pieces=15", "checkers:hops=long"] {
            check::<chinese::Star>(name.parse().unwrap());
        }
        for name in ["halma", "halma:players=4", "halma10"] {
            check::<halma::Grid>(name.parse().unwrap());
        }
    }
}
