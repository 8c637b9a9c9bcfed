//! `best`, `review`, `engine` and `match`, as a user runs them.

#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use std::{
    env, fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
};

const QIYUAN: &str = env!("CARGO_BIN_EXE_qiyuan");

fn run(program: impl AsRef<Path>, folder: &Path, arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn qiyuan(arguments: &[&str]) -> Output {
    run(QIYUAN, &env::temp_dir(), arguments, "")
}

fn results(output: &Output) -> Vec<&str> {
    assert!(output.status.success(), "{output:?}");
    str::from_utf8(&output.stdout).unwrap().lines().collect()
}

fn itself_over(protocol: &str, game: &str) -> String {
    format!(r#"{protocol}:"{QIYUAN}" engine {game} --level 2"#)
}

#[test]
fn best_prints_its_lines_and_then_the_move_alone() {
    let position = "4k4/9/9/9/r8/9/9/9/9/R2K5 w";
    let output =
        qiyuan(&["best", "xiangqi", "--position", position, "--depth", "3", "--lines", "2"]);
    let lines = results(&output);
    assert_eq!((lines.len(), lines[3]), (4, "a0a5"));
}

#[test]
fn gomoku_has_win_rates_and_a_win_by_threats_is_printed_to_its_five() {
    let best = |moves| qiyuan(&["best", "gomoku", "--moves", moves, "--depth", "2"]);
    assert!(results(&best("h8 h9"))[1].contains("%)  "));
    let won = best("h8 g8 i8 a1 j8 c1 k7 e1 k6 g1");
    let (score, line) = results(&won)[1].trim().split_once("  ").unwrap();
    assert_eq!((score, line.split_whitespace().count()), ("win in 3", 5));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (arguments, status, cause) in [
        (&["best", "gomoku", "--moves", "a1 a2 b1 b2 c1 c2 d1 d2 e1"][..], 1, "the game is over"),
        (&["best", "gomoku", "--level", "9"], 2, "from 1 to 8"),
        (&["best", "xiangqi", "--engine", "pikafish"], 2, "uci:PROGRAM"),
        (&["best", "xiangqi", "--engine", "uci:./no-such-engine"], 1, "could not be started"),
        (&["engine", "halma:players=4"], 1, "only for games for two"),
        (&["match", "gomoku", "1", "2", "--openings", "no-such-file"], 1, "no-such-file"),
        (&["review", "no-such-file.pgn"], 1, "no-such-file.pgn"),
    ] {
        let output = qiyuan(arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
        assert!(said.contains(cause) && output.stdout.is_empty(), "{said}");
    }
}

#[test]
fn under_the_name_of_a_brain_it_speaks_gomocup() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let brain = folder.path().join(format!("pbrain-qiyuan{}", env::consts::EXE_SUFFIX));
    fs::hard_link(QIYUAN, &brain).unwrap();
    let output = run(&brain, folder.path(), &[], "START 20\r\nABOUT\r\nEND\r\n");
    assert!(matches!(results(&output)[..], ["OK", about] if about.starts_with("name=")));
}

#[test]
fn with_no_arguments_it_answers_a_greeting_on_a_pipe() {
    for (greeting, answer) in [("uci\n", "uciok"), ("\r\nucci\r\n", "ucciok"), ("START 15\n", "OK")]
    {
        let output = run(QIYUAN, &env::temp_dir(), &[], greeting);
        assert_eq!(results(&output).last(), Some(&answer));
    }
    assert_eq!(run(QIYUAN, &env::temp_dir(), &[], "hello\n").status.code(), Some(2));
}

#[test]
fn best_thinks_for_its_time_about_the_only_move() {
    let output =
        qiyuan(&["best", "international-draughts", "--moves", "32-28 19-23", "--time", "400"]);
    let millis = results(&output)[0].rsplit(' ').nth(1).unwrap().parse::<u32>().unwrap();
    assert!(millis >= 400, "{output:?}");
}

#[test]
#[cfg(unix)]
fn an_outside_engine_runs_in_its_own_folder_and_still_finds_ours() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir_all(path("engine")).unwrap();
    fs::create_dir_all(path("bin")).unwrap();
    fs::write(path("engine/network"), "").unwrap();
    fs::write(path("book.txt"), "").unwrap();
    let script = format!("#!/bin/sh\n[ -f network ] && [ -f \"$1\" ] && exec '{QIYUAN}'\n");
    fs::write(path("engine/fish"), script).unwrap();
    fs::set_permissions(path("engine/fish"), fs::Permissions::from_mode(0o755)).unwrap();
    symlink(path("engine/fish"), path("bin/fish")).unwrap();

    for program in ["engine/fish", "./bin/fish", "fish"] {
        let engine = format!("uci:{program} book.txt");
        let mut command = Command::new(QIYUAN);
        command.args(["best", "xiangqi", "--depth", "1", "--engine", &engine]);
        let output = command.current_dir(folder.path()).env("PATH", path("bin")).output().unwrap();
        assert_eq!(results(&output).last().unwrap().len(), 4, "{program}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Debian's uci2wb"]
fn under_uci2wb_it_moves_for_the_right_side() {
    use std::io::{BufRead, BufReader};

    for dialect in ["-c", "-x"] {
        let mut adapter = Command::new("uci2wb");
        adapter.args([dialect, QIYUAN]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut adapter = adapter.spawn().unwrap();
        let mut input = adapter.stdin.take().unwrap();
        let mut lines = BufReader::new(adapter.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(input, "xboard\nprotover 2").unwrap();
        lines.find(|line| line.ends_with("done=1")).unwrap();
        writeln!(input, "new\nvariant xiangqi\ntime 1000\nsd 3\nusermove h2e2").unwrap();
        let reply = lines.find_map(|line| line.strip_prefix("move ").map(String::from)).unwrap();
        writeln!(input, "quit").unwrap();
        adapter.wait().unwrap();
        results(&qiyuan(&["show", "xiangqi", "--moves", &format!("h2e2 {reply}")]));
    }
}

#[test]
fn it_plays_itself_over_every_protocol() {
    for (game, first, second) in [
        ("xiangqi", itself_over("uci", "xiangqi"), itself_over("ucci", "xiangqi")),
        ("international-draughts", itself_over("hub", "international-draughts"), "1".into()),
        ("chinese-checkers", itself_over("ugi", "chinese-checkers"), "1".into()),
        ("renju", itself_over("gomocup", "gomoku"), "1".into()),
        ("gomoku:size=20,opening=swap2", itself_over("gomocup", "gomoku"), "1".into()),
    ] {
        let limits = ["--games", "2", "--max-plies", "24", "--time", "30", "--no-save"];
        let output = qiyuan(&[&["match", game, &first, &second], &limits[..]].concat());
        let lines = results(&output);
        assert_eq!(
            lines.iter().filter(|line| line.ends_with(" 0 forfeited")).count(),
            2,
            "{lines:?}"
        );
    }
}

#[test]
fn a_match_gives_its_elo_and_saves_games_that_can_be_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["match", "xiangqi", "2", "1", "--games", "2", "--max-plies", "6", "--seed", "1"];
    let output = run(QIYUAN, folder.path(), &arguments, "");
    let total = "Qiyuan level 2 against Qiyuan level 1: +0 =2 -0, 50.0%, Elo +0 ± 301";
    assert_eq!(results(&output).last(), Some(&total));

    let saved = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let output = qiyuan(&["review", saved.to_str().unwrap(), "--number", "2", "--depth", "2"]);
    let lines = results(&output);
    assert!(
        lines[5].starts_with("   6. Black") && lines[7].contains("Red Qiyuan level 1"),
        "{lines:?}"
    );
    assert!(lines[7].contains("accuracy ") && lines[7].ends_with('%'), "{lines:?}");
}

#[test]
fn a_sequential_test_ends_a_match_once_the_score_is_clear() {
    let last_line = |engines: [&str; 2], options: &[&str]| {
        let usual = ["--sprt", "-50,50", "--seed", "1", "--no-save"];
        let output = qiyuan(&[&["match", "gomoku"], &engines[..], &usual, options].concat());
        results(&output).last().unwrap().to_string()
    };
    let passed = last_line(["4", "1"], &[]);
    assert!(passed.starts_with("SPRT of -50 against +50 Elo: passed after "), "{passed}");
    assert!(last_line(["1", "4"], &[]).contains(": failed after "));
    assert!(last_line(["4", "1"], &["--games", "2"]).contains(": undecided after 2 games"));
}
