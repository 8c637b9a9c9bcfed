//! The start screen.

mod entries;
mod gallery;

use std::{sync::Arc, time::Duration};

use client_core::{FoundLobby, LocalGame, unfinished_games};
use egui::{Align, Layout, ScrollArea, Ui, vec2};
use presenter::{
    msg,
    new_game::{FieldKind, Lineup, Way},
    sign_in::Destination,
    tr,
};

use self::gallery::Gallery;
use crate::{
    dialogs::{SignInDialog, font_advice},
    look::{Icon, palette},
    shell::{Heading, Screen, Shell, Task, blocking},
    widgets::{Button, Columns, banner, filling_card, footer, new_game_form, row, section, within},
};

/// The pause between two searches for lobbies.
const SEARCH_INTERVAL: Duration = Duration::from_secs(4);

const GAP: f32 = 12.0;

pub(crate) struct StartScreen {
    gallery: Gallery,
    unfinished: Option<LocalGame>,
    finding_unfinished: Option<Task<Option<LocalGame>>>,
    /// None until the first search has ended.
    lobbies: Option<Vec<FoundLobby>>,
    finding_lobbies: Option<Task<Vec<FoundLobby>>>,
}

impl StartScreen {
    pub(crate) fn new(shell: &Shell) -> Self {
        let mut screen = Self {
            gallery: Gallery::new(),
            unfinished: None,
            finding_unfinished: None,
            lobbies: None,
            finding_lobbies: None,
        };
        screen.refresh(shell);
        screen
    }

    /// Looks for the latest game that was left unfinished.
    pub(crate) fn refresh(&mut self, shell: &Shell) {
        let home = shell.home.clone();
        let find =
            move || unfinished_games(&home).iter().find_map(|path| LocalGame::open(path).ok());
        (self.unfinished, self.finding_unfinished) =
            (None, Some(shell.background.spawn(blocking(find))));
    }

    /// Stops searching the LAN while another screen is in front.
    pub(crate) fn stop_searching(&mut self) {
        self.finding_lobbies = None;
    }

    fn poll_searches(&mut self, shell: &Shell) {
        if let Some(game) = Task::take(&mut self.finding_unfinished) {
            self.unfinished = game;
        }
        if let Some(lobbies) = Task::take(&mut self.finding_lobbies) {
            self.lobbies = Some(lobbies);
        }
        if self.finding_lobbies.is_none() {
            let (known, find) = (self.lobbies.clone(), Arc::clone(&shell.finder));
            // The task ends only when the list changes, so that an idle window is not redrawn.
            self.finding_lobbies = Some(shell.background.spawn(async move {
                loop {
                    let found = find().await;
                    if known.as_ref() != Some(&found) {
                        return found;
                    }
                    tokio::time::sleep(SEARCH_INTERVAL).await;
                }
            }));
        }
    }

    fn show_unfinished(&self, ui: &mut Ui, shell: &mut Shell) {
        let Some(game) = &self.unfinished else { return };
        let table = game.table();
        let id = if game.engines.is_empty() {
            msg!("unfinished-here")
        } else {
            msg!("unfinished-computer")
        };
        let detail =
            tr!(shell, id, game = shell.language.game(table.setup().game), count = table.ply());
        let (title, resume) =
            (tr!(shell, "unfinished"), Button::new(tr!(shell, "resume")).with(Icon::PLAY));
        if banner(ui, palette(ui).caution, |ui| row(ui, &title, &detail, |ui| resume.show(ui))) {
            shell.ask(game.clone());
        }
    }

    /// What the lobbies' card needs, with a row for each.
    fn lobbies_height(&self) -> f32 {
        58.0 + 46.0 * self.lobbies.as_ref().map_or(0, Vec::len).max(1) as f32
    }

    fn show_lobbies(&self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let line = vec2(ui.available_width(), 32.0);
        ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
            if Button::new(tr!(shell, "enter-lobby")).with(Icon::GLOBE).show(ui) {
                shell.ask(SignInDialog::new(shell, Destination::Lobby));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                section(ui, tr!(shell, "lobbies"));
            });
        });
        match self.lobbies.as_deref() {
            None => _ = ui.weak(tr!(shell, "lobbies-searching")),
            Some([]) => _ = ui.weak(tr!(shell, "lobbies-none")),
            Some(lobbies) => {
                for lobby in lobbies {
                    let enter = Button::primary(tr!(shell, "enter"));
                    if row(ui, lobby.name.as_str(), &lobby.address.to_string(), |ui| enter.show(ui))
                    {
                        shell.ask(SignInDialog::new(shell, Destination::Found(lobby.clone())));
                    }
                }
            }
        }
    }
}

fn show_new_game(ui: &mut Ui, shell: &mut Shell) {
    footer(ui, |ui| {
        let new_game = shell.settings.new_game;
        if Button::primary(tr!(shell, "play-computer")).with(Icon::PLAY).height(44.0).show_wide(ui)
        {
            shell.ask(new_game.local(Way::Computer));
        }
        if Button::new(tr!(shell, "play-here")).with(Icon::PEOPLE).height(36.0).show_wide(ui) {
            shell.ask(Lineup::for_new_game(&shell.settings));
        }
        let button = |id, icon| Button::new(shell.text(id)).with(icon).height(36.0);
        let tables = [
            (button(msg!("host-table"), Icon::HOST), Destination::Host(shell.hosting)),
            (
                button(msg!("join-table"), Icon::JOIN),
                Destination::Table(shell.preferences.host.clone()),
            ),
        ];
        if let Some(destination) = Button::row(ui, tables) {
            shell.ask(SignInDialog::new(shell, destination));
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let game = shell.settings.new_game.game;
        ui.add_space(4.0);
        ui.heading(shell.language.game_name(game));
        ui.weak(shell.language.blurb(game).unwrap_or_default());
        ui.add_space(6.0);
        new_game_form(ui, shell, Way::Computer, |kind| kind != FieldKind::Game);
    });
}

impl Screen for StartScreen {
    fn heading(&self, shell: &Shell) -> Heading {
        Heading {
            title: tr!(shell, "app-name"),
            subtitle: tr!(shell, "tagline"),
            game: shell.settings.new_game.game,
            back: None,
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.poll_searches(shell);
        let (main, side) = Columns::page(ui.available_rect_before_wrap(), 760.0);
        within(ui, "games", main, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                font_advice(ui, shell);
                self.show_unfinished(ui, shell);
                let below = entries::HEIGHT + self.lobbies_height() + 2.0 * GAP;
                self.gallery.show(ui, shell, ui.available_height() - below);
                entries::show(ui, shell);
                let room = vec2(0.0, self.lobbies_height()).max(ui.available_size());
                let rect = ui.allocate_space(room).1;
                within(ui, "lobbies", rect, |ui| {
                    filling_card(ui, |ui| self.show_lobbies(ui, shell));
                });
            });
        });
        within(ui, "new game", side, |ui| filling_card(ui, |ui| show_new_game(ui, shell)));
    }
}
