//! Wins that are too long or too quiet for the solver, which the computer's search may still find.

use computer_player::{Computer, Engine, HashSize, Limits, Line, Purpose, Score, Stop};
use referee::Game;

/// A short search refutes most wrong moves, so that the player does not wait for the long search.
const SHORT_SEARCH_NODES: u64 = 20_000;
const LONG_SEARCH_NODES: u64 = 700_000;
/// The long search is made only if the defender is doing this badly after the short one.
const WORSE: Score = Score::Points(-200);
/// From here the defender is lost in practice, though nothing is proven.
const HOPELESS: Score = Score::Points(-900);
/// How long the computer may take to win such a position against itself.
const MOST_PLIES: usize = 80;

/// How the game goes on to a forced end, if the player to move is lost.
///
/// Where the search proves nothing but finds the defence hopeless, it plays both sides until it does.
pub(super) fn losing_line(game: &Game) -> Option<Vec<String>> {
    let mut computer = Computer::new();
    let mut line = best_line(&mut computer, game, SHORT_SEARCH_NODES)?;
    if matches!(line.score, Score::Points(_)) && line.score <= WORSE {
        line = best_line(&mut computer, game, LONG_SEARCH_NODES)?;
    }
    if line.score > HOPELESS {
        return None;
    }
    let (mut game, mut played) = (game.clone(), Vec::new());
    while matches!(line.score, Score::Points(_)) {
        let next = line.moves.first().filter(|_| played.len() < MOST_PLIES)?;
        played.push(game.play(next).ok()?);
        if game.outcome().is_some() {
            return Some(played);
        }
        line = best_line(&mut computer, &game, SHORT_SEARCH_NODES)?;
    }
    played.extend(line.moves);
    Some(played)
}

/// It is bounded by nodes and seeded, so a move is judged alike on every machine.
fn best_line(computer: &mut Computer, game: &Game, nodes: u64) -> Option<Line> {
    let limits = Limits {
        nodes: Some(nodes),
        purpose: Purpose::Analysis,
        seed: Some(0),
        hash_size: HashSize::clamped(8),
        ..Limits::default()
    };
    computer.think(game, &limits, &Stop::new(), &mut |_| {}).ok()?.lines.into_iter().next()
}
