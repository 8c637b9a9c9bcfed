//! The games that xiangqi's evaluations learn from.

use computer_player::{
    alphabeta::{Effort, Value},
    xiangqi::{Searcher, piece_value},
};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use xiangqi_rules::{Color, Game, Position, Role, Rules, Setup};

use crate::record::{Record, Turn};

const NOISE: Value = 4;
/// The first few moves are careless, so that no two games are alike.
const OPENING_EFFORT: Effort = Effort { depth: 1, nodes: 800, noise: 90, ..Effort::FULL };
/// A game is given to the side that is this far ahead for two moves running.
const WINNING: i16 = 900;
/// Games are drawn after few quiet plies, since little is learnt from more.
const QUIET_LIMIT: u32 = 36;

/// A game, from the end of its careless opening.
#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    /// As FEN.
    start: String,
    /// Each move's place among the legal ones, and what the search made of it for Red.
    moves: Vec<(u8, i16)>,
    /// Red's share of the point.
    result: f32,
}

impl Played {
    /// The game, with what `describe` makes of each position that is quiet enough to learn from.
    pub(super) fn record<F>(&self, describe: impl Fn(&Position) -> F) -> Record<F> {
        let mut position: Position = self.start.parse().unwrap_or_default();
        let turns = self.moves.iter().map_while(|&(place, value)| {
            let mv = *position.legal_moves().get(usize::from(place))?;
            let is_quiet = !position.is_check() && position.piece_at(mv.to()).is_none();
            let features = is_quiet.then(|| describe(&position));
            position.play_unchecked(mv);
            Some(Turn { value: value.into(), features })
        });
        Record { turns: turns.collect(), result: self.result }
    }
}

/// The usual start, or half of the time one with pieces missing, which leads to more endings and to
/// more unlike armies. Each side loses about as much as the other.
fn start(rng: &mut Rng) -> Position {
    let mut setup = Setup::start();
    let handicap = if rng.bool() { 0 } else { rng.i32(200..3600) };
    for color in Color::ALL {
        let mut pieces: Vec<_> = setup.pieces().filter(|(_, piece)| piece.color == color).collect();
        rng.shuffle(&mut pieces);
        let mut owed = handicap;
        for (square, piece) in pieces {
            if piece.role != Role::General && piece_value(piece.role) <= owed {
                owed -= piece_value(piece.role);
                setup[square] = None;
            }
        }
    }
    Position::try_from(setup).unwrap_or_default()
}

/// Plays a game, at so many `nodes` a move.
pub(super) fn play(mut searcher: Searcher, nodes: u64, rng: &mut Rng) -> Played {
    let mut game = Game::from_position(start(rng), Rules::default());
    for _ in 0..rng.usize(4..=12) {
        let choice = searcher.choose(&game, OPENING_EFFORT, rng.u64(..));
        if choice.is_none_or(|choice| game.play(choice.mv).is_err()) {
            break;
        }
    }
    let (start, mut moves) = (game.position().to_string(), Vec::<(u8, i16)>::new());
    let effort = Effort { nodes, noise: NOISE, ..Effort::FULL };
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner();
        }
        if let [.., (_, one), (_, two)] = moves[..]
            && (one.min(two) >= WINNING || one.max(two) <= -WINNING)
        {
            break Some(if two > 0 { Color::Red } else { Color::Black });
        }
        let choice = searcher.choose(&game, effort, rng.u64(..));
        let Some(choice) = choice.filter(|_| game.quiet_plies() < QUIET_LIMIT) else { break None };
        let place = game.legal_moves().iter().take_while(|&&mv| mv != choice.mv).count();
        let value = if game.position().turn() == Color::Red { choice.value } else { -choice.value };
        moves.push((place as u8, value as i16));
        if game.play(choice.mv).is_err() {
            break None;
        }
    };
    Played { start, moves, result: winner.map_or(0.5, |winner| f32::from(winner == Color::Red)) }
}
