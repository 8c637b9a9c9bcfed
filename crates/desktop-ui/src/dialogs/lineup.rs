//! Seating the players of a game on this screen.

use egui::{Key, Modifiers, TextEdit, Ui, vec2};
use presenter::{
    msg,
    new_game::{Field, FieldKind, Lineup},
    tr,
};
use referee::Seat;
use wire_protocol::Name;

use super::parts::{confirm_or_cancel, scrolled};
use crate::{
    shell::{Dialog, Shell},
    widgets::{choice, field, is_submitted, piece_icon},
};

pub(crate) struct LineupDialog(pub(crate) Lineup);

impl Dialog for LineupDialog {
    fn title(&self, shell: &Shell) -> String {
        shell.text(self.0.title())
    }

    fn width(&self) -> f32 {
        // Names need a column of their own.
        if self.0.names().is_some() { 560.0 } else { 380.0 }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Self(lineup) = self;
        let mut is_entered = ui.memory(|memory| memory.focused().is_none())
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        scrolled(ui, 70.0, |ui| {
            for line in lineup.fields(shell.language) {
                match line.kind {
                    FieldKind::Seat(seat) => is_entered |= show_seat(ui, shell, lineup, line, seat),
                    _ => choose(ui, lineup, line),
                }
            }
        });
        if !confirm_or_cancel(ui, shell, msg!("lineup-start"), true) && !is_entered {
            return;
        }
        match lineup.start(shell.language) {
            Ok(game) => {
                lineup.remember_in(&mut shell.settings);
                shell.ask(game);
                ui.close();
            }
            Err(problem) => shell.say(problem),
        }
    }
}

fn choose(ui: &mut Ui, lineup: &mut Lineup, mut line: Field<Lineup>) {
    let names = line.choices.iter().map(|choice| choice.label.clone()).enumerate();
    if let Some(chosen) = choice(ui, &line.label, &line.chosen, names) {
        *lineup = line.choices.swap_remove(chosen).form;
    }
}

/// A seat's piece, who has it, and their name if they are a person. Says whether Enter was pressed.
fn show_seat(
    ui: &mut Ui,
    shell: &Shell,
    lineup: &mut Lineup,
    line: Field<Lineup>,
    seat: Seat,
) -> bool {
    let shown = ui.horizontal(|ui| {
        let (game, label) = (lineup.position(), tr!(shell, "lineup-name-of", seat = line.label));
        piece_icon(ui, shell, game.spec(), game.emblem(game.side(seat)), 32.0);
        ui.allocate_ui(vec2(340.0, 32.0), |ui| choose(ui, lineup, line));
        let (_, name) = lineup.names_mut().find(|(own, _)| *own == seat)?;
        let edit = TextEdit::singleline(name).hint_text(tr!(shell, "lineup-name"));
        Some(field(ui, edit.char_limit(Name::LONGEST), &label))
    });
    shown.inner.is_some_and(|field| is_submitted(&field))
}
