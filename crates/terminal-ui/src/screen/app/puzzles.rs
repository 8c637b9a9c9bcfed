//! Opening puzzles.

use std::sync::Arc;

use presenter::puzzles::{Course, Trainer};

use super::App;
use crate::screen::puzzles::PuzzlePage;

impl App {
    /// The page of puzzles, if no other lies over it.
    pub(super) fn puzzles_in_front(&mut self) -> Option<&mut PuzzlePage> {
        self.puzzles.as_deref_mut().filter(|_| self.replay.is_none() && self.visit.is_none())
    }

    pub(super) fn practise(&mut self, course: Course, name: Option<&str>) {
        match Trainer::new(course, name, Arc::new(self.surroundings.home.clone())) {
            Ok(trainer) => {
                (self.puzzles, self.dialog) = (Some(PuzzlePage::new(trainer).into()), None);
                (self.replay, self.list_behind_replay) = (None, None);
            }
            Err(why) => self.complain(&why),
        }
    }

    /// Turns the study in front into puzzles, from the game that is on its board.
    pub(super) fn solve_study(&mut self) {
        if let Some(study) = self.replay.as_ref().map(|replay| &replay.study) {
            let number = (study.current() + 1).to_string();
            self.practise(Course::of_file(study.path(), study), Some(&number));
        }
    }
}
