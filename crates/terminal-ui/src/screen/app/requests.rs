//! Acting on a dialog's answers.

use presenter::{
    Viewer, form,
    new_game::{NewGame, Way},
    sign_in::{Destination, SignIn},
    study::SaveTarget,
    tr,
};
use tokio::task::JoinSet;

use super::{
    App,
    tasks::{self, TaskResult},
};
use crate::{
    screen::{
        action::{Action, Form, Request, Saving},
        dialog::Dialog,
    },
    words::path,
};

impl App {
    pub(super) fn submit(&mut self, request: Request) {
        let texts = self.dialog.as_ref().map(Dialog::texts).unwrap_or_default();
        let first = texts.first().map_or("", String::as_str);
        let fill = |form: &mut form::Form| {
            for (field, text) in form.fields.iter_mut().zip(&texts) {
                field.value.clone_from(text);
            }
        };
        match request {
            Request::Form(Form::Local(way), new_game) => {
                self.remember_choices(Some(way), new_game);
                self.play_here(new_game.local(way));
            }
            Request::Lineup(mut lineup) => {
                lineup.name_people(first);
                match lineup.start(self.look.language) {
                    Ok(game) => {
                        lineup.remember_in(&mut self.settings);
                        self.save_settings();
                        self.act(Action::Play(game.into()));
                    }
                    Err(why) => self.act(Action::Complain(why)),
                }
            }
            Request::Form(Form::Lobby(mut lobby), new_game) => {
                fill(&mut lobby.form);
                self.remember_choices(lobby.way(), new_game);
                match lobby.submit(Viewer { new_game, ..self.viewer() }) {
                    Ok(intents) => {
                        for intent in intents {
                            self.act(Action::Send(intent));
                        }
                    }
                    Err(why) => self.act(Action::Complain(why)),
                }
            }
            Request::Form(Form::SignIn(mut sign_in), new_game) => {
                fill(&mut sign_in.form);
                self.remember_choices(sign_in.way(), new_game);
                let is_blank =
                    *sign_in.destination() == Destination::Lobby && sign_in.address().is_empty();
                match &self.found[..] {
                    [only] if is_blank => self.connect(sign_in.redirected(only.clone())),
                    _ => self.connect(*sign_in),
                }
            }
            Request::EnterFound(mut sign_in, index) => {
                fill(&mut sign_in.form);
                self.connect(sign_in.redirected(self.found[index].clone()));
            }
            Request::OpenTyped if first.trim().is_empty() => self.submit(Request::Open(".".into())),
            Request::OpenTyped => self.submit(Request::Open(path(first))),
            Request::Open(chosen) => {
                // A file or folder that is still being read must not replace this one later.
                self.dialog_tasks = JoinSet::new();
                self.dialog_tasks.spawn_blocking(move || tasks::open(&chosen));
            }
            Request::Save(saving) => {
                self.save(SaveTarget { encoding: saving.encoding, ..path(first).into() }, saving);
            }
            Request::SaveOver(target, saving) => self.save(target, saving),
        }
    }

    /// Saves a form's choices for the next game. A lobby's form starts with no seat chosen, so its
    /// seat does not replace the saved one.
    fn remember_choices(&mut self, way: Option<Way>, new_game: NewGame) {
        let Some(way) = way else { return };
        let seat = if way == Way::Lobby { self.settings.new_game.seat } else { new_game.seat };
        self.settings.new_game = NewGame { seat, ..new_game };
        self.save_settings();
    }

    fn save(&mut self, target: SaveTarget, saving: Saving) {
        if let Some(save) = self.study().map(|study| study.begin_save(self.look.notation)) {
            self.lasting_tasks.spawn_blocking(move || TaskResult::Saved(save.run(target), saving));
        }
    }

    fn connect(&mut self, mut sign_in: SignIn) {
        let Some(attempt) = sign_in.attempt(self.surroundings.home.clone(), self.viewer()) else {
            return self.act(Action::Complain(sign_in.form.problem.unwrap_or_default()));
        };
        if let Some(dialog) = &mut self.dialog {
            dialog.text = tr!(self.look.language, "connecting");
        }
        self.dialog_tasks = JoinSet::new();
        self.dialog_tasks.spawn(async { TaskResult::SignedIn(sign_in.into(), attempt.await) });
    }
}
