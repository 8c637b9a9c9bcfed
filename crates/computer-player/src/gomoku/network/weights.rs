//! The network's weights, and the file that holds them.

use bytemuck::{Pod, Zeroable};
use gomoku_rules::{Color, Rule};

use super::patterns::{FAMILIES, PATTERNS, TABLES};
use crate::vector::{Aligned, add_scaled, dot, layer, rectified};

/// How many features a point has for each colour.
pub const WIDTH: usize = 48;
/// A point's features: Black's, and then White's.
pub const FEATURES: usize = 2 * WIDTH;
/// The units in each hidden layer.
pub const HIDDEN: usize = 32;
/// What a feature must pass to count, so that a point with no stone in view counts for nothing.
pub const THRESHOLD: f32 = 0.125;
/// Brings the sum of all points' features to a size that suits the head.
pub const POOLING: f32 = 1.0 / 16.0;
/// A weight of 1, in the file's whole numbers.
const STORED_ONE: f32 = 1024.0;

/// How the rule treats a colour.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Both colours are treated alike.
    Equal,
    /// Black in renju, who has forbidden points.
    RenjuBlack,
    /// White in renju, whose opponent has forbidden points.
    RenjuWhite,
}

const ROLES: usize = 3;

impl Role {
    /// The role of `color` under `rule`.
    pub fn of(color: Color, rule: Rule) -> Self {
        match (rule, color) {
            (Rule::Freestyle | Rule::Standard, _) => Self::Equal,
            (Rule::Renju, Color::Black) => Self::RenjuBlack,
            (Rule::Renju, Color::White) => Self::RenjuWhite,
        }
    }
}

/// What a pattern adds to the features of the colour that has it, and to those of the other.
pub type Effect = [[f32; WIDTH]; 2];

/// All that the network has learnt.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    /// A pattern's effect is the sum of its own, its family's, and its family's in the role.
    pub patterns: [Effect; PATTERNS],
    /// By family.
    pub families: [Effect; FAMILIES],
    /// By role and family.
    pub roles: [[Effect; FAMILIES]; ROLES],
    /// What turns features into a value and preferences.
    pub head: Head,
}

/// The layers that judge the whole board. They see the features of the colour to move first.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// The first layer, by input.
    pub first: [[f32; HIDDEN]; FEATURES],
    /// By the role of the colour to move.
    pub first_bias: [[f32; HIDDEN]; ROLES],
    /// The second layer, by input.
    pub second: [[f32; HIDDEN]; HIDDEN],
    /// The second layer's bias.
    pub second_bias: [f32; HIDDEN],
    /// From the second layer to the value.
    pub value: [f32; HIDDEN],
    /// From the first layer to the preferences.
    pub policy: [[f32; FEATURES]; HIDDEN],
    /// The preferences' bias.
    pub policy_bias: [f32; FEATURES],
}

impl Head {
    /// The first layer's outputs, given the sum of all points' features.
    #[inline(always)]
    pub fn first_layer(&self, pooled: &[f32; FEATURES], role: Role) -> [f32; HIDDEN] {
        rectified(&layer(pooled, &self.first, &self.first_bias[role as usize]))
    }

    /// The second layer's outputs, given the first's.
    #[inline(always)]
    pub fn second_layer(&self, first: &[f32; HIDDEN]) -> [f32; HIDDEN] {
        rectified(&layer(first, &self.second, &self.second_bias))
    }

    /// The logarithm of the odds that the colour to move wins.
    #[inline(always)]
    pub fn value(&self, second: &[f32; HIDDEN]) -> f32 {
        dot(second, &self.value)
    }

    /// What each of a point's features is worth to a move there, as the board stands.
    #[inline(always)]
    pub fn preferences(&self, first: &[f32; HIDDEN]) -> [f32; FEATURES] {
        layer(first, &self.policy, &self.policy_bias)
    }
}

/// Puts the features of `color` first, or back again.
#[inline(always)]
pub fn facing<T: Copy>(color: Color, features: &[T; FEATURES]) -> [T; FEATURES] {
    match color {
        Color::Black => *features,
        Color::White => {
            let mut swapped = *features;
            swapped[..WIDTH].copy_from_slice(&features[WIDTH..]);
            swapped[WIDTH..].copy_from_slice(&features[..WIDTH]);
            swapped
        }
    }
}

impl Weights {
    /// The weights that self-play has found.
    pub(in crate::gomoku) fn trained() -> Box<Self> {
        let (stored, _) = include_bytes!("weights.bin").as_chunks();
        let mut weights = bytemuck::zeroed_box::<Self>();
        for (weight, &bytes) in weights.numbers_mut().iter_mut().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / STORED_ONE;
        }
        weights
    }

    /// The weights as whole numbers of 16 bits, with the low byte first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
        self.numbers().iter().flat_map(bytes).collect()
    }

    /// Every weight, in the order of the file.
    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(bytemuck::bytes_of(self))
    }

    /// Every weight, to be changed.
    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(bytemuck::bytes_of_mut(self))
    }

    /// What each pattern of `color` adds to a point's features.
    #[inline(always)]
    pub fn effects(&self, color: Color, rule: Rule) -> Vec<Aligned<[f32; FEATURES]>> {
        let mut effects = vec![Aligned([0.0; FEATURES]); PATTERNS];
        for (pattern, effect) in effects.iter_mut().enumerate().skip(1) {
            let family = TABLES.families[pattern];
            for (side, viewer) in [color, !color].into_iter().enumerate() {
                let in_role = &self.roles[Role::of(viewer, rule) as usize];
                let effect = &mut effect.0.as_chunks_mut().0[viewer.index()];
                add_scaled(effect, 1.0, &self.patterns[pattern][side]);
                add_scaled(effect, 1.0, &self.families[family][side]);
                add_scaled(effect, 1.0, &in_role[family][side]);
            }
        }
        effects
    }
}
