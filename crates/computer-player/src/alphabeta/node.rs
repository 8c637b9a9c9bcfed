//! The principal variation search, with its pruning, reductions and extensions.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Forcing, Searchable, Value,
    history::{self, MoveInfo},
    picker, proof,
    quiescence::best_guess,
    table::{Bound, Entry},
    value::{self, INFINITE, MOST_PLIES},
    worker::{Entered, PLY, Pressure, Worker},
};

/// What is expected of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeType {
    /// Its exact value is wanted.
    Pv,
    /// One of its moves will refute the move that led to it.
    Cut,
    /// All of its moves will fail.
    All,
}

impl NodeType {
    /// The kind of a child that is searched with a null window.
    fn opposite(self) -> Self {
        if self == Self::Cut { Self::All } else { Self::Cut }
    }
}

/// One position under search.
#[derive(Clone, Copy)]
struct Node {
    kind: NodeType,
    depth: i32,
    alpha: Value,
    beta: Value,
    hash_entry: Option<Entry>,
    /// The corrected evaluation, unless the position is forced.
    estimate: Option<Value>,
    /// Whether that is better than on the same side's last turn.
    is_improving: bool,
    was_pv: bool,
    /// The code of a move to leave out, to see how good the rest are.
    excluded: Option<u16>,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    move_info: MoveInfo,
    /// How many moves came before it.
    index: i32,
    history_score: i32,
}

impl Candidate {
    fn is_quiet(self) -> bool {
        self.move_info.gain == 0
    }
}

impl<P: Searchable> Worker<'_, P> {
    /// The value of a position below the root. Outside the window it is only a bound.
    pub(super) fn search(
        &mut self,
        kind: NodeType,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Value {
        if depth <= 0 {
            return self.quiesce(alpha, beta);
        }
        match self.enter() {
            Entered::Leaf(value) => value,
            Entered::LikelyWin(win) => proof::confirm_win(win, alpha, beta, |alpha| {
                self.search_open(kind, depth, alpha, beta)
            }),
            Entered::Open => self.search_open(kind, depth, alpha, beta),
        }
    }

    /// The value of a position that the rules leave open.
    fn search_open(&mut self, kind: NodeType, depth: i32, alpha: Value, beta: Value) -> Value {
        let (alpha, beta) = (alpha.max(self.loss()), beta.min(value::win_at(self.ply + 1)));
        if alpha >= beta {
            return alpha;
        }
        let hash_entry = self.probe();
        if let Some(entry) = hash_entry
            && kind != NodeType::Pv
            && entry.depth >= depth
            && entry.settles(beta)
        {
            return entry.value;
        }

        let evaluation = (!self.position.is_forced()).then(|| self.evaluate(hash_entry));
        let estimate = evaluation.map(|evaluation| self.corrected(evaluation));
        let earlier = self.ply.checked_sub(2).and_then(|ply| self.frames[ply].estimate);
        self.frame().estimate = estimate;
        self.frames[self.ply + 1].killer = 0;
        self.frames[self.ply + 2].cutoffs = 0;
        let mut node = Node {
            kind,
            depth: depth.min(MOST_PLIES as i32),
            alpha,
            beta,
            hash_entry,
            estimate,
            is_improving: estimate > earlier,
            was_pv: kind == NodeType::Pv || hash_entry.is_some_and(|old| old.was_pv),
            excluded: None,
        };
        if let Break(value) = self.prune_node(&node) {
            return value;
        }
        // Internal iterative reduction: with no move to try first, a shallower search will find one
        // for the next iteration.
        if depth >= 4 && kind != NodeType::All && hash_entry.is_none_or(|entry| entry.code == 0) {
            node.depth -= 1;
        }
        let extension = match self.singular_extension(&node) {
            Continue(plies) => plies,
            Break(value) => return value,
        };

        let (mut value, best) = self.search_moves(node, extension);
        if value::is_proven_loss(value) {
            value = self.confirm_loss(&node, value);
        }
        if !self.counter.is_spent() {
            self.store_and_learn(&node, evaluation, value, best);
        }
        value
    }

    /// Gives a value without trying the moves, if the position is too good or too bad to matter.
    fn prune_node(&mut self, node: &Node) -> ControlFlow<Value> {
        let Node { kind, depth, alpha, beta, .. } = *node;
        let Some(estimate) = node.estimate else { return Continue(()) };
        if kind == NodeType::Pv || value::is_decisive(beta) {
            return Continue(());
        }
        let guess = best_guess(estimate, node.hash_entry);
        if let Some(margin) = P::PRUNING.margin {
            // Reverse futility pruning.
            if depth <= 8 && guess - margin * (2 * depth - i32::from(node.is_improving)) / 2 >= beta
            {
                return Break(guess.midpoint(beta));
            }
            // Razoring.
            if depth <= 3 && guess + margin * (2 + depth * depth * 2) < alpha {
                let value = self.quiesce(alpha, beta);
                if value <= alpha {
                    return Break(value);
                }
            }
        }
        // Null-move pruning.
        let follows_pass = self.frames[self.ply - 1].played.is_none();
        if depth >= 2 && guess >= beta && !follows_pass && self.position.pass() {
            self.frame().played = None;
            self.ply += 1;
            let reduction = 4 + depth / 4 + ((guess - beta) / 200).min(3);
            let value = -self.search(kind.opposite(), depth - reduction, -beta, -alpha);
            self.undo();
            if value >= beta {
                return Break(if value::is_win(value) { beta } else { value });
            }
        }
        Continue(())
    }

    /// The plies to add for the table's move: some if no other comes near it. If another also
    /// reaches beta, the node is settled.
    fn singular_extension(&mut self, node: &Node) -> ControlFlow<Value, i32> {
        let is_trusted = |entry: &Entry| {
            entry.code != 0
                && entry.depth >= node.depth - 3
                && matches!(entry.bound, Bound::AtLeast | Bound::Exact)
                && !value::is_decisive(entry.value)
        };
        let is_affordable = node.depth >= 6 && (self.ply as i32) < 2 * self.root_depth;
        let Some(entry) = node.hash_entry.filter(|entry| is_affordable && is_trusted(entry)) else {
            return Continue(0);
        };
        let singular_beta = entry.value - 3 * node.depth / 2;
        let others = Node {
            kind: if node.kind == NodeType::Cut { NodeType::Cut } else { NodeType::All },
            depth: (node.depth - 1) / 2,
            alpha: singular_beta - 1,
            beta: singular_beta,
            excluded: Some(entry.code),
            ..*node
        };
        let (value, _) = self.search_moves(others, 0);
        if value < singular_beta {
            Continue(1 + i32::from(node.kind != NodeType::Pv && value < singular_beta - 25))
        } else if singular_beta >= node.beta && node.kind != NodeType::Pv {
            Break(singular_beta)
        } else {
            Continue(-i32::from(entry.value >= node.beta || node.kind == NodeType::Cut))
        }
    }

    /// The best value among the moves, and the move if that is above alpha. The table's move is
    /// searched `extension` plies deeper.
    fn search_moves(&mut self, mut node: Node, extension: i32) -> (Value, Option<MoveInfo>) {
        let (turn, hints) = (self.position.turn(), self.hints(node.hash_entry));
        self.frames[self.ply].picker.load(|moves| self.position.list_moves(moves), hints);
        self.frame().failures.clear();
        let is_extended =
            P::FORCING == Forcing::OnlyMoveExtended && self.frame().picker.moves_left() == 1;
        let (mut best_value, mut best, mut index) = (-INFINITE, None, -1);
        while let Some(mv) = self.next_move() {
            let move_info = picker::move_info(&self.position, mv);
            if node.excluded == Some(move_info.code) {
                continue;
            }
            index += 1;
            let history_score = self.history.score(turn, hints.recent_moves, move_info);
            let candidate = Candidate { move_info, index, history_score };
            if !value::is_loss(best_value) && self.should_prune(&node, mv, candidate) {
                continue;
            }
            let extension = if move_info.code == hints.hash_move { extension } else { 0 };
            let extension = if is_extended { extension.max(1) } else { extension };
            self.play(mv, move_info);
            let value = self.search_child(&node, candidate, node.depth - 1 + extension);
            self.undo();
            if self.counter.is_spent() {
                return (0, None);
            }

            best_value = best_value.max(value);
            if value <= node.alpha {
                self.frame().failures.push(move_info);
                continue;
            }
            (node.alpha, best) = (value, Some(move_info));
            if node.kind == NodeType::Pv {
                self.update_pv(mv);
            }
            if value >= node.beta {
                self.frame().cutoffs += 1;
                break;
            }
        }
        (best_value.max(self.loss()), best)
    }

    /// The value of a node whose moves all lose, once the omitted ones are allowed for.
    fn confirm_loss(&mut self, node: &Node, loss: Value) -> Value {
        let omitted: Vec<_> = self.position.omitted_moves().into_iter().collect();
        proof::confirm_loss(loss, node.alpha, node.beta, omitted, |mv, alpha, beta| {
            let kind = if node.kind == NodeType::Pv { node.kind } else { NodeType::Cut };
            self.play(mv, picker::move_info(&self.position, mv));
            let value = -self.search(kind, node.depth - 1, -beta, -alpha);
            self.undo();
            value
        })
    }

    /// Whether a move is too unlikely to be worth searching, this near the leaves: by futility, its
    /// history or the static exchange evaluation.
    fn should_prune(&mut self, node: &Node, mv: P::Move, candidate: Candidate) -> bool {
        let depth = node.depth;
        // Late-move pruning.
        if let Some(breadth) = P::PRUNING.breadth
            && candidate.index
                >= breadth * (3 + depth * depth) / if node.is_improving { 4 } else { 8 }
        {
            self.frame().picker.drop_quiets();
        }
        let Some(margin) = P::PRUNING.margin.filter(|_| depth <= 9) else { return false };
        if !candidate.is_quiet() {
            return self.frame().picker.is_losing()
                && !self.position.wins_at_least(mv, -3 * margin * depth / 2)
                && self.pressure(mv) != Pressure::OneEvasion;
        }
        let reduction = self.late_move_reduction(depth, candidate.index) / PLY;
        let reduced_depth = (depth - 1 - reduction + candidate.history_score / 6000).max(0);
        let is_futile = node.estimate.is_some_and(|estimate| {
            estimate + margin * (3 + 2 * reduced_depth) * 2 / 3 <= node.alpha
        });
        let is_unpromising = is_futile || candidate.history_score < -3000 * depth;
        if !is_unpromising
            && self.position.wins_at_least(mv, -margin * reduced_depth * reduced_depth / 3)
        {
            return false;
        }
        match self.pressure(mv) {
            Pressure::None => true,
            Pressure::Forcing => !self.position.wins_at_least(mv, -3 * margin * depth / 2),
            Pressure::OneEvasion => false,
        }
    }

    /// The value for `node` of the move that was just played. A late move must first pass a
    /// shallower search with a null window.
    fn search_child(&mut self, node: &Node, candidate: Candidate, depth: i32) -> Value {
        let Node { kind, alpha, beta, .. } = *node;
        if candidate.index > 0 || kind != NodeType::Pv {
            let reduced = (depth - self.reduction(node, candidate)).max(1);
            if reduced < depth {
                let value = -self.search(NodeType::Cut, reduced, -alpha - 1, -alpha);
                if value <= alpha {
                    return value;
                }
            }
            let value = -self.search(kind.opposite(), depth, -alpha - 1, -alpha);
            if value <= alpha || kind != NodeType::Pv {
                return value;
            }
        }
        // The principal variation does not end on a forced reply.
        let depth = depth.max(self.position.is_forced().into());
        -self.search(NodeType::Pv, depth, -beta, -alpha)
    }

    /// The plies to take off the search of the move that was just played.
    fn reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        if candidate.index == 0
            || node.depth < 2
            || P::PRUNING.reduction == 0.0
            || self.position.has_one_evasion()
        {
            return 0;
        }
        let adjustments = [
            (candidate.is_quiet(), PLY * 3 / 4),
            (!candidate.is_quiet(), -PLY / 2),
            (node.kind == NodeType::Cut, PLY),
            (!node.is_improving, PLY / 2),
            (self.frames[self.ply].cutoffs > 3, PLY * 3 / 4),
            (node.was_pv, -PLY),
            (candidate.move_info.code == self.frames[self.ply - 1].killer, -PLY / 2),
            (P::FORCING == Forcing::ReducedLess && self.position.is_forced(), -PLY),
        ];
        let adjustment: i32 =
            adjustments.into_iter().map(|(applies, plies)| i32::from(applies) * plies).sum();
        (self.late_move_reduction(node.depth, candidate.index) + adjustment
            - candidate.history_score / 8)
            / PLY
    }

    /// Stores the result of a node, and learns from it.
    fn store_and_learn(
        &mut self,
        node: &Node,
        evaluation: Option<Value>,
        value: Value,
        best: Option<MoveInfo>,
    ) {
        let entry = Entry {
            code: best.map_or(0, |best| best.code),
            value,
            estimate: evaluation.unwrap_or(0),
            depth: node.depth,
            bound: Bound::of(value, node.alpha, node.beta),
            was_pv: node.was_pv,
        };
        self.store(entry);

        let (turn, bonus) = (self.position.turn(), history::bonus(node.depth));
        if let Some(best) = best {
            let recent_moves = self.recent_moves(self.ply);
            let frame = &mut self.frames[self.ply];
            self.history.reward(turn, recent_moves, best, bonus);
            for &failure in frame.failures.iter().filter(|mv| best.gain == 0 || mv.gain > 0) {
                self.history.reward(turn, recent_moves, failure, -bonus);
            }
            if best.gain == 0 {
                frame.killer = best.code;
            }
        } else if let Some(last) = self.frames[self.ply - 1].played
            && last.gain == 0
            && node.kind != NodeType::All
        {
            // The opponent's move turned out better than was expected.
            self.history.reward(1 - turn, self.recent_moves(self.ply - 1), last, bonus / 2);
        }

        if let (Some(estimate), Some(correction_keys)) =
            (node.estimate, self.position.correction_keys())
            && best.is_none_or(|best| best.gain == 0)
            && entry.settles(estimate)
        {
            self.history.correct(turn, correction_keys, value - estimate, node.depth);
        }
    }
}
