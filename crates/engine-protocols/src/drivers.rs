//! The list of protocols' drivers. A game that no driver carries is played by the computer alone.

use referee::GameSpec;
use strum::IntoEnumIterator;

use crate::{
    driver::Driver,
    gomocup::Gomocup,
    hub::Hub,
    protocol::Protocol,
    uci::{Uci, Ugi},
};

impl Protocol {
    pub(crate) fn driver(self) -> &'static dyn Driver {
        match self {
            Self::Ucci | Self::Uci => &Uci,
            Self::Gomocup => &Gomocup,
            Self::Hub => &Hub,
            Self::Ugi => &Ugi,
        }
    }

    /// The one that engines for `game` most often speak, if any carries it.
    pub fn usual_for(game: GameSpec) -> Option<Self> {
        Self::all_for(game).next()
    }

    /// All that carry `game`, the usual one first.
    pub fn all_for(game: GameSpec) -> impl Iterator<Item = Self> {
        let others = Self::iter().filter(|&protocol| protocol != Self::Uci);
        [Self::Uci].into_iter().chain(others).filter(move |protocol| protocol.carries(game))
    }

    /// Whether `game` can be played over it.
    pub fn carries(self, game: GameSpec) -> bool {
        self.driver().carries(game)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static dyn Driver> {
    Protocol::iter().map(Protocol::driver)
}

pub(crate) fn for_game(game: GameSpec) -> Option<&'static dyn Driver> {
    all().find(|driver| driver.carries(game))
}
