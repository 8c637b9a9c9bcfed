//! Wins that are too long or too quiet for the solver, which the computer's search may still find.

use computer_player::{Computer, Engine, HashSize, Limits, Line, Purpose, Score, Stop};
use referee::Game;

/// A short search refutes most wrong moves, so that the player does not wait for the long search.
const SHORT_SEARCH_NODES: u64 = 20_000;
const LONG_SEARCH_NODES: u64 = 700_000;
/// The long search is made only if the defender is doing this badly after the short one.
const WORSE: Score = Score::Points(-200);
/// From here the defender is lost in practice, though nothing is proven.
const HOPELESS: Score = Score::Points(-900);
/// How long the computer may take to win such a position against itself.
const MOST_PLIES: usize = 80;

/// How the game goes on to a forced end, if the player to move is lost.
///
/// Where the search proves nothing but finds the defence hopeless, it plays both sides until it does.
pub(super) fn losing_line(game: &Game) -> Option<Vec<String>> {
    let mut computer = Computer::new();
    let mut line = best_line(&mut computer, game, SHORT_SEARCH_NODES)?;
    if matches!(line.score, Score::Points(_)) && line.score <= WORSE {
        line = best_line(&mut computer, game, LONG_SEARCH_NODES)?;
    }
    if line.score > HOPELESS { None } else { play_out(&mut computer, game, line, MOST_PLIES) }
}

/// Plays both sides from `line` on, until the game ends or its end is proven. It gives up if that
/// takes more than `most_plies`.
fn play_out(
    computer: &mut Computer,
    game: &Game,
    mut line: Line,
    most_plies: usize,
) -> Option<Vec<String>> {
    let (mut game, mut played) = (game.clone(), Vec::new());
    while matches!(line.score, Score::Points(_)) {
        let next = line.moves.first().filter(|_| played.len() < most_plies)?;
        played.push(game.play(next).ok()?);
        if game.outcome().is_some() {
            return Some(played);
        }
        line = best_line(computer, &game, SHORT_SEARCH_NODES)?;
    }
    played.extend(line.moves);
    Some(played)
}

/// It is bounded by nodes and seeded, so a move is judged alike on every machine.
fn best_line(computer: &mut Computer, game: &Game, nodes: u64) -> Option<Line> {
    let limits = Limits {
        nodes: Some(nodes),
        purpose: Purpose::Analysis,
        seed: Some(0),
        hash_size: HashSize::clamped(8),
        ..Limits::default()
    };
    computer.think(game, &limits, &Stop::new(), &mut |_| {}).ok()?.lines.into_iter().next()
}

#[cfg(test)]
mod tests {
    use referee::Seat;

    use super::*;

    #[test]
    fn a_hopeless_defence_is_played_out_only_within_the_limit() {
        let position = "2bakab2/9/2n6/9/9/9/9/1C7/4A4/RN2KA1N1 b";
        let mut game = Game::starting_at("xiangqi".parse().unwrap(), Some(position)).unwrap();
        let within = |most_plies| {
            let mut computer = Computer::new();
            let line = best_line(&mut computer, &game, SHORT_SEARCH_NODES).unwrap();
            play_out(&mut computer, &game, line, most_plies)
        };
        assert_eq!(within(2), None);
        for mv in within(MOST_PLIES).unwrap() {
            game.play(&mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Seat::FIRST));
    }
}
