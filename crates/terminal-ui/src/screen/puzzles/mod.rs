//! The page of a puzzle, or of a step of a lesson.

mod panel;

use std::time::Instant;

use presenter::{
    Language, Verb,
    new_game::{Lineup, NewGame},
    puzzles::Trainer,
    study::Study,
};
use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::{
    action::{Action, DialogKind, PageAction},
    menu_item::MenuItem,
    move_input::{Gesture, MoveInput},
};

#[derive(Debug)]
pub(super) struct PuzzlePage {
    pub(super) trainer: Trainer,
    pub(super) input: MoveInput,
}

impl PuzzlePage {
    pub(super) fn new(trainer: Trainer) -> Self {
        Self { input: MoveInput::new(trainer.game(), trainer.seat()), trainer }
    }

    pub(super) fn follow(&mut self) {
        self.input.follow(self.trainer.game());
        self.input.advised = self.trainer.advice().map(|advice| advice.path).unwrap_or_default();
    }

    /// Nothing else runs while this page is in front, so the solver may hold up the screen.
    pub(super) fn advance(&mut self) {
        self.trainer.advance(Instant::now());
    }

    pub(super) fn commands(&self, new_game: NewGame) -> Vec<MenuItem> {
        let own = |(verb, is_shown)| MenuItem {
            is_shown,
            ..MenuItem::new(verb, PageAction::Puzzle(verb))
        };
        let mut commands: Vec<_> = self.trainer.verbs().into_iter().map(own).collect();
        if self.trainer.is_finished() {
            commands.push(own((Verb::Replay, true)));
            let lineup = Lineup::playing_out(self.trainer.start(), new_game);
            let form = lineup.map(|lineup| DialogKind::Lineup(lineup.into()));
            commands.extend(form.map(|form| MenuItem::new(Verb::PlayOn, form)));
        }
        let topics = DialogKind::Puzzles(self.trainer.course().set());
        commands.push(MenuItem::new(Verb::OtherPuzzles, topics));
        commands.push(MenuItem::new(Verb::Flip, PageAction::Flip));
        commands.push(MenuItem::new(Verb::Leave, Action::Back));
        commands
    }

    pub(super) fn press(
        &mut self,
        key: KeyEvent,
        commands: &[MenuItem],
        language: Language,
    ) -> Option<Action> {
        let (ply, is_typing) = (self.trainer.game().plies(), !self.input.typed.value().is_empty());
        match key.code {
            KeyCode::Esc => return (!self.input.cancel()).then_some(DialogKind::Menu.into()),
            KeyCode::PageUp => self.trainer.look_at(ply.saturating_sub(1)),
            KeyCode::PageDown => self.trainer.look_at(ply + 1),
            KeyCode::Enter if self.trainer.is_finished() && !is_typing => {
                return self.trainer.verbs().pop().and_then(|(onward, _)| self.perform(onward));
            }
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
            PageAction::Puzzle(verb) => return self.perform(verb),
            PageAction::Flip => self.input.flip(),
            PageAction::LookBack(ply) => self.trainer.look_at(ply),
            _ => {}
        }
        None
    }

    fn perform(&mut self, verb: Verb) -> Option<Action> {
        if verb == Verb::Replay {
            return Some(Action::Replay(Study::from(self.trainer.record()?).into(), 0));
        }
        let before = self.trainer.puzzle().clone();
        self.trainer.perform(verb, Instant::now());
        if *self.trainer.puzzle() != before {
            *self = Self::new(self.trainer.clone());
        }
        None
    }

    fn resolve(&mut self, gesture: Gesture, language: Language) -> Option<Action> {
        if !self.trainer.can_move() && !matches!(gesture, Gesture::Do(_)) {
            return None;
        }
        match self.input.resolve(gesture, language) {
            Ok(text) => {
                let why = self.trainer.play(&text?, Instant::now()).err()?;
                Some(Action::Complain(language.error(&why)))
            }
            Err(action) => Some(*action),
        }
    }
}
