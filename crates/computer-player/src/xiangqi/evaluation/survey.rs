//! What each side has and what it reaches, found once for all the terms.

use xiangqi_rules::{Bitboard, Color, Position, Role, Square};

pub(in crate::xiangqi) const OFFICERS: [Role; 3] = [Role::Horse, Role::Chariot, Role::Cannon];
pub(super) const ATTACKERS: [Role; 4] = [Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

/// An attacker's index in the terms: the horse, the chariot, the cannon and then the soldier.
#[inline(always)]
pub const fn attacker_index(attacker: Role) -> usize {
    attacker.index() - Role::Horse.index()
}

/// One side's pieces.
pub(super) struct Survey {
    counts: [usize; 7],
    by_role: [Bitboard; 7],
    /// Every point that the side attacks or protects. The empty points that a cannon moves to are
    /// not among them.
    pub(super) covered: Bitboard,
    /// What each officer reaches, by kind and in the order of their points.
    officers: [[Bitboard; 2]; 3],
}

impl Survey {
    #[inline(always)]
    pub(super) fn new(position: &Position, color: Color) -> Self {
        let mut survey = Self {
            counts: [0; 7],
            by_role: [Bitboard::EMPTY; 7],
            covered: Bitboard::EMPTY,
            officers: [[Bitboard::EMPTY; 2]; 3],
        };
        for role in Role::ALL {
            let pieces = position.pieces_of(color, role);
            let mut covered = Bitboard::EMPTY;
            for (number, from) in pieces.iter().enumerate() {
                let reach = position.reach_as(role.of(color), from);
                covered |= reach;
                if OFFICERS.contains(&role) {
                    survey.officers[attacker_index(role)][number % 2] = reach;
                }
            }
            if role == Role::Cannon {
                covered &= position.occupied();
            }
            survey.counts[role.index()] = pieces.len();
            survey.by_role[role.index()] = covered;
            survey.covered |= covered;
        }
        survey
    }

    #[inline(always)]
    pub(super) fn count(&self, role: Role) -> usize {
        self.counts[role.index()]
    }

    /// The points that the pieces of one role attack or protect.
    #[inline(always)]
    pub(super) fn covered_by(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// The officers, with a chariot counted twice: at most 8.
    #[inline(always)]
    pub(super) fn strength(&self) -> usize {
        2 * self.count(Role::Chariot) + self.count(Role::Horse) + self.count(Role::Cannon)
    }

    /// The number of advisors and of elephants.
    #[inline(always)]
    pub(super) fn guards(&self) -> [usize; 2] {
        [self.count(Role::Advisor), self.count(Role::Elephant)]
    }
}

/// The board as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) position: &'a Position,
    pub(super) color: Color,
    pub(super) ours: &'a Survey,
    pub(super) theirs: &'a Survey,
}

impl View<'_> {
    /// 1 if it is our move, and otherwise 0.
    #[inline(always)]
    pub(super) fn turn(self) -> usize {
        (self.position.turn() == self.color).into()
    }

    #[inline(always)]
    pub(super) fn our(self, role: Role) -> Bitboard {
        self.position.pieces_of(self.color, role)
    }

    #[inline(always)]
    pub(super) fn their(self, role: Role) -> Bitboard {
        self.position.pieces_of(!self.color, role)
    }

    /// Where our officer of `role` with this `number`, counting from the lowest point, reaches.
    #[inline(always)]
    pub(super) fn reach(self, role: Role, number: usize) -> Bitboard {
        self.ours.officers[attacker_index(role)][number % 2]
    }

    /// The rank of `square`, counted from our back rank.
    #[inline(always)]
    pub(super) fn rank(self, square: Square) -> usize {
        let rank = square.rank().index();
        if self.color == Color::Red { rank } else { 9 - rank }
    }
}
