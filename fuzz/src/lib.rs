//! The checks that several fuzz targets share. Each one panics on a finding.

pub mod records;

use std::fmt::Display;

use referee::{Game, GameSpec};

/// Every game, with options that reach different code.
const GAMES: [&str; 17] = [
    "xiangqi",
    "xiangqi:quiet-limit=6",
    "gomoku",
    "gomoku:size=5",
    "gomoku:rule=standard,size=22",
    "renju",
    "renju:size=7,opening=swap2",
    "renju:size=7,opening=soosyrv8",
    "chinese-checkers",
    "chinese-checkers:pieces=15,side-camps=closed",
    "chinese-checkers:players=3,hops=long",
    "chinese-checkers:players=6",
    "halma",
    "halma:players=4",
    "halma10",
    "english-draughts",
    "international-draughts",
];

/// The game that a byte of the input stands for.
pub fn game_spec(choice: u8) -> GameSpec {
    GAMES[usize::from(choice) % GAMES.len()].parse().expect("a game's name")
}

/// The game that the input's first byte stands for, and the rest of it as text.
pub fn game_and_text(input: &[u8]) -> Option<(GameSpec, &str)> {
    let (&choice, text) = input.split_first()?;
    Some((game_spec(choice), str::from_utf8(text).ok()?))
}

/// The legal move that a byte of the input stands for, unless the game is over.
pub fn legal_move(game: &Game, choice: u8) -> Option<String> {
    let moves = game.legal_moves();
    usize::from(choice).checked_rem(moves.len()).map(|index| moves[index].to_string())
}

/// The game's position reads back from its text, with the hash that was kept up move by move.
pub fn check_position(game: &Game) {
    let text = game.position();
    let copy = Game::starting_at(game.spec(), Some(&text));
    let copy = copy.unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(copy.position(), text);
    assert_eq!((copy.hash(), copy.to_move()), (game.hash(), game.to_move()), "{text}");
}

/// A message is one line, with nothing of the input in it that a terminal would act on.
pub fn check_message(message: &impl Display) {
    let text = message.to_string();
    assert!(!text.is_empty() && !text.contains(char::is_control), "{text:?}");
}

/// Rust's own `main` does this, so that writing to a closed pipe or socket is only an error.
pub fn ignore_sigpipe() {
    // SAFETY: no handler is installed, so no code runs on the signal.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}
