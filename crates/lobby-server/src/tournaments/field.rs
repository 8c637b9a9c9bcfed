//! A tournament in the terms of the `tournament` crate, which pairs and ranks.
//!
//! Every entrant has a number and every board is whole, so that crate refuses nothing that is put to it
//! here.

use std::{cmp::Reverse, collections::HashMap};

use tournament::{
    Crosstable, Entry, Number, Player, arena::Arena, knockout::Knockout, round_robin,
    tables::Tables,
};
use wire_protocol::System;

use super::{Board, EntrantId, Tournament};

/// What an arena takes a player with no rating to have.
const USUAL_RATING: u16 = 1500;

/// A tournament's entrants with their pairing numbers: by rating, and then in the order of entry.
pub(super) struct Field<'a> {
    pub(super) tournament: &'a Tournament,
    seeds: Vec<EntrantId>,
    numbers: HashMap<EntrantId, Number>,
}

impl<'a> Field<'a> {
    pub(super) fn of(tournament: &'a Tournament) -> Self {
        let mut seeds: Vec<_> = tournament.entrants.keys().copied().collect();
        seeds.sort_by_key(|&id| Reverse(tournament[id].rating));
        let numbers = seeds.iter().copied().zip(Number::up_to(u16::MAX)).collect();
        Self { tournament, seeds, numbers }
    }

    pub(super) fn size(&self) -> u16 {
        self.seeds.len() as u16
    }

    /// Everyone, the top seed first.
    pub(super) fn players(&self) -> impl Iterator<Item = (Number, EntrantId)> {
        Number::up_to(self.size()).zip(self.seeds.iter().copied())
    }

    pub(super) fn entrant(&self, number: Number) -> EntrantId {
        self.seeds[usize::from(number.get()) - 1]
    }

    /// How many rounds there will be, where that is known.
    pub(super) fn planned_rounds(&self) -> Option<u16> {
        let cycle = round_robin::rounds(self.size()) as u16;
        match self.tournament.plan.system {
            System::Swiss { rounds } | System::Tables { rounds } => Some(rounds),
            System::RoundRobin => Some(cycle),
            System::DoubleRoundRobin => Some(2 * cycle),
            System::Knockout | System::Arena { .. } => None,
        }
    }

    /// The results of the first `rounds`, at boards for two.
    pub(super) fn crosstable(&self, rounds: u16) -> Crosstable {
        let (tournament, mut table) = (self.tournament, Crosstable::default());
        table.name = tournament.plan.title.to_string();
        table.scoring = tournament.plan.scoring();
        table.planned_rounds = self.planned_rounds().map(usize::from);
        for (number, id) in self.players() {
            let entrant = &tournament[id];
            table.enter(Player { name: entrant.name.to_string(), rating: entrant.rating }).ok();
            if let Some(round) = tournament.scoring_bye(id).filter(|&round| round <= rounds) {
                table.record_bye(usize::from(round) - 1, number, Entry::HalfPointBye).ok();
            }
        }
        for (one, other) in self.kept_apart() {
            table.keep_apart(one, other);
        }
        for board in tournament.boards.iter().take_while(|board| board.round <= rounds) {
            let round = usize::from(board.round) - 1;
            if board.is_bye() {
                table.record_bye(round, self.numbers[&board.players[0]], Entry::PairingBye).ok();
            } else if let Some(places) = &board.places {
                table.record(round, self.pair(board), places.board_result()).ok();
            }
        }
        table
    }

    pub(super) fn knockout(&self) -> Knockout {
        let mut cup = Knockout::new(self.size());
        for board in self.started_boards().filter(|board| !board.is_bye()) {
            if let Some(places) = &board.places {
                cup.record(self.pair(board), places.board_result()).ok();
            }
        }
        cup
    }

    pub(super) fn arena(&self) -> Arena {
        let mut arena = Arena::default();
        for &id in &self.seeds {
            arena.enter(self.tournament[id].rating.unwrap_or(USUAL_RATING)).ok();
        }
        for (one, other) in self.kept_apart() {
            arena.keep_apart(one, other);
        }
        for board in self.started_boards().filter(|board| !board.is_bye()) {
            arena.seat(self.pair(board)).ok();
            if let Some(places) = &board.places {
                arena.record(self.pair(board), places.board_result()).ok();
            }
        }
        arena
    }

    pub(super) fn tables(&self) -> Tables {
        let mut tables = Tables::new(self.size(), self.tournament.plan.seats());
        for (one, other) in self.kept_apart() {
            tables.keep_apart(one, other);
        }
        for board in self.started_boards() {
            if board.is_bye() {
                tables.record_bye(self.numbers[&board.players[0]]).ok();
            } else if let Some(places) = &board.places {
                let places = places.by_seat().iter().map(|place| place.unwrap_or(Tables::ABSENT));
                let players = board.players.iter().map(|id| self.numbers[id]);
                tables.record(&players.zip(places).collect::<Vec<_>>()).ok();
            }
        }
        tables
    }

    fn started_boards(&self) -> impl Iterator<Item = &'a Board> {
        let tournament = self.tournament;
        tournament.boards[..tournament.indices(tournament.started()).end].iter().map(|it| &**it)
    }

    fn pair(&self, board: &Board) -> tournament::Board {
        let [first, second] = [0, 1].map(|seat| self.numbers[&board.players[seat]]);
        tournament::Board { first, second }
    }

    fn kept_apart(&self) -> impl Iterator<Item = (Number, Number)> {
        self.tournament.kept_apart().map(|(one, other)| (self.numbers[&one], self.numbers[&other]))
    }
}

impl Tournament {
    /// The round of the bye for which an entrant gets a draw's points: the first that they asked for,
    /// in a Swiss.
    pub(super) fn scoring_bye(&self, id: EntrantId) -> Option<u16> {
        let first = self[id].byes.first().copied().filter(|&round| round > 0);
        first.filter(|_| matches!(self.plan.system, System::Swiss { .. }))
    }
}
