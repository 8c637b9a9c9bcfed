//! The board as one side sees it, and what all its pieces can do at once.

use core::hint::select_unpredictable;

use super::{
    Color, Position, Rules,
    grid::{self, Direction, each, union},
    sweep::{Reach, Sweep},
};

/// One side's pieces, and what is around them.
#[derive(Clone, Copy)]
pub(super) struct Army {
    pub(super) rules: Rules,
    pub(super) color: Color,
    pub(super) men: u64,
    pub(super) kings: u64,
    pub(super) enemies: u64,
    pub(super) empty: u64,
}

impl Army {
    #[inline(always)]
    pub(super) fn of(position: &Position, color: Color) -> Self {
        Self::new(position, position.rules(), color)
    }

    /// `rules` are those of `position`, given apart so that they can be a constant.
    #[inline(always)]
    pub(super) fn new(position: &Position, rules: Rules, color: Color) -> Self {
        let (own, enemies) = (position.pieces(color).bits(), position.pieces(!color).bits());
        let kings = own & position.kings().bits();
        let empty = rules.squares().bits() ^ own ^ enemies;
        Self { rules, color, men: own ^ kings, kings, enemies, empty }
    }

    /// Every legal move, if they are all steps or all single jumps of men and short kings.
    #[inline(always)]
    pub(super) fn sweep(self) -> Option<Sweep> {
        if self.flying_kings() != 0 || self.can_jump_twice() {
            return None;
        }
        // Captures come and go unpredictably, so working out both kinds of move beats a branch.
        let must_jump = self.jumpers() != 0;
        let origins = each(
            #[inline(always)]
            |direction| {
                let (jumpers, steppers) =
                    (self.jumpers_toward(direction), self.steppers_toward(direction));
                select_unpredictable(must_jump, jumpers, steppers)
            },
        );
        let reach = select_unpredictable(must_jump, Reach::Jump, Reach::Step);
        Some(Sweep::new(self.rules, reach, origins))
    }

    /// The steps of the men and short kings.
    #[inline(always)]
    pub(super) fn steps(self) -> Sweep {
        Sweep::new(self.rules, Reach::Step, each(|direction| self.steppers_toward(direction)))
    }

    /// The men and short kings that can step in `direction`.
    #[inline(always)]
    fn steppers_toward(self, direction: Direction) -> u64 {
        let men = if self.is_forward(direction) { self.men } else { 0 };
        (men | self.short_kings()) & direction.step_back(self.empty)
    }

    /// Where the flying king on the square `king` can go without capturing.
    #[inline(always)]
    pub(super) fn flights(self, king: u8) -> u64 {
        union(|direction| direction.slide(king, self.empty))
    }

    /// The pieces that have a capture, whether or not it is the longest.
    #[inline(always)]
    pub(super) fn capturers(self) -> u64 {
        self.jumpers() | self.capturing_flyers()
    }

    #[inline(always)]
    pub(super) fn is_forward(self, direction: Direction) -> bool {
        direction.is_up() == (self.color == Color::White)
    }

    #[inline(always)]
    pub(super) fn men_capture_toward(self, direction: Direction) -> bool {
        self.rules == Rules::International || self.is_forward(direction)
    }

    #[inline(always)]
    pub(super) fn flying_kings(self) -> u64 {
        if self.rules == Rules::International { self.kings } else { 0 }
    }

    #[inline(always)]
    fn short_kings(self) -> u64 {
        self.kings ^ self.flying_kings()
    }

    /// The squares that have an enemy next to them in `direction`, and an empty square behind it.
    #[inline(always)]
    fn takeoff_squares(self, direction: Direction) -> u64 {
        direction.step_back(self.enemies & direction.step_back(self.empty))
    }

    /// The men and short kings that can jump in `direction`.
    #[inline(always)]
    fn jumpers_toward(self, direction: Direction) -> u64 {
        let men = if self.men_capture_toward(direction) { self.men } else { 0 };
        (men | self.short_kings()) & self.takeoff_squares(direction)
    }

    #[inline(always)]
    pub(super) fn jumpers(self) -> u64 {
        union(|direction| self.jumpers_toward(direction))
    }

    /// The men and short kings that can jump in `direction`, each moved to where it lands.
    ///
    /// The squares left behind still count as occupied, which rules out jumping straight back.
    #[inline(always)]
    fn after_jump(self, direction: Direction) -> Self {
        let land = |pieces| direction.step(direction.step(pieces & self.jumpers_toward(direction)));
        Self { men: land(self.men), kings: land(self.short_kings()), ..self }
    }

    #[inline(always)]
    fn can_jump_twice(self) -> bool {
        let men = union(|direction| self.after_jump(direction).men);
        let kings = union(|direction| self.after_jump(direction).kings);
        Self { men, kings, ..self }.jumpers() != 0
    }

    /// The number of legal moves, if the longest is a double jump and no king can fly.
    ///
    /// Pieces that jump the same two ways land on different squares, so each pair of directions is
    /// counted as one set.
    #[inline(always)]
    pub(super) fn count_double_jumps(self) -> Option<usize> {
        let (mut count, mut goes_on) = (0, self.flying_kings());
        each(
            #[inline(always)]
            |first| {
                let once = self.after_jump(first);
                if self.rules == Rules::English {
                    count += ((once.men | once.kings) & !once.jumpers()).count_ones();
                }
                for second in first.onward() {
                    let twice = once.after_jump(second);
                    count += (twice.men | twice.kings).count_ones();
                    for third in second.onward() {
                        goes_on |= twice.jumpers_toward(third);
                    }
                }
            },
        );
        (goes_on == 0).then_some(count as usize)
    }

    /// The flying kings that stand on a take-off square, or can slide to one.
    #[inline(always)]
    pub(super) fn capturing_flyers(self) -> u64 {
        let mut flyers = 0;
        for king in grid::indices(self.flying_kings()) {
            let run_up = |direction: Direction| direction.slide(king, self.empty) | 1 << king;
            let takeoffs = union(|direction| run_up(direction) & self.takeoff_squares(direction));
            flyers |= u64::from(takeoffs != 0) << king;
        }
        flyers
    }
}
