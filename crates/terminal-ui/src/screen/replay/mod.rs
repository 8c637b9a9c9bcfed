//! The page of a record: stepping through it and its variations, trying moves, and reviewing it.

mod panel;
mod review;

use std::{collections::HashMap, sync::Arc, time::Duration};

use computer_player::{Level, ReviewError};
use game_records::{NodeId, WrittenMove};
use presenter::{
    Language, Verb,
    new_game::{Lineup, NewGame},
    study::{Coach, Effort, Overlay, Report, Revision, Scorer, Study},
};
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use referee::Seat;
use tokio::{sync::Notify, time::Instant};

use super::{
    action::{Action, DialogKind, PageAction, Saving},
    look::Look,
    menu_item::MenuItem,
    move_input::{Gesture, MoveInput},
};
use crate::records::written_moves;

const USUAL_PACE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct ReplayPage {
    pub(super) study: Study,
    pub(super) input: MoveInput,
    /// Every move as it is listed, with the edits and the look that it was written for.
    sheet: Option<(HashMap<NodeId, WrittenMove>, (Revision, Look))>,
    coach: Box<Coach>,
    report: Report,
    effort: Effort,
    /// Notified by the engines' threads whenever they have found something.
    engine_news: Arc<Notify>,
    /// How far the comment, or else the best lines, are scrolled.
    scroll: usize,
    pace: Duration,
    /// When the next move plays by itself.
    pub(super) next_step: Option<Instant>,
}

impl ReplayPage {
    pub(super) fn new(mut study: Study, pace: Option<Duration>) -> Self {
        study.skip_bare_opening();
        Self {
            input: MoveInput::new(study.game(), Seat::FIRST),
            coach: Box::default(),
            report: study.report(),
            effort: Effort::default(),
            engine_news: Arc::default(),
            study,
            sheet: None,
            scroll: 0,
            pace: pace.unwrap_or(USUAL_PACE),
            next_step: pace.and_then(|pace| Instant::now().checked_add(pace)),
        }
    }

    /// Waits until an engine has found something.
    pub(super) fn engine_news(&self) -> impl Future<Output = ()> + use<> {
        Arc::clone(&self.engine_news).notified_owned()
    }

    fn waker(&self) -> impl Fn() + Send + use<> {
        let engine_news = Arc::clone(&self.engine_news);
        move || engine_news.notify_one()
    }

    fn scorer(&self) -> Scorer {
        Scorer::new(Level::FULL.into(), self.study.game().spec(), self.effort, self.waker())
    }

    /// Brings the page up to date with the record and the engines, and says if one has failed.
    pub(super) fn follow(&mut self, look: Look, effort: Effort) -> Result<(), ReviewError> {
        let scored = self.coach.keep_up(&mut self.study);
        let analysed = self.coach.analyse(&self.study, Level::FULL.into(), effort, self.waker());
        (self.report, self.effort) = (self.study.report(), effort);
        let wanted = (self.study.revision(), look);
        if self.sheet.as_ref().is_none_or(|(_, written_for)| *written_for != wanted) {
            self.sheet = Some((written_moves(self.study.record(), look.notation), wanted));
        }
        self.input.follow(self.coach.game(&self.study));
        let overlays = self.coach.overlays(&self.study);
        self.input.advised =
            overlays.iter().rev().find_map(Overlay::advice).unwrap_or_default().into();
        scored.and(analysed.map_err(ReviewError::from))
    }

    /// Changes the position on the board.
    fn step(&mut self, change: impl FnOnce(&mut Study)) {
        change(&mut self.study);
        self.settle();
    }

    /// Stops autoplay, and scrolls back to the top of what is said of the position.
    fn settle(&mut self) {
        (self.scroll, self.next_step) = (0, None);
    }

    fn forward(&mut self) {
        self.step(|study| study.go_to(study.ply() + 1));
    }

    /// Plays the next move, and goes on by itself while there are more.
    pub(super) fn autoplay(&mut self) {
        self.forward();
        let has_more = self.study.ply() < self.study.length();
        self.next_step = Instant::now().checked_add(self.pace).filter(|_| has_more);
    }

    pub(super) fn commands(&self, new_game: NewGame) -> Vec<MenuItem> {
        let study = &self.study;
        let edit = |verb, is_shown, edit| MenuItem {
            is_shown,
            ..MenuItem::new(verb, PageAction::Study(edit))
        };
        let play_on =
            Lineup::playing_out(study.game(), new_game).map(|it| DialogKind::Lineup(it.into()));
        let offers = self.coach.verbs(study, &self.report).into_iter();
        let mut commands: Vec<_> =
            offers.map(|verb| MenuItem::new(verb, PageAction::Coach(verb))).collect();
        commands.extend([
            edit(Verb::MainLine, study.is_in_variation(), Study::leave_variation),
            edit(Verb::Promote, study.is_in_variation(), Study::promote),
            edit(Verb::Delete, study.ply() > 0, Study::delete),
            edit(Verb::Undo, study.can_undo(), Study::undo),
            edit(Verb::Redo, study.can_redo(), Study::redo),
            MenuItem::new(Verb::Flip, PageAction::Flip),
        ]);
        commands.extend(play_on.map(|dialog| MenuItem::new(Verb::PlayOn, dialog)));
        commands.push(MenuItem::new(Verb::Save, DialogKind::Save(Saving::default())));
        commands.push(MenuItem::new(Verb::Leave, Action::Back));
        commands
    }

    pub(super) fn press(
        &mut self,
        key: KeyEvent,
        commands: &[MenuItem],
        language: Language,
    ) -> Option<Action> {
        let is_typing = !self.input.typed.value().is_empty();
        match key.code {
            KeyCode::Esc => {
                return (!self.input.cancel()).then_some(Action::Open(DialogKind::Menu));
            }
            KeyCode::Left if !is_typing => {
                self.step(|study| study.go_to(study.ply().saturating_sub(1)));
            }
            KeyCode::Right | KeyCode::Enter if !is_typing => self.forward(),
            KeyCode::Home if !is_typing => self.step(|study| study.go_to(0)),
            KeyCode::End if !is_typing => self.step(|study| study.go_to(usize::MAX)),
            KeyCode::Char(' ') if !is_typing => {
                if self.next_step.take().is_none() {
                    self.autoplay();
                }
            }
            KeyCode::Down | KeyCode::Tab => self.study.turn(1),
            KeyCode::Up | KeyCode::BackTab => self.study.turn(-1),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(3),
            KeyCode::PageDown => self.scroll += 3,
            _ => {
                let gesture = self.input.press(key, commands, language)?;
                return self.resolve(gesture, language);
            }
        }
        None
    }

    pub(super) fn act(&mut self, action: PageAction, language: Language) -> Option<Action> {
        match action {
            PageAction::Point(cell) => return self.resolve(Gesture::Point(cell), language),
            PageAction::Play(text) => return self.resolve(Gesture::Play(text), language),
            PageAction::Flip => self.input.flip(),
            PageAction::GoTo(node) => self.step(|study| study.visit(node)),
            PageAction::Study(change) => {
                // Scoring stops first, since each new score is an edit that would clear the redo
                // history.
                self.perform(Verb::StopScoring);
                self.step(change);
            }
            PageAction::Coach(verb) => self.perform(verb),
            PageAction::Talk
            | PageAction::Puzzle(_)
            | PageAction::Replay
            | PageAction::LookBack(_)
            | PageAction::Show(_) => {}
        }
        None
    }

    fn perform(&mut self, verb: Verb) {
        let scorer = self.scorer();
        self.coach.perform(verb, &mut self.study, || Some(scorer));
        self.settle();
    }

    fn resolve(&mut self, gesture: Gesture, language: Language) -> Option<Action> {
        let text = match self.input.resolve(gesture, language) {
            Ok(text) => text?,
            Err(action) => return Some(*action),
        };
        let scorer = self.scorer();
        let played = self.coach.play(&text, &mut self.study, || Some(scorer));
        self.settle();
        played.err().map(|why| Action::Complain(language.error(&why)))
    }
}
