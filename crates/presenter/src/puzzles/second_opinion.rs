//! Wins that are too long or too quiet for the solver, which the computer's search may still prove.

use computer_player::{Computer, Engine, HashSize, Limits, Line, Purpose, Score, Stop};
use referee::Game;

/// A glance tells most wrong moves, so that the player does not wait for the long search.
const GLANCE_NODES: u64 = 20_000;
const NODES: u64 = 700_000;
/// The long search is made only if the defender is doing this badly after a glance.
const WORSE: Score = Score::Points(-200);
/// From here the defender is lost in practice, though nothing is proven.
const HOPELESS: Score = Score::Points(-900);

/// How the player to move stands.
#[derive(Debug)]
pub(super) enum Defence {
    Holds,
    Hopeless,
    /// It is proven to lose, and the game goes on like this.
    Lost(Vec<String>),
}

impl Defence {
    pub(super) fn in_game(game: &Game) -> Self {
        let line = match best_line(game, GLANCE_NODES) {
            Some(Line { score: score @ Score::Points(_), .. }) if score <= WORSE => {
                best_line(game, NODES)
            }
            glance => glance,
        };
        match line {
            Some(Line { score: Score::Loss(_), moves, .. }) => Self::Lost(moves),
            Some(line) if line.score <= HOPELESS => Self::Hopeless,
            _ => Self::Holds,
        }
    }
}

/// It is bounded by nodes and seeded, so a move is judged alike on every machine.
fn best_line(game: &Game, nodes: u64) -> Option<Line> {
    let limits = Limits {
        nodes: Some(nodes),
        purpose: Purpose::Analysis,
        seed: Some(0),
        hash_size: HashSize::clamped(8),
        ..Limits::default()
    };
    Computer::new().think(game, &limits, &Stop::new(), &mut |_| {}).ok()?.lines.into_iter().next()
}
