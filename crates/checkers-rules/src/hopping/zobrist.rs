//! The keys whose exclusive-or is a position's hash. They are the same on every platform.

use board_rules::zobrist::split_mix;

use super::standings::Standings;
use super::{Board, Hole, Player, Rules};

/// The key for one `value` of a `kind` of fact. The top byte keeps the kinds apart.
const fn key(kind: u8, value: u64) -> u64 {
    split_mix((kind as u64) << 56 | value)
}

const fn keys<const N: usize>(kind: u8) -> [u64; N] {
    let (mut keys, mut index) = ([0; N], 0);
    while index < N {
        keys[index] = key(kind, index as u64);
        index += 1;
    }
    keys
}

static PIECES: [u64; 6 * 256] = keys(1);
static TURNS: [u64; 6] = keys(2);

#[inline(always)]
pub(super) fn piece<B: Board>(owner: Player, hole: Hole<B>) -> u64 {
    PIECES[owner.index() * Hole::<B>::INDEX_LIMIT + hole.index()]
}

#[inline(always)]
pub(super) fn turn(player: Player) -> u64 {
    TURNS[player.index()]
}

pub(super) fn standings(standings: Standings) -> u64 {
    key(3, standings.fingerprint())
}

pub(super) fn rules<B: Board>(rules: Rules<B>) -> u64 {
    key(4, u32::from_le_bytes(rules.fingerprint()).into())
}
