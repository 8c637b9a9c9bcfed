//! A position with something to find in it.

use std::fmt;

use game_records::Record;
use referee::{Game, GameSpec};

use super::Solver;

/// A position in which the player to move has something to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its name among the puzzles of its game or of its file.
    pub id: String,
    /// The game.
    pub game: GameSpec,
    /// Where it starts.
    pub position: String,
    /// The moves of both sides, in the standard notation.
    pub solution: Vec<String>,
    /// What the player is asked to do.
    pub goal: Goal,
    /// How hard it is, if it is one of the built-in puzzles.
    pub rating: Option<u16>,
    /// The patterns that it shows. Those of a built-in puzzle begin with its length.
    pub themes: Vec<Theme>,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Leave the opponent without a move.
    Mate,
    /// Make five in a row.
    Five,
    /// Come out at least a piece ahead.
    Material,
    /// Fill the goal first.
    Race,
    /// Find the moves of a record that does not end in any of those.
    Follow,
    /// Do what a step of a lesson says. Its words are the presenter's, and go by the puzzle's id.
    Learn,
}

/// A pattern that players know by name, such as `horse-cannon` (马后炮) or `vcf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Theme(pub &'static str);

impl Theme {
    /// Marks a step of a lesson whose move is shown without the player asking for a hint.
    pub const SHOWN: Self = Self("shown");

    /// The theme of the puzzles in which the player makes so many moves.
    pub(super) const fn of_length(moves: usize) -> Self {
        Self(match moves {
            0 | 1 => "1-move",
            2 => "2-moves",
            3 => "3-moves",
            4 => "4-moves",
            _ => "5-or-more",
        })
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

impl Puzzle {
    /// The main line of a record, to be found by its winner, or else by the player who starts it. If
    /// it has no moves, the solver looks for a win. There is no puzzle if it finds none.
    pub fn from_record(id: String, record: &Record) -> Option<Self> {
        let mut start = record.start().clone();
        let mut moves = record.main_line().peekable();
        if moves.peek().is_none() {
            let solution = Solver::new(&start).solve(&start)?.line;
            let goal = Goal::of(start.spec());
            return (!solution.is_empty()).then(|| Self::unrated(id, &start, solution, goal));
        }
        let on_the_board = record.end().outcome().and_then(|outcome| outcome.winner);
        let winner = on_the_board.or_else(|| record.tags.result.as_ref()?.winner);
        // The moves before the winner's first are played for the player. A line of one move is kept
        // whole, since books give every problem the same result whoever moves first.
        if let Some(winner) = winner.filter(|_| record.main_line().nth(1).is_some()) {
            while start.to_move() != winner {
                start.replay(moves.next()?).ok()?;
            }
        }
        let solution: Vec<_> = moves.map(String::from).collect();
        let is_problem = on_the_board.is_some() && record.start().unusual_position().is_some();
        let goal =
            Some(Goal::of(start.spec())).filter(|goal| is_problem && *goal != Goal::Material);
        (!solution.is_empty() && start.outcome().is_none())
            .then(|| Self::unrated(id, &start, solution, goal.unwrap_or(Goal::Follow)))
    }

    /// A puzzle with no rating and no themes, from where `start` stands.
    pub fn unrated(id: String, start: &Game, solution: Vec<String>, goal: Goal) -> Self {
        let (game, position) = (start.spec(), start.position());
        Self { id, game, position, solution, goal, rating: None, themes: Vec::new() }
    }

    /// The game at the puzzle's position.
    ///
    /// # Errors
    /// If that is no position of the game, which is never so for a puzzle that this crate made.
    pub fn start(&self) -> Result<Game, referee::PositionError> {
        Game::starting_at(self.game, Some(&self.position))
    }

    /// How many moves the player makes in the solution, where two take turns.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}
