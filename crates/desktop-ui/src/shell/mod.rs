//! What every screen and dialog can reach: settings, sound, notices and the app's queue of
//! commands.

mod background;
mod command;
mod preferences;
mod shortcuts;
mod surroundings;
mod views;

use std::{fmt::Display, io, path::PathBuf};

use client_core::{Home, Hosting};
use egui::{Context, Ui};
use game_records::Notation;
use presenter::{
    Action, Explain, Language, Message, Prompt, Remembered, Settings, SettingsError, Viewer,
    selection::Pick, study::file_name, tr,
};
use tokio::sync::oneshot;
use wire_protocol::printable;

use self::preferences::SettingsWriter;
pub use self::surroundings::{Chooser, FileQuestion, LobbyFinder, NoDialog, Surroundings};
pub(crate) use self::{
    background::{Background, Task, blocking},
    command::{AppCommand, LibraryTab, SaveDestination, StudyPurpose},
    preferences::{Preferences, Theme},
    shortcuts::Shortcut,
    views::{Dialog, Heading, Screen},
};
use crate::{
    Fonts,
    boards::{BoardOptions, BoardResponse, Landing},
    look::{fonts, palette, theme},
    sound::{Effect, Sound, SoundFailure},
    widgets::{Button, Notices, banner},
};

pub(crate) struct Shell {
    pub(crate) settings: Settings,
    pub(crate) preferences: Preferences,
    /// The language of the interface, which is English where no font has Chinese.
    pub(crate) language: Language,
    pub(crate) has_chinese: bool,
    pub(crate) home: Home,
    pub(crate) hosting: Hosting,
    pub(crate) finder: LobbyFinder,
    pub(crate) background: Background,
    pub(crate) sound: Sound,
    pub(crate) notices: Notices,
    system_language: Language,
    fonts: Fonts,
    chooser: Chooser,
    writer: SettingsWriter,
    /// Why settings could not be read, which is told once the language is known.
    unread: Vec<SettingsError>,
    commands: Vec<AppCommand>,
    tasks: Vec<Option<Task<Option<AppCommand>>>>,
}

impl Shell {
    pub(crate) fn new(context: &Context, surroundings: Surroundings) -> io::Result<Self> {
        let Surroundings { home, hosting, finder, fonts, speaker, chooser } = surroundings;

        let (settings, settings_error) = or_default(Settings::load(&home));
        let (preferences, preferences_error) = or_default(Preferences::load(&home));

        let background = Background::start(context.clone())?;
        let mut sound = Sound::new(speaker, background.waker());
        sound.set_music_volume(preferences.music_volume);
        preferences.playlist.iter().for_each(|track| sound.add(track.clone()));
        let mut shell = Self {
            writer: SettingsWriter::new(settings.clone(), preferences.clone()),
            language: settings.language(),
            system_language: Language::of_system(),
            has_chinese: false,
            settings,
            preferences,
            home,
            hosting,
            finder,
            background,
            sound,
            notices: Notices::default(),
            unread: settings_error.into_iter().chain(preferences_error).collect(),
            fonts,
            chooser,
            commands: Vec::new(),
            tasks: Vec::new(),
        };
        // A press that is held, or that a slow frame draws out, is still a click.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        theme::install(context);
        context.set_theme(shell.preferences.theme);
        shell.install_fonts(context);
        Ok(shell)
    }

    fn install_fonts(&mut self, context: &Context) {
        use game_records::Script::{Simplified, Traditional};
        self.fonts.install(
            context,
            if self.language == Language::Traditional { Traditional } else { Simplified },
        );
        context.request_repaint();
    }

    /// Applies the language and theme of the settings. It asks egui about fonts, so it must be
    /// called during a frame.
    pub(crate) fn follow_settings(&mut self, context: &Context) {
        self.has_chinese = fonts::has_chinese(context);
        let wanted = self.settings.language.unwrap_or(self.system_language);
        let language = if self.has_chinese { wanted } else { Language::English };
        if std::mem::replace(&mut self.language, language) != language {
            self.install_fonts(context);
        }
        context.set_theme(self.preferences.theme);
        for why in std::mem::take(&mut self.unread) {
            self.show_error(&why);
        }
    }

    pub(crate) fn save_settings(&mut self) {
        if self.preferences.playlist != self.sound.playlist() {
            self.preferences.playlist = self.sound.playlist().into();
        }
        if let Some(why) = self.writer.write_changes(
            (&self.settings, &self.preferences),
            &self.home,
            &self.background,
        ) {
            self.say(tr!(self.language, "settings-not-saved", why = self.language.error(&why)));
        }
    }

    /// Writes the settings, and lets saves that are under way finish.
    pub(crate) fn finish(&mut self) {
        self.writer.flush(&self.background);
        self.save_settings();
        self.writer.flush(&self.background);
        let tasks = self.tasks.drain(..).flatten();
        self.background.wait_for(async {
            for task in tasks {
                task.finished().await;
            }
        });
    }

    /// All that views and tasks have asked for since last time.
    pub(crate) fn take_commands(&mut self) -> Vec<AppCommand> {
        while let Some(failure) = self.sound.poll() {
            self.say(match failure {
                SoundFailure::NoDevice => tr!(self, "sound-no-device"),
                SoundFailure::NoFfmpeg => tr!(self, "sound-no-ffmpeg"),
                SoundFailure::BadFile(path) => {
                    tr!(self.language, "sound-bad-file", file = file_name(&path))
                }
            });
        }
        self.commands.extend(self.tasks.iter_mut().filter_map(Task::take).flatten());
        self.tasks.retain(Option::is_some);
        std::mem::take(&mut self.commands)
    }

    pub(crate) fn text(&self, message: Message) -> String {
        self.language.text(message)
    }

    /// Lets [`tr!`] take the shell for its language.
    pub(crate) fn format(&self, message: Message, arguments: &[(&str, &dyn Display)]) -> String {
        self.language.format(message, arguments)
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.notices.add(printable(&text.into()).into_owned());
    }

    pub(crate) fn show_error(&mut self, error: &impl Explain) {
        self.say(self.language.error(error));
    }

    /// Has the app do something, once this frame is drawn.
    pub(crate) fn ask(&mut self, command: impl Into<AppCommand>) {
        self.commands.push(command.into());
    }

    /// Shows a row of buttons, and asks for what the pressed one stands for.
    pub(crate) fn offer(
        &mut self,
        ui: &mut Ui,
        buttons: impl IntoIterator<Item = (Button, impl Into<AppCommand>)>,
    ) {
        self.commands.extend(Button::row(ui, buttons).map(Into::into));
    }

    /// A button for an action, and what pressing it asks for.
    pub(crate) fn button(&self, action: Action) -> (Button, AppCommand) {
        (Button::new(self.text(action.verb.label())).enabled(action.is_allowed), action.into())
    }

    /// Shows a prompt with its answers. The first of several is the likely one.
    pub(crate) fn prompt(&mut self, ui: &mut Ui, Prompt { text, answers }: Prompt) {
        banner(ui, palette(ui).caution, |ui| {
            ui.label(text);
            let (count, language) = (answers.len(), self.language);
            let buttons = answers.into_iter().enumerate().map(|(place, action)| {
                let button = if place == 0 && count > 1 { Button::primary } else { Button::new };
                (button(language.text(action.verb.label())), action)
            });
            if count > 0 {
                self.offer(ui, buttons);
            }
        });
    }

    /// Does work in the background, and then runs the command that it returns, if any.
    pub(crate) fn spawn(
        &mut self,
        work: impl Future<Output = Option<AppCommand>> + Send + 'static,
    ) {
        self.tasks.push(Some(self.background.spawn(work)));
    }

    /// Asks for files. If no dialog can be opened, the player is told, and there are none.
    pub(crate) fn choose_files(
        &mut self,
        question: FileQuestion,
        title: Message,
    ) -> impl Future<Output = Vec<PathBuf>> + use<> {
        let (asking, advice) =
            ((self.chooser)(question, self.text(title)), tr!(self, "no-file-dialog"));
        let (sender, paths) = oneshot::channel();
        self.spawn(async move {
            match asking.await {
                Ok(paths) => sender.send(paths).ok().and(None),
                Err(NoDialog) => Some(AppCommand::Say(advice)),
            }
        });
        async { paths.await.unwrap_or_default() }
    }

    pub(crate) fn play(&self, effect: Effect) {
        self.sound.effect(effect, self.preferences.effects_volume);
    }

    pub(crate) fn notation(&self) -> Notation {
        match self.settings.notation.unwrap_or(self.language.notation()) {
            Notation::Chinese(_) if !self.has_chinese => Notation::Wxf,
            notation => notation,
        }
    }

    pub(crate) fn viewer(&self) -> Viewer {
        Viewer {
            language: self.language,
            notation: self.notation(),
            new_game: self.settings.new_game,
        }
    }

    pub(crate) fn board_options(&self) -> BoardOptions {
        BoardOptions {
            animates: self.preferences.animates,
            move_numbers: self.preferences.move_numbers,
            coordinates: self.notation() == Notation::Iccs,
            pieces: self.preferences.pieces,
            language: self.language,
            ..BoardOptions::default()
        }
    }

    /// Plays the sound for what happened on a board, and returns the move that was chosen there.
    pub(crate) fn handle_board(&mut self, board: BoardResponse) -> Option<String> {
        match board.landing {
            Some(Landing::Quiet) => self.play(Effect::Move),
            Some(Landing::Capture) => self.play(Effect::Capture),
            Some(Landing::Check) => self.play(Effect::Check),
            None => {}
        }
        self.chosen_move(board.pick?)
    }

    /// The move that a pick completes. If the pick is refused, the player is told why.
    pub(crate) fn chosen_move(&mut self, pick: Pick) -> Option<String> {
        match pick {
            Pick::Play(text) => return Some(text),
            Pick::Changed => {}
            Pick::LosesByRepetition => self.say(tr!(self, "warning-repetition")),
            // The rules' own examples may be in Chinese, even in English.
            Pick::Refused(why) if why.is_unreadable() && !self.has_chinese => {
                self.say(tr!(self, "not-a-move"));
            }
            Pick::Refused(why) => self.show_error(&why),
        }
        None
    }
}

fn or_default<T: Default, E>(result: Result<T, E>) -> (T, Option<E>) {
    result.map_or_else(|why| (T::default(), Some(why)), |value| (value, None))
}
