//! The points from which a piece gives check.

use xiangqi_rules::{Bitboard, Color, Move, Position, Role, Square};

/// For each point, those that are a horse's jump away.
static JUMPS: [Bitboard; 90] = {
    let mut table = [Bitboard::EMPTY; 90];
    let mut index = 0;
    while index < 90 * 25 {
        let (from, files, ranks) = (index / 25, (index % 5) as i8 - 2, (index / 5 % 5) as i8 - 2);
        if let (2, Some(to)) = ((files * ranks).abs(), Square::ALL[from].offset(files, ranks)) {
            table[from] = table[from].with(to);
        }
        index += 1;
    }
    table
};

/// The points a horse's jump from `square`, blocked or not.
#[inline(always)]
pub(super) fn jumps(square: Square) -> Bitboard {
    JUMPS[square.index()]
}

/// The other points of the file and the rank of `square`.
#[inline(always)]
pub(super) fn lines(square: Square) -> Bitboard {
    Bitboard::file(square.file()) ^ Bitboard::rank(square.rank())
}

/// Whether `mv` could give check. Most moves come nowhere near the general's lines.
#[inline]
pub(super) fn may_check(position: &Position, mv: Move) -> bool {
    let target = position.general(!position.turn());
    let (files, ranks) = (
        mv.from().file().index().abs_diff(target.file().index()),
        mv.from().rank().index().abs_diff(target.rank().index()),
    );
    // A piece may have stood on a line, or on the leg of a horse, which is diagonally next to the general.
    let uncovers = files * ranks <= 1;
    uncovers | (lines(target) | jumps(target)).contains(mv.to())
}

/// By role, the points from which an officer of `color` would give check. Blocked legs are overlooked.
#[inline(always)]
pub(super) fn check_points(position: &Position, color: Color) -> [Bitboard; Role::ALL.len()] {
    let target = position.general(!color);
    let mut check_points = [Bitboard::EMPTY; _];
    check_points[Role::Horse.index()] = jumps(target);
    [check_points[Role::Chariot.index()], check_points[Role::Cannon.index()]] =
        position.lines_of_fire(target);
    check_points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xiangqi::evaluation::tests::positions;

    #[test]
    fn no_check_is_ruled_out() {
        for position in positions() {
            for mv in position.legal_moves().into_iter().filter(|&mv| !may_check(&position, mv)) {
                let mut after = position;
                after.play_unchecked(mv);
                assert!(!after.is_check(), "{mv} in {position}");
            }
        }
    }
}
