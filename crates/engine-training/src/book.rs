//! Makes xiangqi's opening book from a library of games.

use std::{collections::HashSet, fmt::Write};

use computer_player::Score;
use game_library::{Continuation, Library, LibraryError};
use referee::{Game, GameSpec, Learnable};

use crate::{analysis::analyse, parallel};

const MOST_PLIES: usize = 24;
/// A move needs this many games, and one in this many of its position's.
const FEWEST_GAMES: u32 = 30;
const RAREST_SHARE: u32 = 14;
/// How far each move is searched, and how many points it may then be behind the best of those played.
const NODES: u64 = 40_000;
const TOLERANCE: i32 = 25;

/// The text of a book with the moves that the `library`'s games often have.
///
/// # Errors
/// If the library cannot be read.
pub fn xiangqi_book(library: &Library) -> Result<String, LibraryError> {
    let mut writer = Writer { library, seen: HashSet::new(), text: String::new() };
    writer.visit(&Game::new(GameSpec::Xiangqi(xiangqi_rules::Rules::default())), 1)?;
    Ok(writer.text)
}

struct Writer<'a> {
    library: &'a Library,
    /// The hashes of the positions that have been written, and of their mirror images.
    seen: HashSet<u64>,
    text: String,
}

impl Writer<'_> {
    fn visit(&mut self, game: &Game, ply: usize) -> Result<(), LibraryError> {
        if ply > MOST_PLIES || !self.seen.insert(game.hash()) {
            return Ok(());
        }
        self.seen.extend(game.symmetric(1).map(|mirrored| mirrored.hash()));
        let played = self.library.explore(game)?;
        let fewest = FEWEST_GAMES.max(played.tally.games / RAREST_SHARE);
        let common = played.moves.iter().filter(|mv| mv.tally.games >= fewest);
        let judged: Vec<_> =
            parallel::map(common, |mv| judge(game, mv)).into_iter().flatten().collect();
        let best = judged.iter().map(|&(.., points)| points).max().unwrap_or_default();
        for (mv, after, _) in judged.iter().filter(|&&(.., points)| points >= best - TOLERANCE) {
            let _ = writeln!(self.text, "{ply} {} {}", mv.text, mv.tally.games);
            self.visit(after, ply + 1)?;
        }
        Ok(())
    }
}

/// The move, the game after it, and the points that it is worth, unless it decides the game.
fn judge<'a>(game: &Game, mv: &'a Continuation) -> Option<(&'a Continuation, Game, i32)> {
    let mut after = game.clone();
    after.play(&mv.text).ok()?;
    match analyse(&after, 1, NODES).first()?.score {
        Score::Points(reply) => Some((mv, after, -reply)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use game_library::PreparedGame;
    use game_records::Record;

    use super::*;

    /// The book of a library that has each line in so many games.
    fn book(lines: &[(&str, u32)]) -> String {
        let mut library = Library::temporary().unwrap();
        for &(moves, games) in lines {
            let game = |round: u32| {
                let mut record = Record::new("xiangqi".parse().unwrap());
                record.extend(moves.split(' ')).unwrap();
                record.update_tags([("Round", round.to_string().as_str())]);
                PreparedGame::new(&record).unwrap()
            };
            library.add(&(0..games).map(game).collect::<Vec<_>>()).unwrap();
        }
        xiangqi_book(&library).unwrap()
    }

    #[test]
    fn a_move_must_be_both_common_and_sound() {
        // The second line gives a cannon and a move for a horse.
        let lines = [("h2e2 h9g7", 30), ("h2h9 i9h9", 40), ("g3g4 h9g7", 29)];
        assert_eq!(book(&lines), "1 h2e2 30\n2 h9g7 30\n");
    }

    #[test]
    fn a_move_needs_one_in_fourteen_of_its_positions_games() {
        assert!(book(&[("h2h9", 403), ("h2e2", 31)]).contains("h2e2"));
        assert!(!book(&[("h2h9", 404), ("h2e2", 30)]).contains("h2e2"));
    }

    #[test]
    fn a_line_ends_after_twenty_four_plies() {
        let line = "a3a4 a6a5 c3c4 c6c5 e3e4 e6e5 g3g4 g6g5 i3i4 i6i5 b0c2 b9c7 h0g2 h9g7 \
                    a0a1 a9a8 i0i1 i9i8 d0e1 d9e8 c0e2 c9e7 b2b1 b7b8 h2h1";
        assert!(book(&[(line, 30)]).ends_with("\n24 b7b8 30\n"));
    }
}
