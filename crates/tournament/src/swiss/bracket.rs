//! Pairing one bracket: a score group, and those who have moved down to it.
//!
//! Players are vertices in order of rank, so the bracket is all that is left below some index. The
//! bye is one more vertex, after the last player. Every criterion looks at matchings of the whole
//! field, which is how the rest are sure to have a pairing too.

use std::ops::Range;

use super::{
    colors::Colors,
    field::{Entrant, Float},
};
use crate::{Points, matching::Candidates};

pub(super) struct Bracket<'a> {
    pub(super) entrants: &'a [Entrant],
    /// The players from higher score groups who are still unpaired.
    pub(super) moved_down: Vec<usize>,
    /// The score group itself.
    pub(super) residents: Range<usize>,
    /// Where the next score group ends.
    pub(super) next_end: usize,
    /// The ways to pair everyone who is left.
    pub(super) candidates: Candidates,
}

impl Bracket<'_> {
    /// The bracket's pairs, and a way of pairing the whole field that has them.
    pub(super) fn pair(mut self) -> (Vec<(usize, usize)>, Candidates) {
        self.pair_most(self.residents.clone());
        self.pair_most(self.residents.end..self.next_end);
        self.choose_bye();
        self.grant_colors();
        self.avoid_repeated_floats();
        let mut pairs = self.pair_moved_down();
        pairs.extend(self.pair_remainder(&pairs));
        (pairs, self.candidates)
    }

    fn members(&self) -> impl Iterator<Item = usize> + Clone {
        self.moved_down.iter().copied().chain(self.residents.clone())
    }

    /// The different scores of some players in order of rank, the highest first.
    fn scores(&self, players: impl Iterator<Item = usize>) -> Vec<Points> {
        let mut scores: Vec<_> = players.map(|player| self.entrants[player].score).collect();
        scores.dedup();
        scores
    }

    /// As few as possible float past a score group, and then those with the lowest scores.
    fn pair_most(&mut self, group: Range<usize>) {
        let (entrants, end) = (self.entrants, group.end);
        if group.is_empty() {
            return;
        }
        self.candidates.minimise(end, |_, lower| u32::from(lower >= end));
        for score in self.scores(self.members().filter(|&player| player < group.start)) {
            self.candidates.minimise(group.start, |higher, lower| {
                u32::from(lower >= end && entrants[higher].score == score)
            });
        }
    }

    /// If the bracket's only downfloater gets the bye, it is one who has missed the fewest rounds.
    fn choose_bye(&mut self) {
        let (entrants, end) = (self.entrants, self.residents.end);
        let mut floaters = self.members().filter(|&player| self.candidates.mate(player) >= end);
        let (floater, another) = (floaters.next(), floaters.next());
        drop(floaters);
        let bye = entrants.len();
        if another.is_none() && floater.is_some_and(|it| self.candidates.mate(it) == bye) {
            self.candidates.minimise(end, |higher, lower| {
                if lower == bye { entrants[higher].unplayed_rounds } else { 0 }
            });
        }
    }

    /// Minimises the number of the bracket's pairs that have a flaw, given the higher player first.
    fn avoid_pairs(&mut self, is_flawed: impl Fn(&Entrant, &Entrant) -> bool) {
        let (entrants, end) = (self.entrants, self.residents.end);
        self.candidates.minimise(end, |higher, lower| {
            u32::from(lower < end && is_flawed(&entrants[higher], &entrants[lower]))
        });
    }

    /// Minimises the number of players of some kind whom the bracket leaves unpaired.
    fn avoid_leaving(&mut self, is_counted: impl Fn(usize, &Entrant) -> bool) {
        let (entrants, end) = (self.entrants, self.residents.end);
        self.candidates.minimise(end, |higher, lower| {
            u32::from(lower >= end && is_counted(higher, &entrants[higher]))
        });
    }

    fn grant_colors(&mut self) {
        for is_flawed in [
            Colors::exceeds_imbalance,
            Colors::gives_third_in_a_row,
            Colors::denies_preference,
            Colors::denies_strong,
        ] {
            self.avoid_pairs(|higher, lower| is_flawed(&higher.colors, &lower.colors));
        }
    }

    /// As few as possible float as they did one round ago, and then two. After that, those who do
    /// have the lowest scores, or opponents with the lowest.
    fn avoid_repeated_floats(&mut self) {
        let floats_up_again = |ago: usize, higher: &Entrant, lower: &Entrant| {
            higher.score > lower.score && lower.floats[ago] == Some(Float::Up)
        };
        let (first_resident, scores) = (self.residents.start, self.scores(self.members()));
        for ago in 0..2 {
            self.avoid_leaving(|index, player| {
                index >= first_resident && player.floats[ago] == Some(Float::Down)
            });
            self.avoid_pairs(|higher, lower| floats_up_again(ago, higher, lower));
        }
        for ago in 0..2 {
            for &score in &scores {
                self.avoid_leaving(|_, it| {
                    it.score == score && it.floats[ago] == Some(Float::Down)
                });
            }
            for &score in &scores {
                self.avoid_pairs(|it, lower| it.score == score && floats_up_again(ago, it, lower));
            }
        }
    }

    /// The highest of those who moved down are the ones paired, each with the highest resident.
    fn pair_moved_down(&mut self) -> Vec<(usize, usize)> {
        let mut players = self.moved_down.clone();
        for &player in &players {
            self.avoid_leaving(|index, _| index == player);
        }
        players.retain(|&player| self.candidates.mate(player) < self.residents.end);
        players.into_iter().map(|player| (player, self.candidates.settle(player))).collect()
    }

    /// The top half of the other residents meets the bottom half, in order. Where that cannot be,
    /// players are exchanged between the halves, and the bottom half is transposed, as little as
    /// possible.
    fn pair_remainder(&mut self, settled: &[(usize, usize)]) -> Vec<(usize, usize)> {
        let end = self.residents.end;
        let is_left = |player: &usize| settled.iter().all(|(_, lower)| lower != player);
        let remainder: Vec<_> = self.residents.clone().filter(is_left).collect();
        let pairs = self.leaders(&remainder).len();
        let Some(&bottom) = remainder.get(pairs) else { return Vec::new() };

        // The higher player of each pair is in the top half once the exchanges have been made.
        self.candidates.minimise(end, |higher, lower| u32::from(lower < end && higher >= bottom));
        if self.leaders(&remainder).last().is_some_and(|&leader| leader >= bottom) {
            self.choose_exchanges(&remainder, pairs);
        }
        let leaders = self.leaders(&remainder);
        let is_leader = |player| leaders.binary_search(&player).is_ok();
        self.candidates.minimise(end, |higher, lower| {
            u32::from(is_leader(lower) || is_leader(higher) != (lower < end))
        });
        leaders.iter().map(|&leader| (leader, self.candidates.settle(leader))).collect()
    }

    /// The exchanged players are as near each other in rank as can be. Then the lowest possible
    /// leave the top half, and the highest possible join it.
    fn choose_exchanges(&mut self, remainder: &[usize], pairs: usize) {
        let end = self.residents.end;
        let rank = |player| remainder.partition_point(|&other| other < player) as u32;
        self.candidates.minimise(end, |higher, lower| if lower < end { rank(higher) } else { 0 });

        let (top, bottom) = remainder.split_at(pairs);
        let exchanges = self.leaders(bottom).len();
        let mut to_leave = exchanges;
        for &player in top.iter().rev() {
            if to_leave > 0 {
                self.candidates.minimise(player + 1, |higher, lower| {
                    u32::from(higher == player && lower < end)
                });
                to_leave -= usize::from(!self.is_leader(player));
            }
        }
        let mut to_join = exchanges;
        for &player in bottom {
            if to_join > 0 {
                self.candidates.minimise(player + 1, |higher, lower| {
                    u32::from(lower == player || higher == player && lower >= end)
                });
                to_join -= usize::from(self.is_leader(player));
            }
        }
    }

    /// Whether a player is the higher of a pair in this bracket, in the candidate at hand.
    fn is_leader(&self, player: usize) -> bool {
        (player..self.residents.end).contains(&self.candidates.mate(player))
    }

    fn leaders(&self, players: &[usize]) -> Vec<usize> {
        players.iter().copied().filter(|&player| self.is_leader(player)).collect()
    }
}
