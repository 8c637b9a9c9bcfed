//! Proves wins, with nothing but the rules. It shares no code with the computer player.

mod draughts;
mod gomoku;
mod hopping;
mod search;
mod xiangqi;

use referee::{BoardGame, Game, GameSpec, Move};

use self::search::{Problem, Turn};
use super::Goal;

/// Looks for a forced win for the player to move at some position, its origin.
///
/// It tries every defence, and the attacks that force a reply along with a few that do not. Its
/// work is bounded by a count of positions, so it answers alike on every machine.
///
/// ```
/// use game_library::puzzles::Solver;
///
/// let game = referee::Game::starting_at("xiangqi".parse()?, Some("4k4/R8/1R7/9/9/9/9/9/9/3K5 w"))?;
/// assert_eq!(Solver::new(&game).solve(&game).expect("a mate").line, ["b7b9"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    origin: &'a Game,
    stages: usize,
    budget_share: f32,
}

/// A forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The moves of both sides, with the defence that holds out longest. It ends with the winner's.
    pub line: Vec<String>,
    /// How many moves that force no reply the search had to allow. In gomoku those are the threes.
    pub quiet_moves: u8,
    /// How many positions it then took to prove.
    pub nodes: u32,
}

impl<'a> Solver<'a> {
    /// A solver for the player to move at `origin`. Gains of material are counted from there.
    pub const fn new(origin: &'a Game) -> Self {
        Self { origin, stages: usize::MAX, budget_share: 1.0 }
    }

    /// A much quicker solver, which finds only short wins whose moves are all forcing.
    #[must_use]
    pub const fn hasty(self) -> Self {
        Self { stages: 1, budget_share: 0.005, ..self }
    }

    /// The shortest win that it finds from `game`, whoever is to move there. The line is empty if the
    /// goal has been reached.
    pub fn solve(&self, game: &Game) -> Option<Proof> {
        match (self.origin, game) {
            (_, Game::Xiangqi(now)) => {
                self.prove(game, &xiangqi::Mate(*now.position()), Move::Xiangqi)
            }
            (_, Game::Gomoku(now)) => {
                self.prove(game, &gomoku::Threats::new(now.position())?, Move::Gomoku)
            }
            (Game::Draughts(origin), Game::Draughts(now)) => {
                let shot = draughts::Shot::new(origin.position(), *now.position());
                self.prove(game, &shot, Move::Draughts)
            }
            (Game::ChineseCheckers(origin), Game::ChineseCheckers(now)) => {
                let race = hopping::Race::new(origin.position(), *now.position())?;
                self.prove(game, &race, Move::ChineseCheckers)
            }
            (Game::Halma(origin), Game::Halma(now)) => {
                let race = hopping::Race::new(origin.position(), *now.position())?;
                self.prove(game, &race, Move::Halma)
            }
            _ => None,
        }
    }

    fn prove<C: Problem>(
        &self,
        game: &Game,
        problem: &C,
        erase: fn(C::Move) -> Move,
    ) -> Option<Proof> {
        let attacker = self.origin.to_move();
        if let Some(outcome) = game.outcome() {
            let won = Proof { line: Vec::new(), quiet_moves: 0, nodes: 0 };
            return (outcome.winner == Some(attacker)).then_some(won);
        }
        let turn = if game.to_move() == attacker { Turn::Attacker } else { Turn::Defender };
        let win = search::shortest_win(problem, turn, self.stages, self.budget_share)?;
        // The search knows no history. The game does, and refuses a line that repeats too often.
        let (mut game, mut line) = (game.clone(), Vec::new());
        for mv in win.line.into_iter().map(erase) {
            line.push(game.move_text(mv).to_string());
            BoardGame::play(&mut game, mv).ok()?;
        }
        let stands = game.outcome().is_none_or(|outcome| outcome.winner == Some(attacker));
        stands.then_some(Proof { line, quiet_moves: win.quiet, nodes: win.nodes })
    }
}

impl Goal {
    /// What the solver tries to force in `game`.
    pub(super) const fn of(game: GameSpec) -> Self {
        match game {
            GameSpec::Xiangqi(_) => Self::Mate,
            GameSpec::Gomoku(_) => Self::Five,
            GameSpec::Draughts(_) => Self::Material,
            GameSpec::ChineseCheckers(_) | GameSpec::Halma(_) => Self::Race,
        }
    }
}
