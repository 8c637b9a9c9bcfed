//! Wins by fours and threes in gomoku and renju.

use computer_player::Score;
use gomoku_rules::{Color, Point, Position, Shape};
use referee::Game;

use super::{Candidate, Miner, SecondOpinion, present_themes};

const GOMOKU: Miner = Miner {
    name: "gomoku",
    quotas: &[40, 90, 260, 290, 190, 100, 28, 12],
    levels: (3, 6),
    scripted_move: |_, _| None,
    alternatives: 0,
    is_promising,
    themes,
    second_opinion: Some(SecondOpinion { winning: Score::WINNING, most_solutions: 3 }),
    rating_scale: (250.0, 370.0),
};

pub(super) const MINERS: &[Miner] =
    &[GOMOKU, Miner { name: "renju", quotas: &[15, 30, 90, 115, 100, 70, 45, 45], ..GOMOKU }];

/// A board with more stones than this is too crowded to make a good puzzle.
const MOST_STONES: usize = 70;

fn is_promising(game: &Game) -> bool {
    (8..=MOST_STONES).contains(&game.plies())
}

fn themes(candidate: &Candidate) -> Option<Vec<&'static str>> {
    let Some(Game::Gomoku(game)) = candidate.steps.last() else { return None };
    let mut position = *game.start();
    let mut stones = Vec::new();
    for &mv in game.moves() {
        stones.push(Stone::new(&position, mv.point()?));
        position.play(mv).ok()?;
    }
    let own = || stones.iter().step_by(2);
    let (first, threats) = (&stones[0], || own().rev().skip(1));
    // A first move that only stops a five is no discovery.
    if stones.len() > 1 && first.blocks_five && first.fours + first.threes == 0 {
        return None;
    }
    let by_fours = threats().all(|stone| stone.fours > 0);
    Some(present_themes([
        ("five", stones.len() == 1),
        ("straight-four", stones.len() == 3 && first.is_straight_four),
        ("vcf", stones.len() > 3 && by_fours),
        ("vct", !by_fours),
        (
            "four-three",
            threats().any(|stone| stone.fours == 1 && stone.threes > 0 && !stone.is_straight_four),
        ),
        ("double-three", threats().any(|stone| stone.fours == 0 && stone.threes > 1)),
        ("double-four", threats().any(|stone| stone.fours > 1)),
        ("forbidden-point", stones.len() > 1 && stones[stones.len() - 1].is_forbidden_to_black),
        ("counter-four", stones.iter().skip(1).step_by(2).any(|stone| stone.fours > 0)),
    ]))
}

/// What one move makes.
struct Stone {
    fours: usize,
    threes: usize,
    is_straight_four: bool,
    blocks_five: bool,
    is_forbidden_to_black: bool,
}

impl Stone {
    fn new(position: &Position, point: Point) -> Self {
        let shapes = position.shapes(point, position.turn());
        let count = |wanted| shapes.iter().filter(|shape| **shape == wanted).count();
        Self {
            fours: count(Shape::Four) + count(Shape::StraightFour) + 2 * count(Shape::DoubleFour),
            threes: count(Shape::OpenThree),
            is_straight_four: count(Shape::StraightFour) > 0,
            blocks_five: position.shapes(point, !position.turn()).contains(&Shape::Five),
            is_forbidden_to_black: position.turn() == Color::White
                && position.foul_at(point).is_some(),
        }
    }
}
