//! What Chinese checkers and Halma share, which is everything but the board.
//!
//! [`chinese`](crate::chinese) and [`halma`](crate::halma) name these types for one board each.
//! Use this module to write code that serves both:
//!
//! ```
//! use checkers_rules::hopping::{Board, Move, Position};
//! use checkers_rules::{chinese, halma};
//!
//! /// The move that brings a piece the furthest toward its goal.
//! fn greedy<B: Board>(position: &Position<B>) -> Option<Move<B>> {
//!     let distance = |hole| position.rules().distance(position.turn(), hole);
//!     position.legal_moves().into_iter().max_by_key(|mv| match *mv {
//!         Move::Piece { from, to } => distance(from).saturating_sub(distance(to)),
//!         Move::Pass | Move::Retire(_) => 0,
//!     })
//! }
//!
//! assert!(greedy(&chinese::Position::default()).is_some());
//! assert!(greedy(&halma::Position::default()).is_some());
//! ```

mod aliases;
mod bitboard;
mod board;
mod board_game;
mod diagnostic;
mod direction;
mod error;
mod field;
mod game;
mod generator;
mod hole;
mod learnable;
mod legality;
mod long_hops;
mod move_list;
mod moves;
mod numbering;
mod occurrences;
mod outcome;
mod path;
mod perft;
mod player;
mod position;
mod position_text;
mod routes;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
mod standings;
mod zobrist;

pub(crate) use aliases::aliases;
pub(crate) use bitboard::holes_where;
pub use bitboard::{Bitboard, Holes};
pub use board::Board;
pub(crate) use board::{Cell, Geometry, Row};
pub use board_rules::{RulesError, Seat, StaleUndo};
pub(crate) use direction::Direction;
pub use error::{IllegalMove, MoveError, NotationError, PositionError};
pub use game::Game;
pub use hole::Hole;
pub use move_list::MoveList;
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use path::Path;
pub use perft::perft;
pub use player::Player;
pub use position::{Position, Undo};
pub(crate) use rules::Layout;
pub use rules::{Hops, Rules, Spot};
pub use setup::Setup;

/// The most bytes of text that are read as one move or position.
pub const MAX_TEXT_LEN: usize = 4096;

/// A game is decided by distance once it has lasted this many moves for each player at the table.
pub const MOVE_LIMIT: usize = 500;

/// Folds typed text to one spelling, unless it is too long to be worth reading.
fn fold_text(text: &str) -> Result<alloc::string::String, NotationError> {
    if text.len() > MAX_TEXT_LEN {
        return Err(NotationError::TooLong);
    }
    Ok(board_rules::spelling::fold(text))
}
