//! Tunes xiangqi's hand-made evaluation, and trains its network.

mod network;
mod self_play;

use std::io;

use computer_player::{
    weights::Features,
    xiangqi::{
        Searcher, Weights, attacker_index, features, piece_value,
        terms::{ASSAULT, HOLLOW_CANNON, INVADER, MATERIAL, MOBILITY, TERMS},
    },
};
use fastrand::Rng;
use xiangqi_rules::Role;

use crate::{
    archive::{Archive, play_all},
    linear::Plan,
    record::Record,
    tuner::{Progress, Tuner},
};

pub(crate) const TUNERS: &[Tuner] =
    &[Tuner { name: "xiangqi", tune: network::train }, Tuner { name: "xiangqi-terms", tune }];

fn tune(_: Archive, progress: Progress) -> io::Result<()> {
    let rounds = &[200, 200, 300, 400, 500, 600, 800, 1000, 1000, 1000];
    let plan = Plan {
        terms: TERMS,
        guess: guess(),
        regularisation: 0.025,
        rounds,
        rounds_kept: 7,
        lambda: 0.9,
    };
    plan.run(
        |round, games, weights| Ok(play_all(round, 0..games, |rng| play(weights, rng))),
        progress,
    )
}

/// Where tuning starts: the pieces' rough worth, and a few maxims that every player learns.
fn guess() -> Weights {
    let mut weights = Weights::zero(TERMS);
    let mut set = |weight, stages: [usize; 2]| weights[weight] = stages.map(|points| points as i16);
    for role in Role::ALL.into_iter().filter(|&role| role != Role::General) {
        set(MATERIAL.at([role.index()]), [piece_value(role) as usize; 2]);
    }
    set(MATERIAL.at([Role::Soldier.index()]), [50, 90]);
    for guards in 0..9 {
        set(INVADER.at([attacker_index(Role::Soldier), guards / 3, guards % 3]), [40; 2]);
    }
    for strength in 0..9 {
        set(HOLLOW_CANNON.at([strength]), [15 * strength; 2]);
    }
    for moves in 0..18_usize {
        let freedom = (100 * moves).isqrt();
        for (officer, factor) in [(Role::Horse, 3), (Role::Chariot, 2), (Role::Cannon, 1)] {
            set(MOBILITY.at([attacker_index(officer), moves]), [factor * freedom; 2]);
        }
    }
    for (guards, attack) in (0..5).flat_map(|guards| (0..18).map(move |attack| (guards, attack))) {
        set(ASSAULT.at([guards, attack]), [attack * attack / 2, 0]);
    }
    weights
}

fn play(weights: &Weights, rng: &mut Rng) -> Record<Features<2>> {
    let played = self_play::play(Searcher::new(weights.clone()), 800, rng);
    played.record(|position| features(position, weights))
}
