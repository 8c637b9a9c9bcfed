//! Which of the network's rows a position uses.

use arrayvec::ArrayVec;
use xiangqi_rules::{Color, File, Piece, Position, Role, Square};

use super::activity;
use crate::{alphabeta::Value, xiangqi::piece_value};

/// The ways of looking at the board: from Red's side, the same mirrored, and then Black's two.
pub const VIEWS: usize = 4;
/// The number of sets of output weights, for armies from the smallest to the fullest.
pub const PHASES: usize = 4;

/// The rows begin with one for each piece on each point. This one, for a vacant point, is all zeros.
pub const VACANT: usize = Piece::ALL.len() * Square::ALL.len();
/// Where the rows for activity begin. Each feature has one for the viewer's side, and then the other's.
const ACTIVITY: usize = VACANT + 1;
/// The row of the biases.
pub const BIASES: usize = ACTIVITY + 2 * activity::FEATURES;
/// Where the output weights begin. Each phase has a row for the side to move, and then the other's.
pub const OUTPUTS: usize = BIASES + 1;
/// The number of rows.
pub const ROWS: usize = OUTPUTS + 2 * PHASES;
/// The most rows that add up in one view.
pub(super) const MOST_ADDED: usize = 1 + 32 + 2 * activity::MOST_AT_ONCE;

/// What is on a point, as the row that it has in Red's view.
#[derive(Clone, Copy, Debug)]
pub struct Placement(u16);

impl Placement {
    pub(super) const VACANT: Self = Self(VACANT as u16);

    #[inline(always)]
    pub(super) const fn new(piece: Piece, square: Square) -> Self {
        Self((piece.index() * Square::ALL.len() + square.index()) as u16)
    }

    /// Its row in each view.
    #[inline(always)]
    pub fn rows(self) -> [usize; VIEWS] {
        let [one, two, three, four] = SEEN[usize::from(self.0)];
        [one.0.into(), two.0.into(), three.0.into(), four.0.into()]
    }
}

/// How each placement looks in each view.
static SEEN: [[Placement; VIEWS]; VACANT + 1] = {
    const fn mirrored(square: Square) -> Square {
        Square::new(File::ALL[File::ALL.len() - 1 - square.file().index()], square.rank())
    }
    let (mut table, mut index) = ([[Placement::VACANT; VIEWS]; VACANT + 1], 0);
    while index < VACANT {
        let piece = Piece::ALL[index / Square::ALL.len()];
        let square = Square::ALL[index % Square::ALL.len()];
        let swapped = piece.role.of(Color::ALL[1 - piece.color.index()]);
        table[Placement::new(piece, square).0 as usize] = [
            Placement::new(piece, square),
            Placement::new(piece, mirrored(square)),
            Placement::new(swapped, square.rotated()),
            Placement::new(swapped, mirrored(square.rotated())),
        ];
        index += 1;
    }
    table
};

/// A feature of one side's activity, which looks the same in a mirror.
#[derive(Clone, Copy, Debug)]
pub struct Activity(u16);

impl Activity {
    /// Calls `note` with each feature that `position` has.
    #[inline(always)]
    pub(super) fn find(position: &Position, mut note: impl FnMut(Self)) {
        activity::describe(
            position,
            #[inline(always)]
            |color, feature| note(Self((2 * feature + color.index()) as u16)),
        );
    }

    /// Its row in Red's views, and in Black's.
    #[inline(always)]
    pub fn rows(self) -> [usize; 2] {
        [ACTIVITY + usize::from(self.0), ACTIVITY + usize::from(self.0 ^ 1)]
    }
}

/// The row of output weights for Red's views, and for Black's.
#[inline(always)]
pub(super) fn output_rows(position: &Position) -> [usize; 2] {
    let both = |role| position.pieces_of(Color::Red, role) | position.pieces_of(Color::Black, role);
    let strength = 2 * both(Role::Chariot).len() + (both(Role::Horse) | both(Role::Cannon)).len();
    let (first, turn) =
        (OUTPUTS + 2 * (strength.max(1) - 1).min(15).div_euclid(4), position.turn());
    [first + turn.index(), first + (!turn).index()]
}

/// The lead in material of the side to move. The network learns what to add to it, so that an army
/// far stronger than any that it has seen is still judged so.
#[inline(always)]
pub(super) fn material(position: &Position) -> Value {
    let count = |color, role| position.pieces_of(color, role).len() as Value;
    let lead =
        |role| piece_value(role) * (count(position.turn(), role) - count(!position.turn(), role));
    (lead(Role::Advisor) + lead(Role::Elephant) + lead(Role::Soldier)) / 2
        + lead(Role::Horse)
        + lead(Role::Chariot)
        + lead(Role::Cannon)
}

/// All that the network sees of a position, listed for training.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// One for each piece.
    pub placements: ArrayVec<Placement, 32>,
    /// Both sides' features.
    pub activities: ArrayVec<Activity, { 2 * activity::MOST_AT_ONCE }>,
    /// The row of output weights for Red's views, and for Black's.
    pub outputs: [u16; 2],
    /// What the network's output is added to.
    pub material: i16,
}

impl Inputs {
    /// The inputs for `position`.
    pub fn new(position: &Position) -> Self {
        let placement = |square| Some(Placement::new(position.piece_at(square)?, square));
        let mut activities = ArrayVec::new();
        Activity::find(position, |activity| activities.push(activity));
        Self {
            placements: position.occupied().into_iter().filter_map(placement).collect(),
            activities,
            outputs: output_rows(position).map(|row| row as u16),
            material: material(position) as i16,
        }
    }
}
