//! What the reader must know of each game to read records that do not keep to standard PGN.

use compact_str::CompactString;
use referee::GameSpec;

use crate::{
    Fault, Format,
    read::{Draft, Hints, Reading},
};

/// How people and programs write a game's moves. Each provided method is right for standard PGN.
pub(crate) trait Dialect {
    /// The game that a tag names, if it is this one. `value` is in lower case, without spaces.
    fn named_by(
        &self,
        _tag: GameTag,
        _value: &str,
        _hints: Hints,
    ) -> Result<Option<GameSpec>, Fault> {
        Ok(None)
    }

    /// The variants that a record may be of though no tag says so, the likeliest first. There are
    /// none if it does not look like this game.
    fn recognize(&self, _clues: &Clues<'_>) -> Result<Vec<GameSpec>, Fault> {
        Ok(Vec::new())
    }

    /// Whether the first move may be meant as one of this game's, so that no other should claim it.
    fn may_open_with(&self, _clues: &Clues<'_>) -> bool {
        false
    }

    /// Whether `text` starts with a position, even a damaged one, which the rules will then refuse.
    fn starts_position(&self, _text: &str) -> bool {
        false
    }

    /// The move that `text` starts with and what follows it, if spaces and punctuation would not
    /// show where it ends.
    fn leading_move<'a>(&self, _text: &'a str) -> Option<(CompactString, &'a str)> {
        None
    }

    /// Whether a word has the shape of a move, legal or not.
    fn looks_like_move(&self, _word: &str) -> bool {
        false
    }

    /// Whether a word would be a move but for one wrong or missing character.
    fn is_mistyped_move(&self, _word: &str) -> bool {
        false
    }

    /// Whether a Chinese word has a part of a move in it.
    fn quotes_move(&self, _word: &str) -> bool {
        false
    }

    /// The moves of a word that has them run together.
    fn split_moves<'a>(&self, _word: &'a str) -> Option<Vec<&'a str>> {
        None
    }

    /// The one move that `last` and `next` make, if they are two parts of it.
    fn join_moves(&self, _last: &str, _next: &str) -> Option<String> {
        None
    }

    /// Whether, among moves without numbers, a line that starts with `word` begins another game.
    fn starts_another_list(&self, _word: &str, _follows_empty_line: bool) -> bool {
        false
    }

    /// The ways to read a draft that is of one of `variants`, the likeliest first.
    fn readings(&self, _draft: &mut Draft, variants: Vec<GameSpec>) -> Vec<Reading> {
        variants.into_iter().map(Reading::from).collect()
    }
}

/// A tag that can say which game a record is of.
#[derive(Clone, Copy)]
pub(crate) enum GameTag {
    Game,
    GameType,
    Variant,
}

/// What shows the game of a record whose tags do not name it.
pub(crate) struct Clues<'a> {
    /// The record so far: its tags and its start position.
    pub(crate) draft: &'a Draft,
    /// Empty if there is none.
    pub(crate) first_move: &'a str,
    /// Whether that has no tags above it, no number before it and nothing after it on its line.
    pub(crate) is_first_move_alone: bool,
    /// The game before it in the file.
    pub(crate) previous: Option<GameSpec>,
    pub(crate) hints: Hints,
}

impl Clues<'_> {
    pub(crate) fn has_tag(&self, name: &str) -> bool {
        self.draft.tags.iter().any(|(found, _)| found == name)
    }

    /// Whether the file's name or a red player shows that the record is PGN proper, in which a game
    /// that is not named is the usual one.
    pub(crate) fn implies_usual_game(&self) -> bool {
        matches!(self.hints.named, Some(Format::Pgn | Format::Wxf)) || self.has_tag("Red")
    }
}
