//! A move being shown, hop by hop.

use egui::{Pos2, emath::easing};
use presenter::selection::Selection;
use referee::{
    Game,
    diagram::{Cell, Diagram, Piece},
};

use super::{Landing, Layout, pieces::PiecePainter};

const SECONDS_A_HOP: f32 = 0.2;
const SECONDS_TO_SET_DOWN: f32 = 0.09;

#[derive(Clone, Debug)]
pub(super) struct Motion {
    piece: Piece,
    /// The cells that the piece passes through. A piece that is being placed has only one.
    path: Vec<Cell>,
    /// The captured pieces. Each vanishes at the end of the hop that has its index.
    victims: Vec<(Cell, Piece)>,
    gives_check: bool,
    started: f64,
    /// How many hops have gone by.
    progress: f32,
}

impl Motion {
    /// The move from one position to the next, or back, if only one lies between them.
    pub(super) fn between(before: &Selection, after: &Selection, now: f64) -> Option<Self> {
        let (old, new) = (before.diagram(), after.diagram());
        let (path, victims) = if follows(after.game(), before.game()) {
            let mv = new.last_move.as_ref()?;
            let victims = mv.captured.iter().filter_map(|&cell| Some((cell, old.piece(cell)?)));
            (mv.path.clone(), victims.collect())
        } else if follows(before.game(), after.game()) {
            (old.last_move.as_ref()?.path.iter().rev().copied().collect(), Vec::new())
        } else {
            return None;
        };
        let piece = mover(old, new, &path)?;
        Some(Self {
            piece,
            path,
            victims,
            gives_check: new.highlights.check.is_some(),
            started: now,
            progress: 0.0,
        })
    }

    /// Leaves only the landing, for a piece that the player has carried there already.
    pub(super) fn cut_short(&mut self) {
        self.path.drain(..self.path.len() - 1);
        self.victims.truncate(1);
    }

    /// The cell that must look empty until the piece gets there.
    pub(super) fn destination(&self) -> Option<Cell> {
        self.path.last().copied()
    }

    pub(super) fn is_over(&self) -> bool {
        self.progress >= self.hops()
    }

    /// Moves on, and says whether the piece has touched the board since last time.
    pub(super) fn advance(&mut self, now: f64) -> Option<Landing> {
        let pace = if self.path.len() > 1 { SECONDS_A_HOP } else { SECONDS_TO_SET_DOWN };
        let landed = self.progress.floor();
        self.progress = ((now - self.started) as f32 / pace).min(self.hops());
        (self.progress.floor() > landed).then_some(if self.gives_check {
            Landing::Check
        } else if self.victims.is_empty() {
            Landing::Quiet
        } else {
            Landing::Capture
        })
    }

    pub(super) fn draw(&self, set: &PiecePainter<'_>, layout: &Layout) {
        let (hop, along) = (self.progress as usize, self.progress.fract());
        for (number, &(cell, piece)) in self.victims.iter().enumerate().skip(hop) {
            let opacity = if number == hop { 1.0 - along.powi(3) } else { 1.0 };
            set.ghost(piece, layout.at(cell), opacity);
        }
        let (at, lift): (Pos2, _) = match self.path[hop..] {
            [from, to, ..] => {
                let at = layout.at(from).lerp(layout.at(to), easing::cubic_in_out(along));
                (at, 4.0 * along * (1.0 - along))
            }
            [only] => (layout.at(only), 1.0 - along),
            [] => return,
        };
        set.draw(self.piece, at, lift);
    }

    fn hops(&self) -> f32 {
        (self.path.len() - 1).max(1) as f32
    }
}

fn follows(later: &Game, earlier: &Game) -> bool {
    let mut undone = later.clone();
    later.spec() == earlier.spec() && undone.undo().is_some() && undone.hash() == earlier.hash()
}

/// The piece to animate. It comes from the old position, so that a man is not crowned before it
/// arrives, unless it is a stone that is being placed.
fn mover(old: &Diagram, new: &Diagram, path: &[Cell]) -> Option<Piece> {
    match *path {
        [point] => new.piece(point),
        [from, ..] => old.piece(from),
        [] => None,
    }
}
