//! The end of a game for two, when the armies have passed each other and the quicker one wins.
//!
//! Neither side's moves matter to the other any more, so each is planned alone, right to the goal.

use std::cmp::Reverse;

use checkers_rules::hopping::{Board, Game, Move, Player, Position};

use super::{
    beam::{self, Beam},
    evaluation::Evaluation,
    terms::MOVE,
};
use crate::{
    alphabeta::{Choice, Value},
    analysis::{Line, Score},
    job::{Job, NodeCounter},
};

/// If a beam this wide finds no way home, something is in the way.
const WIDEST_WITHOUT_PLAN: usize = 64;
/// A plan is tried against every defence if the loser has no more moves than this before it ends.
const MOST_DEFENCES: usize = 2;

pub(super) struct Race<'a, B: Board> {
    game: &'a Game<B>,
    position: &'a Position<B>,
    rival: Player,
    evaluation: &'a Evaluation,
}

impl<'a, B: Board> Race<'a, B> {
    /// The race in `game`, if it has come to that.
    pub(super) fn new(
        game: &'a Game<B>,
        rival: Player,
        evaluation: &'a Evaluation,
    ) -> Option<Self> {
        let position = game.position();
        let course = &evaluation.of(position.turn()).course;
        let last = course.last_row(position.pieces(position.turn()));
        let has_passed = position.pieces(rival).iter().all(|it| course.place(it).row() > last + 1);
        has_passed.then_some(Self { game, position, rival, evaluation })
    }

    /// Plans with ever wider beams, up to `widest`. It gives up if either side finds no way home.
    pub(super) fn run(
        &self,
        moves: &[Move<B>],
        widest: usize,
        job: &mut Job,
    ) -> Option<Choice<Move<B>>> {
        let mut counter = job.counter();
        let mut waiting = *self.position;
        beam::wait_for(self.rival, &mut waiting);
        let (mut ours, mut theirs, mut choice) = (Vec::new(), Vec::new(), None);
        for round in 1.. {
            let width = 1 << (2 * round);
            let is_blocked = choice.is_none() && width > WIDEST_WITHOUT_PLAN;
            if width > widest || is_blocked || !job.may_search(round) {
                break;
            }
            // Only the score depends on the rival's plan, so it gets less of the time.
            let found =
                self.plan(&waiting, &waiting.legal_moves(), (width / 8).max(4), &mut counter);
            keep_shortest(&mut theirs, found, 1);
            let mut first_moves = moves.to_vec();
            for _ in 0..job.lines {
                let Some(found) = self.plan(self.position, &first_moves, width, &mut counter)
                else {
                    break;
                };
                first_moves.retain(|&mv| mv != found[0]);
                keep_shortest(&mut ours, Some(found), job.lines);
            }
            let (Some(best), Some(reply)) = (ours.first(), theirs.first()) else { continue };
            choice = Some(Choice { mv: best[0], value: lead(best, reply) });
            let mut lines: Vec<_> =
                ours.iter().map(|plan| self.line(plan, reply, &mut counter)).collect();
            lines.sort_by_key(|line| Reverse(line.score));
            job.report(lines[0].moves.len() as u32, lines);
        }
        choice
    }

    /// The moves that take the player to move in `start` to the goal.
    fn plan(
        &self,
        start: &Position<B>,
        first_moves: &[Move<B>],
        width: usize,
        counter: &mut NodeCounter,
    ) -> Option<Vec<Move<B>>> {
        let player = start.turn();
        let beam = Beam { player, evaluator: self.evaluation.of(player), width };
        beam.plan(start, first_moves, counter)
    }

    fn line(&self, ours: &[Move<B>], theirs: &[Move<B>], counter: &mut NodeCounter) -> Line {
        // A plan assumes that the other side stands still, but a piece may turn back to spoil it.
        let mut is_forced = |player, plan, defences| {
            defences <= MOST_DEFENCES && wins_by(&mut self.game.clone(), player, plan, counter)
        };
        let is_ahead = ours.len() <= theirs.len();
        let score = if is_ahead && is_forced(self.position.turn(), ours, ours.len() - 1) {
            Score::Win(2 * ours.len() as u32 - 1)
        } else if !is_ahead && is_forced(self.rival, theirs, theirs.len()) {
            Score::Loss(2 * theirs.len() as u32)
        } else {
            Score::Points(lead(ours, theirs))
        };
        let turns = (0..).map_while(|ply| [ours, theirs][ply % 2].get(ply / 2));
        let mut position = *self.position;
        let played = turns.take_while(|&&mv| position.play(mv).is_ok());
        Line { score, moves: played.map(ToString::to_string).collect() }
    }
}

/// Whether `player` wins `game` by making the moves of `plan`, whatever the other does.
fn wins_by<B: Board>(
    game: &mut Game<B>,
    player: Player,
    plan: &[Move<B>],
    counter: &mut NodeCounter,
) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(player);
    }
    let Some((&next, rest)) = plan.split_first() else { return false };
    let wins_after = |game: &mut Game<B>, mv, plan, counter: &mut NodeCounter| {
        if game.play(mv).is_err() {
            return false;
        }
        let wins = wins_by(game, player, plan, counter);
        game.undo();
        wins
    };
    if game.position().turn() == player {
        wins_after(game, next, rest, counter)
    } else {
        game.legal_moves()
            .into_iter()
            .all(|mv| !counter.tick() && wins_after(game, mv, plan, counter))
    }
}

/// The lead in points of the side that moves first, which wins if the plans are equally long.
fn lead<M>(ours: &[M], theirs: &[M]) -> Value {
    MOVE * (theirs.len() as Value - ours.len() as Value) + MOVE / 2
}

/// Adds a plan to a list of the `most` shortest, no two of which start with the same move.
fn keep_shortest<M: PartialEq>(plans: &mut Vec<Vec<M>>, plan: Option<Vec<M>>, most: usize) {
    let Some(plan) = plan else { return };
    if plans.iter().all(|old| old[0] != plan[0] || old.len() >= plan.len()) {
        plans.retain(|old| old[0] != plan[0]);
        // A wider beam's plan comes first among equals, as the likelier to be shortened later.
        plans.insert(plans.partition_point(|old| old.len() < plan.len()), plan);
        plans.truncate(most);
    }
}
