#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod board_game;
mod color;
mod cpu;
mod diagnostic;
mod foul;
mod foul_candidates;
mod game;
mod learnable;
mod lines;
mod move_list;
mod moves;
mod opening;
mod outcome;
mod perft;
mod point;
mod point_set;
mod position;
mod position_text;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
mod shape;
mod zobrist;

pub use board_rules::{BoardGame, Learnable, RulesError, Seat, StaleUndo};
pub use color::{Color, Player};
pub use foul::Foul;
pub use game::Game;
pub use move_list::{MoveList, Moves};
pub use moves::{IllegalMove, Move, MoveError, ParseMoveError};
pub use opening::{Phase, Step};
pub use outcome::{Outcome, WinningLine};
pub use perft::perft;
pub use point::{Direction, Point};
pub use point_set::{PointSet, Points};
pub use position::{Position, Undo};
pub use position_text::{Field, ParsePositionError};
pub use rules::{Opening, Rule, Rules};
pub use setup::{PositionError, Setup};
pub use shape::Shape;
