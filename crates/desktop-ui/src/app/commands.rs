//! Running the commands that screens and dialogs send to the app.

use std::path::{Path, PathBuf};

use client_core::Session;
use egui::{Context, ViewportCommand};
use game_records::Record;
use presenter::{
    Confirmation, is_in_live_game,
    library::SavedGame,
    msg,
    new_game::Lineup,
    puzzles::{Course, PuzzleSet},
    study::{Draft, Study, file_name},
    tr,
};

use super::App;
use crate::{
    dialogs::{ConfirmDialog, LineupDialog, UnsavedDialog},
    puzzles::{self, PuzzleScreen},
    shell::{AppCommand, FileQuestion, StudyPurpose, blocking},
    study::StudyScreen,
    visit::Visit,
};

impl App {
    /// Runs a command, unless a live game forbids it or the player must first be asked about
    /// unsaved work.
    pub(super) fn run_command(&mut self, command: AppCommand, context: &Context) {
        let is_playing = self.visit.as_ref().is_some_and(|visit| is_in_live_game(visit.view()));
        let setup_question = match &command {
            AppCommand::Study(next, _) => self.setup_question(Some(next)),
            AppCommand::CloseStudy | AppCommand::Puzzles(_) | AppCommand::Quit => {
                self.setup_question(None)
            }
            _ => None,
        };
        match command {
            AppCommand::Study(..)
            | AppCommand::Seat(_)
            | AppCommand::Play(_)
            | AppCommand::Puzzles(_)
            | AppCommand::ChooseRecord
                if is_playing =>
            {
                self.shell.say(tr!(self.shell, "finish-game-first"));
            }
            _ if setup_question.is_some() => {
                let close = AppCommand::CloseSetup(Some(command.into()));
                self.run_command(close.confirmed(setup_question), context);
            }
            AppCommand::Study(..)
            | AppCommand::CloseStudy
            | AppCommand::Puzzles(_)
            | AppCommand::Quit
                if self.has_unsaved_edits() =>
            {
                self.dialog = Some(Box::new(UnsavedDialog(Some(command.into()))));
            }
            _ => self.execute(command, context),
        }
    }

    /// Does what a command says, with no further checks.
    fn execute(&mut self, command: AppCommand, context: &Context) {
        match command {
            AppCommand::Show(dialog) => self.dialog = Some(dialog),
            AppCommand::Confirm(confirmation, then) => {
                self.dialog = Some(Box::new(ConfirmDialog { confirmation, then: Some(*then) }));
            }
            AppCommand::Say(text) => self.shell.say(text),
            AppCommand::Send(intent) => {
                if let Some(visit) = &self.visit {
                    visit.send(*intent);
                }
            }
            AppCommand::Seat(lineup) => self.seat(*lineup),
            AppCommand::Return => {
                (self.is_study_in_front, self.are_puzzles_in_front) = (false, false);
            }
            AppCommand::Play(game) => {
                let home = Some(self.shell.home.clone());
                self.begin_visit(Visit::start(move || Session::local(*game, home), &self.shell));
            }
            AppCommand::Enter(session) => {
                self.begin_visit(Visit::start(move || *session, &self.shell));
            }
            AppCommand::Leave => self.end_visit(),
            AppCommand::Download(folder) => {
                if let Some(visit) = &self.visit {
                    visit.download(folder);
                }
            }
            AppCommand::Refresh => self.refresh(),
            AppCommand::Library(tab) => self.library.turn_to(tab),
            AppCommand::DiscardGame(path) => self.discard_game(&path),
            AppCommand::ChooseRecord => {
                let choice = self.shell.choose_files(FileQuestion::Record, msg!("open-record"));
                self.shell.spawn(async { choice.await.pop().map(AppCommand::Open) });
            }
            AppCommand::Open(path) => self.open(path),
            AppCommand::SetUp => {
                let record = Record::new(self.shell.settings.new_game.game);
                self.run_command(AppCommand::study(record, StudyPurpose::SettingUp), context);
            }
            AppCommand::Study(study, purpose) => {
                let screen = StudyScreen::open(*study, purpose);
                if let Some(notice) = screen.study.opening_notice(self.shell.language) {
                    self.shell.say(notice);
                }
                (self.study, self.is_study_in_front) = (Some(screen), true);
            }
            AppCommand::CloseSetup(then) => {
                self.study.iter_mut().for_each(StudyScreen::close_setup);
                if let Some(then) = then {
                    self.run_command(*then, context);
                }
            }
            AppCommand::CloseStudy => self.study = None,
            AppCommand::Save(to, then) => {
                if let Some(study) = &self.study {
                    study.save(&mut self.shell, to, then);
                }
            }
            AppCommand::Saved(saved, then) => {
                if let Some(screen) = &mut self.study {
                    self.shell.say(screen.study.note_saved(*saved, self.shell.language));
                }
                if let Some(then) = then {
                    self.run_command(*then, context);
                }
            }
            AppCommand::Discard(then) => {
                self.study = None;
                self.run_command(*then, context);
            }
            AppCommand::Restore(draft) => self.restore(*draft),
            AppCommand::Practise(topic) => {
                let set = PuzzleSet::nearest(self.shell.settings.new_game.game);
                puzzles::open(&mut self.shell, Course::BuiltIn(set, topic), None);
            }
            AppCommand::Solve(study) => puzzles::solve(&mut self.shell, &study),
            AppCommand::Puzzles(trainer) => {
                (self.puzzles, self.study) = (Some(PuzzleScreen::new(*trainer)), None);
                self.are_puzzles_in_front = true;
            }
            AppCommand::ClosePuzzles => self.puzzles = None,
            AppCommand::AddMusic(tracks) => {
                for track in tracks {
                    self.shell.sound.add(track);
                }
            }
            AppCommand::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn refresh(&mut self) {
        self.start.refresh(&self.shell);
        self.library.refresh();
    }

    fn discard_game(&mut self, path: &Path) {
        if let Err(why) = SavedGame::discard(path) {
            self.shell.say(tr!(self.shell, "my-games-not-discarded", why = why));
        }
        self.refresh();
    }

    /// Opens the dialog that assigns the seats. It offers the outside engine that is set for this
    /// game as a player.
    fn seat(&mut self, lineup: Lineup) {
        let engine = self.shell.preferences.outside_engine(lineup.position().spec());
        self.dialog = Some(Box::new(LineupDialog(lineup.with_engine(engine))));
    }

    fn restore(&mut self, draft: Draft) {
        let language = self.shell.language;
        let say = move |why| AppCommand::Say(language.error(&why));
        self.shell.spawn(blocking(move || {
            let purpose =
                draft.editor().map(Box::new).map_or(StudyPurpose::Reading, StudyPurpose::Resuming);
            let show = |study| AppCommand::study(study, purpose);
            Some(draft.restore().map_or_else(say, show))
        }));
    }

    /// Reads a record, and shows it once that is done.
    pub fn open(&mut self, path: PathBuf) {
        let language = self.shell.language;
        self.shell.spawn(blocking(move || {
            Some(match Study::open(&path) {
                Ok(study) => study.into(),
                Err(mut why) => {
                    why.file = None;
                    AppCommand::Say(tr!(
                        language,
                        "cannot-open",
                        file = file_name(&path),
                        why = language.error(&why)
                    ))
                }
            })
        }));
    }

    /// Whether closing the window would lose anything.
    pub(super) fn has_work_to_lose(&self) -> bool {
        self.has_unsaved_edits() || self.setup_question(None).is_some()
    }

    fn setup_question(&self, next: Option<&Study>) -> Option<Confirmation> {
        self.study.as_ref()?.setup_question(next)
    }

    fn has_unsaved_edits(&self) -> bool {
        self.study.as_ref().is_some_and(StudyScreen::is_edited)
    }

    fn begin_visit(&mut self, visit: Visit) {
        self.end_visit();
        (self.visit, self.is_study_in_front) = (Some(visit), false);
        self.are_puzzles_in_front = false;
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(visit) = self.visit.take() {
            let closing = visit.close();
            self.shell.spawn(async {
                closing.await;
                Some(AppCommand::Refresh)
            });
        }
    }
}
