//! Telling moves from the titles and footers around them.

use compact_str::CompactString;

use super::{
    label::{self, Field},
    position,
    token::{self, Token},
    word,
};
use crate::text::is_space;

/// How many lines a title or a footer may have.
const TITLE_LINES: usize = 50;

/// How many bytes of a line are enough to tell what it is.
const HEAD_BYTES: usize = 1024;
/// How many tokens of a line are enough to tell what it is.
const FIRST_TOKENS: usize = 24;

/// The start of the first line of `text`. A whole file may be one line, so looking for its end
/// at every game would take quadratic time.
pub(super) fn head(text: &str) -> &str {
    text[..text.floor_char_boundary(HEAD_BYTES)].lines().next().unwrap_or_default()
}

/// The [`head`] of each line, without the space round it. A line's end is looked for only if the
/// next one is asked for.
pub(super) fn heads(text: &str) -> impl Iterator<Item = &str> {
    let mut current = None;
    std::iter::from_fn(move || {
        let line = match current {
            None => text,
            Some(line) => str::split_once(line, '\n')?.1,
        };
        current = Some(line);
        Some(head(line).trim_matches(is_space))
    })
}

/// How many of a line's first words look like moves, and how many do not.
fn count_words(line: &str) -> (usize, usize) {
    let (mut moves, mut others) = (0, 0);
    for token in token::all(line).take(FIRST_TOKENS) {
        match token {
            Token::Brace => break,
            Token::Score(_) if moves > others => break,
            Token::Word(word) if word::looks_like_move(&word) => moves += 1,
            Token::Word(word) if word.parse::<usize>().is_err() => others += 1,
            _ => {}
        }
    }
    (moves, others)
}

pub(super) fn has_moves(line: &str) -> bool {
    count_words(line).0 > 0
}

/// Whether a line is moves beyond doubt.
pub(super) fn is_moves(line: &str) -> bool {
    let (moves, others) = count_words(line);
    moves > others
}

/// Whether a line has moves or a result, and no other words.
pub(super) fn is_only_moves(line: &str) -> bool {
    let (moves, others) = count_words(line);
    others == 0 && (moves > 0 || matches!(token::all(line).next(), Some(Token::Score(_))))
}

/// Whether a line is a result and nothing else.
pub(super) fn is_result(line: &str) -> bool {
    let mut tokens = token::all(line);
    matches!((tokens.next(), tokens.next()), (Some(Token::Score(_)), None))
}

/// Whether the first word of a line is a move.
pub(super) fn leads_with_move(line: &str) -> bool {
    let mut words = line.split(|c| is_space(c) || matches!(c, ',' | '，'));
    words.find(|word| !word.is_empty()).is_some_and(is_moves)
}

/// Whether a line is tags, as `红方：许银川` is and `红方：炮二平五` is not.
pub(super) fn is_labelled(line: &str) -> bool {
    label::fields(line).first().is_some_and(|&Field { tag, value, .. }| {
        !(matches!(tag, Some("Red" | "Black" | "White" | "Opening")) && leads_with_move(value))
    })
}

/// The first thing under a line that is not prose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Below {
    Tags,
    Position,
    /// Moves that are numbered from 1.
    FirstMove,
    /// Any other moves, or a result.
    MoreMoves,
    Nothing,
}

/// What is under the line that `ahead` starts with.
pub(super) fn below(ahead: &str) -> Below {
    let classify = |line: &str| match token::all(line).next()? {
        _ if super::starts_game(line) || is_labelled(line) => Some(Below::Tags),
        _ if position::read(line).is_some() => Some(Below::Position),
        Token::Number(1) if has_moves(line) => Some(Below::FirstMove),
        Token::Score(_) => Some(Below::MoreMoves),
        _ => has_moves(line).then_some(Below::MoreMoves),
    };
    heads(ahead).skip(1).take(TITLE_LINES).find_map(classify).unwrap_or(Below::Nothing)
}

/// Whether the line that `ahead` starts with, whose first word is `word`, is prose after the last
/// move of a game.
pub(super) fn is_footer(word: &str, ahead: &str) -> bool {
    let line = head(ahead);
    let is_plain = word.chars().all(|c| c.is_ascii() && !c.is_ascii_digit() && c != '-');
    (is_plain || word::is_remark(word))
        && !has_moves(line)
        && !word::is_mistyped_move(word)
        && !matches!(
            token::all(line).take(FIRST_TOKENS).last(),
            Some(Token::Score(_) | Token::Brace)
        )
        && below(ahead) != Below::MoreMoves
}

/// The words of the first line of moves under the line that `ahead` starts with.
pub(super) fn moves_below(ahead: &str) -> impl Iterator<Item = CompactString> {
    let line = heads(ahead).skip(1).take(TITLE_LINES).find(|line| has_moves(line));
    let tokens = token::all(line.unwrap_or_default()).take(FIRST_TOKENS);
    tokens.map_while(|token| if let Token::Word(word) = token { Some(word) } else { None })
}

/// Whether a line is a whole comment, or words that are nothing like moves.
pub(super) fn is_aside(line: &str) -> bool {
    let is_prose = |token| match token {
        Token::Word(word) => !word::looks_like_move(&word) && !word::is_mistyped_move(&word),
        token => token == Token::Filler,
    };
    match line.strip_prefix('{') {
        Some(comment) => comment.find('}').is_some_and(|end| end + 1 == comment.len()),
        None => token::all(line).take_while(|token| *token != Token::Semicolon).all(is_prose),
    }
}

/// Whether the text between games that starts with `ahead` is the start of a game without tags.
///
/// A doubtful line is taken for moves, so that a mistyped first move is reported and not passed
/// over as a title.
pub(super) fn starts_moves(ahead: &str) -> bool {
    let line = head(ahead);
    let (moves, others) = count_words(line);
    let first = token::all(line).next();
    let may_be_moves = match &first {
        Some(Token::Brace) => true,
        Some(Token::Semicolon) => false,
        Some(Token::Number(1)) => moves > 0 || others <= 2,
        Some(Token::Word(word)) if others == 1 && word::is_mistyped_move(word) => true,
        _ if moves == 0 => false,
        _ => moves >= others || leads_with_move(line) || below(ahead) == Below::MoreMoves,
    };
    // A title may quote moves, but then its game has a start of its own under it.
    let is_title = || match below(ahead) {
        Below::Tags | Below::Position => true,
        Below::FirstMove => matches!(first, Some(Token::Word(_) | Token::Bracket)),
        Below::MoreMoves | Below::Nothing => false,
    };
    may_be_moves && !line.starts_with(['%', '#']) && (moves > others || !is_title())
}
