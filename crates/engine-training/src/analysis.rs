//! What the computer thinks of a position, the same on every machine.

use computer_player::{Computer, Engine, HashSize, Limits, Line, Purpose, Stop};
use referee::Game;

/// The best lines at full strength. There are none if the game is over.
pub(crate) fn analyse(game: &Game, lines: usize, nodes: u64) -> Vec<Line> {
    let limits = Limits {
        nodes: Some(nodes),
        lines,
        purpose: Purpose::Analysis,
        seed: Some(0),
        hash_size: HashSize::LEAST,
        ..Limits::default()
    };
    let analysis = Computer::new().think(game, &limits, &Stop::new(), &mut |_| {});
    analysis.map(|analysis| analysis.lines).unwrap_or_default()
}
