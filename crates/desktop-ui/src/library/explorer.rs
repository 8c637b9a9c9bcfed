//! What the library's games played from the position on the board, and which games they were.

use std::mem;

use egui::{ScrollArea, Ui};
use game_library::{LibraryError, Search};
use presenter::{
    Language, Viewer,
    library::{self, Explorer, PAGE, SearchForm, study_at},
    study::{Ink, Overlay},
    tr,
};
use referee::{Game, GameSpec};

use super::{
    form,
    import::Importer,
    lookup::Lookup,
    matches::{Clicked, MatchList},
    moves,
};
use crate::{look::palette, shell::Shell, widgets::section};

/// How many of the games at a position are listed at first.
const FEWEST_GAMES: usize = 10;

/// A position, as far as the explorer tells positions apart.
type PositionKey = (GameSpec, u64);

fn key_of(game: &Game) -> PositionKey {
    (game.spec(), game.hash())
}

struct Findings {
    key: PositionKey,
    explorer: Explorer,
    has_games: bool,
    is_library_empty: bool,
}

#[derive(Default)]
pub(crate) struct ExplorerPane {
    findings: Lookup<(PositionKey, Viewer), Result<Findings, LibraryError>>,
    games: GamesHere,
    /// The move that the player is pointing at.
    pointed: Option<String>,
    /// An empty library can be filled without leaving the board.
    importer: Importer,
}

impl ExplorerPane {
    /// An arrow for the move that the player is pointing at.
    pub(crate) fn overlay(&self, game: &Game) -> Option<Overlay> {
        let text = self.pointed.as_ref()?;
        Some(Overlay::Arrow(game.diagram().legal_move(text)?.path.clone(), Ink::Alternative))
    }

    /// Returns the move that was clicked, in the standard notation.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, game: &Game) -> Option<String> {
        let (key, viewer) = (key_of(game), shell.viewer());
        let prepare = || {
            let game = game.clone();
            move |home: &_| {
                let library = library::open(home)?;
                let found = library.explore(&game)?;
                Ok(Findings {
                    key,
                    explorer: Explorer::new(&game, &found, viewer),
                    has_games: found.tally.games > 0,
                    is_library_empty: library.holdings()?.is_empty(),
                })
            }
        };
        let findings = match self.findings.ask(shell, (key, viewer), prepare)? {
            Ok(findings) => findings,
            Err(why) => {
                ui.colored_label(palette(ui).accent_text, shell.language.error(why));
                return None;
            }
        };
        let mut has_imported = false;
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let shown = area.show(ui, |ui| {
            let Explorer { opening, games, moves } = &findings.explorer;
            if let Some(opening) = opening {
                section(ui, opening.clone());
            }
            if findings.is_library_empty || self.importer.is_busy() {
                ui.weak(tr!(shell, "library-empty"));
                has_imported = self.importer.show(ui, shell);
                return None;
            }
            ui.weak(games);
            let seats = game.spec().seats();
            let pointed =
                if moves.is_empty() { None } else { moves::show(ui, shell, moves, seats) };
            if findings.has_games {
                self.games.show(ui, shell, game);
            }
            pointed
        });
        // For a moment after a move, the rows are still those of the position before it.
        let pointed = shown.inner.filter(|_| findings.key == key);
        if has_imported {
            self.findings.refresh();
        }
        let text = pointed.as_ref().map(|it| it.text.clone());
        if mem::replace(&mut self.pointed, text) != self.pointed {
            // The board has been drawn already.
            ui.ctx().request_repaint();
        }
        pointed.filter(|it| it.is_clicked).map(|it| it.text)
    }
}

/// The games that reached the position. They are looked up apart from the moves, since those of a
/// common position take longer to find.
#[derive(Default)]
struct GamesHere {
    form: SearchForm,
    matches: Lookup<(PositionKey, SearchForm, usize, Language), Result<MatchList, LibraryError>>,
    /// The position at which more games were asked for, and how many.
    more: Option<(PositionKey, usize)>,
}

impl GamesHere {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, game: &Game) {
        let (key, language) = (key_of(game), shell.language);
        ui.separator();
        section(ui, tr!(shell, "explorer-games-here"));
        form::show(ui, shell, &mut self.form);
        let search = match self.form.search() {
            Ok(search) => search,
            Err(why) => {
                ui.weak(language.error(&why));
                return;
            }
        };
        let most = self.more.filter(|(at, _)| *at == key).map_or(FEWEST_GAMES, |(_, most)| most);
        let prepare = || {
            let search = Search { position: Some(game.clone()), ..search };
            move |home: &_| MatchList::find(&library::open(home)?, &search, most, language)
        };
        match self.matches.ask(shell, (key, self.form.clone(), most, language), prepare) {
            None => {}
            Some(Err(why)) => _ = ui.colored_label(palette(ui).accent_text, language.error(why)),
            Some(Ok(matches)) if matches.is_empty() => _ = ui.weak(tr!(shell, "library-no-match")),
            Some(Ok(matches)) => match matches.show(ui, shell) {
                Some(Clicked::Game(record)) => {
                    shell.ask(study_at(record.clone(), game));
                }
                Some(Clicked::More) => self.more = Some((key, most + PAGE)),
                None => {}
            },
        }
    }
}
