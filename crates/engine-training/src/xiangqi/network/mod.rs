//! Trains xiangqi's network, a generation at a time.
//!
//! The first generation's games are played by the hand-made evaluation, and each later one's by the
//! network before it. Every network is fitted from random weights, to the latest few generations.

mod fit;
mod model;
#[cfg(test)]
mod tests;

use std::{io, sync::Arc};

use computer_player::xiangqi::{Searcher, hand_made_weights};

use self::fit::Fit;
use super::self_play;
use crate::{
    archive::Archive,
    tuner::{Progress, Round},
};

/// The number of games in each generation, and their nodes for a move. With little time, many shallow
/// searches teach more than a few deep ones.
const GENERATIONS: &[(u32, u64)] =
    &[(6000, 400), (10_000, 400), (16_000, 400), (24_000, 500), (36_000, 500), (48_000, 600)];
/// How many of the latest generations a network learns from.
const GENERATIONS_KEPT: usize = 4;

pub(super) fn train(archive: Archive, progress: Progress) -> io::Result<()> {
    let (mut generations, mut latest) = (Vec::new(), None);
    for (number, &(games, nodes)) in (1..).zip(GENERATIONS) {
        let hand_made = || Searcher::new(hand_made_weights().clone());
        let searcher = || latest.clone().map_or_else(hand_made, Searcher::with_network);
        generations
            .push(archive.games(number, games, |rng| self_play::play(searcher(), nodes, rng))?);
        let recent = generations.iter().rev().take(GENERATIONS_KEPT).flatten();
        let Fit { network, positions, error } = fit::fit(recent);
        progress(&Round { number, games, positions, error, weights: network.to_bytes() });
        latest = Some(Arc::new(network));
    }
    Ok(())
}
