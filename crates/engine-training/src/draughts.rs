//! The games that the evaluations of draughts are tuned on.

use std::io;

use checkers_rules::draughts::{Color, Game, Outcome, Position, Rules};
use computer_player::{
    Score,
    alphabeta::{Effort, Value},
    draughts::{
        Evaluator, Searcher, Weights, features,
        terms::{FIRST_KING, KING, MAN, MAN_ROW, RUNAWAY, TERMS, WEIGHT_SCALE},
    },
    weights::Features,
};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    archive::Archive,
    linear::Plan,
    parallel,
    record::{Record, Turn},
    tuner::{Progress, Tuner},
};

const EFFORT: Effort = Effort { depth: 6, nodes: 300, noise: 6, ..Effort::FULL };
/// A game is scored as it stands at this lead, or after so many plies in which only kings moved.
const DECISIVE: Value = 1200;
const MOST_QUIET_PLIES: u32 = 16;

const ENGLISH_ROUNDS: &[u32] = &[1000, 3000, 8000, 18_000];
const INTERNATIONAL_ROUNDS: &[u32] = &[1000, 3000, 8000, 18_000, 40_000, 130_000];

pub(crate) const TUNERS: &[Tuner] = &[
    Tuner {
        name: "english-draughts",
        tune: |archive, progress| tune(Rules::English, ENGLISH_ROUNDS, archive, progress),
    },
    Tuner {
        name: "international-draughts",
        tune: |archive, progress| {
            tune(Rules::International, INTERNATIONAL_ROUNDS, archive, progress)
        },
    },
];

fn tune(
    rules: Rules,
    rounds: &'static [u32],
    archive: Archive,
    progress: Progress,
) -> io::Result<()> {
    let plan = Plan {
        terms: TERMS,
        guess: guess(rules),
        regularisation: 0.025,
        rounds,
        rounds_kept: 3,
        lambda: 0.8,
    };
    let play_round = |round, games, weights: &Weights| {
        let evaluator = Evaluator::new(rules, weights.clone());
        let games = archive.games(round, games, |rng| play(rules, &evaluator, rng))?;
        Ok(parallel::map(games.iter(), |game| game.record(rules)))
    };
    plan.run(play_round, progress)
}

/// Material, and a bonus for men that are about to be crowned.
fn guess(rules: Rules) -> Weights {
    let mut weights = Weights::zero(TERMS);
    let mut set =
        |index: usize, points: [i16; 2]| weights[index] = points.map(|it| WEIGHT_SCALE * it);
    let (king, first_king) = if rules == Rules::English { (320, 20) } else { (450, 200) };
    set(MAN.at([]), [250; 2]);
    set(KING.at([]), [king; 2]);
    set(FIRST_KING.at([]), [first_king; 2]);
    for (row, advance, runaway) in [(1, 60, 80), (2, 30, 50), (3, 10, 20)] {
        set(MAN_ROW.at([row]), [0, advance]);
        set(RUNAWAY.at([row]), [runaway; 2]);
    }
    weights
}

#[derive(Serialize, Deserialize)]
struct Played {
    /// Each move's place among the legal ones, and the value for White if it was searched.
    moves: Vec<(u16, Option<i16>)>,
    /// White's share of the point.
    result: f32,
}

impl Played {
    fn record(&self, rules: Rules) -> Record<Features<2>> {
        let (mut position, mut turns) = (*Game::new(rules).position(), Vec::new());
        for &(place, value) in &self.moves {
            let Some(mv) = position.legal_moves().into_iter().nth(place.into()) else { break };
            if let Some(value) = value.map(Value::from) {
                let is_quiet = !mv.is_capture() && value.abs() < DECISIVE;
                turns.push(Turn { value, features: is_quiet.then(|| features(&position)) });
            }
            position.play_unchecked(mv);
        }
        Record { turns, result: self.result }
    }
}

fn play(rules: Rules, evaluator: &Evaluator, rng: &mut Rng) -> Played {
    let (mut game, mut searcher) = (Game::new(rules), Searcher::new(evaluator.clone()));
    let random_plies = rng.usize(2..usize::from(rules.size()));
    let (mut moves, mut lead) = (Vec::new(), 0_i32);
    while lead.abs() < DECISIVE && game.quiet_plies() < MOST_QUIET_PLIES {
        let (legal, mut value) = (game.legal_moves(), None);
        let mv = if moves.len() < random_plies || legal.len() <= 1 {
            rng.choice(game.legal_moves())
        } else {
            searcher.choose(&game, EFFORT, rng.u64(..)).map(|choice| {
                lead = sign(game.position()) * choice.value;
                value = Some(lead as i16);
                choice.mv
            })
        };
        let Some(place) = legal.into_iter().position(|legal| Some(legal) == mv) else { break };
        moves.push((place as u16, value));
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    let result = match game.outcome().map(Outcome::winner) {
        Some(Some(winner)) => f32::from(winner == Color::White),
        Some(None) => 0.5,
        // A lead that flying kings have not turned into progress is worth less than it looks.
        None if lead.abs() < DECISIVE => {
            Score::Points(if rules == Rules::English { lead } else { lead / 2 }).expectation()
                as f32
        }
        None => f32::from(lead > 0),
    };
    Played { moves, result }
}

/// Turns a value for the side to move into one for White.
fn sign(position: &Position) -> i32 {
    if position.turn() == Color::White { 1 } else { -1 }
}
