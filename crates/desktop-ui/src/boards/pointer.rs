//! Clicking and dragging.

use egui::{Event, PointerButton, Popup, Pos2, Response};
use presenter::selection::{Pick, Selection};
use referee::diagram::Cell;

use super::Layout;

/// What the pointer holds, from a press to its release.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Drag {
    #[default]
    Empty,
    /// A piece, which this press selected.
    JustSelected(Cell),
    /// A piece that was already selected, and that a plain click puts down.
    AlreadySelected(Cell),
    /// A new piece, which is played only if the button is let go on the same point.
    Placing(Cell),
}

/// Each press (`true`) and release of the main button in this frame. Taking them one by one loses
/// no click, however slowly frames come.
pub(crate) fn button_events(response: &Response) -> Vec<(bool, Pos2)> {
    let context = &response.ctx;
    let is_reachable =
        response.enabled() && response.contains_pointer() && !Popup::is_any_open(context);
    let to_layer = context.layer_transform_from_global(response.layer_id).unwrap_or_default();
    let event = |event: &Event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
            (is_reachable || !pressed).then_some((pressed, to_layer * pos))
        }
        _ => None,
    };
    context.input(|input| input.events.iter().filter_map(event).collect())
}

impl Drag {
    /// The piece that follows the pointer.
    pub(super) fn held(self) -> Option<Cell> {
        match self {
            Self::JustSelected(cell) | Self::AlreadySelected(cell) => Some(cell),
            Self::Empty | Self::Placing(_) => None,
        }
    }

    /// Follows the pointer. Returns the pick that it led to, and whether that ended a drag.
    pub(super) fn follow(
        &mut self,
        response: &Response,
        layout: &Layout,
        selection: &mut Selection,
    ) -> Option<(Pick, bool)> {
        let mut last = None;
        for (is_press, position) in button_events(response) {
            let cell = layout.cell_at(&selection.diagram().board, position);
            let pick =
                if is_press { self.press(cell, selection) } else { self.release(cell, selection) };
            match pick {
                Some(Pick::Play(_)) => return pick.map(|pick| (pick, !is_press)),
                Some(pick) => last = Some((pick, !is_press)),
                None => {}
            }
        }
        last
    }

    fn press(&mut self, cell: Option<Cell>, selection: &mut Selection) -> Option<Pick> {
        let Some(cell) = cell else { return selection.clear().then_some(Pick::Changed) };
        if selection.diagram().next_piece.is_some() {
            *self = Self::Placing(cell);
            return None;
        }
        if selection.selected() == Some(cell) {
            *self = Self::AlreadySelected(cell);
            return None;
        }
        let pick = selection.pick(cell);
        *self =
            if selection.selected() == Some(cell) { Self::JustSelected(cell) } else { Self::Empty };
        Some(pick)
    }

    fn release(&mut self, cell: Option<Cell>, selection: &mut Selection) -> Option<Pick> {
        let (drag, cell) = (std::mem::take(self), cell?);
        let is_meant = match drag {
            Self::Empty => false,
            Self::Placing(pressed) => pressed == cell,
            Self::AlreadySelected(from) if from == cell => true,
            // A piece that is dropped on one of its own side goes back.
            Self::JustSelected(from) | Self::AlreadySelected(from) => {
                selection.diagram().owner(cell) != selection.diagram().owner(from)
            }
        };
        is_meant.then(|| selection.pick(cell))
    }
}
