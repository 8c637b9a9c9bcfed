//! Picks the build of the forbidden-point scan that suits the processor. All `unsafe` is here.

use crate::{PointSet, board::Board, foul};

/// Takes the forbidden points out of `points`, and counts them.
pub(crate) fn remove_forbidden(board: &Board, points: &mut PointSet) -> usize {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        // SAFETY: the processor has every feature that the function is compiled for.
        #[allow(unsafe_code)]
        return unsafe { x86::with_avx2(board, points) };
    }
    portably(board, points)
}

#[inline(never)]
fn portably(board: &Board, points: &mut PointSet) -> usize {
    foul::remove_forbidden(board, points)
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use std::is_x86_feature_detected;

    use super::{Board, PointSet, foul};

    #[inline]
    pub(super) fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn with_avx2(board: &Board, points: &mut PointSet) -> usize {
        foul::remove_forbidden(board, points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Rules, zobrist};

    #[test]
    fn the_portable_scan_agrees_with_the_one_chosen_for_this_processor() {
        let mut fouls = 0;
        for size in Rules::MIN_SIZE..=Rules::MAX_SIZE {
            let rules = Rules::RENJU.with_size(size).unwrap();
            for shift in 0..60 {
                let mut board = Board::new(rules);
                for point in rules.points() {
                    match (zobrist::stone(point, Color::Black) >> shift) % 16 {
                        0..4 => board.toggle(point, Color::Black),
                        4 => board.toggle(point, Color::White),
                        _ => {}
                    }
                }
                let (mut chosen, mut portable) = (board.vacant, board.vacant);
                let count = remove_forbidden(&board, &mut chosen);
                assert_eq!(portably(&board, &mut portable), count);
                assert_eq!(portable, chosen);
                fouls += count;
            }
        }
        assert!(fouls > 1000, "the boards must have fouls to find");
    }
}
