//! A move that can be clicked, in running text.

use computer_player::Mark;
use egui::{
    Color32, CursorIcon, FontId, Response, Role, Sense, TextFormat, Ui, WidgetInfo,
    text::LayoutJob, vec2,
};
use game_records::Node;
use presenter::study::mark;

use crate::{
    look::{fonts, palette, theme::Palette},
    widgets::Remark,
};

const HEIGHT: f32 = 23.0;
const PADDING: f32 = 4.0;

/// A move with its number and signs. They are one widget, since Chinese text would otherwise wrap
/// in the middle of a move.
#[derive(Debug, Default)]
pub(super) struct Chip<'a> {
    pub(super) number: String,
    pub(super) text: &'a str,
    pub(super) remark: Option<Remark>,
    pub(super) is_current: bool,
    /// Whether it is written lightly, as a move off the main line.
    pub(super) is_aside: bool,
    /// Whether it looks like a button even while it is not pointed at.
    pub(super) is_raised: bool,
}

impl Chip<'_> {
    pub(super) fn show(self, ui: &mut Ui) -> Response {
        let (palette, size) = (palette(ui), if self.is_aside { 13.5 } else { 14.5 });
        let ink = match (self.is_current, self.is_aside) {
            (true, _) => palette.accent_text,
            (false, true) => palette.weak,
            (false, false) => palette.text,
        };
        let mut job = LayoutJob::default();
        let mut write =
            |text: &str, font, ink| job.append(text, 0.0, TextFormat::simple(font, ink));
        write(&self.number, FontId::proportional(size), palette.weak);
        write(self.text, FontId::proportional(size), ink);
        if let Some(Remark(signs, ink)) = &self.remark {
            write(signs, fonts::strong(size), *ink);
        }
        let galley = ui.painter().layout_job(job);
        let padding = if self.is_raised { 2.0 * PADDING } else { PADDING };
        // The arrow keys go through the moves, so Tab need not.
        let (rect, response) =
            ui.allocate_exact_size(vec2(galley.size().x + 2.0 * padding, HEIGHT), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_current, self.text));
        let ground = match (self.is_current, response.hovered(), self.is_raised) {
            (true, ..) => palette.accent_wash,
            (_, true, _) => palette.hovered,
            (.., true) => palette.raised,
            _ => Color32::TRANSPARENT,
        };
        ui.painter().rect_filled(rect, 5, ground);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

/// Lays chips out like words, with `gap` between them.
pub(super) fn flow<R>(ui: &mut Ui, gap: f32, chips: impl FnOnce(&mut Ui) -> R) -> R {
    let scope = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = HEIGHT;
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        ui.horizontal_wrapped(chips).inner
    });
    scope.inner
}

/// The colour in which a mark is written.
pub(super) fn ink(palette: &Palette, mark: Mark) -> Color32 {
    if mark == Mark::Inaccuracy { palette.caution } else { palette.accent_text }
}

/// A move's judgement, then `more`, then a dot if it has a comment.
pub(super) fn remark(palette: &Palette, node: Node<'_>, more: &str) -> Remark {
    let notes = node.notes();
    let signs = notes.glyphs.iter().find_map(|glyph| glyph.mark()).unwrap_or_default();
    let comment = if notes.comment.is_empty() { "" } else { " •" };
    let ink = mark(node).map_or(palette.good, |mark| ink(palette, mark));
    Remark(format!("{signs}{more}{comment}"), ink)
}
