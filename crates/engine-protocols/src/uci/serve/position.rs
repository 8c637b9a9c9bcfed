//! The `position` command, and what is asked about the position afterwards.

use referee::{BoardGame, Game, GameSpec, Seat, Strictness};
use xiangqi_rules::{Rules, Setup};

use crate::uci::syntax::after;

/// The most plies in which no position can come up three times.
const PLIES_WITHOUT_REPETITION: usize = 7;

#[derive(Debug, thiserror::Error)]
pub(super) enum PositionError {
    #[error("a position is `startpos`, or `fen` and its fields, and then any `moves`")]
    NoStart,
    #[error(transparent)]
    Fen(#[from] referee::PositionError),
    #[error("the move {0:?} cannot be played: {1}")]
    Move(String, referee::MoveError),
}

/// Reads the words that follow `position`.
pub(super) fn read_position(words: &[&str], spec: GameSpec) -> Result<Game, PositionError> {
    let before_moves = words.split(|&word| word == "moves").next().unwrap_or_default();
    let mut game = match before_moves {
        ["fen", fields @ ..] => Game::starting_at(spec, Some(&fields.join(" ")))?,
        ["startpos"] => Game::new(spec),
        _ => return Err(PositionError::NoStart),
    };
    for &text in after(words, "moves").unwrap_or_default() {
        game.replay_text(text).map_err(|error| PositionError::Move(text.into(), error))?;
    }
    Ok(match game {
        Game::Xiangqi(game) if game.outcome().is_some() => Game::Xiangqi(reopened(*game).into()),
        game => game,
    })
}

/// In xiangqi the GUI is the referee. If it plays on where these rules would have ended the game, the
/// engine keeps only as much history as leaves it open.
fn reopened(mut game: xiangqi_rules::Game) -> xiangqi_rules::Game {
    let recent: Vec<_> = (0..PLIES_WITHOUT_REPETITION).map_while(|_| game.undo()).collect();
    let mut start = Setup::from(game.position());
    start.quiet_plies = 0;
    let start = start.try_into().unwrap_or_else(|_| *game.position());
    let mut reopened = xiangqi_rules::Game::from_position(start, Rules::default());
    for &mv in recent.iter().rev() {
        // They were all played from here before.
        let _ = reopened.replay(mv);
    }
    reopened
}

/// The moves that the board allows, in the standard notation, even if the game is drawn.
pub(super) fn board_moves(game: &Game) -> Vec<String> {
    game.board_moves().into_iter().map(|mv| game.move_text(mv).to_string()).collect()
}

/// Those of the `written` moves that the board allows, in the standard notation.
pub(super) fn standardised(game: &Game, written: &[String]) -> Vec<String> {
    let moves = written.iter().filter_map(|text| game.read_move(text, Strictness::Board).ok());
    moves.map(|mv| game.move_text(mv).to_string()).collect()
}

/// The answer to UGI's `query`, if it has such a `question`.
pub(super) fn answer(question: &str, game: &Game) -> Option<String> {
    Some(match question {
        "p1turn" => (game.to_move() == Seat::FIRST).to_string(),
        "gameover" => game.outcome().is_some().to_string(),
        "result" => String::from(match game.outcome().map(|outcome| outcome.winner) {
            None => "none",
            Some(None) => "draw",
            Some(Some(Seat::FIRST)) => "p1win",
            Some(Some(_)) => "p2win",
        }),
        _ => return None,
    })
}
