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

/// How the hash move is extended or reduced, by whether any other move comes near its value.
#[derive(Clone, Copy, Debug)]
pub struct SingularExtension {
    /// With less depth left than this, the other moves are not tested.
    pub least_depth: f32,
    /// How near another move must come.
    pub margin: Margin,
    /// What the move gains if none does.
    pub extension: f32,
    /// What it loses if one does and it refutes the position. That doubles if the other does so too.
    pub reduction: f32,
}

/// The parameters of the search's pruning, reductions and extensions. Costs and reductions are in plies.
#[derive(Clone, Copy, Debug)]
pub struct Selectivity {
    /// The cost of the answer to an open three. Other moves cost 1.
    pub answer_cost: f32,
    /// What is added to the cost of a move that makes a four.
    pub four_surcharge: f32,
    /// What is added to the cost of any other move that makes an open three.
    pub three_surcharge: f32,
    /// The reduction for each unit that a move's logit is below the highest.
    pub reduction_per_logit: f32,
    /// The reduction for each unit in the logarithm of a move's place in the order.
    pub reduction_per_lateness: f32,
    /// The share by which reductions grow with each ply that is left.
    pub reduction_growth: f32,
    /// What is added to a reduction on the principal variation.
    pub pv_reduction: f32,
    /// What is added to a reduction where a cut is expected.
    pub cut_reduction: f32,
    /// The share of a reduction that applies at the root.
    pub root_reduction_share: f32,
    /// What is added to a reduction below the root.
    pub non_root_reduction: f32,
    /// What is added to a reduction in a position that has a hash move.
    pub hash_move_reduction: f32,
    /// What is added to a reduction for each point by which the estimate is below alpha.
    pub reduction_per_deficit: f32,
    /// What the gap between two answers to an open three is multiplied by.
    pub answer_gap_scale: f32,
    /// With no more depth than this, an open three is left to the network.
    pub least_answer_depth: f32,
    /// The most that a reduced move gains for its next search, by beating alpha clearly.
    pub deepening: f32,
    /// The test for singular moves, if there is one.
    pub singular_extension: Option<SingularExtension>,
    /// A move whose reduction passes the depth by this much is not tried.
    pub late_move_pruning_margin: f32,
    /// What a move's logit gains by having refuted a sibling.
    pub killer_bonus: f32,
    /// What it gains by having refuted the last stone elsewhere.
    pub countermove_bonus: f32,
    /// The most that it gains or loses by how its point has done throughout the search.
    pub history_bonus: f32,
    /// The share of the network's recent errors that is taken off an estimate.
    pub correction: f32,
    /// The share of a value's lead over beta that is taken off it at depth 0. Deeper searches lose less.
    pub fail_high_discount: f32,
    /// How far from the last iteration's value the next is first looked for.
    pub aspiration_window: Value,
    /// A position whose estimate is this far above beta is not searched.
    pub reverse_futility_margin: Margin,
    /// A position whose estimate is this far below alpha is not searched.
    pub futility_margin: Margin,
}

impl Selectivity {
    /// A search that goes by the network alone, and learns little as it goes.
    pub const PLAIN: Self = Self {
        answer_cost: 0.55,
        four_surcharge: 0.25,
        three_surcharge: -0.15,
        reduction_per_logit: 0.58,
        reduction_per_lateness: 0.45,
        reduction_growth: 0.03,
        pv_reduction: -0.9,
        cut_reduction: 0.35,
        root_reduction_share: 0.62,
        non_root_reduction: 0.0,
        hash_move_reduction: 0.0,
        reduction_per_deficit: 0.0,
        answer_gap_scale: 1.0,
        least_answer_depth: 0.0,
        deepening: 0.0,
        singular_extension: None,
        late_move_pruning_margin: 1.4,
        killer_bonus: 1.2,
        countermove_bonus: 0.0,
        history_bonus: 0.0,
        correction: 0.0,
        fail_high_discount: 0.0,
        aspiration_window: 16,
        reverse_futility_margin: Margin { base: 20.0, per_ply: 105.0 },
        futility_margin: Margin { base: 70.0, per_ply: 125.0 },
    };

    /// Full strength. The numbers were tuned together by self-play, with small random changes (SPSA).
    pub(super) const FULL: Self = Self {
        answer_cost: 0.64,
        four_surcharge: 0.19,
        three_surcharge: -0.42,
        reduction_per_logit: 0.73,
        reduction_per_lateness: 0.76,
        reduction_growth: 0.0,
        pv_reduction: -1.34,
        cut_reduction: 0.66,
        root_reduction_share: 0.45,
        non_root_reduction: -0.26,
        hash_move_reduction: -0.32,
        reduction_per_deficit: 0.0043,
        answer_gap_scale: 1.26,
        least_answer_depth: 0.31,
        deepening: 0.79,
        singular_extension: Some(SingularExtension {
            least_depth: 6.1,
            margin: Margin { base: 0.0, per_ply: 9.0 },
            extension: 0.74,
            reduction: 1.17,
        }),
        late_move_pruning_margin: 0.56,
        killer_bonus: 0.67,
        countermove_bonus: 0.92,
        history_bonus: 1.84,
        correction: 0.65,
        fail_high_discount: 0.69,
        aspiration_window: 53,
        reverse_futility_margin: Margin { base: 67.0, per_ply: 94.0 },
        futility_margin: Margin { base: 142.0, per_ply: 195.0 },
    };

    /// What a move gains for its next search, by having beaten alpha by `lead` in a reduced one.
    pub(super) fn deepening(&self, lead: Value) -> f32 {
        self.deepening * f32::from(lead.clamp(0, 90) as i16 - 30) / 60.0
    }

    /// What is taken off a value that a search of `depth` has found to be `lead` above beta.
    pub(super) fn discount(&self, lead: Value, depth: f32) -> Value {
        (f32::from(lead as i16) * (self.fail_high_discount / (1.0 + depth)).min(1.0)) as Value
    }

    /// What to take off a move that comes after `tried` others, and is `gap` behind the likeliest.
    pub(super) fn reduction(&self, window: Window, tried: u16, gap: f32) -> f32 {
        if tried == 0 {
            return 0.0;
        }
        let expectation = match window.kind {
            NodeType::Pv => self.pv_reduction,
            NodeType::Cut => self.cut_reduction,
            NodeType::All => 0.0,
        };
        let reduction = self.reduction_per_logit * gap
            + self.reduction_per_lateness * f32::from(tried + 1).ln();
        (reduction * (1.0 + self.reduction_growth * window.depth) + expectation).max(0.0)
    }
}
