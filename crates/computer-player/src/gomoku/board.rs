//! A position together with its threats, and the moves that they leave worth trying.

use std::fmt;

use gomoku_rules::{Color, Move, Point, PointSet, Position, Rule, Undo};

use super::lines::{Lines, Saved, Threat};

/// What the fours on the board mean for the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FourStatus {
    /// It makes five here.
    Win(Point),
    /// It must stop a five here.
    Block(Point),
    /// It cannot stop a five: there are two, or the block is forbidden.
    Lost,
    /// Nobody has a four.
    Nothing,
}

/// The position that a search walks through.
#[derive(Clone)]
pub struct Board {
    position: Position,
    lines: Lines,
    /// Every stone, in the order in which it was placed.
    stones: Vec<(Point, Color)>,
    undos: Vec<Undo>,
    /// The lines to restore with each of the `undos`. It never shrinks, so saving writes in place.
    saved: Vec<Saved>,
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("position", &self.position).finish_non_exhaustive()
    }
}

impl Board {
    /// The threats in `position`.
    pub fn new(position: &Position) -> Self {
        let of = |color| position.pieces(color).into_iter().map(move |point| (point, color));
        let stones: Vec<_> = Color::ALL.into_iter().flat_map(of).collect();
        let mut lines = Lines::new(position.rules());
        for &(point, color) in &stones {
            lines.place(point, color);
        }
        Self { position: *position, lines, stones, undos: Vec::new(), saved: Vec::new() }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(super) fn stones(&self) -> &[(Point, Color)] {
        &self.stones
    }

    pub(super) fn turn(&self) -> Color {
        self.position.turn()
    }

    /// Puts a stone on a vacant point.
    pub fn place(&mut self, point: Point) {
        self.place_announcing(point, |_| {});
    }

    /// The same, but `announce` is told the new position's hash before the threats are worked out.
    #[inline]
    pub(super) fn place_announcing(&mut self, point: Point, announce: impl FnOnce(u64)) {
        let (color, ply) = (self.turn(), self.undos.len());
        self.undos.push(self.position.play_unchecked(Move::Place(point)));
        announce(self.position.hash());
        if ply == self.saved.len() {
            self.saved.push(Saved::default());
        }
        self.lines.save(point, &mut self.saved[ply]);
        self.lines.place(point, color);
        self.stones.push((point, color));
    }

    /// Takes back the last [`place`](Self::place).
    pub(super) fn lift(&mut self) {
        if let Some(undo) = self.undos.pop()
            && let Some((point, _)) = self.stones.pop()
        {
            self.position.undo_unchecked(undo);
            self.lines.restore(point, &self.saved[self.undos.len()]);
        }
    }

    /// Whether the rule lets `color` play on the vacant `point`.
    #[inline]
    pub(super) fn allows(&self, color: Color, point: Point) -> bool {
        color == Color::White || self.position.foul_at(point).is_none()
    }

    /// Whether the colour to move makes `threat` on `point`.
    #[inline]
    pub(super) fn makes(&self, point: Point, threat: Threat) -> bool {
        self.lines.directions(point, self.turn(), threat) != 0
    }

    /// What the fours on the board mean for the colour to move.
    #[inline]
    pub fn four_status(&self) -> FourStatus {
        let turn = self.turn();
        if !self.lines.has(turn, Threat::Five) && !self.lines.has(!turn, Threat::Five) {
            return FourStatus::Nothing;
        }
        if let Some(five) = self.lines.points(turn, Threat::Five).next() {
            return FourStatus::Win(five);
        }
        let mut fives = self.lines.points(!turn, Threat::Five);
        match fives.next() {
            Some(five) if fives.all(|other| other == five) && self.allows(turn, five) => {
                FourStatus::Block(five)
            }
            _ => FourStatus::Lost,
        }
    }

    /// Whether the colour to move faces an open three.
    pub(super) fn is_threatened(&self) -> bool {
        self.lines.has(!self.turn(), Threat::StraightFour)
    }

    /// The legal points that are worth trying when nobody has a four: those near a stone, or against
    /// an open three only those that stop it or make a four.
    pub fn candidates(&self) -> PointSet {
        let near = || self.position.occupied().grown().grown() & self.position.vacant();
        let points = self.answers_to_threes().unwrap_or_else(near);
        match self.turn() {
            Color::Black => points - self.position.forbidden_points(),
            Color::White => points,
        }
    }

    /// The legal points that are no [`candidates`](Self::candidates), but might still save the game.
    pub(super) fn omitted_defences(&self) -> PointSet {
        // In renju a white stone elsewhere can make a false three real, and so forbid a point that
        // lies on two of them. Any other open three wins against all but its answers.
        let attacker = !self.turn();
        let has_fouls = attacker == Color::Black && self.position.rules().rule() == Rule::Renju;
        let may_become_foul = |gap| {
            has_fouls && self.lines.directions(gap, attacker, Threat::OpenThree).count_ones() > 1
        };
        let mut gaps = self.lines.open_threes(attacker).map(|[gap, ..]| gap);
        if self.answers_to_threes().is_some() && !gaps.any(may_become_foul) {
            return PointSet::default();
        }
        self.legal_points() - self.candidates()
    }

    pub(super) fn legal_points(&self) -> PointSet {
        self.position.legal_moves().into_iter().filter_map(Move::point).collect()
    }

    /// The points that stop every open three or make a four, if there is an open three to stop. One
    /// that Black may not extend is none.
    pub(super) fn answers_to_threes(&self) -> Option<PointSet> {
        let attacker = !self.turn();
        let threes =
            self.lines.open_threes(attacker).filter(|&[gap, ..]| self.allows(attacker, gap));
        let mut answers = threes.map(PointSet::from_iter).reduce(|all, stops| all & stops)?;
        answers.extend(self.lines.points(self.turn(), Threat::Four));
        Some(answers)
    }
}
