//! The games that the evaluations of Chinese checkers and Halma are tuned on.
//!
//! A game's result is not who won but by how many moves, which teaches far more per game.

use std::io;

use checkers_rules::{
    chinese::{self, Options},
    halma,
    hopping::{Board, Game, Hops, Player, Rules},
};
use computer_player::{
    Score,
    alphabeta::Effort,
    hopping::{
        Searcher, Skill, Weights,
        terms::{ARRIVED, DRIFT, MOVE, ROW, ROWS, SPREAD, TEMPO, TERMS, WEIGHT_SCALE},
    },
    weights::Features,
};
use fastrand::Rng;

use crate::{
    archive::play_all,
    linear::Plan,
    record::{Record, Turn},
    tuner::{Progress, Tuner},
};

const SKILL: Skill = Skill {
    effort: Effort { depth: 3, nodes: 600, noise: 20, ..Effort::FULL },
    race_width: 4,
    patience: 8,
};
/// A game that lasts more plies than this is scored as it stands.
const LONGEST: usize = 300;

/// The games in each round.
const SHORT_RUN: &[u32] = &[100, 200, 300, 400, 500];
const LONG_RUN: &[u32] = &[100, 200, 400, 800, 1500, 3000, 6000];

pub(crate) const TUNERS: &[Tuner] = &[
    Tuner {
        name: "chinese-checkers",
        tune: |_, report| run(star(10, Hops::Adjacent), LONG_RUN, report),
    },
    Tuner {
        name: "chinese-checkers-15",
        tune: |_, report| run(star(15, Hops::Adjacent), LONG_RUN, report),
    },
    Tuner {
        name: "chinese-checkers-long",
        tune: |_, report| run(star(10, Hops::Long), SHORT_RUN, report),
    },
    Tuner { name: "halma", tune: |_, report| run(grid(2), SHORT_RUN, report) },
    Tuner { name: "halma-4", tune: |_, report| run(grid(4), SHORT_RUN, report) },
    Tuner { name: "halma10", tune: |_, report| run(halma::Rules::SMALL, SHORT_RUN, report) },
];

fn star(pieces: usize, hops: Hops) -> chinese::Rules {
    chinese::Rules::new(Options { pieces, hops, ..Options::default() }).unwrap_or_default()
}

fn grid(players: usize) -> halma::Rules {
    halma::Rules::new(players).unwrap_or_default()
}

fn run<B: Board>(rules: Rules<B>, rounds: &'static [u32], progress: Progress) -> io::Result<()> {
    let plan = Plan {
        terms: TERMS,
        guess: guess(),
        regularisation: 0.025,
        rounds,
        rounds_kept: 3,
        lambda: 0.8,
    };
    // These runs are short, so their games are not kept.
    let play_round =
        |round, games, weights: &_| Ok(play_all(round, 0..games, |rng| play(rules, weights, rng)));
    plan.run(play_round, progress)
}

/// Go forward, keep to the middle, and leave nobody behind.
fn guess() -> Weights {
    let mut weights = Weights::zero(TERMS);
    weights[TEMPO.at([])] = [(WEIGHT_SCALE * MOVE / 3) as i16];
    weights[ARRIVED.at([])] = [120];
    for row in 0..ROWS {
        weights[ROW.at([row])] = [-180 * row as i16];
        weights[SPREAD.at([row])] = [-((row * row / 3) as i16)];
    }
    for drift in 0..16 {
        weights[DRIFT.at([drift])] = [-5 * (drift * drift) as i16];
    }
    weights
}

/// A game between the first player and the one opposite. Any others retire at once.
fn play<B: Board>(rules: Rules<B>, weights: &Weights, rng: &mut Rng) -> Record<Features<1>> {
    let mut game = Game::new(rules);
    let rival = Player::ALL[rules.player_count() / 2];
    for player in rules.players().filter(|&player| player != Player::First && player != rival) {
        let _ = game.retire(player);
    }
    let mut searcher = Searcher::new(rules, weights);
    let (mut turns, mut lead) = (Vec::new(), 0);
    while turns.len() < LONGEST && game.outcome().is_none() {
        let Some(choice) = searcher.choose(&game, SKILL, rng.u64(..)) else {
            break;
        };
        let position = game.position();
        let value = if position.turn() == Player::First { choice.value } else { -choice.value };
        // A forced win is no measure of the lead.
        lead = if value.abs() < 20 * MOVE { value } else { lead };
        turns.push(Turn { value: lead, features: Some(searcher.features(position, rival)) });
        if game.play(choice.mv).is_err() {
            break;
        }
    }
    Record { turns, result: Score::Points(lead).expectation() as f32 }
}
