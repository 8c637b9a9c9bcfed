//! The arguments that choose an engine and bound its search.

use std::{num::NonZeroUsize, time::Duration};

use computer_player::{Engine, EngineError, HashSize, Level, Limits, Time};
use engine_protocols::EngineSpec;
use referee::GameSpec;

pub(crate) const ENGINES: &str = "\
An engine is a level from 1 to 8, or another program with its protocol and any options:
  uci:pikafish    'ucci:usebook=false ./eleeye'    gomocup:./pbrain-rapfi    'hub:./scan hub'    ugi:./bot";

#[derive(clap::Args)]
pub(crate) struct Analyst {
    /// How well to play, from 1 to 8
    #[arg(long, value_name = "L", default_value_t = Level::FULL)]
    level: Level,
    /// Ask another program instead, such as uci:pikafish
    #[arg(long, value_name = "ENGINE", conflicts_with = "level")]
    engine: Option<EngineSpec>,
}

impl Analyst {
    pub(crate) fn start(self, game: GameSpec) -> Result<Box<dyn Engine>, EngineError> {
        self.engine.unwrap_or(self.level.into()).start(game)
    }
}

#[derive(clap::Args)]
pub(crate) struct Search {
    /// Think for at most this many milliseconds a move
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Look at most this many plies ahead
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Visit at most this many positions a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Fix the random choices. With no limit in time, the computer then repeats itself exactly
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Resources {
    /// How many threads search at full strength
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// The most memory for the hash table. More helps a search of over a few seconds
    #[arg(long, value_name = "MIB", default_value_t = HashSize::USUAL)]
    hash: HashSize,
}

impl Resources {
    pub(crate) fn limits(self) -> Limits {
        Limits { threads: self.threads.get(), hash_size: self.hash, ..Limits::default() }
    }
}

pub(crate) fn fixed_time(millis: u64) -> Time {
    Time::Fixed(Duration::from_millis(millis))
}

impl Search {
    pub(crate) fn limits(&self) -> Limits {
        let Self { time, depth, nodes, seed, resources } = *self;
        let time = time.map_or(Time::Usual, fixed_time);
        Limits { time, depth, nodes, seed, ..resources.limits() }
    }

    /// The limits, with this many milliseconds a move if no bound was given.
    pub(crate) fn limits_or(&self, millis: u64) -> Limits {
        let is_bounded = self.time.is_some() || self.depth.is_some() || self.nodes.is_some();
        if is_bounded {
            self.limits()
        } else {
            Limits { time: fixed_time(millis), ..self.limits() }
        }
    }
}
