use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    path::Path,
};

use computer_player::{Computer, Level, Limits};
use referee::GameSpec;

use crate::search::Resources;

/// Be an engine for another program
///
/// It speaks UCCI or UCI for xiangqi, Gomocup for gomoku and renju, Hub for international draughts,
/// and UGI for the other games.
///
/// A GUI that passes no arguments can start plain `qiyuan`, which goes by the first command that it
/// is sent. A copy or a link whose name begins with pbrain- starts as `qiyuan engine gomoku`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  qiyuan engine xiangqi
  qiyuan engine renju --level 5
  qiyuan engine chinese-checkers:hops=long")]
pub(crate) struct Engine {
    /// Any game for two
    game: GameSpec,
    /// How well to play, from 1 to 8
    #[arg(long, value_name = "L", default_value_t = Level::FULL)]
    level: Level,
    #[command(flatten)]
    resources: Resources,
    /// Fix the random choices
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Engine {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Self { game, level, resources, seed } = self;
        let limits = Limits { level, seed, ..resources.limits() };
        Ok(engine_protocols::serve(game, &mut Computer::new(), limits, io::stdin(), io::stdout())?)
    }
}

/// Acts as an engine if stdin is a pipe on which a GUI greets one, and says whether it did.
pub(crate) fn run_if_greeted() -> anyhow::Result<bool> {
    if io::stdin().is_terminal() {
        return Ok(false);
    }
    let (mut computer, limits) = (Computer::new(), Limits::default());
    Ok(engine_protocols::serve_if_greeted(&mut computer, limits, io::stdin(), io::stdout())?)
}

/// The program's arguments, with `engine gomoku` put first if it has the name of a Gomocup brain.
pub(crate) fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_name());
    if name.is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-")) {
        arguments.splice(1..1, ["engine", "gomoku"].map(OsString::from));
    }
    arguments
}
