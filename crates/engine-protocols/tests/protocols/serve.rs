//! What holds for the engine's end of every protocol.

use std::{io, sync::mpsc, thread, time::Duration};

use computer_player::{Analysis, Engine, EngineError, Limits, Stop};
use engine_protocols::serve;
use referee::Game;

/// For each protocol, a game and the commands that ask for a move without giving any limit.
const REQUESTS: [(&str, &str); 4] = [
    ("xiangqi", "uci\ngo\n"),
    ("gomoku", "START 15\nBEGIN\n"),
    ("international-draughts", "hub\ngo think\n"),
    ("halma", "ugi\ngo\n"),
];

/// An engine that shows the limits of each search to a function, and finds no move.
struct Stub<F>(F);

impl<F: FnMut(&Limits) + Send> Engine for Stub<F> {
    fn name(&self) -> &'static str {
        "Stub"
    }

    fn think(
        &mut self,
        _: &Game,
        limits: &Limits,
        _: &Stop,
        _: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError> {
        (self.0)(limits);
        Err(EngineError::Stopped)
    }

    fn new_game(&mut self) {}
}

#[test]
fn limits_that_no_command_changes_reach_the_engine() {
    let limits = Limits { depth: Some(3), nodes: Some(99), ..Limits::default() };
    for (game, commands) in REQUESTS {
        let mut seen = Vec::new();
        let mut engine = Stub(|given: &Limits| seen.push((given.depth, given.nodes)));
        serve(game.parse().unwrap(), &mut engine, limits, commands.as_bytes(), io::sink()).unwrap();
        assert_eq!(seen, [(Some(3), Some(99))], "{game}");
    }
}

#[test]
fn an_engine_that_panics_ends_the_session() {
    fn fail(_: &Limits) {
        panic!("this engine is broken");
    }

    for (game, commands) in REQUESTS {
        let (returned, receiver) = mpsc::channel();
        thread::spawn(move || {
            let (game, limits) = (game.parse().unwrap(), Limits::default());
            let result = serve(game, &mut Stub(fail), limits, commands.as_bytes(), io::sink());
            returned.send(result.is_ok()).unwrap();
        });
        // The panic drops the sender before anything is sent.
        let outcome = receiver.recv_timeout(Duration::from_secs(30));
        assert_eq!(outcome, Err(mpsc::RecvTimeoutError::Disconnected), "{game}");
    }
}
