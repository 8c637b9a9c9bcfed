//! Gomoku and renju, which are kept as SGF.

mod playok;
mod pos;
mod psq;
mod renlib;
mod rif;
mod rules;
mod sgf;
mod string;

use gomoku_rules::{Point, Rules};
use referee::{Game, GameSpec};

use self::rules::{rules_of, variants};
use super::{Formats, Standard};
use crate::{
    Fault, Format, LeftOut, Record, WriteError,
    pgn::{Clues, Dialect, GameTag},
    read::{Draft, Hints, Reading, TextReader, Unpack, one_record},
    write::Target,
};

/// The boards that a record which gives no size may be on.
const SIZES: [u8; 4] = [15, 19, 20, 22];

pub(super) struct Gomoku;

impl Formats for Gomoku {
    fn covers(&self, spec: GameSpec) -> bool {
        rules_of(spec).is_some()
    }

    fn binary_reader(&self, head: &[u8], hints: Hints) -> Option<Unpack> {
        if renlib::is_start(head) {
            Some(|file, hints| one_record(renlib::read(&file, hints)))
        } else if pos::is_file(head, hints) {
            Some(|file, hints| one_record(pos::read(&file, hints)))
        } else {
            None
        }
    }

    fn text_reader(&self, line: &str, ahead: &str, hints: Hints) -> Option<Box<dyn TextReader>> {
        if sgf::starts_game(ahead) {
            Some(Box::new(sgf::Reader(hints)))
        } else if psq::starts_game(line) {
            Some(Box::new(psq::Reader(hints)))
        } else if rif::starts_game(line) {
            Some(Box::new(rif::Reader::new(hints)))
        } else {
            None
        }
    }

    fn write(
        &self,
        record: &Record,
        target: Target,
        left_out: &mut LeftOut,
    ) -> Result<String, WriteError> {
        match (target.format, &record.start) {
            (Format::Sgf, Game::Gomoku(game)) => {
                Ok(sgf::write(record, game.position(), target.encoding, left_out))
            }
            (Format::Pgn, _) => Standard.write(record, target, left_out),
            (Format::Psq, Game::Gomoku(game)) => psq::write(record, game.rules(), left_out),
            (Format::MoveList, _) => string::write(record, left_out),
            (format, _) => Err(WriteError::WrongFormat { game: record.spec(), format }),
        }
    }
}

impl Dialect for Gomoku {
    fn named_by(&self, tag: GameTag, value: &str, hints: Hints) -> Result<Option<GameSpec>, Fault> {
        match tag {
            GameTag::GameType => playok::game_type(value, hints),
            GameTag::Game | GameTag::Variant => Ok(None),
        }
    }

    fn recognize(&self, clues: &Clues<'_>) -> Result<Vec<GameSpec>, Fault> {
        let first = clues.first_move;
        // Nearer the edge, a point such as `c4` may be a piece's first step in another game.
        let is_stone = first.parse::<Point>().is_ok_and(|point| point.row() > 4);
        let is_string = string::split(first).is_some()
            && !clues.implies_usual_game()
            && !super::ALL.iter().any(|game| game.may_open_with(clues));
        if clues.draft.start.is_some() || !(is_stone || is_string) {
            return Ok(Vec::new());
        }
        let boards = SIZES.into_iter().filter_map(|size| Rules::default().with_size(size).ok());
        Ok(boards.flat_map(|board| variants(board, None)).collect())
    }

    fn looks_like_move(&self, word: &str) -> bool {
        let starts_as_string =
            |end| word.get(..end).and_then(string::split).is_some_and(|moves| moves.len() > 1);
        word.split('-').all(|part| string::split(part).is_some())
            || (word.len() > 4 && (4..=8).any(starts_as_string))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Option<Vec<&'a str>> {
        string::split(word)
    }

    fn starts_another_list(&self, word: &str, follows_empty_line: bool) -> bool {
        follows_empty_line || string::split(word).is_some_and(|moves| moves.len() > 1)
    }

    fn readings(&self, draft: &mut Draft, variants: Vec<GameSpec>) -> Vec<Reading> {
        let swap = playok::translate(draft);
        let rules = variants.into_iter().filter_map(rules_of);
        rules
            .map(|rules| GameSpec::Gomoku(swap.map_or(rules, |swap| swap.apply(rules))).into())
            .collect()
    }
}
