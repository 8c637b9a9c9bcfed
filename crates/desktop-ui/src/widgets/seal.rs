//! The app's mark.

use egui::{Color32, Sense, Ui, Vec2};
use presenter::{Language, msg};

use crate::{
    boards::write_centred,
    look::{fonts, palette},
    shell::Shell,
};

pub(crate) fn seal(ui: &mut Ui, shell: &Shell, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().rect_filled(rect, size * 0.22, palette(ui).accent);
    let name = if shell.has_chinese { Language::Simplified } else { Language::English }
        .text(msg!("app-name"));
    let initial: String = name.chars().take(1).collect();
    write_centred(
        ui.painter(),
        rect.center(),
        &initial,
        fonts::carved(ui.ctx(), size * 0.66),
        Color32::WHITE,
    );
}
