//! How each level plays.

use crate::{
    alphabeta::{Effort, Value},
    level::Level,
};

/// What a player of one level can do.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How far it searches.
    pub effort: Effort,
    /// The widest beam that counts out the race to the goal. With 0, it is played like the rest.
    pub race_width: usize,
    /// How many moves it makes without progress before it heads straight for the vacancies.
    pub patience: usize,
}

impl Skill {
    /// Level 1 likes whatever hop looks long, never sets one up, and leaves its last pieces to walk.
    const LEVELS: [Self; 8] = [
        Self::new(1, 1000, 110, 0, 2),
        Self::new(1, 1000, 64, 0, 2),
        Self::new(2, 1000, 40, 0, 3),
        Self::new(3, 1000, 31, 0, 4),
        Self::new(5, 2000, 20, 0, 5),
        Self::new(7, 6000, 16, 4, 8),
        Self::new(10, 12_000, 15, 64, 8),
        Self { effort: Effort::FULL, race_width: 4096, patience: 10 },
    ];

    const fn new(depth: u32, nodes: u64, noise: Value, race_width: usize, patience: usize) -> Self {
        Self { effort: Effort { depth, nodes, noise, ..Effort::FULL }, race_width, patience }
    }

    pub(super) const fn at(level: Level) -> Self {
        Self::LEVELS[level.index()]
    }
}
