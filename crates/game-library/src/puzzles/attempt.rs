//! A player's way through one puzzle.

use std::collections::VecDeque;

use referee::{BoardGame, Game, MoveError, PositionError, Seat};

use super::{Goal, Puzzle, Solver};

/// A puzzle that is being solved.
///
/// [`Play`](Self::play) the player's move, and then [`step`](Self::step) until it
/// [is their turn](Self::is_own_turn) again or the attempt [is finished](Self::is_finished).
///
/// ```
/// use game_library::puzzles::{Attempt, PuzzleSet, Verdict};
///
/// let puzzle = &PuzzleSet::of("xiangqi".parse()?).expect("a set").puzzles()[0];
/// let mut attempt = Attempt::new(puzzle.clone())?;
/// assert_eq!(attempt.play(&puzzle.solution[0])?, Verdict::Right);
/// assert!(attempt.is_finished(), "the easiest is a mate in one");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    start: Game,
    game: Game,
    played: Vec<String>,
    /// What is still to be played. It is the solution's, until the player finds another way.
    line: VecDeque<String>,
}

/// What a legal move is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the move of the solution.
    Right,
    /// It is another, but it wins too. The puzzle goes on from there.
    AlsoWins,
    /// No win is found after it, and it has not been played.
    Wrong,
}

impl Attempt {
    /// An attempt with no move made.
    ///
    /// # Errors
    /// As [`Puzzle::start`].
    pub fn new(puzzle: Puzzle) -> Result<Self, PositionError> {
        let (start, line) = (puzzle.start()?, puzzle.solution.iter().cloned().collect());
        Ok(Self { game: start.clone(), start, puzzle, played: Vec::new(), line })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game before any move.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves so far, of both sides.
    pub fn played(&self) -> &[String] {
        &self.played
    }

    /// The player's seat.
    pub fn seat(&self) -> Seat {
        self.start.to_move()
    }

    /// The move that comes next, whoever makes it.
    pub fn next_move(&self) -> Option<&str> {
        self.line.front().map(String::as_str)
    }

    /// Whether nothing is left to play.
    pub fn is_finished(&self) -> bool {
        self.line.is_empty()
    }

    /// Whether the player has a move to find. A record may have one that the rules forbid, or go on
    /// past a draw, and nobody is asked for those.
    pub fn is_own_turn(&self) -> bool {
        self.game.to_move() == self.seat()
            && self.next_move().is_some_and(|next| self.game.parse_move(next).is_ok())
    }

    /// Plays the [next move](Self::next_move).
    pub fn step(&mut self) {
        match self.line.pop_front().map(|next| self.game.replay(&next)) {
            Some(Ok(played)) => self.played.push(played),
            Some(Err(_)) | None => self.line.clear(),
        }
    }

    /// Whether a move, given in any notation, is the [next](Self::next_move). Any other takes the
    /// solver's time to judge.
    ///
    /// # Errors
    /// If it is unreadable or illegal.
    pub fn expects(&self, text: &str) -> Result<bool, MoveError> {
        let expected = self.next_move().and_then(|next| self.game.parse_move(next).ok());
        Ok(expected == Some(self.game.parse_move(text)?))
    }

    /// Judges the player's move, given in any notation, and plays it unless it is wrong. A move that
    /// is not the solution's goes to the [`Solver`].
    ///
    /// # Errors
    /// If it is unreadable or illegal.
    pub fn play(&mut self, text: &str) -> Result<Verdict, MoveError> {
        self.play_with(text, |_| None)
    }

    /// As [`play`](Self::play), with a `fallback` search for a mate or a five that the solver
    /// cannot prove. It is given the game after the move, and gives the next moves if it finds a win.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn play_with(
        &mut self,
        text: &str,
        fallback: impl FnOnce(&Game) -> Option<Vec<String>>,
    ) -> Result<Verdict, MoveError> {
        let mv = self.game.parse_move(text)?;
        if !self.is_own_turn() {
            return Ok(Verdict::Wrong);
        }
        if self.expects(text)? {
            self.step();
            return Ok(Verdict::Right);
        }
        let (mut after, text) = (self.game.clone(), self.game.move_text(mv).to_string());
        BoardGame::play(&mut after, mv)?;
        let rest = self.other_win(&after).or_else(|| self.fallback_win(&after, fallback));
        let Some(rest) = rest else { return Ok(Verdict::Wrong) };
        self.played.push(text);
        (self.game, self.line) = (after, rest.into());
        Ok(Verdict::AlsoWins)
    }

    /// Starts again from the puzzle's position.
    pub fn restart(&mut self) {
        self.game = self.start.clone();
        self.played.clear();
        self.line = self.puzzle.solution.iter().cloned().collect();
    }

    /// How the win goes on, if a move off the line has kept one.
    fn other_win(&self, after: &Game) -> Option<Vec<String>> {
        let is_provable = match self.puzzle.goal {
            Goal::Learn => false,
            // Gains are counted from the start, so in a whole game a piece that was won long ago
            // would make any later move look like a win.
            Goal::Follow if Goal::of(after.spec()) == Goal::Material => {
                self.start.unusual_position().is_some()
                    && self.puzzle.length() <= LONGEST_COMBINATION
            }
            _ => true,
        };
        (is_provable || after.is_over())
            .then(|| Solver::new(&self.start).solve(after))?
            .map(|proof| proof.line)
    }

    /// The line that the fallback gives may stop short of the win, so the solver finishes it.
    fn fallback_win(
        &self,
        after: &Game,
        fallback: impl FnOnce(&Game) -> Option<Vec<String>>,
    ) -> Option<Vec<String>> {
        let uses_fallback = matches!(self.puzzle.goal, Goal::Mate | Goal::Five) && !after.is_over();
        let (mut game, mut line) = (after.clone(), uses_fallback.then(|| fallback(after))??);
        line.iter().try_for_each(|mv| game.play(mv).map(drop)).ok()?;
        line.extend(Solver::new(&self.start).solve(&game)?.line);
        Some(line)
    }
}

/// A record in which the player has more moves than this is a game, and not a combination.
const LONGEST_COMBINATION: usize = 12;
