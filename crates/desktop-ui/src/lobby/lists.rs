//! The lobby's tabs, and the rows of the one that is open.

use client_core::{Online, View};
use egui::{RichText, ScrollArea, Ui, vec2};
use presenter::{
    form::LobbyForm,
    lobby::{Choice, Contents, LobbyState, Mark, Row, Tab},
    msg, tr,
};
use referee::GameSpec;

use super::marks;
use crate::{
    look::{fonts, palette},
    shell::{AppCommand, FileQuestion, Shell},
    widgets::{Button, capitalised, choice, footer, marked_row, placeholder, row, tabs, within},
};

pub(super) fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    view: &View,
    online: &Online,
    state: &mut LobbyState,
) {
    let (all, mut open) = (Tab::all(online, shell.viewer()), state.tab().label());
    let names: Vec<_> =
        all.iter().map(|tab| (tab.label(), tab.name(view, shell.language))).collect();
    tabs(ui, &mut open, &names);
    let turned = all.into_iter().find(|tab| tab.label() == open && open != state.tab().label());
    let contents = state.contents(view, shell.viewer());
    let has_rows = contents.as_ref().is_some_and(|contents| !contents.rows.is_empty());
    let turned = turned.or(show_caption(ui, shell, online, state.tab(), has_rows));
    let chosen = contents.and_then(|contents| {
        within(ui, "list", ui.available_rect_before_wrap(), |ui| show_rows(ui, shell, contents))
    });
    match turned.map(Choice::Open).or(chosen) {
        Some(Choice::Send(intent)) => shell.ask(intent),
        Some(Choice::Challenge(rival)) => shell.ask(LobbyForm::new_game(Some(&rival))),
        Some(Choice::Open(tab)) => {
            state.open(tab);
            ui.ctx().request_repaint();
        }
        None => {}
    }
}

/// Whose games or which leaders are listed. Returns another list, if one is asked for.
fn show_caption(
    ui: &mut Ui,
    shell: &mut Shell,
    online: &Online,
    tab: &Tab,
    has_rows: bool,
) -> Option<Tab> {
    match tab {
        Tab::History(player, _) if *player == online.name => {
            let download = Button::new(tr!(shell, "download-all")).enabled(has_rows);
            if row(ui, &tr!(shell, "own-games"), "", |ui| download.show(ui)) {
                let folder = shell.choose_files(FileQuestion::Folder, msg!("download-all"));
                shell.spawn(async { folder.await.pop().map(AppCommand::Download) });
            }
            None
        }
        Tab::History(player, _) => {
            let own = Button::new(tr!(shell, "own-games"));
            row(ui, &tr!(shell, "games-of", name = player), "", |ui| own.show(ui))
                .then(|| Tab::History(online.name.clone(), None))
        }
        Tab::Leaders(game) => {
            let games = GameSpec::all().map(|game| (game, shell.language.game_name(game)));
            let list = |ui: &mut Ui| choice(ui, &tr!(shell, "field-game"), game, games);
            ui.allocate_ui(vec2(340.0, 32.0), list).inner.map(Tab::leaders)
        }
        Tab::OwnGames => {
            // The rows show running clocks, so they are redrawn each second.
            ui.ctx().request_repaint_after_secs(1.0);
            None
        }
        Tab::Live(_) => None,
    }
}

fn show_rows(ui: &mut Ui, shell: &Shell, contents: Contents) -> Option<Choice> {
    let Contents { rows, if_empty, other_pages } = contents;
    let turns = other_pages.into_iter().map(|(label, tab)| (Button::new(shell.text(label)), tab));
    let mut chosen =
        footer(ui, |ui| (turns.len() > 0).then(|| Button::row(ui, turns))?).map(Choice::Open);
    if rows.is_empty() {
        placeholder(ui, shell.text(if_empty));
        return chosen;
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for row in rows {
            chosen = show_row(ui, shell, row).or(chosen.take());
            ui.separator();
        }
    });
    chosen
}

fn show_row(ui: &mut Ui, shell: &Shell, row: Row) -> Option<Choice> {
    let (picture, Row { mark, title, detail, figure, choices }) = (marks::of(shell, &row), row);
    marked_row(ui, picture, &title, &capitalised(&detail), |ui| {
        // This part of a row is laid out from the right.
        let buttons = choices.into_iter().rev();
        let pressed = buttons.filter(|(verb, _)| Button::new(shell.text(verb.label())).show(ui));
        let chosen = pressed.fold(None, |_, (_, choice)| Some(choice));
        if let Some(figure) = figure.map(RichText::new) {
            ui.add_space(8.0);
            ui.label(match mark {
                Mark::Rank(_) => figure.font(fonts::strong(17.0)),
                Mark::YourMove(..) => {
                    figure.font(fonts::strong(14.5)).color(palette(ui).accent_text)
                }
                Mark::Table(..) | Mark::Tournament(..) | Mark::Player(_) => figure.weak(),
            });
        }
        chosen
    })
}
