//! How large everything is drawn. It grows with the window, and the player can zoom from there.

use egui::{Context, Vec2, gui_zoom::kb_shortcuts, vec2};

/// The window that the screens are laid out for. A larger one shows the same, larger.
const USUAL_WINDOW: Vec2 = vec2(1280.0, 800.0);

/// The player's own zoom, in tenths above or below none.
#[derive(Debug, Default)]
pub(crate) struct Scale(i8);

impl Scale {
    /// Handles the zoom keys, and fits the scale to the window.
    pub(crate) fn follow(&mut self, context: &Context) {
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let is_pressed = |keys| context.input_mut(|input| input.consume_shortcut(&keys));
        if is_pressed(kb_shortcuts::ZOOM_RESET) {
            self.0 = 0;
        }
        let is_in =
            is_pressed(kb_shortcuts::ZOOM_IN) || is_pressed(kb_shortcuts::ZOOM_IN_SECONDARY);
        self.0 =
            (self.0 + i8::from(is_in) - i8::from(is_pressed(kb_shortcuts::ZOOM_OUT))).clamp(-6, 20);

        let window = (context.viewport_rect().size() * context.zoom_factor()).round();
        let wanted = fitting(window) * (1.0 + 0.1 * f32::from(self.0));
        if (wanted - context.zoom_factor()).abs() > 0.001 {
            context.set_zoom_factor(wanted);
        }
    }
}

/// The scale goes up in eighths, so that dragging the window's edge seldom redraws the fonts.
fn fitting(window: Vec2) -> f32 {
    // A window's size is worked out from the scale, so it may be a point or two short.
    let ratio = ((window + Vec2::splat(4.0)) / USUAL_WINDOW).min_elem();
    ((ratio * 8.0).floor() / 8.0).clamp(1.0, 3.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_is_both_wider_and_taller_than_usual_is_drawn_larger() {
        let windows = [(800., 600.), (1280., 800.), (2560., 800.), (1920., 1080.), (2560., 1440.)];
        let scales = windows.map(|window| fitting(window.into()).to_string());
        assert_eq!(scales, ["1", "1", "1", "1.25", "1.75"]);
    }
}
