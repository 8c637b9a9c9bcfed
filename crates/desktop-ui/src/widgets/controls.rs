//! Fields, choices and switches.

use egui::{
    Align, Color32, ComboBox, Key, Label, Layout, Margin, Response, RichText, Role, Sense, Slider,
    StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use presenter::new_game::{FieldKind, Way};
use referee::{GameSpec, diagram::Piece};

use super::Button;
use crate::{
    boards::PiecePainter,
    look::{Icon, palette, theme::CONTROL},
    shell::{Shell, Shortcut},
};

/// A line of text to type in, as wide as there is room for.
pub(crate) fn field(ui: &mut Ui, edit: TextEdit<'_>, name: &str) -> Response {
    let edit = edit.id_salt(name).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 6));
    ui.add(edit).accessible_name(name)
}

/// Whether Enter was pressed in a field, which then keeps the focus.
pub(crate) fn is_submitted(field: &Response) -> bool {
    let is_submitted = field.lost_focus()
        && field.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    if is_submitted {
        field.request_focus();
    }
    is_submitted
}

/// A label, and a control that takes the rest of the line.
pub(crate) fn labelled<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal(|ui| {
        let width = (ui.available_width() * 0.42).round();
        ui.allocate_ui_with_layout(
            vec2(width, CONTROL),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_width(width);
                ui.add(Label::new(RichText::new(label).weak()).truncate());
            },
        );
        control(ui)
    });
    line.inner
}

/// A labelled drop-down list. It returns what was newly chosen.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    current: &T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    labelled(ui, label, |ui| drop_down(ui, label, current, choices))
}

/// The same with a label that only screen readers get, as wide as there is room for.
pub(crate) fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    current: &T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let shown =
        choices.iter().find(|(value, _)| value == current).map(|(_, name)| capitalised(name));
    let ink = palette(ui).weak;
    let list = ComboBox::from_id_salt(label)
        .width(ui.available_width())
        .truncate()
        .selected_text(shown.unwrap_or_default())
        .icon(move |ui, rect, _, _| Icon::DOWN.paint(ui.painter(), rect.center(), 15.0, ink))
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let clicked = choices.into_iter().filter(|(value, name)| {
                ui.selectable_label(value == current, capitalised(name)).clicked()
            });
            clicked.fold(None, |_, (value, _)| Some(value))
        });
    list.response.accessible_name(label);
    list.inner.flatten()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The parts that there are, with dots between them.
pub(crate) fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Those lines of the new-game form whose kind `is_wanted`.
pub(crate) fn new_game_form(
    ui: &mut Ui,
    shell: &mut Shell,
    way: Way,
    is_wanted: impl Fn(FieldKind) -> bool,
) {
    let fields = shell.settings.new_game.fields(way, shell.language);
    for field in fields.into_iter().filter(|field| is_wanted(field.kind)) {
        let label = field.label;
        let chosen = if field.kind == FieldKind::Switch {
            let mut is_on = field.chosen == 1;
            labelled(ui, &label, |ui| switch(ui, &label, &mut is_on));
            Some(usize::from(is_on)).filter(|&chosen| chosen != field.chosen)
        } else {
            let names = field.choices.iter().map(|choice| choice.label.clone()).enumerate();
            choice(ui, &label, &field.chosen, names)
        };
        if let Some(chosen) = chosen {
            shell.settings.new_game = field.choices[chosen].form;
        }
    }
}

/// A switch that turns `is_on` over.
pub(crate) fn switch(ui: &mut Ui, label: &str, is_on: &mut bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(38.0, 22.0), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *is_on, label));
    let (palette, on) = (palette(ui), ui.ctx().animate_bool_responsive(response.id, *is_on));
    let off = palette.hovered.lerp_to_gamma(palette.weak, 0.3);
    ui.painter().rect_filled(rect, 11, off.lerp_to_gamma(palette.accent, on));
    ui.painter().circle_filled(
        pos2(rect.left() + 11.0 + 16.0 * on, rect.center().y),
        8.0,
        Color32::WHITE,
    );
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect.expand(1.0),
            12,
            (1.5, palette.accent_text),
            StrokeKind::Outside,
        );
    }
}

/// A labelled slider from 0 to 1.
pub(crate) fn volume(ui: &mut Ui, label: &str, volume: &mut f32) -> Response {
    labelled(ui, label, |ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 20.0;
        ui.visuals_mut().selection.bg_fill = palette(ui).accent;
        ui.add(Slider::new(volume, 0.0..=1.0).show_value(false)).accessible_name(label)
    })
}

/// One piece, by itself.
pub(crate) fn piece_icon(
    ui: &mut Ui,
    shell: &Shell,
    game: GameSpec,
    piece: Option<Piece>,
    size: f32,
) {
    let centre = ui.allocate_space(Vec2::splat(size)).1.center();
    match piece {
        Some(piece) => {
            PiecePainter::new(ui.painter(), game, shell.preferences.pieces, size)
                .draw(piece, centre, 0.0);
        }
        None => _ = ui.painter().circle_stroke(centre, size * 0.38, (1.5, palette(ui).weak)),
    }
}

/// The four buttons that go through a game, and the ply that each leads to.
pub(crate) fn stepper(shell: &Shell, ply: usize, length: usize) -> [(Button, usize); 4] {
    [
        (Icon::FIRST, Shortcut::FIRST, 0),
        (Icon::PREVIOUS, Shortcut::PREVIOUS, ply.saturating_sub(1)),
        (Icon::NEXT, Shortcut::NEXT, length.min(ply + 1)),
        (Icon::LAST, Shortcut::LAST, length),
    ]
    .map(|(icon, keys, to)| {
        (Button::icon(icon, shell.text(keys.message)).shortcut(keys).enabled(to != ply), to)
    })
}
