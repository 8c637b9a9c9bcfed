//! The computer as an engine for other people's GUIs and tournament managers.

use std::io::{self, Read, Write};

use computer_player::{Engine, Limits};
use referee::GameSpec;

use crate::{driver::Output, drivers, lines::lines};

/// Why [`serve`] ended early.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// No engine protocol is for that game.
    #[error("there is no engine protocol for {0}, only for games for two")]
    NoProtocol(GameSpec),
    /// The other end no longer reads.
    #[error("cannot answer: {0}")]
    Output(#[from] io::Error),
}

/// Obeys the commands of `input` until it is told to quit or they end.
///
/// It speaks the [protocol](crate::Protocol) that carries `game`, and where two do, the first command
/// chooses. `game` and `limits` hold until a command changes them.
///
/// The input is read on a thread of its own, so that a search can be interrupted.
///
/// # Errors
/// If the game has no protocol, or the output fails. A faulty command is only answered as such.
pub fn serve(
    game: GameSpec,
    engine: &mut dyn Engine,
    limits: Limits,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> Result<(), ServeError> {
    let driver = drivers::for_game(game).ok_or(ServeError::NoProtocol(game))?;
    Ok(driver.serve(game, engine, limits, Box::new(lines(input)), Output(&mut output))?)
}

/// As [`serve`], for a program that was started with no word of the game or the protocol. The first
/// line of `input` tells both. If it is no protocol's greeting, nothing is said and this returns false.
///
/// # Errors
/// If the output fails.
pub fn serve_if_greeted(
    engine: &mut dyn Engine,
    limits: Limits,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> Result<bool, ServeError> {
    let mut commands = lines(input).peekable();
    let first_word = commands.peek().and_then(|line| line.split_whitespace().next());
    let first_word = first_word.unwrap_or_default().to_ascii_lowercase();
    let greeted = drivers::all().find_map(|driver| Some((driver, driver.greeted_by(&first_word)?)));
    let Some((driver, game)) = greeted else { return Ok(false) };
    driver.serve(game, engine, limits, Box::new(commands), Output(&mut output))?;
    Ok(true)
}
