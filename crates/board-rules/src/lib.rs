#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

pub mod bits;
mod diagnostic;
mod game;
mod learnable;
mod moves;
mod option;
mod outcome;
mod planes;
mod rules;
mod seat;
mod serde_as_text;
mod short_text;
pub mod spelling;
pub mod zobrist;

pub use diagnostic::{Diagnose, Diagnostic};
pub use game::BoardGame;
pub use learnable::{ActionError, Learnable, Rewards, rewards_by_place};
pub use moves::{Decision, Move, MoveKind, MoveList, StaleUndo};
pub use option::{GameOption, Setting, Value, Values};
pub use outcome::{Outcome, ParseReasonError, Reason};
pub use planes::{Dimensions, LengthError, Planes};
pub use rules::{Rules, RulesError, Variant};
pub use seat::{Seat, SeatError, Side};
pub use short_text::ShortText;
