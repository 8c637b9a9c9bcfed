//! Cards, banners and the rows of lists.

use egui::{
    Align, Color32, Frame, Label, Layout, Rect, RichText, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    pos2, vec2,
};
use wire_protocol::printable;

use super::tabs;
use crate::look::{fonts, palette};

const CARD_CORNER: u8 = 12;
const ROW: f32 = 42.0;

/// Lays `contents` out from the top of `rect`.
pub(crate) fn within<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    contents(&mut ui.new_child(
        UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)),
    ))
}

/// A card as wide as `ui`, and as tall as its contents.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = palette(ui);
    let frame =
        Frame::new().fill(palette.card).stroke((1.0, palette.line)).corner_radius(CARD_CORNER);
    fill_width(ui, frame.inner_margin(13), contents)
}

/// Something that asks for attention, on a tinted ground.
pub(crate) fn banner<R>(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let card = palette(ui).card;
    let frame = Frame::new()
        .fill(card.lerp_to_gamma(tint, 0.1))
        .stroke((1.0, card.lerp_to_gamma(tint, 0.45)));
    fill_width(ui, frame.corner_radius(CARD_CORNER).inner_margin(12), contents)
}

fn fill_width<R>(ui: &mut Ui, frame: Frame, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}

/// A card that takes all the space that is left.
pub(crate) fn filling_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, palette) = (ui.available_rect_before_wrap(), palette(ui));
    ui.painter().rect(rect, CARD_CORNER, palette.card, (1.0, palette.line), StrokeKind::Inside);
    within(ui, "card", rect.shrink(14.0).with_min_y(rect.top() + 10.0), |ui| {
        ui.shrink_clip_rect(rect.shrink(1.0));
        contents(ui)
    })
}

/// A [`filling_card`] under a title, which lines up with the tabs of the cards beside it.
pub(crate) fn titled_card(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    filling_card(ui, |ui| {
        tabs(ui, &mut (), &[((), title)]);
        within(ui, "contents", ui.available_rect_before_wrap(), contents);
    });
}

/// Puts `contents` at the bottom of `ui`, and leaves the rest to what follows. It must come first.
pub(crate) fn footer<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (space, id) = (ui.available_rect_before_wrap(), ui.make_persistent_id("footer"));
    let expected: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (result, height) = within(ui, "footer", space.with_min_y(space.max.y - expected), |ui| {
        (contents(ui), ui.min_rect().height())
    });
    if (height - expected).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("a footer changed height");
        ui.ctx().request_repaint();
    }
    ui.set_max_height((space.height() - height - ui.spacing().item_spacing.y).max(0.0));
    result
}

/// The small heading of a part of a card.
pub(crate) fn section(ui: &mut Ui, title: String) {
    ui.label(RichText::new(title).font(fonts::strong(14.5)));
}

/// Says why there is nothing in a list.
pub(crate) fn placeholder(ui: &mut Ui, text: String) {
    ui.add_space((ui.available_height() * 0.4 - 20.0).clamp(4.0, 240.0));
    ui.vertical_centered(|ui| ui.weak(text));
}

/// A line of a list: a title over a detail, and `controls` from the right.
pub(crate) fn row<R>(
    ui: &mut Ui,
    title: &str,
    detail: &str,
    controls: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    let builder = UiBuilder::new().id_salt(response.id).max_rect(rect);
    let mut right = ui.new_child(builder.clone().layout(Layout::right_to_left(Align::Center)));
    let result = controls(&mut right);
    let top = rect.top() + if detail.is_empty() { 11.0 } else { 2.0 };
    let text = Rect::from_min_max(
        pos2(rect.left(), top),
        pos2(right.min_rect().left() - 8.0, rect.bottom()),
    );
    let mut left = ui.new_child(builder.max_rect(text).layout(Layout::top_down(Align::Min)));
    left.spacing_mut().item_spacing.y = 1.0;
    left.add(Label::new(printable(title)).truncate());
    if !detail.is_empty() {
        left.add(Label::new(RichText::new(printable(detail)).small().weak()).truncate());
    }
    result
}

/// A [`row`] that begins with a picture, which `mark` paints in the square that it is given.
pub(crate) fn marked_row<R>(
    ui: &mut Ui,
    mark: impl FnOnce(&Ui, Rect),
    title: &str,
    detail: &str,
    controls: impl FnOnce(&mut Ui) -> R,
) -> R {
    let line = ui.horizontal(|ui| {
        let square = ui.allocate_space(Vec2::splat(ROW)).1;
        if ui.is_rect_visible(square) {
            mark(ui, square);
        }
        row(ui, title, detail, controls)
    });
    line.inner
}
