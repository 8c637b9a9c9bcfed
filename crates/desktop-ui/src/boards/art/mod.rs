//! What a game's board has beyond its diagram. A game that is not in the list gets plain art.

mod gomoku;
mod xiangqi;

use egui::{Vec2, vec2};
use referee::{GameSpec, Rules};

use super::{Scene, material::Wood};
use crate::look::Part;

/// Lengths are in units of the distance between neighbouring cells.
#[derive(Clone, Copy)]
pub(crate) struct Art {
    /// Whether the start screen gives the game a large picture.
    pub(crate) is_featured: bool,
    /// The moves that its picture shows, since an empty board would say nothing of its game.
    pub(crate) sample_moves: &'static str,
    /// What a board of lines is made of.
    pub(super) wood: Wood,
    /// The distance from the board's outermost lines to its edges.
    pub(super) margin: Vec2,
    /// The distance from the outermost lines to their labels.
    pub(super) label_distance: Vec2,
    pub(super) label_size: f32,
    /// The distance from the outermost lines to the frame around them, and the frame's width.
    pub(super) frame: (f32, f32),
    /// The picture of a role, for those who do not read the characters on pieces.
    pub(super) pictogram: fn(&str) -> Option<&'static [Part]>,
    /// Draws something in place of the inscriptions, where no font has their characters.
    pub(super) ornament: fn(&Scene<'_>),
}

impl Art {
    const PLAIN: Self = Self {
        is_featured: false,
        sample_moves: "",
        wood: Wood::KAYA,
        margin: vec2(1.1, 1.1),
        label_distance: vec2(0.76, 0.76),
        label_size: 0.3,
        frame: (-0.025, 0.05),
        pictogram: |_| None,
        ornament: |_| (),
    };

    pub(crate) fn of(game: GameSpec) -> Self {
        match game.variant().name {
            "xiangqi" => xiangqi::ART,
            "gomoku" => gomoku::ART,
            "renju" => gomoku::RENJU,
            "chinese-checkers" => Self { is_featured: true, ..Self::PLAIN },
            _ => Self::PLAIN,
        }
    }
}
