//! Outside engines. Given the right arguments, this program is also the engines that it tests.

#![allow(clippy::unwrap_used, reason = "all of this is test code")]

#[cfg(unix)]
mod detection;
mod faults;
mod gomocup;
mod hub;
mod mock;
mod ugi;
mod xiangqi;

use std::{
    env,
    fs::{self, File},
    time::Duration,
};

use computer_player::{Analysis, Engine, EngineError, Limits, Stop, Time};
use engine_protocols::{EngineCommand, OutsideEngine};
use libtest_mimic::Arguments;
use referee::{Game, Strictness};
use tempfile::TempDir;

/// A mock engine's command line, and the files through which it is watched.
struct Mock {
    command: EngineCommand,
    folder: TempDir,
}

impl Mock {
    /// `head` is the protocol with any options, and `script` as for [`mock::run`].
    fn new(head: &str, script: &[(&str, &str)]) -> Self {
        let folder = tempfile::Builder::new().prefix("with space").tempdir().unwrap();
        let (program, path) = (env::current_exe().unwrap(), folder.path().display());
        let mut words =
            vec![format!(r#""{}" mock "{path}/log" "{path}/alive""#, program.display())];
        words.extend(script.iter().map(|(verb, actions)| format!("{verb} '{actions}'")));
        Self { command: format!("{head} {}", words.join(" ")).parse().unwrap(), folder }
    }

    fn try_start(&self, game: &Game) -> Result<OutsideEngine, EngineError> {
        OutsideEngine::start(self.command.clone(), game.spec())
    }

    fn start(&self, game: &Game) -> OutsideEngine {
        self.try_start(game).unwrap()
    }

    /// The commands that it has been sent.
    fn heard(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    #[track_caller]
    fn assert_heard(&self, commands: &str) {
        let heard = self.heard();
        assert!(heard.contains(commands), "{commands:?} is not in {heard:?}");
    }

    fn lock(&self) -> File {
        File::open(self.folder.path().join("alive")).unwrap()
    }

    fn is_running(&self) -> bool {
        self.lock().try_lock().is_err()
    }
}

fn game(spec: &str, moves: &str) -> Game {
    let mut game = Game::new(spec.parse().unwrap());
    game.play_line(moves, Strictness::Game).unwrap();
    game
}

fn brief() -> Limits {
    Limits { time: Time::Fixed(Duration::from_millis(20)), ..Limits::default() }
}

fn think(engine: &mut OutsideEngine, game: &Game) -> Result<Analysis, EngineError> {
    engine.think(game, &brief(), &Stop::new(), &mut |_| {})
}

/// A test for each function, named after it.
macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(libtest_mimic::Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}
use trials;

fn main() {
    match &env::args().collect::<Vec<_>>()[1..] {
        [role, log, alive, script @ ..] if role == "mock" => mock::run(log, alive, script),
        [role, command] if role == "owner" => faults::own_engine(command),
        _ => {
            let all = [
                #[cfg(unix)]
                detection::trials(),
                faults::trials(),
                gomocup::trials(),
                hub::trials(),
                ugi::trials(),
                xiangqi::trials(),
            ];
            libtest_mimic::run(&Arguments::from_args(), all.into_iter().flatten().collect()).exit();
        }
    }
}
