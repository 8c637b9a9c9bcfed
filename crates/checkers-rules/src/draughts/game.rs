//! A position with its history.

use alloc::vec::Vec;

use super::{Counters, IllegalMove, Move, MoveError, MoveList, Outcome, Position, Rules};

/// A game from some start: its moves, and the draws that depend on them.
///
/// A draw that a player could claim at a tournament applies here by itself. A win on the board
/// comes before a draw on the same move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    counters: Counters,
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    /// One for each move.
    takebacks: Vec<Takeback>,
}

/// What a move overwrote, which cannot be worked out from the move when it is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Takeback {
    kings: u64,
    hash: u64,
    counters: Counters,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game from `position`, where the draw rules start counting.
    pub fn from_position(position: Position) -> Self {
        Self {
            start: position,
            counters: Counters::new(&position),
            outcome: position.outcome(),
            position,
            moves: Vec::new(),
            takebacks: Vec::new(),
        }
    }

    /// The game being played.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The moves played, first to last.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move that led to this position.
    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The [hash](Position::hash) of every position from the start to the current one.
    pub fn hashes(&self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        self.takebacks.iter().map(|takeback| takeback.hash).chain([self.position.hash()])
    }

    /// The plies since a man last moved or a piece was taken, up to 255. No position from before
    /// then can recur.
    pub const fn quiet_plies(&self) -> u32 {
        self.counters.quiet_plies() as u32
    }

    /// How near the game is to each limit on its length.
    pub const fn draw_counters(&self) -> Counters {
        self.counters
    }

    /// How the game has ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every legal move, or none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome.is_some() { MoveList::default() } else { self.position.legal_moves() }
    }

    /// Reads a move to [`play`](Self::play).
    ///
    /// # Errors
    ///
    /// If the game is over, or as for [`Position::parse_move`].
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.ensure_running()?;
        self.position.parse_move(text)
    }

    /// Reads a move to [`replay`](Self::replay), even past a draw.
    ///
    /// # Errors
    ///
    /// As for [`Position::parse_move`].
    pub fn parse_played_move(&self, text: &str) -> Result<Move, MoveError> {
        self.position.parse_move(text)
    }

    /// Plays `mv`.
    ///
    /// ```
    /// use checkers_rules::draughts::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::English);
    /// let opening = game.parse_move("11-15")?;
    /// game.play(opening)?;
    /// assert_eq!(game.undo(), Some(opening));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over or the move is illegal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.ensure_running()?;
        self.replay(mv)
    }

    /// Plays `mv` as a record has it, even past a draw that nobody claimed. The outcome is then
    /// judged afresh, so the game may be running again.
    ///
    /// # Errors
    ///
    /// If the move is illegal on the board. The game is then unchanged.
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (kings, hash) = (self.position.kings(), self.position.hash());
        self.position.play(mv)?;
        self.moves.push(mv);
        self.takebacks.push(Takeback { kings: kings.bits(), hash, counters: self.counters });
        let is_quiet = kings.contains(mv.from()) && !mv.is_capture();
        self.counters = self.counters.after(is_quiet, &self.position);
        self.judge();
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (mv, takeback) = self.moves.pop().zip(self.takebacks.pop())?;
        self.position = self.position.before(mv, takeback.kings);
        self.counters = takeback.counters;
        self.judge();
        Some(mv)
    }

    /// Takes back every move.
    pub(super) fn rewind(&mut self) {
        (self.position, self.counters) = (self.start, Counters::new(&self.start));
        self.moves.clear();
        self.takebacks.clear();
        self.judge();
    }

    fn ensure_running(&self) -> Result<(), IllegalMove> {
        self.outcome.map_or(Ok(()), |outcome| Err(IllegalMove::GameOver(outcome)))
    }

    fn judge(&mut self) {
        self.outcome =
            self.position.outcome().or_else(|| self.counters.draw(self.rules(), &self.moves));
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_position(start)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
