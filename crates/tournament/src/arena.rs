//! An arena: players are paired as soon as they are free, for as long as the event lasts.
//!
//! A win scores 2 and a draw 1, doubled after two wins in a row until a game is not won. Players
//! meet others of nearby rank, never twice running, and may join late or pause. Ties go by
//! performance. The caller keeps the time, and records no game that ends after the event is over.

use std::{cmp::Reverse, collections::BTreeSet};

use crate::{Board, BoardResult, Color, Entry, EntryError, GameResult, NoSuchBoard, Number};

/// An arena in progress.
///
/// ```
/// use tournament::{BoardResult, Color, arena::Arena};
///
/// let mut arena = Arena::default();
/// for rating in [1800, 1500, 1650, 1400] {
///     arena.enter(rating)?;
/// }
/// for board in arena.pair() {
///     arena.record(board, BoardResult::Win(Color::First))?;
/// }
/// assert_eq!(arena.standings()[0].score, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena {
    sheets: Vec<Sheet>,
    /// The pairs who may not meet, with the lower number first.
    kept_apart: BTreeSet<(Number, Number)>,
}

/// One player's arena so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The player.
    pub number: Number,
    /// Their score.
    pub score: u32,
    /// How many games they have won since the last that they did not.
    pub streak: u32,
    /// How many games they have played.
    pub games: u32,
    /// Whether they have asked not to be paired, or have missed a game.
    pub is_paused: bool,
    /// The game that they are playing.
    pub board: Option<Board>,
    rating: u16,
    /// The sum of the performance in each game.
    performances: i64,
    last_opponent: Option<Number>,
    /// How many more games they have had moving first than second.
    color_balance: i32,
}

impl Sheet {
    /// The opponents' mean rating, with 500 more for each win and 500 less for each loss. Before any
    /// game it is the player's own rating.
    pub fn performance(&self) -> i64 {
        self.performances.checked_div(self.games.into()).unwrap_or(self.rating.into())
    }

    fn add(&mut self, entry: Entry, opponent_rating: u16) {
        let (points, margin) = match entry {
            Entry::Played { result: GameResult::Win, .. } | Entry::Forfeit { won: true, .. } => {
                (2, 500)
            }
            Entry::Played { result: GameResult::Draw, .. } => (1, 0),
            _ => (0, -500),
        };
        self.score += if self.streak >= 2 { 2 * points } else { points };
        self.streak = if points == 2 { self.streak + 1 } else { 0 };
        self.is_paused |= entry.is_voluntary();
        (self.board, self.last_opponent) = (None, entry.opponent());
        if let Entry::Played { color, .. } = entry {
            self.games += 1;
            self.performances += i64::from(opponent_rating) + margin;
            self.color_balance += if color == Color::First { 1 } else { -1 };
        }
    }
}

impl Arena {
    /// Adds a player, at any time, and returns their number.
    ///
    /// # Errors
    /// If the event is full.
    pub fn enter(&mut self, rating: u16) -> Result<Number, EntryError> {
        let number = Number::following(self.sheets.len())?;
        self.sheets.push(Sheet {
            number,
            score: 0,
            streak: 0,
            games: 0,
            is_paused: false,
            board: None,
            rating,
            performances: 0,
            last_opponent: None,
            color_balance: 0,
        });
        Ok(number)
    }

    /// Keeps a player out of the pairing until they [resume](Self::resume).
    pub fn pause(&mut self, player: Number) {
        self.sheets.get_mut(player.index()).into_iter().for_each(|sheet| sheet.is_paused = true);
    }

    /// Lets a player be paired again.
    pub fn resume(&mut self, player: Number) {
        self.sheets.get_mut(player.index()).into_iter().for_each(|sheet| sheet.is_paused = false);
    }

    /// Keeps two players from being paired with each other.
    pub fn keep_apart(&mut self, one: Number, other: Number) {
        self.kept_apart.insert(Number::pair(one, other));
    }

    /// Starts a game that was paired elsewhere, as when an arena is rebuilt from its stored games.
    ///
    /// # Errors
    /// If a player is unknown, or is on both sides.
    pub fn seat(&mut self, board: Board) -> Result<(), EntryError> {
        let last = board.first.max(board.second);
        self.sheets.get(last.index()).ok_or(EntryError::NoSuchPlayer(last))?;
        if board.first == board.second {
            return Err(EntryError::SamePlayer(last));
        }
        self.occupy(board);
        Ok(())
    }

    /// Pairs those who are free, and returns the games to start.
    pub fn pair(&mut self) -> Vec<Board> {
        let (mut waiting, mut boards) = (Vec::<&Sheet>::new(), Vec::new());
        for sheet in self.standings() {
            if sheet.is_paused || sheet.board.is_some() {
                continue;
            }
            let is_new = |other: &&Sheet| {
                let pair = Number::pair(sheet.number, other.number);
                other.last_opponent != Some(sheet.number)
                    && sheet.last_opponent != Some(other.number)
                    && !self.kept_apart.contains(&pair)
            };
            if let Some(higher) = waiting.iter().position(is_new).map(|place| waiting.remove(place))
            {
                let is_due = higher.color_balance <= sheet.color_balance;
                let color = if is_due { Color::First } else { Color::Second };
                boards.push(Board::new(higher.number, color, sheet.number));
            } else {
                waiting.push(sheet);
            }
        }
        for &board in &boards {
            self.occupy(board);
        }
        boards
    }

    fn occupy(&mut self, board: Board) {
        self.sheets[board.first.index()].board = Some(board);
        self.sheets[board.second.index()].board = Some(board);
    }

    /// Records a game that [`pair`](Self::pair) gave. A player who did not come is paused.
    ///
    /// # Errors
    /// If that game is not in progress.
    pub fn record(&mut self, board: Board, result: BoardResult) -> Result<(), NoSuchBoard> {
        if self.sheets.get(board.first.index()).is_none_or(|sheet| sheet.board != Some(board)) {
            return Err(NoSuchBoard(board));
        }
        for (color, Board { first: own, second: other }) in
            [(Color::First, board), (Color::Second, board.reversed())]
        {
            let opponent_rating = self.sheets[other.index()].rating;
            self.sheets[own.index()].add(result.entry(color, other), opponent_rating);
        }
        Ok(())
    }

    /// The players by score, and then by performance.
    pub fn standings(&self) -> Vec<&Sheet> {
        let mut sheets: Vec<_> = self.sheets.iter().collect();
        sheets.sort_by_key(|sheet| Reverse((sheet.score, sheet.performance())));
        sheets
    }
}
