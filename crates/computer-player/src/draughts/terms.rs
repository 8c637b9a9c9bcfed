//! What the evaluation counts. Each game's file of weights has a table for each term.

/// A weight for a full board and one for an empty board, for every feature.
pub type Weights = crate::weights::Weights<2>;

/// The ways to fill a square and its four neighbours with men of either side.
const SHAPES: usize = 243;
/// The ways to fill the eight dark squares of a block of four rows and columns.
const BLOCKS: usize = 6561;
/// The weights are in this fraction of a point, since most patterns are worth only a few points.
pub const WEIGHT_SCALE: i16 = 4;

crate::weights::terms! {
    /// Being the one to move.
    TEMPO[];
    /// Being to move while the other side threatens a capture.
    THREATENED[];
    /// A man.
    MAN[];
    /// A king.
    KING[];
    /// Having any king at all.
    FIRST_KING[];
    /// A man, by the rows that it has still to go.
    MAN_ROW[10];
    /// A man, by its square's bit.
    MAN_PLACE[54];
    /// A king, by its square's bit.
    KING_PLACE[54];
    /// The men's steps that do not walk into a capture.
    SAFE_STEPS[12] smooth 1;
    /// A square that a king can reach.
    KING_REACH[];
    /// How far the men's weight is to one wing.
    LOPSIDED[12] smooth 1;
    /// A man that no enemy man can stop, by the rows that it has still to go.
    RUNAWAY[5];
    /// The men on and around an inner square of the side's own half.
    SHAPE[SHAPES];
    /// The same, by that square.
    SHAPE_AT[16, SHAPES];
    /// The men in one of the overlapping blocks that cover the side's own half. Most are rare, and lean
    /// on the shapes within them.
    BLOCK[8, BLOCKS];
}
