//! The screens of puzzles: their menu, and one on a board.

use std::sync::Arc;

use presenter::{
    Language, Notice,
    puzzles::{Course, ProgressStore, Trainer},
    study::{Ink, Overlay},
    tr,
};

use super::{
    canvas::Canvas, dispatch::Problem, patch::MoveItems, screen::Screen, tab::TabId, task::Browser,
};
use crate::{
    pages::{
        BoardSetup, Context, Position, Region, Route,
        puzzles::{self, Address},
        table,
    },
    puzzles::{Load, LobbyProgress, Order, TrainerTask},
};

/// The file that a player has sent, and what they have yet to be told of how it was read.
#[derive(Debug)]
pub(super) struct OwnFile {
    pub(super) course: Course,
    pub(super) notice: Option<String>,
}

#[derive(Debug)]
pub(super) struct PuzzleScreen {
    trainer_task: TrainerTask,
    /// The revision of `trainer`, which is a copy of the one in the task.
    revision: u64,
    trainer: Trainer,
    /// The revision of the trainer that the tab shows, and the ply on its board then.
    shown: Option<(u64, usize)>,
}

impl Browser {
    pub(super) async fn open_puzzles(&mut self, id: TabId, address: Address) {
        let Some(language) = self.tab(id).map(|tab| tab.viewer.language) else { return };
        let screen = self.puzzle_screen(address.clone(), language).await;
        let (address, screen) = match screen {
            Ok(Screen::Puzzle(puzzle)) => (Address::from(&puzzle.trainer), Screen::Puzzle(puzzle)),
            screen => (address, screen.unwrap_or_else(Screen::Problem)),
        };
        self.show(id, &Route::Puzzles(address), screen);
        let notice = self.own_file.as_mut().and_then(|file| file.notice.take());
        if let (Some(notice), Some(tab)) = (notice, self.tab(id)) {
            tab.notify(Notice::news(notice));
        }
    }

    async fn puzzle_screen(
        &mut self,
        address: Address,
        language: Language,
    ) -> Result<Screen, Problem> {
        let stopped = || tr!(language, "puzzles-no-database");
        let name = self.session.view().online.as_ref().ok_or_else(stopped)?.name.clone();
        let (store, solvers) =
            (LobbyProgress(self.site.lobby.puzzle_book(name).await), self.site.solvers.clone());
        let (course, name) = match address {
            Address::Menu(set) => {
                let progress = solvers.run(Load::Light, move || store.load(set)).await;
                // The menu ignores a failure to read the progress, because a puzzle's own page
                // reports it.
                let progress = progress.and_then(Result::ok).unwrap_or_default();
                return Ok(Screen::Puzzles(set, Box::new(progress)));
            }
            Address::BuiltIn(set, topic, name) => (Course::BuiltIn(set, topic), name),
            Address::File(number) => {
                let file =
                    self.own_file.as_ref().ok_or_else(|| tr!(language, "puzzles-own-gone"))?;
                (file.course.clone(), Some(number.to_string()))
            }
        };
        let load = Load::of(&course);
        let open = move || Trainer::new(course, name.as_deref(), Arc::new(store));
        let trainer = solvers.run(load, open).await.ok_or_else(stopped)?;
        let trainer = trainer.map_err(|why| language.error(&why))?;
        let sender = self.progress_sender.clone();
        let trainer_task =
            TrainerTask::new(trainer.clone(), solvers, move || sender.clone().send());
        Ok(Screen::Puzzle(Box::new(PuzzleScreen {
            trainer_task,
            revision: 0,
            trainer,
            shown: None,
        })))
    }
}

impl PuzzleScreen {
    /// The name of the present turn, which the tab sends back with its move.
    fn turn(&self) -> String {
        format!("{}.{}", Address::from(&self.trainer), self.revision)
    }

    /// Plays a move, unless it was meant for another turn.
    pub(super) fn play(&self, turn: &str, text: &str, language: Language) -> Result<(), Problem> {
        if turn == self.turn() {
            self.trainer.game().parse_move(text).map_err(|why| language.error(&why))?;
            self.trainer_task.send(Order::Play(self.revision, text.into()));
        }
        Ok(())
    }

    pub(super) fn look_at(&self, ply: usize) {
        self.trainer_task.send(Order::Look(ply));
    }

    pub(super) fn press(&self, pressed: &str) {
        let verbs = self.trainer.verbs();
        if let Some((verb, _)) = verbs.into_iter().find(|(verb, _)| verb.to_string() == pressed) {
            self.trainer_task.send(Order::Obey(verb));
        }
    }

    /// Copies the task's latest trainer, and changes the page's address if that is at another
    /// puzzle.
    pub(super) fn follow(&mut self, canvas: &mut Canvas) {
        let before = Address::from(&self.trainer);
        (self.revision, self.trainer) = self.trainer_task.latest();
        let address = Address::from(&self.trainer);
        if address != before {
            canvas.turn_to(&Route::Puzzles(address));
            self.shown = None;
        }
    }

    pub(super) fn draw(&mut self, context: Context<'_>, canvas: &mut Canvas) {
        if self.shown.is_some_and(|(shown, _)| shown == self.revision) {
            return;
        }
        let (viewer, trainer) = (context.viewer, &self.trainer);
        let (language, game, panel) = (viewer.language, trainer.game(), trainer.panel(viewer));
        let before = self.shown.replace((self.revision, game.plies()));
        if before.is_none() {
            let heading = format!("{} · {}", panel.title, panel.subtitle);
            canvas.paint(Region::Page, table::frame(context, &heading, table::Kind::Puzzle));
            let setup = BoardSetup::new(game, Some(trainer.seat()), language);
            canvas.patch().board = Some(Box::new(setup));
            canvas.set_title(panel.title.clone());
        }
        let mut position = position(trainer);
        position.turn = self.turn();
        position.is_new_turn = before.is_some_and(|(_, ply)| ply < game.plies());
        canvas.patch().position = Some(Box::new(position));

        let moves = trainer.moves(viewer);
        let html = table::move_items(&moves, 0, |_| None).into_string();
        canvas.patch().moves = Some(MoveItems { kept: 0, html });
        canvas.paint(Region::FarPlates, puzzles::task(&panel));
        canvas.paint(Region::NearPlate, puzzles::standing_line(&panel));
        canvas.paint(Region::Status, puzzles::status(&panel, moves.last().map(|mv| &*mv.text)));
        canvas.paint(Region::Actions, puzzles::actions(context, trainer));
    }
}

fn position(trainer: &Trainer) -> Position {
    let (game, diagram) = (trainer.game(), trainer.game().diagram());
    let mut position = Position::new(game, &diagram, game.plies());
    position.number_stones(&diagram);
    match trainer.overlay() {
        // A mark would hide the piece that a first hint is about.
        Some(Overlay::Arrow(cells, Ink::Advice)) if matches!(cells[..], [cell] if diagram.piece(cell).is_some()) =>
        {
            position.single_out(&cells);
        }
        Some(Overlay::Arrow(path, Ink::Advice)) => position.draw_arrows(Some(&path), None),
        Some(Overlay::Arrow(path, _)) => position.draw_arrows(None, Some(&path)),
        _ => {}
    }
    position.is_over = !trainer.can_move();
    if trainer.can_move() {
        position.allow_moves(trainer.seat(), game, game.outline());
    }
    position
}
