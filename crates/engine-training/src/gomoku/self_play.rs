//! The games that the network learns from.

use std::{iter, sync::Arc};

use computer_player::{
    alphabeta::{Choice, is_decisive, is_loss},
    gomoku::{
        Board, FourStatus, Margin, Searcher, Selectivity, Skill, has_win_by_fours,
        network::Network, sample_softmax,
    },
};
use fastrand::Rng;
use gomoku_rules::{Move, Point, PointSet, Position, Rules};
use serde::{Deserialize, Serialize};

use super::gradient::Sample;
use crate::record::expectation;

/// A game that has this many stones has taught what it can.
const MOST_STONES: usize = 110;
/// How often the last stone of an opening evens things out, since a close game teaches the most.
const BALANCED_OPENINGS: f32 = 0.75;
/// How often a move is sampled from the policy, and at what temperature. The search meets worse
/// moves than its own.
const SAMPLED_MOVES: f32 = 0.08;
const SAMPLING_TEMPERATURE: f32 = 1.5;
/// A position is fitted to its own search and those that follow, each counting this much of the one
/// before.
const LAMBDA: f32 = 0.6;

/// The selectivity for the few hundred nodes of a move in self-play.
const NARROW: Selectivity = Selectivity {
    answer_cost: 0.5,
    four_surcharge: 0.0,
    three_surcharge: 0.0,
    reduction_per_logit: 0.8,
    reduction_per_lateness: 0.6,
    reduction_growth: 0.05,
    pv_reduction: -0.5,
    cut_reduction: 0.5,
    root_reduction_share: 0.8,
    late_move_pruning_margin: 1.0,
    killer_bonus: 1.0,
    reverse_futility_margin: Margin { base: 30.0, per_ply: 80.0 },
    futility_margin: Margin { base: 60.0, per_ply: 110.0 },
    ..Selectivity::PLAIN
};

/// A board to play on. The standard rule shares freestyle's weights.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Variant {
    Renju,
    Freestyle { size: u8 },
}

impl Variant {
    /// Mostly freestyle on the usual board.
    fn random(rng: &mut Rng) -> Self {
        match rng.u8(..20) {
            0..4 => Self::Renju,
            4..6 => Self::Freestyle { size: 20 },
            6 => Self::Freestyle { size: rng.u8(9..15) },
            _ => Self::Freestyle { size: 15 },
        }
    }

    fn rules(self) -> Rules {
        match self {
            Self::Renju => Rules::RENJU,
            Self::Freestyle { size } => Rules::FREESTYLE.with_size(size).unwrap_or_default(),
        }
    }
}

/// A point's column and row.
type Coordinates = (u8, u8);

#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    variant: Variant,
    /// Each stone, and the search that came before it if there was one.
    stones: Vec<(Coordinates, Option<Searched>)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Searched {
    best: Coordinates,
    value: i16,
}

/// Plays a game at `nodes` for each move, with the `network` for its rules.
pub(super) fn play(network: impl Fn(Rules) -> Arc<Network>, nodes: u64, rng: &mut Rng) -> Played {
    let variant = Variant::random(rng);
    let mut game = SelfPlay::new(variant.rules(), network(variant.rules()), nodes);
    if game.open(rng).is_some() {
        while game.next_turn(rng).is_some() {}
    }
    Played { variant, stones: game.stones }
}

impl Played {
    /// What the game teaches.
    pub(super) fn samples(&self) -> Vec<Sample> {
        let mut later = None::<(usize, f32)>;
        let learn = |Turn { mut sample, learns_from_later_turns }| {
            let turn = sample.stones.len() % 2;
            if learns_from_later_turns && let Some((later_turn, share)) = later {
                let share = if later_turn == turn { share } else { 1.0 - share };
                sample.expectation += LAMBDA * (share - sample.expectation);
            }
            later = Some((turn, sample.expectation));
            sample
        };
        self.turns().unwrap_or_default().into_iter().rev().map(learn).collect()
    }

    fn turns(&self) -> Option<Vec<Turn>> {
        let rules = self.variant.rules();
        let (mut board, mut stones) = (Board::new(&Position::new(rules)), Vec::new());
        let mut turns = Vec::new();
        for &((column, row), searched) in &self.stones {
            let point = Point::new(column, row)?;
            if let Some(Searched { best: (column, row), value }) = searched {
                let (best, candidates) = (Point::new(column, row)?, board.candidates());
                let others = candidates.iter().filter(|&other| other != best);
                let moves = iter::once(best).chain(others).filter(|_| !is_loss(value.into()));
                let sample = Sample {
                    rules,
                    stones: stones.as_slice().into(),
                    expectation: expectation(value.into()),
                    moves: moves.collect(),
                };
                turns.push(Turn {
                    sample,
                    learns_from_later_turns: point == best && !is_decisive(value.into()),
                });
            }
            board.place(point);
            stones.push(point);
        }
        Some(turns)
    }
}

struct Turn {
    sample: Sample,
    /// Whether the rest of the game says more about this position than its search did.
    learns_from_later_turns: bool,
}

struct SelfPlay {
    searcher: Searcher,
    skill: Skill,
    position: Position,
    stones: Vec<(Coordinates, Option<Searched>)>,
}

impl SelfPlay {
    fn new(rules: Rules, network: Arc<Network>, nodes: u64) -> Self {
        Self {
            searcher: Searcher::new(network),
            skill: Skill { nodes, breadth: 14, fours: 20, selectivity: NARROW, ..Skill::FULL },
            position: Position::new(rules),
            stones: Vec::new(),
        }
    }

    /// Scatters a few stones somewhere on the board.
    fn open(&mut self, rng: &mut Rng) -> Option<()> {
        let inner = 2..self.position.rules().size() - 2;
        let mut area = PointSet::from_iter(Point::new(rng.u8(inner.clone()), rng.u8(inner)));
        for _ in 0..rng.u8(2..5) {
            area = area.grown();
        }
        let free = |position: &Position| (area & position.vacant()) - position.forbidden_points();
        for _ in 0..rng.u8(1..7) {
            self.place(rng.choice(free(&self.position))?, None);
        }
        if rng.f32() < BALANCED_OPENINGS {
            let points = rng.choose_multiple(free(&self.position), 12).into_iter().collect();
            let point =
                self.searcher.most_balanced(&self.position, &points, &self.skill, rng.u64(..))?;
            self.place(point, None);
        }
        Some(())
    }

    /// Plays on to the next position that is worth a search, and past it.
    fn next_turn(&mut self, rng: &mut Rng) -> Option<()> {
        let mut board = Board::new(&self.position);
        while let FourStatus::Block(block) = board.four_status() {
            board.place(block);
            self.place(block, None);
        }
        let is_decided = board.four_status() != FourStatus::Nothing
            || has_win_by_fours(&mut board, self.skill.fours);
        if is_decided || self.stones.len() >= MOST_STONES {
            return None;
        }

        let choice = self.search(rng)?;
        let mut point = choice.mv;
        if rng.f32() < SAMPLED_MOVES {
            let rated = self.searcher.policy(&self.position, &board.candidates());
            point = sample_softmax(rated, SAMPLING_TEMPERATURE, rng).unwrap_or(point);
        }
        let best = (choice.mv.column(), choice.mv.row());
        self.place(point, Some(Searched { best, value: choice.value as i16 }));
        Some(())
    }

    /// Searches the likeliest moves, and if they all lose the rest too.
    fn search(&mut self, rng: &mut Rng) -> Option<Choice<Point>> {
        let narrow = self.skill;
        let mut search = |skill| self.searcher.choose(&self.position, &skill, rng.u64(..));
        let choice = search(narrow)?;
        if is_loss(choice.value) {
            return search(Skill { breadth: usize::MAX, nodes: 2 * narrow.nodes, ..narrow });
        }
        Some(choice)
    }

    fn place(&mut self, point: Point, searched: Option<Searched>) {
        self.position.play_unchecked(Move::Place(point));
        self.stones.push(((point.column(), point.row()), searched));
    }
}
