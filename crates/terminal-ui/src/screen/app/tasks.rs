//! Background tasks, and the handling of their results.

use std::path::{Path, PathBuf};

use client_core::{FoundLobby, Home, HostError, LocalGame, Session, records_in, unfinished_games};
use game_records::ReadError;
use presenter::{
    Notice,
    sign_in::{Destination, SignIn},
    study::{NotSaved, SavedStudy, Study},
};

use super::App;
use crate::screen::{
    action::{Action, Form, Saving},
    dialog::{forms, menus},
    start::Unfinished,
};

/// The most files of a folder that are listed.
const MOST_LISTED: usize = 5000;

/// What a task comes back with.
#[derive(Debug)]
pub(super) enum TaskResult {
    Lobbies(Vec<FoundLobby>),
    SignedIn(Box<SignIn>, Result<Session, HostError>),
    Unfinished(Option<Box<Unfinished>>),
    Files(Vec<PathBuf>),
    Opened(Result<Box<Study>, ReadError>),
    Saved(Result<SavedStudy, NotSaved>, Saving),
}

pub(super) fn latest_unfinished(home: &Home) -> TaskResult {
    let open = |file: PathBuf| Some(Unfinished { game: LocalGame::open(&file).ok()?, file }.into());
    TaskResult::Unfinished(unfinished_games(home).into_iter().find_map(open))
}

pub(super) fn open(path: &Path) -> TaskResult {
    if path.is_dir() {
        return TaskResult::Files(records_in(path));
    }
    TaskResult::Opened(Study::open(path).map(Box::new))
}

impl App {
    pub(super) fn receive(&mut self, result: TaskResult) {
        let language = self.look.language;
        match result {
            TaskResult::Lobbies(found) => {
                let sign_in = SignIn::new(Destination::Lobby, &self.settings);
                self.revise(forms::enter_lobby(&sign_in, Some(&found), language));
                self.found = found;
            }
            TaskResult::SignedIn(sign_in, Ok(session)) => {
                sign_in.remember(&mut self.settings);
                self.save_settings();
                self.begin(session, Vec::new());
            }
            TaskResult::SignedIn(mut sign_in, Err(why)) => {
                sign_in.turn_back(&why, language);
                self.dialog =
                    Some(forms::form(&Form::SignIn(sign_in), self.settings.new_game, language));
            }
            TaskResult::Unfinished(game) => {
                self.unfinished = game;
                self.refresh_start();
            }
            TaskResult::Files(mut files) => {
                files.truncate(MOST_LISTED);
                self.revise(forms::open(files, language));
            }
            TaskResult::Opened(Ok(study)) => self.offer_games(*study),
            TaskResult::Opened(Err(why)) => self.complain(&why),
            TaskResult::Saved(Ok(saved), saving) => {
                let news = match &mut self.replay {
                    Some(replay) => replay.study.note_saved(saved, language),
                    None => saved.notice(language),
                };
                self.act(saving.then.map_or(Action::Dismiss, |then| *then));
                self.act(Action::Tell(news));
            }
            TaskResult::Saved(Err(NotSaved::Changed(target)), saving) => {
                self.dialog = Some(menus::changed(target, saving, language));
            }
            TaskResult::Saved(Err(why), _) => self.complain(&why),
        }
    }

    fn offer_games(&mut self, study: Study) {
        let notice = study.opening_notice(self.look.language);
        if study.games().len() == 1 {
            self.act(Action::Replay(study.into(), 0));
            self.notice = notice.map(Notice::problem);
        } else {
            self.dialog.insert(menus::games(&study.into(), self.look.language)).complaint = notice;
        }
    }
}
