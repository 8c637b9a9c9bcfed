//! Arrows, labels and marks, which lie over the pieces.

use computer_player::Mark;
use egui::{Color32, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};
use game_records::{Colour, Symbol};
use presenter::study::{Ink, Overlay, sign};
use referee::diagram::{self, Cell, Shade};

use super::{Scene, write_centred};
use crate::look::{fonts, rgb};

const ADVICE: Color32 = rgb(0x0b_7d_8c);
const RED: Color32 = rgb(0xd0_2a_1e);
const BRANCH: Color32 = rgb(0x6b_3f_b5);
const DARK: Color32 = rgb(0x22_1c_17);
const PAPER: Color32 = rgb(0xff_f6_e0);
/// The most characters of a label that are written. More would cover the points beside it.
const LONGEST_LABEL: usize = 4;

/// The colour that stands for a mark, behind white text.
const fn mark_colour(mark: Mark) -> Color32 {
    match mark {
        Mark::Inaccuracy => rgb(0xb0_80_0c),
        Mark::Mistake => rgb(0xd4_62_12),
        Mark::Blunder => RED,
    }
}

/// The colour of an arrow, and its width in units.
fn pen(ink: Ink) -> (Color32, f32) {
    let (colour, opacity, width) = match ink {
        Ink::Drawn(Colour::Green) | Ink::Better => (rgb(0x15_80_2b), 0.85, 0.15),
        Ink::Drawn(Colour::Red) | Ink::Mistake => (RED, 0.85, 0.15),
        Ink::Drawn(Colour::Blue) => (rgb(0x14_4f_c4), 0.85, 0.15),
        Ink::Drawn(Colour::Yellow) => (rgb(0xff_d2_1f), 0.92, 0.15),
        Ink::Advice => (ADVICE, 0.88, 0.15),
        Ink::Alternative => (ADVICE, 0.48, 0.1),
        Ink::FollowedBranch => (BRANCH, 0.85, 0.1),
        Ink::OtherBranch => (BRANCH, 0.45, 0.07),
    };
    (colour.gamma_multiply(opacity), width)
}

impl Scene<'_> {
    /// Advice, the best first: an arrow for a piece, and a numbered disc for a stone.
    pub(super) fn arrows(&self, moves: &[String]) {
        let moves = moves.iter().filter_map(|text| self.diagram.legal_move(text));
        for (rank, mv) in moves.enumerate().collect::<Vec<_>>().into_iter().rev() {
            let ink = if rank == 0 { Ink::Advice } else { Ink::Alternative };
            match mv.path[..] {
                [point] => {
                    self.token(self.layout.at(point), 0.36, pen(ink).0, &(rank + 1).to_string());
                }
                _ => self.arrow(&mv.path, ink),
            }
        }
    }

    pub(super) fn overlays(&self, overlays: &[Overlay]) {
        let unit = self.layout.unit;
        for overlay in overlays {
            match *overlay {
                Overlay::Arrow(ref path, ink) => self.arrow(path, ink),
                Overlay::Symbol(cell, ref symbol) => self.symbol(cell, symbol),
                Overlay::Branch { cell, piece, is_followed } => {
                    let (fill, rim) = stone_colours(piece);
                    let at = self.layout.at(cell);
                    self.painter.circle(at, 0.2 * unit, fill, (0.025 * unit, rim));
                    if is_followed {
                        self.painter.circle_stroke(at, 0.43 * unit, (0.07 * unit, BRANCH));
                    }
                }
                Overlay::WinRate { cell, percent, is_best } => {
                    let fill = if is_best { ADVICE } else { rgb(0x5d_6f_73) };
                    self.token(self.layout.at(cell), 0.46, fill, &format!("{percent}%"));
                }
                Overlay::Step { cell, piece, number } => {
                    let (fill, ink) = stone_colours(piece);
                    let at = self.layout.at(cell);
                    self.painter.circle(at, 0.4 * unit, fill, (0.1 * unit, ADVICE));
                    self.fitted(at, 0.32, &number.to_string(), ink);
                }
                Overlay::Verdict(cell, mark) => {
                    let corner = self.layout.at(cell) + vec2(0.36, -0.36) * unit;
                    let radius = (10.0 / unit).max(0.22);
                    self.painter.circle_filled(corner, radius * unit + 1.5, Color32::WHITE);
                    self.token(corner, radius, mark_colour(mark), sign(mark));
                }
            }
        }
    }

    /// A disc of so many units, with white writing on it.
    fn token(&self, centre: Pos2, radius: f32, fill: Color32, text: &str) {
        self.painter.circle_filled(centre, radius * self.layout.unit, fill);
        self.fitted(centre, radius, text, Color32::WHITE);
    }

    /// Writes text as large as fits in a circle of so many units.
    fn fitted(&self, centre: Pos2, radius: f32, text: &str, ink: Color32) {
        let radius = radius * self.layout.unit;
        let font = |size| fonts::label(self.painter.ctx(), size);
        let trial = self.painter.layout_no_wrap(text.into(), font(20.0), ink);
        let size = (20.0 * 1.7 * radius / trial.size().x).min(1.3 * radius);
        write_centred(self.painter, centre, text, font(size.round().max(6.0)), ink);
    }

    fn symbol(&self, cell: Cell, symbol: &Symbol) {
        let (centre, unit) = (self.layout.at(cell), self.layout.unit);
        let piece = self.diagram.piece(cell);
        let ink = if piece.is_some_and(is_dark) { Color32::WHITE } else { rgb(0xa3_1c_12) };
        let (stroke, reach) = (Stroke::new(0.07 * unit, ink), 0.25 * unit);
        match symbol {
            Symbol::Label(text) => {
                // The lines of the board, or a stone's number, would run through the writing.
                let ground = if piece.is_some_and(is_dark) { DARK } else { PAPER };
                self.painter.circle_filled(centre, 0.37 * unit, ground);
                let text: String = text.trim().chars().take(LONGEST_LABEL).collect();
                self.fitted(centre, 0.4, &wire_protocol::printable(&text), ink);
            }
            Symbol::Circle => _ = self.painter.circle_stroke(centre, reach, stroke),
            Symbol::Cross => {
                for arm in [vec2(reach, reach), vec2(reach, -reach)] {
                    self.painter.line_segment([centre - arm, centre + arm], stroke);
                }
            }
            Symbol::Square => {
                let square = self.layout.square(cell).shrink(unit / 2.0 - reach);
                self.painter.rect_stroke(square, 0, stroke, StrokeKind::Middle);
            }
            Symbol::Triangle => {
                let corner =
                    |degrees: f32| centre + Vec2::angled(degrees.to_radians()) * 0.33 * unit;
                self.painter
                    .add(Shape::closed_line([30.0, 150.0, 270.0].map(corner).into(), stroke));
            }
        }
    }

    fn arrow(&self, path: &[Cell], ink: Ink) {
        let ((colour, width), unit) = (pen(ink), self.layout.unit);
        let width = width * unit;
        let mut points: Vec<_> = path.iter().map(|&cell| self.layout.at(cell)).collect();
        match points[..] {
            [] => return,
            [centre] => {
                self.painter.circle_stroke(centre, 0.42 * unit, (0.65 * width, colour));
                return;
            }
            [first, second, ..] => points[0] += (second - first).normalized() * 0.28 * unit,
        }
        let [.., before, tip] = &mut points[..] else { return };
        let (point, heading) = (*tip, (*tip - *before).normalized() * width);
        *tip -= heading * 2.5;
        let head = vec![point, *tip - heading.rot90() * 1.5, *tip + heading.rot90() * 1.5];
        self.painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
        self.painter.add(Shape::line(points, (width, colour)));
    }
}

fn is_dark(piece: diagram::Piece) -> bool {
    piece.shape == diagram::Shape::Stone(Shade::Black)
}

/// The fill of a disc that stands for `piece`, and a colour that shows against it.
fn stone_colours(piece: diagram::Piece) -> (Color32, Color32) {
    if is_dark(piece) { (DARK, PAPER) } else { (Color32::WHITE, DARK) }
}
