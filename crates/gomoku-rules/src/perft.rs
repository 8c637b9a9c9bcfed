//! Counts the game tree, to test and time move generation.

use crate::Position;

/// The number of sequences of exactly `depth` legal moves from `position`.
///
/// ```
/// use gomoku_rules::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::new(Rules::FREESTYLE), 2), 225 * 224);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_move_count() as u64,
        _ => {
            let mut position = *position;
            count(&mut position, depth)
        }
    }
}

fn count(position: &mut Position, depth: u32) -> u64 {
    let (moves, mut nodes) = (position.legal_moves(), 0);
    // Nearly all the time goes here, where there is no opening to follow and no pass to play.
    if depth == 2 && position.has_plain_moves() && !moves.points().is_empty() {
        for point in moves.points() {
            position.place(point);
            nodes += position.legal_move_count() as u64;
            position.lift(point);
        }
        return nodes;
    }
    for mv in moves {
        let undo = position.play_unchecked(mv);
        nodes += match depth {
            2 => position.legal_move_count() as u64,
            _ => count(position, depth - 1),
        };
        position.undo_unchecked(undo);
    }
    nodes
}
