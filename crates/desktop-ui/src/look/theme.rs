//! The colours and measures of the light and dark themes: paper and ink, with a cinnabar seal.

use egui::{
    Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui,
    vec2,
};

use super::fonts;

/// The height of buttons and fields.
pub(crate) const CONTROL: f32 = 32.0;
pub(crate) const CORNER: u8 = 7;

/// A colour written as on the web.
pub(crate) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[derive(Debug)]
pub(crate) struct Palette {
    pub(crate) ground: Color32,
    pub(crate) card: Color32,
    /// Buttons, and other things that stand out a little from a card.
    pub(crate) raised: Color32,
    pub(crate) hovered: Color32,
    /// A translucent form of `raised`, which lets a tinted background show through.
    pub(crate) veil: Color32,
    pub(crate) line: Color32,
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    /// The accent as a background for white text.
    pub(crate) accent: Color32,
    pub(crate) accent_text: Color32,
    pub(crate) accent_wash: Color32,
    pub(crate) good: Color32,
    pub(crate) caution: Color32,
}

const LIGHT: Palette = Palette {
    ground: rgb(0xf3_ee_e4),
    card: rgb(0xff_fd_f9),
    raised: rgb(0xee_e8_dc),
    hovered: rgb(0xe4_dc_cc),
    veil: Color32::from_rgba_premultiplied(24, 19, 10, 42),
    line: rgb(0xdf_d7_c8),
    text: rgb(0x2a_24_1e),
    weak: rgb(0x6f_66_5a),
    accent: rgb(0xb3_38_2a),
    accent_text: rgb(0xa5_30_22),
    accent_wash: rgb(0xf8_e3_db),
    good: rgb(0x2c_7a_55),
    caution: rgb(0x9a_63_08),
};

const DARK: Palette = Palette {
    ground: rgb(0x19_18_17),
    card: rgb(0x24_22_1f),
    raised: rgb(0x33_30_2b),
    hovered: rgb(0x42_3e_37),
    veil: Color32::from_rgba_premultiplied(19, 18, 16, 22),
    line: rgb(0x38_35_30),
    text: rgb(0xee_e8_dd),
    weak: rgb(0xa6_9e_91),
    accent: rgb(0xbd_43_33),
    accent_text: rgb(0xf4_94_80),
    accent_wash: rgb(0x45_2a_24),
    good: rgb(0x6c_c4_97),
    caution: rgb(0xe6_b4_55),
};

pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub(crate) fn install(context: &Context) {
    context.style_mut_of(Theme::Light, |style| apply_palette(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply_palette(style, &DARK));
}

fn apply_palette(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, fonts::strong(19.0)),
    ]);
    style.interaction.selectable_labels = false;
    // A dev build is played too, and these would draw on it.
    #[cfg(debug_assertions)]
    {
        style.debug.show_unaligned = false;
        style.debug.warn_if_rect_changes_id = false;
    }

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 5.0);
    spacing.interact_size = vec2(CONTROL, CONTROL);
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_width = 170.0;
    spacing.slider_rail_height = 5.0;
    spacing.combo_height = 360.0;

    let visuals = &mut style.visuals;
    let line = Stroke::new(1.0, palette.line);
    let shadow = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 36 });
    visuals.panel_fill = palette.ground;
    visuals.window_fill = palette.card;
    visuals.window_stroke = line;
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: shadow };
    visuals.extreme_bg_color = palette.ground;
    visuals.faint_bg_color = palette.ground;
    visuals.weak_text_color = Some(palette.weak);
    visuals.error_fg_color = palette.accent_text;
    visuals.selection.bg_fill = palette.accent_wash;
    visuals.selection.stroke = Stroke::new(1.0, palette.accent_text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would repaint the window twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent_text);

    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.card),
        (&mut widgets.inactive, palette.raised),
        (&mut widgets.hovered, palette.hovered),
        (&mut widgets.active, palette.hovered),
        (&mut widgets.open, palette.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = line;
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(CORNER);
        widget.expansion = 0.0;
    }
    widgets.active.bg_stroke = Stroke::new(1.0, palette.accent_text);
}
