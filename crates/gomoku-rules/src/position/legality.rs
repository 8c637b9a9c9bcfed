//! Which moves a position allows.

use super::Position;
use crate::{
    Color, Foul, IllegalMove, Move, MoveError, MoveList, Point, PointSet, Rule, Step, cpu, foul,
};

impl Position {
    /// Every legal move. There are none once the game is over.
    ///
    /// ```
    /// let position: gomoku_rules::Position = "rule=renju black=f8,g8,h6,h7 white=a1,a3,a5,a7".parse()?;
    /// assert!(position.vacant().contains("h8".parse()?));
    /// assert!(!position.legal_moves().points().contains("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        if !self.has_plain_moves() {
            return self.unusual_moves();
        }
        let (mut points, mut len) = (self.board.vacant, usize::from(self.vacancies));
        if self.must_avoid_fouls() {
            len -= cpu::remove_forbidden(&self.board, &mut points);
        }
        match len {
            0 => MoveList::of(PointSet::EMPTY, &[Move::Pass]),
            _ => MoveList::placing(points, len),
        }
    }

    /// The number of legal moves.
    #[inline]
    pub fn legal_move_count(&self) -> usize {
        if !self.has_plain_moves() {
            return self.unusual_moves().len();
        }
        let mut points = usize::from(self.vacancies);
        if self.must_avoid_fouls() {
            points -= cpu::remove_forbidden(&self.board, &mut PointSet::default());
        }
        // With no point left, the one move is to pass.
        points.max(1)
    }

    /// The legal moves that concern `point`: placing a stone there or offering to, or none.
    pub fn legal_moves_from(&self, point: Point) -> MoveList {
        if self.is_legal(Move::Place(point)) {
            MoveList::placing(PointSet::from_iter([point]), 1)
        } else if self.is_legal(Move::Offer(point)) {
            MoveList::offering(PointSet::from_iter([point]))
        } else {
            MoveList::default()
        }
    }

    /// The points that renju forbids to Black, whichever colour is to move. There are none under
    /// the other rules, or once the game is over.
    #[inline]
    pub fn forbidden_points(&self) -> PointSet {
        let mut allowed = self.board.vacant;
        if self.has_fouls() {
            cpu::remove_forbidden(&self.board, &mut allowed);
        }
        self.board.vacant - allowed
    }

    /// Why `point` is one of the [`forbidden_points`](Self::forbidden_points), if it is.
    ///
    /// ```
    /// use gomoku_rules::{Foul, Position};
    ///
    /// let position: Position = "rule=renju black=c8,d8,e8,g8,h8 white=a1,a3,a5,a7,a9".parse()?;
    /// assert_eq!(position.foul_at("f8".parse()?), Some(Foul::Overline));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        if self.has_fouls() && self.board.vacant.contains(point) {
            foul::foul_at(&self.board.lines, point)
        } else {
            None
        }
    }

    /// Whether `mv` may be played.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.validate(mv).is_ok()
    }

    /// Checks that `mv` may be played.
    ///
    /// # Errors
    /// The reason why it may not.
    #[inline]
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        let is_free_to_place = self.phase.is_settled() && !self.won && !self.must_avoid_fouls();
        match mv {
            Move::Place(point) if is_free_to_place && self.board.vacant.contains(point) => Ok(()),
            _ => self.validate_by_every_rule(mv),
        }
    }

    fn validate_by_every_rule(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.validate_history(mv)?;
        match mv {
            Move::Place(point) if self.turn == Color::Black => self
                .foul_at(point)
                .map_or(Ok(()), |foul| Err(IllegalMove::Forbidden { point, foul })),
            Move::Pass if !self.legal_moves().contains(&mv) => Err(IllegalMove::PassNotForced),
            _ => Ok(()),
        }
    }

    /// Reads a legal move, in either case and either width, with or without spaces. Where a fifth move
    /// is to be offered, its point alone is enough.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal here.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let mv = match text.parse()? {
            Move::Place(point) if self.phase.step() == Some(Step::Offer) => Move::Offer(point),
            mv => mv,
        };
        self.validate(mv)?;
        Ok(mv)
    }

    /// Checks that `mv` could have been made at a board where fouls and passes went unchallenged.
    pub(crate) fn validate_history(&self, mv: Move) -> Result<(), IllegalMove> {
        match (self.phase.step(), mv) {
            _ if self.won => Err(IllegalMove::GameOver),
            (Some(step), _) => self.validate_in_opening(step, mv),
            (None, Move::Place(point)) => self.require_vacant(point),
            (None, Move::Pass) => Ok(()),
            (None, _) => Err(IllegalMove::NothingToChoose),
        }
    }

    pub(super) fn require_vacant(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.rules.contains(point) {
            return Err(IllegalMove::OffBoard { point, size: self.rules.size() });
        }
        self.piece_at(point).map_or(Ok(()), |color| Err(IllegalMove::Occupied { point, color }))
    }

    /// Whether the moves are just the points that are allowed, or a pass if none is.
    #[inline]
    pub(crate) fn has_plain_moves(&self) -> bool {
        !self.is_over() && self.phase.is_settled() && !self.rules.opening().is_renju()
    }

    /// The vacant points and their number, if those are exactly the legal moves.
    #[inline]
    pub(crate) fn free_points(&self) -> Option<(&PointSet, usize)> {
        (self.has_plain_moves() && !self.must_avoid_fouls())
            .then_some((&self.board.vacant, self.vacancies.into()))
    }

    /// The legal moves of a position that does not have [plain moves](Self::has_plain_moves).
    #[cold]
    fn unusual_moves(&self) -> MoveList {
        if self.is_over() {
            MoveList::default()
        } else if !self.phase.is_settled() {
            self.opening_moves()
        } else if self.must_avoid_fouls() {
            MoveList::of(self.board.vacant - self.forbidden_points(), &[Move::Pass])
        } else {
            MoveList::of(self.board.vacant, &[Move::Pass])
        }
    }

    #[inline]
    fn has_fouls(&self) -> bool {
        self.rules.rule() == Rule::Renju && !self.won
    }

    #[inline]
    fn must_avoid_fouls(&self) -> bool {
        self.has_fouls() && self.turn == Color::Black
    }
}
