//! A row of tabs.

use egui::{FontId, Role, Sense, Ui, WidgetInfo, vec2};

use crate::look::{fonts, palette, theme::CONTROL};

/// A row of tabs over a line. If `current` is not among them, it becomes the first.
pub(crate) fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: &mut T, tabs: &[(T, String)]) {
    if tabs.iter().all(|(tab, _)| tab != current) {
        *current = tabs[0].0;
    }
    let (palette, width) = (palette(ui), ui.available_rect_before_wrap().x_range());
    let gap = if width.span() < 420.0 { 12.0 } else { 22.0 };
    let room = |ui: &Ui, name: &String| {
        ui.painter().layout_no_wrap(name.clone(), fonts::strong(14.0), palette.text).size().x
    };
    // Many tabs in a narrow card are written smaller, so that none is out of reach.
    let needed: f32 = tabs.iter().map(|(_, name)| room(ui, name) + gap).sum();
    let scale = (width.span() / (needed - gap)).clamp(0.5, 1.0);
    let strip = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap * scale;
        for (tab, name) in tabs {
            let is_current = tab == current;
            let size = 14.0 * scale;
            let font = if is_current { fonts::strong(size) } else { FontId::proportional(size) };
            let room = room(ui, name) * scale;
            let (rect, response) = ui.allocate_exact_size(vec2(room, CONTROL), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, name));
            let is_lit = is_current || response.hovered() || response.has_focus();
            let ink = if is_lit { palette.text } else { palette.weak };
            ui.painter().text(
                rect.center() - vec2(0.0, 2.0),
                egui::Align2::CENTER_CENTER,
                name,
                font,
                ink,
            );
            if (is_current && tabs.len() > 1) || response.has_focus() {
                ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (2.0, palette.accent));
            }
            if response.clicked() {
                *current = *tab;
                ui.ctx().request_repaint();
            }
        }
    });
    ui.painter().hline(width, strip.response.rect.bottom() + 0.5, (1.0, palette.line));
}
