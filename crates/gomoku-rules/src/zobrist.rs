//! The keys whose exclusive or is a position's hash. They are the same on every platform.

use board_rules::zobrist::split_mix;

use crate::{Color, Point, Rules, opening::Progress};

pub(crate) const WHITE_TO_MOVE: u64 = key(0, 0);

#[inline]
pub(crate) const fn stone(point: Point, color: Color) -> u64 {
    key(1 + color as u64, point.index() as u64)
}

pub(crate) fn progress(Progress { phase, fifths }: Progress) -> u64 {
    let start = key(3, u64::from(fifths.due) << 8 | phase as u64);
    fifths.offered().iter().fold(start, |hash, point| hash ^ key(5, point.index() as u64))
}

pub(crate) const fn rules(rules: Rules) -> u64 {
    key(4, (rules.size() as u64) << 8 | (rules.rule() as u64) << 4 | rules.opening() as u64)
}

/// Computing a key costs no more than fetching it from a table would.
#[inline]
const fn key(kind: u64, index: u64) -> u64 {
    split_mix((kind << 16) + index + 1)
}
