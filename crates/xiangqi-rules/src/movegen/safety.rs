//! Keeping the general out of check.

use crate::{Bitboard, Color, Role, Square, attacks, board::Board};

/// How checks and pins limit the moves of the general's own side.
pub(super) struct Constraints {
    /// Where a piece may land and leave the general safe, if it is not itself `pinned`.
    pub(super) safe: Bitboard,
    /// The pieces whose leaving changes the threats. The screen of a checking cannon counts as pinned.
    pub(super) pinned: Bitboard,
}

impl Constraints {
    pub(super) const NONE: Self = Self { safe: Bitboard::FULL, pinned: Bitboard::EMPTY };

    /// The constraints on `us`, as if only `occupied` held pieces.
    ///
    /// A move lifts a piece and puts it down. With the piece left out of `occupied`, `safe` is
    /// exactly where it may be put down, so pins, screens and double checks need no cases of their
    /// own.
    #[inline(always)]
    pub(super) fn new(board: &Board, us: Color, occupied: Bitboard) -> Self {
        let general = board.general(us);
        let enemy = |role| board.pieces_of(!us, role);
        let Self { mut safe, mut pinned } = Self::NONE;

        let sliders = enemy(Role::Chariot) | enemy(Role::Cannon) | enemy(Role::General);
        for slider in sliders & Bitboard::cross(general) {
            let between = Bitboard::between(general, slider);
            let blockers = between & occupied;
            let screens = usize::from(enemy(Role::Cannon).contains(slider));
            if blockers.len() == screens {
                safe &= (between - blockers).with(slider);
                pinned |= blockers;
            } else if blockers.len() == screens + 1 {
                pinned |= blockers;
            } else if blockers.is_empty() {
                safe -= between;
            }
        }
        for horse in horses_near(board, us, general) {
            let leg = Bitboard::single(attacks::halfway(horse, general));
            if (leg & occupied).is_empty() {
                safe &= leg.with(horse);
            }
            pinned |= leg;
        }
        for (steps, step) in attacks::soldier_steps(invading_soldiers(board, us), !us) {
            let check = steps & board.pieces_of(us, Role::General);
            if !check.is_empty() {
                safe &= check.shift(-step);
            }
        }
        Self { safe, pinned: pinned & board.pieces(us) }
    }
}

/// Whether the general is not in check, and no move of another piece can expose it. Most positions
/// pass this quick test.
#[inline(always)]
pub(super) fn is_unconstrained(board: &Board, us: Color) -> bool {
    let general = board.general(us);
    let (file, rank) = (general.file(), general.rank());
    let by_soldiers = soldier_attacks(board, us) & board.pieces_of(us, Role::General);
    let on_file = board.file(file).may_be_attacked(rank.index(), !us);
    let on_rank = board.rank(rank).may_be_attacked(file.index(), !us);
    !(on_file | on_rank) & (horses_near(board, us, general) | by_soldiers).is_empty()
}

/// Whether our general is attacked where it stands.
#[inline(always)]
pub(super) fn is_check(board: &Board, us: Color) -> bool {
    let general = board.general(us);
    let mut attacked = soldier_attacks(board, us);
    horses_near(board, us, general).for_each(|horse| attacked |= board.horse_reach(horse));
    attacked.contains(general) | is_attacked_by_slider(board, us, general)
}

/// Those of the palace `points`, each a step from our general, where it would not be attacked.
#[inline(always)]
pub(super) fn safe_steps(board: &Board, us: Color, points: Bitboard) -> Bitboard {
    let mut safe_steps = points - soldier_attacks(board, us);
    let horses = board.pieces_of(!us, Role::Horse) & Bitboard::half(us);
    horses.for_each(|horse| safe_steps -= board.horse_reach(horse));
    (safe_steps & Bitboard::palace(us)).for_each(|to| {
        if is_attacked_by_slider(board, us, to) {
            safe_steps -= to.into();
        }
    });
    safe_steps
}

/// Whether a chariot, a cannon or the other general would bear on our general if it went to `to`.
#[inline(always)]
fn is_attacked_by_slider(board: &Board, us: Color, to: Square) -> bool {
    // The general vacates a point of one of the two lines. On the other, the same place is its
    // destination, which blocks nothing either way.
    let (from, file, rank) = (board.general(us), to.file(), to.rank());
    let on_file = board.file(file).is_attacked(rank.index(), from.rank().index(), !us);
    let on_rank = board.rank(rank).is_attacked(file.index(), from.file().index(), !us);
    on_file | on_rank
}

/// The enemy horses a jump away from our general, blocked or not.
#[inline(always)]
fn horses_near(board: &Board, us: Color, general: Square) -> Bitboard {
    board.pieces_of(!us, Role::Horse) & attacks::horse_jumps(general, 0) & Bitboard::half(us)
}

#[inline(always)]
fn invading_soldiers(board: &Board, us: Color) -> Bitboard {
    board.pieces_of(!us, Role::Soldier) & Bitboard::half(us)
}

/// The points of our palace that enemy soldiers attack.
#[inline(always)]
fn soldier_attacks(board: &Board, us: Color) -> Bitboard {
    attacks::soldier_attacks(invading_soldiers(board, us), !us) & Bitboard::palace(us)
}
