//! Aids for the player who is choosing a move: the piece that made it illegal, and a premove.

use egui::{Color32, FontId, Pos2, vec2};
use presenter::table::Premove;
use referee::diagram::{Cell, Piece};

use super::{Scene, material::glow, write_centred};
use crate::look::rgb;

const OBSTACLE: Color32 = rgb(0xe0_24_1a);
const PREMOVE: Color32 = rgb(0x7a_3f_c4);

impl Scene<'_> {
    /// Rings the piece that a refusal is about, and tags it if the refusal names its point.
    pub(super) fn obstacle(&self, cell: Cell, is_named: bool) {
        let (centre, unit) = (self.layout.at(cell), self.layout.unit);
        self.painter.circle_stroke(centre, 0.47 * unit, (0.14 * unit, Color32::WHITE));
        self.painter.circle_stroke(centre, 0.48 * unit, (0.09 * unit, OBSTACLE));
        let tag = centre + vec2(0.38, -0.38) * unit;
        let text = if is_named { self.diagram.board.name(cell) } else { "!" };
        self.painter.circle(tag, 0.2 * unit, OBSTACLE, (0.03 * unit, Color32::WHITE));
        write_centred(
            self.painter,
            tag,
            text,
            FontId::proportional((0.23 * unit).round().max(1.0)),
            Color32::WHITE,
        );
    }

    /// A move that is chosen in advance. The piece in hand follows the `pointer` while it is dragged,
    /// and a placement puts down `stone`.
    pub(crate) fn premove(&self, premove: Premove, stone: Option<Piece>, pointer: Option<Pos2>) {
        let unit = self.layout.unit;
        let ring = |cell| {
            self.painter.circle_stroke(self.layout.at(cell), 0.46 * unit, (0.07 * unit, PREMOVE));
        };
        match premove {
            Premove::None => {}
            Premove::Selected(from) => {
                ring(from);
                if let Some((piece, pointer)) = self.diagram.piece(from).zip(pointer) {
                    self.piece_painter().ghost(piece, self.layout.rect.clamp(pointer), 0.8);
                }
            }
            Premove::Set { from, to } => {
                glow(
                    self.painter,
                    self.layout.at(to),
                    0.55 * unit,
                    0.7,
                    PREMOVE.gamma_multiply(0.3),
                );
                if let Some(piece) = from.map_or(stone, |from| self.diagram.piece(from)) {
                    self.piece_painter().ghost(piece, self.layout.at(to), 0.55);
                }
                from.into_iter().chain([to]).for_each(ring);
            }
        }
    }
}
