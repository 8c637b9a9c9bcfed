//! Chinese checkers and Halma: move generation, play and undo, and perft.

use std::hint::black_box;

use checkers_rules::hopping::{Board, Position, perft};
use checkers_rules::{chinese, halma};
use criterion::{Criterion, Throughput};

/// Openings that lead to positions with long chains.
const STAR_OPENING: &str = "o3-m7 d2-e7 m7-l6 b2-f7 o2-k6 c2-g6 o1-k5 d3-h6 q1-m5 e7-g7 p1-o2 \
    c3-e9 n1-l4 b1-c2 o2-k4 f7-h5 k6-j5 g6-m4 k4-g8 d4-h7 k5-g5 g7-m9 g5-f5 c1-o1 j5-i4 m9-q1 \
    m5-n1 c2-d2 l4-k3 h6-i5 n2-m6 h5-j6 m6-i6 d1-d3 n3-m8 h7-i7";
const HALMA_OPENING: &str = "b4-c5 p13-n11 e1-f1 n16-l14 c5-d6 o15-k15 b3-d7 n11-m10 c3-b4 m16-k14 \
    c1-c7 p15-o15 d6-d8 n13-l9 d1-d5 l9-k10 a3-c5 l15-n11 c7-e9 p12-j10 b1-f3 n11-l9 a4-c8 n14-n12 \
    d2-d6 n15-n11 a1-e3 o13-m9";

fn after<B: Board>(opening: &str) -> Position<B> {
    let mut position = Position::default();
    for text in opening.split_whitespace() {
        position.play(text.parse().expect("a move")).expect("a legal move");
    }
    position
}

/// Perft that builds the whole move list at the leaves too.
fn perft_with_lists<B: Board>(position: &mut Position<B>, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return black_box(&moves).len() as u64;
    }
    let mut nodes = 0;
    for &mv in &moves {
        let undo = position.play_unchecked(mv);
        nodes += perft_with_lists(position, depth - 1);
        position.undo_unchecked(undo);
    }
    nodes
}

/// Times each operation on the positions one move after `start`, which have `replies` moves in all.
fn operations<B: Board>(criterion: &mut Criterion, start: &Position<B>, replies: usize) {
    let moves = start.legal_moves();
    let successor = |&mv| {
        let mut position = *start;
        position.play_unchecked(mv);
        position
    };
    let positions: Vec<_> = moves.iter().map(successor).collect();

    let mut group = criterion.benchmark_group(start.rules().to_string());
    group.throughput(Throughput::Elements(moves.len() as u64));
    let mut bench = |name, count: fn(&Position<B>) -> usize| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                assert_eq!(black_box(&positions).iter().map(count).sum::<usize>(), replies);
            });
        });
    };
    bench("legal moves", |position| black_box(&position.legal_moves()).len());
    bench("legal move count", Position::legal_move_count);

    let mut position = *start;
    group.bench_function("play and undo", |bencher| {
        bencher.iter(|| {
            for &mv in &moves {
                let undo = position.play_unchecked(mv);
                black_box(&mut position).undo_unchecked(undo);
            }
            assert_eq!(&position, start);
        });
    });
    group.finish();
}

fn perfts<B: Board>(criterion: &mut Criterion, mut start: Position<B>, depth: u32, nodes: u64) {
    let mut group = criterion.benchmark_group(start.rules().to_string());
    group.throughput(Throughput::Elements(nodes)).sample_size(10);
    group.bench_function(format!("perft {depth}"), |bencher| {
        bencher.iter(|| assert_eq!(perft(black_box(&start), depth), nodes));
    });
    group.bench_function(format!("perft {depth}, leaves listed"), |bencher| {
        bencher.iter(|| assert_eq!(perft_with_lists(black_box(&mut start), depth), nodes));
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    operations(&mut criterion, &after::<chinese::Star>(STAR_OPENING), 2_898);
    operations(&mut criterion, &after::<halma::Grid>(HALMA_OPENING), 27_768);
    perfts(&mut criterion, chinese::Position::default(), 6, 87_946_884);
    let long_hops = "chinese-checkers:hops=long".parse().expect("valid rules");
    perfts(&mut criterion, chinese::Position::new(long_hops), 5, 4_645_174);
    perfts(&mut criterion, halma::Position::default(), 4, 4_562_496);
    perfts(&mut criterion, halma::Position::new(halma::Rules::SMALL), 5, 2_487_108);
    criterion.final_summary();
}
