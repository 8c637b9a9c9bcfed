//! The choice of an engine for a game, and of how hard it works.

use std::path::PathBuf;

use egui::{TextEdit, Ui};
use engine_protocols::{
    DetectError, DetectedEngine, EngineCommand, EngineSpec, EngineSpecError, Protocol, detect,
};
use presenter::{msg, new_game::Lineup, tr};
use referee::{Game, GameSpec};

use super::parts::scrolled;
use crate::{
    look::{Icon, palette},
    shell::{Dialog, FileQuestion, Shell, Task, blocking},
    widgets::{Button, choice, field, is_submitted},
};

pub(crate) struct EngineDialog {
    game: GameSpec,
    /// A path or a command, as it is being typed.
    typed: String,
    browsing: Option<Task<Vec<PathBuf>>>,
    detecting: Option<Task<Result<DetectedEngine, DetectError>>>,
    /// What came of the last choice, in words.
    outcome: Option<Result<String, String>>,
}

/// The buttons that choose a program.
#[derive(Clone, Copy)]
enum Source {
    Browse,
    BuiltIn,
}

/// The buttons below the engine's command.
#[derive(Clone, Copy)]
enum Next {
    Submit,
    PlayAgainstIt,
}

impl Dialog for EngineDialog {
    fn title(&self, shell: &Shell) -> String {
        tr!(shell, "engine")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        scrolled(ui, 0.0, |ui| self.show_choices(ui, shell));
    }
}

impl EngineDialog {
    pub(crate) fn new(shell: &Shell, game: GameSpec) -> Self {
        let typed = shell.preferences.engines.get(game.name()).cloned().unwrap_or_default();
        Self { game, typed, browsing: None, detecting: None, outcome: None }
    }

    fn show_choices(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.poll_tasks(shell);
        if let Some(usual) = Protocol::usual_for(self.game) {
            self.show_program(ui, shell, usual);
            ui.separator();
        }
        for (label, choices) in shell.settings.effort.fields(shell.language) {
            if let Some(effort) = choice(ui, &label, &shell.settings.effort, choices) {
                shell.settings.effort = effort;
            }
        }
    }

    fn poll_tasks(&mut self, shell: &mut Shell) {
        if let Some(program) = Task::take(&mut self.browsing).and_then(|mut paths| paths.pop()) {
            self.try_program(program, shell);
        }
        match Task::take(&mut self.detecting) {
            Some(Ok(DetectedEngine { command, name })) => {
                let found = tr!(shell, "engine-found", name = name, protocol = command.protocol());
                self.adopt(command.to_string(), shell);
                self.outcome = Some(Ok(found));
            }
            Some(Err(why)) => self.outcome = Some(Err(shell.language.error(&why))),
            None => {}
        }
    }

    fn try_program(&mut self, program: PathBuf, shell: &Shell) {
        let game = self.game;
        self.detecting = Some(shell.background.spawn(blocking(move || detect(&program, game))));
        self.outcome = None;
    }

    /// Makes `command` the game's engine. An empty one stands for the built-in engine.
    fn adopt(&mut self, command: String, shell: &mut Shell) {
        shell.preferences.engines.insert(self.game.name().into(), command.clone());
        (self.typed, self.detecting, self.outcome) = (command, None, None);
    }

    /// What is wrong with a command that is being typed. Text with no protocol may be a path.
    fn fault(&self) -> Option<EngineSpecError> {
        let fault = self.typed.parse::<EngineCommand>().err();
        fault.filter(|fault| *fault != EngineSpecError::NoProtocol)
    }

    /// Adopts a typed command as it is. A bare path is run first, to detect its protocol.
    fn submit(&mut self, ui: &Ui, shell: &mut Shell) {
        let typed = self.typed.trim().to_owned();
        if typed.is_empty() || typed.parse::<EngineSpec>().is_ok() {
            self.adopt(typed, shell);
            ui.close();
        } else if self.fault().is_none() {
            self.try_program(typed.trim_matches('"').into(), shell);
        }
    }

    fn show_program(&mut self, ui: &mut Ui, shell: &mut Shell, usual: Protocol) {
        let protocols: Vec<_> = Protocol::all_for(self.game).map(|it| it.to_string()).collect();
        ui.label(tr!(shell, "engine-pick-advice", protocols = protocols.join(" / ")));
        let is_outside = matches!(shell.preferences.engine(self.game), EngineSpec::Outside(_));
        let buttons = [
            (Button::primary(tr!(shell, "engine-browse")).with(Icon::FOLDER), Source::Browse),
            (Button::new(tr!(shell, "engine-use-built-in")).enabled(is_outside), Source::BuiltIn),
        ];
        match Button::row(ui, buttons) {
            Some(Source::Browse) => {
                let program = shell.choose_files(FileQuestion::Program, msg!("engine-browse"));
                self.browsing = Some(shell.background.spawn(program));
            }
            Some(Source::BuiltIn) => self.adopt(String::new(), shell),
            None => {}
        }
        ui.weak(tr!(shell, "engine-advice", example = example_command(usual)));
        let edit = TextEdit::singleline(&mut self.typed).hint_text(tr!(shell, "engine-built-in"));
        let is_entered = is_submitted(&field(ui, edit, &tr!(shell, "engine-command")));
        let fault = self.fault().map(|why| Err(shell.language.error(&why)));
        match fault.as_ref().or(self.outcome.as_ref()) {
            _ if self.detecting.is_some() => _ = ui.weak(tr!(shell, "engine-checking")),
            Some(Ok(news)) => _ = ui.colored_label(palette(ui).good, news),
            Some(Err(why)) => _ = ui.colored_label(palette(ui).accent_text, why),
            None => {}
        }
        let buttons = [
            (Button::new(tr!(shell, "engine-use")).enabled(fault.is_none()), Next::Submit),
            (
                Button::new(tr!(shell, "engine-play")).with(Icon::PLAY).enabled(is_outside),
                Next::PlayAgainstIt,
            ),
        ];
        match Button::row(ui, buttons).or(is_entered.then_some(Next::Submit)) {
            Some(Next::Submit) => self.submit(ui, shell),
            Some(Next::PlayAgainstIt) => {
                let (game, last) = (Game::new(self.game), shell.settings.new_game);
                if let Some(lineup) = Lineup::against_engine(&game, last) {
                    shell.ask(lineup);
                }
                ui.close();
            }
            None => {}
        }
    }
}

/// A whole command, for a well-known engine where the protocol has one.
fn example_command(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Ucci | Protocol::Uci => "uci:Contempt=0 pikafish",
        Protocol::Gomocup => "gomocup:./pbrain-rapfi",
        Protocol::Hub => "hub:book=false ./scan hub",
        Protocol::Ugi => "ugi:python3 bot.py",
    }
}
