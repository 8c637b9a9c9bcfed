//! Making moves and taking them back.

use board_rules::StaleUndo;

use super::Position;
use crate::{Color, IllegalMove, Move, Point, Shape, opening::Progress, zobrist};

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    mv: Move,
    /// The hash of the position that the move led to.
    hash: u64,
    /// Where the opening stood before, if it was not over.
    pub(crate) opening: Option<Progress>,
}

impl Position {
    /// Plays a legal move.
    ///
    /// ```
    /// use gomoku_rules::{Position, Rules};
    ///
    /// let mut position = Position::new(Rules::RENJU);
    /// let undo = position.play("h8".parse()?)?;
    /// position.undo(undo)?;
    /// assert_eq!(position, Position::new(Rules::RENJU));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is illegal, in which case nothing changes.
    pub fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        self.validate(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Plays a move that is known to be legal.
    ///
    /// A forbidden point is safe too, and so is a pass once the colours are settled, which gives a
    /// search its null move. Any other illegal move may panic or leave a meaningless position.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        match mv {
            Move::Place(point) => self.place(point),
            Move::Pass => self.switch_turn(),
            _ => {}
        }
        let opening = (!self.phase.is_settled()).then(|| self.advance_opening(mv));
        Undo { mv, hash: self.hash, opening }
    }

    /// Takes back the move that led here.
    ///
    /// # Errors
    /// If `undo` belongs to another position, in which case nothing changes.
    #[inline]
    pub fn undo(&mut self, undo: Undo) -> Result<(), StaleUndo> {
        if undo.hash != self.hash {
            return Err(StaleUndo);
        }
        self.undo_unchecked(undo);
        Ok(())
    }

    /// Takes back the move that led here. Any other `undo` may panic or leave a meaningless
    /// position.
    #[inline]
    pub fn undo_unchecked(&mut self, undo: Undo) {
        self.retract(undo.mv, undo.opening);
    }

    #[inline]
    pub(crate) fn retract(&mut self, mv: Move, opening: Option<Progress>) {
        if let Some(progress) = opening {
            self.set_progress(progress);
        }
        match mv {
            Move::Place(point) => self.lift(point),
            Move::Pass => self.switch_turn(),
            _ => {}
        }
    }

    /// Plays a stone. The caller advances the opening, if it is not over.
    #[inline(always)]
    pub(crate) fn place(&mut self, point: Point) {
        self.toggle_stone(point, self.turn);
        self.vacancies -= 1;
        self.won = self.board.lines.has_row_of_five(point, self.turn) && self.wins_at(point);
        self.switch_turn();
    }

    /// Takes back the stone that was [placed](Self::place) last.
    #[inline(always)]
    pub(crate) fn lift(&mut self, point: Point) {
        self.switch_turn();
        self.toggle_stone(point, self.turn);
        self.vacancies += 1;
        self.won = false;
    }

    /// Tells a five from an overline that wins nothing.
    #[cold]
    fn wins_at(&self, point: Point) -> bool {
        self.shapes(point, self.turn).contains(&Shape::Five)
    }

    #[inline(always)]
    pub(super) fn toggle_stone(&mut self, point: Point, color: Color) {
        self.board.toggle(point, color);
        self.hash ^= zobrist::stone(point, color);
    }

    #[inline(always)]
    pub(super) fn switch_turn(&mut self) {
        self.turn = !self.turn;
        self.hash ^= zobrist::WHITE_TO_MOVE;
    }
}
