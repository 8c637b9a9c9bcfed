//! Which of a game's rules a move is held to.

use board_rules::{BoardGame, MoveList};

/// Which rules a move is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// All of them.
    Game,
    /// Those of the board. Repetitions, move limits and other draws are ignored.
    Board,
    /// As `Board`, but a renju foul, an unforced pass and a retirement stand, as in a record.
    History,
}

impl Strictness {
    pub(crate) fn parse_move<G: BoardGame>(
        self,
        game: &G,
        text: &str,
    ) -> Result<G::Move, G::MoveError> {
        match self {
            Self::Game => game.parse_move(text),
            Self::History => game.parse_played_move(text),
            Self::Board => match game.parse_played_move(text)? {
                mv if game.board_moves().contains(&mv) => Ok(mv),
                // `parse_move` refuses whatever the board does not allow, and gives the reason.
                _ => game.parse_move(text),
            },
        }
    }

    pub(crate) fn play<G: BoardGame>(
        self,
        game: &mut G,
        mv: G::Move,
    ) -> Result<(), G::IllegalMove> {
        match self {
            Self::History => game.replay(mv),
            Self::Board if game.board_moves().contains(&mv) => game.replay(mv),
            Self::Board | Self::Game => game.play(mv),
        }
    }
}
