//! One puzzle on a board: what is shown while it is solved, and at what pace.

use std::time::{Duration, Instant};

use game_library::puzzles::{Attempt, Grade, Theme, Verdict};
use referee::{
    Game, MoveError,
    diagram::{Cell, Diagram, MovePath},
};

use super::second_opinion::losing_line;
use crate::study::{Ink, Overlay};

/// How long a move stays alone on the board before the reply, or before it is taken back.
const PAUSE: Duration = Duration::from_millis(600);
/// The pause between the moves of a solution that is being shown.
const REVEALING_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Debug)]
pub(super) struct Exercise {
    pub(super) attempt: Attempt,
    pub(super) stage: Stage,
    help: Help,
    /// Set by the first mistake or help, or else by the last move. Starting again keeps it.
    pub(super) grade: Option<Grade>,
    /// What is on the board. It differs from the attempt's game after a wrong move, and while the
    /// player looks back.
    pub(super) shown: Game,
    /// When the board next changes by itself.
    pub(super) due: Option<Instant>,
}

/// What the player last did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Fresh,
    Hinted,
    /// This move is on the board, and the solver has yet to judge it.
    Tried(String),
    Moved(Verdict),
    Revealed,
}

/// How much has been given away of the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Help {
    None,
    /// The piece to move, or the stone to play beside.
    Piece,
    Move,
}

impl Exercise {
    pub(super) fn new(attempt: Attempt) -> Self {
        let shown = attempt.game().clone();
        let mut exercise =
            Self { attempt, stage: Stage::Fresh, help: Help::None, grade: None, shown, due: None };
        while !exercise.attempt.is_finished() && !exercise.attempt.is_own_turn() {
            exercise.attempt.step();
        }
        exercise.catch_up();
        exercise
    }

    pub(super) fn restart(&mut self) {
        self.attempt.restart();
        *self = Self { grade: self.grade, ..Self::new(self.attempt.clone()) };
    }

    /// Whether the board waits for the player's move.
    pub(super) fn can_move(&self) -> bool {
        self.due.is_none() && self.attempt.is_own_turn() && !self.is_looking_back()
    }

    fn is_looking_back(&self) -> bool {
        self.shown.plies() < self.attempt.played().len()
    }

    /// The wrong move that is on the board for a moment.
    fn wrong_move(&self) -> Option<MovePath> {
        let is_shown = self.stage == Stage::Moved(Verdict::Wrong) && self.due.is_some();
        is_shown.then(|| self.shown.diagram().last_move)?
    }

    pub(super) fn play(&mut self, text: &str, now: Instant) -> Result<(), MoveError> {
        if self.attempt.expects(text)? {
            self.judge(text, now);
        } else {
            (self.stage, self.due) = (Stage::Tried(self.shown.play(text)?), Some(now));
        }
        Ok(())
    }

    fn judge(&mut self, legal_move: &str, now: Instant) {
        let verdict = self.attempt.play_with(legal_move, losing_line).unwrap_or(Verdict::Wrong);
        (self.stage, self.due) = (Stage::Moved(verdict), Some(now + PAUSE));
        match verdict {
            Verdict::Wrong => _ = self.grade.get_or_insert(Grade::Missed),
            Verdict::Right | Verdict::AlsoWins => self.go_on(now),
        }
    }

    pub(super) fn hint(&mut self) {
        self.look_at(usize::MAX);
        self.stage = Stage::Hinted;
        self.help = if self.help == Help::None { Help::Piece } else { Help::Move };
        self.grade.get_or_insert(Grade::Helped);
    }

    pub(super) fn reveal(&mut self, now: Instant) {
        self.stage = Stage::Revealed;
        self.grade.get_or_insert(Grade::Missed);
        self.attempt.step();
        self.go_on(now);
    }

    /// Makes the change that is due: a move is judged, a wrong one goes back, or the line goes on.
    pub(super) fn advance(&mut self, now: Instant) {
        match self.stage.clone() {
            Stage::Tried(text) => self.judge(&text, now),
            Stage::Moved(Verdict::Wrong) => {
                (self.shown, self.due) = (self.attempt.game().clone(), None);
            }
            _ => {
                self.attempt.step();
                self.go_on(now);
            }
        }
    }

    /// Shows the position after so many of the moves that have been played.
    pub(super) fn look_at(&mut self, ply: usize) {
        if self.due.is_none() {
            self.shown = self.attempt.game().clone();
            while self.shown.plies() > ply && self.shown.undo().is_some() {}
        }
    }

    fn go_on(&mut self, now: Instant) {
        self.catch_up();
        self.due = match self.stage {
            _ if self.attempt.is_finished() => {
                self.grade.get_or_insert(Grade::Solved);
                None
            }
            Stage::Revealed => Some(now + REVEALING_PAUSE),
            _ => (!self.attempt.is_own_turn()).then_some(now + PAUSE),
        };
    }

    fn catch_up(&mut self) {
        let is_shown = self.attempt.puzzle().themes.contains(&Theme::SHOWN);
        self.help = if is_shown { Help::Move } else { Help::None };
        self.shown = self.attempt.game().clone();
    }

    pub(super) fn overlay(&self) -> Option<Overlay> {
        match self.wrong_move() {
            Some(wrong) => Some(Overlay::Arrow(wrong.path, Ink::Mistake)),
            None => Some(Overlay::Arrow(self.advice()?.path, Ink::Advice)),
        }
    }

    /// The next move, with as much of its path as has been given away.
    pub(super) fn advice(&self) -> Option<MovePath> {
        let is_given = self.can_move() && self.help != Help::None;
        let next = self.attempt.next_move().filter(|_| is_given)?;
        let diagram = self.shown.diagram();
        let mut advice = diagram.legal_move(next)?.clone();
        if self.help == Help::Piece
            && let Some(piece) = advice.from().or_else(|| nearest_stone(&diagram, advice.to()?))
        {
            (advice.path, advice.text, advice.captured) = (vec![piece], String::new(), Vec::new());
        }
        Some(advice)
    }
}

/// The stone of the player on move that is nearest to a point.
fn nearest_stone(diagram: &Diagram, point: Cell) -> Option<Cell> {
    let own = diagram.pieces.iter().filter(|(_, piece)| Some(**piece) == diagram.next_piece);
    let distance = |cell: &Cell| {
        let (down, across) = (cell.row.abs_diff(point.row), cell.column.abs_diff(point.column));
        down.max(across)
    };
    own.map(|(cell, _)| *cell).min_by_key(distance)
}
