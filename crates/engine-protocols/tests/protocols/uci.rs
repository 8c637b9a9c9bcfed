//! The computer as a UCI and UCCI engine.

use std::time::Duration;

use computer_player::{Book, Clock, HashSize, Purpose, Time};

use crate::{game, gui::Gui};

const MATE_IN_ONE: &str = "position fen 4k4/R8/8R/9/9/9/9/9/9/3K5 w - - 0 1";
const MATED: &str = "position fen 4k3R/R8/9/9/9/9/9/9/9/3K5 b - - 0 1";
const CAN_TAKE_A_CHARIOT: &str = "position fen 3k5/9/9/9/r8/9/9/9/4A4/R3K4 w - - 0 1";

fn greeted(protocol: &str) -> Gui {
    let mut gui = Gui::new("xiangqi");
    gui.ask_until(protocol, |line| line.ends_with("ok"));
    gui
}

fn best(answer: &str) -> &str {
    answer.strip_prefix("bestmove ").unwrap().split(' ').next().unwrap()
}

fn clock(remaining: u64, increment: u64, moves_to_go: Option<u32>) -> Time {
    let [remaining, increment] = [remaining, increment].map(Duration::from_millis);
    Time::Clock(Clock { remaining, increment, moves_to_go, ..Clock::default() })
}

#[test]
fn each_protocol_has_its_own_greeting_and_farewell() {
    for (protocol, option, farewell) in [
        ("uci", "option name Threads type spin", &[][..]),
        ("ucci", "option usemillisec ", &["bye"]),
    ] {
        let mut gui = Gui::new("xiangqi");
        let greeting = gui.ask_until(protocol, |line| line == format!("{protocol}ok"));
        assert!(greeting[0].starts_with("id name Qiyuan "));
        assert!(greeting.iter().any(|line| line.starts_with(option)));
        gui.send("quit");
        assert_eq!(gui.await_end(), farewell);
    }
}

#[test]
fn unknown_words_and_untimely_commands_are_ignored() {
    let mut gui = greeted("uci");
    assert_eq!(gui.ask("nonsense\nstop\nponderhit\nsetoption\n\t joho  isready "), "readyok");
}

#[test]
fn ranks_are_0_to_9_in_both_protocols() {
    for protocol in ["uci", "ucci"] {
        let answer = greeted(protocol).ask("position startpos moves h2e2 h9g7 h0g2\ngo depth 2");
        game("xiangqi", "h2e2 h9g7 h0g2").play(best(&answer)).unwrap();
    }
}

#[test]
fn a_mate_is_scored_in_each_protocols_way() {
    for (protocol, score) in [("uci", " score mate 1 "), ("ucci", " score 9999 ")] {
        let commands = format!("{MATE_IN_ONE}\ngo depth 3");
        let heard = greeted(protocol).ask_until(&commands, |line| line.starts_with("bestmove"));
        assert!(heard.iter().any(|line| line.contains(score)), "{heard:?}");
    }
}

#[test]
fn every_go_is_answered_even_without_a_move() {
    for (protocol, none) in [("uci", "bestmove 0000"), ("ucci", "nobestmove")] {
        for position in [MATED, "position fen 9/9 w", "position startpos moves a0a9", "position"] {
            assert_eq!(greeted(protocol).ask(&format!("{position}\ngo depth 1")), none);
        }
    }
    assert_eq!(greeted("ucci").ask("position startpos\ngo depth 0"), "nobestmove");
}

#[test]
fn the_word_position_may_be_left_out() {
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR r";
    for position in [format!("fen {start}"), "startpos".into(), "Positon startpos".into()] {
        let answer = greeted("uci").ask(&format!("{position} moves h2e2\ngo depth 2"));
        game("xiangqi", "h2e2").play(best(&answer)).unwrap();
    }
}

#[test]
fn no_search_runs_on_a_position_that_was_not_understood() {
    // The line is cut just after a move.
    let overlong = format!("position  startpos  moves {}", "h0g2 h9g7 g2h0 g7h9 ".repeat(4000));
    for position in [
        "position startpos h2e2",
        "position startpos move h2e2",
        "moves h2e2",
        "setboard 4k4/9/9/9/r8/9/9/9/9/R2K5 b",
        "fen 9/9 b",
        &overlong,
    ] {
        let mut gui = greeted("uci");
        assert_eq!(gui.ask(&format!("{position}\ngo depth 1")), "bestmove 0000", "{position:.50}");
        assert_eq!(best(&gui.ask("position startpos\ngo depth 1")).len(), 4);
    }
}

#[test]
fn movetime_is_used_beside_a_clock_that_can_pay_for_it() {
    let fixed = |millis| Time::Fixed(Duration::from_millis(millis));
    for (protocol, go, time) in [
        ("ucci", "time 5000 opptime 5000 movetime 4970", fixed(4950)),
        ("uci", "btime 60000 wtime 60000 movetime 3000", fixed(3000)),
        ("uci", "btime 0 wtime 0 movetime 970", fixed(970)),
        ("uci", "wtime 900 movetime 5000", clock(900, 0, None)),
    ] {
        let mut gui = greeted(protocol);
        gui.ask(&format!("go {go}"));
        assert_eq!(gui.last_search().1.time, time, "{go}");
    }
}

#[test]
fn only_a_clock_is_worth_saving_time_for() {
    let mut gui = greeted("uci");
    for (go, purpose) in [("movetime 900", Purpose::Analysis), ("wtime 900", Purpose::Play)] {
        gui.ask(&format!("go {go}"));
        assert_eq!(gui.last_search().1.purpose, purpose);
    }
}

#[test]
fn an_idle_ucci_engine_answers_stop_and_probe() {
    let mut gui = greeted("ucci");
    assert_eq!([gui.ask("stop"), gui.ask("probe startpos")], ["nobestmove", "pophash"]);
}

#[test]
fn it_plays_on_where_its_own_rules_would_end_the_game() {
    let repeated = format!("position startpos moves {}", "h0g2 h9g7 g2h0 g7h9 ".repeat(3));
    let dead = "position fen 4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1";
    for position in [&repeated, dead, "position fen 4k4/9/9/9/9/9/9/9/9/R2K5 w - - 130 99"] {
        let answer = greeted("ucci").ask(&format!("{position}\ngo depth 2"));
        assert_eq!(best(&answer).len(), 4, "{position}");
    }
}

#[test]
fn go_reads_the_clock_of_the_side_to_move() {
    let mut gui = greeted("uci");
    gui.ask("position startpos moves h2e2\ngo wtime 1 btime 9000 winc 2 binc 30 movestogo 5");
    assert_eq!(gui.last_search().1.time, clock(9000, 30, Some(5)));
    gui.ask("go btime -40 depth 3 nodes 99");
    let limits = gui.last_search().1;
    assert_eq!((limits.time, limits.depth, limits.nodes), (clock(0, 0, None), Some(3), Some(99)));
}

#[test]
fn ucci_counts_in_milliseconds_unless_told_not_to() {
    let mut gui = greeted("ucci");
    gui.ask("go time 9000 increment 30 opptime 5 oppincrement 6");
    assert_eq!(gui.last_search().1.time, clock(9000, 30, None));
    gui.ask("setoption usemillisec false\ngo time 9 movestogo 4");
    assert_eq!(gui.last_search().1.time, clock(9000, 0, Some(4)));
}

#[test]
fn options_are_set_in_either_form_and_any_case() {
    let mut gui = greeted("uci");
    let commands = "setoption name multipv value 3\nsetoption threads 2\ngo depth 2";
    let heard = gui.ask_until(commands, |line| line.starts_with("bestmove"));
    assert!(heard.iter().any(|line| line.starts_with("info depth 2 multipv 3 ")), "{heard:?}");
    gui.ask("setoption name Level value 2\nsetoption name Level value 0\ngo");
    let limits = gui.last_search().1;
    assert_eq!((limits.threads, limits.level.number()), (2, 2));
}

#[test]
fn the_book_is_open_until_an_option_closes_it() {
    for (protocol, option) in [("uci", "name OwnBook value false"), ("ucci", "usebook false")] {
        let mut gui = greeted(protocol);
        gui.ask("go depth 1");
        assert_eq!(gui.last_search().1.book, Book::Open);
        gui.ask(&format!("setoption {option}\ngo depth 1"));
        assert_eq!(gui.last_search().1.book, Book::Closed, "{option}");
    }
}

#[test]
fn the_size_of_the_hash_table_is_kept_within_its_bounds() {
    for (protocol, option, size) in [
        ("uci", "name Hash value 64", HashSize::clamped(64)),
        ("uci", "name Hash value 0", HashSize::LEAST),
        ("ucci", "hashsize 16385", HashSize::MOST),
        ("ucci", "hashsize 0", HashSize::USUAL),
    ] {
        let mut gui = greeted(protocol);
        gui.ask(&format!("setoption {option}\ngo depth 1"));
        assert_eq!(gui.last_search().1.hash_size, size, "{option}");
    }
}

#[test]
fn an_infinite_or_pondering_search_keeps_its_move_until_told() {
    for (protocol, go, release) in [
        ("uci", "go infinite", "stop"),
        ("uci", "go ponder wtime 900", "ponderhit"),
        ("ucci", "go ponder time 900", "ponderhit"),
        ("ucci", "go ponder time 900", "stop"),
    ] {
        let mut gui = greeted(protocol);
        gui.ask_until(&format!("{MATE_IN_ONE}\n{go}"), |line| line.contains(" pv "));
        for _ in 0..20 {
            assert_eq!(gui.ask("isready"), "readyok");
        }
        assert!(gui.ask(release).starts_with("bestmove "));
        assert_eq!(gui.last_search().1.time, Time::Infinite);
    }
}

#[test]
fn banned_moves_are_avoided_until_the_next_position() {
    let mut gui = greeted("ucci");
    let answer = gui.ask(&format!("{CAN_TAKE_A_CHARIOT}\nbanmoves a0a5\ngo depth 3"));
    assert!(
        ["a0b0", "a0c0", "a0d0"].contains(&best(&answer)),
        "only these save the chariot: {answer}"
    );
    assert_eq!(best(&gui.ask(&format!("{CAN_TAKE_A_CHARIOT}\ngo depth 3"))), "a0a5");
}

#[test]
fn searchmoves_leaves_only_those_moves() {
    let commands = format!("{CAN_TAKE_A_CHARIOT}\ngo searchmoves a0a3 a0b0 a0a4 depth 3");
    assert_eq!(best(&greeted("uci").ask(&commands)), "a0b0");
}

#[test]
fn a_draw_is_taken_only_when_behind() {
    let mut gui = greeted("ucci");
    assert!(!gui.ask(&format!("{CAN_TAKE_A_CHARIOT}\ngo draw depth 3")).ends_with(" draw"));
    let behind = "position fen 4k4/9/9/9/r8/9/8P/9/9/3K5 w";
    assert!(gui.ask(&format!("{behind}\ngo draw depth 3")).ends_with(" draw"));
}

#[test]
fn a_batch_is_worked_through_in_order() {
    let mut gui = greeted("ucci");
    gui.send(&format!(
        "setoption batch true\n{CAN_TAKE_A_CHARIOT}\ngo depth 4\n{MATED}\ngo depth 4\nquit"
    ));
    let mut heard = gui.await_end();
    heard.retain(|line| !line.starts_with("info"));
    assert_eq!(
        (best(&heard[0]), &heard[1..]),
        ("a0a5", &["nobestmove", "bye"].map(String::from)[..])
    );
}

#[test]
fn each_of_several_hasty_searches_gets_its_move() {
    let mut gui = greeted("uci");
    gui.send(&"position startpos\ngo infinite\nstop\n".repeat(3));
    gui.send("go infinite");
    gui.close_input();
    assert_eq!(gui.await_end().iter().filter(|line| line.starts_with("bestmove")).count(), 4);
}
