//! Move generation, play and undo, and perft, for both games of draughts.

#![allow(missing_docs, reason = "criterion's macros make public items")]

use std::hint::black_box;

use checkers_rules::draughts::{Position, Rules, perft};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

struct Work {
    name: &'static str,
    rules: Rules,
    fen: &'static str,
    moves: usize,
    depth: u32,
    nodes: u64,
}

const WORK: [Work; 3] = [
    Work {
        name: "international start",
        rules: Rules::International,
        fen: "W:W31-50:B1-20",
        moves: 9,
        depth: 8,
        nodes: 6_483_961,
    },
    Work {
        name: "international king captures",
        rules: Rules::International,
        fen: "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
        moves: 14,
        depth: 6,
        nodes: 629_010,
    },
    Work {
        name: "english start",
        rules: Rules::English,
        fen: "B:W21-32:B1-12",
        moves: 7,
        depth: 9,
        nodes: 3_963_680,
    },
];

/// Perft that builds the move list at the leaves, and takes every move out of it.
fn perft_with_lists(position: &mut Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.iter().map(black_box).count() as u64;
    }
    let mut nodes = 0;
    for mv in &moves {
        let undo = position.play_unchecked(mv);
        nodes += perft_with_lists(position, depth - 1);
        position.undo_unchecked(undo);
    }
    nodes
}

fn draughts(criterion: &mut Criterion) {
    for Work { name, rules, fen, moves, depth, nodes } in WORK {
        let start = Position::parse(rules, fen).expect("the FEN is valid");
        let mut position = start;
        let mut group = criterion.benchmark_group(format!("draughts/{name}"));

        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function("generate", |bencher| {
            bencher.iter(|| {
                assert_eq!(black_box(&start).legal_moves().iter().map(black_box).count(), moves);
            });
        });
        let list = start.legal_moves();
        group.bench_function("play and undo", |bencher| {
            bencher.iter(|| {
                for mv in &list {
                    let undo = position.play_unchecked(black_box(mv));
                    black_box(&mut position).undo_unchecked(undo);
                }
                assert_eq!(position, start);
            });
        });

        group.throughput(Throughput::Elements(nodes));
        group.bench_function("perft", |bencher| {
            bencher.iter(|| assert_eq!(perft(black_box(&start), depth), nodes));
        });
        group.bench_function("perft, listing the leaves", |bencher| {
            bencher.iter(|| assert_eq!(perft_with_lists(black_box(&mut position), depth), nodes));
        });
        group.finish();
    }
}

criterion_group!(benches, draughts);
criterion_main!(benches);
