//! Going through a record: its moves, notes and analysis.

mod analysis;
mod balance;
mod chip;
mod details;
mod graph;
mod menu;
mod moves;
mod picture;
mod review;
mod saving;
mod setup;
mod side;
mod sketch;
mod steps;
mod tree;

use egui::{Popup, Ui};
use presenter::{
    Confirmation, Verb, msg,
    new_game::{Lineup, Way},
    study::{Coach, Editor, Report, Retry, Scorer, Study, file_name},
    tr,
};
use referee::{Game, GameSpec, Seat};

use self::{
    moves::MovesPane, picture::ScreenshotUse, setup::SetupPane, sketch::Sketch, steps::Steps,
};
use crate::{
    boards::{Board, BoardOptions},
    library::ExplorerPane,
    shell::{AppCommand, Heading, Screen, Shell, Shortcut, StudyPurpose},
    widgets::{Columns, MoveField, dotted, filling_card, footer, titled_card, within},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Moves,
    Explorer,
    Analysis,
    Details,
    Games,
}

pub(crate) struct StudyScreen {
    pub(crate) study: Study,
    coach: Coach,
    board: Board,
    bottom: Seat,
    is_flipped: bool,
    steps: Steps,
    sketch: Sketch,
    /// What to do with a picture of the board, once nothing covers it.
    picture: Option<ScreenshotUse>,
    tab: Tab,
    moves: MovesPane,
    explorer: ExplorerPane,
    /// Whether the study was opened to explore the library. Moves that are played then do not count
    /// as edits to save.
    is_browsing: bool,
    move_field: MoveField,
    /// What is typed to find a game in the file.
    search: String,
    /// The position editor, which takes the whole screen while it is open.
    setup: Option<SetupPane>,
}

impl StudyScreen {
    pub(crate) fn open(study: Study, purpose: StudyPurpose) -> Self {
        let screen = Self::new(study);
        match purpose {
            StudyPurpose::Reading => screen,
            StudyPurpose::Reviewing(seat) => {
                Self { bottom: seat, coach: Coach::of(Some(seat)), tab: Tab::Analysis, ..screen }
            }
            StudyPurpose::Exploring => Self { tab: Tab::Explorer, is_browsing: true, ..screen },
            StudyPurpose::SettingUp => {
                Self { setup: SetupPane::new(screen.study.game()), ..screen }
            }
            StudyPurpose::Resuming(editor) => {
                Self { setup: SetupPane::restored(*editor), ..screen }
            }
        }
    }

    fn new(mut study: Study) -> Self {
        study.skip_bare_opening();
        Self {
            coach: Coach::default(),
            board: Board::new(study.game()),
            bottom: Seat::FIRST,
            is_flipped: false,
            steps: Steps::default(),
            sketch: Sketch::default(),
            picture: None,
            tab: if study.games().len() > 1 { Tab::Games } else { Tab::Moves },
            moves: MovesPane::new(&study),
            explorer: ExplorerPane::default(),
            is_browsing: false,
            move_field: MoveField::default(),
            search: String::new(),
            setup: None,
            study,
        }
    }

    /// The position editor, if it is open and has work to lose.
    pub(crate) fn unsaved_editor(&self) -> Option<&Editor> {
        self.setup.as_ref().filter(|setup| setup.has_work_to_lose(None)).map(|setup| &setup.editor)
    }

    pub(crate) fn close_setup(&mut self) {
        self.setup = None;
    }

    /// What to ask before the editor is closed, to make way for `next` if that is given.
    pub(crate) fn setup_question(&self, next: Option<&Study>) -> Option<Confirmation> {
        self.setup.as_ref()?.has_work_to_lose(next).then_some(Confirmation {
            title: msg!("leave-setup-title"),
            question: msg!("leave-setup-question"),
            yes: msg!("leave"),
        })
    }

    /// What going back does. It closes only the position editor, if that was opened from a record.
    fn back_command(&self) -> AppCommand {
        let is_blank = self.study.length() == 0 && self.study.game().unusual_position().is_none();
        if self.setup.is_none() || is_blank {
            return AppCommand::CloseStudy;
        }
        AppCommand::CloseSetup(None).confirmed(self.setup_question(None))
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.study.is_edited()
    }

    /// Stops the engines while the study is out of sight.
    pub(crate) fn stop_engines(&mut self) {
        self.coach.rest();
    }

    /// Takes in what the engines have found, and keeps them on the position that is on the board.
    fn poll_engines(&mut self, shell: &mut Shell) {
        self.coach.keep_up(&mut self.study).unwrap_or_else(|why| shell.show_error(&why));
        let engine = shell.preferences.engine(self.study.game().spec());
        self.coach
            .analyse(&self.study, engine, shell.settings.effort, shell.background.waker())
            .unwrap_or_else(|why| shell.show_error(&why));
    }

    fn perform(&mut self, verb: Verb, shell: &Shell) {
        let game = self.study.game().spec();
        self.coach.perform(verb, &mut self.study, || Some(scorer(shell, game)));
        self.steps.pause();
    }

    fn play(&mut self, shell: &mut Shell, text: &str) {
        let is_no_work = self.is_browsing && !self.study.is_edited();
        let game = self.study.game().spec();
        let played = self.coach.play(text, &mut self.study, || Some(scorer(shell, game)));
        played.unwrap_or_else(|why| shell.show_error(&why));
        self.steps.pause();
        if is_no_work {
            self.study.give_up_edits();
        }
    }

    /// The keys that work whichever tab is in front.
    fn handle_keys(&mut self, ui: &Ui, shell: &Shell) {
        for verb in [Verb::NextMistake, Verb::TryAgain] {
            if review::shortcut(verb).is_some_and(|keys| keys.is_pressed(ui.ctx())) {
                self.perform(verb, shell);
            }
        }
        if Shortcut::UNDO.is_pressed(ui.ctx()) {
            self.undo(shell);
        } else if Shortcut::REDO.is_pressed(ui.ctx()) {
            self.study.redo();
        }
    }

    fn undo(&mut self, shell: &Shell) {
        // Scoring stops first, since each new score is an edit that would clear the redo history.
        self.perform(Verb::StopScoring, shell);
        self.study.undo();
    }

    /// Shows the board, and returns the move that was made on it.
    fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<String> {
        let retry = self.coach.retry();
        let mut options = BoardOptions {
            bottom: self.bottom,
            is_flipped: self.is_flipped,
            can_move: retry.is_none_or(Retry::is_open),
            overlays: self.coach.overlays(&self.study),
            ..shell.board_options()
        };
        options.overlays.extend(self.sketch.overlay());
        if self.tab == Tab::Explorer {
            options.overlays.extend(self.explorer.overlay(self.study.game()));
        }
        let is_piece_in_hand = self.board.selection().selected().is_some();
        let shown = self.board.show(ui, self.coach.game(&self.study), &options);
        if let Some(balance) = self.coach.balance(&self.study, shell.language) {
            let is_first_below = (self.bottom == Seat::FIRST) != self.is_flipped;
            balance::show(
                ui,
                shell,
                shown.response.rect,
                self.study.game(),
                &balance,
                is_first_below,
            );
        }
        if retry.is_none() {
            if let Some(drawing) = self.sketch.follow(&self.board, &shown, is_piece_in_hand) {
                self.study.draw(drawing);
            }
            self.steps.follow_wheel(&shown.response, &mut self.study);
        }
        let is_clear = !self.board.is_moving() && !Popup::is_any_open(ui.ctx());
        if let Some(picture) = self.picture.take_if(|_| is_clear) {
            picture.take(&shown.response, shell, &self.study);
        }
        shell.handle_board(shown)
    }

    fn show_analysis(&mut self, ui: &mut Ui, shell: &mut Shell, report: &Report) {
        if let Some(verb) = analysis::show(ui, shell, &mut self.study, &self.coach, report) {
            self.perform(verb, shell);
        }
    }
}

/// The engine that the player has chosen for `game`, ready to score moves.
fn scorer(shell: &Shell, game: GameSpec) -> Scorer {
    let engine = shell.preferences.engine(game);
    Scorer::new(engine, game, shell.settings.effort, shell.background.waker())
}

/// Asks who is to play on from a position.
fn play_from(shell: &mut Shell, game: &Game, way: Way) {
    let lineup = match way {
        Way::Computer => Lineup::playing_out(game, shell.settings.new_game),
        _ => Lineup::playing_on(game, &shell.settings),
    };
    match lineup {
        Some(lineup) => shell.ask(lineup),
        None => shell.show_error(&referee::Refusal::GameOver),
    }
}

impl Screen for StudyScreen {
    fn heading(&self, shell: &Shell) -> Heading {
        let record = self.study.record();
        let (title, subtitle) = if self.setup.is_some() {
            (tr!(shell, "set-up"), shell.language.game(record.spec()))
        } else {
            let (title, game) =
                (shell.language.record_title(record), shell.language.game(record.spec()));
            let parts = [
                Some(game).filter(|game| *game != title),
                Some(shell.language.record_summary(record)).filter(|text| !text.is_empty()),
                shell.language.opening_of_record(record),
                self.study.path().map(file_name),
                self.is_edited().then(|| tr!(shell, "edited")),
            ];
            (title, dotted(parts))
        };
        Heading { title, subtitle, game: record.spec(), back: Some(self.back_command()) }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let cancel = self.back_command();
        if let Some(setup) = &mut self.setup {
            return setup.show(ui, shell, cancel);
        }
        self.handle_keys(ui, shell);
        self.steps.update(ui.ctx(), &mut self.study, self.board.is_moving());
        self.poll_engines(shell);
        let columns =
            Columns::new(ui.available_rect_before_wrap(), self.board.aspect_ratio(), true);
        let on_board = within(ui, "board", columns.board, |ui| self.show_board(ui, shell));

        let (report, has_analysis_tab) = (self.study.report(), columns.extra.is_none());
        if let Some(rect) = columns.extra {
            within(ui, "extra", rect, |ui| {
                titled_card(ui, tr!(shell, "analysis"), |ui| {
                    self.show_analysis(ui, shell, &report);
                });
            });
        }
        let beside = within(ui, "side", columns.side, |ui| {
            footer(ui, |ui| self.show_actions(ui, shell, has_analysis_tab));
            filling_card(ui, |ui| self.show_side(ui, shell, &report, has_analysis_tab))
        });
        if let Some(text) = beside.or(on_board) {
            self.play(shell, &text);
            ui.ctx().request_repaint();
        }
        if !self.board.selection().shows(self.coach.game(&self.study)) || self.picture.is_some() {
            ui.ctx().request_repaint();
        }
    }
}
