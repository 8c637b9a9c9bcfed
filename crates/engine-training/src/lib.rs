#![doc = include_str!("../README.md")]

mod adam;
mod analysis;
mod archive;
mod book;
mod draughts;
mod gomoku;
mod hopping;
mod linear;
mod parallel;
mod puzzles;
mod record;
mod tuner;
mod xiangqi;

pub use self::{
    book::xiangqi_book,
    puzzles::{Haul, Miner},
    tuner::{Round, Tuner},
};

impl Tuner {
    /// The tuner of every evaluation.
    pub fn all() -> impl Iterator<Item = Self> {
        [xiangqi::TUNERS, gomoku::TUNERS, hopping::TUNERS, draughts::TUNERS].concat().into_iter()
    }
}
