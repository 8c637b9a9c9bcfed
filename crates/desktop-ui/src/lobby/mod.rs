//! A lobby: its quick pairings, lists, players, challenges and chat.

mod lists;
mod marks;
mod online;
mod pairing;

use std::time::Instant;

use client_core::{Intent, Online};
use egui::{ScrollArea, Ui, vec2};
use presenter::{
    form::LobbyForm,
    lobby::{self, GLANCE_INTERVAL, LobbyState},
    tr,
};
use wire_protocol::ChatScope;

pub(crate) use self::marks::game_picture;
use crate::{
    look::{Icon, palette},
    shell::Shell,
    visit::{Snapshot, waiting},
    widgets::{Button, Chat, Columns, banner, card, filling_card, titled_card, within},
};

#[derive(Debug, Default)]
pub(crate) struct LobbyScreen {
    chat: Chat,
}

impl LobbyScreen {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        snapshot: &Snapshot,
        online: &Online,
        state: &mut LobbyState,
    ) {
        let view = &snapshot.view;
        for intent in state.glance(view, Instant::now()) {
            shell.ask(intent);
        }
        ui.ctx().request_repaint_after(GLANCE_INTERVAL);
        let (main, side) = Columns::page(ui.available_rect_before_wrap(), 960.0);
        within(ui, "lists", main, |ui| {
            card(ui, |ui| pairing::show(ui, shell, view, state));
            filling_card(ui, |ui| lists::show(ui, shell, view, online, state));
        });
        within(ui, "lobby side", side, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                // Only the first two challenges are shown, so that there is room left for the chat.
                for challenge in lobby::challenges(view, shell.viewer()).take(2) {
                    shell.prompt(ui, challenge);
                }
                match &view.waiting {
                    Some(table) => banner(ui, palette(ui).good, |ui| {
                        waiting::show(ui, shell, snapshot, table, Intent::Leave.into());
                    }),
                    None => show_actions(ui, shell, online),
                }
            });
            if let Some((count, players)) = state.online(view, shell.viewer())
                && ui.available_height() > 280.0
            {
                let room = vec2(ui.available_width(), (ui.available_height() * 0.42).round());
                let (rect, title) =
                    (ui.allocate_space(room).1, tr!(shell, "online-count", count = count));
                within(ui, "online", rect, |ui| {
                    titled_card(ui, title, |ui| online::show(ui, shell, &players));
                });
            }
            if ui.available_height() > 100.0 {
                titled_card(ui, tr!(shell, "chat"), |ui| {
                    self.chat.show(ui, shell, view, (ChatScope::Lobby, lobby::chat(view)));
                });
            }
        });
    }
}

fn show_actions(ui: &mut Ui, shell: &mut Shell, online: &Online) {
    if Button::primary(tr!(shell, "new-game")).with(Icon::PLAY).height(44.0).show_wide(ui) {
        shell.ask(LobbyForm::new_game(None));
    }
    let forms = [LobbyForm::join_by_code(), LobbyForm::password(online, shell.language)];
    let buttons = forms.map(|it| (Button::new(shell.text(it.form.title)).height(36.0), it));
    shell.offer(ui, buttons);
    if let Some((button, command)) = lobby::sign_out(online).map(|action| shell.button(action)) {
        shell.offer(ui, [(button.height(36.0), command)]);
    }
}
