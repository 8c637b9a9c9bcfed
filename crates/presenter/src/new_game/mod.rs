//! The choices for a new game, and what they come to.

mod clock;
mod fields;
mod lineup;

use std::{fmt, io, str::FromStr};

use client_core::LocalGame;
use computer_player::Level;
use referee::{Game, GameSpec, Rules, Seat, Setup, TimeControl};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use wire_protocol::{Access, Audience, Route, Seek, Stakes, TableCode, Terms};

pub use self::{
    fields::{Choice, Field, FieldKind},
    lineup::{Lineup, Occupant, Sitter},
};

/// Whom a new game is against, which decides what there is to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The computer.
    Computer,
    /// Others at this screen.
    OneScreen,
    /// Those who join a table in this client.
    Host,
    /// Anyone in a lobby, or those there who have the code.
    Lobby,
    /// Named players in a lobby.
    Challenge,
}

impl Way {
    fn is_in_lobby(self) -> bool {
        matches!(self, Self::Lobby | Self::Challenge)
    }
}

/// One of some game's [handicaps](Rules::handicaps), by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap(&'static str);

/// No game has a handicap of that name.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there is no such handicap")]
pub struct UnknownHandicap;

impl FromStr for Handicap {
    type Err = UnknownHandicap;

    fn from_str(text: &str) -> Result<Self, UnknownHandicap> {
        let mut names = GameSpec::all().flat_map(Rules::handicaps);
        names.find(|&name| name == text).map(Self).ok_or(UnknownHandicap)
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// The choices for a new game. Those that do not apply to it are kept, and ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    /// The game and its options.
    pub game: GameSpec,
    /// The odds that are given, if the game has them.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub handicap: Option<Handicap>,
    /// The clock.
    pub clock: TimeControl,
    /// Whether the form has a line for each part of the clock.
    pub is_clock_custom: bool,
    /// The player's seat, or none to leave it to chance.
    pub seat: Option<Seat>,
    /// The computer's strength.
    #[serde(with = "As::<DisplayFromStr>")]
    pub level: Level,
    /// Whether the result moves ratings.
    pub stakes: Stakes,
    /// Who may look on.
    pub audience: Audience,
    /// Whether the table needs a code.
    pub is_private: bool,
    /// Which way the moves travel.
    pub route: Route,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            game: GameSpec::default(),
            handicap: None,
            clock: TimeControl::Unlimited,
            is_clock_custom: false,
            seat: Some(Seat::FIRST),
            level: Level::try_from(3).expect("there are eight levels"),
            stakes: Stakes::Casual,
            audience: Audience::Anyone,
            is_private: false,
            route: Route::Lobby,
        }
    }
}

impl NewGame {
    /// The casual games on offer with one tap. They are the same for everyone, so that players meet.
    pub fn quick_pairings(game: GameSpec) -> impl Iterator<Item = Self> {
        let clocks = ["3+2", "5+3", "10+5", "15+10", "60s/move", "none"];
        let clocks = clocks.into_iter().filter_map(|clock| clock.parse().ok());
        clocks.map(move |clock| Self { game, clock, seat: None, ..Self::default() })
    }

    fn applicable_handicap(self) -> Option<Handicap> {
        self.handicap.filter(|handicap| self.game.handicaps().contains(&handicap.0))
    }

    fn applicable_seat(self) -> Option<Seat> {
        self.seat.filter(|seat| seat.index() < self.game.seats())
    }

    fn can_be_rated(self) -> bool {
        self.game.seats() == 2 && self.applicable_handicap().is_none()
    }

    fn is_rated(self, way: Way) -> bool {
        way.is_in_lobby() && self.stakes == Stakes::Rated && self.can_be_rated()
    }

    fn can_be_direct(self, way: Way) -> bool {
        way.is_in_lobby()
            && self.game.seats() == 2
            && !self.is_rated(way)
            && !self.clock.is_correspondence()
    }

    /// Only a lobby lasts long enough for a correspondence game.
    fn applicable_clock(self, way: Way) -> TimeControl {
        if self.clock.is_correspondence() && !way.is_in_lobby() {
            TimeControl::Unlimited
        } else {
            self.clock
        }
    }

    /// The game, start position and clock.
    pub fn setup(self, way: Way) -> Setup {
        let start = |Handicap(name)| Game::starting_at(self.game, Some(name)).ok();
        let position = self.applicable_handicap().and_then(start).map(|game| game.position());
        Setup { game: self.game, position, clock: self.applicable_clock(way) }
    }

    /// The game on this screen. The computer has the other seats if `way` says so.
    #[expect(clippy::missing_panics_doc, reason = "every start that the form offers is playable")]
    pub fn local(self, way: Way) -> LocalGame {
        let mut game =
            LocalGame::new(self.setup(way)).expect("usual and handicap starts are valid");
        if way == Way::Computer {
            let seats: Vec<_> = game.table().seats().collect();
            let own = self.applicable_seat().or_else(|| fastrand::choice(seats));
            game.seat_engine(&self.level.into(), own.as_slice());
        }
        game
    }

    /// The request for this game, at a hosted table or in a lobby. For a challenge, set its `access`.
    ///
    /// # Errors
    /// If the table needs a code, and the system has no randomness to make one from.
    pub fn seek(self, way: Way) -> io::Result<Seek> {
        let stakes = Stakes::rated_if(self.is_rated(way));
        let needs_code = way == Way::Lobby && self.is_private;
        Ok(Seek {
            terms: Terms { stakes, audience: self.audience, ..self.setup(way).into() },
            seat: self.applicable_seat(),
            access: if needs_code { Access::Code(TableCode::random()?) } else { Access::Anyone },
            route: if self.can_be_direct(way) { self.route } else { Route::Lobby },
        })
    }
}
