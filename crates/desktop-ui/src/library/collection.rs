//! Searching the library, and adding to it.

use egui::{Align, Layout, ScrollArea, Ui};
use game_library::LibraryError;
use game_records::Record;
use presenter::{
    Language,
    library::{self, PAGE, SearchForm},
    study::Study,
    tr,
};
use referee::GameSpec;

use super::{
    form,
    import::Importer,
    lookup::Lookup,
    matches::{Clicked, MatchList},
};
use crate::{
    look::palette,
    shell::{AppCommand, Shell, StudyPurpose},
    widgets::{Button, footer, placeholder},
};

struct Contents {
    holdings: Vec<(GameSpec, u32)>,
    matches: MatchList,
}

#[derive(Default)]
pub(super) struct CollectionPane {
    form: SearchForm,
    more_pages: usize,
    contents: Lookup<(SearchForm, usize, Language), Result<Contents, LibraryError>>,
    importer: Importer,
}

impl CollectionPane {
    pub(super) fn refresh(&mut self) {
        self.contents.refresh();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let from_right = Layout::right_to_left(Align::Center);
        let show_importer =
            |ui: &mut Ui| ui.with_layout(from_right, |ui| self.importer.show(ui, shell)).inner;
        if footer(ui, |ui| ui.horizontal(show_importer).inner) {
            self.refresh();
        }
        if form::show(ui, shell, &mut self.form) {
            self.more_pages = 0;
        }
        let search = match self.form.search() {
            Ok(search) => search,
            Err(why) => return placeholder(ui, shell.language.error(&why)),
        };
        let (most, language) = (PAGE * (1 + self.more_pages), shell.language);
        let find = move |home: &_| {
            let library = library::open(home)?;
            let matches = MatchList::find(&library, &search, most, language)?;
            Ok(Contents { holdings: library.holdings()?, matches })
        };
        match self.contents.ask(shell, (self.form.clone(), most, language), || find) {
            None => {}
            Some(Err(why)) => _ = ui.colored_label(palette(ui).accent_text, language.error(why)),
            Some(Ok(contents)) if contents.holdings.is_empty() => {
                placeholder(ui, tr!(shell, "library-empty"));
            }
            Some(Ok(contents)) => {
                self.more_pages += usize::from(show_contents(ui, shell, contents));
            }
        }
    }
}

/// Says whether more games are wanted.
fn show_contents(ui: &mut Ui, shell: &mut Shell, contents: &Contents) -> bool {
    ui.horizontal_wrapped(|ui| {
        ui.weak(tr!(shell, "library-explore"));
        for &(game, count) in &contents.holdings {
            let count = tr!(shell, "explorer-games", count = count);
            if Button::new(format!("{} · {count}", shell.language.game(game))).show(ui) {
                shell.ask(AppCommand::study(Record::new(game), StudyPurpose::Exploring));
            }
        }
    });
    ui.separator();
    if contents.matches.is_empty() {
        placeholder(ui, tr!(shell, "library-no-match"));
        return false;
    }
    let list =
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| contents.matches.show(ui, shell));
    if let Some(Clicked::Game(record)) = list.inner {
        shell.ask(Study::from(record.clone()));
    }
    matches!(list.inner, Some(Clicked::More))
}
