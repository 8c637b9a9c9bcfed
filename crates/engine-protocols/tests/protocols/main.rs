//! The computer as an engine for GUIs and managers, and matches.

#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod gomocup;
mod gui;
mod hub;
mod matches;
mod serve;
mod uci;
mod ugi;

use referee::{Game, Strictness};

fn game(spec: &str, moves: &str) -> Game {
    let mut game = Game::new(spec.parse().unwrap());
    game.play_line(moves, Strictness::Game).unwrap();
    game
}
