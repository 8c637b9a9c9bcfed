//! One file or rank as a few ten-bit masks, and what a sliding piece sees along it.
//!
//! The board keeps its nineteen lines up to date beside its bitboards. A chariot's or cannon's moves
//! along a line are then one look-up in one 20 KiB table, with no bits to gather first.

use core::{array, ops::BitXorAssign};

use crate::{Color, Piece, Role, table::table};

/// The pieces on a file or rank. Bit n of a mask is the line's nth point.
///
/// The eight masks fill one vector register, so moving a piece updates them all with one XOR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Line([u16; 8]);

/// The index of the first of two masks, one for each side's pieces.
const PIECES: usize = 0;
/// The index of the mask of all pieces.
const OCCUPIED: usize = 2;
/// `OCCUPIED` without its two ends, which hide nothing: the index into [`RAYS`].
const INNER: usize = 3;
/// Each side's chariots and then its cannons, in four masks. A general counts as a chariot, since
/// that is how it bears on the enemy palace, and no other point is asked about.
const SLIDERS: usize = 4;

impl Line {
    pub(crate) const EMPTY: Self = Self([0; 8]);

    /// A line that holds only `piece`, at `place`.
    #[inline(always)]
    pub(crate) fn single(piece: Piece, place: usize) -> &'static Self {
        &SINGLES[piece.index()][place]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color) -> u16 {
        self.0[PIECES + color.index()]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> u16 {
        self.0[OCCUPIED]
    }

    /// The rays from `place` along this line.
    #[inline(always)]
    pub(crate) fn rays(&self, place: usize) -> &'static Rays {
        &RAYS[place][usize::from(self.0[INNER] as u8)]
    }

    /// Bits 0 and 2 tell whether the points before and after `place` are occupied.
    #[inline(always)]
    pub(crate) fn neighbours(&self, place: usize) -> usize {
        (usize::from(self.occupied()) << 1 >> place) & 0b101
    }

    /// Whether `enemy` would attack a general at `place` along this line, with `vacated` empty.
    #[inline(always)]
    pub(crate) fn is_attacked(&self, place: usize, vacated: usize, enemy: Color) -> bool {
        let inner = self.0[INNER] & !(1 << vacated >> 1);
        let rays = &RAYS[place][usize::from(inner as u8)];
        self.has_sliders(enemy, [rays.open, rays.screened])
    }

    /// Whether `enemy` attacks a general at `place` along this line, or could after any one move
    /// by the general's side.
    #[inline(always)]
    pub(crate) fn may_be_attacked(&self, place: usize, enemy: Color) -> bool {
        self.has_sliders(enemy, self.rays(place).within_one_move)
    }

    #[inline(always)]
    fn has_sliders(&self, color: Color, [chariots, cannons]: [u16; 2]) -> bool {
        let join = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        let lane = SLIDERS + 2 * color.index();
        join(self.0[lane], self.0[lane + 1]) & join(chariots, cannons) != 0
    }
}

impl BitXorAssign<&Self> for Line {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: &Self) {
        self.0 = array::from_fn(|lane| self.0[lane] ^ other.0[lane]);
    }
}

static SINGLES: [[Line; 10]; 14] = table!([[Line::EMPTY; 10]; 14], |piece| {
    table!([Line::EMPTY; 10], |place| lone_piece(Piece::ALL[piece], 1 << place))
});

const fn lone_piece(Piece { color, role }: Piece, bit: u16) -> Line {
    let mut masks = [0; 8];
    masks[PIECES + color.index()] = bit;
    masks[OCCUPIED] = bit;
    masks[INNER] = bit >> 1 & 0xff;
    match role {
        Role::Chariot | Role::General => masks[SLIDERS + 2 * color.index()] = bit,
        Role::Cannon => masks[SLIDERS + 2 * color.index() + 1] = bit,
        _ => {}
    }
    Line(masks)
}

/// The rays both ways from one point of a line of ten. A rank has nine, and masks off the last.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(crate) struct Rays {
    /// The points with no piece in between: a chariot's reach.
    pub(crate) open: u16,
    /// The points with one piece in between: where a cannon captures.
    pub(crate) screened: u16,
    /// Where a chariot and a cannon attack from, or could after one move by the other side: the points
    /// with at most one piece in between, and those with at most two.
    within_one_move: [u16; 2],
}

static RAYS: [[Rays; 256]; 10] = table!([[rays_from(0, 0); 256]; 10], |place| {
    table!([rays_from(0, 0); 256], |inner| rays_from(place as i32, (inner as u16) << 1))
});

const fn rays_from(place: i32, occupied: u16) -> Rays {
    let mut behind = [0; 3];
    let mut step = -1;
    while step <= 1 {
        let (mut point, mut screens) = (place + step, 0);
        while 0 <= point && point < 10 && screens < 3 {
            behind[screens] |= 1 << point;
            screens += (occupied >> point & 1) as usize;
            point += step;
        }
        step += 2;
    }
    let [open, screened, doubly_screened] = behind;
    Rays { open, screened, within_one_move: [open | screened, open | screened | doubly_screened] }
}
