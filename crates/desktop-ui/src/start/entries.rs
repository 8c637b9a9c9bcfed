//! The start screen's tiles for everything but a new game.

use egui::{Align, Color32, FontId, Ui, pos2, text::LayoutJob};
use presenter::{Message, msg, puzzles::Topic};

use crate::{
    look::{Icon, palette},
    shell::{AppCommand, LibraryTab, Shell},
    widgets::{tile, tile_places},
};

/// The height of their row.
pub(super) const HEIGHT: f32 = 72.0;

/// Each tile's icon, label and command. No more than six fit in a row in the smallest window.
fn entries() -> Vec<(Icon, Message, AppCommand)> {
    vec![
        (Icon::CAP, msg!("lesson"), AppCommand::Practise(Topic::Lesson)),
        (Icon::TARGET, msg!("puzzles"), AppCommand::Practise(Topic::Rated)),
        (Icon::HISTORY, msg!("my-games"), AppCommand::Library(Some(LibraryTab::MyGames))),
        (Icon::SHELF, msg!("library"), AppCommand::Library(Some(LibraryTab::Collection))),
        (Icon::FOLDER, msg!("open-record"), AppCommand::ChooseRecord),
        (Icon::PENCIL, msg!("set-up"), AppCommand::SetUp),
    ]
}

pub(super) fn show(ui: &mut Ui, shell: &mut Shell) {
    let (entries, palette) = (entries(), palette(ui));
    let places = tile_places(ui, entries.len(), 58.0, HEIGHT);
    for (rect, (icon, label, command)) in places.into_iter().zip(entries) {
        let label = shell.text(label);
        if tile(ui, rect, &label, false).clicked() {
            shell.ask(command);
        }
        let font = FontId::proportional(if rect.width() < 110.0 { 12.0 } else { 14.0 });
        let job = LayoutJob::simple(label, font, Color32::PLACEHOLDER, rect.width() - 6.0);
        let galley = ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job });
        let at = |y| pos2(rect.center().x, rect.top() + y);
        icon.paint(ui.painter(), at(22.0), 22.0, palette.accent_text);
        ui.painter().galley(at(52.0 - galley.size().y / 2.0), galley, palette.text);
    }
}
