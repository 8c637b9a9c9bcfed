//! The `qiyuan` command. It parses arguments and calls a crate.

mod admin;
mod best;
mod bot;
mod check;
mod completions;
mod convert;
mod download;
mod engine;
mod engine_match;
mod explore;
mod identity;
mod interface;
mod library;
mod lobby;
mod perft;
mod play;
mod position;
mod puzzle;
mod replay;
mod review;
mod search;
mod show;
mod signals;
mod suggestion;
mod tournament;
mod watch;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser};
use terminal_ui::{output, screen::Opening};

/// This allocator is used because, with the system's, a lobby spends a seventh of its time
/// allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "Examples:
  qiyuan                               the start screen, with every game and every way to play
  qiyuan play xiangqi --computer 3
  qiyuan lobby                         run a lobby for others to play in";

/// Xiangqi, gomoku and Chinese checkers, at one screen or in a lobby of your own.
#[derive(Parser)]
#[command(name = "qiyuan", version, args_conflicts_with_subcommands = true)]
#[command(after_help = format!("{EXAMPLES}\n\n{}", position::games_help()))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Subcommand>,
    #[command(flatten)]
    screen: interface::Screen,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    Lobby(lobby::Lobby),
    Play(Box<play::Play>),
    Watch(watch::Watch),
    Bot(bot::Bot),
    Download(download::Download),
    Show(show::Show),
    Check(check::Check),
    Convert(convert::Convert),
    Replay(replay::Replay),
    Library(library::Library),
    Explore(explore::Explore),
    Puzzle(puzzle::Puzzle),
    Perft(perft::Perft),
    Best(best::Best),
    Review(review::Review),
    Engine(engine::Engine),
    Match(Box<engine_match::Match>),
    Tournament(tournament::Tournament),
    Admin(admin::Admin),
    Completions(completions::Completions),
}

impl Subcommand {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Lobby(command) => block_on(command.run()),
            Self::Play(command) => block_on(command.run()),
            Self::Watch(command) => block_on(command.run()),
            Self::Bot(command) => block_on(command.run()),
            Self::Download(command) => block_on(command.run()),
            Self::Show(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Replay(command) => block_on(command.run()),
            Self::Library(command) => command.run(),
            Self::Explore(command) => command.run(),
            Self::Puzzle(command) => block_on(command.run()),
            Self::Perft(command) => command.run(),
            Self::Best(command) => command.run(),
            Self::Review(command) => command.run(),
            Self::Engine(command) => command.run(),
            Self::Match(command) => block_on(command.run()),
            Self::Tournament(command) => command.run(),
            Self::Admin(command) => command.run(),
            Self::Completions(command) => command.run(Arguments::command()),
        }
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(command)
}

/// Whether all that went wrong is that the reader of stdout has stopped reading.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    let Arguments { command, screen } = Arguments::try_parse_from(engine::arguments())
        .unwrap_or_else(|error| suggestion::with_suggestion(error).exit());
    let result = match command {
        Some(command) => command.run(),
        None if terminal_ui::screen::is_available() => block_on(screen.run(Opening::Start)),
        None => match engine::run_if_greeted() {
            Ok(false) => {
                Arguments::command().write_help(&mut io::stderr()).ok();
                return ExitCode::from(2);
            }
            served => served.map(drop),
        },
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            output::remark(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
