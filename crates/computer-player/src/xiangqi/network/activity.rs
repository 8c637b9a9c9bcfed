//! The network's inputs that say what the pieces do. From placement alone, a small network is slow to
//! learn which piece reaches which.

use xiangqi_rules::{Bitboard, Color, Position, Role};

use crate::xiangqi::{
    checks,
    evaluation::{OFFICERS, ahead, attacker_index},
};

crate::weights::terms! {
    /// By the numbers of horses, chariots and cannons, and of the enemy's advisors and elephants.
    ARMY[3, 3, 3, 3, 3];
    /// By the same officers, and the number of soldiers.
    SUPPORT[3, 3, 3, 6];
    /// For each officer: by its role, whether it is protected, and the number of its moves that no
    /// cheaper piece attacks, forward and otherwise.
    FREEDOM[3, 2, 6, 8];
    /// For each enemy under attack: by its role, whether it is protected, the set of kinds that attack
    /// it, and whether the attackers are to move.
    THREAT[7, 2, 16, 2];
    /// For a chariot or cannon in line with the enemy general: by which it is, whether the line is a
    /// file, and the numbers of pieces between, of enemies among them, and of their officers.
    ALIGNED[2, 2, 4, 3, 2];
    /// By whether the horses, chariots and cannons have no check, a check or a safe one, and whether
    /// they are to move.
    CHECKS[3, 3, 3, 2];
    /// By how many points of the enemy palace the horses, chariots and soldiers reach, and the number of
    /// its general's safe steps.
    PRESSURE[3, 3, 2, 4];
}

/// The number of features that a side can have.
pub(super) const FEATURES: usize = TERMS[TERMS.len() - 1].end();
/// The most that a side has at once: four, and one for each officer, enemy and slider.
pub(super) const MOST_AT_ONCE: usize = 4 + 6 + 16 + 4;

/// Gives `note` each side's features.
#[inline(always)]
pub(super) fn describe(position: &Position, mut note: impl FnMut(Color, usize)) {
    let (red, black) = (Side::new(position, Color::Red), Side::new(position, Color::Black));
    red.describe(&black, &mut |feature| note(Color::Red, feature));
    black.describe(&red, &mut |feature| note(Color::Black, feature));
}

/// What one side's pieces reach.
struct Side<'a> {
    position: &'a Position,
    color: Color,
    /// By officer, in the order of their points.
    reaches: [[Bitboard; 2]; OFFICERS.len()],
    soldiers: Bitboard,
    /// The advisors, elephants and soldiers.
    minors: Bitboard,
    general: Bitboard,
    /// Every point that is attacked or protected. Those that a cannon moves to are not.
    covered: Bitboard,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(position: &'a Position, color: Color) -> Self {
        let reaches = [
            reaches(position, color, Role::Horse),
            reaches(position, color, Role::Chariot),
            reaches(position, color, Role::Cannon),
        ];
        let soldiers = position.coverage(color, Role::Soldier);
        let minors = soldiers
            | position.coverage(color, Role::Advisor)
            | position.coverage(color, Role::Elephant);
        let general = position.coverage(color, Role::General);
        let mut side =
            Self { position, color, reaches, soldiers, minors, general, covered: minors };
        side.covered |= general
            | side.reach(Role::Horse)
            | side.reach(Role::Chariot)
            | side.reach(Role::Cannon) & position.occupied();
        side
    }

    #[inline(always)]
    fn pieces(&self, role: Role) -> Bitboard {
        self.position.pieces_of(self.color, role)
    }

    #[inline(always)]
    fn reach(&self, officer: Role) -> Bitboard {
        let [one, other] = self.reaches[attacker_index(officer)];
        one | other
    }

    #[inline(always)]
    fn turn(&self) -> usize {
        (self.position.turn() == self.color).into()
    }

    #[inline(always)]
    fn describe(&self, enemy: &Self, note: &mut impl FnMut(usize)) {
        let count = |role| self.pieces(role).len();
        let (horses, chariots, cannons) =
            (count(Role::Horse), count(Role::Chariot), count(Role::Cannon));
        let (advisors, elephants) = (enemy.pieces(Role::Advisor), enemy.pieces(Role::Elephant));
        note(ARMY.at([horses, chariots, cannons, advisors.len(), elephants.len()]));
        note(SUPPORT.at([horses, chariots, cannons, count(Role::Soldier)]));

        let barred = self.position.pieces(self.color) | enemy.minors;
        self.freedom(Role::Horse, barred, note);
        self.freedom(Role::Cannon, barred, note);
        self.freedom(Role::Chariot, barred | enemy.reach(Role::Horse), note);
        self.threats(enemy, note);
        self.alignments(enemy, note);
        self.attack(enemy, note);
    }

    #[inline(always)]
    fn freedom(&self, officer: Role, barred: Bitboard, note: &mut impl FnMut(usize)) {
        let kind = attacker_index(officer);
        for (from, reach) in self.pieces(officer).iter().zip(self.reaches[kind]) {
            let moves = reach - barred;
            let forward = (moves & ahead(self.color, from.rank())).len();
            let is_protected = self.covered.contains(from).into();
            note(FREEDOM.at([kind, is_protected, forward.min(5), (moves.len() - forward).min(7)]));
        }
    }

    #[inline(always)]
    fn threats(&self, enemy: &Self, note: &mut impl FnMut(usize)) {
        let (horses, chariots, cannons) =
            (self.reach(Role::Horse), self.reach(Role::Chariot), self.reach(Role::Cannon));
        for square in self.position.pieces(enemy.color) & self.covered {
            let has = |points: Bitboard| usize::from(points.contains(square));
            let kinds =
                has(self.minors) | has(horses) << 1 | has(chariots) << 2 | has(cannons) << 3;
            let victim = self.position.piece_at(square).map_or(0, |piece| piece.role.index());
            note(THREAT.at([victim, has(enemy.covered), kinds, self.turn()]));
        }
    }

    #[inline(always)]
    fn alignments(&self, enemy: &Self, note: &mut impl FnMut(usize)) {
        let (target, cannons) = (self.position.general(enemy.color), self.pieces(Role::Cannon));
        let officers =
            enemy.pieces(Role::Horse) | enemy.pieces(Role::Chariot) | enemy.pieces(Role::Cannon);
        for from in (self.pieces(Role::Chariot) | cannons) & checks::lines(target) {
            let between = Bitboard::between(from, target) & self.position.occupied();
            note(ALIGNED.at([
                cannons.contains(from).into(),
                (from.file() == target.file()).into(),
                between.len().min(3),
                (between & self.position.pieces(enemy.color)).len().min(2),
                (between & officers).len().min(1),
            ]));
        }
    }

    #[inline(always)]
    fn attack(&self, enemy: &Self, note: &mut impl FnMut(usize)) {
        let check_points = checks::check_points(self.position, self.color);
        let check = |officer: Role| {
            let check_points = check_points[officer.index()] & self.reach(officer);
            let check_points = check_points - self.position.pieces(self.color);
            usize::from(!check_points.is_empty())
                + usize::from(!(check_points - enemy.covered).is_empty())
        };
        note(CHECKS.at([
            check(Role::Horse),
            check(Role::Chariot),
            check(Role::Cannon),
            self.turn(),
        ]));

        let in_palace = |points: Bitboard| (points & Bitboard::palace(enemy.color)).len();
        let escapes = enemy.general - self.position.pieces(enemy.color) - self.covered;
        note(PRESSURE.at([
            in_palace(self.reach(Role::Horse)).min(2),
            in_palace(self.reach(Role::Chariot)).min(2),
            in_palace(self.soldiers).min(1),
            escapes.len().min(3),
        ]));
    }
}

#[inline(always)]
fn reaches(position: &Position, color: Color, officer: Role) -> [Bitboard; 2] {
    let mut reaches = [Bitboard::EMPTY; 2];
    for (reach, from) in reaches.iter_mut().zip(position.pieces_of(color, officer)) {
        *reach = position.reach_as(officer.of(color), from);
    }
    reaches
}
