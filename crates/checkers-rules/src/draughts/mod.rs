//! International draughts by the FMJD's rules, and English draughts (American checkers) by the
//! WCDF's.
//!
//! ```
//! use checkers_rules::draughts::{Game, Rules};
//!
//! let mut game = Game::new(Rules::International);
//! for text in ["32-28", "19-23"] {
//!     game.play(game.parse_move(text)?)?;
//! }
//!
//! let refusal = game.parse_move("31-27").unwrap_err();
//! assert_eq!(refusal.to_string(), "capturing is compulsory, and the piece on 28 can capture");
//!
//! game.play(game.parse_move("28x19")?)?;
//! assert_eq!(game.legal_moves().len(), 2);
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] knows the moves and who has won on the board; a [`Game`] adds the history and the
//! draw rules. Positions are written as PDN FEN, and can be built piece by piece with a [`Setup`].
//!
//! # Captures
//!
//! A [`Move`] is where a piece starts, where it ends and what it takes, so two routes that agree on
//! all three are one move. [`Position::path`] gives a route to draw.
//!
//! Now and then two captures share both ends and differ in what they take. To store or send a move,
//! write it with [`Position::notation`], which spells out the route in just that case.
//!
//! ```
//! use checkers_rules::draughts::{MoveError, Position, Rules};
//!
//! let position = Position::parse(Rules::International, "W:WK4:B13,20,32,37")?;
//! assert!(matches!(position.parse_move("4x15"), Err(MoveError::Ambiguous(_))));
//!
//! let mv = position.parse_move("4x27x38x15")?;
//! assert_eq!(mv.victims().iter().map(|square| square.number()).collect::<Vec<_>>(), [13, 20, 32]);
//! assert_eq!(mv.to_string(), "4x15");
//! assert_eq!(position.notation(mv).to_string(), "4x27x38x15");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod bitboard;
mod board_game;
mod capture;
mod diagnostic;
mod draw;
mod error;
mod fen;
mod game;
mod generate;
mod grid;
mod illegal;
mod learnable;
mod move_list;
mod moves;
mod notation;
mod outcome;
mod path;
mod perft;
mod piece;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
mod square;
mod sweep;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board_rules::{RulesError, Seat, StaleUndo};
pub use draw::Counters;
pub use error::{FenError, IllegalMove, MoveError, PositionError, SquareError};
pub use game::Game;
pub use move_list::{MoveList, Moves};
pub use moves::Move;
pub use notation::WrittenMove;
pub use outcome::Outcome;
pub use path::Path;
pub use perft::perft;
pub use piece::{Color, Piece, Role};
pub use position::{Position, Undo};
pub use rules::Rules;
pub use setup::Setup;
pub use square::Square;
