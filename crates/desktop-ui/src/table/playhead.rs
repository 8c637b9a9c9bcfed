//! The position on the board, which may be behind the table's or a move ahead of it.

use referee::Game;

/// The most moves that are still animated one by one when they arrive together.
const LONGEST_BACKLOG: usize = 6;

#[derive(Debug)]
pub(super) struct Playhead {
    game: Game,
    moves: Vec<String>,
}

impl Playhead {
    /// Starts at `game`, to which `moves` have led.
    pub(super) fn new(game: Game, moves: Vec<String>) -> Self {
        Self { game, moves }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn ply(&self) -> usize {
        self.moves.len()
    }

    /// Goes towards the position after `moves`, and says whether it is there. A few new moves are
    /// taken one at a time, and none while the board `is_busy` with the last.
    pub(super) fn approach(&mut self, moves: &[&str], is_busy: bool) -> bool {
        let shared =
            self.moves.iter().zip(moves).take_while(|(shown, wanted)| shown == wanted).count();
        let is_paced = shared == self.moves.len() && moves.len() - shared <= LONGEST_BACKLOG;
        for _ in self.moves.drain(shared..) {
            self.game.undo();
        }
        let stride = if is_paced { usize::from(!is_busy) } else { moves.len() };
        for &text in moves[shared..].iter().take(stride) {
            self.game.replay(text).expect("the referee has allowed these moves");
            self.moves.push(text.into());
        }
        self.moves.len() == moves.len()
    }
}
