//! The player's own games, the library of their collections, and the explorer over it.

mod collection;
mod explorer;
mod form;
mod import;
mod lookup;
mod matches;
mod moves;
mod saved;

use egui::{Ui, vec2};
use presenter::{Message, msg};

pub(crate) use self::explorer::ExplorerPane;
use self::{collection::CollectionPane, saved::SavedPane};
use crate::{
    shell::{AppCommand, Heading, LibraryTab, Screen, Shell},
    widgets::{filling_card, tabs, within},
};

/// Wider rows are hard to follow from a title to its buttons.
const WIDEST: f32 = 900.0;

impl LibraryTab {
    fn label(self) -> Message {
        match self {
            Self::MyGames => msg!("my-games"),
            Self::Collection => msg!("library"),
        }
    }
}

/// The screen of the two lists. It lives as long as the app, so that an import goes on while it is
/// closed.
#[derive(Default)]
pub(crate) struct LibraryScreen {
    /// The list on show, while the screen is open.
    tab: Option<LibraryTab>,
    saved: SavedPane,
    collection: CollectionPane,
}

impl LibraryScreen {
    pub(crate) fn is_open(&self) -> bool {
        self.tab.is_some()
    }

    /// Shows one of the lists, or closes the screen.
    pub(crate) fn turn_to(&mut self, tab: Option<LibraryTab>) {
        self.tab = tab;
        self.refresh();
    }

    /// Has both lists read again, since their files may have changed.
    pub(crate) fn refresh(&mut self) {
        self.saved.refresh();
        self.collection.refresh();
    }
}

impl Screen for LibraryScreen {
    fn heading(&self, shell: &Shell) -> Heading {
        Heading {
            title: shell.text(self.tab.unwrap_or(LibraryTab::MyGames).label()),
            subtitle: String::new(),
            game: shell.settings.new_game.game,
            back: Some(AppCommand::Library(None)),
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(tab) = &mut self.tab else { return };
        let space = ui.available_rect_before_wrap();
        let page = space.shrink2(vec2((space.width() - WIDEST).max(0.0) / 2.0, 0.0));
        let names =
            [LibraryTab::MyGames, LibraryTab::Collection].map(|it| (it, shell.text(it.label())));
        within(ui, "library", page, |ui| {
            filling_card(ui, |ui| {
                tabs(ui, tab, &names);
                within(ui, "tab", ui.available_rect_before_wrap(), |ui| match tab {
                    LibraryTab::MyGames => self.saved.show(ui, shell),
                    LibraryTab::Collection => self.collection.show(ui, shell),
                });
            });
        });
    }
}
