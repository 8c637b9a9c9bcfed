//! Draughts, which is kept as PDN.

mod play;

use checkers_rules::draughts::Rules::{English, International};
use referee::GameSpec;

use super::{Formats, Standard};
use crate::{
    Fault, Format, LeftOut, Record, WriteError,
    pgn::{self, Clues, Dialect, GameTag, Style},
    read::{Draft, Hints, Reading},
    text::{fold, folded},
    write::Target,
};

const ENGLISH: GameSpec = GameSpec::Draughts(English);
const INTERNATIONAL: GameSpec = GameSpec::Draughts(International);

/// PDN's number for each game.
const GAME_TYPES: [(&str, GameSpec); 2] = [("20", INTERNATIONAL), ("21", ENGLISH)];

pub(super) struct Draughts;

impl Formats for Draughts {
    fn covers(&self, spec: GameSpec) -> bool {
        matches!(spec, GameSpec::Draughts(_))
    }

    fn write(
        &self,
        record: &Record,
        target: Target,
        left_out: &mut LeftOut,
    ) -> Result<String, WriteError> {
        if target.format == Format::Pgn {
            return Standard.write(record, target, left_out);
        }
        let game_type = GAME_TYPES.iter().find(|&&(_, spec)| spec == record.spec());
        let style = Style {
            first_tags: Vec::new(),
            last_tag: game_type.map(|&(number, _)| ("GameType", number)),
            is_pdn: true,
            ..Style::standard(record.spec())
        };
        Ok(pgn::write(record, target.notation, &style, left_out))
    }
}

impl Dialect for Draughts {
    fn named_by(
        &self,
        tag: GameTag,
        value: &str,
        _hints: Hints,
    ) -> Result<Option<GameSpec>, Fault> {
        Ok(match tag {
            GameTag::Game => None,
            GameTag::GameType => {
                let number = value.split(',').next();
                GAME_TYPES.iter().find(|&&(known, _)| Some(known) == number).map(|&(_, spec)| spec)
            }
            GameTag::Variant => match value
                .trim_end_matches("draughts")
                .trim_end_matches("checkers")
            {
                "american/english" | "english/american" | "american" | "english" => Some(ENGLISH),
                "international" => Some(INTERNATIONAL),
                _ => None,
            },
        })
    }

    fn recognize(&self, clues: &Clues<'_>) -> Result<Vec<GameSpec>, Fault> {
        let (first, is_pdn) = (clues.first_move, clues.hints.named == Some(Format::Pdn));
        if is_pdn
            && first.starts_with(|c: char| c.is_ascii_alphabetic())
            && pgn::looks_like_move(first)
        {
            return Err(Fault::UnclearGame(
                "lettered squares usually mean Russian draughts; for English, add [GameType \"21\"]",
            ));
        }
        let is_draughts = match &clues.draft.start {
            Some((position, _)) => folded(position).contains(':'),
            None if first.is_empty() => {
                is_pdn || (clues.has_tag("White") && !clues.implies_usual_game())
            }
            None => is_pdn || self.looks_like_move(first),
        };
        // Nearly every international record names a square that the English board lacks.
        Ok(match clues.previous {
            _ if !is_draughts => Vec::new(),
            Some(INTERNATIONAL) => vec![INTERNATIONAL, ENGLISH],
            _ => vec![ENGLISH, INTERNATIONAL],
        })
    }

    /// A position looks like `W:W31,32:B19`.
    fn starts_position(&self, text: &str) -> bool {
        let mut characters = text.chars().map(fold);
        matches!(characters.next(), Some('W' | 'w' | 'B' | 'b' | '?'))
            && characters.next() == Some(':')
            && matches!(characters.next(), Some('W' | 'w' | 'B' | 'b'))
            && matches!(characters.next(), Some('0'..='9' | 'K' | ':'))
    }

    /// A move looks like `32-28` or `26x17x10`.
    fn looks_like_move(&self, word: &str) -> bool {
        let is_square = |text: &str| text.len() <= 2 && text.parse::<u8>().is_ok();
        word.contains(['-', 'x']) && word.split(['-', 'x']).all(is_square)
    }

    /// Some sites write each hop of a capture as a move. No reply can start where the last move ended.
    fn join_moves(&self, last: &str, next: &str) -> Option<String> {
        let ((from, rest), (_, landing)) = (next.split_once('x')?, last.rsplit_once('x')?);
        // No capture is this long, and the limit keeps a run of them linear.
        (landing == from && last.len() < 100).then(|| format!("{last}x{rest}"))
    }

    fn readings(&self, draft: &mut Draft, mut variants: Vec<GameSpec>) -> Vec<Reading> {
        // Only international draughts gives two points for a win.
        let is_doubled = |(name, score): &(String, String)| {
            name == "Result" && matches!(&**score, "2-0" | "1-1" | "0-2")
        };
        if draft.tags.iter().any(is_doubled) {
            variants.sort_by_key(|&spec| spec != INTERNATIONAL);
        }
        variants.into_iter().flat_map(|spec| play::readings(draft, spec)).collect()
    }
}
