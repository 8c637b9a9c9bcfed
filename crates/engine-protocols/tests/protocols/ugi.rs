//! The computer as an engine for the games that have no protocol of their own.

use std::time::Duration;

use computer_player::{Clock, Time};

use crate::{game, gui::Gui};

#[test]
fn it_greets_and_plays_a_legal_move_of_each_game() {
    for spec in ["chinese-checkers", "chinese-checkers:hops=long", "halma", "english-draughts"] {
        let mut gui = Gui::new(spec);
        let greeting = gui.ask_until("ugi", |line| line == "ugiok");
        assert!(greeting[0].starts_with("id name Qiyuan"), "{greeting:?}");
        assert_eq!(gui.ask("setoption name level value 3\nuginewgame\nisready"), "readyok");

        let first = game(spec, "").legal_moves()[0].to_string();
        let answer = gui.ask(&format!("position startpos moves {first}\ngo depth 2"));
        game(spec, &first).play(answer.strip_prefix("bestmove ").unwrap()).unwrap();
        let (searched, limits) = gui.last_search();
        assert_eq!(searched.position(), game(spec, &first).position());
        assert_eq!(limits.level.to_string(), "3");
    }
}

#[test]
fn the_movers_own_clock_counts() {
    let mut gui = Gui::new("english-draughts");
    for (moves, remaining, increment) in [("", 9000, 30), ("11-15", 7000, 10)] {
        gui.ask(&format!(
            "position startpos moves {moves}\ngo p1time 9000 p2time 7000 p1inc 30 p2inc 10"
        ));
        let [remaining, increment] = [remaining, increment].map(Duration::from_millis);
        let clock = Clock { remaining, increment, ..Clock::default() };
        assert_eq!(gui.last_search().1.time, Time::Clock(clock));
    }
}

#[test]
fn queries_tell_the_turn_and_the_result() {
    let mut gui = Gui::new("english-draughts");
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(2);
    for (position, responses) in [
        ("startpos", ["true", "false", "none"]),
        ("startpos moves 11-15", ["false", "false", "none"]),
        ("fen B:W18:B14 moves 14x23", ["false", "true", "p1win"]),
        ("fen W:W18:B14 moves 18x9", ["true", "true", "p2win"]),
        (&format!("fen B:WK32:BK1 moves {shuffle}"), ["true", "true", "draw"]),
        ("startpos moves 11-19", ["unknown"; 3]),
    ] {
        gui.send(&format!("position {position}"));
        let heard = ["p1turn", "gameover", "result"].map(|it| gui.ask(&format!("query {it}")));
        assert_eq!(heard, responses.map(|it| format!("response {it}")), "{position}");
    }
    assert_eq!(gui.ask("position startpos\nquery weather"), "response unknown");
}

#[test]
fn searchmoves_rules_the_others_out() {
    let answer = Gui::new("english-draughts").ask("go searchmoves 9-13 depth 3");
    assert_eq!(answer, "bestmove 9-13");
}
