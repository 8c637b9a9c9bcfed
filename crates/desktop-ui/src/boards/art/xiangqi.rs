//! Xiangqi's board, and its pictorial set.

use std::f32::consts::TAU;

use egui::vec2;

use super::Art;
use crate::{
    boards::{Scene, material::Wood, pieces::CROWN},
    look::Part::{self, Cut, Disc, Fill, Line, Ring},
};

pub(super) const ART: Art = Art {
    is_featured: true,
    wood: Wood::ELM,
    margin: vec2(0.8, 1.0),
    label_distance: vec2(0.63, 0.74),
    label_size: 0.22,
    frame: (0.08, 0.042),
    pictogram,
    ornament: ripples,
    ..Art::PLAIN
};

/// The water of the river.
fn ripples(scene: &Scene<'_>) {
    let (middle, unit) = (scene.layout.rect.center(), scene.layout.unit);
    for (left, down) in [(-3.1, -0.14), (-2.8, 0.14), (0.8, -0.14), (1.1, 0.14)] {
        let ripple = (0..=48_u8).map(|step| f32::from(step) / 24.0);
        let ripple =
            ripple.map(|x| middle + unit * vec2(left + x, down + 0.06 * (x * 1.5 * TAU).sin()));
        scene.painter.line(ripple.collect(), (0.03 * unit, ART.wood.ink.gamma_multiply(0.5)));
    }
}

fn pictogram(role: &str) -> Option<&'static [Part]> {
    Some(match role {
        "general" => CROWN,
        "advisor" => SHIELD,
        "elephant" => ELEPHANT,
        "horse" => HORSE,
        "chariot" => WHEEL,
        "cannon" => CANNON,
        "soldier" => SOLDIER,
        _ => return None,
    })
}

/// The advisor's shield. Its cross stands for the palace's diagonals, along which the advisor
/// moves.
#[rustfmt::skip]
const SHIELD: &[Part] = &[
    Fill(&[(12., 2.6), (19.4, 5.2), (19.4, 12.), (18.4, 15.6), (16., 19.), (12., 22.), (8., 19.), (5.6, 15.6), (4.6, 12.), (4.6, 5.2)]),
    Cut(&Line(1.7, &[(8.8, 8.2), (15.2, 14.8)])),
    Cut(&Line(1.7, &[(15.2, 8.2), (8.8, 14.8)])),
];

#[rustfmt::skip]
const ELEPHANT: &[Part] = &[
    Line(10.4, &[(12.5, 11.2), (15.6, 11.4)]),
    Disc((7.2, 9.2), 4.3),
    Line(2.5, &[(4.3, 9.5), (3.4, 12.5), (3.2, 15.4), (3.9, 17.2), (5.2, 17.6)]),
    Fill(&[(8.3, 12.), (12.2, 12.), (11.9, 20.), (8.5, 20.)]),
    Fill(&[(16.2, 12.), (20.7, 12.), (19.8, 20.), (16.4, 20.)]),
    Line(0.9, &[(20.4, 10.), (21.9, 12.4), (22., 14.6)]),
    Cut(&Disc((5.9, 8.6), 0.75)),
    Cut(&Line(0.8, &[(10.4, 6.2), (11.9, 7.8), (12.1, 10.), (11., 12.), (9.2, 12.6), (8.2, 11.4)])),
];

#[rustfmt::skip]
const HORSE: &[Part] = &[
    Fill(&[(13., 5.), (16.2, 6.6), (18.4, 9.8), (19.3, 14.), (19., 20.6), (7.4, 20.6), (8.4, 17.), (11., 11.)]),
    Fill(&[(10.6, 4.6), (14., 5.4), (14., 10.6), (6.4, 14.4), (4.4, 13.8), (3.5, 11.8), (7.6, 6.4)]),
    Fill(&[(10.2, 1.9), (13.8, 5.8), (9.4, 6.)]),
    Cut(&Disc((9., 8.2), 0.85)),
    Cut(&Line(0.8, &[(14.4, 7.6), (16.2, 10.4), (17., 14.), (16.9, 18.4)])),
];

#[rustfmt::skip]
const WHEEL: &[Part] = &[
    Ring((12., 12.), 8.2, 2.5),
    Line(1.4, &[(12., 4.), (12., 20.)]), Line(1.4, &[(4., 12.), (20., 12.)]),
    Line(1.4, &[(6.4, 6.4), (17.6, 17.6)]), Line(1.4, &[(17.6, 6.4), (6.4, 17.6)]),
    Disc((12., 12.), 3.), Cut(&Disc((12., 12.), 1.1)),
];

#[rustfmt::skip]
const CANNON: &[Part] = &[
    Fill(&[(4.6, 10.), (18.4, 4.7), (20., 8.2), (7.4, 16.)]),
    Disc((6., 13.), 3.3), Disc((2.4, 14.7), 1.1),
    Line(1.7, &[(18.5, 4.2), (20.5, 8.5)]),
    Line(2., &[(12., 16.), (5.4, 19.6)]),
    Cut(&Disc((12.6, 15.6), 5.4)),
    Ring((12.6, 15.6), 3.7, 1.8), Disc((12.6, 15.6), 1.3),
];

#[rustfmt::skip]
const SOLDIER: &[Part] = &[
    Fill(&[(12., 2.6), (19., 8.2), (5., 8.2)]),
    Disc((12., 9.6), 3.3),
    Cut(&Line(0.7, &[(8., 8.55), (16., 8.55)])),
    Fill(&[(9.4, 13.7), (14.6, 13.7), (16.6, 15.2), (18., 20.6), (6., 20.6), (7.4, 15.2)]),
];
