//! The numbers that decide where the search spends its depth.

use super::window::Window;
use crate::alphabeta::{NodeType, Value};

/// How far an estimate may be from the value that a search would find.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    /// With no depth left.
    pub base: f32,
    /// What each ply of depth adds.
    pub per_ply: f32,
}

impl Margin {
    pub(super) fn at(self, depth: f32) -> Value {
        (self.base + self.per_ply * depth) as Value
    }
}

/// How the move that was best before is treated, by whether any other comes near it.
#[derive(Clone, Copy, Debug)]
pub struct Singularity {
    /// With less depth left, that is not worth finding out.
    pub least_depth: f32,
    /// How near another move must come.
    pub margin: Margin,
    /// What the move gains if none does.
    pub extension: f32,
    /// What it loses if one does and it refutes the position. That doubles if the other does so too.
    pub reduction: f32,
}

/// Costs and reductions are in plies.
#[derive(Clone, Copy, Debug)]
pub struct Selectivity {
    /// The cost of the answer to an open three. Other moves cost 1.
    pub answer_cost: f32,
    /// What is added to the cost of a move that makes a four.
    pub for_four: f32,
    /// What is added to the cost of any other move that makes an open three.
    pub for_three: f32,
    /// The reduction for each unit that a move's logit is below the highest.
    pub per_gap: f32,
    /// The reduction for each unit in the logarithm of a move's place in the order.
    pub per_lateness: f32,
    /// The share by which reductions grow with each ply that is left.
    pub growth: f32,
    /// What is added to a reduction on the principal variation.
    pub if_pv: f32,
    /// What is added to a reduction where a cut is expected.
    pub if_cut: f32,
    /// The share of a reduction that applies at the root.
    pub at_root: f32,
    /// What is added to a reduction anywhere else.
    pub below_root: f32,
    /// What is added where a move has been best before.
    pub after_hash_move: f32,
    /// What is added for each point by which the estimate is below alpha.
    pub per_deficit: f32,
    /// What the gap between two answers to an open three is multiplied by.
    pub among_answers: f32,
    /// With no more depth than this, an open three is left to the network.
    pub least_answer_depth: f32,
    /// The most that a reduced move gains for its next search, by beating alpha clearly.
    pub deepening: f32,
    /// The test for singular moves, if there is one.
    pub singularity: Option<Singularity>,
    /// A move whose reduction passes the depth by this much is not tried.
    pub overreach: f32,
    /// What a move's logit gains by having refuted a sibling.
    pub killer_bonus: f32,
    /// What it gains by having refuted the last stone elsewhere.
    pub countermove_bonus: f32,
    /// The most that it gains or loses by how its point has done throughout the search.
    pub per_merit: f32,
    /// The share of the network's recent errors that is taken off an estimate.
    pub correction: f32,
    /// The share of its lead over beta that a search of no depth is not believed.
    pub scepticism: f32,
    /// How far from the last iteration's value the next is first looked for.
    pub aspiration_window: Value,
    /// A position whose estimate is this far above beta is not searched.
    pub above_beta: Margin,
    /// Nor is one whose estimate is this far below alpha.
    pub below_alpha: Margin,
}

impl Selectivity {
    /// A search that goes by the network alone, and learns little as it goes.
    pub const PLAIN: Self = Self {
        answer_cost: 0.55,
        for_four: 0.25,
        for_three: -0.15,
        per_gap: 0.58,
        per_lateness: 0.45,
        growth: 0.03,
        if_pv: -0.9,
        if_cut: 0.35,
        at_root: 0.62,
        below_root: 0.0,
        after_hash_move: 0.0,
        per_deficit: 0.0,
        among_answers: 1.0,
        least_answer_depth: 0.0,
        deepening: 0.0,
        singularity: None,
        overreach: 1.4,
        killer_bonus: 1.2,
        countermove_bonus: 0.0,
        per_merit: 0.0,
        correction: 0.0,
        scepticism: 0.0,
        aspiration_window: 16,
        above_beta: Margin { base: 20.0, per_ply: 105.0 },
        below_alpha: Margin { base: 70.0, per_ply: 125.0 },
    };

    /// Full strength. The numbers were tuned together by self-play, with small random changes (SPSA).
    pub(super) const FULL: Self = Self {
        answer_cost: 0.64,
        for_four: 0.19,
        for_three: -0.42,
        per_gap: 0.73,
        per_lateness: 0.76,
        growth: 0.0,
        if_pv: -1.34,
        if_cut: 0.66,
        at_root: 0.45,
        below_root: -0.26,
        after_hash_move: -0.32,
        per_deficit: 0.0043,
        among_answers: 1.26,
        least_answer_depth: 0.31,
        deepening: 0.79,
        singularity: Some(Singularity {
            least_depth: 6.1,
            margin: Margin { base: 0.0, per_ply: 9.0 },
            extension: 0.74,
            reduction: 1.17,
        }),
        overreach: 0.56,
        killer_bonus: 0.67,
        countermove_bonus: 0.92,
        per_merit: 1.84,
        correction: 0.65,
        scepticism: 0.69,
        aspiration_window: 53,
        above_beta: Margin { base: 67.0, per_ply: 94.0 },
        below_alpha: Margin { base: 142.0, per_ply: 195.0 },
    };

    /// What a move gains for its next search, by having beaten alpha by `lead` in a reduced one.
    pub(super) fn deepening(&self, lead: Value) -> f32 {
        self.deepening * f32::from(lead.clamp(0, 90) as i16 - 30) / 60.0
    }

    /// What is taken off a value that a search of `depth` has found to be `lead` above beta.
    pub(super) fn discount(&self, lead: Value, depth: f32) -> Value {
        (f32::from(lead as i16) * (self.scepticism / (1.0 + depth)).min(1.0)) as Value
    }

    /// What to take off a move that comes after `tried` others, and is `gap` behind the likeliest.
    pub(super) fn reduction(&self, window: Window, tried: u16, gap: f32) -> f32 {
        if tried == 0 {
            return 0.0;
        }
        let expectation = match window.kind {
            NodeType::Pv => self.if_pv,
            NodeType::Cut => self.if_cut,
            NodeType::All => 0.0,
        };
        let doubt = self.per_gap * gap + self.per_lateness * f32::from(tried + 1).ln();
        (doubt * (1.0 + self.growth * window.depth) + expectation).max(0.0)
    }
}
