//! `qiyuan puzzle`.

use crate::process::Sandbox;

#[test]
fn the_listed_solutions_win_when_they_are_played_from_the_listed_positions() {
    let sandbox = Sandbox::new();
    for game in ["xiangqi", "gomoku", "renju", "chinese-checkers"] {
        let puzzles = sandbox.run(&format!("puzzle {game} --list --json"), "").events();
        let last = puzzles.last().unwrap();
        assert!(last.as_object().unwrap().keys().eq(["id", "position", "solution", "rating"]));
        assert!(last["rating"].as_u64() > puzzles[0]["rating"].as_u64());
        let moves = last["solution"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
        let (position, moves) = (&last["position"], moves.collect::<Vec<_>>().join(" "));
        let show = format!("show {game} --position {position} --moves '{moves}' --json");
        assert!(sandbox.run(&show, "").events()[0]["outcome"].is_object(), "{show}");
    }
}

#[test]
fn a_line_in_another_encoding_does_not_end_a_puzzle() {
    let run = Sandbox::new().run("puzzle xiangqi --id c0a7ea --language en", b"\xc5\xda\nc4e4\n");
    assert!(run.stderr.contains("UTF-8") && run.stdout.contains("Solved!"), "{run:?}");
}

#[test]
fn a_missed_puzzle_is_listed_until_it_is_solved() {
    let sandbox = Sandbox::new();
    let missed = || sandbox.run("puzzle xiangqi --missed --list --json", "").events().len();
    let first = sandbox.run("puzzle xiangqi --id c0a7ea --language en", "i3i4\nhint\n炮七平五\n");
    for words in ["mate in 1", "Try another move", "Marked: c4", "Cannon behind horse"] {
        assert!(first.stdout.contains(words), "{words}: {first:?}");
    }
    assert_eq!(missed(), 1);
    assert!(
        sandbox.run("puzzle xiangqi --missed --language en", "c4e4\n").stdout.contains("Solved!")
    );
    assert_eq!(missed(), 0);
}

#[test]
fn a_file_is_solved_from_any_of_its_records() {
    let problems = "[FEN \"4k4/R8/7R1/9/9/9/9/9/9/3K5 w\"] 1. h7h9 1-0\n\n".repeat(3);
    let sandbox = Sandbox::with(&[("mates.pgn", &problems)]);
    let run = sandbox.run("puzzle --file mates.pgn --id 2 --language en", "h7h9\n\nquit\nh7h9\n");
    assert_eq!(run.stdout.matches("Solved!").count(), 1, "{run:?}");
    assert!(run.stdout.contains("mates.pgn · 2 / 3") && run.stdout.contains("3 / 3"));
}

#[test]
fn what_there_is_no_puzzle_for_is_refused_with_what_there_is() {
    let sandbox = Sandbox::new();
    for (arguments, advice) in [
        ("halma --list", "chinese-checkers"),
        ("renju --theme 马后炮", "vcf"),
        ("xiangqi --id 0", "no such puzzle"),
        ("gomoku --missed", "no missed puzzle"),
        ("--file nowhere.pgn", "nowhere.pgn"),
    ] {
        let run = sandbox.run(&format!("puzzle {arguments} --language en"), "");
        assert!(run.error().to_lowercase().contains(advice), "{run:?}");
    }
}
