//! Pieces. Each side's differ by more than colour.

use presenter::{Language, camp_colour, table::taken_by};
use ratatui::style::{Color, Style};
use referee::{
    Game, GameSpec, Seat,
    diagram::{Carving, Cell, Piece, Shade, Shape},
};

use super::{Painter, surface::WOOD};
use crate::{
    board::letter,
    screen::{
        canvas::width,
        look::{Look, Pieces},
    },
};

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const RED: Color = Color::Indexed(160);
const IVORY: Color = Color::Indexed(230);
const GOLD: Color = Color::Indexed(172);
/// Each seat's marble, and the same in ASCII.
const MARBLES: [(char, char); 6] =
    [('●', 'A'), ('▲', 'B'), ('■', 'C'), ('◆', 'D'), ('★', 'E'), ('▼', 'F')];
/// The colours that the other screens give the camps, clockwise from the bottom.
const CAMP_COLORS: [u8; 6] = [160, 136, 28, 26, 91, 237];

/// A piece as this terminal draws it.
pub(super) struct Glyph {
    face: String,
    /// The face's colour where it stands straight on the board.
    color: Color,
    /// The colours of the face and of the disc, where there is room for one.
    on_disc: (Color, Color),
}

impl Glyph {
    pub(super) fn of(shape: Shape, game: GameSpec, look: Look) -> Self {
        let choose = |fancy, ascii| if look.pieces == Pieces::Ascii { ascii } else { fancy };
        let (face, color, on_disc) = match shape {
            Shape::Carved(carving) => {
                let color = if carving.is_red { RED } else { BLACK };
                (carved_face(carving, look), color, (color, IVORY))
            }
            Shape::Stone(Shade::Black) => (choose('●', letter(shape)), BLACK, (BLACK, BLACK)),
            Shape::Stone(Shade::White) => (
                choose(if look.has_color { '●' } else { '○' }, letter(shape)),
                WHITE,
                (WHITE, WHITE),
            ),
            Shape::Marble(seat) => {
                let (fancy, ascii) = MARBLES[seat.index()];
                let color = CAMP_COLORS[camp_colour(seat, game.seats())];
                (choose(fancy, ascii), Color::Indexed(color), (WHITE, Color::Indexed(color)))
            }
            Shape::Man(side) | Shape::King(side) => {
                let (disc, ring) = if side == Shade::Black { (BLACK, 240) } else { (WHITE, 248) };
                let (face, ink) = match shape {
                    _ if !look.has_blocks() => (letter(shape), disc),
                    Shape::King(_) => ('★', GOLD),
                    _ => ('○', Color::Indexed(ring)),
                };
                (face, disc, (ink, disc))
            }
        };
        Self { face: face.into(), color, on_disc }
    }
}

fn carved_face(carving: Carving, look: Look) -> char {
    match look.pieces {
        Pieces::Characters if !look.has_color => carving.character,
        Pieces::Characters if look.language == Language::Simplified => carving.simplified,
        Pieces::Characters => carving.traditional,
        Pieces::Letters | Pieces::Ascii => carving.letter,
    }
}

/// One of `seat`'s pieces, to stand beside their name.
pub(in crate::screen) fn badge(game: &Game, seat: Seat, look: Look) -> (String, Style) {
    let Some(piece) = game.emblem(game.side(seat)) else { return (" ? ".into(), Style::new()) };
    let Glyph { face, color, .. } = Glyph::of(piece.shape, game.spec(), look);
    let (face, background) = match piece.shape {
        Shape::Man(_) if look.has_blocks() => ("●", WOOD),
        Shape::Stone(_) | Shape::Man(_) | Shape::King(_) => (face.as_str(), WOOD),
        Shape::Marble(_) | Shape::Carved(_) => (face.as_str(), IVORY),
    };
    (format!(" {face} "), Style::new().fg(color).bg(background))
}

/// The pieces that `seat` has taken, each kind once with its count.
pub(in crate::screen) fn taken(game: &Game, seat: Seat, look: Look) -> Vec<String> {
    let counted = |(piece, count): (Piece, usize)| {
        let Glyph { face, .. } = Glyph::of(piece.shape, game.spec(), look);
        if count > 1 { format!("{face}{count}") } else { face }
    };
    taken_by(game, seat).into_iter().map(counted).collect()
}

impl Painter<'_, '_> {
    pub(super) fn glyph(&self, shape: Shape) -> Glyph {
        Glyph::of(shape, self.view.selection.game().spec(), self.canvas.look)
    }

    /// The blank on each side of a face, inside its disc.
    fn padding(&self) -> u16 {
        u16::from(self.scale.down >= 3)
    }

    pub(super) fn has_discs(&self) -> bool {
        self.canvas.look.has_blocks() && self.spacing() >= 4 && self.scale.down >= 2
    }

    /// The columns just left and right of what stands on `cell`.
    pub(super) fn flanks(&self, cell: Cell) -> (u16, u16) {
        let glyph = self.diagram.piece(cell).map(|piece| self.glyph(piece.shape));
        let (x, padding) = (self.center(cell).0, self.padding());
        (x - 1 - padding, x + glyph.map_or(1, |glyph| width(&glyph.face)) + padding)
    }

    pub(super) fn piece(&mut self, cell: Cell, glyph: &Glyph) {
        let ((x, y), (left, right)) = (self.center(cell), self.flanks(cell));
        if !self.has_discs() {
            let blank = " ".repeat((right - left + 1).into());
            if self.spacing() >= 3 {
                self.put(left, y, &blank, Style::new());
            }
            return self.put(x, y, &glyph.face, Style::new().fg(glyph.color).bold());
        }
        let ((ink, disc), inner) = (glyph.on_disc, usize::from(right - left - 1));
        let rim = Style::new().fg(disc);
        self.put(left, y, "▐", rim);
        self.put(right, y, "▌", rim);
        self.put(left + 1, y, &" ".repeat(inner), rim.bg(disc));
        self.put(x, y, &glyph.face, Style::new().fg(ink).bold());
        self.color_rim(cell, disc);
    }

    /// Draws the top and bottom of a large disc.
    pub(super) fn color_rim(&mut self, cell: Cell, color: Color) {
        let ((_, y), (left, right)) = (self.center(cell), self.flanks(cell));
        if self.has_discs() && self.padding() > 0 {
            for (y, half) in [(y - 1, "▄"), (y + 1, "▀")] {
                self.put(
                    left + 1,
                    y,
                    &half.repeat((right - left - 1).into()),
                    Style::new().fg(color),
                );
            }
        }
    }
}
