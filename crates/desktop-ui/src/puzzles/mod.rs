//! Solving puzzles, and taking a first lesson.

mod opening;
mod panel;

use std::time::Instant;

use egui::Ui;
use presenter::{
    Verb,
    puzzles::{Panel, Trainer},
};

pub(crate) use self::opening::{choose_file, open, solve};
use crate::{
    boards::{Board, BoardOptions},
    shell::{AppCommand, Heading, Screen, Shell, Task, blocking},
    widgets::{Columns, MoveField, MoveTable, within},
};

pub(crate) struct PuzzleScreen {
    trainer: Trainer,
    /// The trainer as it will be after its next change, which may wait for the solver or the disk.
    change: Option<Task<Trainer>>,
    board: Board,
    is_flipped: bool,
    moves: MoveTable,
    move_field: MoveField,
    /// What is typed to go to one of a file's puzzles.
    number: String,
}

impl PuzzleScreen {
    pub(crate) fn new(trainer: Trainer) -> Self {
        Self {
            board: Board::new(trainer.game()),
            trainer,
            change: None,
            is_flipped: false,
            moves: MoveTable::default(),
            move_field: MoveField::default(),
            number: String::new(),
        }
    }

    fn can_move(&self) -> bool {
        self.change.is_none() && self.trainer.can_move()
    }

    /// Runs `change` on a copy of the trainer in the background, at `time`. Any earlier change that
    /// is pending is cancelled.
    fn change_at(
        &mut self,
        time: Instant,
        shell: &Shell,
        change: impl FnOnce(&mut Trainer, Instant) + Send + 'static,
    ) {
        let mut trainer = self.trainer.clone();
        self.change = Some(shell.background.spawn(async move {
            tokio::time::sleep_until(time.into()).await;
            blocking(move || {
                change(&mut trainer, Instant::now());
                trainer
            })
            .await
        }));
    }

    fn perform(&mut self, verb: Verb, shell: &Shell) {
        self.change_at(Instant::now(), shell, move |trainer, now| trainer.perform(verb, now));
    }

    fn poll_trainer(&mut self, shell: &Shell) {
        match Task::take(&mut self.change) {
            Some(trainer) if trainer.puzzle() == self.trainer.puzzle() => self.trainer = trainer,
            Some(trainer) => *self = Self::new(trainer),
            None => {}
        }
        if let (None, Some(due)) = (&self.change, self.trainer.due()) {
            self.change_at(due, shell, Trainer::advance);
        }
    }
}

impl Screen for PuzzleScreen {
    fn heading(&self, shell: &Shell) -> Heading {
        let Panel { title, subtitle, .. } = self.trainer.panel(shell.viewer());
        let (game, back) = (self.trainer.puzzle().game, Some(AppCommand::ClosePuzzles));
        Heading { title, subtitle, game, back }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.change.is_some() {
            // The heading was drawn before this poll, so a finished change needs one more frame.
            self.poll_trainer(shell);
            if self.change.is_none() {
                ui.ctx().request_repaint();
            }
        }
        let columns =
            Columns::new(ui.available_rect_before_wrap(), self.board.aspect_ratio(), false);
        let options = BoardOptions {
            bottom: self.trainer.seat(),
            is_flipped: self.is_flipped,
            can_move: self.can_move(),
            overlays: self.trainer.overlay().into_iter().collect(),
            ..shell.board_options()
        };
        let on_board = within(ui, "board", columns.board, |ui| {
            self.board.show(ui, self.trainer.game(), &options)
        });
        let pointed = shell.handle_board(on_board);
        let typed = within(ui, "side", columns.side, |ui| self.show_side(ui, shell));
        if let Some(text) = pointed.or(typed).filter(|_| self.can_move()) {
            self.trainer.play(&text, Instant::now()).unwrap_or_else(|why| shell.show_error(&why));
            self.poll_trainer(shell);
        }
        if !self.board.selection().shows(self.trainer.game()) {
            ui.ctx().request_repaint();
        }
    }
}
