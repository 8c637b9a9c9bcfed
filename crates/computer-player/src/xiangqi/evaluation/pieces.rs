//! Where the pieces stand, how freely they move, and what they threaten.

use xiangqi_rules::{Bitboard, Color, Rank, Role, Square};

use super::{
    FeatureSink,
    survey::{OFFICERS, View, attacker_index},
    terms::{ADVANCES, LINKED, LOOSE, MOBILITY, PLACE, TETHER, THREAT},
};
use crate::xiangqi::checks;

/// For each side and rank, the points that lie ahead.
static AHEAD: [[Bitboard; 10]; 2] = {
    let mut table = [[Bitboard::EMPTY; 10]; 2];
    let mut index = 0;
    while index < 10 * 90 {
        let (rank, square) = (index / 90, Square::ALL[index % 90]);
        if square.rank().index() != rank {
            let side = if square.rank().index() > rank { Color::Red } else { Color::Black };
            table[side.index()][rank] = table[side.index()][rank].with(square);
        }
        index += 1;
    }
    table
};

#[inline(always)]
pub(super) fn describe(view: View, sink: &mut impl FeatureSink) {
    let View { position, color, ours, theirs } = view;
    for square in position.pieces(color) {
        let Some(piece) = position.piece_at(square) else { continue };
        let file = square.file().index();
        sink.add(PLACE.at([piece.role.index(), view.rank(square), file.min(8 - file)]));
    }
    for role in Role::ALL.into_iter().skip(1) {
        let pieces = view.our(role);
        sink.add_times(LOOSE.at([role.index()]), (pieces - ours.covered).len());
        sink.add_times(LINKED.at([role.index()]), (pieces & ours.covered_by(role)).len());
    }
    mobility(view, sink);

    let prey = position.pieces(!color) - view.their(Role::General);
    for square in prey & ours.covered {
        let Some(victim) = position.piece_at(square) else { continue };
        let is_protected = usize::from(theirs.covered.contains(square));
        for role in Role::ALL {
            let threat = THREAT.at([role.index(), victim.role.index(), is_protected, view.turn()]);
            sink.add_times(threat, ours.covered_by(role).contains(square).into());
        }
    }
    tethers(view, sink);
}

#[inline(always)]
fn mobility(view: View, sink: &mut impl FeatureSink) {
    let View { position, color, theirs, .. } = view;
    let barred = position.pieces(color)
        | theirs.covered_by(Role::Soldier)
        | theirs.covered_by(Role::Elephant)
        | theirs.covered_by(Role::Advisor);
    for role in OFFICERS {
        let mut barred = barred;
        if role == Role::Chariot {
            barred |= theirs.covered_by(Role::Horse);
        }
        for (number, from) in view.our(role).iter().enumerate() {
            let moves = view.reach(role, number) - barred;
            sink.add(MOBILITY.at([attacker_index(role), moves.len()]));
            sink.add(
                ADVANCES.at([attacker_index(role), (moves & ahead(color, from.rank())).len()]),
            );
        }
    }
}

#[inline(always)]
pub(in crate::xiangqi) fn ahead(color: Color, rank: Rank) -> Bitboard {
    AHEAD[color.index()][rank.index()]
}

/// Finds the enemy horses and cannons that cannot move without losing a chariot.
#[inline(always)]
fn tethers(view: View, sink: &mut impl FeatureSink) {
    let lesser_officers = view.their(Role::Horse) | view.their(Role::Cannon);
    for chariot in view.their(Role::Chariot) {
        let lines = checks::lines(chariot);
        for from in lines & (view.our(Role::Chariot) | view.our(Role::Cannon)) {
            let screens = usize::from(view.our(Role::Cannon).contains(from));
            let between = Bitboard::between(from, chariot) & view.position.occupied();
            if between.len() == screens + 1 && !(between & lesser_officers).is_empty() {
                sink.add(TETHER.at([screens, view.theirs.covered.contains(chariot).into()]));
            }
        }
    }
}
