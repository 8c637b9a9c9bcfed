//! Where each player of a race is heading, and the places of those who have arrived.

use egui::{Color32, Pos2, StrokeKind, Vec2};
use referee::{
    Seat,
    diagram::{Camp, Grid},
};

use super::{
    Scene,
    material::{darker, lighter, shadow},
    pieces::CampColour,
    write_centred,
};
use crate::look::{Icon, fonts, medal};

impl Scene<'_> {
    fn goals(&self) -> impl Iterator<Item = (Seat, &Camp)> {
        self.diagram.board.camps.iter().filter_map(|camp| Some((camp.goal?, camp)))
    }

    /// Rims each goal's cells with the colour that must fill them, and flags its far end.
    pub(super) fn mark_goals(&self) {
        let (layout, unit) = (self.layout, self.layout.unit);
        for (seat, camp) in self.goals() {
            let colour = CampColour::of(seat, self.game.seats()).colour;
            for &cell in &camp.cells {
                if self.diagram.board.grid == Grid::Holes {
                    self.painter.circle_stroke(layout.at(cell), 0.44 * unit, (0.05 * unit, colour));
                } else {
                    let (square, rim) = (layout.square(cell), (0.05 * unit, colour));
                    self.painter.rect_stroke(
                        square.shrink(0.04 * unit),
                        0,
                        rim,
                        StrokeKind::Inside,
                    );
                }
            }
            let outward = |at: &Pos2| *at - layout.rect.center();
            let cells = camp.cells.iter().map(|&cell| layout.at(cell));
            let tip = cells.max_by(|a, b| outward(a).length().total_cmp(&outward(b).length()));
            let Some(tip) = tip else { continue };
            let reach = if self.diagram.board.grid == Grid::Holes { 0.76 } else { 1.2 };
            let centre = tip + outward(&tip).normalized() * reach * unit;
            self.painter.circle(centre, 0.26 * unit, colour, (0.03 * unit, lighter(colour, 0.7)));
            Icon::FLAG.paint(self.painter, centre, 0.34 * unit, Color32::WHITE);
        }
    }

    /// Lays a medal on the goal of each player who has a place.
    pub(super) fn mark_places(&self, places: &[(Seat, u8)]) {
        for (seat, camp) in self.goals() {
            let Some(&(_, place)) = places.iter().find(|(own, _)| *own == seat) else { continue };
            let sum =
                camp.cells.iter().fold(Vec2::ZERO, |sum, &it| sum + self.layout.at(it).to_vec2());
            let (centre, radius) =
                ((sum / camp.cells.len() as f32).to_pos2(), 0.8 * self.layout.unit);
            let metal = medal(place.into()).unwrap_or(Color32::WHITE);
            let ribbon = (0.16 * radius, CampColour::of(seat, self.game.seats()).colour);
            shadow(self.painter, centre, radius * 1.16, 0.5);
            self.painter.circle(centre, radius, metal, ribbon);
            let font = fonts::carved(self.painter.ctx(), (1.3 * radius).round().max(1.0));
            write_centred(self.painter, centre, &place.to_string(), font, darker(metal, 0.78));
        }
    }
}
