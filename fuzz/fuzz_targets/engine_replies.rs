//! What an outside engine answers, in each protocol. The engine is `cat`, reading out the input.

#![no_main]

use std::{convert::Infallible, io::Write};

use computer_player::{Engine, EngineError, Limits, Stop};
use engine_protocols::OutsideEngine;
use libfuzzer_sys::fuzz_target;
use qiyuan_fuzz::check_message;
use referee::Game;
use tempfile::NamedTempFile;

const SESSIONS: [(&str, &str); 7] = [
    ("uci", "xiangqi"),
    ("ucci", "xiangqi"),
    ("gomocup", "renju"),
    ("gomocup", "gomoku:opening=swap2"),
    ("hub", "international-draughts"),
    ("ugi", "chinese-checkers"),
    ("ugi", "english-draughts"),
];

fuzz_target!(init: qiyuan_fuzz::ignore_sigpipe(), |input: &[u8]| {
    let Some((&choice, replies)) = input.split_first() else { return };
    let (protocol, game) = SESSIONS[usize::from(choice) % SESSIONS.len()];
    let mut file = NamedTempFile::new().expect("a temporary file");
    file.write_all(replies).expect("room for it");
    let command = format!("{protocol}:cat '{}'", file.path().display());
    let Err(error) = play(&command, Game::new(game.parse().expect("a game")));
    check_message(&error);
});

/// Plays until the replies or the game end. Every move and line that gets through is legal.
fn play(command: &str, mut game: Game) -> Result<Infallible, EngineError> {
    let mut engine = OutsideEngine::start(command.parse().expect("a command"), game.spec())?;
    check_message(&format!("{} has started", engine.name()));
    let limits = Limits { lines: 2, ..Limits::default() };
    loop {
        let analysis = engine.think(&game, &limits, &Stop::new(), &mut |_| {})?;
        for line in analysis.lines {
            let mut game = game.clone();
            line.moves.iter().for_each(|text| _ = game.replay(text).expect("a legal line"));
        }
        game.play(&analysis.best).expect("a legal move");
    }
}
