//! Swiss pairing, by FIDE's Dutch system of 2026.
//!
//! Nobody meets an opponent twice or has two byes. Nobody has one colour three times running,
//! except in a game of a top scorer in the last round. Within those rules, players meet others with
//! the same score, and colours alternate.

mod bracket;
mod colors;
mod field;

use std::cmp::Reverse;

use self::{bracket::Bracket, field::Entrant};
use crate::{Board, Crosstable, Pairing, matching::Candidates};

/// The most players in one round. Time and memory grow with the square of their number.
pub const MOST_PLAYERS: usize = 4000;

/// Why the next round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    /// [`Crosstable::planned_rounds`] is not set.
    #[error("the number of rounds is not given, and the last round has rules of its own")]
    RoundsUnknown,
    /// Every round has been paired.
    #[error("all {0} rounds have been paired")]
    Finished(usize),
    /// No pairing keeps to the absolute criteria.
    #[error("no pairing is left without a second meeting, a second bye or a colour out of turn")]
    Impossible,
    /// There are more than [`MOST_PLAYERS`].
    #[error("a Swiss round has at most {MOST_PLAYERS} players")]
    TooManyPlayers,
}

/// Pairs the next round, of all the players who have no bye or absence recorded for it.
///
/// ```
/// use tournament::{Crosstable, Player, swiss};
///
/// let mut event = Crosstable::default();
/// event.planned_rounds = Some(3);
/// for name in ["甲", "乙", "丙"] {
///     event.enter(Player { name: name.into(), rating: None })?;
/// }
/// let pairing = swiss::pair(&event)?;
/// assert_eq!(pairing.bye, event.numbers().last());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no next round, or no legal pairing of it.
pub fn pair(table: &Crosstable) -> Result<Pairing, PairingError> {
    let planned_rounds = table.planned_rounds.ok_or(PairingError::RoundsUnknown)?;
    if table.rounds() >= planned_rounds {
        return Err(PairingError::Finished(planned_rounds));
    }
    let entrants = field::entrants(table, planned_rounds);
    if entrants.len() > MOST_PLAYERS {
        return Err(PairingError::TooManyPlayers);
    }
    let mut candidates = legal_pairings(&entrants).ok_or(PairingError::Impossible)?;

    let group_end = |start: usize| {
        let score = entrants.get(start).map(|first| first.score);
        start + entrants[start..].iter().take_while(|other| Some(other.score) == score).count()
    };
    let (mut boards, mut moved_down, mut start) = (Vec::new(), Vec::new(), 0);
    while start < entrants.len() {
        let residents = start..group_end(start);
        let bracket = Bracket {
            entrants: &entrants,
            moved_down: moved_down.clone(),
            residents: residents.clone(),
            next_end: group_end(residents.end),
            candidates: candidates.clone(),
        };
        let (pairs, chosen) = bracket.pair();
        candidates.adopt(&chosen);
        moved_down.extend(residents.clone());
        for (higher, lower) in pairs {
            candidates.remove_pair(higher);
            moved_down.retain(|&player| player != higher && player != lower);
            boards.push(entrants[higher].board_with(&entrants[lower]));
        }
        start = residents.end;
    }
    sort_boards(table, &mut boards);
    Ok(Pairing { boards, bye: moved_down.first().map(|&player| entrants[player].number) })
}

/// The pairings that keep to the absolute criteria, and give any bye to the lowest score possible.
fn legal_pairings(entrants: &[Entrant]) -> Option<Candidates> {
    let bye = entrants.len();
    let with_bye_for = |gets_bye: &dyn Fn(&Entrant) -> bool| {
        Candidates::new(bye.next_multiple_of(2), |higher, lower| match entrants.get(lower) {
            Some(lower) => entrants[higher].may_meet(lower),
            None => entrants[higher].may_get_bye && gets_bye(&entrants[higher]),
        })
    };
    if bye.is_multiple_of(2) {
        return with_bye_for(&|_| false);
    }
    let groups = entrants.chunk_by(|one, other| one.score == other.score).rev();
    groups.into_iter().find_map(|group| with_bye_for(&|player| player.score == group[0].score))
}

/// The top board has the highest score, then the highest opponent's, then the lowest number.
fn sort_boards(table: &Crosstable, boards: &mut [Board]) {
    boards.sort_by_cached_key(|board| {
        let mut players = [board.first, board.second].map(|it| (Reverse(table.points(it)), it));
        players.sort_unstable();
        let [(high_score, number), (low_score, _)] = players;
        (high_score, low_score, number)
    });
}
