//! Pieces of every shape.

use egui::{Color32, FontId, Painter, Pos2, Vec2, vec2};
use referee::{
    GameSpec, Seat,
    diagram::{Carving, Piece, Shade, Shape},
};
use serde::{Deserialize, Serialize};

use super::{
    Art,
    material::{LIGHT, darker, glow, lighter, shaded_disc, shadow},
    scene::write_centred,
};
use crate::look::{
    Part::{self, Disc, Fill, Line, Ring},
    Pen, fonts, rgb,
};

/// Pieces with a smaller radius are too small for a shadow to show.
const SMALLEST_SHADOW: f32 = 4.0;
const IVORY: Color32 = rgb(0xf8_ea_c9);
const CINNABAR: Color32 = rgb(0xb8_22_18);
const LACQUER: Color32 = rgb(0x22_20_1f);

#[rustfmt::skip]
pub(super) const CROWN: &[Part] = &[
    Fill(&[(3.4, 7.), (13., 15.4), (5.6, 15.8)]),
    Fill(&[(20.6, 7.), (18.4, 15.8), (11., 15.4)]),
    Fill(&[(12., 4.4), (17., 15.6), (7., 15.6)]),
    Fill(&[(5.2, 13.6), (18.8, 13.6), (18.3, 16.2), (5.7, 16.2)]),
    Disc((3.6, 7.), 1.5), Disc((12., 4.2), 1.6), Disc((20.4, 7.), 1.5),
    Line(2.2, &[(6.6, 18.6), (17.4, 18.6)]),
];

/// What is on the faces of pieces that have characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PieceSet {
    /// Chinese characters. Where no font has them, pictures are drawn.
    #[default]
    Characters,
    /// Pictures.
    Pictures,
}

/// The look of a camp, and of the marbles that start in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct CampColour {
    pub(super) colour: Color32,
    /// Tells the marbles apart where their colours do not.
    emblem: &'static [Part],
}

/// Clockwise from the bottom.
#[rustfmt::skip]
pub(super) const CAMPS: [CampColour; 6] = [
    CampColour { colour: rgb(0xd2_2f_27), emblem: &[Disc((12., 12.), 5.6)] },
    CampColour { colour: rgb(0xe5_94_00), emblem: &[Fill(&[(12., 3.), (20., 17.), (4., 17.)])] },
    CampColour { colour: rgb(0x1c_94_4e), emblem: &[Fill(&[(6., 6.), (18., 6.), (18., 18.), (6., 18.)])] },
    CampColour { colour: rgb(0x1d_66_d2), emblem: &[Line(3.8, &[(12., 5.5), (12., 18.5)]), Line(3.8, &[(5.5, 12.), (18.5, 12.)])] },
    CampColour { colour: rgb(0x8c_3f_c0), emblem: &[Ring((12., 12.), 6.8, 3.2)] },
    CampColour { colour: rgb(0x3c_46_50), emblem: &[Line(4.6, &[(5.5, 12.), (18.5, 12.)])] },
];

impl CampColour {
    pub(super) fn of(seat: Seat, seats: usize) -> Self {
        CAMPS[presenter::camp_colour(seat, seats)]
    }
}

/// One game's pieces, at one size.
#[derive(Clone, Copy)]
pub(crate) struct PiecePainter<'a> {
    painter: &'a Painter,
    seats: usize,
    faces: PieceSet,
    art: Art,
    unit: f32,
}

impl<'a> PiecePainter<'a> {
    /// Pieces for cells that are `unit` apart.
    pub(crate) fn new(painter: &'a Painter, game: GameSpec, faces: PieceSet, unit: f32) -> Self {
        Self { painter, seats: game.seats(), faces, art: Art::of(game), unit }
    }

    /// Draws a piece that `lift` raises from 0 on the board to 1 in the hand.
    pub(crate) fn draw(&self, piece: Piece, at: Pos2, lift: f32) {
        let radius = self.unit
            * (1.0 + 0.08 * lift)
            * match piece.shape {
                Shape::Carved(_) => 0.445,
                Shape::Stone(_) => 0.468,
                Shape::Marble(_) => 0.405,
                Shape::Man(_) | Shape::King(_) => 0.385,
            };
        if radius > SMALLEST_SHADOW {
            shadow(self.painter, at, radius, lift);
        }
        let at = at - vec2(0.0, 0.05 * self.unit * lift);
        match piece.shape {
            Shape::Carved(carving) => self.carved(carving, piece.role, at, radius),
            Shape::Stone(colour) => self.stone(colour, at, radius),
            Shape::Marble(seat) => self.marble(CampColour::of(seat, self.seats), at, radius),
            Shape::Man(colour) => self.man(colour, false, at, radius),
            Shape::King(colour) => self.man(colour, true, at, radius),
        }
    }

    /// The one colour by which a piece's side is known.
    pub(crate) fn colour(&self, piece: Piece) -> Color32 {
        match piece.shape {
            Shape::Carved(carving) if carving.is_red => CINNABAR,
            Shape::Marble(seat) => CampColour::of(seat, self.seats).colour,
            Shape::Stone(Shade::White) | Shape::Man(Shade::White) | Shape::King(Shade::White) => {
                Color32::WHITE
            }
            Shape::Carved(_) | Shape::Stone(_) | Shape::Man(_) | Shape::King(_) => LACQUER,
        }
    }

    /// Draws a piece through which the board shows.
    pub(crate) fn ghost(&self, piece: Piece, at: Pos2, opacity: f32) {
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity);
        PiecePainter { painter: &painter, ..*self }.draw(piece, at, 0.0);
    }

    /// A turned disc, seen from a little in front. Returns the middle of its face.
    fn counter(&self, at: Pos2, radius: f32, face: Color32, side: Color32) -> Pos2 {
        let depth = vec2(0.0, radius * 0.06);
        self.painter.circle_filled(at + depth, radius, darker(side, 0.3));
        self.painter.circle_filled(at, radius, side);
        let bevel = face.lerp_to_gamma(side, 0.7);
        let stops = [
            (0.0, lighter(face, 0.16)),
            (0.6, face),
            (0.88, face.lerp_to_gamma(side, 0.16)),
            (1.0, bevel),
        ];
        shaded_disc(self.painter, at - depth, radius, LIGHT, &stops);
        at - depth
    }

    fn carved(&self, carving: Carving, role: &str, at: Pos2, radius: f32) {
        let is_red = carving.is_red;
        let ink = if is_red { CINNABAR } else { LACQUER };
        let centre = self.counter(at, radius, IVORY, rgb(0xb9_88_48));
        // The lower wall of anything carved catches the light.
        let (lit, glint) =
            (centre + Vec2::splat((radius * 0.03).max(0.5)), Color32::from_white_alpha(190));
        if self.faces == PieceSet::Characters && fonts::has_chinese(self.painter.ctx()) {
            let font = fonts::carved(self.painter.ctx(), (self.unit * 0.53).round().max(1.0));
            let character = carving.character.to_string();
            for (centre, ink) in [(lit, glint), (centre, ink)] {
                self.painter.circle_stroke(
                    centre,
                    radius * 0.79,
                    (radius * 0.04, ink.gamma_multiply(0.8)),
                );
                write_centred(self.painter, centre, &character, font.clone(), ink);
            }
            return;
        }
        // Both sides have the same pictures, so Black's are light on dark.
        self.painter.circle_stroke(centre, radius * 0.8, (radius * 0.04, ink));
        let (ink, background) = if is_red { (ink, IVORY) } else { (IVORY, ink) };
        if !is_red {
            self.painter.circle_filled(centre, radius * 0.82, background);
        }
        let Some(pictogram) = (self.art.pictogram)(role) else {
            let font = FontId::proportional(radius.round().max(1.0));
            return write_centred(self.painter, centre, &carving.letter.to_string(), font, ink);
        };
        Pen { centre, size: radius * 1.3, ink, background }.draw(self.painter, pictogram);
    }

    fn stone(&self, colour: Shade, at: Pos2, radius: f32) {
        let shades = match colour {
            Shade::Black => [0x7a_7e_85, 0x4a_4d_53, 0x20_21_24, 0x08_08_0a],
            Shade::White => [0xff_ff_ff, 0xfc_fb_f8, 0xe9_e6_de, 0xb4_af_a4],
        };
        let places = [0.0, 0.22, 0.62, 1.0];
        let stops: [_; 4] = std::array::from_fn(|stop| (places[stop], rgb(shades[stop])));
        shaded_disc(self.painter, at, radius, LIGHT, &stops);
    }

    fn marble(&self, camp: CampColour, at: Pos2, radius: f32) {
        let colour = camp.colour;
        let stops = [
            (0.0, lighter(colour, 0.45)),
            (0.45, colour),
            (0.82, darker(colour, 0.22)),
            (1.0, darker(colour, 0.52)),
        ];
        shaded_disc(self.painter, at, radius, LIGHT, &stops);
        // Glass gathers the light again on its far side.
        glow(
            self.painter,
            at - LIGHT * radius * 0.85,
            radius * 0.48,
            0.1,
            lighter(colour, 0.5).gamma_multiply(0.55),
        );
        let ink = lighter(colour, 0.86);
        Pen { centre: at, size: radius * 1.08, ink, background: colour }
            .draw(self.painter, camp.emblem);
        glow(
            self.painter,
            at + LIGHT * radius * 1.12,
            radius * 0.26,
            0.25,
            Color32::from_white_alpha(215),
        );
    }

    fn man(&self, colour: Shade, is_king: bool, at: Pos2, radius: f32) {
        let (face, side, gold) = match colour {
            Shade::White => (rgb(0xf7_ef_dc), rgb(0xb3_9d_74), rgb(0xa8_70_12)),
            Shade::Black => (rgb(0x35_31_30), rgb(0x12_10_10), rgb(0xec_c2_5c)),
        };
        let stacked = vec2(0.0, if is_king { radius * 0.08 } else { 0.0 });
        if is_king {
            self.counter(at + stacked, radius, face, side);
        }
        let centre = self.counter(at - stacked, radius, face, side);
        for ring in [0.74, 0.52, 0.3].into_iter().take(if is_king { 1 } else { 3 }) {
            let width = radius * 0.04;
            self.painter.circle_stroke(
                centre + Vec2::splat(width * 0.7),
                radius * ring,
                (width, lighter(face, 0.2)),
            );
            self.painter.circle_stroke(
                centre,
                radius * ring,
                (width, face.lerp_to_gamma(side, 0.7)),
            );
        }
        if is_king {
            Pen { centre, size: radius * 1.15, ink: gold, background: face }
                .draw(self.painter, CROWN);
        }
    }
}
