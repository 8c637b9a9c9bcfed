//! Engines that fail get a clear error, and leave no process behind.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use computer_player::{Computer, Engine, Level, Limits, Stop, Time};
use engine_protocols::{
    Contestant, Ending, EngineSpec, Match, Openings, OutsideEngine, Tally, Terms,
};
use libtest_mimic::Trial;

use crate::{Mock, brief, game, mock, think, trials};

/// Long enough for a handshake on a busy machine, and short enough to wait out.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) fn trials() -> Vec<Trial> {
    let mut trials = trials![
        a_missing_program_is_named,
        a_protocol_plays_only_its_own_game,
        a_crash_gives_the_status_and_last_words,
        a_silent_engine_has_hung,
        so_has_one_that_talks_without_moving,
        so_has_one_that_ignores_isready_in_an_endless_search,
        so_has_a_silent_brain,
        an_illegal_move_is_refused_with_the_reason,
        an_engine_that_failed_is_started_afresh,
        an_engine_that_ignores_quit_is_killed,
        an_engines_name_is_only_text,
        an_engine_that_fails_forfeits_and_the_match_goes_on,
    ];
    if cfg!(target_os = "linux") {
        trials.extend(trials![an_engine_dies_with_its_owner]);
    }
    trials
}

/// The error with which the mock fails to move, having checked that its process is gone.
fn failure(mock: &Mock, spec: &str, limits: &Limits) -> String {
    let game = game(spec, "");
    let engine = OutsideEngine::start_with_patience(mock.command.clone(), game.spec(), PATIENCE);
    let mut engine = engine.unwrap();
    assert!(mock.is_running());
    let error = engine.think(&game, limits, &Stop::new(), &mut |_| {}).unwrap_err();
    assert!(!mock.is_running());
    error.to_string()
}

fn assert_hangs(mock: &Mock, spec: &str, limits: &Limits) {
    let error = failure(mock, spec, limits);
    assert!(error.starts_with(r#"the engine "Mock 1" hung: it had not answered"#), "{error}");
}

fn a_missing_program_is_named() {
    let spec: EngineSpec = "uci:no-such-engine;echo".parse().unwrap();
    let error = spec.start(game("xiangqi", "").spec()).err().unwrap().to_string();
    assert!(error.starts_with(r#"the engine "no-such-engine;echo" could not be started: "#));
}

fn a_protocol_plays_only_its_own_game() {
    let error = Mock::new("uci:", &[]).try_start(&game("gomoku", "")).unwrap_err();
    assert_eq!(error.to_string(), "UCI engines do not play gomoku");
}

fn a_crash_gives_the_status_and_last_words() {
    let error = failure(&Mock::new("uci:", &[("go", "crash")]), "xiangqi", &brief());
    assert!(error.starts_with(r#"the engine "Mock 1" crashed (exit "#), "{error}");
    assert!(error.ends_with(r#": 3); its last words were "out of  [2Jmemory""#), "{error}");
}

fn a_silent_engine_has_hung() {
    assert_hangs(&Mock::new("ucci:", &[("go", "hang")]), "xiangqi", &brief());
}

fn so_has_one_that_talks_without_moving() {
    assert_hangs(&Mock::new("uci:", &[("go", "flood")]), "xiangqi", &brief());
}

fn so_has_one_that_ignores_isready_in_an_endless_search() {
    let endless = Limits { time: Time::Infinite, ..Limits::default() };
    assert_hangs(&Mock::new("uci:", &[("go", "hang")]), "xiangqi", &endless);
}

fn so_has_a_silent_brain() {
    assert_hangs(&Mock::new("gomocup:", &[("BEGIN", "hang")]), "gomoku", &brief());
}

fn an_illegal_move_is_refused_with_the_reason() {
    for (protocol, spec, script, expected) in [
        ("uci:", "xiangqi", ("go", "bestmove a0a5"), r#"illegal move "a0a5": "#),
        ("uci:", "xiangqi", ("go", "bestmove 炮二平十!"), r#"illegal move "炮二平十!": "#),
        ("uci:", "xiangqi", ("go", "bestmove (none)"), "gave no move"),
        ("gomocup:", "gomoku", ("BEGIN", "15,3"), r#"illegal move "15,3": it is off the board"#),
        ("gomocup:", "gomoku", ("BEGIN", "3,3 4,4"), "a turn is one stone"),
        ("gomocup:", "gomoku", ("BEGIN", "SWAP"), r#"illegal move "SWAP": "#),
        ("gomocup:", "gomoku", ("BEGIN", "ERROR no"), r#"refused `BEGIN`, saying "ERROR no""#),
    ] {
        let error = failure(&Mock::new(protocol, &[script]), spec, &brief());
        assert!(error.contains(expected), "{error}");
    }
}

fn an_engine_that_failed_is_started_afresh() {
    let (mock, red_to_move) = (Mock::new("uci:", &[("go", "bestmove h7e7")]), game("xiangqi", ""));
    let mut engine = mock.start(&red_to_move);
    think(&mut engine, &red_to_move).unwrap_err();
    assert_eq!(think(&mut engine, &game("xiangqi", "h2e2")).unwrap().best, "h7e7");
    assert_eq!(mock.heard().lines().filter(|&line| line == "uci").count(), 2);
}

fn an_engine_that_ignores_quit_is_killed() {
    let mock = Mock::new("uci:", &[("quit", "hang")]);
    drop(mock.start(&game("xiangqi", "")));
    mock.assert_heard("quit\n");
    assert!(!mock.is_running());
}

fn an_engines_name_is_only_text() {
    let engine = Mock::new("uci:", &[("uci", "rude-name|uciok")]).start(&game("xiangqi", ""));
    assert_eq!(engine.name(), "Rude ]0;title");
}

fn an_engine_that_fails_forfeits_and_the_match_goes_on() {
    let (mock, start) = (Mock::new("uci:", &[("go", "crash")]), game("xiangqi", ""));
    let engines: [Box<dyn Engine>; 2] =
        [Box::new(Computer::at(Level::BEGINNER)), Box::new(mock.start(&start))];
    let contestants = engines.map(|engine| Contestant::new(engine, brief()));
    let openings = Openings::parse(start.spec(), "h2e2 h9g7").unwrap();
    let mut series = Match::new(Terms::new(start.spec()), contestants, openings);
    for plies in [3, 2] {
        let played = series.play_game(&Stop::new()).unwrap();
        assert!(matches!(played.ending, Ending::Forfeited(_)));
        let record = played.record();
        assert_eq!(record.main_line().count(), plies);
        assert!(record.last().notes().comment.contains("crashed"));
    }
    assert_eq!(series.tally(), Tally { wins: 2, draws: 0, losses: 0 });
    assert_eq!(series.contestants().each_ref().map(Contestant::forfeits), [0, 2]);
}

/// Starts an engine from a thread that ends, says so if it still answers, and waits to be killed.
pub(crate) fn own_engine(command: &str) -> ! {
    let start = game("xiangqi", "");
    let starting = || OutsideEngine::start(command.parse().unwrap(), start.spec()).unwrap();
    let mut engine = thread::scope(|scope| scope.spawn(starting).join().unwrap());
    println!("{}", think(&mut engine, &start).unwrap().best);
    mock::hang()
}

fn an_engine_dies_with_its_owner() {
    let mock = Mock::new("uci:", &[("go", "bestmove h2e2")]);
    let mut owner = Command::new(env::current_exe().unwrap());
    owner.args(["owner", &mock.command.to_string()]).stdout(Stdio::piped());
    let mut owner = owner.spawn().unwrap();
    let said = BufReader::new(owner.stdout.take().unwrap()).lines().next();
    let was_running = mock.is_running();
    owner.kill().unwrap();
    owner.wait().unwrap();
    assert_eq!((said.unwrap().unwrap().as_str(), was_running), ("h2e2", true));

    let ((sender, ended), lock) = (mpsc::channel(), mock.lock());
    thread::spawn(move || sender.send(lock.lock()));
    ended.recv_timeout(Duration::from_secs(20)).unwrap().unwrap();
}
