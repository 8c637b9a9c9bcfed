//! A Monte Carlo search tree, in which every player seeks to gain on the mean of the others.
//!
//! Moves are tried in proportion to their priors and their results so far (PUCT). A line is not
//! played out, but valued by the points that each player gains along it.
#![expect(clippy::cast_precision_loss, reason = "gains and counts of players are small")]

use std::{cmp::Reverse, iter, ops::Range};

use checkers_rules::hopping::{Board, Move, Player, Position};

use super::{evaluation::Evaluation, terms::MOVE};
use crate::alphabeta::Value;

/// What filling a goal is worth, beyond the places of the pieces.
pub(super) const FINISH_BONUS: Value = 3 * MOVE;
/// What a move usually gains. Only the excess counts, so that long lines compare with short ones.
pub(super) const USUAL_GAIN: Value = 80;
/// The most moves that are tried below the root.
const BREADTH: usize = 12;
/// A move that gains this many points less has a prior that is e times less.
const TEMPERATURE: f32 = 35.0;
/// How many points a move's prior is worth against its results.
const EXPLORATION: f32 = 150.0;
/// How far below its tried siblings an untried move is expected to do.
const FIRST_PLAY_REDUCTION: f32 = 20.0;

pub(super) struct Node<B: Board> {
    mv: Move<B>,
    gain: Value,
    /// Its probability before any visit. It and its siblings' sum to 1.
    prior: f32,
    pub(super) visits: f32,
    /// The sum of its results, for the player who makes the move.
    pub(super) total: f32,
    children: Range<usize>,
}

pub(super) struct Tree<'a, B: Board> {
    root: &'a Position<B>,
    evaluation: &'a Evaluation,
    /// The root comes first.
    nodes: Vec<Node<B>>,
}

impl<'a, B: Board> Tree<'a, B> {
    /// A tree that starts with `moves`, each with what it gains.
    pub(super) fn new(
        root: &'a Position<B>,
        evaluation: &'a Evaluation,
        moves: &[(Move<B>, Value)],
    ) -> Self {
        let node =
            Node { mv: Move::Pass, gain: 0, prior: 1.0, visits: 1.0, total: 0.0, children: 0..0 };
        let mut tree = Self { root, evaluation, nodes: vec![node] };
        tree.expand(0, moves);
        tree
    }

    /// The moves at the root, in the order in which they were given.
    pub(super) fn first_moves(&self) -> &[Node<B>] {
        self.children(&self.nodes[0])
    }

    /// One of the [first moves](Self::first_moves), and then the most tried reply to each move.
    pub(super) fn line(&self, first: usize) -> impl Iterator<Item = Move<B>> {
        let nodes = iter::successors(self.first_moves().get(first), |node| {
            let tried = self.children(node).iter().filter(|reply| reply.visits > 0.0);
            tried.max_by(|one, other| one.visits.total_cmp(&other.visits))
        });
        nodes.map(|node| node.mv)
    }

    fn children(&self, node: &Node<B>) -> &[Node<B>] {
        &self.nodes[node.children.clone()]
    }

    /// Selects moves down to a leaf, gives that its moves, and records the result.
    pub(super) fn grow(&mut self) {
        let (mut position, mut leaf, mut path) = (*self.root, 0, Vec::new());
        let mut gains = [0; Player::ALL.len()];
        while let Some(child) = self.select_child(leaf) {
            let (player, Node { mv, gain, .. }) = (position.turn(), &self.nodes[child]);
            position.play_unchecked(*mv);
            gains[player.index()] +=
                gain - USUAL_GAIN + Value::from(!position.is_playing(player)) * FINISH_BONUS;
            path.push((child, player));
            leaf = child;
        }
        if !position.is_over() {
            let player = position.turn();
            let army = self.evaluation.of(player).evaluate(position.pieces(player));
            let mut moves: Vec<_> =
                position.legal_moves().iter().map(|&mv| (mv, army.gain(mv))).collect();
            if moves.len() > BREADTH {
                moves.select_nth_unstable_by_key(BREADTH, |&(mv, gain)| (Reverse(gain), mv));
                moves.truncate(BREADTH);
            }
            gains[player.index()] += self.expand(leaf, &moves) - USUAL_GAIN;
        }
        let rivals = self.root.rules().players().filter(|&it| self.root.is_playing(it)).count() - 1;
        let all: Value = gains.iter().sum();
        self.nodes[0].visits += 1.0;
        for (index, player) in path {
            let (node, own) = (&mut self.nodes[index], gains[player.index()]);
            node.visits += 1.0;
            node.total += own as f32 - (all - own) as f32 / rivals as f32;
        }
    }

    /// Gives a leaf its moves, and returns the most that one of them gains.
    fn expand(&mut self, leaf: usize, moves: &[(Move<B>, Value)]) -> Value {
        let best = moves.iter().map(|&(_, gain)| gain).max().unwrap_or(0);
        let weight = |gain: Value| ((gain - best) as f32 / TEMPERATURE).exp();
        let sum: f32 = moves.iter().map(|&(_, gain)| weight(gain)).sum();
        self.nodes[leaf].children = self.nodes.len()..self.nodes.len() + moves.len();
        self.nodes.extend(moves.iter().map(|&(mv, gain)| Node {
            mv,
            gain,
            prior: weight(gain) / sum,
            visits: 0.0,
            total: 0.0,
            children: 0..0,
        }));
        best
    }

    fn select_child(&self, parent: usize) -> Option<usize> {
        let Node { visits, children, .. } = &self.nodes[parent];
        let nodes = &self.nodes[children.clone()];
        let untried = nodes.iter().map(|node| node.total).sum::<f32>() / (visits - 1.0).max(1.0)
            - FIRST_PLAY_REDUCTION;
        let exploration = EXPLORATION * visits.sqrt();
        let urgency = |node: &Node<B>| {
            let mean = if node.visits > 0.0 { node.total / node.visits } else { untried };
            mean + exploration * node.prior / (1.0 + node.visits)
        };
        let urgencies = children.clone().zip(nodes.iter().map(urgency));
        urgencies.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
