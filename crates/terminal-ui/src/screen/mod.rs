//! The full-screen client.
//!
//! An [`App`] takes terminal events and draws frames, so it can be driven with no terminal at all.
//! [`run`] joins it to the real one.

mod action;
mod app;
mod board;
mod canvas;
mod chat;
mod dialog;
mod lobby;
mod look;
mod menu_item;
mod move_input;
mod puzzles;
mod replay;
mod start;
mod surroundings;
mod table;
mod tty;
mod visit;

use std::{
    env,
    io::{self, IsTerminal},
};

pub use self::{
    app::App,
    surroundings::{Opening, Surroundings},
};

/// Whether there is a terminal to fill.
pub fn is_available() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Runs the client until the player quits, and leaves the terminal as it was.
///
/// # Errors
/// If the terminal cannot be used.
pub async fn run(surroundings: Surroundings, opening: Opening) -> io::Result<()> {
    let mut app = App::new(surroundings, opening);
    let result = tty::drive(&mut app).await;
    app.close().await;
    result
}
