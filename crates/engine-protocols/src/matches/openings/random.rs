//! Openings of a few random moves, which a short search finds about level.

use std::collections::HashSet;

use computer_player::{Computer, Engine, Limits, Score, Stop};
use fastrand::Rng;
use referee::{BoardGame, Game, GameSpec};

use super::Opening;
use crate::drivers;

/// How many random openings are tried for one that is level.
const TRIES: usize = 24;
/// The search that judges one.
const JUDGING_NODES: u64 = 4000;
/// The furthest from level that it may score.
const GREATEST_IMBALANCE: u32 = 80;
/// The moves that each player makes in a random opening, unless the game has another custom.
const RANDOM_ROUNDS: usize = 2;

#[derive(Debug)]
pub(super) struct Generator {
    game: GameSpec,
    rng: Rng,
    /// The hash of the position at the end of each opening so far.
    seen: HashSet<u64>,
    judge: Computer,
}

impl Generator {
    pub(super) fn new(game: GameSpec, seed: Option<u64>) -> Self {
        let rng = seed.map_or_else(Rng::new, Rng::with_seed);
        Self { game, rng, seen: HashSet::new(), judge: Computer::new() }
    }

    /// The first random opening that is both new and level, or else the best of those tried.
    pub(super) fn generate(&mut self) -> Opening {
        let mut best: Option<(u32, u64, Vec<String>)> = None;
        for _ in 0..TRIES {
            let (moves, reached) = random_moves(self.game, &mut self.rng);
            let is_new = !self.seen.contains(&reached.hash());
            let imbalance = if is_new { imbalance(&mut self.judge, &reached) } else { u32::MAX };
            best = best.into_iter().chain([(imbalance, reached.hash(), moves)]).min();
            if imbalance <= GREATEST_IMBALANCE {
                break;
            }
        }
        let (_, hash, moves) = best.unwrap_or_default();
        self.seen.insert(hash);
        Opening { position: None, moves }
    }
}

/// A few random moves, and the game after them.
fn random_moves(spec: GameSpec, rng: &mut Rng) -> (Vec<String>, Game) {
    let (mut game, mut moves) = (Game::new(spec), Vec::new());
    let choices = |game: &Game| {
        let customary = drivers::for_game(spec).and_then(|driver| driver.opening_moves(game));
        let is_short = game.plies() < RANDOM_ROUNDS * spec.seats();
        customary.or_else(|| is_short.then(|| BoardGame::legal_moves(game))).unwrap_or_default()
    };
    while let Some(mv) = rng.choice(choices(&game)) {
        let text = game.move_text(mv).to_string();
        if BoardGame::play(&mut game, mv).is_err() {
            break;
        }
        moves.push(text);
    }
    (moves, game)
}

/// How far from level a position looks.
fn imbalance(judge: &mut Computer, game: &Game) -> u32 {
    // With three or more, a score is not centred on zero.
    if game.spec().seats() > 2 {
        return 0;
    }
    let limits = Limits { nodes: Some(JUDGING_NODES), seed: Some(0), ..Limits::default() };
    match judge.think(game, &limits, &Stop::new(), &mut |_| {}).map(|found| found.score()) {
        Ok(Some(Score::Points(points))) => points.unsigned_abs(),
        Ok(None) => 0,
        _ => u32::MAX,
    }
}
