//! Any game, with its moves and positions as text.

use board_rules::{BoardGame, Diagnose, Diagnostic};

use crate::{
    Game, GameSpec, Move, MoveError, MoveKind, MoveText, Outcome, PositionError, Seat, Side,
    Strictness,
    games::{Adapter, whichever, with_moves},
    move_words,
};

/// The move in a list that cannot be played.
#[derive(Clone, Debug, thiserror::Error)]
#[error("move {number}, {text:?}: {reason}")]
pub struct LineError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// How it was written.
    pub text: String,
    /// What is wrong with it.
    pub reason: MoveError,
}

impl Game {
    /// A game that starts at `position`, or with none at the usual start. The name of a
    /// [handicap](crate::Rules::handicaps) is a position too.
    ///
    /// ```
    /// let game = referee::Game::starting_at("english-draughts".parse()?, Some("B:W27:BK14"))?;
    /// assert_eq!(game.legal_moves().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no valid position of that game.
    pub fn starting_at(spec: GameSpec, position: Option<&str>) -> Result<Self, PositionError> {
        position.map_or_else(|| Ok(Self::new(spec)), |text| Self::read_position(spec, text))
    }

    /// The position now.
    pub fn position(&self) -> String {
        whichever!(self, Game(game) => BoardGame::position(&**game).to_string())
    }

    /// The position now, unless it is the game's usual start.
    pub fn unusual_position(&self) -> Option<String> {
        Some(self.position()).filter(|position| *position != Self::new(self.spec()).position())
    }

    /// The position before the first move.
    pub fn start(&self) -> String {
        whichever!(self, Game(game) => BoardGame::start(&**game).to_string())
    }

    /// A hash of the position now, the same on every machine.
    pub fn hash(&self) -> u64 {
        whichever!(self, Game(game) => BoardGame::hash(&**game))
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        whichever!(self, Game(game) => game.plies())
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Seat {
        whichever!(self, Game(game) => game.to_move())
    }

    /// Whether `seat` is at the table, and has neither finished nor retired.
    pub fn is_playing(&self, seat: Seat) -> bool {
        whichever!(self, Game(game) => game.is_playing(seat))
    }

    /// What `seat` plays as.
    pub fn side(&self, seat: Seat) -> Side {
        whichever!(self, Game(game) => game.side(seat))
    }

    /// Every legal move, in the game's standard notation. There are none once it is over.
    pub fn legal_moves(&self) -> Vec<MoveText> {
        whichever!(self, Game(game) => {
            let moves = BoardGame::legal_moves(&**game).into_iter();
            let mut texts = Vec::with_capacity(moves.len());
            moves.for_each(|mv| texts.push(game.standard_text(mv)));
            texts
        })
    }

    /// The result, if the rules have ended the game.
    ///
    /// ```
    /// use referee::{Game, Outcome, Reason, Seat};
    ///
    /// let mut game = Game::starting_at("xiangqi".parse()?, Some("4k4/R8/1R7/9/9/9/9/9/9/3K5 w"))?;
    /// game.play("b7b9")?;
    /// assert_eq!(game.outcome(), Some(Outcome::new(Some(Seat::FIRST), Reason::Checkmate)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        whichever!(self, Game(game) => BoardGame::outcome(&**game))
    }

    /// The [outcome](Self::outcome) as an English sentence, with its particulars.
    pub fn verdict(&self) -> Option<String> {
        whichever!(self, Game(game) => game.verdict())
    }

    /// Reads a move to play, in any of the game's notations.
    ///
    /// ```
    /// use referee::{Game, Notation};
    ///
    /// let game = Game::new("xiangqi".parse()?);
    /// assert_eq!(game.format_move(game.parse_move("炮二平五")?, Notation::Wxf), "C2=5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is unreadable, ambiguous or illegal.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move(text, Strictness::Game)
    }

    /// Reads a move that [has been played](Strictness::History).
    ///
    /// # Errors
    /// If it cannot have been.
    pub fn parse_played_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move(text, Strictness::History)
    }

    /// Plays a move given in any of the game's notations, and returns it in the standard one.
    ///
    /// ```
    /// use referee::{Diagnose, Game};
    ///
    /// let mut game = Game::new("xiangqi".parse()?);
    /// assert_eq!(game.play("C2=5")?, "h2e2");
    /// assert_eq!(game.play("h2e2").unwrap_err().diagnostic().code, "move-no-piece");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is unreadable, ambiguous or illegal. Nothing changes then.
    pub fn play(&mut self, text: &str) -> Result<String, MoveError> {
        self.record(self.parse_move(text)?)
    }

    /// As [`play`](Self::play), for a move that [has been played](Strictness::History).
    ///
    /// # Errors
    /// If it cannot have been. Nothing changes then.
    pub fn replay(&mut self, text: &str) -> Result<String, MoveError> {
        self.replay_text(text).map(String::from)
    }

    /// Plays a list of moves, with spaces or commas between them, or run together as in `h8i9j10`.
    /// Move numbers are passed over. As in a table's own list, a retirement may be among them.
    ///
    /// ```
    /// use referee::{Game, Strictness};
    ///
    /// let mut game = Game::new("gomoku".parse()?);
    /// let error = game.play_line("1. h8 i9 2. j10 h8", Strictness::Game).unwrap_err();
    /// assert_eq!((error.number, game.plies()), (4, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first move that cannot be played. Those before it stand.
    pub fn play_line(&mut self, moves: &str, strictness: Strictness) -> Result<(), LineError> {
        let split = |word| whichever!(&*self, Game(game) => game.split_moves(word));
        let moves: Vec<_> = move_words::words(moves).flat_map(split).collect();
        for (number, text) in (1..).zip(moves) {
            let mv = self.read_move(text, strictness).or_else(|error| {
                let is_retirement = |mv: &Move| matches!(mv.kind(), MoveKind::Retirement(_));
                self.parse_played_move(text).ok().filter(is_retirement).ok_or(error)
            });
            mv.and_then(|mv| self.make_move(mv, Strictness::History))
                .map_err(|reason| LineError { number, text: text.into(), reason })?;
        }
        Ok(())
    }

    /// Takes `seat`'s pieces off a board for three or more, as a ply of its own, and returns how
    /// the history writes that. In a game for two it does nothing.
    pub fn retire(&mut self, seat: Seat) -> Option<String> {
        self.record(self.retirement(seat)?).ok()
    }

    /// Takes back the last ply, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        with_moves!(self, (game, erase) => BoardGame::undo(&mut **game).map(erase))
    }

    /// Plays a move that has been checked, and returns it in the standard notation.
    fn record(&mut self, mv: Move) -> Result<String, MoveError> {
        let text = self.standard_text(mv);
        self.make_move(mv, Strictness::History)?;
        Ok(text.into())
    }
}

impl Diagnose for LineError {
    fn diagnostic(&self) -> Diagnostic {
        self.reason.diagnostic().within(self)
    }
}
