//! The ways to rank players who are level on points.

use std::{cmp::Reverse, fmt, str::FromStr};

use crate::{Color, Crosstable, Entry, GameResult, Number, Points};

/// A way to rank players who are level on points. More is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    /// The sum of the opponents' scores, less so many of the lowest. Unplayed rounds count as FIDE
    /// says.
    Buchholz {
        /// How many of the lowest are left out. A round that the player chose to miss goes first.
        cut: u8,
    },
    /// Each opponent's score times the points scored against them. Unplayed rounds count as FIDE
    /// says.
    SonnebornBerger,
    /// 对手分: the sum of the opponents' scores as they stand. A bye counts the event's lowest score.
    OpponentsScores,
    /// 累进分: the sum of the player's running totals.
    Progressive,
    /// The points scored among those who are level, if each of them has met all the others.
    DirectEncounter,
    /// The rounds that gave a win's points, with or without a game.
    Wins,
    /// The games won with the side that moves second.
    WinsMovingSecond,
    /// The games played with the side that moves second.
    GamesMovingSecond,
}

/// A federation's order of tie-breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Preset {
    /// Buchholz less the lowest, Buchholz, Sonneborn-Berger, the direct game, wins.
    #[default]
    Fide,
    /// 对手分, wins, wins moving second, games moving second.
    Chinese,
    /// The opponents' scores, the direct game.
    Wxf,
    /// Buchholz less the lowest, then less the two lowest, and so on.
    Rif,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Self; 4] = [Self::Fide, Self::Chinese, Self::Wxf, Self::Rif];

    /// Its name as text.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fide => "fide",
            Self::Chinese => "chinese",
            Self::Wxf => "wxf",
            Self::Rif => "rif",
        }
    }

    /// Its tie-breaks, for an event of so many rounds.
    pub fn tie_breaks(self, rounds: usize) -> Vec<TieBreak> {
        use TieBreak::{
            Buchholz, DirectEncounter, GamesMovingSecond, OpponentsScores, SonnebornBerger, Wins,
            WinsMovingSecond,
        };
        match self {
            Self::Fide => {
                vec![
                    Buchholz { cut: 1 },
                    Buchholz { cut: 0 },
                    SonnebornBerger,
                    DirectEncounter,
                    Wins,
                ]
            }
            Self::Chinese => vec![OpponentsScores, Wins, WinsMovingSecond, GamesMovingSecond],
            Self::Wxf => vec![OpponentsScores, DirectEncounter],
            Self::Rif => {
                (1..=u8::MAX).take(rounds.max(2) - 1).map(|cut| Buchholz { cut }).collect()
            }
        }
    }
}

/// The text names no [`Preset`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the presets are {}", Preset::ALL.map(Preset::name).join(", "))]
pub struct ParsePresetError;

impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Self, ParsePresetError> {
        let is_named = |preset: &Self| preset.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(ParsePresetError)
    }
}

impl TieBreak {
    /// Whether its value is a number of games, and not of points.
    pub const fn is_count(self) -> bool {
        matches!(self, Self::Wins | Self::WinsMovingSecond | Self::GamesMovingSecond)
    }
}

/// Its name in lower case with underscores, such as `buchholz_cut1`.
impl fmt::Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Buchholz { cut: 0 } => "buchholz",
            Self::Buchholz { cut } => return write!(f, "buchholz_cut{cut}"),
            Self::SonnebornBerger => "sonneborn_berger",
            Self::OpponentsScores => "opponents_scores",
            Self::Progressive => "progressive",
            Self::DirectEncounter => "direct_encounter",
            Self::Wins => "wins",
            Self::WinsMovingSecond => "wins_moving_second",
            Self::GamesMovingSecond => "games_moving_second",
        })
    }
}

/// Every player's score, worked out once for all the tie-breaks that need the opponents'.
pub(crate) struct Scores<'a> {
    table: &'a Crosstable,
    actual: Vec<Points>,
    /// As their opponents count them: the rounds missed at the end are draws.
    adjusted: Vec<Points>,
    lowest: Points,
}

impl<'a> Scores<'a> {
    pub(crate) fn new(table: &'a Crosstable) -> Self {
        let adjusted = |number| {
            let at_end =
                table.history(number).rev().take_while(|entry| entry.is_voluntary()).count();
            let points = |(round, entry): (usize, Entry)| {
                let is_after_withdrawal = round + at_end >= table.rounds() && !entry.was_paired();
                if is_after_withdrawal { table.scoring.draw } else { table.scoring.points(entry) }
            };
            table.history(number).enumerate().map(points).sum()
        };
        let actual: Vec<_> = table.numbers().map(|number| table.points(number)).collect();
        let lowest = actual.iter().copied().min().unwrap_or_default();
        Self { table, actual, adjusted: table.numbers().map(adjusted).collect(), lowest }
    }

    /// The value of a tie-break for each of some players who are level so far.
    pub(crate) fn values(&self, tie_break: TieBreak, level: &[Number]) -> Vec<Points> {
        let (table, scoring) = (self.table, self.table.scoring);
        let count = |number, counts: &dyn Fn(Entry) -> bool| {
            Points::whole(table.history(number).filter(|&entry| counts(entry)).count() as u32)
        };
        let value = |&number: &Number| match tie_break {
            TieBreak::Buchholz { cut } => {
                let score =
                    |entry: Entry| (Reverse(entry.is_voluntary()), self.opposition(number, entry));
                let mut scores: Vec<_> = table.history(number).map(score).collect();
                scores.sort_unstable();
                scores.into_iter().skip(cut.into()).map(|(_, score)| score).sum()
            }
            TieBreak::SonnebornBerger => {
                let share = |entry| self.opposition(number, entry).product(scoring.points(entry));
                table.history(number).map(share).sum()
            }
            TieBreak::OpponentsScores => {
                let score = |entry: Entry| match entry.opponent() {
                    Some(opponent) => self.actual[opponent.index()],
                    None if entry.is_voluntary() => Points::ZERO,
                    None => self.lowest,
                };
                table.history(number).map(score).sum()
            }
            TieBreak::Progressive => {
                (1..=table.rounds()).map(|round| table.points_before(number, round)).sum()
            }
            TieBreak::DirectEncounter => {
                self.games_among(number, level).map(|game| scoring.points(game)).sum()
            }
            TieBreak::Wins => count(number, &|entry| scoring.points(entry) == scoring.win),
            TieBreak::WinsMovingSecond => count(number, &|entry| {
                matches!(entry, Entry::Played { color: Color::Second, result: GameResult::Win, .. })
            }),
            TieBreak::GamesMovingSecond => {
                count(number, &|entry| matches!(entry, Entry::Played { color: Color::Second, .. }))
            }
        };
        if tie_break == TieBreak::DirectEncounter && !self.have_all_met(level) {
            return vec![Points::ZERO; level.len()];
        }
        level.iter().map(value).collect()
    }

    /// The score of a round's opponent. For a round with no game, that is a dummy with the player's
    /// own score, but no more than the absent opponent's, or than a draw in every round.
    fn opposition(&self, number: Number, entry: Entry) -> Points {
        let own = self.actual[number.index()];
        match entry.opponent().map(|opponent| self.adjusted[opponent.index()]) {
            Some(score) if entry.is_played() => score,
            Some(score) => own.min(score),
            None => own.min(self.table.scoring.draw.times(self.table.rounds())),
        }
    }

    fn games_among(&self, number: Number, level: &[Number]) -> impl Iterator<Item = Entry> {
        let is_among = |opponent| level.contains(&opponent);
        self.table
            .history(number)
            .filter(move |game| game.is_played() && game.opponent().is_some_and(is_among))
    }

    fn have_all_met(&self, level: &[Number]) -> bool {
        let has_met = |one, other| self.games_among(one, &[other]).next().is_some();
        level.iter().all(|&one| level.iter().all(|&other| one == other || has_met(one, other)))
    }
}
