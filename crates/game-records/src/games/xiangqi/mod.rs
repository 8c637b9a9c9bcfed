//! Xiangqi, which is kept as PGN in the way that Chinese programs expect.

mod algebraic;
mod ccbridge;
mod che;
mod dhtmlxq;
mod move_list;
mod move_shape;
mod mxq;
mod pgn_style;
mod rules;
mod stored;
mod xqf;

use compact_str::CompactString;
use referee::{Game, GameSpec};
use xiangqi_rules::{Move, Position};

use self::{
    ccbridge::{cbf, cbr, old_cbl},
    rules::assumed,
};
use super::Formats;
use crate::{
    Fault, Format, LeftOut, Record, WriteError,
    pgn::{self, Clues, Dialect, GameTag},
    read::{Draft, Hints, Reading, TextReader, Unpack, one_record},
    text::fold,
    write::Target,
};

pub(super) struct Xiangqi;

impl Formats for Xiangqi {
    fn covers(&self, spec: GameSpec) -> bool {
        matches!(spec, GameSpec::Xiangqi(_))
    }

    fn binary_reader(&self, head: &[u8], _hints: Hints) -> Option<Unpack> {
        if xqf::is_start(head) {
            Some(|file, hints| one_record(xqf::read(&file, hints)))
        } else if cbr::is_start(head) {
            Some(|file, hints| Box::new(cbr::games(file, hints)))
        } else if old_cbl::is_start(head) {
            Some(|file, hints| old_cbl::games(&file, hints))
        } else if mxq::is_start(head) {
            Some(|file, hints| one_record(mxq::read(&file, hints)))
        } else {
            None
        }
    }

    fn text_reader(&self, line: &str, ahead: &str, hints: Hints) -> Option<Box<dyn TextReader>> {
        if dhtmlxq::starts_game(line) {
            Some(Box::new(dhtmlxq::Reader(hints)))
        } else if cbf::starts_game(line) {
            Some(Box::new(cbf::Reader(hints)))
        } else if che::starts_game(ahead) {
            Some(Box::new(che::Reader(hints)))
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
            (Format::Pgn, _) => {
                let style = pgn_style::style(record.spec(), target);
                Ok(pgn::write(record, target.notation, &style, left_out))
            }
            (Format::DhtmlXq, Game::Xiangqi(game)) => Ok(dhtmlxq::write(record, game, left_out)),
            (Format::MoveList, _) => Ok(move_list::write(record, target.notation, left_out)),
            (format, _) => Err(WriteError::WrongFormat { game: record.spec(), format }),
        }
    }
}

impl Dialect for Xiangqi {
    fn named_by(&self, tag: GameTag, value: &str, hints: Hints) -> Result<Option<GameSpec>, Fault> {
        let is_named = matches!(tag, GameTag::Game)
            && matches!(value, "chinesechess" | "xiangqi" | "中国象棋" | "中國象棋" | "象棋");
        Ok(is_named.then(|| assumed(hints)))
    }

    /// Any record that is not recognized as another game is xiangqi.
    fn recognize(&self, clues: &Clues<'_>) -> Result<Vec<GameSpec>, Fault> {
        Ok(vec![assumed(clues.hints)])
    }

    /// `h8i9` has the shape of a move, but alone on its line it is none, since no piece starts on `h8`.
    fn may_open_with(&self, clues: &Clues<'_>) -> bool {
        let has_piece = |mv: Move| Position::new().piece_at(mv.from()).is_some();
        clues.first_move.parse().is_ok_and(|mv| !clues.is_first_move_alone || has_piece(mv))
    }

    fn starts_position(&self, text: &str) -> bool {
        let board = text.chars().map(fold).take_while(|&c| c.is_ascii_alphanumeric() || c == '/');
        board.clone().filter(|&c| c == '/').count() >= 4
            && board.clone().any(|c| c.is_ascii_digit())
            && board.clone().any(char::is_alphabetic)
    }

    #[inline(always)]
    fn leading_move<'a>(&self, text: &'a str) -> Option<(CompactString, &'a str)> {
        move_shape::leading_move(text)
    }

    fn looks_like_move(&self, word: &str) -> bool {
        move_shape::looks_like_move(word)
    }

    fn is_mistyped_move(&self, word: &str) -> bool {
        move_shape::is_mistyped_move(word)
    }

    fn quotes_move(&self, word: &str) -> bool {
        move_shape::quotes_move(word)
    }

    fn readings(&self, draft: &mut Draft, variants: Vec<GameSpec>) -> Vec<Reading> {
        let readings =
            |spec: GameSpec| std::iter::once(spec.into()).chain(algebraic::readings(draft, spec));
        variants.into_iter().flat_map(readings).collect()
    }
}
