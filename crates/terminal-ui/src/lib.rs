#![doc = include_str!("../README.md")]

pub mod analysis;
pub mod board;
pub mod desk;
pub mod director;
pub mod engine_match;
pub mod entrance;
pub mod library;
pub mod line;
mod links;
pub mod operator;
pub mod output;
pub mod perft;
pub mod puzzles;
pub mod records;
pub mod screen;
pub mod show;
mod stdin;
pub mod tournament;
pub mod words;
