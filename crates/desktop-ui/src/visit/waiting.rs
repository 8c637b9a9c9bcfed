//! A table whose game has yet to begin.

use client_core::Waiting;
use egui::{Align, Color32, Layout, Rect, RichText, ScrollArea, Sense, Ui, Vec2};
use presenter::{
    QrCode,
    lobby::WaitingPanel,
    new_game::{FieldKind, Way},
    sign_in::is_for_other_machines,
    tr,
};

use super::Snapshot;
use crate::{
    boards::{Scene, extent},
    look::{Icon, fonts},
    shell::{AppCommand, Shell},
    widgets::{Button, Columns, card, new_game_form, within},
};

/// The wait at a hosted table, with its pieces set out.
pub(super) fn show_beside_board(
    ui: &mut Ui,
    shell: &mut Shell,
    snapshot: &Snapshot,
    waiting: &Waiting,
) {
    let Ok(game) = waiting.table.terms.setup.start() else { return };
    let diagram = game.diagram();
    let size = extent(game.spec(), &diagram.board);
    let columns = Columns::new(ui.available_rect_before_wrap(), size.x / size.y, false);
    Scene::upright(ui.painter(), columns.board, game.spec(), &diagram, shell.preferences.pieces)
        .still();
    within(ui, "waiting", columns.side, |ui| {
        ScrollArea::vertical()
            .show(ui, |ui| card(ui, |ui| show(ui, shell, snapshot, waiting, AppCommand::Leave)));
    });
}

/// Who is there, how others can come, and what else can be done. `cancel` gives the table up.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    snapshot: &Snapshot,
    waiting: &Waiting,
    cancel: AppCommand,
) {
    let WaitingPanel { headline, terms, seated, fill } = WaitingPanel::new(waiting, shell.viewer());
    ui.label(RichText::new(headline).font(fonts::strong(16.0)));
    ui.weak(terms);
    ui.weak(seated);

    if let Some(code) = waiting.code {
        ui.label(tr!(shell, "waiting-give-code"));
        copyable(ui, shell, code.to_string());
    }
    if !snapshot.hosting_at.is_empty() {
        ui.label(tr!(shell, "waiting-give-address"));
        snapshot
            .hosting_at
            .iter()
            .take(3)
            .for_each(|address| copyable(ui, shell, address.to_string()));
    }
    if let Some(link) = &snapshot.hosting_link {
        ui.label(tr!(shell, "hosting-link"));
        copyable(ui, shell, link.clone());
        if is_for_other_machines(link) {
            ui.vertical_centered(|ui| qr_code(ui, link));
        }
    }

    if let Some(fill) = fill {
        ui.separator();
        new_game_form(ui, shell, Way::Computer, |kind| kind == FieldKind::Level);
        shell.offer(ui, [shell.button(fill)]);
    }
    shell.offer(ui, [(Button::new(tr!(shell, "cancel")), cancel)]);
}

/// Draws `link` as a QR code. It is black on white in either theme, so that cameras can read it.
fn qr_code(ui: &mut Ui, link: &str) {
    const MODULE: f32 = 4.0;

    let Some(code) = QrCode::of(link) else { return };
    let side = f32::from(code.width() as u8) * MODULE;
    let (area, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().rect_filled(area, MODULE, Color32::WHITE);
    for (y, row) in (0_u8..).zip(code.rows()) {
        for (x, _) in (0_u8..).zip(row).filter(|&(_, &is_dark)| is_dark) {
            let corner = area.min + egui::vec2(x.into(), y.into()) * MODULE;
            let module = Rect::from_min_size(corner, Vec2::splat(MODULE));
            ui.painter().rect_filled(module, 0.0, Color32::BLACK);
        }
    }
}

fn copyable(ui: &mut Ui, shell: &mut Shell, text: String) {
    let size = egui::vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if Button::icon(Icon::COPY, tr!(shell, "copy")).show(ui) {
            ui.ctx().copy_text(text.clone());
            shell.say(tr!(shell, "copied"));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(
                egui::Label::new(RichText::new(text).font(fonts::strong(20.0)))
                    .selectable(true)
                    .truncate(),
            );
        });
    });
}
