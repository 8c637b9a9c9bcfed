//! Drawing arrows and circles with the right button.

use egui::{Event, Modifiers, PointerButton};
use game_records::{Colour, Drawing};
use presenter::study::{Ink, Overlay};
use referee::diagram::Cell;

use crate::boards::{Board, BoardResponse};

/// The arrow that is being drawn, if one is.
#[derive(Debug, Default)]
pub(super) struct Sketch(Option<Stroke>);

#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: Cell,
    to: Cell,
    colour: Colour,
}

/// The colour that the modifier keys choose, as on lichess.
fn colour(keys: Modifiers) -> Colour {
    match (keys.shift, keys.command || keys.alt) {
        (false, false) => Colour::Green,
        (true, false) => Colour::Red,
        (false, true) => Colour::Blue,
        (true, true) => Colour::Yellow,
    }
}

impl Sketch {
    pub(super) fn overlay(&self) -> Option<Overlay> {
        self.0.map(|Stroke { from, to, colour }| Overlay::between(from, to, Ink::Drawn(colour)))
    }

    /// Follows the pointer, and returns a drawing once it is finished. With a piece in hand, a right
    /// click only puts that down.
    pub(super) fn follow(
        &mut self,
        board: &Board,
        shown: &BoardResponse,
        is_piece_in_hand: bool,
    ) -> Option<Drawing> {
        let (context, mut finished) = (&shown.response.ctx, None);
        let can_begin = shown.response.contains_pointer() && !is_piece_in_hand;
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    button: PointerButton::Secondary,
                    pos,
                    pressed,
                    modifiers,
                } => {
                    let (cell, colour) = (board.cell_at(shown, pos), colour(modifiers));
                    if pressed {
                        self.0 =
                            cell.filter(|_| can_begin).map(|to| Stroke { from: to, to, colour });
                    } else {
                        finished = self.0.take().zip(cell);
                    }
                }
                Event::PointerMoved(pos) if let Some(stroke) = &mut self.0 => {
                    stroke.to = board.cell_at(shown, pos).unwrap_or(stroke.to);
                }
                _ => continue,
            }
            context.request_repaint();
        }
        let (Stroke { from, colour, .. }, to) = finished?;
        Drawing::new(&board.selection().diagram().board, from, to, colour)
    }
}
