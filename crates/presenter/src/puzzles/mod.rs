//! Solving puzzles and taking lessons, for any screen.
//!
//! A screen draws a [`Trainer`]'s [game](Trainer::game) and its [`Panel`], passes on the player's
//! moves and the buttons that they press, and [advances](Trainer::advance) it when that is
//! [due](Trainer::due).
//!
//! ```
//! use std::{sync::Arc, time::Instant};
//!
//! use presenter::puzzles::{Course, PuzzleSet, Topic, Trainer};
//!
//! # let folder = tempfile::tempdir()?;
//! let home = Arc::new(client_core::Home::at(folder.path()));
//! let lesson = Course::BuiltIn(PuzzleSet::nearest("xiangqi".parse()?), Topic::Lesson);
//! let mut trainer = Trainer::new(lesson, None, home)?;
//! trainer.play("车三进五", Instant::now())?;
//! assert!(trainer.is_finished());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod exercise;
mod panel;
mod progress_store;
mod second_opinion;

use std::{sync::Arc, time::Instant};

use fastrand::Rng;
use game_library::puzzles::Attempt;
pub use game_library::puzzles::{Progress, Puzzle, PuzzleSet, Theme};
use game_records::Record;
use referee::{Game, MoveError, Seat, diagram::MovePath};

use self::exercise::{Exercise, Stage};
pub use self::{
    course::{Course, Topic},
    panel::{Panel, Tone, standing},
    progress_store::{ProgressError, ProgressStore},
};
use crate::{
    Explain, Language, ListedMove, Verb, Viewer, move_list::list_moves, msg, study::Overlay,
};

/// A player at work on a course. Its calls may block on the store. Those that open a puzzle of a
/// file, and [`advance`](Self::advance), may also take a second or so [for the solver](Self::needs_solver).
#[derive(Clone, Debug)]
pub struct Trainer {
    course: Course,
    /// The puzzle's place from 0, in a course that has an order.
    place: usize,
    exercise: Exercise,
    store: Arc<dyn ProgressStore>,
    progress: Progress,
    /// What this puzzle has done to the player's rating.
    change: i32,
    trouble: Option<Arc<ProgressError>>,
}

/// Why there is no puzzle to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum NoPuzzle {
    #[error("there is no such puzzle")]
    Unknown,
    #[error("no missed puzzle is waiting for another try")]
    NoneMissed,
}

impl Explain for NoPuzzle {
    fn translated(&self, language: Language) -> Option<String> {
        Some(language.text(match self {
            Self::Unknown => msg!("puzzles-unknown"),
            Self::NoneMissed => msg!("puzzles-none-missed"),
        }))
    }
}

impl Trainer {
    /// Opens a course at the puzzle with this [name](Self::name), or with none at the one that suits
    /// the player.
    ///
    /// # Errors
    /// If it has no such puzzle.
    pub fn new(
        course: Course,
        name: Option<&str>,
        store: Arc<dyn ProgressStore>,
    ) -> Result<Self, NoPuzzle> {
        Self::open(course, name, None, store)
    }

    /// As [`new`](Self::new), and avoids the puzzle with the id `last`.
    fn open(
        course: Course,
        name: Option<&str>,
        last: Option<&str>,
        store: Arc<dyn ProgressStore>,
    ) -> Result<Self, NoPuzzle> {
        let (progress, trouble) = match course.set().map(|set| store.load(set)).transpose() {
            Ok(progress) => (progress.unwrap_or_default(), None),
            Err(why) => (Progress::default(), Some(Arc::new(why))),
        };
        let mut place = 0;
        let puzzle = match (&course, name) {
            (Course::File(..) | Course::BuiltIn(_, Topic::Lesson), _) => {
                let number = name.map_or(Some(1), |name| name.parse::<usize>().ok());
                place = number.and_then(|number| number.checked_sub(1)).ok_or(NoPuzzle::Unknown)?;
                course.at(place)
            }
            (Course::BuiltIn(set, _), Some(id)) => set.find(id).cloned(),
            (Course::BuiltIn(set, Topic::Missed), None) => {
                let missed: Vec<_> = progress.missed(set).collect();
                // One that is passed over keeps its place, so the search goes on from there.
                let after = missed.iter().position(|puzzle| Some(puzzle.id.as_str()) == last);
                let next = after.and_then(|place| missed.get(place + 1)).or(missed.first());
                Some((*next.ok_or(NoPuzzle::NoneMissed)?).clone())
            }
            (Course::BuiltIn(set, topic), None) => {
                let theme = if let Topic::Theme(theme) = topic { Some(*theme) } else { None };
                progress.choose(set, theme, last, &mut Rng::new()).cloned()
            }
        };
        let attempt = puzzle.and_then(|puzzle| Attempt::new(puzzle).ok());
        let exercise = Exercise::new(attempt.ok_or(NoPuzzle::Unknown)?);
        Ok(Self { course, place, exercise, store, progress, change: 0, trouble })
    }

    fn turn_to(&mut self, course: Course, name: Option<&str>) -> Result<(), NoPuzzle> {
        *self = Self::open(course, name, Some(&self.puzzle().id), Arc::clone(&self.store))?;
        Ok(())
    }

    /// The course.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.exercise.attempt.puzzle()
    }

    /// What opens this puzzle of the course again: its id, or in a file or a lesson its number.
    pub fn name(&self) -> String {
        self.number().map_or_else(|| self.puzzle().id.clone(), |(number, _)| number.to_string())
    }

    /// The puzzle's number from 1, and how many there are, in a course that has an order.
    pub fn number(&self) -> Option<(usize, usize)> {
        Some((self.place + 1, self.course.length()?))
    }

    /// The player's progress at the course's game.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What is on the board. Its plies are counted from the puzzle's position.
    pub fn game(&self) -> &Game {
        &self.exercise.shown
    }

    /// The game at the puzzle's position.
    pub fn start(&self) -> &Game {
        self.exercise.attempt.start()
    }

    /// The player's seat.
    pub fn seat(&self) -> Seat {
        self.exercise.attempt.seat()
    }

    /// Whether the board waits for the player's move.
    pub fn can_move(&self) -> bool {
        self.exercise.can_move()
    }

    /// Whether the puzzle has been played to its end, after which nothing about it is hidden.
    pub fn is_finished(&self) -> bool {
        self.exercise.attempt.is_finished()
    }

    /// What is drawn over the board: a hint, or the move that was wrong.
    pub fn overlay(&self) -> Option<Overlay> {
        self.exercise.overlay()
    }

    /// The next move, if a hint or a lesson gives it away. After a first hint it has no text, and
    /// its path is only the piece to move, or a stone to play beside.
    pub fn advice(&self) -> Option<MovePath> {
        self.exercise.advice()
    }

    /// The moves that stand.
    pub fn moves(&self, viewer: Viewer) -> Vec<ListedMove> {
        let (mut list, played) = (Vec::new(), self.exercise.attempt.played().iter());
        let played = played.map(|text| (text.as_str(), None));
        list_moves(&mut list, self.start().clone(), 1, played, viewer.notation, viewer.language);
        list
    }

    /// The finished puzzle, to study. From a file it is the whole record, with its comments.
    pub fn record(&self) -> Option<Record> {
        if !self.is_finished() {
            return None;
        }
        if let Course::File(_, records) = &self.course {
            return records.get(self.place).cloned();
        }
        let puzzle = self.puzzle();
        let mut record = Record::starting_at(puzzle.game, Some(&puzzle.position)).ok()?;
        record.extend(self.exercise.attempt.played()).ok()?;
        Some(record)
    }

    /// Plays the player's move, given in any notation. It is ignored unless they
    /// [can move](Self::can_move).
    ///
    /// # Errors
    /// If it is unreadable or illegal, which does not count against them.
    pub fn play(&mut self, text: &str, now: Instant) -> Result<(), MoveError> {
        if self.can_move() { self.grading(|exercise| exercise.play(text, now)) } else { Ok(()) }
    }

    /// Shows the position after so many of the moves that stand.
    pub fn look_at(&mut self, ply: usize) {
        self.exercise.look_at(ply);
    }

    /// When the board next changes by itself.
    pub fn due(&self) -> Option<Instant> {
        self.exercise.due
    }

    /// Whether that change is the solver's verdict on a move that is not the solution's.
    pub fn needs_solver(&self) -> bool {
        matches!(self.exercise.stage, Stage::Tried(_))
    }

    /// Makes that change, if its time has come.
    pub fn advance(&mut self, now: Instant) {
        if self.due().is_some_and(|due| due <= now) {
            self.grading(|exercise| exercise.advance(now));
        }
    }

    /// Does what a button says, if it is one of the [`verbs`](Self::verbs) and is allowed now.
    pub fn perform(&mut self, verb: Verb, now: Instant) {
        match verb {
            _ if !self.verbs().contains(&(verb, true)) => {}
            Verb::Hint => self.grading(Exercise::hint),
            Verb::Solution => self.grading(|exercise| exercise.reveal(now)),
            Verb::Retry => self.exercise.restart(),
            Verb::PreviousPuzzle => self.go_to(Some(self.place)),
            _ => self.go_to(self.number().map(|(number, _)| number + 1)),
        }
    }

    /// The buttons, each with whether it can be pressed now. The last leads to the next puzzle.
    pub fn verbs(&self) -> Vec<(Verb, bool)> {
        let (is_waiting, can_leave) = (self.due().is_none(), !self.needs_solver());
        let mut verbs = if self.is_finished() {
            vec![(Verb::Retry, !self.puzzle().solution.is_empty())]
        } else {
            vec![(Verb::Hint, is_waiting), (Verb::Solution, is_waiting)]
        };
        verbs.extend(self.number().map(|_| (Verb::PreviousPuzzle, can_leave && self.place > 0)));
        let (onward, has_more) = match &self.course {
            Course::File(_, records) => (Verb::NextPuzzle, self.place + 1 < records.len()),
            Course::BuiltIn(_, Topic::Lesson) => (Verb::Continue, true),
            Course::BuiltIn(..) => (Verb::NextPuzzle, true),
        };
        verbs.push((onward, can_leave && has_more));
        verbs
    }

    /// Goes to the puzzle with a number, or to the next that suits. After a lesson's last step and
    /// the last missed puzzle come the rated ones.
    fn go_to(&mut self, number: Option<usize>) {
        let name = number.map(|number| number.to_string());
        if self.turn_to(self.course.clone(), name.as_deref()).is_err()
            && let Some(set) = self.course.set()
        {
            self.turn_to(Course::BuiltIn(set, Topic::Rated), None).ok();
        }
    }

    /// Changes the exercise, and keeps the grade if that gives it one.
    fn grading<T>(&mut self, change: impl FnOnce(&mut Exercise) -> T) -> T {
        let was_graded = self.exercise.grade.is_some();
        let result = change(&mut self.exercise);
        if let (false, Some(grade), Some(set)) =
            (was_graded, self.exercise.grade, self.course.set())
            && self.puzzle().rating.is_some()
        {
            // Another window may have added to it since the puzzle was opened.
            let loaded = self.store.load(set).map(|progress| self.progress = progress);
            let before = self.progress.rating();
            self.progress.record(self.exercise.attempt.puzzle(), grade);
            self.change = i32::from(self.progress.rating()) - i32::from(before);
            self.trouble =
                loaded.and_then(|()| self.store.save(set, &self.progress)).err().map(Arc::new);
        }
        result
    }
}
