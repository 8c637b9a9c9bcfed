//! How a side guards its own general, and how it attacks the enemy's.

use xiangqi_rules::{Bitboard, Color, File, Role, Square};

use super::{
    FeatureSink,
    survey::{ATTACKERS, View, attacker_index},
    terms::{
        ALIGNED, APPROACH, ASSAULT, CHECK, ESCAPES, FORMATION, HOLLOW_CANNON, INVADER, PINNED,
        PRESSURE, WING,
    },
};
use crate::xiangqi::checks;

/// The weight of an attack is counted up to this.
const HEAVIEST_ATTACK: usize = 17;

#[inline(always)]
pub(super) fn describe(view: View, sink: &mut impl FeatureSink) {
    formation(view, sink);
    wings(view, sink);

    let target = view.position.general(!view.color);
    let attack = invaders(view, target, sink)
        + alignments(view, target, sink)
        + possible_checks(view, target, sink);
    let attack = attack.min(HEAVIEST_ATTACK);
    let [advisors, elephants] = view.theirs.guards();
    sink.add(ASSAULT.at([advisors + elephants, attack]));
    let escapes = view.theirs.covered_by(Role::General)
        - view.position.pieces(!view.color)
        - view.ours.covered;
    sink.add(ESCAPES.at([(attack / 4).min(2), escapes.len()]));
}

#[inline(always)]
fn formation(view: View, sink: &mut impl FeatureSink) {
    let point = |red_point: Square| match view.color {
        Color::Red => red_point,
        Color::Black => Square::new(red_point.file(), red_point.rotated().rank()),
    };
    let has = |red_point| usize::from(view.our(Role::Advisor).contains(point(red_point)));
    let left = has(Square::D0) | has(Square::D2) << 1;
    let right = has(Square::F0) | has(Square::F2) << 1;
    let general = view.position.general(view.color);
    let (near, far) = match general.file() {
        File::D => (left, right),
        File::F => (right, left),
        _ => (left.max(right), left.min(right)),
    };
    let advisors = near | far << 2 | has(Square::E1) << 4;
    let (cannons, is_aside) = (view.theirs.count(Role::Cannon), general.file() != File::E);
    sink.add(FORMATION.at([view.rank(general), is_aside.into(), advisors, cannons]));
}

/// Three attackers on one wing usually break through.
#[inline(always)]
fn wings(view: View, sink: &mut impl FeatureSink) {
    for files in [[File::A, File::B, File::C, File::D], [File::F, File::G, File::H, File::I]] {
        let [one, two, three, four] = files.map(Bitboard::file);
        let wing = (one | two | three | four) & Bitboard::half(!view.color);
        let attackers = strength_within(view, view.color, wing);
        let defenders = strength_within(view, !view.color, wing);
        sink.add(WING.at([attackers.min(5), defenders.min(3)]));
    }
}

#[inline(always)]
fn strength_within(view: View, color: Color, region: Bitboard) -> usize {
    let pieces = |role| view.position.pieces_of(color, role) & region;
    2 * pieces(Role::Chariot).len() + (pieces(Role::Horse) | pieces(Role::Cannon)).len()
}

// Each of the functions below gives the weight that it adds to the attack on `target`.

#[inline(always)]
fn invaders(view: View, target: Square, sink: &mut impl FeatureSink) -> usize {
    let [advisors, elephants] = view.theirs.guards();
    let mut attack = 0;
    for role in ATTACKERS {
        for from in view.our(role) & Bitboard::half(!view.color) {
            let ranks = view.rank(target) + 2 - view.rank(from);
            let files = from.file().index().abs_diff(target.file().index());
            sink.add(APPROACH.at([attacker_index(role), ranks, files]));
            sink.add(INVADER.at([attacker_index(role), advisors, elephants]));
            attack += 1;
        }
        let points = (view.ours.covered_by(role) & Bitboard::palace(!view.color)).len();
        sink.add(PRESSURE.at([attacker_index(role), points.min(3)]));
        attack += 2 * usize::from(points > 0);
    }
    attack
}

#[inline(always)]
fn alignments(view: View, target: Square, sink: &mut impl FeatureSink) -> usize {
    let lines = checks::lines(target);
    let mut attack = 0;
    for (slider, role) in [Role::Chariot, Role::Cannon, Role::General].into_iter().enumerate() {
        for from in view.our(role) & lines {
            let between = Bitboard::between(from, target) & view.position.occupied();
            let (count, is_file) = (between.len(), from.file() == target.file());
            let chariots = view.ours.count(Role::Chariot);
            sink.add(ALIGNED.at([slider, is_file.into(), count.min(3), chariots]));
            if count == 0 {
                sink.add(HOLLOW_CANNON.at([view.ours.strength()]));
                attack += 3;
            } else if count == 1 + usize::from(role == Role::Cannon) {
                for square in between {
                    let Some(piece) = view.position.piece_at(square) else { continue };
                    let is_theirs = usize::from(piece.color != view.color);
                    sink.add(PINNED.at([slider, is_theirs, piece.role.index()]));
                }
                attack += 1;
            }
        }
    }
    attack
}

#[inline(always)]
fn possible_checks(view: View, target: Square, sink: &mut impl FeatureSink) -> usize {
    let View { position, color, ours, theirs } = view;
    let lines = checks::lines(target);
    let mut check_points =
        [checks::jumps(target) & ours.covered_by(Role::Horse), Bitboard::EMPTY, Bitboard::EMPTY];
    for (screens, role) in [Role::Chariot, Role::Cannon].into_iter().enumerate() {
        // A piece that is in line already cannot give check by moving along it.
        for (number, from) in view.our(role).iter().enumerate() {
            if lines.contains(from) {
                continue;
            }
            for to in view.reach(role, number) & lines {
                if (Bitboard::between(to, target) & position.occupied()).len() == screens {
                    check_points[attacker_index(role)] |= to.into();
                }
            }
        }
    }
    let mut attack = 0;
    for (officer, check_points) in check_points.into_iter().enumerate() {
        let check_points = check_points - position.pieces(color);
        let is_safe = !(check_points - theirs.covered).is_empty();
        sink.add_times(
            CHECK.at([officer, is_safe.into(), view.turn()]),
            (!check_points.is_empty()).into(),
        );
        attack += 2 * usize::from(is_safe);
    }
    attack
}
