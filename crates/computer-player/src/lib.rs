#![doc = include_str!("../README.md")]

pub mod alphabeta;
mod analysis;
mod computer;
pub mod draughts;
mod engine;
mod fault;
mod games;
mod general;
pub mod gomoku;
pub mod hopping;
mod job;
mod level;
mod limits;
mod review;
mod search;
mod time;
pub mod vector;
pub mod weights;
pub mod xiangqi;

pub use self::{
    analysis::{Analysis, Line, Score},
    computer::Computer,
    engine::{Engine, EngineError, Stop},
    fault::Fault,
    level::{Level, LevelError},
    limits::{Book, HashSize, HashSizeError, Limits, Purpose},
    review::{Assessment, Mark, ReviewError, review},
    time::{Allowance, Clock, Time},
};
