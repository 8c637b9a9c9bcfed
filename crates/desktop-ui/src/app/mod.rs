//! The app as a whole: which screen is in front, and what passes between screens.

mod commands;
mod top_bar;

use std::{fmt, io, path::Path};

use egui::{CentralPanel, Context, Event, Frame, Margin, Panel, Ui, ViewportCommand};
use presenter::{
    is_in_live_game,
    study::{Draft, Drafts, Study},
    tr,
};

use crate::{
    dialogs::{self, DraftDialog, MusicDialog},
    library::LibraryScreen,
    look::{Scale, palette},
    puzzles::PuzzleScreen,
    shell::{AppCommand, Dialog, Screen, Shell, Shortcut, Surroundings, blocking},
    sound::MUSIC_EXTENSIONS,
    start::StartScreen,
    study::StudyScreen,
    visit::Visit,
};

/// The whole desktop app. Each frame, call [`listen`](Self::listen) and then [`show`](Self::show).
pub struct App {
    shell: Shell,
    start: StartScreen,
    library: LibraryScreen,
    visit: Option<Visit>,
    study: Option<StudyScreen>,
    drafts: Drafts,
    /// Whether the study is shown, and not the session, while both are open.
    is_study_in_front: bool,
    puzzles: Option<PuzzleScreen>,
    /// Whether the puzzles are shown, and not the session. An open study covers them in turn.
    are_puzzles_in_front: bool,
    dialog: Option<Box<dyn Dialog>>,
    window_title: String,
    scale: Scale,
}

impl App {
    /// An app at its start screen. Make it before the first frame in which it is shown.
    ///
    /// # Errors
    /// If its background thread cannot start.
    pub fn new(context: &Context, surroundings: Surroundings) -> io::Result<Self> {
        let shell = Shell::new(context, surroundings)?;
        let draft = Draft::left_in(&shell.home).next();
        Ok(Self {
            start: StartScreen::new(&shell),
            drafts: Drafts::new(shell.home.clone()),
            dialog: draft.map(|draft| Box::new(DraftDialog(draft)) as _),
            shell,
            library: LibraryScreen::default(),
            visit: None,
            study: None,
            is_study_in_front: false,
            puzzles: None,
            are_puzzles_in_front: false,
            window_title: String::new(),
            scale: Scale::default(),
        })
    }

    /// Takes in what has happened in the background. This goes on while the window is hidden.
    pub fn listen(&mut self, context: &Context) {
        if let Some(visit) = &mut self.visit {
            visit.listen(&mut self.shell, context);
            self.is_study_in_front &= !is_in_live_game(visit.view());
            self.are_puzzles_in_front &= !is_in_live_game(visit.view());
        }
        if context.input(|input| input.viewport().close_requested()) && self.has_work_to_lose() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.shell.ask(AppCommand::Quit);
        }
        self.run_commands(context);
    }

    /// Draws the app over the whole of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.shell.follow_settings(&context);
        self.scale.follow(&context);
        let is_covered = self.study.is_some() || self.visit.is_some() || self.puzzles.is_some();
        if is_covered {
            self.library.refresh();
        }
        if is_covered || self.library.is_open() {
            self.start.stop_searching();
        }
        if self.visit.is_some() && !self.is_study_in_front {
            self.study.iter_mut().for_each(StudyScreen::stop_engines);
        }
        let screen: &mut dyn Screen = match (&mut self.study, &mut self.visit) {
            (Some(study), None) => study,
            (Some(study), Some(_)) if self.is_study_in_front => study,
            (_, visit)
                if let Some(puzzles) = &mut self.puzzles
                    && (visit.is_none() || self.are_puzzles_in_front) =>
            {
                puzzles
            }
            (_, Some(visit)) => visit,
            (None, None) if self.library.is_open() => &mut self.library,
            (None, None) => &mut self.start,
        };
        let heading = screen.heading(&self.shell);
        let likely_game = heading.game;
        if self.window_title != heading.title {
            self.window_title.clone_from(&heading.title);
            context.send_viewport_cmd(ViewportCommand::Title(heading.title.clone()));
        }
        let ground = Frame::new().fill(palette(ui).ground);
        Panel::top("top bar")
            .exact_size(52.0)
            .show_separator_line(false)
            .frame(ground.inner_margin(Margin::symmetric(16, 0)))
            .show(ui, |ui| top_bar::show(ui, &mut self.shell, heading));
        CentralPanel::default()
            .frame(ground.inner_margin(Margin { left: 16, right: 16, top: 2, bottom: 16 }))
            .show(ui, |ui| screen.show(ui, &mut self.shell));
        if let Some(visit) = &mut self.visit {
            visit.show_call(&context, &mut self.shell);
        }

        self.dialog.take_if(|dialog| !dialogs::show(&mut **dialog, &context, &mut self.shell));
        self.handle_window_input(&context, likely_game);
        self.run_commands(&context);
        self.shell.notices.show(&context);
        self.shell.save_settings();
    }

    /// Saves what is unsaved and says goodbye to the other end. Call it once the window has closed.
    pub fn finish(&mut self) {
        self.end_visit();
        self.shell.finish();
    }

    fn run_commands(&mut self, context: &Context) {
        for command in self.shell.take_commands() {
            self.run_command(command, context);
            context.request_repaint();
        }
        let study = self.study.as_ref().map(|screen| &screen.study);
        let editor = self.study.as_ref().and_then(StudyScreen::unsaved_editor);
        if let Err(why) = self.drafts.follow(study, editor) {
            let language = self.shell.language;
            self.shell.say(tr!(language, "draft-not-kept", why = language.error(&why)));
        }
    }

    /// Handles dropped files, pasted text and the window's own shortcuts, and remembers its size.
    fn handle_window_input(&mut self, context: &Context, likely_game: referee::GameSpec) {
        let (dropped, viewport) =
            context.input(|input| (input.raw.dropped_files.clone(), input.viewport().clone()));
        let (music, records): (Vec<_>, Vec<_>) =
            dropped.iter().map(|file| file.path().to_owned()).partition(|path| is_music(path));
        if !music.is_empty() {
            self.shell.ask(AppCommand::AddMusic(music));
            self.shell.ask(MusicDialog);
        }
        records.into_iter().take(1).for_each(|path| self.open(path));

        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = context.input(|input| input.events.iter().find_map(pasted))
            && !context.text_edit_focused()
            && self.dialog.is_none()
        {
            let language = self.shell.language;
            self.shell.spawn(blocking(move || {
                let study = Study::from_text(&text, Some(likely_game));
                Some(
                    study
                        .map_or_else(|why| AppCommand::Say(language.error(&why)), AppCommand::from),
                )
            }));
        }

        if Shortcut::OPEN.is_pressed(context) {
            self.shell.ask(AppCommand::ChooseRecord);
        }
        let is_full_screen = viewport.fullscreen == Some(true);
        if Shortcut::FULL_SCREEN.is_pressed(context) {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen));
        }
        if !is_full_screen && viewport.maximized != Some(true) {
            self.shell.preferences.window_size =
                (context.viewport_rect().size() * context.zoom_factor()).round().into();
        }
    }
}

fn is_music(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| MUSIC_EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").finish_non_exhaustive()
    }
}
