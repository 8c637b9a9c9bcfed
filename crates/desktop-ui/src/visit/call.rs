//! What a session wants of the player while they are looking at something else.

use egui::{Align, Align2, Area, Context, Frame, Id, Label, Layout, Margin, Order, vec2};
use presenter::{Prompt, tr};
use wire_protocol::printable;

use crate::{
    look::palette,
    shell::{AppCommand, Shell},
    widgets::Button,
};

/// The room that the top bar's own buttons take, at its left and its right.
const BUTTONS: (f32, f32) = (60.0, 164.0);

/// Shows a prompt over the top bar, where it hides nothing of any screen. One with no answers gets
/// a button that returns to the session's page.
pub(super) fn show(context: &Context, shell: &mut Shell, Prompt { text, answers }: Prompt) {
    let width = (context.content_rect().width() - BUTTONS.0 - BUTTONS.1 - 20.0).min(600.0);
    let area = Area::new(Id::unique("call")).order(Order::Middle);
    area.anchor(Align2::RIGHT_TOP, vec2(-BUTTONS.1, 5.0)).show(context, |ui| {
        let palette = palette(ui);
        let tinted = |share| palette.card.lerp_to_gamma(palette.caution, share);
        let frame = Frame::new().fill(tinted(0.16)).stroke((1.0, tinted(0.6))).corner_radius(10);
        frame.inner_margin(Margin { left: 12, right: 5, top: 4, bottom: 4 }).show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(width, 32.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    if answers.is_empty() && Button::new(tr!(shell, "call-return")).show(ui) {
                        shell.ask(AppCommand::Return);
                    }
                    for (place, action) in answers.into_iter().enumerate().rev() {
                        let button = if place == 0 { Button::primary } else { Button::new };
                        if button(shell.text(action.verb.label())).show(ui) {
                            shell.ask(action);
                        }
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(printable(&text)).truncate());
                    });
                },
            );
        });
    });
}
