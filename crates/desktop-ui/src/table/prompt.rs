//! What the table has to tell or ask the player, and what they can do about it.

use egui::{RichText, Ui};
use presenter::{
    Action, Prompt, Verb,
    table::{Premove, TablePanel},
    tr,
};
use referee::Seat;

use crate::{
    boards::Board,
    look::{Icon, fonts, palette},
    shell::{AppCommand, Shell, Shortcut, StudyPurpose},
    widgets::Button,
};

pub(super) fn action(panel: TablePanel<'_>, verb: Verb) -> Option<Action> {
    panel.actions().into_iter().find(|action| action.verb == verb)
}

/// Shows the table's most urgent prompt, if it has any.
pub(super) fn show(ui: &mut Ui, shell: &mut Shell, panel: TablePanel<'_>) {
    if let Some(prompt) = panel.prompts().into_iter().next() {
        shell.prompt(ui, prompt);
    }
}

/// How the player's other games stand, as a button that goes to the next.
pub(super) fn show_other_games(ui: &mut Ui, shell: &mut Shell, panel: TablePanel<'_>) {
    if let Some(Prompt { text, answers }) = panel.other_games() {
        let button = |action| {
            (Button::new(text.clone()).with(Icon::NEXT).shortcut(Shortcut::NEXT_GAME), action)
        };
        shell.offer(ui, answers.into_iter().map(button));
    }
}

/// Whose turn it is, or how the game ended, in a line.
pub(super) fn show_turn(
    ui: &mut Ui,
    shell: &Shell,
    panel: TablePanel<'_>,
    board: &Board,
    premove: Premove,
) {
    let (status, selection, is_own) =
        (panel.status(), board.selection(), panel.table.is_own_turn());
    let is_over = panel.table.table.outcome().is_some();
    // A check and an opening's instructions are on the board.
    let diagram = selection.diagram();
    let is_on_board = diagram.next_piece.is_some() || diagram.highlights.check.is_some();
    let text = match selection.cue(shell.language).filter(|_| is_own && !is_on_board) {
        Some(cue) => RichText::new(format!("{status} · {cue}"))
            .color(palette(ui).accent_text)
            .font(fonts::strong(14.5)),
        None if is_own || is_over => RichText::new(status).font(fonts::strong(14.5)),
        None if matches!(premove, Premove::Set { .. }) => {
            RichText::new(tr!(shell, "premove-set")).weak()
        }
        None => RichText::new(status).weak(),
    };
    ui.vertical_centered(|ui| ui.label(text));
}

/// Shows the buttons for a rematch and a review.
fn show_after_game(ui: &mut Ui, shell: &mut Shell, panel: TablePanel<'_>) {
    let rematch = action(panel, Verb::Rematch).filter(|action| action.is_allowed);
    let rematch = rematch.map(|action| (Button::primary(tr!(shell, "rematch")), Some(action)));
    let review = (Button::new(tr!(shell, "study-game")), None);
    match Button::row(ui, rematch.into_iter().chain([review])) {
        Some(Some(action)) => shell.ask(action),
        Some(None) => {
            let side = panel.table.own_seat().unwrap_or(Seat::FIRST);
            shell.ask(AppCommand::study(panel.table.record(), StudyPurpose::Reviewing(side)));
        }
        None => {}
    }
}

/// Shows what a player can do besides moving. While the game can be called off, that button
/// replaces the one for a draw.
pub(super) fn show_actions(ui: &mut Ui, shell: &mut Shell, panel: TablePanel<'_>) {
    if panel.table.table.outcome().is_some() {
        return show_after_game(ui, shell, panel);
    }
    let abort = action(panel, Verb::Abort).filter(|action| action.is_allowed);
    let actions = [
        action(panel, Verb::Takeback),
        abort.or(action(panel, Verb::Draw)),
        action(panel, Verb::Resign),
    ];
    let has_room = ui.available_width() > 310.0;
    let button = |action: Action| {
        let plain = Button::new(shell.text(action.verb.label()));
        let (button, icon) = match action.verb {
            Verb::Takeback => (plain.shortcut(Shortcut::TAKEBACK), Icon::TAKEBACK),
            Verb::Draw => (Button::new(tr!(shell, "offer-draw")), Icon::DRAW),
            Verb::Abort => (plain, Icon::CLOSE),
            _ => (plain, Icon::FLAG),
        };
        let button = button.enabled(action.is_allowed);
        (if has_room { button.with(icon) } else { button }, action)
    };
    let buttons: Vec<_> = actions.into_iter().flatten().map(button).collect();
    if !buttons.is_empty() {
        shell.offer(ui, buttons);
    }
}
