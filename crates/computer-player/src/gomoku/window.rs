//! What is asked of a node of the search.

use crate::alphabeta::{NodeType, Value, value::INFINITE};

/// The hash table keeps depths in these steps to a ply.
const STORED_PLY: f32 = 2.0;

/// What is asked of a node. Outside `alpha` and `beta`, a bound on its value will do.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) kind: NodeType,
    pub(super) depth: f32,
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) fn whole(depth: f32) -> Self {
        Self { kind: NodeType::Pv, depth, alpha: -INFINITE, beta: INFINITE }
    }

    /// The same question for the opponent, after a move that takes `cost` plies.
    pub(super) fn child(self, cost: f32) -> Self {
        let kind = match self.kind {
            NodeType::Pv => NodeType::Pv,
            NodeType::Cut => NodeType::All,
            NodeType::All => NodeType::Cut,
        };
        Self { kind, depth: self.depth - cost, alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the value is above alpha.
    pub(super) fn narrowed(self, kind: NodeType) -> Self {
        Self { kind, beta: self.alpha + 1, ..self }
    }

    pub(super) fn stored_depth(self) -> i32 {
        (self.depth.max(0.0) * STORED_PLY).ceil() as i32
    }
}
