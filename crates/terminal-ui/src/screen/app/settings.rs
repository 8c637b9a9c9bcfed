//! The player's settings, and the command line's overrides of them.

use presenter::{Notice, Remembered, Settings, Viewer};

use super::App;
use crate::screen::{
    Surroundings,
    look::{Look, Pieces, Preferences},
};

pub(super) fn look(
    surroundings: &Surroundings,
    settings: &Settings,
    preferences: Preferences,
) -> Look {
    let settings = Settings {
        language: surroundings.language.or(settings.language),
        notation: surroundings.notation.or(settings.notation),
        ..settings.clone()
    };
    Look {
        language: settings.language(),
        notation: settings.notation(),
        pieces: if surroundings.is_ascii { Pieces::Ascii } else { preferences.pieces },
        has_color: surroundings.has_color,
    }
}

impl App {
    pub(super) fn viewer(&self) -> Viewer {
        Viewer { new_game: self.settings.new_game, ..self.look.viewer() }
    }

    /// A setting that is changed by hand takes over from the command line.
    pub(super) fn change_settings(&mut self, settings: Settings, preferences: Preferences) {
        let given = &mut self.surroundings;
        given.language = given.language.filter(|_| settings.language == self.settings.language);
        given.notation = given.notation.filter(|_| settings.notation == self.settings.notation);
        given.is_ascii &= preferences.pieces == self.preferences.pieces;
        self.look = look(given, &settings, preferences);
        (self.settings, self.preferences) = (settings, preferences);
        self.save_settings();
        self.refresh_start();
    }

    pub(super) fn save_settings(&mut self) {
        let home = &self.surroundings.home;
        if let Err(why) = self.settings.save(home).and_then(|()| self.preferences.save(home)) {
            self.notice = Some(Notice::problem(self.look.language.error(&why)));
        }
    }
}
