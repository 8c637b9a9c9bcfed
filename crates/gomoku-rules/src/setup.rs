//! Drafts of positions.

use crate::{
    Color, Opening, Phase, Point, PointSet, Position, Rules,
    opening::{renju, swap2},
};

/// Any arrangement of stones. `Position::try_from` checks it.
///
/// Either colour may have any number of stones, as in puzzles and handicap games, and Black's may
/// show a foul.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The rules to play by.
    pub rules: Rules,
    /// Black's stones.
    pub black: PointSet,
    /// White's stones.
    pub white: PointSet,
    /// The colour of the next stone.
    pub turn: Color,
    /// How far the opening has come.
    pub phase: Phase,
    /// In renju's openings, how many fifth moves Black offers in all, once that is known.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fifths_due: u8,
    /// The fifth moves that have been offered.
    #[cfg_attr(feature = "serde", serde(default))]
    pub offered: PointSet,
}

impl Setup {
    /// The empty board, as at the start of a game.
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            black: PointSet::EMPTY,
            white: PointSet::EMPTY,
            turn: Color::Black,
            phase: Phase::start(rules.opening()),
            fifths_due: 0,
            offered: PointSet::EMPTY,
        }
    }

    /// Puts a stone on `point`, in place of any that is there.
    ///
    /// ```
    /// use gomoku_rules::{Color, Position, Rules, Setup};
    ///
    /// let mut setup = Setup::empty(Rules::FREESTYLE);
    /// setup.put("h8".parse()?, Color::Black);
    /// setup.turn = setup.natural_turn();
    /// assert_eq!(Position::try_from(setup)?.turn(), Color::White);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn put(&mut self, point: Point, color: Color) {
        self.remove(point);
        match color {
            Color::Black => self.black.insert(point),
            Color::White => self.white.insert(point),
        }
    }

    /// Leaves `point` empty.
    pub fn remove(&mut self, point: Point) {
        self.black.remove(point);
        self.white.remove(point);
    }

    /// The colour that is to move if the two have taken turns: White if Black has more stones.
    pub fn natural_turn(&self) -> Color {
        if self.black.len() > self.white.len() { Color::White } else { Color::Black }
    }

    pub(crate) fn check_stones(&self) -> Result<(), PositionError> {
        if let Some(point) =
            ((self.black | self.white | self.offered) - self.rules.points()).iter().next()
        {
            return Err(PositionError::OffBoard { point, size: self.rules.size() });
        }
        (self.black & self.white)
            .iter()
            .next()
            .map_or(Ok(()), |point| Err(PositionError::Shared(point)))
    }

    pub(crate) fn check_phase(&self) -> Result<(), PositionError> {
        let (black, white) = (self.black.len(), self.white.len());
        let alternating = black == white + usize::from(self.turn == Color::White);
        let (opening, stones) = (self.rules.opening(), self.black | self.white);
        let has_fifths = self.fifths_due > 0 || !self.offered.is_empty();
        let fits_renju = |step| {
            alternating
                && (stones.is_empty() || self.black.contains(self.rules.center()))
                && (stones & self.offered).is_empty()
                && renju::allows(opening, step, stones.len(), self.fifths_due, self.offered.len())
        };
        match (opening, self.phase.step()) {
            (_, Some(step)) if opening.is_renju() && fits_renju(step) => Ok(()),
            _ if has_fifths => Err(PositionError::WrongStep(opening)),
            (Opening::Free, _) if self.phase == Phase::FirstIsBlack => Ok(()),
            (Opening::Free, _) => Err(PositionError::PhaseNeedsSwap2(self.phase)),
            (_, None) => Ok(()),
            (Opening::Swap2, _) if alternating && swap2::allows(self.phase, stones.len()) => Ok(()),
            (Opening::Swap2, _) => {
                Err(PositionError::WrongPhase { phase: self.phase, black, white, turn: self.turn })
            }
            _ => Err(PositionError::WrongStep(opening)),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::empty(Rules::default())
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            black: position.pieces(Color::Black),
            white: position.pieces(Color::White),
            turn: position.turn(),
            phase: position.phase(),
            fifths_due: position.fifths_due(),
            offered: position.offered(),
        }
    }
}

/// Why a [`Setup`] is no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A stone is beyond the edge.
    #[error("{point} is off the {size}×{size} board")]
    OffBoard {
        /// The stone's point.
        point: Point,
        /// The size of the board.
        size: u8,
    },
    /// A point has a stone of each colour.
    #[error("{0} has both a black and a white stone")]
    Shared(Point),
    /// Each colour has a winning row.
    #[error("both colours have five in a row")]
    BothHaveFive,
    /// The colour to move already has a winning row.
    #[error("{0} has five in a row, so it cannot be {0}'s turn")]
    WinnerToMove(Color),
    /// The opening is free, and the phase is one of another.
    #[error("the phase {0} needs an opening, such as swap2")]
    PhaseNeedsSwap2(Phase),
    /// This opening never has these stones and fifth moves in this phase.
    #[error("the stones, the phase and the fifth moves do not fit the {0} opening")]
    WrongStep(Opening),
    /// Swap2 never has these stones and this turn in this phase.
    #[error(
        "Swap2 is never in the phase {phase} with {black} black and {white} white stones \
         and {turn} next"
    )]
    WrongPhase {
        /// The phase.
        phase: Phase,
        /// The number of black stones.
        black: usize,
        /// The number of white stones.
        white: usize,
        /// The colour of the next stone.
        turn: Color,
    },
}
