//! The search for gomoku and renju.
//!
//! A [`Board`] keeps the threats along its lines up to date, which settles whatever is forced. A
//! small [`network`] judges the rest and rates the moves. Each thread searches its own tree below
//! the root that all games share.

mod board;
mod history;
mod levels;
mod lines;
mod move_loop;
pub mod network;
mod node;
mod opening;
mod picker;
mod renju;
mod selectivity;
mod swap2;
#[cfg(test)]
mod tests;
mod vcf;
mod window;
mod worker;

use std::sync::Arc;

use gomoku_rules::{Move, Point, PointSet, Position, Rules};

pub use self::{
    board::{Board, FourStatus},
    levels::{Skill, sample_softmax},
    selectivity::{Margin, Selectivity, SingularExtension},
    vcf::has_win_by_fours,
};
use self::{
    levels::PolicyPlay,
    lines::Threat,
    network::{Evaluator, Network, Weights},
    worker::Worker,
};
use crate::{
    alphabeta::{self, Choice, table::Table},
    job::{self, Job},
    search::Search,
};

/// The search, with what it keeps between the moves of one game.
#[derive(Debug)]
pub struct Searcher {
    network: Arc<Network>,
    table: Table,
}

impl Search for Searcher {
    fn search(&mut self, game: &referee::Game, job: &mut Job) -> Option<referee::Move> {
        let referee::Game::Gomoku(game) = game else { return None };
        self.at_level(game.position(), job).map(referee::Move::Gomoku)
    }
}

impl Searcher {
    /// A search that is steered by `network`, for games under that network's rule.
    pub fn new(network: Arc<Network>) -> Self {
        Self { network, table: Table::default() }
    }

    pub(crate) fn built_in(rules: Rules) -> Self {
        Self::new(Network::new(&Weights::trained(), rules.rule()))
    }

    /// Chooses a point, unless there is none. The same `seed` makes the same random choices.
    pub fn choose(
        &mut self,
        position: &Position,
        skill: &Skill,
        seed: u64,
    ) -> Option<Choice<Point>> {
        job::with_seed(seed, |job| self.best(position, skill, job))
    }

    /// The one of `points` after which the game is most balanced.
    pub fn most_balanced(
        &mut self,
        position: &Position,
        points: &PointSet,
        skill: &Skill,
        seed: u64,
    ) -> Option<Point> {
        job::with_seed(seed, |job| {
            opening::most_balanced(self.workers(position, skill, job).first_mut()?, points, job)
        })
    }

    /// Each of `points` with its logit from the network, which takes no search.
    pub fn policy(&self, position: &Position, points: &PointSet) -> Vec<(Point, f32)> {
        Evaluator::new(Arc::clone(&self.network), position.rules())
            .policy(&Board::new(position), points)
    }

    fn at_level(&mut self, position: &Position, job: &mut Job) -> Option<Move> {
        if position.legal_moves().iter().eq([Move::Pass]) {
            return Some(Move::Pass);
        }
        let skill = Skill::of(job.level, position.stone_count());
        if !position.phase().is_settled() {
            let mut workers = self.workers(&opening::settled(position)?, &skill, job);
            let is_renju = position.rules().opening().is_renju();
            let choose = if is_renju { renju::choose } else { swap2::choose };
            return choose(position, workers.first_mut()?, job);
        }
        let searched = self.best(position, &skill, job)?.mv;
        let sampled = PolicyPlay::of(job.level).and_then(|policy_play| {
            let points = policy_play.candidates(&Board::new(position), &mut job.rng);
            sample_softmax(self.policy(position, &points), policy_play.temperature, &mut job.rng)
        });
        Some(Move::Place(sampled.unwrap_or(searched)))
    }

    fn best(&mut self, position: &Position, skill: &Skill, job: &mut Job) -> Option<Choice<Point>> {
        let points = root_moves(&Board::new(position));
        let mut workers = self.workers(position, skill, job);
        let mut rated = Vec::new();
        for worker in &mut workers {
            rated = worker.rate_root(&points);
        }
        job.rng.shuffle(&mut rated);
        rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let moves = rated.into_iter().map(|(point, _)| point).take(skill.breadth).collect();
        alphabeta::deepen(workers, moves, skill.noise, job)
    }

    /// A worker for each thread.
    fn workers(&mut self, position: &Position, skill: &Skill, job: &mut Job) -> Vec<Worker<'_>> {
        job.cap(skill.depth, skill.nodes);
        self.table.begin_search(skill.nodes, job.hash_size);
        let worker = |_| Worker::new(position, &self.network, &self.table, job.counter(), *skill);
        (0..job.threads).map(worker).collect()
    }
}

/// The legal points that are worth trying, of which there is one even if all lose.
fn root_moves(board: &Board) -> PointSet {
    let position = board.position();
    let legal = board.legal_points();
    let stops = |threat| board.lines().points(!board.turn(), threat).collect::<PointSet>();
    let preferred = match board.four_status() {
        FourStatus::Win(point) | FourStatus::Block(point) => PointSet::from_iter([point]),
        FourStatus::Lost => stops(Threat::Five),
        FourStatus::Nothing => match board.answers_to_threes() {
            Some(answers) => answers | stops(Threat::StraightFour),
            None => position.occupied().grown().grown().grown(),
        },
    };
    let middle = PointSet::from_iter([position.rules().center()]).grown();
    let mut choices = [preferred & legal, middle & legal].into_iter();
    choices.find(|points| !points.is_empty()).unwrap_or(legal)
}
