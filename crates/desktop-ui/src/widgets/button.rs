//! A button with an icon, a label or both.

use egui::{
    Color32, FontId, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::{
    look::{
        Icon, fonts, palette,
        theme::{CONTROL, CORNER},
    },
    shell::Shortcut,
};

const ICON: f32 = 18.0;
const PADDING: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Emphasis {
    /// What the player most likely wants.
    Primary,
    Plain,
    /// Only an icon, whose label is its tooltip.
    Bare,
}

#[derive(Debug)]
#[must_use]
pub(crate) struct Button {
    label: String,
    icon: Option<Icon>,
    emphasis: Emphasis,
    width: Option<f32>,
    height: f32,
    is_enabled: bool,
    shortcut: Option<Shortcut>,
}

impl Button {
    pub(crate) fn new(label: String) -> Self {
        Self {
            label,
            icon: None,
            emphasis: Emphasis::Plain,
            width: None,
            height: CONTROL,
            is_enabled: true,
            shortcut: None,
        }
    }

    pub(crate) fn primary(label: String) -> Self {
        Self { emphasis: Emphasis::Primary, ..Self::new(label) }
    }

    pub(crate) fn icon(icon: Icon, label: String) -> Self {
        Self { emphasis: Emphasis::Bare, width: Some(CONTROL + 2.0), ..Self::new(label).with(icon) }
    }

    pub(crate) fn with(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// Shows it, and says whether it or its shortcut was pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let shortcut = self.shortcut.filter(|_| self.is_enabled);
        let is_pressed =
            self.response(ui).clicked() || shortcut.is_some_and(|keys| keys.is_pressed(ui.ctx()));
        if is_pressed {
            ui.ctx().request_repaint();
        }
        is_pressed
    }

    /// Shows it across the whole width.
    pub(crate) fn show_wide(self, ui: &mut Ui) -> bool {
        self.width(ui.available_width()).show(ui)
    }

    /// Shows buttons that share the whole width, and returns what the pressed one stands for.
    pub(crate) fn row<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Self, T)>) -> Option<T> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
        let pressed = |ui: &mut Ui| {
            let shown = buttons
                .into_iter()
                .filter_map(|(button, meaning)| button.width(width).show(ui).then_some(meaning));
            shown.fold(None, |_, meaning| Some(meaning))
        };
        ui.horizontal(pressed).inner
    }

    pub(crate) fn response(self, ui: &mut Ui) -> Response {
        let is_bare = self.emphasis == Emphasis::Bare;
        let icon_width = match self.icon {
            Some(_) if is_bare => ICON,
            Some(_) => ICON + 8.0,
            None => 0.0,
        };
        let font = if self.emphasis == Emphasis::Primary {
            fonts::strong(14.5)
        } else {
            FontId::proportional(14.5)
        };
        let text = if is_bare { String::new() } else { self.label.clone() };
        let mut job = LayoutJob::simple_singleline(text, font, Color32::PLACEHOLDER);
        job.wrap = TextWrapping::truncate_at_width(
            self.width.map_or(f32::INFINITY, |width| width - icon_width - 8.0),
        );
        let galley = ui.painter().layout_job(job);
        let content = icon_width + galley.size().x;
        let size = vec2(self.width.unwrap_or(content + 2.0 * PADDING), self.height);
        let (rect, response) = ui.allocate_exact_size(
            size,
            if self.is_enabled { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, &self.label));

        let (palette, painter) = (palette(ui), ui.painter());
        let is_lit = self.is_enabled && response.hovered();
        let (fill, ink) = match self.emphasis {
            Emphasis::Primary if is_lit => {
                (palette.accent.lerp_to_gamma(Color32::BLACK, 0.12), Color32::WHITE)
            }
            Emphasis::Primary if self.is_enabled => (palette.accent, Color32::WHITE),
            Emphasis::Plain | Emphasis::Bare if is_lit => {
                (palette.veil.gamma_multiply(1.7), palette.text)
            }
            Emphasis::Primary | Emphasis::Plain => (palette.veil, palette.text),
            Emphasis::Bare => (Color32::TRANSPARENT, palette.text.lerp_to_gamma(palette.weak, 0.5)),
        };
        let faded = |colour: Color32| {
            if self.is_enabled { colour } else { colour.gamma_multiply(0.4) }
        };
        painter.rect_filled(rect, CORNER, faded(fill));
        if response.has_focus() {
            painter.rect_stroke(
                rect.expand(1.0),
                CORNER + 1,
                (1.5, palette.accent_text),
                StrokeKind::Outside,
            );
        }
        let left = rect.center().x - content / 2.0;
        if let Some(icon) = self.icon {
            icon.paint(painter, pos2(left + ICON / 2.0, rect.center().y), ICON, faded(ink));
        }
        painter.galley(
            pos2(left + icon_width, rect.center().y - galley.size().y / 2.0),
            galley,
            faded(ink),
        );
        match self.shortcut {
            Some(shortcut) => {
                response.on_hover_text(format!("{} · {}", self.label, shortcut.keys(ui.ctx())))
            }
            None if is_bare => response.on_hover_text(self.label),
            None => response,
        }
    }
}
