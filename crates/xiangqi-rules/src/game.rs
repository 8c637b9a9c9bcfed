//! A position with its history, and the rules that need one.

use alloc::vec::Vec;
use core::iter;

use crate::{
    Color, IllegalMove, Move, MoveError, MoveList, Outcome, Position, Rules, Square, Undo,
    WrittenMove, cpu, illegal, movegen, repetition_filter::RepetitionFilter,
};

/// How many of a side's checks count towards the quiet limit.
const COUNTED_CHECKS: u8 = 10;

/// The first move makes room for this many, so that the history of most games never has to grow.
const USUAL_PLIES: usize = 128;

/// A game from any start. It adds repetition and the draws to the rules of [`Position`].
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    start: Position,
    position: Position,
    /// The moves of `position`, if it was reached by `play`. Whoever plays will ask for them, and
    /// generating them once also tells whether the game has ended and checks the next move.
    board_moves: Option<MoveList>,
    moves: Vec<Move>,
    plies: Vec<Ply>,
    status: Status,
}

/// What is needed to take a move back.
#[derive(Clone, Copy, Debug)]
struct Ply {
    undo: Undo,
    before: Status,
}

/// What the rules need to know of the history, and the outcome that follows from it.
#[derive(Clone, Copy, Debug, Default)]
struct Status {
    /// The plies that count towards the quiet limit.
    quiet_plies: u16,
    /// Each side's checks among them.
    checks: [u8; 2],
    /// The positions since the last capture.
    repetitions: RepetitionFilter,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the normal start.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(), rules)
    }

    /// A game from `start`, whose count of quiet plies goes towards the quiet limit.
    ///
    /// ```
    /// use xiangqi_rules::{Game, Handicap, Rules};
    ///
    /// let game = Game::from_position(Handicap::TwoHorses.position(), Rules::new(100)?);
    /// assert_eq!(game.position().occupied().len(), 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(start: Position, rules: Rules) -> Self {
        let mut status = Status { quiet_plies: start.quiet_plies(), ..Status::default() };
        status.repetitions.add(start.hash());
        let (board_moves, moves, plies) = (None, Vec::new(), Vec::new());
        let mut game = Self { rules, start, position: start, board_moves, moves, plies, status };
        game.status.outcome = game.judge();
        game
    }

    /// The game's options.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The current position.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The move that led to the current position.
    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The [hash](Position::hash) of every position from the start to the current one, for a search
    /// to find repetitions in.
    pub fn hashes(&self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        iter::once(self.start.hash()).chain(self.plies.iter().map(|ply| ply.undo.hash))
    }

    /// The plies that count towards the quiet limit: those since the last capture, less each side's
    /// checks after its tenth.
    pub const fn quiet_plies(&self) -> u32 {
        self.status.quiet_plies as u32
    }

    /// How the game has ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.status.outcome
    }

    /// Every legal move. There are none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        match &self.board_moves {
            _ if self.outcome().is_some() => MoveList::new(),
            Some(moves) => moves.clone(),
            None => self.position.legal_moves(),
        }
    }

    /// Calls `read` with the legal moves, which saves copying them.
    #[inline]
    pub(crate) fn with_legal_moves<T>(&self, read: impl FnOnce(&[Move]) -> T) -> T {
        match &self.board_moves {
            Some(moves) if self.outcome().is_none() => read(moves),
            _ => read(&self.legal_moves()),
        }
    }

    /// The legal moves of the piece on `from`. There are none once the game is over.
    ///
    /// ```
    /// use xiangqi_rules::{Game, Square};
    ///
    /// let moves = Game::default().legal_moves_from(Square::H0);
    /// assert_eq!(moves.len(), 2);
    /// assert!(moves.contains(&"h0g2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves_from(&self, from: Square) -> MoveList {
        if self.outcome().is_some() {
            MoveList::new()
        } else {
            self.position.legal_moves_from(from)
        }
    }

    /// Reads a move to [`play`](Self::play), in any notation.
    ///
    /// # Errors
    /// If the game is over, or as [`Position::parse_move`].
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match self.outcome() {
            Some(outcome) => Err(IllegalMove::GameOver(outcome).into()),
            None => self.parse_played_move(text),
        }
    }

    /// Reads a move to [`replay`](Self::replay), even past a draw.
    ///
    /// # Errors
    /// As [`Position::parse_move`].
    pub fn parse_played_move(&self, text: &str) -> Result<Move, MoveError> {
        text.parse::<WrittenMove>()?.resolve_by(&self.position, |mv| self.board_allows(mv))
    }

    /// Plays `mv`.
    ///
    /// ```
    /// let mut game = xiangqi_rules::Game::default();
    /// let central_cannon = game.parse_move("炮二平五")?;
    /// game.play(central_cannon)?;
    /// assert!(game.play(central_cannon).is_err());
    /// assert_eq!(game.moves(), [central_cannon]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or the move is illegal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if let Some(outcome) = self.outcome() {
            return Err(IllegalMove::GameOver(outcome));
        }
        self.check(mv)?;
        self.record(mv);
        let moves = self.board_moves.get_or_insert_default();
        movegen::moves_into(&self.position.board, self.position.turn(), moves);
        self.status.outcome = self.judge();
        Ok(())
    }

    /// Plays `mv` as a record has it, even past a draw or a repetition that nobody claimed. The
    /// outcome is then that of the new position.
    ///
    /// ```
    /// use xiangqi_rules::{Game, Outcome, Rules};
    ///
    /// let mut game = Game::new(Rules::new(1)?);
    /// game.play("h2e2".parse()?)?;
    /// assert_eq!(game.outcome(), Some(Outcome::QuietLimit));
    /// assert!(game.play("h9g7".parse()?).is_err());
    /// game.replay("h9g7".parse()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is illegal on the board. The game is then unchanged.
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv).map(|()| self.replay_checked(mv))
    }

    /// [Replays](Self::replay) the move that `written` names, and returns it. That checks the move
    /// once, where reading it and then replaying it would check it twice.
    ///
    /// # Errors
    /// As [`WrittenMove::resolve`]. The game is then unchanged.
    pub fn replay_written(&mut self, written: WrittenMove) -> Result<Move, MoveError> {
        let mv = written.resolve_by(&self.position, |mv| self.board_allows(mv))?;
        self.replay_checked(mv);
        Ok(mv)
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.board_allows(mv) { Ok(()) } else { Err(illegal::explain(&self.position, mv)) }
    }

    fn replay_checked(&mut self, mv: Move) {
        self.record(mv);
        self.board_moves = None;
        self.status.outcome = self.judge();
    }

    /// Makes a legal move. The caller brings `board_moves` and the outcome up to date.
    #[inline(always)]
    fn record(&mut self, mv: Move) {
        if self.moves.is_empty() {
            self.moves.reserve(USUAL_PLIES);
            self.plies.reserve(USUAL_PLIES);
        }
        let mover = self.position.turn();
        let undo = self.position.play_unchecked(mv);
        self.moves.push(mv);
        self.plies.push(Ply { undo, before: self.status });
        match undo.captured() {
            Some(_) => self.status = Status::default(),
            None => self.status.count_quiet_ply(mover, self.position.is_check()),
        }
        self.status.repetitions.add(self.position.hash());
    }

    /// Takes back the last move, and returns it.
    ///
    /// ```
    /// let mut game = xiangqi_rules::Game::default();
    /// game.play("h2e2".parse()?)?;
    /// assert_eq!(game.undo(), Some("h2e2".parse()?));
    /// assert_eq!(game.position(), game.start());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let Ply { undo, before } = self.plies.pop()?;
        self.position.undo_unchecked(undo);
        self.board_moves = None;
        self.status = before;
        self.moves.pop()
    }

    /// Takes back every move.
    pub(crate) fn rewind(&mut self) {
        let Some(first) = self.plies.first() else { return };
        (self.position, self.status) = (self.start, first.before);
        self.board_moves = None;
        self.moves.clear();
        self.plies.clear();
    }

    /// The loss by perpetual check or chase that `mv` would bring on its player, so that a UI can
    /// warn first. The repetition may be completed by the move itself or by a reply to it.
    pub fn loss_by_repetition(&self, mv: Move) -> Option<Outcome> {
        let mover = self.position.turn();
        let loss = |game: &Self| game.outcome().filter(|end| end.offender() == Some(mover));
        let mut trial = self.clone();
        trial.play(mv).ok()?;
        loss(&trial).or_else(|| {
            trial.legal_moves().into_iter().find_map(|reply| {
                trial.play(reply).ok()?;
                let loss = loss(&trial);
                trial.undo();
                loss
            })
        })
    }

    #[inline]
    pub(crate) fn board_allows(&self, mv: Move) -> bool {
        let Some(moves) = &self.board_moves else { return self.position.is_legal(mv) };
        cpu::accelerated(
            #[inline(always)]
            move || moves.has(mv),
        )
    }

    #[inline(always)]
    fn judge(&self) -> Option<Outcome> {
        let can_attack = |color| self.position.has_attacking_pieces(color);
        let is_too_quiet = self.quiet_plies() >= self.rules.quiet_limit();
        let may_repeat = self.status.repetitions.may_be_thrice(self.position.hash());
        let on_the_board = match &self.board_moves {
            Some(moves) => moves.is_empty().then(|| self.position.loss()),
            None => self.position.outcome(),
        };
        on_the_board
            .or_else(|| may_repeat.then(|| self.judge_repetition())?)
            .or(is_too_quiet.then_some(Outcome::QuietLimit))
            .or((!Color::ALL.into_iter().any(can_attack)).then_some(Outcome::NoAttackingPieces))
    }

    /// How many plies ago the current position came up before, the latest first, as far back as
    /// `window`. It takes two moves by each side to return to a position.
    #[inline]
    pub(crate) fn cycle_lengths(&self, window: usize) -> impl Iterator<Item = usize> {
        let played = self.plies.len();
        let lengths = (1..window.min(played) / 2).map(|rounds| 2 * rounds + 2);
        lengths.filter(move |length| {
            self.plies[played - length].undo.hash_before() == self.position.hash()
        })
    }

    /// The verdict, if the current position has come up twice before.
    fn judge_repetition(&self) -> Option<Outcome> {
        // No position recurs across a capture, and a longer stretch without one is drawn anyway.
        let longest = self.rules.quiet_limit() as usize + 2 * usize::from(COUNTED_CHECKS);
        let window = longest.min(self.position.quiet_plies().into());
        let length = self.cycle_lengths(window).nth(1)?;
        self.position.judge_cycle(self.moves[self.moves.len() - length..].iter().copied())
    }
}

/// All else follows from the rules, the start and the moves.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.start == other.start && self.moves == other.moves
    }
}

impl Eq for Game {}

/// A game from that position, under the default rules.
impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_position(start, Rules::default())
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl Status {
    fn count_quiet_ply(&mut self, mover: Color, is_check: bool) {
        let checks = &mut self.checks[mover.index()];
        if !is_check || *checks < COUNTED_CHECKS {
            *checks += u8::from(is_check);
            self.quiet_plies = self.quiet_plies.saturating_add(1);
        }
    }
}
