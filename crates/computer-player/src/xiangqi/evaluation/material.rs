//! What the armies are worth, and whether the better one is enough to win with.

use xiangqi_rules::{Bitboard, Color, Position, Role};

use super::{
    FeatureSink,
    survey::{ATTACKERS, OFFICERS, View, attacker_index},
    terms::{ARMY, BACKING, MATERIAL, OPPOSITION, RIVALS, SOLDIERS},
};

/// The [strength](super::Survey::strength) of both sides together, at the start.
pub(super) const OPENING_PHASE: i32 = 16;
/// The [`scale`] of a lead that can be turned into a win.
pub(super) const FULL_SCALE: i32 = 16;

#[inline(always)]
pub(super) fn describe(view: View, sink: &mut impl FeatureSink) {
    let View { ours, theirs, .. } = view;
    for role in Role::ALL {
        sink.add_times(MATERIAL.at([role.index()]), ours.count(role));
    }
    sink.add(ARMY.at(OFFICERS.map(|role| ours.count(role))));
    let at_home = (view.our(Role::Soldier) & Bitboard::half(view.color)).len();
    sink.add(SOLDIERS.at([at_home, ours.count(Role::Soldier) - at_home]));
    for role in ATTACKERS {
        let count = ours.count(role);
        let [advisors, elephants] = ours.guards();
        sink.add_times(BACKING.at([attacker_index(role), advisors, elephants]), count);
        let [advisors, elephants] = theirs.guards();
        sink.add_times(OPPOSITION.at([attacker_index(role), advisors, elephants]), count);
        for rival in OFFICERS {
            sink.add_times(
                RIVALS.at([attacker_index(role), attacker_index(rival), theirs.count(rival)]),
                count,
            );
        }
    }
}

/// How much of the `leader`'s lead is real, out of [`FULL_SCALE`].
///
/// The advisors and elephants together hold off a chariot, or a horse and a soldier, but not two
/// horses or three soldiers. A small army that does not outweigh the defence seldom wins.
#[inline(always)]
pub(super) fn scale(position: &Position, leader: Color) -> i32 {
    let (leader, defender) = (Army(position, leader), Army(position, !leader));
    let soldiers = leader.count(Role::Soldier);
    let attack = leader.officers() + 7 * soldiers;
    let (advisors, elephants) = (defender.count(Role::Advisor), defender.count(Role::Elephant));
    let defence = defender.officers() + 5 * (advisors + elephants);

    let attackers = soldiers
        + leader.count(Role::Horse)
        + leader.count(Role::Chariot)
        + leader.count(Role::Cannon);
    let is_alone = |role| leader.count(role) == 1 && attackers == 1;
    let is_held = if is_alone(Role::Cannon) {
        leader.count(Role::Advisor) == 0 || defence > 10 || elephants == 2
    } else if is_alone(Role::Horse) {
        defence > 5 || elephants == 1
    } else {
        attack <= defence || is_alone(Role::Soldier) && defence > 0
    };
    match attack {
        0 => 0,
        _ if is_held => (1 + attack * attack / 130).min(FULL_SCALE as usize) as i32,
        _ => FULL_SCALE,
    }
}

#[derive(Clone, Copy)]
struct Army<'a>(&'a Position, Color);

impl Army<'_> {
    #[inline(always)]
    fn count(self, role: Role) -> usize {
        self.0.pieces_of(self.1, role).len()
    }

    #[inline(always)]
    fn officers(self) -> usize {
        // A cannon attacks with an advisor for its screen.
        let cannon = if self.count(Role::Advisor) > 0 { 11 } else { 8 };
        20 * self.count(Role::Chariot)
            + 11 * self.count(Role::Horse)
            + cannon * self.count(Role::Cannon)
    }
}
