//! A position: what is on the board and whose turn it is.

mod legality;
mod opening;
mod play;
mod threats;

use core::{fmt, hash};

use board_rules::Seat;
pub use play::Undo;

use crate::{
    Color, Direction, Outcome, Phase, Player, Point, PointSet, PositionError, Rules, Setup, Shape,
    WinningLine,
    board::Board,
    opening::{Fifths, Progress},
    zobrist,
};

/// The stones, the turn and the rules. A position is always valid, and holds nothing on the heap.
///
/// Its text lists the fields that [`Position::parse`] describes:
/// `rule=renju size=15 black=h8,i9 white=h9 turn=white`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    hash: u64,
    vacancies: u16,
    rules: Rules,
    turn: Color,
    phase: Phase,
    fifths: Fifths,
    /// Whether the colour that is not to move has a five.
    won: bool,
    board: Board,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        let phase = Phase::start(rules.opening());
        Self {
            hash: zobrist::rules(rules) ^ zobrist::progress(phase.into()),
            vacancies: u16::from(rules.size()).pow(2),
            rules,
            turn: Color::Black,
            phase,
            fifths: Fifths::NONE,
            won: false,
            board: Board::new(rules),
        }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The colour of the next stone. See [`player_to_act`](Self::player_to_act) for who acts.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// How far the opening has come.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The player who makes the next move, be it a stone of either colour or a decision.
    #[inline]
    pub fn player_to_act(&self) -> Player {
        self.phase.actor(self.turn)
    }

    /// The seat of the [player who acts](Self::player_to_act).
    #[inline]
    pub fn to_move(&self) -> Seat {
        self.player_to_act().seat()
    }

    /// The player who has `color`, once no swap is to come.
    pub fn player_of(&self, color: Color) -> Option<Player> {
        if self.phase.is_settled() {
            return Some(self.phase.actor(color));
        }
        self.black_in_opening().map(|black| if color == Color::Black { black } else { !black })
    }

    /// The colour that `player` has, once no swap is to come.
    pub fn color_of(&self, player: Player) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.player_of(color) == Some(player))
    }

    /// A hash of the rules, stones, turn and opening, the same on every platform.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The stone on `point`, if there is one.
    ///
    /// ```
    /// use gomoku_rules::{Color, Position};
    ///
    /// let position: Position = "black=h8".parse()?;
    /// assert_eq!(position.piece_at("h8".parse()?), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|color| self.board.stones[color.index()].contains(point))
    }

    /// The points that hold a stone of `color`.
    #[inline]
    pub fn pieces(&self, color: Color) -> PointSet {
        self.board.stones[color.index()]
    }

    /// The points that hold a stone.
    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.pieces(Color::Black) | self.pieces(Color::White)
    }

    /// The empty points of the board, forbidden ones included.
    #[inline]
    pub fn vacant(&self) -> PointSet {
        self.board.vacant
    }

    /// The number of stones on the board.
    #[inline]
    pub fn stone_count(&self) -> usize {
        usize::from(self.rules.size()).pow(2) - usize::from(self.vacancies)
    }

    /// Whether somebody has won or the board is full.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.won || self.vacancies == 0
    }

    /// The colour that has won, without the search for its line that `outcome` makes.
    ///
    /// ```
    /// use gomoku_rules::{Color, Position};
    ///
    /// let mut position: Position = "black=a1,b1,c1,d1 white=a5,c6,e7,g8".parse()?;
    /// position.play("e1".parse()?)?;
    /// assert_eq!(position.winner(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner(&self) -> Option<Color> {
        self.won.then_some(!self.turn)
    }

    /// The player who has won.
    pub fn winning_player(&self) -> Option<Player> {
        self.player_of(self.winner()?)
    }

    /// The row that won the game.
    pub fn winning_line(&self) -> Option<WinningLine> {
        self.find_five(self.winner()?)
    }

    /// How the game has ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winner() {
            Some(winner) => self.find_five(winner).map(|line| Outcome::Five { winner, line }),
            None => (self.vacancies == 0).then_some(Outcome::FullBoard),
        }
    }

    fn find_five(&self, color: Color) -> Option<WinningLine> {
        let stones = self.pieces(color);
        stones.iter().find_map(|point| {
            let is_five = |&direction: &_| self.shape(point, direction, color) == Shape::Five;
            let direction = Direction::ALL.into_iter().find(is_five)?;
            Some(WinningLine::through(point, direction, &stones))
        })
    }
}

impl TryFrom<Setup> for Position {
    type Error = PositionError;

    fn try_from(setup: Setup) -> Result<Self, PositionError> {
        setup.check_stones()?;
        setup.check_phase()?;

        let mut position = Self::new(setup.rules);
        for (color, stones) in [(Color::Black, setup.black), (Color::White, setup.white)] {
            for point in stones {
                position.toggle_stone(point, color);
                position.vacancies -= 1;
            }
        }
        if setup.turn != position.turn {
            position.switch_turn();
        }
        let fifths = Fifths::new(setup.fifths_due, setup.offered);
        position.set_progress(Progress { phase: setup.phase, fifths });

        position.won = position.find_five(!setup.turn).is_some();
        match position.find_five(setup.turn) {
            Some(_) if position.won => Err(PositionError::BothHaveFive),
            Some(_) => Err(PositionError::WinnerToMove(setup.turn)),
            None => Ok(position),
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl hash::Hash for Position {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
