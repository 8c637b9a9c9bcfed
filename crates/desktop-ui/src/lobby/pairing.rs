//! Games that are sought with one click.

use client_core::{Intent, View};
use egui::{Align, Align2, FontId, Layout, Rect, Ui, vec2};
use presenter::{
    lobby::{LobbyState, QuickPairing},
    new_game::Way,
    tr,
};
use referee::{GameSpec, Rules};

use crate::{
    look::{fonts, palette},
    shell::Shell,
    widgets::{capitalised, drop_down, section, tile, tile_places},
};

pub(super) fn show(ui: &mut Ui, shell: &mut Shell, view: &View, state: &LobbyState) {
    let line = vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
        section(ui, tr!(shell, "quick-pairing"));
        ui.add_space((ui.available_width() - 200.0).max(0.0));
        let games = GameSpec::all().map(|game| (game, shell.language.game_name(game)));
        let chosen = shell.settings.new_game.game.variant().usual;
        if let Some(game) = drop_down(ui, &tr!(shell, "field-game"), &chosen, games) {
            shell.settings.new_game.game = game;
        }
    });
    let pairings = state.quick_pairings(shell.viewer());
    let height = if ui.available_width() < 640.0 { 56.0 } else { 72.0 };
    for (rect, pairing) in tile_places(ui, pairings.len(), 110.0, height).into_iter().zip(pairings)
    {
        let terms = pairing.form.setup(Way::Lobby).into();
        let is_sought = view.waiting.as_ref().is_some_and(|waiting| waiting.table.terms == terms);
        if !show_tile(ui, shell, rect, &pairing, is_sought) {
            continue;
        }
        match pairing.form.seek(Way::Lobby) {
            Ok(_) if is_sought => shell.ask(Intent::Leave),
            Ok(seek) => shell.ask(Intent::Seek(seek)),
            Err(why) => shell.show_error(&why),
        }
    }
}

/// Says whether it was clicked.
fn show_tile(ui: &Ui, shell: &Shell, rect: Rect, pairing: &QuickPairing, is_sought: bool) -> bool {
    let (palette, words) = (palette(ui), capitalised(&pairing.words));
    let waiting =
        (pairing.waiting > 0).then(|| tr!(shell, "waiting-count", count = pairing.waiting));
    let name = shell.language.list([&words].into_iter().chain(&waiting));
    let is_clicked = tile(ui, rect, &name, is_sought).clicked();

    let (title, detail, size) = match &pairing.figures {
        Some(figures) => (figures, Some(&words), 20.0),
        None => (&words, None, 15.0),
    };
    let ink = if waiting.is_some() { palette.good } else { palette.weak };
    let (painter, middle) = (ui.painter(), rect.center());
    let below = waiting.as_ref().or(detail);
    let (line, anchor) = match below {
        Some(_) => (middle + vec2(0.0, 5.0), Align2::CENTER_BOTTOM),
        None => (middle, Align2::CENTER_CENTER),
    };
    painter.text(line, anchor, title, fonts::strong(size), palette.text);
    if let Some(below) = below {
        painter.text(line, Align2::CENTER_TOP, below, FontId::proportional(12.5), ink);
    }
    is_clicked
}
