//! Dividing a screen into columns.

use egui::{Rect, Vec2, vec2};

const GAP: f32 = 16.0;

/// A board with a column beside it, and one on its other side where there is room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns {
    pub(crate) extra: Option<Rect>,
    pub(crate) board: Rect,
    pub(crate) side: Rect,
}

impl Columns {
    pub(crate) fn new(space: Rect, aspect_ratio: f32, wants_extra: bool) -> Self {
        const NARROWEST: f32 = 270.0;
        /// The share of a board's height that is not its near edge.
        const FACE: f32 = 0.99;

        // The board comes first, and the columns share what it leaves.
        let widest = space.height() * FACE * aspect_ratio;
        let has_extra = wants_extra && space.width() - 2.0 * (NARROWEST + GAP) >= widest * 0.86;
        let count = if has_extra { 2.0 } else { 1.0 };
        let width = ((space.width() - widest) / count - GAP).clamp(NARROWEST, 360.0).floor();
        let board = widest.min(space.width() - count * (width + GAP)).floor();
        // The columns end where the board does, unless that would cramp them.
        let height = (board / aspect_ratio / FACE).max(600.0).min(space.height());
        let whole = placed(space, vec2(board + count * (width + GAP), height));

        let side = whole.with_min_x(whole.right() - width);
        let across = side.left() - GAP - board..=side.left() - GAP;
        Self {
            extra: has_extra.then(|| whole.with_max_x(whole.left() + width)),
            board: Rect::from_x_y_ranges(across, whole.top()..=whole.top() + height * FACE),
            side,
        }
    }

    /// A main column and a narrow one, which are no taller than `tallest`.
    pub(crate) fn page(space: Rect, tallest: f32) -> (Rect, Rect) {
        let page = placed(space, space.size().min(vec2(1320.0, tallest)));
        let side = (page.width() * 0.29).clamp(290.0, 360.0).round();
        (page.with_max_x(page.right() - side - GAP), page.with_min_x(page.right() - side))
    }
}

/// A little above the middle of `space`, where the eye expects the middle to be.
fn placed(space: Rect, size: Vec2) -> Rect {
    let corner = space.min + (space.size() - size) * vec2(0.5, 0.35);
    Rect::from_min_size(corner.round(), size.round())
}
