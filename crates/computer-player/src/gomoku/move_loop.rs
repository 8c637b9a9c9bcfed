//! The search of a node's moves, likeliest first, each as deeply as it deserves.

use std::{
    mem,
    ops::ControlFlow::{self, Break, Continue},
};

use arrayvec::ArrayVec;
use gomoku_rules::Point;

use super::{
    history::RecentMoves,
    lines::Threat,
    network::Inference,
    picker::decode,
    selectivity::{Selectivity, SingularExtension},
    window::Window,
    worker::Worker,
};
use crate::alphabeta::{
    NodeType, Value,
    table::{Bound, Entry},
    value,
};

/// A smaller reduction saves too little to risk searching twice.
const LEAST_REDUCTION: f32 = 0.3;
/// A move that does well in a reduced search still costs this much.
const LEAST_COST: f32 = 0.2;
/// Singular moves are not extended further from the root than this, so that a line of them ends.
const LAST_SINGULAR_PLY: usize = 40;
/// How far the stored search of a singular move may fall short, in the hash table's steps.
const SINGULAR_SHORTFALL: i32 = 5;

/// A position whose moves are being searched.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) window: Window,
    /// What a move costs, before any reduction.
    pub(super) cost: f32,
    pub(super) value: Value,
    pub(super) best: Option<Point>,
    /// The network's output. It is not computed until it is needed, if the table had the estimate.
    inference: Option<Inference>,
    estimate: Value,
    is_threatened: bool,
    /// The move that was best here before.
    hash_move: Option<Point>,
    /// How many moves have been searched, from the first that did not lose.
    tried: u16,
    /// The first of the moves that did not refute the position.
    failed: ArrayVec<Point, 16>,
}

impl Worker<'_> {
    /// Searches the moves of a position, of which the table has `hash_entry`.
    #[inline]
    pub(super) fn search_moves(
        &mut self,
        window: Window,
        hash_entry: Entry,
        inference: Option<Inference>,
    ) -> Node {
        let is_threatened = self.board.is_threatened();
        let mut node = Node {
            window,
            cost: if is_threatened { self.skill.selectivity.answer_cost } else { 1.0 },
            // With no answer to an open three: this move, a straight four, a block and the five.
            value: -self.win_in(4),
            best: None,
            inference,
            estimate: hash_entry.estimate,
            is_threatened,
            hash_move: decode(hash_entry.code),
            tried: 0,
            failed: ArrayVec::new(),
        };
        self.frames[self.ply + 2].killer = None;
        if let Some(point) = node.hash_move {
            let extension = self.singular_extension(&mut node, hash_entry);
            if self.try_move(&mut node, point, extension, 0.0).is_break() {
                return node;
            }
        }
        let _ = self.search_other_moves(&mut node);
        node
    }

    /// How much deeper the hash move is searched. That depends on whether a shallow search finds
    /// another move nearly as good.
    fn singular_extension(&mut self, node: &mut Node, hash_entry: Entry) -> f32 {
        let Window { kind, depth, beta, .. } = node.window;
        let is_worth_testing = |singular: &SingularExtension| {
            depth >= singular.least_depth
                && self.ply < LAST_SINGULAR_PLY
                && matches!(hash_entry.bound, Bound::AtLeast | Bound::Exact)
                && hash_entry.depth >= node.window.stored_depth() - SINGULAR_SHORTFALL
                && !value::is_decisive(hash_entry.value)
        };
        let Some(singular) = self.skill.selectivity.singular_extension.filter(is_worth_testing)
        else {
            return 0.0;
        };
        node.inference.get_or_insert_with(|| self.evaluator.inference(&self.board));
        let singular_beta = hash_entry.value - singular.margin.at(depth);
        let window = Window {
            kind: NodeType::All,
            depth: depth / 2.0,
            alpha: singular_beta - 1,
            beta: singular_beta,
        };
        let mut rivals = Node { window, ..node.clone() };
        let _ = self.search_other_moves(&mut rivals);
        if rivals.value < singular_beta {
            singular.extension
        } else if singular_beta >= beta && kind != NodeType::Pv && !value::is_loss(beta) {
            -2.0 * singular.reduction
        } else if hash_entry.value >= beta {
            -singular.reduction
        } else {
            0.0
        }
    }

    /// Searches all but the hash move.
    fn search_other_moves(&mut self, node: &mut Node) -> ControlFlow<()> {
        let points = self.board.candidates();
        if points.is_empty() && !node.is_threatened {
            node.value = 0;
        }
        let inference = node.inference.unwrap_or_else(|| self.evaluator.inference(&self.board));
        let Selectivity { killer_bonus, countermove_bonus, history_bonus, .. } =
            self.skill.selectivity;
        let (frame, recent) = (&mut self.frames[self.ply], RecentMoves::on(&self.board));
        let (mut picker, killer) = (mem::take(&mut frame.picker), frame.killer);
        let countermove = self.history.countermove(recent);
        picker.clear();
        {
            let point_score = self.history.point_scores(recent);
            self.evaluator.rate_moves(&inference, self.board.turn(), &points, |point, logit| {
                let bonus = |favourite, bonus| if Some(point) == favourite { bonus } else { 0.0 };
                let bonuses = bonus(killer, killer_bonus) + bonus(countermove, countermove_bonus);
                picker.add(point, logit + history_bonus * point_score(point) + bonuses);
            });
        }
        let outcome = self.try_in_order(node, &mut picker);
        self.frame().picker = picker;
        outcome
    }

    fn try_in_order(
        &mut self,
        node: &mut Node,
        moves: impl Iterator<Item = (Point, f32)>,
    ) -> ControlFlow<()> {
        let mut highest = None;
        for (point, logit) in moves {
            // Moves are measured against the first that does not lose.
            if node.tried == 0 {
                highest = None;
            }
            let gap = *highest.get_or_insert(logit) - logit;
            if Some(point) == node.hash_move {
                continue;
            }
            let reduction = node.reduction(&self.skill.selectivity, gap);
            if reduction > node.window.depth + self.skill.selectivity.late_move_pruning_margin {
                break;
            }
            self.try_move(node, point, 0.0, reduction)?;
        }
        Continue(())
    }

    /// Searches one move of `node`, and breaks if the rest need not be.
    fn try_move(
        &mut self,
        node: &mut Node,
        point: Point,
        extension: f32,
        reduction: f32,
    ) -> ControlFlow<()> {
        let surcharge = if self.board.makes(point, Threat::Four) {
            self.skill.selectivity.four_surcharge
        } else if self.board.makes(point, Threat::OpenThree) {
            self.skill.selectivity.three_surcharge
        } else {
            0.0
        };
        let cost = node.cost + surcharge - extension;
        let value = self.search_move(point, node.window, node.tried == 0, cost, reduction);
        if self.counter.is_spent() {
            return Break(());
        }
        node.tried += u16::from(!value::is_loss(value) || node.tried > 0);
        node.value = node.value.max(value);
        if value > node.window.alpha {
            (node.window.alpha, node.best) = (value, Some(point));
            if node.window.kind == NodeType::Pv {
                self.update_pv(point);
            }
        }
        if value < node.window.beta {
            let _ = node.failed.try_push(point);
            return Continue(());
        }
        let recent = RecentMoves::on(&self.board);
        self.frame().killer = Some(point);
        self.history.note_countermove(recent, point);
        // That a point answers an open three says nothing about it otherwise.
        if !node.is_threatened {
            self.history.reward(recent, point, &node.failed, node.window.depth);
        }
        Break(())
    }

    /// The value of a move. Unless it `is_first`, it must pass narrower and shallower searches
    /// before it gets the whole `window`.
    pub(super) fn search_move(
        &mut self,
        point: Point,
        window: Window,
        is_first: bool,
        mut cost: f32,
        reduction: f32,
    ) -> Value {
        self.after(point, |worker| {
            let narrow = window.narrowed(NodeType::All);
            if reduction > LEAST_REDUCTION && window.depth > cost {
                let value = -worker.search(narrow.child(cost + reduction));
                if value <= window.alpha {
                    return value;
                }
                if !value::is_decisive(value) {
                    let deepening = worker.skill.selectivity.deepening(value - window.alpha);
                    cost = (cost - deepening).max(LEAST_COST);
                }
            }
            if window.kind == NodeType::Pv && !is_first && window.depth > cost {
                let value = -worker.search(narrow.child(cost));
                if value <= window.alpha {
                    return value;
                }
            }
            -worker.search(window.child(cost))
        })
    }
}

impl Node {
    /// What to take off the next move, which is `gap` behind the likeliest.
    #[inline]
    fn reduction(&self, selectivity: &Selectivity, gap: f32) -> f32 {
        if self.tried == 0 {
            return 0.0;
        }
        let gap = if self.is_threatened { gap * selectivity.answer_gap_scale } else { gap };
        // Every estimate is far below a win, so the search for a quicker or a proven one has no deficit.
        let alpha = self.window.alpha;
        let deficit =
            if value::is_win(alpha) { 0 } else { (alpha - self.estimate).clamp(-300, 300) };
        let adjustment = selectivity.non_root_reduction
            + selectivity.reduction_per_deficit * f32::from(deficit as i16)
            + self.hash_move.map_or(0.0, |_| selectivity.hash_move_reduction);
        (selectivity.reduction(self.window, self.tried, gap) + adjustment).max(0.0)
    }
}
