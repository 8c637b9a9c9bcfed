//! The form for a new game: what can be chosen, in words.

use computer_player::Level;
use referee::{Game, GameSpec, Rules, Seat};
use wire_protocol::{Audience, Route, Stakes};

use super::{Handicap, NewGame, Way};
use crate::{Language, tr};

/// A line of a form of type `F`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field<F = NewGame> {
    /// What sort of line it is.
    pub kind: FieldKind,
    /// What it is called.
    pub label: String,
    /// What can be chosen.
    pub choices: Vec<Choice<F>>,
    /// Which of them is.
    pub chosen: usize,
}

/// The lines that a view may want to show in a way of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// Which game is played.
    Game,
    /// The computer's strength.
    Level,
    /// Who sits in this seat.
    Seat(Seat),
    /// One whose choices are just no and yes, in that order.
    Switch,
    /// Any other.
    Other,
}

/// One value of a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<F = NewGame> {
    /// What it is called.
    pub label: String,
    /// The form once it is chosen.
    pub form: F,
}

/// A field whose value is `current`, which is among its choices even if it is not a usual one.
pub(super) fn field<T: Copy + PartialEq, F>(
    label: String,
    current: T,
    usual: impl IntoIterator<Item = T>,
    choice: impl Fn(T) -> (String, F),
) -> Field<F> {
    let mut values: Vec<_> = usual.into_iter().collect();
    let chosen = values.iter().position(|&value| value == current).unwrap_or_else(|| {
        values.push(current);
        values.len() - 1
    });
    let choices = values.into_iter().map(choice).map(|(label, form)| Choice { label, form });
    Field { kind: FieldKind::Other, label, choices: choices.collect(), chosen }
}

impl NewGame {
    /// The lines of the form, as it stands.
    pub fn fields(self, way: Way, language: Language) -> Vec<Field> {
        let is_this = |game: &GameSpec| game.variant().name == self.game.variant().name;
        let games = GameSpec::all().map(|game| if is_this(&game) { self.game } else { game });
        let game = field(tr!(language, "field-game"), self.game, games, |game| {
            (language.game_name(game), Self { game, ..self })
        });
        let mut fields = vec![Field { kind: FieldKind::Game, ..game }];
        fields.extend(self.option_fields(language));
        if way == Way::Computer {
            let level = field(tr!(language, "field-level"), self.level, Level::all(), |level| {
                (tr!(language, "option-level", value = level), Self { level, ..self })
            });
            fields.push(Field { kind: FieldKind::Level, ..level });
        }
        if way != Way::OneScreen {
            let (start, seats) = (Game::new(self.game), Seat::all(self.game.seats()).map(Some));
            fields.push(field(
                tr!(language, "field-seat"),
                self.applicable_seat(),
                seats.chain([None]),
                |seat| {
                    let side = seat.map(|seat| language.seat(&start, seat));
                    (side.unwrap_or_else(|| tr!(language, "seat-any")), Self { seat, ..self })
                },
            ));
        }
        fields.extend(self.clock_fields(way, language));
        fields.extend(self.table_fields(way, language));
        fields
    }

    /// The game's own options, as its rules describe them. One with a single value is left out.
    fn option_fields(self, language: Language) -> Vec<Field> {
        let mut fields = Vec::new();
        for setting in self.game.settings().into_iter().filter(|setting| setting.choices.len() > 1)
        {
            let (name, choices) = (setting.option.name, &setting.choices);
            let current = choices.iter().find(|(value, _)| *value == setting.value).copied();
            let current = current.unwrap_or((setting.value, self.game));
            fields.push(field(
                language.name_of("field", name),
                current,
                choices.clone(),
                |(value, game)| (language.option(name, &value), Self { game, ..self }),
            ));
        }
        let handicaps = self.game.handicaps().into_iter().map(|name| Some(Handicap(name)));
        if handicaps.len() > 0 {
            let handicaps = [None].into_iter().chain(handicaps);
            fields.push(field(
                tr!(language, "field-handicap"),
                self.applicable_handicap(),
                handicaps,
                |handicap| {
                    let name = handicap.map_or("none", |handicap| handicap.0);
                    (language.option("handicap", &name), Self { handicap, ..self })
                },
            ));
        }
        fields
    }

    fn table_fields(self, way: Way, language: Language) -> Vec<Field> {
        let switch = |label, is_on, off: Self, on: Self| {
            let choice = |is_on| {
                if is_on { (tr!(language, "yes"), on) } else { (tr!(language, "no"), off) }
            };
            Field { kind: FieldKind::Switch, ..field(label, is_on, [false, true], choice) }
        };
        let mut fields = Vec::new();
        if way.is_in_lobby() && self.can_be_rated() {
            let [off, on] = [Stakes::Casual, Stakes::Rated].map(|stakes| Self { stakes, ..self });
            fields.push(switch(
                tr!(language, "field-stakes"),
                self.stakes == Stakes::Rated,
                off,
                on,
            ));
        }
        if way.is_in_lobby() || way == Way::Host {
            let [off, on] =
                [Audience::PlayersOnly, Audience::Anyone].map(|audience| Self { audience, ..self });
            fields.push(switch(
                tr!(language, "field-audience"),
                self.audience == Audience::Anyone,
                off,
                on,
            ));
        }
        if way == Way::Lobby {
            let [off, on] = [false, true].map(|is_private| Self { is_private, ..self });
            fields.push(switch(tr!(language, "field-private"), self.is_private, off, on));
        }
        if self.can_be_direct(way) {
            let [off, on] = [Route::Lobby, Route::Direct].map(|route| Self { route, ..self });
            fields.push(switch(tr!(language, "field-route"), self.route == Route::Direct, off, on));
        }
        fields
    }
}
