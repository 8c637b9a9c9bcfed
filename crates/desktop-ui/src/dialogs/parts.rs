//! The parts that several dialogs share.

use egui::{ScrollArea, Ui};
use presenter::{Message, tr};

use crate::{shell::Shell, widgets::Button};

/// Scrolls contents that may be taller than the window, and leaves `kept` points free below them.
pub(super) fn scrolled(ui: &mut Ui, kept: f32, contents: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().height() - 120.0 - kept;
    ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .auto_shrink([false, true])
        .show(ui, contents);
}

/// Shows Cancel, which closes the dialog, and a button for `action`. Says whether that button was
/// pressed.
pub(super) fn confirm_or_cancel(
    ui: &mut Ui,
    shell: &Shell,
    action: Message,
    is_enabled: bool,
) -> bool {
    ui.add_space(8.0);
    let buttons = [
        (Button::new(tr!(shell, "cancel")), false),
        (Button::primary(shell.text(action)).enabled(is_enabled), true),
    ];
    let answer = Button::row(ui, buttons.map(|(button, answer)| (button.height(36.0), answer)));
    if answer == Some(false) {
        ui.close();
    }
    answer == Some(true)
}
