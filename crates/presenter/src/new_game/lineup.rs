//! Who sits where in a game on this screen: any mix of people and computers.

use client_core::{LocalGame, RematchSeats};
use computer_player::Level;
use engine_protocols::EngineSpec;
use referee::{Game, Seat, Setup};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{Field, FieldKind, NewGame, Way, fields::field};
use crate::{
    Language, Message, Settings,
    form::{NAME_SEPARATORS, parse_name},
    msg, tr,
};

/// What kind of player has a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    /// Somebody at this screen.
    #[default]
    Person,
    /// The computer, at a level.
    Computer(#[serde(with = "As::<DisplayFromStr>")] Level),
    /// The outside engine that the lineup is [given](Lineup::with_engine).
    Engine,
}

/// Who has a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitter {
    /// What kind of player they are.
    pub occupant: Occupant,
    /// A person's name as it is typed, which may be nothing.
    pub name: String,
}

/// The form that seats the players of a game on this screen.
///
/// ```
/// use presenter::{Language, Settings, new_game::Lineup};
///
/// let mut lineup = Lineup::for_new_game(&Settings::default());
/// lineup.name_people("Ann, Bo");
/// let game = lineup.start(Language::English)?;
/// assert_eq!(game.names.values().map(ToString::to_string).collect::<Vec<_>>(), ["Ann", "Bo"]);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lineup {
    /// The game, with nobody seated yet.
    game: LocalGame,
    plan: Plan,
    engine: Option<EngineSpec>,
}

#[derive(Clone, Debug)]
enum Plan {
    /// Each seat is chosen by itself.
    Seats(Vec<Sitter>),
    /// The player has one seat, and the same kind of opponent has all the others.
    Against { own: Seat, opponent: Occupant },
}

impl Lineup {
    /// The new game that is chosen in `settings`, with those who sat down last time.
    pub fn for_new_game(settings: &Settings) -> Self {
        Self::seating(settings.new_game.local(Way::OneScreen), settings)
    }

    /// A game from where `game` stands, unless it is over, with those who sat down last time.
    pub fn playing_on(game: &Game, settings: &Settings) -> Option<Self> {
        Some(Self::seating(from_position(game)?, settings))
    }

    /// The player against the computer from where `game` stands, unless it is over. At first they
    /// have the move. A rematch keeps the side and the level that they choose.
    pub fn playing_out(game: &Game, last: NewGame) -> Option<Self> {
        let mut game = from_position(game)?;
        game.rematch = RematchSeats::Kept;
        let (own, opponent) = (game.table().game().to_move(), Occupant::Computer(last.level));
        Some(Self { game, plan: Plan::Against { own, opponent }, engine: None })
    }

    /// As [`playing_out`](Self::playing_out), against the outside engine, once it is
    /// [given](Self::with_engine).
    pub fn against_engine(game: &Game, last: NewGame) -> Option<Self> {
        let plan = Plan::Against { own: game.to_move(), opponent: Occupant::Engine };
        Some(Self { plan, ..Self::playing_out(game, last)? })
    }

    fn seating(game: LocalGame, settings: &Settings) -> Self {
        let mut sitters = settings.sitters.clone();
        sitters.resize_with(game.table().seats().count(), Sitter::default);
        Self { game, plan: Plan::Seats(sitters), engine: None }
    }

    /// Adds an outside engine to the choices.
    #[must_use]
    pub fn with_engine(self, engine: Option<EngineSpec>) -> Self {
        Self { engine: engine.filter(|engine| matches!(engine, EngineSpec::Outside(_))), ..self }
    }

    /// What the form is called.
    pub fn title(&self) -> Message {
        match self.plan {
            Plan::Seats(_) => msg!("lineup-title"),
            Plan::Against { .. } => msg!("play-computer"),
        }
    }

    /// The position that the game starts from.
    pub fn position(&self) -> &Game {
        self.game.table().game()
    }

    /// What is to be played, the player's seat and the computer's level, for a lobby that runs the
    /// computer itself. It is none unless the player is alone against the computer.
    pub fn against_computer(&self) -> Option<(Setup, Seat, Level)> {
        let Plan::Against { own, opponent: Occupant::Computer(level) } = self.plan else {
            return None;
        };
        Some((self.game.table().setup().clone(), own, level))
    }

    /// The lines of the form, as it stands.
    pub fn fields(&self, language: Language) -> Vec<Field<Self>> {
        let with = |plan| Self { plan, ..self.clone() };
        let seat_name = |seat| language.seat(self.position(), seat);
        let computers = || {
            Level::all().map(Occupant::Computer).chain(self.engine.iter().map(|_| Occupant::Engine))
        };
        match self.plan {
            Plan::Against { own, opponent } => {
                let seats = self.game.table().playing();
                let side = field(tr!(language, "field-seat"), own, seats, |own| {
                    (seat_name(own), with(Plan::Against { own, opponent }))
                });
                let label = tr!(language, "field-level");
                let level = field(label, self.available(opponent), computers(), |opponent| {
                    (opponent.strength(language), with(Plan::Against { own, opponent }))
                });
                vec![side, Field { kind: FieldKind::Level, ..level }]
            }
            Plan::Seats(ref sitters) => {
                let line = |(seat, sitter): (Seat, &Sitter)| {
                    let (current, all) =
                        (self.available(sitter.occupant), [Occupant::Person].into_iter());
                    let line =
                        field(seat_name(seat), current, all.chain(computers()), |occupant| {
                            let mut sitters = sitters.clone();
                            sitters[seat.index()].occupant = occupant;
                            (occupant.name(language), with(Plan::Seats(sitters)))
                        });
                    Field { kind: FieldKind::Seat(seat), ..line }
                };
                self.game.table().seats().zip(sitters).map(line).collect()
            }
        }
    }

    /// An engine that was remembered from another game gives way to the computer at its best.
    fn available(&self, occupant: Occupant) -> Occupant {
        match occupant {
            Occupant::Engine if self.engine.is_none() => Occupant::Computer(Level::FULL),
            _ => occupant,
        }
    }

    /// The name of each seat that can be given one, for a view to write what is typed into.
    pub fn names_mut(&mut self) -> impl Iterator<Item = (Seat, &mut String)> {
        let sitters =
            if let Plan::Seats(sitters) = &mut self.plan { &mut sitters[..] } else { &mut [] };
        let seats = Seat::all(sitters.len()).zip(sitters);
        let people = seats.filter(|(_, sitter)| sitter.occupant == Occupant::Person);
        people.map(|(seat, sitter)| (seat, &mut sitter.name))
    }

    /// The people's names in one line with commas, if the form takes names.
    pub fn names(&self) -> Option<String> {
        let Plan::Seats(sitters) = &self.plan else { return None };
        let people = sitters.iter().filter(|sitter| sitter.occupant == Occupant::Person);
        let names: Vec<_> = people.map(|sitter| &*sitter.name).collect();
        Some(names.join(", ").trim_end_matches([',', ' ']).into())
    }

    /// Gives the people the names in such a line, in the order of their seats.
    pub fn name_people(&mut self, line: &str) {
        let mut typed = line.split(NAME_SEPARATORS).map(str::trim);
        for (_, name) in self.names_mut() {
            *name = typed.next().unwrap_or_default().into();
        }
    }

    /// Keeps the choices for the next such form.
    pub fn remember_in(&self, settings: &mut Settings) {
        match &self.plan {
            Plan::Seats(sitters) => settings.sitters.clone_from(sitters),
            Plan::Against { opponent: Occupant::Computer(level), .. } => {
                settings.new_game.level = *level;
            }
            Plan::Against { .. } => {}
        }
    }

    /// The game, with everyone seated.
    ///
    /// # Errors
    /// What is wrong with a name, as a sentence.
    pub fn start(&self, language: Language) -> Result<LocalGame, String> {
        let mut game = self.game.clone();
        for seat in self.game.table().seats() {
            let (occupant, name) = match &self.plan {
                Plan::Seats(sitters) => {
                    let Sitter { occupant, name } = &sitters[seat.index()];
                    (*occupant, name.trim())
                }
                Plan::Against { own, .. } if *own == seat => continue,
                Plan::Against { opponent, .. } => (*opponent, ""),
            };
            match self.available(occupant) {
                Occupant::Person if name.is_empty() => {}
                Occupant::Person => _ = game.names.insert(seat, parse_name(name, language)?),
                Occupant::Computer(level) => _ = game.engines.insert(seat, level.into()),
                Occupant::Engine => game.engines.extend(self.engine.clone().map(|it| (seat, it))),
            }
        }
        Ok(game)
    }
}

impl Occupant {
    fn name(self, language: Language) -> String {
        match self {
            Self::Computer(_) => tr!(language, "lineup-computer", level = self.strength(language)),
            Self::Person | Self::Engine => self.strength(language),
        }
    }

    fn strength(self, language: Language) -> String {
        match self {
            Self::Person => tr!(language, "lineup-person"),
            Self::Computer(level) => tr!(language, "option-level", value = level),
            Self::Engine => tr!(language, "lineup-engine"),
        }
    }
}

/// A game with no clock that starts where `game` stands, unless it is over.
fn from_position(game: &Game) -> Option<LocalGame> {
    let setup = Setup { position: game.unusual_position(), ..Setup::new(game.spec()) };
    LocalGame::new(setup).ok().filter(|_| game.outcome().is_none())
}
