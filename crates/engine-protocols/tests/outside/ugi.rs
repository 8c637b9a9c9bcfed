//! Engines for the games that have no protocol of their own.

use std::time::Duration;

use computer_player::{Clock, Engine, EngineError, Limits, Score, Stop, Time};
use libtest_mimic::Trial;
use referee::Game;

use crate::{Mock, game, think};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![
        ugi_is_told_the_whole_game_and_gives_its_line,
        ugi_is_told_an_unusual_start_and_the_clock,
        a_ugi_engine_may_not_pass_by_choice,
        ugi_is_not_for_three,
    ]
}

fn mock(answer: &str) -> Mock {
    Mock::new("ugi:", &[("ugi", "id name Mock|ugiok"), ("isready", "readyok"), ("go", answer)])
}

fn ugi_is_told_the_whole_game_and_gives_its_line() {
    let mock = mock("info depth 2 score cp -7 pv d4-e8 m8-m8|bestmove d4-e8");
    let game = game("chinese-checkers", "n4-m8");
    let mut engine = mock.start(&game);
    engine.new_game();
    let found = think(&mut engine, &game).unwrap();
    assert_eq!((engine.name(), found.best.as_str()), ("Mock", "d4-e8"));
    assert_eq!(found.score(), Some(Score::Points(-7)));
    assert_eq!(found.lines[0].moves, ["d4-e8"]);
    mock.assert_heard("uginewgame\n");
    mock.assert_heard("position startpos moves n4-m8\ngo movetime 20\n");
}

fn ugi_is_told_an_unusual_start_and_the_clock() {
    let game = Game::starting_at("english-draughts".parse().unwrap(), Some("W:W27:BK14")).unwrap();
    let [remaining, increment] = [5000, 100].map(Duration::from_millis);
    let time = Time::Clock(Clock { remaining, increment, ..Clock::default() });
    let (mock, limits) = (mock("bestmove 27-24"), Limits { time, ..Limits::default() });
    mock.start(&game).think(&game, &limits, &Stop::new(), &mut |_| {}).unwrap();
    mock.assert_heard("position fen W:W27:BK14\ngo p2time 5000 p1time 5000 p2inc 100\n");
}

fn a_ugi_engine_may_not_pass_by_choice() {
    let game = game("chinese-checkers", "");
    let error = think(&mut mock("bestmove pass").start(&game), &game).unwrap_err().to_string();
    assert!(error.contains("played the illegal move"), "{error}");
}

fn ugi_is_not_for_three() {
    let error = mock("").try_start(&game("chinese-checkers:players=3", "")).unwrap_err();
    assert!(matches!(error, EngineError::WrongProtocol { .. }), "{error}");
}
