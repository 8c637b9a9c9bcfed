//! One search, as each game's searcher sees it: its limits, its node counters and its reports.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use fastrand::Rng;

use crate::{
    analysis::{Analysis, Line},
    engine::Stop,
    level::Level,
    limits::{HashSize, Limits, Purpose},
};

/// The nodes between two looks at the clock.
const BATCH: u64 = 128;
/// The time that is spent on the score of a move that has to be played anyway.
const ONLY_MOVE_TIME: Duration = Duration::from_millis(20);

/// More threads than cores only slow a search, and make it late.
fn usable_threads(wanted: usize) -> usize {
    if wanted <= 1 {
        return 1;
    }
    wanted.min(Limits::MOST_THREADS).min(thread::available_parallelism().map_or(1, NonZero::get))
}

/// The limits of one search.
///
/// A searcher [caps](Self::cap) the job by its level, takes a [`NodeCounter`] for each thread, deepens
/// while it [may](Self::may_search), and [reports](Self::report) each iteration. It returns a legal
/// move however soon it is stopped.
pub(crate) struct Job<'a> {
    pub(crate) level: Level,
    /// How many of the best moves need exact scores: at least 1.
    pub(crate) lines: usize,
    /// How many threads to search with, the caller's included.
    pub(crate) threads: usize,
    pub(crate) hash_size: HashSize,
    /// The source of every random choice, so that a seed repeats them.
    pub(crate) rng: Rng,
    pub(crate) allows_book: bool,
    purpose: Purpose,
    depth: u32,
    target: Option<Instant>,
    started: Instant,
    budget: Budget,
    analysis: Analysis,
    progress: &'a mut dyn FnMut(&Analysis),
}

/// What ends a search, shared by its threads.
#[derive(Clone, Debug)]
struct Budget {
    /// Raised by the caller.
    cancelled: Stop,
    /// Raised by the search itself, to end its helper threads.
    halted: Stop,
    deadline: Option<Instant>,
    most_nodes: u64,
    nodes: Arc<AtomicU64>,
}

impl Budget {
    fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// How many nodes may be searched before asking again: none, if the search is over.
    fn grant(&self) -> u64 {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.cancelled.is_raised() || self.halted.is_raised() {
            return 0;
        }
        self.most_nodes.saturating_sub(self.nodes()).min(BATCH)
    }
}

impl<'a> Job<'a> {
    /// Starts the clock. The position's `hash` makes one seed give each position its own choices.
    pub(crate) fn new(
        limits: &Limits,
        hash: u64,
        stop: &Stop,
        progress: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        let started = Instant::now();
        let allowance = limits.allowance();
        let repeatable = limits.level < Level::FULL || limits.nodes.is_some();
        Self {
            level: limits.level,
            lines: limits.lines.max(1),
            threads: if repeatable { 1 } else { usable_threads(limits.threads) },
            hash_size: limits.hash_size,
            rng: limits.seed.map_or_else(Rng::new, |seed| Rng::with_seed(seed ^ hash)),
            allows_book: limits.allows_book(),
            purpose: limits.purpose,
            depth: limits.depth.unwrap_or(u32::MAX).max(1),
            target: allowance.and_then(|time| started.checked_add(time.target)),
            started,
            budget: Budget {
                cancelled: stop.clone(),
                halted: Stop::new(),
                deadline: allowance.and_then(|time| started.checked_add(time.most)),
                most_nodes: limits.nodes.unwrap_or(u64::MAX),
                nodes: Arc::default(),
            },
            analysis: Analysis::default(),
            progress,
        }
    }

    /// Tightens the limits, as a level does. Counters that were taken earlier keep the old ones.
    pub(crate) fn cap(&mut self, depth: u32, nodes: u64) {
        self.depth = self.depth.min(depth);
        self.budget.most_nodes = self.budget.most_nodes.min(nodes);
    }

    /// Saves a player's time when there are not two `moves` to choose between.
    pub(crate) fn choose_among(&mut self, moves: usize) {
        if moves <= 1 && self.purpose == Purpose::Play {
            self.target = self.target.map(|target| target.min(self.started + ONLY_MOVE_TIME));
        }
    }

    /// A node counter for one thread.
    pub(crate) fn counter(&self) -> NodeCounter {
        NodeCounter { budget: self.budget.clone(), granted: 0, left: 0, spent: false }
    }

    /// Whether to start an iteration of `depth` plies.
    pub(crate) fn may_search(&self, depth: u32) -> bool {
        let in_time = self.target.is_none_or(|target| Instant::now() < target);
        depth <= self.depth && in_time && self.budget.grant() > 0
    }

    /// Publishes the best lines so far, best first.
    pub(crate) fn report(&mut self, depth: u32, mut lines: Vec<Line>) {
        lines.truncate(self.lines);
        let best = lines.first().and_then(|line| line.moves.first()).cloned().unwrap_or_default();
        let (nodes, time) = (self.budget.nodes(), self.started.elapsed());
        self.analysis = Analysis { best, lines, depth, nodes, time };
        (self.progress)(&self.analysis);
    }

    /// Makes every counter run out, which calls helper threads back.
    pub(crate) fn halt(&self) {
        self.budget.halted.raise();
    }

    /// The last report, with the move that was chosen.
    pub(crate) fn finish(self, best: String) -> Analysis {
        Analysis { best, nodes: self.budget.nodes(), time: self.started.elapsed(), ..self.analysis }
    }
}

/// Runs `search` as a job on one thread that has no limits of its own, as self-play does.
pub(crate) fn with_seed<T>(seed: u64, search: impl FnOnce(&mut Job) -> T) -> T {
    let limits = Limits { nodes: Some(u64::MAX), seed: Some(seed), ..Limits::default() };
    search(&mut Job::new(&limits, 0, &Stop::new(), &mut |_: &Analysis| {}))
}

/// Counts one thread's nodes, and tells it when to stop.
#[derive(Debug)]
pub(crate) struct NodeCounter {
    budget: Budget,
    granted: u64,
    left: u64,
    spent: bool,
}

impl NodeCounter {
    /// Counts a node, or returns true if the search must unwind instead. It then stays true.
    #[inline]
    pub(crate) fn tick(&mut self) -> bool {
        if self.left == 0 && !self.refill() {
            return true;
        }
        self.left -= 1;
        false
    }

    /// Whether [`tick`](Self::tick) has returned true.
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    fn refill(&mut self) -> bool {
        self.budget.nodes.fetch_add(self.granted, Ordering::Relaxed);
        self.granted = self.budget.grant();
        self.left = self.granted;
        self.spent = self.granted == 0;
        !self.spent
    }
}

impl Drop for NodeCounter {
    fn drop(&mut self) {
        self.budget.nodes.fetch_add(self.granted - self.left, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_has_at_least_one_thread_and_at_most_one_for_each_core() {
        let cores = thread::available_parallelism().unwrap().get();
        assert_eq!([0, 1, usize::MAX].map(usable_threads), [1, 1, cores.min(Limits::MOST_THREADS)]);
    }
}
