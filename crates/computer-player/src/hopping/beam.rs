//! A beam search over one player's own moves, while the others stand still.

use std::{cmp::Reverse, collections::HashSet, iter};

use checkers_rules::hopping::{Board, Move, Player, Position};

use super::evaluation::ArmyEvaluator;
use crate::{alphabeta::Value, job::NodeCounter};

/// No race that can be finished takes more moves.
const LONGEST: usize = 60;

/// A position that the beam has reached.
struct Node<B: Board> {
    position: Position<B>,
    /// Where the trail has the move that led here.
    link: Option<usize>,
}

/// A move out of the beam's front, and the worth of the army after it.
#[derive(Clone, Copy)]
struct Successor<B: Board> {
    worth: Value,
    parent: usize,
    mv: Move<B>,
}

pub(super) struct Beam<'a> {
    pub(super) player: Player,
    pub(super) evaluator: &'a ArmyEvaluator,
    /// How many positions are kept after each move.
    pub(super) width: usize,
}

impl Beam<'_> {
    /// The shortest way to the goal that starts with one of `first_moves`, if one is found in time.
    pub(super) fn plan<B: Board>(
        &self,
        start: &Position<B>,
        first_moves: &[Move<B>],
        counter: &mut NodeCounter,
    ) -> Option<Vec<Move<B>>> {
        let mut front = vec![Node { position: *start, link: None }];
        let (mut trail, mut seen, mut successors) = (Vec::new(), HashSet::new(), Vec::new());
        for depth in 0..LONGEST {
            successors.clear();
            for (parent, Node { position, .. }) in front.iter().enumerate() {
                if counter.tick() {
                    return None;
                }
                let army = self.evaluator.evaluate(position.pieces(self.player));
                let legal = position.legal_moves();
                for &mv in if depth == 0 { first_moves } else { &legal[..] } {
                    if depth == 0 || !army.is_retreat(mv) {
                        successors.push(Successor {
                            worth: army.worth() + army.gain(mv),
                            parent,
                            mv,
                        });
                    }
                }
            }
            // Most positions are reached in several orders, so more are ranked than are kept.
            let ranked = 4 * self.width;
            if successors.len() > ranked {
                successors
                    .select_nth_unstable_by_key(ranked, |it| (Reverse(it.worth), it.parent, it.mv));
                successors.truncate(ranked);
            }
            successors.sort_unstable_by_key(|it| (Reverse(it.worth), it.parent, it.mv));

            let mut next = Vec::new();
            for &Successor { parent, mv, .. } in &successors {
                let mut position = front[parent].position;
                position.play_unchecked(mv);
                if !seen.insert(position.hash()) {
                    continue;
                }
                trail.push((mv, front[parent].link));
                if !position.is_playing(self.player) {
                    return Some(retrace(&trail));
                }
                if next.len() < self.width && !position.is_over() {
                    wait_for(self.player, &mut position);
                    next.push(Node { position, link: Some(trail.len() - 1) });
                }
            }
            front = next;
        }
        None
    }
}

/// Has the others pass until it is the turn of `player`, who is still playing.
pub(super) fn wait_for<B: Board>(player: Player, position: &mut Position<B>) {
    while position.turn() != player {
        position.play_unchecked(Move::Pass);
    }
}

/// The moves from the start to the end of a trail, in which each names the one before it.
fn retrace<M: Copy>(trail: &[(M, Option<usize>)]) -> Vec<M> {
    let links = iter::successors(trail.len().checked_sub(1), |&link| trail[link].1);
    let mut moves: Vec<_> = links.map(|link| trail[link].0).collect();
    moves.reverse();
    moves
}
