//! Games between weak levels, which are full of wins that were missed or allowed.

use computer_player::{Computer, Engine, HashSize, Level, Limits, Score, Stop};
use fastrand::Rng;
use game_library::puzzles::Solver;
use referee::{BoardGame, Game, Move};

use super::Miner;

/// A game that lasts longer than this is going nowhere.
const MOST_PLIES: usize = 110;
/// The winner's last moves are worth a look, even if nobody saw a forced win in them.
const LAST_MOVES: usize = 4;

/// A position that seems to be won.
pub(super) struct LikelyWin {
    pub(super) game: Game,
    /// How many moves the winner seems to need.
    pub(super) length: usize,
    /// The winning line, or nothing if the solver's quick search has not proven one.
    pub(super) line: Vec<String>,
}

impl Miner {
    /// Plays a game, and returns the promising positions in it or one move away from it.
    pub(super) fn self_play(&self, mut game: Game, seed: u64) -> Vec<LikelyWin> {
        let mut rng = Rng::with_seed(seed);
        let mut players = [(); 2].map(|()| {
            let level = Level::try_from(rng.u8(self.levels.0..=self.levels.1));
            Computer::at(level.unwrap_or(Level::BEGINNER))
        });
        let mut likely_wins = Vec::new();
        while game.plies() < MOST_PLIES && game.outcome().is_none() {
            let player = &mut players[game.to_move().index()];
            let scripted_move = (self.scripted_move)(&game, &mut rng).map(|mv| (mv, None));
            let Some((chosen, announced)) =
                scripted_move.or_else(|| search(player, &game, &mut rng))
            else {
                break;
            };
            likely_wins.extend(self.likely_win(&game, announced));
            for mv in rng.choose_multiple(BoardGame::legal_moves(&game), self.alternatives) {
                if BoardGame::play(&mut game, mv).is_ok() {
                    likely_wins.extend(self.likely_win(&game, None));
                    game.undo();
                }
            }
            if BoardGame::play(&mut game, chosen).is_err() {
                break;
            }
        }
        if game.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
            for length in 1..=LAST_MOVES {
                game.undo();
                let is_new = likely_wins.iter().all(|seen| seen.game.hash() != game.hash());
                likely_wins.extend(self.likely_win(&game, Some(length)).filter(|_| is_new));
                game.undo();
            }
        }
        likely_wins
    }

    fn likely_win(&self, game: &Game, expected: Option<usize>) -> Option<LikelyWin> {
        if !(self.is_promising)(game) {
            return None;
        }
        let proof = Solver::new(game).hasty().solve(game);
        let length = proof.as_ref().map(|proof| proof.line.len().div_ceil(2)).or(expected)?;
        let line = proof.map(|proof| proof.line).unwrap_or_default();
        Some(LikelyWin { game: game.clone(), length, line })
    }
}

/// The player's move, and in how many moves they expect to win, if they do.
fn search(player: &mut Computer, game: &Game, rng: &mut Rng) -> Option<(Move, Option<usize>)> {
    let limits =
        Limits { seed: Some(rng.u64(..)), hash_size: HashSize::LEAST, ..Limits::default() };
    let analysis = player.think(game, &limits, &Stop::new(), &mut |_| {}).ok()?;
    let announced = match analysis.score() {
        Some(Score::Win(plies)) => Some(plies.div_ceil(2) as usize),
        Some(Score::WINNING) => Some(LAST_MOVES + 1),
        _ => None,
    };
    Some((game.parse_move(&analysis.best).ok()?, announced))
}
