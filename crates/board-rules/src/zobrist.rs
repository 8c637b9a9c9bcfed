//! The source of the keys that positions' hashes are made of.

/// The `n`th output of the `SplitMix64` generator from a seed of 0, counted from 1.
///
/// Different numbers give different keys, and the keys are the same on every platform.
///
/// ```
/// assert_eq!(board_rules::zobrist::split_mix(1), 0xe220_a839_7b1d_cdaf);
/// ```
#[inline]
pub const fn split_mix(n: u64) -> u64 {
    let mut key = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
