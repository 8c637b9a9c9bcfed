//! What one thread has learnt about moves and about the evaluation's errors.

use super::Value;

/// The bound on each statistic.
const LIMIT: i32 = 10_000;
/// The number of move codes.
const CODES: usize = 1 << 16;
/// The number of entries for each kind of correction key.
const CORRECTION_KEYS: usize = 1 << 12;
/// Captures are told apart by what they gain, in this many steps.
const GAINS: usize = 8;

/// The history slots of the last move and of the one before it.
pub(super) type RecentMoves = [Option<usize>; 2];

/// A move as the statistics know it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MoveInfo {
    pub(super) code: u16,
    pub(super) slot: usize,
    pub(super) gain: Value,
}

pub(super) struct History {
    slots: usize,
    /// How often a quiet move was best, by turn and code.
    quiets: Vec<i16>,
    /// The same, by the slots of an earlier move and of this one. The last row stays empty, and
    /// stands for a pass.
    continuations: Vec<i16>,
    /// How often a capture was best, by slot and gain.
    captures: Vec<i16>,
    /// How far the search was above the evaluation, by turn and correction key.
    corrections: Vec<i16>,
}

/// Moves a statistic by `change`, less and less as it nears the limit.
fn apply_gravity(statistic: &mut i16, change: i32) {
    let old = i32::from(*statistic);
    *statistic = (old + change - old * change.abs() / LIMIT) as i16;
}

impl History {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            slots,
            quiets: vec![0; 2 * CODES],
            continuations: vec![0; (slots + 1) * slots],
            captures: vec![0; slots * GAINS],
            corrections: vec![0; 2 * 3 * CORRECTION_KEYS],
        }
    }

    /// How well a move has done, up to three times the limit either way.
    #[inline]
    pub(super) fn score(&self, turn: usize, recent_moves: RecentMoves, mv: MoveInfo) -> i32 {
        if mv.gain > 0 {
            return self.captures[capture_index(mv)].into();
        }
        self.quiet_scores(turn, recent_moves)(mv.code, mv.slot)
    }

    /// The [`score`](Self::score) of each quiet move in one position, by its code and slot.
    #[inline(always)]
    pub(super) fn quiet_scores(
        &self,
        turn: usize,
        recent_moves: RecentMoves,
    ) -> impl Fn(u16, usize) -> i32 {
        let row = |earlier: Option<usize>| {
            &self.continuations[earlier.unwrap_or(self.slots) * self.slots..][..self.slots]
        };
        let (last, before) = (row(recent_moves[0]), row(recent_moves[1]));
        let quiets = &self.quiets[turn * CODES..][..CODES];
        move |code, slot| {
            i32::from(quiets[usize::from(code)]) + i32::from(last[slot]) + i32::from(before[slot])
        }
    }

    /// Notes that a move did well, or with a negative `bonus` badly.
    pub(super) fn reward(
        &mut self,
        turn: usize,
        recent_moves: RecentMoves,
        mv: MoveInfo,
        bonus: i32,
    ) {
        if mv.gain > 0 {
            return apply_gravity(&mut self.captures[capture_index(mv)], bonus);
        }
        apply_gravity(&mut self.quiets[turn * CODES + usize::from(mv.code)], bonus);
        for earlier in recent_moves.into_iter().flatten() {
            apply_gravity(&mut self.continuations[earlier * self.slots + mv.slot], bonus);
        }
    }

    /// What to add to the evaluation of a position with these correction keys.
    #[inline]
    pub(super) fn correction(&self, turn: usize, correction_keys: [u16; 3]) -> Value {
        correction_indices(turn, correction_keys)
            .map(|index| i32::from(self.corrections[index]))
            .sum::<i32>()
            / 200
    }

    /// Notes that a search of `depth` plies came out `error` above the corrected evaluation.
    pub(super) fn correct(
        &mut self,
        turn: usize,
        correction_keys: [u16; 3],
        error: Value,
        depth: i32,
    ) {
        let change = (error * depth * 3 / 2).clamp(-LIMIT / 4, LIMIT / 4);
        for index in correction_indices(turn, correction_keys) {
            apply_gravity(&mut self.corrections[index], change);
        }
    }
}

/// What the best move of a search of `depth` plies earns, and what those before it lose.
pub(super) fn bonus(depth: i32) -> i32 {
    (170 * depth - 70).min(1600)
}

fn capture_index(mv: MoveInfo) -> usize {
    mv.slot * GAINS + (mv.gain as usize / 128).min(GAINS - 1)
}

fn correction_indices(turn: usize, correction_keys: [u16; 3]) -> impl Iterator<Item = usize> {
    (0..3).map(move |kind| {
        (3 * turn + kind) * CORRECTION_KEYS + usize::from(correction_keys[kind]) % CORRECTION_KEYS
    })
}
