//! Counting move sequences, to test and time the generator.

use alloc::vec;

use crate::{Position, cpu, movegen};

/// The number of legal move sequences of exactly `depth` plies. Draw rules are ignored.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut position = *position;
    match depth {
        0 => 1,
        1 => position.legal_move_count() as u64,
        2 => last_two_plies(&mut position),
        _ => walk(&mut position, depth as usize - 2),
    }
}

/// Visits every position `depth` plies on. The path is kept on the heap, because a forced line can
/// be deeper than the call stack.
fn walk(position: &mut Position, depth: usize) -> u64 {
    let mut nodes = 0;
    let mut path = vec![(position.legal_moves().into_iter(), None)];
    while let Some((untried, arrival)) = path.last_mut() {
        let Some(mv) = untried.next() else {
            if let Some(undo) = *arrival {
                position.undo_unchecked(undo);
            }
            path.pop();
            continue;
        };
        let undo = position.play_unchecked(mv);
        if path.len() < depth {
            path.push((position.legal_moves().into_iter(), Some(undo)));
        } else {
            nodes += last_two_plies(position);
            position.undo_unchecked(undo);
        }
    }
    nodes
}

fn last_two_plies(position: &mut Position) -> u64 {
    let moves = position.legal_moves();
    cpu::accelerated(
        #[inline(always)]
        || {
            let mut nodes = 0;
            for &mv in &moves {
                let undo = position.play_unchecked(mv);
                nodes += movegen::count_inline(&position.board, position.turn()) as u64;
                position.undo_unchecked(undo);
            }
            nodes
        },
    )
}
