//! Round robin, knockout, arena and bigger tables.

use std::collections::BTreeSet;

use tournament::{
    BoardResult, Color, arena::Arena, knockout::Knockout, round_robin, tables::Tables,
};

use crate::{number, written};

#[test]
fn six_play_by_the_berger_table_and_then_again_with_colours_reversed() {
    let rounds: Vec<_> = (0..6).map(|round| written(&round_robin::pair(6, round).boards)).collect();
    let expected =
        "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1 | 6-1 5-2 4-3";
    assert_eq!(rounds.join(" | "), expected);
}

#[test]
fn in_a_double_round_robin_everyone_has_each_colour_against_everyone() {
    for players in 0..14_u16 {
        let rounds = (0..2 * round_robin::rounds(players)).map(|it| round_robin::pair(players, it));
        let byes = rounds.clone().filter_map(|pairing| pairing.bye).count();
        let boards: Vec<_> = rounds.flat_map(|pairing| pairing.boards).collect();
        let count = usize::from(players);
        assert_eq!(boards.len(), count * count - count);
        assert_eq!(boards.iter().collect::<BTreeSet<_>>().len(), boards.len());
        assert_eq!(byes, 2 * count * (count % 2));
    }
}

#[test]
fn top_seeds_get_the_byes_and_two_draws_send_the_higher_seed_through() {
    let mut cup = Knockout::new(6);
    assert_eq!(written(&cup.boards()), "4-5 3-6");
    let [upper, lower] = cup.boards()[..] else { unreachable!() };
    cup.record(upper, BoardResult::Win(Color::Second)).unwrap();
    cup.record(upper, BoardResult::Draw).unwrap_err();
    cup.record(lower, BoardResult::Draw).unwrap();
    assert_eq!(written(&cup.boards()), "6-3");
    cup.record(lower.reversed(), BoardResult::Draw).unwrap();
    assert_eq!((written(&cup.boards()), cup.winner()), ("1-5 2-3".into(), None));
    assert_eq!((Knockout::new(1).winner(), Knockout::new(0).winner()), (Some(number(1)), None));
}

#[test]
fn an_arena_doubles_a_streak_and_never_pairs_the_same_two_running() {
    let mut arena = Arena::default();
    let [champion, ..] = [2000, 1500, 1400, 1300].map(|rating| arena.enter(rating).unwrap());
    let mut last_boards = Vec::new();
    for _ in 0..4 {
        let boards = arena.pair();
        assert!(boards.len() == 2 && arena.pair().is_empty());
        for &board in &boards {
            assert!(!last_boards.contains(&board) && !last_boards.contains(&board.reversed()));
            let winner = if board.second == champion { Color::Second } else { Color::First };
            arena.record(board, BoardResult::Win(winner)).unwrap();
        }
        last_boards = boards;
    }
    let leader = arena.standings()[0];
    assert_eq!((leader.number, leader.score), (champion, 2 + 2 + 4 + 4));
}

#[test]
fn an_arena_pauses_a_player_who_does_not_come() {
    let mut arena = Arena::default();
    let [_, absent, _] = [1500; 3].map(|rating| arena.enter(rating).unwrap());
    let board = arena.pair()[0];
    arena.record(board, BoardResult::Walkover(Color::First)).unwrap();
    assert_eq!(written(&arena.pair()), "1-3");
    arena.enter(1500).unwrap();
    assert!(arena.pair().is_empty());
    arena.resume(absent);
    assert_eq!(written(&arena.pair()), "2-4");
}

#[test]
fn bigger_tables_avoid_repeats_and_share_out_the_byes() {
    let (mut event, mut met, mut byes) = (Tables::new(13, 3), BTreeSet::new(), BTreeSet::new());
    for _ in 0..2 {
        let seating = event.seat();
        assert!(seating.byes.len() == 1 && byes.insert(seating.byes[0]));
        event.record_bye(seating.byes[0]).unwrap();
        for mut table in seating.tables {
            table.sort_unstable();
            assert!(
                [(0, 1), (0, 2), (1, 2)].iter().all(|&(a, b)| met.insert((table[a], table[b])))
            );
            event.record(&[(table[0], 1), (table[1], 2), (table[2], 2)]).unwrap();
        }
    }
    let standings = event.standings();
    assert_eq!(standings[0], (number(1), 8));
    assert_eq!(standings.iter().map(|(_, score)| score).sum::<u32>(), 2 * 13 * 2);
}

#[test]
fn a_player_who_did_not_come_to_a_table_has_met_nobody() {
    for (present, absent) in [(1, 2), (2, 1)] {
        let mut event = Tables::new(4, 2);
        event.record(&[(number(present), 1), (number(absent), Tables::ABSENT)]).unwrap();
        assert_eq!(event.seat().tables[0], [number(absent), number(present)]);
    }
}
