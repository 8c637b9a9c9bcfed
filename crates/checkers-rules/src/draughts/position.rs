//! A valid position: its pieces, its moves and playing them.

use core::{fmt, str::FromStr};

use board_rules::{Seat, StaleUndo};

use super::{
    Bitboard, Color, FenError, IllegalMove, Move, MoveError, MoveList, Outcome, Path, Piece, Role,
    Rules, Setup, Square, WrittenMove, army::Army, generate, illegal, zobrist,
};

/// The pieces on the board and the side to move. It is always valid.
///
/// `Display` is PDN FEN. That does not say which game is played, so `FromStr` reads international
/// draughts, and [`Position::parse`] reads either.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    own: u64,
    enemies: u64,
    /// The kings of both sides.
    kings: u64,
    hash: u64,
    /// This and `rules` are four bytes each, which leaves no padding to copy with every move.
    turn: Color,
    rules: Rules,
}

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    before: Position,
    /// The hash after the move, by which a stale `Undo` is known.
    hash: u64,
}

impl Position {
    /// The start of a game.
    pub fn new(rules: Rules) -> Self {
        let turn = rules.first_player();
        Self::from_bits(rules, turn, rules.home(turn), rules.home(!turn), 0)
    }

    pub(super) fn from_bits(rules: Rules, turn: Color, own: u64, enemies: u64, kings: u64) -> Self {
        let hash = zobrist::rules(rules)
            ^ zobrist::pieces(turn).of_all(own)
            ^ zobrist::pieces(!turn).of_all(enemies)
            ^ zobrist::CROWNS.of_all(kings)
            ^ if turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        Self { own, enemies, kings, hash, turn, rules }
    }

    /// Reads a PDN FEN such as `W:W31-35,K46:B1,2,K5`, in any of the spellings that
    /// [`Setup::parse`] accepts.
    ///
    /// # Errors
    ///
    /// If the text is not a FEN, or the position is not valid.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, FenError> {
        Ok(Setup::parse(rules, text)?.try_into()?)
    }

    /// The game being played.
    #[inline(always)]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The seat of the side to move.
    #[inline]
    pub fn to_move(&self) -> Seat {
        self.rules.seat(self.turn)
    }

    /// A Zobrist hash of the rules, the pieces and the turn, the same on every platform.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash
    }

    /// The men and kings of `color`.
    #[inline(always)]
    pub fn pieces(&self, color: Color) -> Bitboard {
        Bitboard::new(self.rules, if color == self.turn { self.own } else { self.enemies })
    }

    /// The men of both sides.
    #[inline]
    pub const fn men(&self) -> Bitboard {
        Bitboard::new(self.rules, (self.own | self.enemies) & !self.kings)
    }

    /// The kings of both sides.
    #[inline(always)]
    pub const fn kings(&self) -> Bitboard {
        Bitboard::new(self.rules, self.kings)
    }

    /// Every piece.
    #[inline]
    pub const fn occupied(&self) -> Bitboard {
        Bitboard::new(self.rules, self.own | self.enemies)
    }

    /// The piece on `square`, if any.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece { color, role: Role::on(square.bit(), self.kings) })
    }

    /// The win on the board, if the side to move has no move. Draws belong to
    /// [`Game::outcome`](super::Game::outcome).
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = !self.turn;
        if self.own == 0 {
            Some(Outcome::AllCaptured { winner })
        } else {
            (self.legal_move_count() == 0).then_some(Outcome::Blocked { winner })
        }
    }

    /// Every legal move. Capturing is compulsory, so either all of them capture or none does.
    ///
    /// ```
    /// use checkers_rules::draughts::{Position, Rules};
    ///
    /// // Capturing is compulsory.
    /// let position = Position::parse(Rules::English, "B:W18,27:B1,14")?;
    /// assert_eq!(position.legal_moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        generate::list(self)
    }

    /// The number of legal moves, found faster than by listing them.
    #[inline]
    pub fn legal_move_count(&self) -> usize {
        generate::count(self)
    }

    /// The legal moves of the piece on `square`.
    pub fn legal_moves_from(&self, square: Square) -> MoveList {
        self.legal_moves().filtered(|mv| mv.from() == square)
    }

    /// The squares where a legal move of the piece on `from` can end.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let ends = self.legal_moves_from(from).into_iter().map(|mv| mv.to().bit());
        Bitboard::new(self.rules, ends.fold(0, |all, end| all | end))
    }

    /// Whether `color` has a capture: one that it must make if it is to move, or else a threat.
    #[inline]
    pub fn can_capture(&self, color: Color) -> bool {
        Army::of(self, color).capturers() != 0
    }

    /// Whether `mv`, a legal move, makes a man a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        self.men().contains(mv.from()) && self.rules.crowning_row(self.turn).contains(mv.to())
    }

    /// Whether `mv` can be played here.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Checks that `mv` can be played here.
    ///
    /// # Errors
    ///
    /// Says why not.
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_legal(mv) { Ok(()) } else { Err(illegal::explain_move(self, mv)) }
    }

    /// Plays `mv`.
    ///
    /// # Errors
    ///
    /// If it is not legal here. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        self.validate(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Plays `mv`, which must be legal here. Any other move leaves a meaningless position.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        // Reading field by field tells the compiler that the two enums are in range, so that they
        // index tables with no bounds check.
        let Self { own, enemies, mut kings, mut hash, turn, rules } = *self;
        let before = Self { own, enemies, kings, hash, turn, rules };
        let (from, to, victims) = (mv.from().bit(), mv.to().bit(), mv.victims().bits());

        let keys = zobrist::pieces(turn);
        hash ^= keys.of(mv.from()) ^ keys.of(mv.to()) ^ zobrist::BLACK_TO_MOVE;

        let crowned = to & rules.crowning_row(turn).bits();
        // Most moves are the plain step of a man, and pass only this one test.
        if victims | crowned | kings & from != 0 {
            let lifted = kings & (from | victims);
            let landed = if kings & from == 0 { crowned } else { to };
            kings ^= lifted ^ landed;
            hash ^=
                zobrist::pieces(!turn).of_all(victims) ^ zobrist::CROWNS.of_all(lifted ^ landed);
        }
        *self = Self {
            own: enemies ^ victims,
            enemies: own ^ from ^ to,
            kings,
            hash,
            turn: !turn,
            rules,
        };
        Undo { before, hash }
    }

    /// Takes back the last move.
    ///
    /// # Errors
    ///
    /// If `undo` is not from the move that led here. The position is then unchanged.
    #[inline]
    pub fn undo(&mut self, undo: Undo) -> Result<(), StaleUndo> {
        if undo.hash != self.hash {
            return Err(StaleUndo);
        }
        self.undo_unchecked(undo);
        Ok(())
    }

    /// Returns to the position in which `undo` was made, however many moves ago that was.
    #[inline(always)]
    pub fn undo_unchecked(&mut self, undo: Undo) {
        *self = undo.before;
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(super) fn after(mut self, mv: Move) -> Self {
        self.play_unchecked(mv);
        self
    }

    /// The position before the last move, `mv`, given where the `kings` were then.
    pub(super) fn before(&self, mv: Move, kings: u64) -> Self {
        let movers = self.enemies ^ mv.from().bit() ^ mv.to().bit();
        Self::from_bits(self.rules, !self.turn, movers, self.own | mv.victims().bits(), kings)
    }

    /// Finds the legal move that `text` names, in any of the spellings that [`WrittenMove::parse`]
    /// accepts.
    ///
    /// # Errors
    ///
    /// If the text is unreadable, or names no legal move, or more than one.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        WrittenMove::parse(self.rules, text)?.resolve(self)
    }

    /// How PDN writes the legal move `mv`: its two ends, or its whole path if another capture has
    /// the same ends. [`Position::parse_move`] reads it back as `mv`.
    ///
    /// ```
    /// use checkers_rules::draughts::{Position, Rules};
    ///
    /// let position = Position::parse(Rules::English, "B:W18,27:B14")?;
    /// let capture = position.parse_move("14x23x32")?;
    /// assert_eq!(position.notation(capture).to_string(), "14x32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notation(&self, mv: Move) -> WrittenMove {
        WrittenMove::of(self, mv)
    }

    /// The squares that `mv` visits and the pieces that it takes, in order, or `None` if it is not
    /// legal here.
    pub fn path(&self, mv: Move) -> Option<Path> {
        self.is_legal(mv).then(|| Path::of(self, mv, &[]))?
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::parse(Rules::default(), text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Setup::from(self), f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({:?}, {self})", self.rules)
    }
}
