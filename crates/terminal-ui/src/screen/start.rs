//! The start screen.

use std::path::PathBuf;

use client_core::LocalGame;
use presenter::{Language, msg, new_game::Way, selection::Selection, tr};
use ratatui::{crossterm::event::KeyCode, layout::Rect};
use referee::Game;

use super::{
    action::{Action, DialogKind, Form},
    board::BoardView,
    canvas::{Canvas, Cut, centered},
    dialog::Dialog,
    look::{FAINT, STRONG},
};

/// The latest game that was left unfinished.
#[derive(Debug)]
pub(super) struct Unfinished {
    pub(super) file: PathBuf,
    pub(super) game: LocalGame,
}

#[derive(Debug)]
pub(super) struct StartPage {
    pub(super) menu: Dialog,
    /// The unfinished game, or else the one that a new game would be.
    shown: Selection,
}

impl StartPage {
    pub(super) fn new(unfinished: Option<&Unfinished>, usual: &Game, language: Language) -> Self {
        let mut menu = Dialog::new(String::new());
        if let Some(Unfinished { file, game }) = unfinished {
            let label =
                tr!(language, "tui-resume", game = language.game_name(game.table().setup().game));
            menu = menu.button(label, Action::Resume(file.clone()));
        }
        let entries = [
            (msg!("play-computer"), DialogKind::Form(Form::Local(Way::Computer), None)),
            (msg!("play-here"), DialogKind::Form(Form::Local(Way::OneScreen), None)),
            (msg!("entering"), DialogKind::EnterLobby),
            (msg!("host-table"), DialogKind::HostTable),
            (msg!("join-table"), DialogKind::JoinTable),
            (msg!("puzzles"), DialogKind::Puzzles(None)),
            (msg!("tui-open"), DialogKind::SavedGames),
            (msg!("settings"), DialogKind::Settings),
        ];
        for (id, kind) in entries {
            menu = menu.button(language.text(id), Action::Open(kind));
        }
        Self {
            menu: menu.button(tr!(language, "quit"), Action::Quit),
            shown: Selection::new(unfinished.map_or(usual, |saved| saved.game.table().game())),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let mut keys = area.cut_bottom(1);
        keys.cut_left(1);
        canvas.button(&mut keys, "?", &tr!(canvas, "tui-keys"), Action::Open(DialogKind::Keys));
        canvas.key(&mut keys, "↑↓", msg!("tui-move-in-list"), KeyCode::Down);
        canvas.key(&mut keys, "Enter", msg!("tui-choose"), KeyCode::Enter);
        canvas.button(&mut keys, "^C", &tr!(canvas, "quit"), Action::Quit);
        let mut panel = BoardView::still(&self.shown).draw(canvas, area);
        canvas.notice(&mut panel);
        let mut panel = centered(panel, 32, 14);
        canvas.text(panel.cut_top(1), &format!(" {}", tr!(canvas, "app-name")), STRONG);
        canvas.text(panel.cut_top(1), &format!(" {}", env!("CARGO_PKG_VERSION")), FAINT);
        panel.cut_top(1);
        self.menu.draw_rows(canvas, panel);
    }
}
