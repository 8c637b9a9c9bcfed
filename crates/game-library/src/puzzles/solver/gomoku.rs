//! Wins by fours and threes. A four is a forcing move, and an open three a quiet one.

use std::cmp::Reverse;

use gomoku_rules::{Color, Direction, Move, Point, PointSet, Position, Shape};

use super::search::{Defences, Depth, Problem, Tempo};

#[derive(Clone, Copy)]
pub(super) struct Threats {
    position: Position,
    /// For each colour, the points where it would make five.
    fives: [PointSet; 2],
}

impl Threats {
    /// There is none until the opening has settled who plays which colour.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let fives = Color::ALL.map(|color| {
            let makes_five = |point: &Point| position.shapes(*point, color).contains(&Shape::Five);
            position.vacant().iter().filter(makes_five).collect()
        });
        position.phase().is_settled().then_some(Self { position: *position, fives })
    }

    fn fives(&self, color: Color) -> PointSet {
        self.fives[color.index()]
    }

    /// The empty points where `color` could make a three or better, with what it would make.
    fn shapes_nearby(&self, color: Color) -> impl Iterator<Item = (Point, [Shape; 4])> {
        let near = self.position.pieces(color).grown().grown() & self.position.vacant();
        near.iter().map(move |point| (point, self.position.shapes(point, color)))
    }

    fn is_legal(&self, point: Point) -> bool {
        self.position.is_legal(Move::Place(point))
    }

    /// The points where `color` would go on to make five, after a stone on `point`.
    fn fives_after(&self, point: Point, color: Color) -> impl Iterator<Item = Point> {
        let fours = Direction::ALL
            .into_iter()
            .filter(move |&direction| is_four(self.position.shape(point, direction, color)));
        fours.flat_map(move |direction| self.position.extensions(point, direction, color))
    }

    /// If the attacker threatens a straight four, the only points that can stop that one.
    ///
    /// Black's is not counted on where it also makes two threes, because a white stone far away may
    /// decide whether those forbid it.
    fn answers_to_three(&self, attacker: Color) -> Option<PointSet> {
        let (point, _) = self.shapes_nearby(attacker).find(|(point, shapes)| {
            shapes.contains(&Shape::StraightFour)
                && shapes.iter().filter(|shape| **shape == Shape::OpenThree).count() < 2
                && (attacker == Color::White || self.position.foul_at(*point).is_none())
        })?;
        Some(self.fives_after(point, attacker).chain([point]).collect())
    }

    /// The legal moves among `points`. If all are forbidden, any other move stands for the rest.
    fn legal_among(&self, points: impl IntoIterator<Item = Point>) -> Vec<Move> {
        let legal = points.into_iter().filter(|&point| self.is_legal(point));
        let mut moves: Vec<_> = legal.map(Move::Place).collect();
        if moves.is_empty() {
            let others = self.position.legal_moves();
            let beside = others.points() & self.position.pieces(self.position.turn()).grown();
            moves.extend(beside.iter().map(Move::Place).chain(others).next());
        }
        moves
    }
}

impl Problem for Threats {
    type Move = Move;

    const MAX_DEPTHS: &[u8] = &[16, 12, 10, 9, 8];
    const NODE_BUDGET: u32 = 20_000;

    fn key(&self) -> u64 {
        self.position.hash()
    }

    fn after(&self, mv: Move) -> Self {
        let (mut next, color) = (*self, self.position.turn());
        if let Some(point) = mv.point() {
            next.fives.iter_mut().for_each(|fives| fives.remove(point));
            next.fives[color.index()].extend(self.fives_after(point, color));
        }
        next.position.play_unchecked(mv);
        next
    }

    fn attacks(&self, depth: Depth) -> Vec<(Move, Tempo)> {
        let attacker = self.position.turn();
        let forcing = |point| (Move::Place(point), Tempo::Forcing);
        if let Some(five) = self.fives(attacker).iter().next() {
            return vec![forcing(five)];
        }
        if depth.moves == 1 {
            return Vec::new();
        }
        if let Some(block) = self.fives(!attacker).iter().next() {
            return Vec::from_iter(self.is_legal(block).then(|| forcing(block)));
        }
        // A three takes two more moves to become five.
        let may_be_three = depth.allows_quiet() && depth.moves > 2;
        let weakest = if may_be_three { Shape::OpenThree } else { Shape::Four };
        let mut threats: Vec<_> = self
            .shapes_nearby(attacker)
            .map(|(point, shapes)| (point, strongest_first(shapes)))
            .filter(|&(point, [best, ..])| best >= weakest && self.is_legal(point))
            .collect();
        threats.sort_by_key(|&(_, shapes)| Reverse(shapes));
        let tempo = |best| if is_four(best) { Tempo::Forcing } else { Tempo::Quiet };
        threats.into_iter().map(|(point, [best, ..])| (Move::Place(point), tempo(best))).collect()
    }

    fn defences(&self, moves: u8) -> Defences<Move> {
        let defender = self.position.turn();
        if self.position.winner() == Some(!defender) {
            return Defences::Lost;
        }
        if moves == 0 || self.position.is_over() || !self.fives(defender).is_empty() {
            return Defences::Safe;
        }
        if !self.fives(!defender).is_empty() {
            return Defences::Among(self.legal_among(self.fives(!defender)));
        }
        if moves == 1 {
            return Defences::Safe;
        }
        let mut points: Vec<_> = match self.answers_to_three(!defender) {
            Some(blocks) => {
                let fours = self
                    .shapes_nearby(defender)
                    .filter(|(_, shapes)| shapes.iter().any(|it| is_four(*it)));
                fours.map(|(point, _)| point).collect::<PointSet>() | blocks
            }
            None => self.position.vacant(),
        }
        .into_iter()
        .collect();
        // The attacker's best point is most often the defender's too.
        points.sort_by_cached_key(|&point| {
            let wins = self.position.shapes(point, defender).contains(&Shape::StraightFour);
            Reverse((wins, strongest_first(self.position.shapes(point, !defender))))
        });
        Defences::Among(self.legal_among(points))
    }
}

fn is_four(shape: Shape) -> bool {
    matches!(shape, Shape::Four | Shape::DoubleFour | Shape::StraightFour)
}

fn strongest_first(mut shapes: [Shape; 4]) -> [Shape; 4] {
    shapes.sort_unstable_by_key(|&shape| Reverse(shape));
    shapes
}
