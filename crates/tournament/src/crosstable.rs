//! An event's players, and what each did in each round.

use std::collections::BTreeSet;

use crate::{Board, BoardResult, Color, Entry, Number, Points, Scoring};

/// Somebody who has entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Their name.
    pub name: String,
    /// Their rating, if they have one.
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    player: Player,
    /// By round. It goes beyond the rounds played where a bye has been asked for.
    entries: Vec<Option<Entry>>,
    /// By round, the virtual points that an accelerated pairing adds to the score.
    acceleration: Vec<Points>,
}

/// An event's players, and what each did in each round. Rounds count from 0.
///
/// Its text is FIDE's Tournament Report File.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crosstable {
    /// The event's name.
    pub name: String,
    /// What each result is worth.
    pub scoring: Scoring,
    /// How many rounds there will be. A Swiss pairing must know which is the last.
    pub planned_rounds: Option<usize>,
    /// The colour that was drawn for the top player in the first round.
    pub initial_color: Color,
    rows: Vec<Row>,
    /// The pairs who may not meet, with the lower number first.
    kept_apart: BTreeSet<(Number, Number)>,
    rounds: usize,
}

/// Why something cannot go into a [`Crosstable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// Nobody has that number.
    #[error("there is no player {0}")]
    NoSuchPlayer(Number),
    /// A board has the same player on both sides.
    #[error("player {0} cannot meet themselves")]
    SamePlayer(Number),
    /// The player has another opponent in that round.
    #[error("player {player} is paired with {opponent} in that round")]
    AlreadyPaired {
        /// The player.
        player: Number,
        /// Their opponent.
        opponent: Number,
    },
    /// The entry names an opponent, whose own entry would not match.
    #[error("a game is recorded for both of its players at once")]
    NeedsBoard,
    /// There are [`Crosstable::MOST_PLAYERS`] already.
    #[error("an event has at most {} players", Crosstable::MOST_PLAYERS)]
    TooManyPlayers,
    /// The round is beyond [`Crosstable::MOST_ROUNDS`].
    #[error("an event has at most {} rounds", Crosstable::MOST_ROUNDS)]
    TooManyRounds,
}

impl Crosstable {
    /// The most players, which is as many as a report file has digits for.
    pub const MOST_PLAYERS: usize = 9999;
    /// The most rounds.
    pub const MOST_ROUNDS: usize = 200;

    /// Adds a player, who was absent from the rounds so far, and returns their number.
    ///
    /// # Errors
    /// If the event is full.
    pub fn enter(&mut self, player: Player) -> Result<Number, EntryError> {
        let number = Number::following(self.rows.len())?;
        self.rows.push(Row { player, entries: Vec::new(), acceleration: Vec::new() });
        Ok(number)
    }

    /// Every player's number.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = Number> + Clone + use<> {
        Number::up_to(self.rows.len() as u16)
    }

    /// Who has that number.
    pub fn player(&self, number: Number) -> Option<&Player> {
        self.rows.get(number.index()).map(|row| &row.player)
    }

    /// How many rounds have been paired.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// What has been recorded for a player in a round, which may be one to come.
    pub fn entry(&self, number: Number, round: usize) -> Option<Entry> {
        *self.rows.get(number.index())?.entries.get(round)?
    }

    /// What a player did in each round so far. Where nothing is recorded, they were absent.
    pub fn history(&self, number: Number) -> impl DoubleEndedIterator<Item = Entry> + Clone {
        (0..self.rounds).map(move |round| self.entry(number, round).unwrap_or(Entry::Absent))
    }

    /// A player's score.
    pub fn points(&self, number: Number) -> Points {
        self.points_before(number, self.rounds)
    }

    /// Records what happened at a board, or corrects that.
    ///
    /// ```
    /// use tournament::{Board, BoardResult, Color, Crosstable, Player, Points};
    ///
    /// let mut event = Crosstable::default();
    /// let mut enter = |name: &str| event.enter(Player { name: name.into(), rating: None });
    /// let board = Board { first: enter("甲")?, second: enter("乙")? };
    /// event.record(0, board, BoardResult::Win(Color::Second))?;
    /// assert_eq!(event.points(board.second), Points::whole(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a player is unknown, or has another opponent in that round. Nothing changes then.
    pub fn record(
        &mut self,
        round: usize,
        Board { first, second }: Board,
        result: BoardResult,
    ) -> Result<(), EntryError> {
        if first == second {
            return Err(EntryError::SamePlayer(first));
        }
        self.check_free(first, round, Some(second))?;
        self.check_free(second, round, Some(first))?;
        self.put(first, round, result.entry(Color::First, second));
        self.put(second, round, result.entry(Color::Second, first));
        Ok(())
    }

    /// Records a bye or an absence. One in a round to come keeps the player out of its pairing.
    ///
    /// # Errors
    /// If the player is unknown or has an opponent in that round, or `entry` names an opponent.
    pub fn record_bye(
        &mut self,
        round: usize,
        player: Number,
        entry: Entry,
    ) -> Result<(), EntryError> {
        if entry.opponent().is_some() {
            return Err(EntryError::NeedsBoard);
        }
        self.check_free(player, round, None)?;
        self.put(player, round, entry);
        Ok(())
    }

    /// Keeps a player out of every round that has not been paired yet.
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn withdraw(&mut self, player: Number) -> Result<(), EntryError> {
        let mut rounds_left = self.rounds..self.planned_rounds.unwrap_or(Self::MOST_ROUNDS);
        rounds_left.try_for_each(|round| self.record_bye(round, player, Entry::Absent))
    }

    /// Keeps two players from being paired with each other in a Swiss.
    pub fn keep_apart(&mut self, one: Number, other: Number) {
        self.kept_apart.insert(Number::pair(one, other));
    }

    /// The pairs who are kept apart.
    pub fn kept_apart(&self) -> impl Iterator<Item = (Number, Number)> {
        self.kept_apart.iter().copied()
    }

    /// Gives a player virtual points, which count in one round's Swiss pairing and nowhere else.
    ///
    /// # Errors
    /// If the player is unknown, or the round is beyond the limit.
    pub fn accelerate(
        &mut self,
        round: usize,
        player: Number,
        by: Points,
    ) -> Result<(), EntryError> {
        self.check_player_and_round(player, round)?;
        let acceleration = &mut self.rows[player.index()].acceleration;
        acceleration.resize(acceleration.len().max(round + 1), Points::ZERO);
        acceleration[round] = by;
        Ok(())
    }

    /// A player's virtual points, by round.
    pub(crate) fn acceleration(&self, number: Number) -> &[Points] {
        self.rows.get(number.index()).map_or(&[], |row| &row.acceleration)
    }

    pub(crate) fn points_before(&self, number: Number, round: usize) -> Points {
        self.history(number).take(round).map(|entry| self.scoring.points(entry)).sum()
    }

    /// Counts a round as held although nobody was paired in it.
    pub(crate) fn skip_round(&mut self) {
        self.rounds += 1;
    }

    /// Writes one player's entry, which the caller has checked.
    pub(crate) fn put(&mut self, player: Number, round: usize, entry: Entry) {
        let entries = &mut self.rows[player.index()].entries;
        entries.resize(entries.len().max(round + 1), None);
        entries[round] = Some(entry);
        if entry.was_paired() {
            self.rounds = self.rounds.max(round + 1);
        }
    }

    pub(crate) fn check_player_and_round(
        &self,
        player: Number,
        round: usize,
    ) -> Result<(), EntryError> {
        self.player(player).ok_or(EntryError::NoSuchPlayer(player))?;
        if round < Self::MOST_ROUNDS { Ok(()) } else { Err(EntryError::TooManyRounds) }
    }

    fn check_free(
        &self,
        player: Number,
        round: usize,
        allowed_opponent: Option<Number>,
    ) -> Result<(), EntryError> {
        self.check_player_and_round(player, round)?;
        match self.entry(player, round).and_then(Entry::opponent) {
            Some(opponent) if Some(opponent) != allowed_opponent => {
                Err(EntryError::AlreadyPaired { player, opponent })
            }
            _ => Ok(()),
        }
    }
}
