//! UCI and its offspring: UCCI, for xiangqi, and UGI, for any game for two. They differ so little that
//! the same code speaks all three.

mod outside;
mod serve;
mod syntax;

use std::{io, time::Duration};

use computer_player::{Engine, Fault, Limits};
use referee::GameSpec;
use strum::IntoEnumIterator;
use xiangqi_rules::Rules;

use self::outside::UciEngine;
use crate::{
    command::EngineCommand,
    driver::{Connection, Driver, Input, Output},
    protocol::Protocol,
};

/// The driver of UCI and UCCI.
pub(crate) struct Uci;

impl Driver for Uci {
    fn carries(&self, game: GameSpec) -> bool {
        matches!(game, GameSpec::Xiangqi(_))
    }

    fn greeted_by(&self, word: &str) -> Option<GameSpec> {
        matches!(word, "uci" | "ucci").then(|| GameSpec::Xiangqi(Rules::default()))
    }

    fn serve(
        &self,
        game: GameSpec,
        engine: &mut dyn Engine,
        limits: Limits,
        input: Input,
        output: Output,
    ) -> io::Result<()> {
        serve::serve(Protocol::Uci, game, engine, limits, input, output)
    }

    fn connect(
        &self,
        command: &EngineCommand,
        _: GameSpec,
        patience: Duration,
    ) -> Result<Box<dyn Connection>, Fault> {
        Ok(Box::new(UciEngine::start(command, patience)?))
    }
}

/// The driver of UGI, for the games that have no protocol of their own.
pub(crate) struct Ugi;

impl Driver for Ugi {
    fn carries(&self, game: GameSpec) -> bool {
        let mut others = Protocol::iter().filter(|&protocol| protocol != Protocol::Ugi);
        game.seats() == 2 && !others.any(|protocol| protocol.carries(game))
    }

    /// The greeting does not say which game is to be played.
    fn greeted_by(&self, _: &str) -> Option<GameSpec> {
        None
    }

    fn serve(
        &self,
        game: GameSpec,
        engine: &mut dyn Engine,
        limits: Limits,
        input: Input,
        output: Output,
    ) -> io::Result<()> {
        serve::serve(Protocol::Ugi, game, engine, limits, input, output)
    }

    fn connect(
        &self,
        command: &EngineCommand,
        game: GameSpec,
        patience: Duration,
    ) -> Result<Box<dyn Connection>, Fault> {
        Uci.connect(command, game, patience)
    }
}
