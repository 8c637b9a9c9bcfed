//! The search for three or more players: a Monte Carlo [`Tree`] for each thread, and their vote.

use std::{cmp::Reverse, thread};

use checkers_rules::hopping::{Board, Move, Player, Position};

use super::{
    candidates::{is_first_place_open, rivals},
    evaluation::Evaluation,
    terms::MOVE,
    tree::{FINISH_BONUS, Node, Tree, USUAL_GAIN},
};
use crate::{
    alphabeta::{Choice, Effort, Value},
    analysis::{Line, Score},
    job::{Job, NodeCounter},
};

/// A tree doubles with each round. After this many it takes about 30 MB.
const MOST_ROUNDS: u32 = 13;
const MOST_TREES: usize = 8;
/// The noise that makes one thread's tree differ from the next.
const THREAD_NOISE: Value = 10;
/// What it costs to have a piece in another's goal as that fills up.
const WALLED_IN_PENALTY: Value = 4 * MOVE;

pub(super) struct MultiplayerSearch<'a, B: Board> {
    position: &'a Position<B>,
    evaluation: &'a Evaluation,
}

impl<'a, B: Board> MultiplayerSearch<'a, B> {
    pub(super) fn new(position: &'a Position<B>, evaluation: &'a Evaluation) -> Self {
        Self { position, evaluation }
    }

    /// Chooses one of `moves`. The first round goes by their gains alone.
    pub(super) fn search(
        &self,
        moves: &[Move<B>],
        effort: Effort,
        job: &mut Job,
    ) -> Option<Choice<Move<B>>> {
        job.cap(effort.depth.min(MOST_ROUNDS), effort.nodes);
        if let Some(&mv) = moves.iter().find(|&&mv| self.finishes(mv)).filter(|_| job.lines == 1) {
            let wins = is_first_place_open(self.position);
            let score = if wins { Score::Win(1) } else { Score::Points(FINISH_BONUS) };
            job.report(1, vec![Line { score, moves: vec![mv.to_string()] }]);
            return Some(Choice { mv, value: FINISH_BONUS });
        }
        let count = job.threads.min(MOST_TREES);
        let mut moves: Vec<_> = moves.iter().map(|&mv| (mv, self.gain(mv))).collect();
        job.rng.shuffle(&mut moves);
        let mut misjudge = |noise: Value| -> Vec<_> {
            moves.iter().map(|&(mv, gain)| (mv, gain + job.rng.i32(-noise..=noise))).collect()
        };
        let judged = misjudge(effort.noise);
        let mut trees = vec![Tree::new(self.position, self.evaluation, &judged)];
        for _ in 1..count {
            trees.push(Tree::new(self.position, self.evaluation, &misjudge(THREAD_NOISE)));
        }
        let mut counters: Vec<_> = trees.iter().map(|_| job.counter()).collect();
        let mut choice = self.report(1, &judged, &trees, job);
        for round in 2.. {
            if !job.may_search(round) || counters[0].is_spent() {
                break;
            }
            grow(&mut trees, &mut counters, 4 << round);
            choice = self.report(round, &judged, &trees, job);
        }
        choice
    }

    /// Ranks the moves by their visits, and gives the first.
    fn report(
        &self,
        round: u32,
        moves: &[(Move<B>, Value)],
        trees: &[Tree<B>],
        job: &mut Job,
    ) -> Option<Choice<Move<B>>> {
        let tally = |(index, &(_, gain)): (usize, &(Move<B>, Value))| {
            let nodes = trees.iter().filter_map(|tree| tree.first_moves().get(index));
            let add = |(visits, total), node: &Node<B>| (visits + node.visits, total + node.total);
            let (visits, total): (f32, f32) = nodes.fold((0.0, 0.0), add);
            let value = if visits > 0.0 { (total / visits) as Value } else { gain - USUAL_GAIN };
            (visits as u32, value, index)
        };
        let mut ranking: Vec<_> = moves.iter().enumerate().map(tally).collect();
        ranking.sort_by_key(|&(visits, value, _)| Reverse((visits, value)));
        // A move that was tried less has a less certain mean, and never outscores one tried more.
        let (lead, mut ceiling) = (self.lead(), Value::MAX);
        let line = |&(_, value, index): &(u32, Value, usize)| {
            ceiling = ceiling.min(lead + value);
            let moves = trees[0].line(index).map(|mv| mv.to_string()).collect();
            Line { score: Score::Points(ceiling), moves }
        };
        let lines = ranking.iter().take(job.lines).map(line).collect();
        job.report(round, lines);
        ranking.first().map(|&(_, value, index)| Choice { mv: moves[index].0, value: lead + value })
    }

    fn after(&self, mv: Move<B>) -> Position<B> {
        let mut position = *self.position;
        position.play_unchecked(mv);
        position
    }

    fn finishes(&self, mv: Move<B>) -> bool {
        !self.after(mv).is_playing(self.position.turn())
    }

    fn gain(&self, mv: Move<B>) -> Value {
        let player = self.position.turn();
        self.standing(&self.after(mv), player) - self.standing(self.position, player)
    }

    /// What a player's army is worth, less the danger of being walled into another's goal.
    fn standing(&self, position: &Position<B>, player: Player) -> Value {
        let (rules, pieces) = (position.rules(), position.pieces(player));
        let danger = |owner| {
            let [guests, hosts] = [pieces, position.pieces(owner)].map(|it| it & rules.goal(owner));
            (guests.len() * hosts.len().pow(2)) as Value * WALLED_IN_PENALTY
                / rules.pieces().pow(2) as Value
        };
        self.evaluation.of(player).evaluate(pieces).worth()
            - rules.players().filter(|&owner| owner != player).map(danger).sum::<Value>()
    }

    /// How far the mover is ahead of the best placed rival.
    fn lead(&self) -> Value {
        let (player, standing) = (self.position.turn(), |it| self.standing(self.position, it));
        let best = rivals(self.position, player).map(standing).max().unwrap_or(0);
        standing(player) - best + self.evaluation.tempo
    }
}

/// Adds up to `leaves` to each tree, all at once.
fn grow<B: Board>(trees: &mut [Tree<B>], counters: &mut [NodeCounter], leaves: u32) {
    let work = |(tree, counter): (&mut Tree<B>, &mut NodeCounter)| {
        (0..leaves).take_while(|_| !counter.tick()).for_each(|_| tree.grow());
    };
    let mut shares = trees.iter_mut().zip(counters);
    let Some(own) = shares.next() else { return };
    thread::scope(|scope| {
        for share in shares {
            // The vote is sound with however many threads the system grants.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(share));
        }
        work(own);
    });
}
