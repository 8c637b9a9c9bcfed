//! What each action does to the client.

use std::sync::Arc;

use client_core::{Intent, Link, LocalGame, Session};
use presenter::{Explain, Notice, is_in_live_game, tr};
use tokio::task::JoinSet;

use super::{App, tasks};
use crate::screen::{
    action::{Action, DialogKind},
    replay::ReplayPage,
    visit::Visit,
};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let keeps_dialog = matches!(
            action,
            Action::Revise(_)
                | Action::Submit(_)
                | Action::Practise(_)
                | Action::Replay(..)
                | Action::Tell(_)
                | Action::Complain(_)
                | Action::Press(_)
                | Action::PressIn(..)
        );
        if !keeps_dialog {
            (self.dialog, self.dialog_tasks) = (None, JoinSet::new());
        }
        match action {
            Action::Play(_)
                if self
                    .visit
                    .as_ref()
                    .is_some_and(|visit| is_in_live_game(visit.session.view())) =>
            {
                self.act(Action::Complain(tr!(self.look.language, "finish-game-first")));
            }
            Action::Quit | Action::Back | Action::Play(_) | Action::Replay(..) | Action::Solve
                if self.has_unsaved_edits() =>
            {
                self.act(DialogKind::Unsaved(action.into()).into());
            }
            Action::Discard(then) => {
                self.replay.iter_mut().for_each(|replay| replay.study.give_up_edits());
                self.act(*then);
            }
            Action::Restore(draft) => match draft.restore() {
                Ok(study) => self.replay = Some(ReplayPage::new(study, None)),
                Err(why) => self.complain(&why),
            },
            Action::DiscardDraft(draft) => draft.discard(&self.surroundings.home),
            Action::Quit => self.is_done = true,
            Action::Dismiss => {}
            Action::Back if self.replay.is_some() => {
                (self.replay, self.dialog) = (None, self.list_behind_replay.take());
            }
            Action::Back if self.visit.is_none() => self.puzzles = None,
            Action::Back => self.end_visit(),
            Action::Open(kind) | Action::Revise(kind) => self.open_dialog(kind),
            Action::Submit(request) => self.submit(request),
            Action::Tell(text) => self.notice = Some(Notice::news(text)),
            Action::Complain(text) => match &mut self.dialog {
                Some(dialog) => dialog.complaint = Some(text),
                None => self.notice = Some(Notice::problem(text)),
            },
            Action::Send(intent) => self.send(intent),
            Action::Resume(file) => match LocalGame::open(&file) {
                Ok(game) => self.play_here(game),
                Err(why) => self.complain(&why),
            },
            Action::Play(game) => self.play_here(*game),
            Action::Practise(course) => self.practise(course, None),
            Action::Solve => self.solve_study(),
            Action::Replay(study, index) => {
                let mut study = Arc::unwrap_or_clone(study);
                study.choose(index);
                self.list_behind_replay = self.dialog.take().filter(|_| self.visit.is_none());
                self.replay = Some(ReplayPage::new(study, None));
            }
            Action::Press(code) => self.press(code.into()),
            Action::PressIn(row, code) => self.press_in(row, code),
            Action::Page(action) => {
                let next = match (&mut self.replay, &mut self.visit) {
                    (Some(replay), _) => replay.act(action, self.look.language),
                    (None, Some(visit)) => visit.act(action),
                    (None, None) => {
                        self.puzzles.as_mut().and_then(|it| it.act(action, self.look.language))
                    }
                };
                if let Some(action) = next {
                    self.act(action);
                }
            }
        }
    }

    fn send(&mut self, intent: Intent) {
        let Some(Visit { session, .. }) = &mut self.visit else { return };
        if intent == Intent::Hint {
            self.notice = Some(Notice::news(tr!(self.look.language, "hint-coming")));
        }
        session.send(intent);
        if session.view().link() == Some(Link::Connecting) && session.has_move_underway() {
            self.notice = Some(Notice::news(tr!(self.look.language, "tui-move-waits")));
        }
    }

    pub(super) fn complain(&mut self, why: &impl Explain) {
        self.act(Action::Complain(self.look.language.error(why)));
    }

    pub(super) fn play_here(&mut self, game: LocalGame) {
        self.begin(Session::local(game, Some(self.surroundings.home.clone())), Vec::new());
    }

    pub(super) fn begin(&mut self, session: Session, opening: Vec<Intent>) {
        self.end_visit();
        (self.dialog, self.replay, self.dialog_tasks) = (None, None, JoinSet::new());
        self.visit = Some(Visit::new(session, opening, self.viewer()));
    }

    pub(super) fn end_visit(&mut self) {
        let Some(Visit { session, .. }) = self.visit.take() else { return };
        let home = self.surroundings.home.clone();
        self.lasting_tasks.spawn(async move {
            session.close().await;
            tasks::latest_unfinished(&home)
        });
    }

    fn has_unsaved_edits(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.study.is_edited())
    }
}
