//! The opening book: moves that masters often play, and that a short search finds sound.
//!
//! `book.txt` is a tree. Each line has a move's ply, the move, and the number of games in which it was
//! played. It follows from the nearest line above that has the ply before.

use std::{collections::HashMap, sync::LazyLock};

use fastrand::Rng;
use referee::Learnable;
use xiangqi_rules::{Game, Move, Position};

/// The symmetry that swaps the wings. The book has one of each pair of mirror images.
const MIRROR: usize = 1;

/// By a position's hash, its moves and their numbers of games.
type Entries = HashMap<u64, Vec<(Move, u32)>>;

static ENTRIES: LazyLock<Entries> =
    LazyLock::new(|| read(include_str!("book.txt")).unwrap_or_default());

fn read(text: &str) -> Option<Entries> {
    let (mut entries, mut line) = (Entries::new(), vec![Position::new()]);
    for row in text.lines().filter(|row| !row.starts_with('#')) {
        let mut fields = row.split(' ');
        line.truncate(fields.next()?.parse().ok()?);
        let (mv, games) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let mut position = *line.last()?;
        entries.entry(position.hash()).or_default().push((mv, games));
        position.play(mv).ok()?;
        line.push(position);
    }
    Some(entries)
}

/// One of the book's moves, each as often as masters play it.
pub(super) fn choose(game: &Game, rng: &mut Rng) -> Option<Move> {
    // In a position that has come back, what is best depends on the way there.
    let hash = game.position().hash();
    if game.hashes().filter(|&earlier| earlier == hash).count() > 1 {
        return None;
    }
    sample(game, rng)
        .or_else(|| game.symmetric_move(sample(&game.symmetric(MIRROR)?, rng)?, MIRROR))
}

fn sample(game: &Game, rng: &mut Rng) -> Option<Move> {
    let moves = ENTRIES.get(&game.position().hash())?;
    let mut ticket = rng.u32(1..=moves.iter().map(|&(_, games)| games).sum());
    let (mv, _) = moves.iter().find(|&&(_, games)| {
        ticket = ticket.saturating_sub(games);
        ticket == 0
    })?;
    game.position().is_legal(*mv).then_some(*mv)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_book_is_legal() {
        assert!(read(include_str!("book.txt")).unwrap().len() > 500);
        assert_eq!(read("1 h2e2 5\n2 h2e2 5"), None);
    }
}
