//! The principal variation search, steered by the network.
//!
//! Depth is spent in fractions of a ply. The block of a four is free and the answer to an open three
//! is cheap, so a chain of threats (VCT) is followed far beyond the nominal depth, while a move costs
//! more the less the network likes it. Every position is first tried for a win by [fours](vcf).
//!
//! Moves are dropped only once one has been found that does not lose. Those far from the stones are
//! tried only to [prove](proof) a loss.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    board::FourStatus,
    history::RecentMoves,
    move_loop::Node,
    network::Inference,
    picker::code,
    selectivity::Selectivity,
    vcf,
    window::Window,
    worker::{GREATEST_NETWORK_ESTIMATE, Worker, estimate},
};
use crate::alphabeta::{
    NodeType, Value, proof,
    table::{Bound, Entry},
    value::{self, MOST_PLIES},
};

/// With less depth than this, a poor position is not searched even for a quicker win than one known.
const SHALLOW: f32 = 4.0;

impl Worker<'_> {
    /// The value of the position. Once the counter is spent, it means nothing.
    pub(super) fn search(&mut self, window: Window) -> Value {
        self.frame().line.clear();
        if self.counter.tick() {
            return 0;
        }
        if self.board.position().winner().is_some() {
            return -self.win_in(0);
        }
        match self.board.four_status() {
            FourStatus::Win(_) => self.win_in(1),
            FourStatus::Lost => -self.win_in(2),
            _ if self.ply >= MOST_PLIES || self.board.position().is_over() => 0,
            FourStatus::Block(block) => {
                let value = -self.after(block, |worker| worker.search(window.child(0.0)));
                if window.kind == NodeType::Pv {
                    self.update_pv(block);
                }
                value
            }
            FourStatus::Nothing => {
                let (Break(value) | Continue(value)) = self.search_freely(window);
                value
            }
        }
    }

    /// Searches a position in which nobody has a four.
    fn search_freely(&mut self, window: Window) -> ControlFlow<Value, Value> {
        if window.alpha >= self.win_in(3) {
            return Break(self.win_in(3));
        }
        let mut inference = None;
        let hash_entry = if let Some(entry) = self.probe() {
            entry
        } else {
            let entry = self.evaluate_new(&mut inference);
            self.store(entry);
            entry
        };
        let recent = RecentMoves::on(&self.board);
        let estimate = self.corrected(hash_entry.estimate, recent);
        self.prune_node(window, Entry { estimate, ..hash_entry })?;

        let mut node = self.search_moves(window, Entry { estimate, ..hash_entry }, inference);
        if value::is_proven_loss(node.value) && node.value < window.beta {
            node.value = self.confirm_loss(&node);
        }
        if self.counter.is_spent() {
            return Break(0);
        }
        let bound = Bound::of(node.value, window.alpha, window.beta);
        if !value::is_decisive(node.value) {
            if bound == Bound::Exact || (bound == Bound::AtLeast) == (node.value > estimate) {
                self.history.correct(recent, node.value - estimate, window.depth);
            }
            if bound == Bound::AtLeast && !value::is_decisive(window.beta) {
                node.value -=
                    self.skill.selectivity.discount(node.value - window.beta, window.depth);
            }
        }
        let (code, depth) = (node.best.map_or(0, code), window.stored_depth());
        self.store(Entry { code, value: node.value, depth, bound, ..hash_entry });
        Continue(node.value)
    }

    /// The network's estimate, allowing for how it has erred after the same moves.
    fn corrected(&self, estimate: Value, recent: RecentMoves) -> Value {
        if estimate.abs() >= GREATEST_NETWORK_ESTIMATE {
            return estimate;
        }
        let correction = self.skill.selectivity.correction * self.history.correction(recent);
        (estimate + correction as Value)
            .clamp(-GREATEST_NETWORK_ESTIMATE, GREATEST_NETWORK_ESTIMATE)
    }

    /// The value of a node whose candidates all lose, once the other points are allowed for.
    fn confirm_loss(&mut self, node: &Node) -> Value {
        let Node { window, value, cost, .. } = *node;
        let omitted = self.board.omitted_defences();
        proof::confirm_loss(value, window.alpha, window.beta, omitted, |point, alpha, beta| {
            self.search_move(point, Window { alpha, beta, ..window }, false, cost, 0.0)
        })
    }

    /// What can be told of a new position without searching it: a win by fours, or an estimate.
    fn evaluate_new(&mut self, inference: &mut Option<Inference>) -> Entry {
        let mut entry = Entry {
            code: 0,
            value: 0,
            estimate: 0,
            depth: 0,
            bound: Bound::Unknown,
            was_pv: false,
        };
        if let Some(win) = vcf::find(&mut self.board, self.skill.fours) {
            (entry.code, entry.value) = (code(win.first), self.win_in(win.plies));
            (entry.estimate, entry.bound) = (GREATEST_NETWORK_ESTIMATE, Bound::AtLeast);
        } else {
            entry.estimate = estimate(inference.insert(self.evaluator.inference(&self.board)));
        }
        entry
    }

    /// Gives a value without trying the moves, if the position's `hash_entry` settles it.
    fn prune_node(&self, window: Window, hash_entry: Entry) -> ControlFlow<Value> {
        let Window { kind, depth, alpha, beta } = window;
        let is_decided = value::is_decisive(hash_entry.value) && hash_entry.settles(0);
        let guess = if hash_entry.settles(hash_entry.estimate) {
            hash_entry.value
        } else {
            hash_entry.estimate
        };
        let Selectivity { reverse_futility_margin, futility_margin, least_answer_depth, .. } =
            self.skill.selectivity;
        if depth <= 0.0 || depth <= least_answer_depth && self.board.is_threatened() {
            let guess = guess.clamp(-GREATEST_NETWORK_ESTIMATE, GREATEST_NETWORK_ESTIMATE);
            return Break(if is_decided { hash_entry.value } else { guess });
        }
        if kind == NodeType::Pv {
            return Continue(());
        }
        if hash_entry.settles(beta) {
            let is_deep_enough = hash_entry.depth >= window.stored_depth();
            if is_deep_enough || is_decided && (hash_entry.value >= beta) == (hash_entry.value > 0)
            {
                return Break(hash_entry.value);
            }
        }
        if value::is_decisive(guess) {
            return Continue(());
        }
        if guess - reverse_futility_margin.at(depth) >= beta && !value::is_loss(beta) {
            return Break(guess.midpoint(beta));
        }
        if guess + futility_margin.at(depth) <= alpha && (depth < SHALLOW || !value::is_win(alpha))
        {
            return Break(guess);
        }
        Continue(())
    }
}
