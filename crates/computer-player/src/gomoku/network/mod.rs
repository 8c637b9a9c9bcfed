//! A small network that judges a position and rates its moves.
//!
//! Each vacant point sees a pattern of each colour along each of its four lines. Every pattern adds
//! a learnt vector to the point's *features*, and only what rises above a threshold counts, so a
//! feature can stand for two lines that cross. The sum over all points goes through two small layers
//! to give the *value*. The first layer also gives *preferences*, which say what each feature is
//! worth to a move now: a point's *logit* is its features times these.
//!
//! Nothing in it depends on where a point is or which way a line runs, so one network serves every
//! size of board, and a stone changes at most 32 points.

mod evaluator;
pub mod patterns;
pub mod weights;

pub(super) use self::evaluator::{Evaluator, Inference};
pub use self::{evaluator::Network, weights::Weights};
