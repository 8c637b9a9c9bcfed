//! Opening dialogs.

use client_core::{find_lobbies, saved_games};
use presenter::{
    new_game::{Lineup, NewGame, Way},
    puzzles::PuzzleSet,
    sign_in::{Destination, SignIn},
};

use super::{App, tasks::TaskResult};
use crate::screen::{
    action::{DialogKind, Form},
    dialog::{Dialog, chat, forms, menus},
};

impl App {
    /// Opens a dialog. If one is open already, its focus and typed text carry over.
    pub(super) fn open_dialog(&mut self, kind: DialogKind) {
        let (language, last) = (self.look.language, self.settings.new_game);
        let sign_in = |destination| Form::SignIn(SignIn::new(destination, &self.settings).into());
        let dialog = match kind {
            DialogKind::Menu => menus::menu(self.commands(), language),
            DialogKind::Keys => menus::keys(self.keys_message(), &self.commands(), language),
            DialogKind::Confirm(confirmation, action) => {
                menus::confirm(confirmation, *action, language)
            }
            // A lobby's form starts with no seat chosen, since two players who ask for the same
            // seat cannot be matched.
            DialogKind::Form(Form::Lobby(lobby), None) if lobby.way() == Some(Way::Lobby) => {
                forms::form(&Form::Lobby(lobby), NewGame { seat: None, ..last }, language)
            }
            DialogKind::Form(form, new_game) => {
                forms::form(&form, new_game.unwrap_or(last), language)
            }
            DialogKind::Lineup(lineup) => forms::lineup(&lineup, language),
            DialogKind::ChoosePlayers(new_game) => {
                self.settings.new_game = new_game;
                forms::lineup(&Lineup::for_new_game(&self.settings), language)
            }
            DialogKind::Puzzles(set) => {
                let set = set.unwrap_or_else(|| PuzzleSet::nearest(last.game));
                menus::puzzles(set, &self.surroundings.home, language)
            }
            DialogKind::HostTable => {
                forms::form(&sign_in(Destination::Host(self.surroundings.hosting)), last, language)
            }
            DialogKind::JoinTable => {
                forms::form(&sign_in(Destination::Table(String::new())), last, language)
            }
            DialogKind::EnterLobby => {
                let searches = self.surroundings.finds_lobbies;
                if searches {
                    self.dialog_tasks.spawn(async { TaskResult::Lobbies(find_lobbies().await) });
                }
                self.found.clear();
                let sign_in = SignIn::new(Destination::Lobby, &self.settings);
                forms::enter_lobby(&sign_in, (!searches).then_some(&[]), language)
            }
            DialogKind::Settings => forms::settings(&self.settings, self.preferences, language),
            DialogKind::ChangedSettings(settings, preferences) => {
                self.change_settings(*settings, preferences);
                forms::settings(&self.settings, preferences, self.look.language)
            }
            DialogKind::Row(title, choices) => menus::row(title, choices, language),
            DialogKind::Leaderboards => menus::leaderboards(language),
            DialogKind::Phrases | DialogKind::Neighbours | DialogKind::Neighbour(_) => {
                let Some(view) = self.visit.as_ref().map(|it| it.session.view()) else { return };
                match kind {
                    DialogKind::Neighbour(name) => chat::neighbour(&name, view, language),
                    DialogKind::Neighbours => chat::neighbours(view, language),
                    _ => chat::phrases(view, language),
                }
            }
            DialogKind::SavedGames => {
                let home = self.surroundings.home.clone();
                self.dialog_tasks.spawn_blocking(move || TaskResult::Files(saved_games(&home)));
                forms::open(Vec::new(), language)
            }
            DialogKind::Unsaved(then) => menus::unsaved(then, language),
            DialogKind::Save(saving) => {
                let Some(path) = self.study().map(|study| study.suggested_path()) else { return };
                forms::save(&path, &saving, language)
            }
        };
        self.revise(dialog);
    }

    pub(super) fn revise(&mut self, mut dialog: Dialog) {
        if let Some(earlier) = self.dialog.take() {
            dialog.carry_over(earlier);
        }
        self.dialog = Some(dialog);
    }
}
