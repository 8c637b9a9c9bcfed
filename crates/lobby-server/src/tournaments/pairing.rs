//! Pairing the next round, or those who are free in an arena. It can take seconds.

use std::{collections::BTreeSet, sync::Arc};

use tournament::{Entry, Number, Pairing, round_robin, swiss};
use wire_protocol::{System, TournamentRefusal};

use super::{Board, EntrantId, Places, Status, Tournament, field::Field};

/// A pairing that is wanted.
#[derive(Debug)]
pub(crate) enum PairingRequest {
    /// The next round, which then waits for the organiser.
    NextRound,
    /// The next round, which starts at once.
    NextRoundAndStart,
    /// Games in an arena, among these entrants.
    Arena(BTreeSet<EntrantId>),
}

impl Tournament {
    /// Pairs, or else changes nothing.
    pub(crate) fn pair(&mut self, request: &PairingRequest) -> Result<(), TournamentRefusal> {
        let field = Field::of(self);
        let (round, groups) = if let PairingRequest::Arena(free) = request {
            (1, field.arena_games(free))
        } else {
            self.require_round_over()?;
            (self.started() + 1, field.round(self.started() + 1)?)
        };
        let boards = groups.into_iter().map(|numbers| {
            let players: Vec<_> = numbers.into_iter().map(|number| field.entrant(number)).collect();
            let places = (players.len() == 1).then(|| Places::by_attendance([true]));
            Arc::new(Board { round, players, site: self.plan.site, table: None, places })
        });
        let boards: Vec<_> = boards.collect();
        self.unpair();
        self.boards.extend(boards);
        if matches!(request, PairingRequest::NextRoundAndStart) {
            self.begin_round();
        }
        Ok(())
    }

    /// Works out whether the last round has all its results.
    pub(crate) fn check_completion(&mut self) {
        let (field, started) = (Field::of(self), self.started());
        self.progress.is_complete = started > 0
            && self.is_played(started)
            && match self.plan.system {
                System::Knockout => field.knockout().winner().is_some(),
                _ => field.planned_rounds().is_some_and(|rounds| started >= rounds),
            };
    }
}

fn seats(board: tournament::Board) -> Vec<Number> {
    vec![board.first, board.second]
}

impl Field<'_> {
    /// Who sits at each board of a round, and then each who has a bye.
    fn round(&self, round: u16) -> Result<Vec<Vec<Number>>, TournamentRefusal> {
        let (tournament, plan) = (self.tournament, &self.tournament.plan);
        let plays = |number| {
            let entrant = &tournament[self.entrant(number)];
            plan.system.has_fixed_draw()
                || (entrant.status == Status::Playing && !entrant.byes.contains(&round))
        };
        let everyone = Number::up_to(self.size());
        if everyone.clone().filter(|&number| plays(number)).count() < plan.seats() {
            return Err(TournamentRefusal::TooFewPlayers(plan.seats() as u8));
        }
        let listed = |Pairing { boards, bye }| {
            (boards.into_iter().map(seats).collect(), Vec::from_iter(bye))
        };
        let (boards, byes): (Vec<_>, _) = match plan.system {
            System::Swiss { .. } => {
                let mut table = self.crosstable(round - 1);
                for absent in everyone.filter(|&number| !plays(number)) {
                    table.record_bye(usize::from(round) - 1, absent, Entry::Absent).ok();
                }
                listed(swiss::pair(&table).map_err(|_| TournamentRefusal::NoPairing)?)
            }
            System::RoundRobin | System::DoubleRoundRobin => {
                listed(round_robin::pair(self.size(), usize::from(round) - 1))
            }
            System::Knockout => {
                let boards: Vec<_> = self.knockout().boards().into_iter().map(seats).collect();
                let seated: BTreeSet<_> = boards.iter().flatten().copied().collect();
                (boards, everyone.filter(|number| round == 1 && !seated.contains(number)).collect())
            }
            System::Tables { .. } => {
                let seating = self.tables().seat_only(plays);
                (seating.tables, seating.byes)
            }
            System::Arena { .. } => return Err(TournamentRefusal::NoPairing),
        };
        Ok(boards.into_iter().chain(byes.into_iter().map(|bye| vec![bye])).collect())
    }

    fn arena_games(&self, free: &BTreeSet<EntrantId>) -> Vec<Vec<Number>> {
        let mut arena = self.arena();
        for (number, id) in self.players() {
            if free.contains(&id) && self.tournament[id].status == Status::Playing {
                arena.resume(number);
            } else {
                arena.pause(number);
            }
        }
        arena.pair().into_iter().map(seats).collect()
    }
}
