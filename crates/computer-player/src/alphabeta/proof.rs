//! What makes a win *proven*: it is forced under the rules, within the plies that are announced.
//!
//! Pruning never ends in a decisive value, since moves are skipped only once one has been found that
//! does not lose. Other short cuts could, and each is guarded:
//!
//! - A search may leave unlikely moves out altogether. [`confirm_loss`] tries them.
//! - A repetition may be judged before it is complete. [`confirm_win`] plays it out.
//! - A verdict may rest on the way to a position. No proof that uses one is kept in the hash table.
//! - A proof in the table may be cut short by a draw. It is not used if it is too long for
//!   [the plies that are left](super::Searchable::plies_left), and [`Repeated`] sets aside those that
//!   could lead into a threefold repetition.

use super::{
    Value,
    value::{self, SLOWEST_PROVEN_LOSS},
};

/// The value of a position in which every move that was searched is a proven `loss` or worse.
///
/// It stays proven only if the `omitted` moves lose too. They are not tried if an unproven loss fails
/// low just as well, so proofs cost nothing until a game is decided. `search` is given a move, an
/// alpha and a beta.
pub(crate) fn confirm_loss<M>(
    loss: Value,
    alpha: Value,
    beta: Value,
    omitted: impl IntoIterator<Item = M>,
    mut search: impl FnMut(M, Value, Value) -> Value,
) -> Value {
    let (unproven, mut slowest) = (value::unproven(loss), loss);
    for mv in omitted {
        if unproven <= alpha {
            return unproven;
        }
        if slowest >= beta {
            break;
        }
        let floor = slowest.max(alpha).min(SLOWEST_PROVEN_LOSS);
        slowest = slowest.max(search(mv, floor, beta.min(SLOWEST_PROVEN_LOSS + 1)));
        if !value::is_proven_loss(slowest) {
            return unproven;
        }
    }
    slowest
}

/// The value of a position that is an unproven `win`: the same, unless `search` proves one.
///
/// That is not tried if an unproven win fails high just as well. `search` is given an alpha.
pub(super) fn confirm_win(
    win: Value,
    alpha: Value,
    beta: Value,
    search: impl FnOnce(Value) -> Value,
) -> Value {
    let floor = alpha.max(-SLOWEST_PROVEN_LOSS - 1);
    if beta <= floor {
        win
    } else {
        let value = search(floor);
        if value > floor { value } else { win }
    }
}

/// The positions that have come up twice in a game, so that one more visit ends it.
///
/// The quickest win visits no position twice, so no other repetition can get in its way.
#[derive(Clone)]
pub(crate) struct Repeated(Vec<u64>);

impl Repeated {
    pub(crate) fn among(hashes: impl Iterator<Item = u64>) -> Self {
        let mut hashes: Vec<_> = hashes.collect();
        hashes.sort_unstable();
        let runs = hashes.chunk_by(|one, other| one == other);
        Self(runs.filter(|run| run.len() > 1).map(|run| run[0]).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn contains(&self, hash: u64) -> bool {
        self.0.binary_search(&hash).is_ok()
    }

    /// What to mix into the table's keys while these positions can recur. It hides the entries that
    /// were made when they were still free to visit.
    pub(crate) fn salt(&self) -> u64 {
        let mix = |salt: u64, hash: &u64| (salt ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0.iter().fold(0, mix)
    }
}
