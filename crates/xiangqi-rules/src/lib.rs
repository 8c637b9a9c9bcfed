#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod attacks;
mod bitboard;
mod board;
mod board_game;
mod chase;
mod cpu;
mod diagnostic;
mod fen;
mod game;
mod handicap;
mod illegal;
mod learnable;
mod line;
mod move_list;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod perft;
mod piece;
mod position;
mod repetition;
mod repetition_filter;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
mod square;
mod table;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board_rules::{BoardGame, Learnable, RulesError, Seat, StaleUndo};
pub use cpu::accelerated;
pub use fen::FenError;
pub use game::Game;
pub use handicap::{Handicap, ParseHandicapError};
pub use illegal::IllegalMove;
pub use move_list::{MoveList, Moves};
pub use moves::{Move, ParseMoveError};
pub use notation::{MoveError, Notation, ParseNotationError, WrittenMove};
pub use outcome::Outcome;
pub use perft::perft;
pub use piece::{Color, Piece, Role, Script};
pub use position::{Position, Undo};
pub use rules::Rules;
pub use setup::{PositionError, Setup};
pub use square::{File, ParseSquareError, Rank, Square};
