#![doc = include_str!("../README.md")]

pub mod arena;
mod crosstable;
pub mod knockout;
mod matching;
mod number;
mod points;
mod round;
pub mod round_robin;
mod standings;
pub mod swiss;
pub mod tables;
mod tie_break;
mod trf;

pub use self::{
    crosstable::{Crosstable, EntryError, Player},
    number::Number,
    points::{ParsePointsError, Points, Scoring},
    round::{Board, BoardResult, Color, Entry, GameResult, NoSuchBoard, Pairing},
    standings::Standing,
    tie_break::{ParsePresetError, Preset, TieBreak},
    trf::{TrfError, TrfFault},
};
