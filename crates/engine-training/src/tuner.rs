//! A run of tuning, and its reports.

use std::{io, path::Path};

use crate::archive::Archive;

/// What is told of each round.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(&Round);

/// What tunes one evaluation.
#[derive(Clone, Copy, Debug)]
pub struct Tuner {
    /// The name of the evaluation.
    pub name: &'static str,
    pub(crate) tune: fn(Archive, Progress) -> io::Result<()>,
}

impl Tuner {
    /// Tunes from the beginning, and tells `progress` of each round. The last has the best weights.
    ///
    /// A long run keeps its games in `folder`, and does not play again those that it finds there.
    ///
    /// # Errors
    /// If the games cannot be read or written.
    pub fn run(self, folder: &Path, progress: &mut dyn FnMut(&Round)) -> io::Result<()> {
        (self.tune)(Archive(&folder.join(self.name)), progress)
    }
}

/// A round of tuning that has ended.
#[derive(Clone, Debug)]
pub struct Round {
    /// Its number, from 1.
    pub number: usize,
    /// How many games it played.
    pub games: u32,
    /// How many positions the weights were fitted to, those of earlier rounds included.
    pub positions: usize,
    /// How far the evaluation is from foretelling games that it has not learnt from: the root of the
    /// mean squared error in the expected share of the point.
    pub error: f32,
    /// The new weights, as the game's file of them.
    pub weights: Vec<u8>,
}
