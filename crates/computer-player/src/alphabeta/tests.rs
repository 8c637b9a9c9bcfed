//! The search on Nim, where the right answer is known: take 1 to 3 stones, and lose with no move.

use super::{AlphaBeta, Effort, Grounds, Pruning, Searchable, Value, Verdict};
use crate::{
    analysis::{Analysis, Score},
    engine::Stop,
    job::Job,
    limits::Limits,
};

/// The size of the heap after each move. Taking more than `MOST` stones is left out of the search.
#[derive(Clone)]
struct Nim<const MOST: u16 = 3>(Vec<u16>);

impl<const MOST: u16> Nim<MOST> {
    fn heap(&self) -> u16 {
        self.0[self.0.len() - 1]
    }
}

impl<const MOST: u16> Searchable for Nim<MOST> {
    type Move = u16;

    const PRUNING: Pruning = Pruning { margin: Some(50), breadth: Some(8), reduction: 0.4 };
    const HISTORY_SLOTS: usize = 4;

    fn key(&self) -> u64 {
        u64::from(self.heap() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn turn(&self) -> usize {
        self.0.len() % 2
    }

    fn list_moves(&self, moves: &mut Vec<u16>) {
        moves.extend(1..=self.heap().min(MOST));
    }

    fn omitted_moves(&self) -> impl IntoIterator<Item = u16> {
        MOST + 1..=self.heap().min(3)
    }

    fn play(&mut self, stones: u16) {
        self.0.push(self.heap() - stones);
    }

    fn undo(&mut self) {
        self.0.pop();
    }

    fn verdict(&mut self, _ply: usize) -> Option<Verdict> {
        (self.heap() == 0).then_some(Verdict::Loss(Grounds::Position))
    }

    fn evaluate(&mut self) -> Value {
        0
    }

    fn code(stones: u16) -> u16 {
        stones
    }

    fn history_slot(&self, stones: u16) -> usize {
        stones.into()
    }

    fn write(&self, stones: u16) -> String {
        stones.to_string()
    }
}

fn analyse(heap: u16, effort: Effort, limits: Limits) -> Analysis {
    analyse_with::<3>(heap, effort, limits)
}

fn analyse_with<const MOST: u16>(heap: u16, effort: Effort, limits: Limits) -> Analysis {
    let (nim, mut progress) = (Nim::<MOST>(vec![heap]), |_: &Analysis| {});
    let limits = Limits { depth: Some(40), seed: Some(1), ..limits };
    let mut job = Job::new(&limits, nim.key(), &Stop::new(), &mut progress);
    let choice = AlphaBeta::default().search(&nim, nim.moves(), effort, &mut job).unwrap();
    job.finish(nim.write(choice.mv))
}

#[test]
fn a_forced_win_is_found_with_its_length_on_any_number_of_threads() {
    for threads in [1, 3] {
        let analysis = analyse(14, Effort::FULL, Limits { threads, ..Limits::default() });
        assert_eq!((analysis.best.as_str(), analysis.score()), ("2", Some(Score::Win(7))));
        assert_eq!(analysis.lines[0].moves.len(), 7);
    }
}

#[test]
fn several_lines_each_get_their_exact_score() {
    let analysis = analyse(9, Effort::FULL, Limits { lines: 5, ..Limits::default() });
    let scores: Vec<_> = analysis.lines.iter().map(|line| line.score).collect();
    assert_eq!(scores, [Score::Win(5), Score::Loss(4), Score::Loss(4)]);
}

#[test]
fn noise_does_not_hide_a_forced_win() {
    for heap in [5, 6, 7, 9, 10, 11] {
        let analysis = analyse(heap, Effort { noise: 1000, ..Effort::FULL }, Limits::default());
        assert_eq!(analysis.best, (heap % 4).to_string());
    }
}

#[test]
fn a_search_with_no_nodes_to_spend_still_chooses_a_move() {
    for nodes in [0, 1, 2] {
        let analysis = analyse(100, Effort { nodes, ..Effort::FULL }, Limits::default());
        assert!(["1", "2", "3"].contains(&analysis.best.as_str()));
        assert!(analysis.nodes <= nodes);
    }
}

/// Whether `score` is no claim, or a true one. A heap that is a multiple of four loses.
fn is_sound(heap: u16, score: Option<Score>) -> bool {
    let rounds = u32::from(heap / 4);
    match score {
        Some(Score::Win(plies)) => !heap.is_multiple_of(4) && plies > 2 * rounds,
        Some(Score::Loss(plies)) => heap.is_multiple_of(4) && plies >= 2 * rounds,
        _ => true,
    }
}

#[test]
fn no_result_is_announced_that_an_omitted_move_would_change() {
    let score = |heap| analyse_with::<2>(heap, Effort::FULL, Limits::default()).score();
    for heap in 1..16 {
        assert!(is_sound(heap, score(heap)), "{heap}: {:?}", score(heap));
    }
    assert_eq!(score(2), Some(Score::Win(1)));
}

#[test]
fn an_unfinished_iteration_announces_no_loss_for_the_moves_that_it_has_not_tried() {
    for (heap, nodes) in (5..16).flat_map(|heap| (1..150).map(move |nodes| (heap, nodes))) {
        let score = analyse(heap, Effort { nodes, ..Effort::FULL }, Limits::default()).score();
        assert!(is_sound(heap, score), "{heap} at {nodes} nodes: {score:?}");
    }
}
