//! The search beyond the depth, which plays out captures and forced replies.

use super::{
    Searchable, Value, picker,
    table::{Bound, Entry},
    value,
    worker::{Entered, Pressure, Worker},
};

impl<P: Searchable> Worker<'_, P> {
    /// The value of the position once it has come to rest.
    pub(super) fn quiesce(&mut self, mut alpha: Value, beta: Value) -> Value {
        if let Entered::Leaf(value) | Entered::LikelyWin(value) = self.enter() {
            return value;
        }
        let hash_entry = if P::HASHES_QUIESCENCE { self.probe() } else { None };
        if let Some(entry) = hash_entry
            && beta - alpha == 1
            && entry.settles(beta)
        {
            return entry.value;
        }
        let is_forced = self.position.is_forced();
        let mut found = Entry {
            code: 0,
            value: self.loss(),
            estimate: 0,
            depth: 0,
            bound: Bound::AtMost,
            was_pv: hash_entry.is_some_and(|entry| entry.was_pv),
        };
        let hints = self.hints(hash_entry);
        if is_forced {
            self.frames[self.ply].picker.load(|moves| self.position.list_moves(moves), hints);
        } else {
            found.estimate = self.evaluate(hash_entry);
            found.value = best_guess(self.corrected(found.estimate), hash_entry);
            if found.value >= beta {
                if P::HASHES_QUIESCENCE && hash_entry.is_none() {
                    self.store(Entry { bound: Bound::Unknown, ..found });
                }
                return found.value;
            }
            alpha = alpha.max(found.value);
            self.frames[self.ply].picker.load(|moves| self.position.list_captures(moves), hints);
        }

        let futility_base =
            P::PRUNING.margin.map(|margin| found.value + 2 * margin).filter(|_| !is_forced);
        while let Some(mv) = self.next_move() {
            let loses_exchange = self.frame().picker.is_losing() && !value::is_loss(found.value);
            if loses_exchange && self.pressure(mv) != Pressure::OneEvasion {
                continue;
            }
            let move_info = picker::move_info(&self.position, mv);
            let value = match futility_base.map(|futility_base| futility_base + move_info.gain) {
                Some(most) if most <= alpha && self.pressure(mv) == Pressure::None => most,
                _ => {
                    self.play(mv, move_info);
                    let value = -self.quiesce(-beta, -alpha);
                    self.undo();
                    value
                }
            };
            if self.counter.is_spent() {
                return 0;
            }
            found.value = found.value.max(value);
            if value > alpha {
                (alpha, found.code) = (value, move_info.code);
                if value >= beta {
                    found.bound = Bound::AtLeast;
                    break;
                }
            }
            // One way out shows that it is not mate.
            if !value::is_loss(found.value) {
                self.frame().picker.drop_quiets();
            }
        }
        if P::HASHES_QUIESCENCE {
            self.store(found);
        }
        found.value
    }
}

/// An `estimate`, or what an earlier search says if that is known to be nearer the truth.
pub(super) fn best_guess(estimate: Value, hash_entry: Option<Entry>) -> Value {
    let better =
        hash_entry.filter(|entry| entry.settles(estimate) && !value::is_decisive(entry.value));
    better.map_or(estimate, |entry| entry.value)
}
