//! The players of the round that is being paired, with all that the rules ask about each.

use std::cmp::{Ordering, Reverse};

use super::colors::Colors;
use crate::{Board, Color, Crosstable, Entry, Number, Points};

/// Whether a player was paired outside their score group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Down,
    Up,
}

#[derive(Clone, Debug)]
pub(super) struct Entrant {
    pub(super) number: Number,
    /// With any virtual points.
    pub(super) score: Points,
    pub(super) colors: Colors,
    /// In the last round, and in the one before.
    pub(super) floats: [Option<Float>; 2],
    pub(super) unplayed_rounds: u32,
    pub(super) may_get_bye: bool,
    /// Whether this is the last round, and they have over half of the points.
    is_top_scorer: bool,
    /// Those whom they have met or are kept from, in order.
    barred: Vec<Number>,
    /// Their colour if they rank higher than their opponent and neither has played.
    color_by_lot: Color,
}

impl Entrant {
    /// Whether the absolute criteria let the two meet.
    pub(super) fn may_meet(&self, other: &Self) -> bool {
        let colors_fit = self.is_top_scorer
            || other.is_top_scorer
            || !self.colors.denies_absolute(&other.colors);
        colors_fit && self.barred.binary_search(&other.number).is_err()
    }

    /// Their board against a player who ranks lower.
    pub(super) fn board_with(&self, lower: &Self) -> Board {
        let color = self.colors.against(&lower.colors).unwrap_or(self.color_by_lot);
        Board::new(self.number, color, lower.number)
    }
}

/// Those who are to be paired in the next round, by score and then by number.
pub(super) fn entrants(table: &Crosstable, planned_rounds: usize) -> Vec<Entrant> {
    let round = table.rounds();
    let is_present = |&number: &Number| table.entry(number, round).is_none();
    // The colour that was drawn alternates down the list of those who have been in a pairing, this
    // one included.
    let counts =
        |number: &Number| is_present(number) || table.history(*number).any(Entry::was_paired);
    let lots = [table.initial_color, !table.initial_color].into_iter().cycle();
    let present = table.numbers().filter(counts).zip(lots).filter(|(number, _)| is_present(number));

    let mut kept_from = vec![Vec::new(); table.numbers().count()];
    for (one, other) in table.kept_apart().flat_map(|(one, other)| [(one, other), (other, one)]) {
        if let Some(list) = kept_from.get_mut(one.index()) {
            list.push(other);
        }
    }
    let scoring = table.scoring;
    let entrant = |(number, color_by_lot): (Number, Color)| {
        let (games, unplayed): (Vec<_>, Vec<_>) =
            table.history(number).partition(|entry| entry.is_played());
        let mut barred = std::mem::take(&mut kept_from[number.index()]);
        barred.extend(games.iter().filter_map(|game| game.opponent()));
        barred.sort_unstable();
        let is_free_win =
            |&entry: &Entry| entry == Entry::PairingBye || scoring.points(entry) >= scoring.win;
        let score = pairing_score(table, number, round);
        Entrant {
            number,
            score,
            colors: Colors::new(games.iter().filter_map(|game| game.color()).collect()),
            floats: [1, 2].map(|ago| float(table, number, round.checked_sub(ago)?)),
            unplayed_rounds: unplayed.len() as u32,
            may_get_bye: !unplayed.iter().any(is_free_win),
            is_top_scorer: round + 1 == planned_rounds
                && score.times(2) > scoring.win.max(scoring.draw).times(round),
            barred,
            color_by_lot,
        }
    };
    let mut entrants: Vec<_> = present.map(entrant).collect();
    entrants.sort_by_key(|entrant| (Reverse(entrant.score), entrant.number));
    entrants
}

fn pairing_score(table: &Crosstable, number: Number, round: usize) -> Points {
    table.points_before(number, round)
        + table.acceleration(number).get(round).copied().unwrap_or_default()
}

/// Points for a round without a game count as floating down.
fn float(table: &Crosstable, number: Number, round: usize) -> Option<Float> {
    match table.entry(number, round).unwrap_or(Entry::Absent) {
        Entry::Played { opponent, .. } => {
            match pairing_score(table, number, round).cmp(&pairing_score(table, opponent, round)) {
                Ordering::Greater => Some(Float::Down),
                Ordering::Less => Some(Float::Up),
                Ordering::Equal => None,
            }
        }
        unplayed => (table.scoring.points(unplayed) > table.scoring.loss).then_some(Float::Down),
    }
}
