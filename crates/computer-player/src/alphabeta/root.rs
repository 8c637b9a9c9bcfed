//! The root of the search: iterative deepening, aspiration windows and the best few lines.

use std::{cmp::Reverse, thread};

use fastrand::Rng;

use super::{
    Choice, Value, proof,
    value::{self, INFINITE, MOST_PLIES},
};
use crate::{analysis::Line, job::Job};

/// One thread's search below the root.
pub(crate) trait RootSearch: Send {
    type Move: Copy + PartialEq + Send;

    /// Puts the root's moves, each with its noise, likeliest first, unless they come that way.
    fn order_root_moves(&self, _moves: &mut [(Self::Move, Value)], _rng: &mut Rng) {}

    /// All of the root's legal moves, of which the search may have been given only some.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The value of `mv`, which comes after `index` others, in a search `depth` plies deep. Outside
    /// the window it is only a bound.
    fn search_root_move(
        &mut self,
        mv: Self::Move,
        index: usize,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Value;

    /// The play that is expected after the move just searched, if its value was above alpha.
    fn replies(&self) -> &[Self::Move];

    /// How far from the last iteration's value the next is first looked for.
    fn aspiration_window(&self) -> Value {
        16
    }

    /// Whether the search must stop. The last value means nothing then.
    fn is_spent(&self) -> bool;

    /// The depth that settles a result which is forced in `plies`. The search prunes, so a shorter
    /// win may turn up until well past this one's length.
    fn settling_depth(&self, plies: u32) -> u32 {
        2 * plies + 2
    }

    /// A line from the root, in the game's standard notation.
    fn write(&self, line: impl Iterator<Item = Self::Move>) -> Vec<String>;
}

/// Chooses one of `moves`, with a thread for each of the `workers`. Each move is misjudged by a
/// random amount up to `noise`.
pub(crate) fn deepen<E: RootSearch>(
    workers: Vec<E>,
    moves: Vec<E::Move>,
    noise: Value,
    job: &mut Job,
) -> Option<Choice<E::Move>> {
    let mut workers = workers.into_iter();
    let mut main = workers.next().filter(|_| !moves.is_empty())?;
    job.choose_among(moves.len());
    let mut moves: Vec<_> = moves.into_iter().map(|mv| (mv, job.rng.i32(-noise..=noise))).collect();
    main.order_root_moves(&mut moves, &mut job.rng);
    let root_move = |(mv, noise)| RootMove { mv, noise, value: None, replies: Vec::new() };
    let mut root = Root(moves.into_iter().map(root_move).collect());
    thread::scope(|scope| {
        for mut helper in workers {
            let mut root = root.clone();
            // The search is sound with however many threads the system grants.
            let _ =
                thread::Builder::new().spawn_scoped(scope, move || root.search_helper(&mut helper));
        }
        root.search_main(&mut main, job);
        job.halt();
    });
    Some(root.choice())
}

#[derive(Clone)]
struct RootMove<M> {
    mv: M,
    /// The noise that is added to its value.
    noise: Value,
    /// Its value and the replies, as of the last time that it was among the best.
    value: Option<Value>,
    replies: Vec<M>,
}

impl<M> RootMove<M> {
    fn noisy_value(&self) -> Option<Value> {
        self.value.map(|value| value::shifted(value, self.noise))
    }
}

/// The moves to choose from, best first. There is at least one.
#[derive(Clone)]
struct Root<M>(Vec<RootMove<M>>);

impl<M: Copy + PartialEq> Root<M> {
    fn choice(&self) -> Choice<M> {
        Choice { mv: self.0[0].mv, value: self.0[0].value.unwrap_or(0) }
    }

    /// Deepens for as long as `job` allows and there is something to find, and reports to it.
    fn search_main(&mut self, worker: &mut impl RootSearch<Move = M>, job: &mut Job) {
        let wanted = job.lines.min(self.0.len());
        for depth in 1..MOST_PLIES as u32 {
            if !job.may_search(depth) {
                break;
            }
            for index in 0..wanted {
                self.search_with_aspiration(worker, index, depth as i32);
            }
            if !worker.is_spent() {
                self.0[..wanted].sort_by_key(|candidate| Reverse(candidate.noisy_value()));
                self.confirm_loss(worker, depth as i32);
            } else if self.0[0].value.is_some_and(value::is_loss) {
                // One of the moves that this iteration did not come to may hold.
                break;
            }
            let finished = depth - u32::from(worker.is_spent());
            job.report(finished, self.lines(worker, wanted));

            let is_settled = |value| {
                value::is_proven(value)
                    && depth >= worker.settling_depth(value::plies_to_end(value))
            };
            if self.0[..wanted].iter().all(|candidate| candidate.value.is_some_and(is_settled)) {
                break;
            }
        }
    }

    /// Lets a loss stay proven only if the legal moves that were left out lose too.
    fn confirm_loss(&mut self, worker: &mut impl RootSearch<Move = M>, depth: i32) {
        let Some(loss) = self.0[0].value.filter(|&value| value::is_proven_loss(value)) else {
            return;
        };
        let mut omitted = worker.legal_moves();
        omitted.retain(|&mv| self.0.iter().all(|candidate| candidate.mv != mv));
        let search_root_move = |mv, alpha, beta| worker.search_root_move(mv, 1, depth, alpha, beta);
        self.0[0].value =
            Some(proof::confirm_loss(loss, -INFINITE, INFINITE, omitted, search_root_move));
    }

    /// Deepens until it is halted, to fill the table for the main thread.
    fn search_helper(&mut self, worker: &mut impl RootSearch<Move = M>) {
        for depth in 1..MOST_PLIES as i32 {
            self.search_with_aspiration(worker, 0, depth);
        }
    }

    /// Brings the best of the moves from `index` on to that index, widening the window as needed.
    fn search_with_aspiration(
        &mut self,
        worker: &mut impl RootSearch<Move = M>,
        index: usize,
        depth: i32,
    ) {
        let mut width = worker.aspiration_window();
        let (mut alpha, mut beta) = match self.0[index].noisy_value() {
            Some(last) if depth >= 4 && !value::is_decisive(last) => (last - width, last + width),
            _ => (-INFINITE, INFINITE),
        };
        while !worker.is_spent() {
            let noisy_value = self.search(worker, index, depth, alpha, beta);
            width *= 2;
            let is_decisive = value::is_decisive(noisy_value);
            if noisy_value <= alpha {
                alpha = if is_decisive { -INFINITE } else { (noisy_value - width).max(-INFINITE) };
            } else if noisy_value >= beta {
                beta = if is_decisive { INFINITE } else { (noisy_value + width).min(INFINITE) };
            } else {
                break;
            }
        }
    }

    /// Searches the moves from `first` on. Each that beats alpha goes to the front at once, so that
    /// an unfinished iteration is not wasted.
    fn search(
        &mut self,
        worker: &mut impl RootSearch<Move = M>,
        first: usize,
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Value {
        let moves = &mut self.0[first..];
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let RootMove { mv, noise, .. } = moves[index];
            let [low, high] = [alpha, beta].map(|bound| value::shifted(bound, -noise));
            let value = worker.search_root_move(mv, index, depth, low, high);
            if worker.is_spent() {
                break;
            }

            best = best.max(value::shifted(value, noise));
            if value > low {
                moves[index].value = Some(value);
                worker.replies().clone_into(&mut moves[index].replies);
                moves[..=index].rotate_right(1);
                alpha = best;
                if best >= beta {
                    break;
                }
            }
        }
        best
    }

    fn lines(&self, worker: &impl RootSearch<Move = M>, wanted: usize) -> Vec<Line> {
        let line = |candidate: &RootMove<M>| {
            let moves = [&candidate.mv].into_iter().chain(&candidate.replies).copied();
            Some(Line { score: value::score(candidate.value?), moves: worker.write(moves) })
        };
        let mut lines: Vec<_> = self.0[..wanted].iter().filter_map(line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        lines
    }
}
