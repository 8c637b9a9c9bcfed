//! How each level plays.

use fastrand::Rng;
use gomoku_rules::{Point, PointSet};

use super::{
    board::{Board, FourStatus},
    lines::Threat,
    selectivity::Selectivity,
};
use crate::{alphabeta::Value, level::Level};

/// While there are fewer stones than this, even full strength varies its play.
const OPENING_STONES: usize = 6;
const OPENING_NOISE: Value = 20;

/// What a player of one level can do.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The most plies to look ahead, threats aside.
    pub depth: u32,
    /// The most positions to visit.
    pub nodes: u64,
    /// How many of the likeliest moves are considered.
    pub breadth: usize,
    /// How many fours a search for a win by fours may try.
    pub fours: u32,
    /// Where the depth is spent.
    pub selectivity: Selectivity,
    /// Each move is misjudged by a random amount up to this, unless it forces a result.
    pub noise: Value,
}

impl Skill {
    /// Full strength.
    pub const FULL: Self = Self {
        depth: u32::MAX,
        nodes: u64::MAX,
        breadth: usize::MAX,
        fours: 40,
        selectivity: Selectivity::FULL,
        noise: 0,
    };

    pub(super) fn of(level: Level, stones: usize) -> Self {
        let search = |depth, nodes, fours, noise| Self {
            depth,
            nodes,
            fours,
            noise,
            selectivity: Selectivity::PLAIN,
            ..Self::FULL
        };
        let skill = match level.number() {
            1..=3 => search(1, 1000, 40, 0),
            4 => search(1, 1000, 2, 120),
            5 => search(3, 1000, 4, 110),
            6 => search(u32::MAX, 1200, 40, 30),
            7 => search(u32::MAX, 7500, 40, 10),
            _ => Self::FULL,
        };
        let least_noise = if stones < OPENING_STONES { OPENING_NOISE } else { 0 };
        Self { noise: skill.noise.max(least_noise), ..skill }
    }
}

/// Play without reading ahead, as a beginner's is: next to the stones, on a point that looks good,
/// and at times so taken up with its own rows that it overlooks the opponent's.
///
/// At such a level the search only supplies the analysis.
#[derive(Clone, Copy)]
pub(super) struct PolicyPlay {
    /// How far down the network's ranking it samples. At 1, it plays each move as often as the network
    /// expects it to be best.
    pub(super) temperature: f32,
    /// The chance of overlooking an open three.
    misses_three: f32,
    /// The chance of overlooking a four.
    misses_four: f32,
}

impl PolicyPlay {
    /// How `level` plays from the policy, unless it plays the move that its search finds.
    pub(super) fn of(level: Level) -> Option<Self> {
        let policy_play = |temperature, misses_three, misses_four| Self {
            temperature,
            misses_three,
            misses_four,
        };
        [policy_play(2.5, 0.5, 0.15), policy_play(1.7, 0.2, 0.0), policy_play(1.15, 0.0, 0.0)]
            .get(level.index())
            .copied()
    }

    /// The legal points that the player considers, which may leave out the answers to a threat.
    pub(super) fn candidates(self, board: &Board, rng: &mut Rng) -> PointSet {
        let (position, turn) = (board.position(), board.turn());
        let making = |color, threat| board.lines().points(color, threat).collect::<PointSet>();
        let own_rows = position.pieces(turn).grown();
        let points = match board.four_status() {
            FourStatus::Win(five) => PointSet::from_iter([five]),
            FourStatus::Block(five) if rng.f32() < self.misses_four => {
                own_rows - PointSet::from_iter([five])
            }
            FourStatus::Block(_) | FourStatus::Lost => making(!turn, Threat::Five),
            FourStatus::Nothing if board.lines().has(turn, Threat::StraightFour) => {
                making(turn, Threat::StraightFour)
            }
            FourStatus::Nothing => match board.answers_to_threes() {
                Some(answers) if rng.f32() < self.misses_three => own_rows - answers,
                Some(answers) => answers,
                None => position.occupied().grown(),
            },
        };
        points & board.legal_points()
    }
}

/// Samples one of the `rated` moves, with odds of `exp(logit / temperature)`.
pub fn sample_softmax(rated: Vec<(Point, f32)>, temperature: f32, rng: &mut Rng) -> Option<Point> {
    // The greatest sum of a logarithm of odds and Gumbel noise is such a sample.
    let mut with_noise = |logit: f32| logit / temperature - (-rng.f32().ln()).ln();
    let noisy = rated.into_iter().map(|(point, logit)| (point, with_noise(logit)));
    noisy.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(point, _)| point)
}
