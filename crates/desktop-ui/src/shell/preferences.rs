//! What the desktop app remembers, and the writing of it.

use std::{collections::BTreeMap, path::PathBuf};

use client_core::Home;
use computer_player::Level;
use engine_protocols::{EngineSpec, Protocol};
use presenter::{Remembered, Settings, SettingsError};
use referee::GameSpec;
use serde::{Deserialize, Serialize};

use super::{Background, Task, blocking};
use crate::boards::PieceSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// The settings that the terminal client has no use for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) pieces: PieceSet,
    pub(crate) move_numbers: bool,
    pub(crate) animates: bool,
    /// Whether a move can be chosen before the turn comes.
    pub(crate) premoves: bool,
    pub(crate) effects_volume: f32,
    pub(crate) music_volume: f32,
    pub(crate) playlist: Vec<PathBuf>,
    /// The outside engine that analyses each game, by the game's name.
    pub(crate) engines: BTreeMap<String, String>,
    /// The address of the table that was last joined.
    pub(crate) host: String,
    pub(crate) window_size: [f32; 2],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            pieces: PieceSet::Characters,
            move_numbers: false,
            animates: true,
            premoves: true,
            effects_volume: 0.8,
            music_volume: 0.6,
            playlist: Vec::new(),
            engines: BTreeMap::new(),
            host: String::new(),
            window_size: [1280.0, 800.0],
        }
    }
}

impl Preferences {
    /// The engine that analyses `game`.
    pub(crate) fn engine(&self, game: GameSpec) -> EngineSpec {
        self.outside_engine(game).unwrap_or(Level::FULL.into())
    }

    /// The outside engine that is set for `game`. One that was chosen at a table for two is not used
    /// at a larger one, which no protocol carries.
    pub(crate) fn outside_engine(&self, game: GameSpec) -> Option<EngineSpec> {
        Protocol::usual_for(game)?;
        self.engines.get(game.name())?.parse().ok()
    }
}

impl Remembered for Preferences {
    const FILE: &str = "desktop.json";
}

impl From<Theme> for egui::ThemePreference {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::System,
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

/// Keeps the files in step with the settings, one write at a time.
#[derive(Debug)]
pub(super) struct SettingsWriter {
    written: (Settings, Preferences),
    writing: Option<Task<Result<(), SettingsError>>>,
    has_failed: bool,
}

impl SettingsWriter {
    pub(super) fn new(settings: Settings, preferences: Preferences) -> Self {
        Self { written: (settings, preferences), writing: None, has_failed: false }
    }

    /// Starts to write what has changed, and returns the first failure.
    pub(super) fn write_changes(
        &mut self,
        (settings, preferences): (&Settings, &Preferences),
        home: &Home,
        background: &Background,
    ) -> Option<SettingsError> {
        let failure =
            Task::take(&mut self.writing).and_then(Result::err).filter(|_| !self.has_failed);
        self.has_failed |= failure.is_some();
        if self.writing.is_none() && (settings, preferences) != (&self.written.0, &self.written.1) {
            self.written = (settings.clone(), preferences.clone());
            let ((settings, preferences), home) = (self.written.clone(), home.clone());
            self.writing = Some(
                background
                    .spawn(blocking(move || settings.save(&home).and(preferences.save(&home)))),
            );
        }
        failure
    }

    pub(super) fn flush(&mut self, background: &Background) {
        self.writing.take().into_iter().for_each(|task| background.wait_for(task.finished()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outside_engine_serves_only_tables_for_two() {
        let engines = [("chinese-checkers".into(), "ugi:bot".into())].into();
        let preferences = Preferences { engines, ..Preferences::default() };
        let engine = |game: &str| preferences.engine(game.parse().unwrap());
        assert_eq!(engine("chinese-checkers"), "ugi:bot".parse().unwrap());
        assert_eq!(engine("chinese-checkers:players=3"), Level::FULL.into());
    }
}
