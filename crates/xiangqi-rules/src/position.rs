//! A valid position, and making and unmaking moves in it.

use core::{fmt, hash};

use board_rules::{Seat, StaleUndo};

use crate::{
    Bitboard, Color, IllegalMove, Move, MoveList, Outcome, Piece, PositionError, Role, Setup,
    Square, board::Board, cpu, illegal, movegen, zobrist,
};

/// The pieces, the side to move and FEN's two counters. It is always valid.
///
/// It knows the moves and the wins on the board; [`Game`](crate::Game) adds the rules that need a
/// history. Its text form is FEN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    state: State,
    turn: Color,
}

/// What is quicker to restore than to work out when a move is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    hash: u64,
    quiet_plies: u16,
    move_number: u16,
}

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// The hash after the move, by which a stale `Undo` is known.
    pub(crate) hash: u64,
    before: State,
    mv: Move,
    captured: Option<Role>,
}

impl Undo {
    /// The kind of piece that the move captured.
    pub const fn captured(self) -> Option<Role> {
        self.captured
    }

    pub(crate) const fn hash_before(&self) -> u64 {
        self.before.hash
    }
}

impl Position {
    /// The start of a normal game.
    pub fn new() -> Self {
        Self::from_valid(&Setup::start())
    }

    pub(crate) fn from_valid(setup: &Setup) -> Self {
        let mut board = Board::EMPTY;
        let mut hash = if setup.turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        for (square, piece) in setup.pieces() {
            board.put(piece, square);
            hash ^= zobrist::piece(piece, square);
        }
        let state = State { hash, quiet_plies: setup.quiet_plies, move_number: setup.move_number };
        Self { board, state, turn: setup.turn }
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The seat of the side to move.
    #[inline]
    pub const fn to_move(&self) -> Seat {
        self.turn.seat()
    }

    /// A hash of the pieces and the turn, the same on every platform.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.state.hash
    }

    /// The [`hash`](Self::hash) that a legal move leads to. An engine can have its hash table's entry
    /// on the way from memory while it makes the move.
    ///
    /// ```
    /// let mut position = xiangqi_rules::Position::new();
    /// let capture = "h2h9".parse()?;
    /// let foretold = position.hash_after(capture);
    /// position.play(capture)?;
    /// assert_eq!(position.hash(), foretold);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hash_after(&self, mv: Move) -> u64 {
        let (from, to) = (mv.from(), mv.to());
        let key = |piece: Option<Piece>, at| piece.map_or(0, |piece| zobrist::piece(piece, at));
        let (mover, victim) = (self.piece_at(from), self.piece_at(to));
        self.hash() ^ zobrist::BLACK_TO_MOVE ^ key(mover, from) ^ key(mover, to) ^ key(victim, to)
    }

    /// The plies since the last capture, as FEN counts them.
    #[inline]
    pub const fn quiet_plies(&self) -> u16 {
        self.state.quiet_plies
    }

    /// The number of the move, which goes up after Black has played.
    #[inline]
    pub const fn move_number(&self) -> u16 {
        self.state.move_number
    }

    /// The piece on `square`.
    ///
    /// ```
    /// use xiangqi_rules::{Color, Position, Role, Square};
    ///
    /// assert_eq!(Position::new().piece_at(Square::H2), Some(Role::Cannon.of(Color::Red)));
    /// ```
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The points that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The points that hold a piece of `color`.
    #[inline]
    pub fn pieces(&self, color: Color) -> Bitboard {
        self.board.pieces(color)
    }

    /// The points that hold `color`'s pieces of one kind.
    #[inline]
    pub fn pieces_of(&self, color: Color, role: Role) -> Bitboard {
        self.board.pieces_of(color, role)
    }

    /// Where `color`'s general stands.
    #[inline]
    pub fn general(&self, color: Color) -> Square {
        self.board.general(color)
    }

    /// Whether `color` has a piece that can cross the river.
    #[inline]
    pub fn has_attacking_pieces(&self, color: Color) -> bool {
        let roles = [Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];
        let join = |all, role| all | self.pieces_of(color, role);
        !roles.into_iter().fold(Bitboard::EMPTY, join).is_empty()
    }

    /// The empty points that the piece on `from` could move to, and the pieces that it attacks or
    /// protects. Check and pins are ignored.
    #[inline]
    pub fn reach(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| self.board.reach(piece, from))
    }

    /// What `piece` would [reach](Self::reach) from `from`. It is quicker where the role is a constant.
    #[inline(always)]
    pub fn reach_as(&self, piece: Piece, from: Square) -> Bitboard {
        self.board.reach(piece, from)
    }

    /// The points on the file and rank of `target` with no piece between them and it, and those with
    /// one. A chariot attacks it from the first, and a cannon from the second.
    ///
    /// ```
    /// use xiangqi_rules::{Position, Square};
    ///
    /// let [chariots, cannons] = Position::new().lines_of_fire(Square::E9);
    /// assert!(chariots.contains(Square::E7) && cannons.contains(Square::E4));
    /// ```
    #[inline(always)]
    pub fn lines_of_fire(&self, target: Square) -> [Bitboard; 2] {
        self.board.lines_of_fire(target)
    }

    /// The points that any of `color`'s pieces of one `role` [reach](Self::reach).
    ///
    /// ```
    /// use xiangqi_rules::{Color, Position, Role};
    ///
    /// assert_eq!(Position::new().coverage(Color::Red, Role::Elephant).len(), 3);
    /// ```
    #[inline(always)]
    pub fn coverage(&self, color: Color, role: Role) -> Bitboard {
        self.board.coverage(role.of(color), self.pieces_of(color, role))
    }

    /// The pieces of `color` that could capture on `target`. Check and pins are ignored.
    ///
    /// Pieces outside `occupied` count as gone, so that an exchange can be played out without
    /// making its moves. Pass [`Position::occupied`] for the board as it stands.
    pub fn attackers(&self, target: Square, color: Color, occupied: Bitboard) -> Bitboard {
        cpu::accelerated(
            #[inline(always)]
            move || self.board.attackers(target, color, occupied),
        )
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        movegen::is_check(&self.board, self.turn)
    }

    /// The pieces that give check.
    ///
    /// ```
    /// use xiangqi_rules::{Position, Square};
    ///
    /// let position: Position = "R3k4/9/9/9/9/9/9/9/9/3K5 b".parse()?;
    /// assert!(position.checkers().into_iter().eq([Square::A9]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checkers(&self) -> Bitboard {
        self.board.checkers(self.turn)
    }

    /// Checkmate or stalemate, if the side to move has no move.
    ///
    /// ```
    /// use xiangqi_rules::{Color, Outcome, Position};
    ///
    /// let position: Position = "R3k4/R8/9/9/9/9/9/9/9/3K5 b".parse()?;
    /// assert_eq!(position.outcome(), Some(Outcome::Checkmate { winner: Color::Red }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        (!movegen::has_move(&self.board, self.turn)).then(|| self.loss())
    }

    /// How the side to move has lost, given that it has no move.
    pub(crate) fn loss(&self) -> Outcome {
        let winner = !self.turn;
        if self.is_check() { Outcome::Checkmate { winner } } else { Outcome::Stalemate { winner } }
    }

    /// Every legal move.
    ///
    /// ```
    /// let moves = xiangqi_rules::Position::new().legal_moves();
    /// assert_eq!(moves.len(), 44);
    /// assert!(moves.contains(&"h2e2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        movegen::moves(&self.board, self.turn)
    }

    /// The legal moves that capture.
    #[inline]
    pub fn legal_captures(&self) -> MoveList {
        movegen::captures(&self.board, self.turn)
    }

    /// The number of legal moves, found without listing them.
    #[inline]
    pub fn legal_move_count(&self) -> usize {
        movegen::count(&self.board, self.turn)
    }

    /// The legal moves of the piece on `from`.
    pub fn legal_moves_from(&self, from: Square) -> MoveList {
        let mut moves = MoveList::new();
        moves
            .fill(|writer| self.destinations(from).for_each(|to| writer.push(Move::new(from, to))));
        moves
    }

    /// The points that the piece on `from` may legally move to.
    ///
    /// ```
    /// use xiangqi_rules::{Position, Square};
    ///
    /// assert!(Position::new().destinations(Square::B0).into_iter().eq([Square::A2, Square::C2]));
    /// ```
    #[inline]
    pub fn destinations(&self, from: Square) -> Bitboard {
        if self.pieces(self.turn).contains(from) {
            movegen::destinations(&self.board, from)
        } else {
            Bitboard::EMPTY
        }
    }

    /// Whether `mv` is legal.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.destinations(mv.from()).contains(mv.to())
    }

    /// Checks `mv` without playing it.
    ///
    /// ```
    /// use xiangqi_rules::{IllegalMove, Position, Square};
    ///
    /// let refusal = Position::new().validate("b0d1".parse()?);
    /// assert_eq!(refusal, Err(IllegalMove::LegBlocked(Square::C0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(illegal::explain(self, mv)) }
    }

    /// Plays `mv`.
    ///
    /// ```
    /// use xiangqi_rules::{Position, Role};
    ///
    /// let mut position = Position::new();
    /// let undo = position.play("h2h9".parse()?)?;
    /// assert_eq!(undo.captured(), Some(Role::Horse));
    /// position.undo(undo)?;
    /// assert_eq!(position, Position::new());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The rule that the move breaks. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        self.validate(mv).map(|()| self.play_unchecked(mv))
    }

    /// Plays a move that is known to be legal. After any other, the position's answers are
    /// meaningless and its methods may panic.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        let (from, to, before) = (mv.from(), mv.to(), self.state);
        let captured = self.piece_at(to);
        let State { mut hash, mut quiet_plies, move_number } = before;
        quiet_plies = quiet_plies.saturating_add(1);
        if let Some(captured) = captured {
            self.board.remove(captured, to);
            hash ^= zobrist::piece(captured, to);
            quiet_plies = 0;
        }
        if let Some(piece) = self.piece_at(from) {
            self.board.shift(piece, from, to);
            hash ^= zobrist::piece(piece, from) ^ zobrist::piece(piece, to);
        }
        let move_number = move_number.saturating_add(u16::from(self.turn == Color::Black));
        self.state = State { hash, quiet_plies, move_number };
        self.switch_turn();
        Undo { before, hash: self.hash(), mv, captured: captured.map(|piece| piece.role) }
    }

    /// Takes back the last move.
    ///
    /// # Errors
    /// If `undo` came from a move that did not lead here. The position is then unchanged.
    #[inline]
    pub fn undo(&mut self, undo: Undo) -> Result<(), StaleUndo> {
        if undo.hash != self.hash() {
            return Err(StaleUndo);
        }
        self.undo_unchecked(undo);
        Ok(())
    }

    /// Takes back the last move, trusting that `undo` came from it. After any other, the position's
    /// answers are meaningless and its methods may panic.
    #[inline(always)]
    pub fn undo_unchecked(&mut self, undo: Undo) {
        let (from, to) = (undo.mv.from(), undo.mv.to());
        if let Some(piece) = self.piece_at(to) {
            self.board.shift(piece, to, from);
        }
        if let Some(role) = undo.captured {
            self.board.put(role.of(self.turn), to);
        }
        self.state = undo.before;
        self.turn = !self.turn;
    }

    /// Hands the turn over without a move, as a search's null move does, and returns whether it
    /// could: a side in check cannot. A second call hands it back.
    #[inline]
    pub fn skip_turn(&mut self) -> bool {
        let is_allowed = !self.is_check();
        if is_allowed {
            self.switch_turn();
        }
        is_allowed
    }

    #[inline(always)]
    fn switch_turn(&mut self) {
        self.turn = !self.turn;
        self.state.hash ^= zobrist::BLACK_TO_MOVE;
    }
}

impl TryFrom<Setup> for Position {
    type Error = PositionError;

    fn try_from(setup: Setup) -> Result<Self, PositionError> {
        setup.validate_pieces()?;
        let position = Self::from_valid(&setup);
        if position.board.generals_face() {
            return Err(PositionError::GeneralsFace);
        }
        let color = !position.turn;
        match position.board.checkers(color).first() {
            Some(checker) => Err(PositionError::WaitingSideInCheck { color, checker }),
            None => Ok(position),
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

impl hash::Hash for Position {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash());
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
