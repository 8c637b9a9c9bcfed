//! One thread's state, and how it serves the root of the search.

use std::{iter, sync::Arc};

use gomoku_rules::{Point, PointSet, Position};

use super::{
    board::Board,
    history::History,
    levels::Skill,
    network::{Evaluator, Inference, Network},
    picker::Picker,
    window::Window,
};
use crate::{
    alphabeta::{
        NodeType, POINTS_PER_LOGIT, RootSearch, Value,
        table::{Entry, Table},
        value::{self, MOST_PLIES},
    },
    job::NodeCounter,
};

/// No estimate is surer than this, which is odds of ten thousand to one.
pub(super) const GREATEST_NETWORK_ESTIMATE: Value = 2000;

/// What the search knows about one ply of the line that it is in.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub(super) picker: Picker,
    /// The move that last refuted a position at this ply.
    pub(super) killer: Option<Point>,
    /// The principal variation from here.
    pub(super) line: Vec<Point>,
}

pub(super) struct Worker<'a> {
    pub(super) board: Board,
    pub(super) evaluator: Evaluator,
    pub(super) history: History,
    pub(super) counter: NodeCounter,
    pub(super) frames: Vec<Frame>,
    /// The plies below the root.
    pub(super) ply: usize,
    pub(super) skill: Skill,
    table: &'a Table,
    /// By the point's index, how far each root move's logit is below the highest.
    root_gaps: Vec<f32>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        position: &Position,
        network: &Arc<Network>,
        table: &'a Table,
        counter: NodeCounter,
        skill: Skill,
    ) -> Self {
        Self {
            board: Board::new(position),
            evaluator: Evaluator::new(Arc::clone(network), position.rules()),
            history: History::new(),
            counter,
            frames: vec![Frame::default(); MOST_PLIES + 2],
            ply: 0,
            skill,
            table,
            root_gaps: vec![0.0; Point::INDEX_LIMIT],
        }
    }

    /// Gets ready to search `points` at the root, and returns them with their logits.
    pub(super) fn rate_root(&mut self, points: &PointSet) -> Vec<(Point, f32)> {
        let rated = self.evaluator.policy(&self.board, points);
        let highest = rated.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
        for &(point, logit) in &rated {
            self.root_gaps[point.index()] = highest - logit;
        }
        rated
    }

    #[inline]
    pub(super) fn frame(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    /// Runs `search` on the position after a stone on `point`.
    #[inline]
    pub(super) fn after<T>(&mut self, point: Point, search: impl FnOnce(&mut Self) -> T) -> T {
        self.board.place_announcing(point, |hash| self.table.prefetch(hash));
        self.ply += 1;
        let result = search(self);
        self.ply -= 1;
        self.board.lift();
        self.evaluator.follow_back(&self.board);
        result
    }

    /// A win for the colour to move, `plies` from here.
    pub(super) fn win_in(&self, plies: u32) -> Value {
        value::win_at(self.ply + plies as usize)
    }

    #[inline]
    pub(super) fn probe(&self) -> Option<Entry> {
        self.table.probe(self.board.position().hash(), self.ply)
    }

    #[inline]
    pub(super) fn store(&self, entry: Entry) {
        self.table.store(self.board.position().hash(), self.ply, entry);
    }

    /// Makes `point`, and the line that was just found after it, the principal variation from here.
    pub(super) fn update_pv(&mut self, point: Point) {
        let (above, below) = self.frames.split_at_mut(self.ply + 1);
        let line = &mut above[self.ply].line;
        line.clear();
        line.extend(iter::once(point).chain(below[0].line.iter().copied()));
    }
}

pub(super) fn estimate(inference: &Inference) -> Value {
    ((inference.value * POINTS_PER_LOGIT) as Value)
        .clamp(-GREATEST_NETWORK_ESTIMATE, GREATEST_NETWORK_ESTIMATE)
}

impl RootSearch for Worker<'_> {
    type Move = Point;

    fn legal_moves(&self) -> Vec<Point> {
        self.board.legal_points().into_iter().collect()
    }

    fn search_root_move(
        &mut self,
        point: Point,
        index: usize,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Value {
        let window = Window { kind: NodeType::Pv, depth: f32::from(depth as u8), alpha, beta };
        let selectivity = &self.skill.selectivity;
        let reduction = selectivity.reduction(window, index as u16, self.root_gaps[point.index()]);
        self.search_move(
            point,
            window,
            index == 0,
            1.0,
            reduction * selectivity.root_reduction_share,
        )
    }

    fn replies(&self) -> &[Point] {
        &self.frames[1].line
    }

    fn aspiration_window(&self) -> Value {
        self.skill.selectivity.aspiration_window
    }

    fn is_spent(&self) -> bool {
        self.counter.is_spent()
    }

    /// A win is made of threats and forced replies, which take little depth.
    fn settling_depth(&self, plies: u32) -> u32 {
        plies / 2 + 3
    }

    fn write(&self, line: impl Iterator<Item = Point>) -> Vec<String> {
        line.map(|point| point.to_string()).collect()
    }
}
