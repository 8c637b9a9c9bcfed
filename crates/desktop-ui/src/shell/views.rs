//! The two kinds of view that the app holds.

use std::any::Any;

use egui::Ui;
use referee::GameSpec;

use super::{AppCommand, Shell};

/// What fills the window below the top bar.
pub(crate) trait Screen {
    fn heading(&self, shell: &Shell) -> Heading;

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);
}

/// What the top bar shows for a screen.
pub(crate) struct Heading {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    /// The game whose rules the top bar's button opens.
    pub(crate) game: GameSpec,
    /// What going back does, if there is anywhere to go.
    pub(crate) back: Option<AppCommand>,
}

/// What opens over a screen.
pub(crate) trait Dialog: Any + Send {
    fn title(&self, shell: &Shell) -> String;

    fn width(&self) -> f32;

    /// Shows its contents, which close it with [`Ui::close`].
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);
}
