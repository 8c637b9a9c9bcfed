//! What a position allows while its opening lasts. An ordinary move runs none of this code.

use super::Position;
use crate::{
    Color, IllegalMove, Move, MoveList, Opening, Player, Point, PointSet, Rules, Step,
    opening::{Progress, renju, swap2},
    zobrist,
};

impl Position {
    /// The decisions that the opening has on offer. While there are any, no stone may be placed.
    pub fn decisions(&self) -> &'static [Move] {
        match (self.rules.opening(), self.phase.step()) {
            (_, None) => &[],
            (Opening::Swap2, _) => swap2::decisions(self.phase),
            (opening, Some(step)) => renju::decisions(opening, step, self.stone_count()),
        }
    }

    /// The width of the central square in which the opening wants the next stone, if it does.
    pub fn central_square(&self) -> Option<u8> {
        let opening = self.rules.opening();
        let is_placing = opening.is_renju() && self.phase.step() == Some(Step::Place);
        renju::square_width(opening, self.stone_count()).filter(|_| is_placing)
    }

    /// How many fifth moves Black offers in all. It is 0 before that is known, and after the opening.
    pub fn fifths_due(&self) -> u8 {
        self.fifths.due
    }

    /// The fifth moves that have been offered, until one is kept. Their points are still vacant.
    pub fn offered(&self) -> PointSet {
        self.fifths.offered()
    }

    /// The points that are the same as `point` under a symmetry of the board which leaves the stones
    /// as they are, `point` itself included. Only one of them can be offered as a fifth move, unless
    /// no other point is left to offer.
    pub fn mirror_images(&self, point: Point) -> PointSet {
        let keeps = |symmetry, stones: PointSet| {
            let image = |stone| self.rules.image(stone, symmetry);
            stones.iter().all(|stone| image(stone).is_some_and(|image| stones.contains(image)))
        };
        (0..Rules::SYMMETRIES)
            .filter(|&symmetry| self.board.stones.iter().all(|&stones| keeps(symmetry, stones)))
            .filter_map(|symmetry| self.rules.image(point, symmetry))
            .collect()
    }

    /// Who has Black, if no swap is to come although the opening is not over.
    #[cold]
    pub(super) fn black_in_opening(&self) -> Option<Player> {
        let actor = self.player_to_act();
        match (self.rules.opening(), self.phase.step()?, self.stone_count()) {
            (_, Step::Offer, _) => Some(actor),
            (_, Step::Keep, _) | (Opening::Rif | Opening::Yamaguchi, Step::Place, 3) => {
                Some(!actor)
            }
            _ => None,
        }
    }

    pub(super) fn opening_moves(&self) -> MoveList {
        match self.phase.step() {
            Some(Step::Offer) => MoveList::offering(self.offerable_points()),
            Some(Step::Keep) => MoveList::of(self.offered(), &[]),
            Some(Step::Place) => {
                let points =
                    self.board.vacant.iter().filter(|&point| self.is_central_enough(point));
                MoveList::of(points.collect(), &[])
            }
            _ => MoveList::of(PointSet::EMPTY, self.decisions()),
        }
    }

    /// Checks a move at the opening's `step`.
    #[cold]
    pub(super) fn validate_in_opening(&self, step: Step, mv: Move) -> Result<(), IllegalMove> {
        let decisions = self.decisions();
        match (step, mv) {
            _ if decisions.contains(&mv) => Ok(()),
            (Step::Choose, _) => {
                Err(IllegalMove::MustChoose { may_place_two: decisions.contains(&Move::PlaceTwo) })
            }
            (Step::Declare, _) => Err(IllegalMove::MustDeclare { most: decisions.len() as u8 }),
            (Step::Offer, Move::Offer(point)) => self.validate_offer(point),
            (Step::Offer, _) => Err(IllegalMove::MustOffer),
            (Step::Keep, Move::Place(point)) if self.offered().contains(point) => Ok(()),
            (Step::Keep, _) => Err(IllegalMove::MustKeep),
            (Step::Place, Move::Place(point)) => {
                self.require_vacant(point)?;
                match self.central_square().filter(|_| !self.is_central_enough(point)) {
                    Some(1) => Err(IllegalMove::NotAtCenter(self.rules.center())),
                    Some(width) => Err(IllegalMove::OutsideSquare { width }),
                    None => Ok(()),
                }
            }
            (Step::Place, Move::Pass) => Err(IllegalMove::PassInOpening),
            (Step::Place, _) => Err(IllegalMove::NothingToChoose),
        }
    }

    fn validate_offer(&self, point: Point) -> Result<(), IllegalMove> {
        self.require_vacant(point)?;
        if self.offered().contains(point) {
            return Err(IllegalMove::Occupied { point, color: Color::Black });
        }
        match (self.mirror_images(point) & self.offered()).iter().next() {
            Some(offered) if !self.offerable_points().contains(point) => {
                Err(IllegalMove::MirrorsOffer { point, offered })
            }
            _ => Ok(()),
        }
    }

    /// The points that may be offered as the next fifth move.
    ///
    /// A 5×5 board can have only 11 points that differ under its symmetries, while 12 are due. Mirror
    /// images are allowed once nothing else is left, so that Black always has a move.
    fn offerable_points(&self) -> PointSet {
        let offered = self.offered();
        let images: PointSet = offered.iter().flat_map(|point| self.mirror_images(point)).collect();
        let distinct = self.board.vacant - images;
        if distinct.is_empty() { self.board.vacant - offered } else { distinct }
    }

    fn is_central_enough(&self, point: Point) -> bool {
        let center = self.rules.center();
        let distance =
            point.column().abs_diff(center.column()).max(point.row().abs_diff(center.row()));
        self.central_square().is_none_or(|width| distance <= width / 2)
    }

    /// Takes the opening past `mv`, whose stone is already down, and returns where it stood.
    #[cold]
    pub(super) fn advance_opening(&mut self, mv: Move) -> Progress {
        let (before, stones) = (self.progress(), self.stone_count());
        self.set_progress(match self.rules.opening() {
            Opening::Swap2 => swap2::after(self.phase, mv, stones).into(),
            opening => renju::after(opening, before, mv, stones, self.turn),
        });
        before
    }

    #[cold]
    pub(super) fn set_progress(&mut self, progress: Progress) {
        self.hash ^= zobrist::progress(self.progress()) ^ zobrist::progress(progress);
        Progress { phase: self.phase, fifths: self.fifths } = progress;
    }

    fn progress(&self) -> Progress {
        Progress { phase: self.phase, fifths: self.fifths }
    }
}
