//! The column beside a puzzle's board.

use egui::{RichText, ScrollArea, TextEdit, Ui};
use presenter::{
    Verb,
    new_game::Lineup,
    puzzles::{Course, Panel, PuzzleSet, Tone, Topic},
    tr,
};

use super::{PuzzleScreen, choose_file, open};
use crate::{
    look::{Icon, fonts, palette},
    shell::{AppCommand, Shell, Shortcut, StudyPurpose},
    widgets::{
        Button, banner, card, choice, field, filling_card, footer, is_submitted, labelled,
        move_buttons, stepper, within,
    },
};

impl PuzzleScreen {
    /// Returns a move that is typed, or chosen by a button.
    pub(super) fn show_side(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<String> {
        let panel = self.trainer.panel(shell.viewer());
        footer(ui, |ui| self.show_buttons(ui, shell));
        card(ui, |ui| self.show_course(ui, shell, panel.standing.as_deref()));
        filling_card(ui, |ui| {
            let chosen = footer(ui, |ui| self.show_input(ui, shell));
            let room = ui.available_height();
            ScrollArea::vertical().id_salt("words").max_height(room).show(ui, |ui| {
                show_words(ui, panel);
            });
            within(ui, "moves", ui.available_rect_before_wrap(), |ui| self.show_moves(ui, shell));
            chosen
        })
    }

    fn show_course(&mut self, ui: &mut Ui, shell: &mut Shell, standing: Option<&str>) {
        let (language, course) = (shell.language, self.trainer.course().clone());
        let set = course.set().unwrap_or_else(|| PuzzleSet::nearest(self.trainer.puzzle().game));
        if let Some(topic) = course.topic() {
            let games = PuzzleSet::all().map(|set| (set, language.game_name(set.game())));
            if let Some(other) = choice(ui, &tr!(shell, "field-game"), &set, games) {
                let topic = if topic == Topic::Lesson { topic } else { Topic::Rated };
                open(shell, Course::BuiltIn(other, topic), None);
            }
            let topics = Topic::menu(set, self.trainer.progress(), language);
            if let Some(topic) = choice(ui, &tr!(shell, "puzzles-topic"), &topic, topics) {
                open(shell, Course::BuiltIn(set, topic), None);
            }
        } else {
            let (label, place) = (tr!(shell, "puzzles-go-to"), self.trainer.name());
            let edit = TextEdit::singleline(&mut self.number).hint_text(place).char_limit(6);
            if is_submitted(&labelled(ui, &label, |ui| field(ui, edit, &label))) {
                open(shell, course, Some(self.number.trim().into()));
            }
            if Button::new(shell.text(Verb::OtherPuzzles.label())).show_wide(ui) {
                open(shell, Course::BuiltIn(set, Topic::Rated), None);
            }
        }
        if let Some(standing) = standing {
            ui.weak(standing);
        }
    }

    fn show_moves(&mut self, ui: &mut Ui, shell: &Shell) {
        let (game, moves) = (self.trainer.game(), self.trainer.moves(shell.viewer()));
        let (seats, ply) = (game.spec().seats(), game.plies());
        if let Some(ply) = self.moves.show(ui, &moves, seats, ply, |_| None) {
            self.trainer.look_at(ply);
        }
    }

    fn show_input(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<String> {
        let (ply, length) = (self.trainer.game().plies(), self.trainer.moves(shell.viewer()).len());
        if !self.trainer.is_finished() && ply >= length {
            let decided = move_buttons(ui, shell, &mut self.board);
            let wait = (!self.can_move()).then(|| tr!(shell, "their-move"));
            return self.move_field.show(ui, shell, &mut self.board, |_| wait).or(decided);
        }
        if let Some(ply) = Button::row(ui, stepper(shell, ply, length)) {
            self.trainer.look_at(ply);
        }
        None
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_finished = self.trainer.is_finished();
        let button = |(verb, is_allowed): (Verb, bool)| {
            let label = shell.text(verb.label());
            let button = match verb {
                Verb::Hint => Button::new(label).with(Icon::HINT).shortcut(Shortcut::HINT),
                Verb::PreviousPuzzle => Button::icon(Icon::PREVIOUS, label),
                Verb::NextPuzzle | Verb::Continue => {
                    let button = if is_finished { Button::primary } else { Button::new };
                    button(label).shortcut(Shortcut::NEXT_GAME)
                }
                _ => Button::new(label),
            };
            (button.enabled(is_allowed), verb)
        };
        let (mut help, mut steps): (Vec<_>, Vec<_>) =
            (self.trainer.verbs().into_iter().map(button))
                .partition(|(_, verb)| matches!(verb, Verb::Hint | Verb::Solution | Verb::Retry));
        if is_finished {
            let can_play = self.trainer.start().outcome().is_none();
            help.push((Button::new(tr!(shell, "puzzles-study")), Verb::Replay));
            help.push((
                Button::new(tr!(shell, "puzzles-play-out")).enabled(can_play),
                Verb::PlayOn,
            ));
        }
        let mut pressed = Button::row(ui, help);
        ui.horizontal(|ui| {
            let flip = Button::icon(Icon::FLIP, tr!(shell, "flip")).shortcut(Shortcut::FLIP);
            self.is_flipped ^= flip.show(ui);
            if Button::icon(Icon::FOLDER, tr!(shell, "puzzles-open")).show(ui) {
                choose_file(shell);
            }
            let onward = steps.pop();
            for (button, verb) in steps {
                pressed = button.show(ui).then_some(verb).or(pressed);
            }
            pressed = Button::row(ui, onward).or(pressed);
        });
        match (pressed, self.trainer.record()) {
            (Some(Verb::Replay), Some(record)) => {
                shell.ask(AppCommand::study(record, StudyPurpose::Reviewing(self.trainer.seat())));
            }
            (Some(Verb::PlayOn), _) => {
                let (start, last) = (self.trainer.start(), shell.settings.new_game);
                if let Some(lineup) = Lineup::playing_out(start, last) {
                    shell.ask(lineup);
                }
            }
            (Some(verb), _) => self.perform(verb, shell),
            (None, _) => {}
        }
    }
}

fn show_words(ui: &mut Ui, Panel { task, remark, about, trouble, .. }: Panel) {
    let palette = palette(ui);
    ui.add_space(4.0);
    ui.label(RichText::new(task).font(fonts::strong(15.5)));
    if let Some((tone, text)) = remark {
        let tint = match tone {
            Tone::Good => palette.good,
            Tone::Bad => palette.accent,
            Tone::Neutral => palette.caution,
        };
        banner(ui, tint, |ui| ui.label(text));
    }
    if let Some(about) = about {
        ui.weak(about);
    }
    if let Some(trouble) = trouble {
        banner(ui, palette.caution, |ui| ui.label(trouble));
    }
}
