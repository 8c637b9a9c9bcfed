//! The words and signs of a list of moves.

use compact_str::CompactString;

use crate::{
    Glyph, games,
    result::WrittenResult,
    text::{after, fold, is_space},
};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `12.`, `(12)` or `第12回合`
    Number(usize),
    /// `12...`
    ReplyNumber(usize),
    /// Whatever stands where a move should, in half-width characters.
    Word(CompactString),
    /// `1-0`, `*` or `红胜`
    Score(String),
    Glyph(Glyph),
    Open,
    Close,
    /// `{`
    Brace,
    /// `;`
    Semicolon,
    /// `[`
    Bracket,
    /// `-----`, or WXF's `}END`
    Ruler,
    /// Punctuation that means nothing.
    Filler,
}

/// The token that `text` starts with, and what follows it. `text` starts with no space.
#[inline(always)]
pub(super) fn next(text: &str) -> Option<(Token, &str)> {
    for game in &games::ALL {
        if let Some((word, rest)) = game.leading_move(text) {
            return Some((Token::Word(word), rest));
        }
    }
    next_by_first_character(text)
}

/// The token that `text` starts with, if no game knows it for a move by its shape.
fn next_by_first_character(text: &str) -> Option<(Token, &str)> {
    let (first, rest) = split_first(text)?;
    let sign = match first {
        '{' => Token::Brace,
        '[' => Token::Bracket,
        ';' => Token::Semicolon,
        ')' => Token::Close,
        '(' => {
            // PDN writes a doubtful mark as `(?)`.
            let marked = mark(rest).and_then(|(token, rest)| Some((token, after(rest, ")")?)));
            let numbered = || enclosed_number(text, "(", ")");
            return marked.or_else(numbered).or(Some((Token::Open, rest)));
        }
        '!' | '?' => return mark(text),
        '*' => Token::Score("*".into()),
        '.' | ',' | '、' | '。' | '…' | '|' | '"' => Token::Filler,
        _ => {
            let special = match first {
                '$' => glyph(text),
                '0'..='9' => number(text),
                '第' => enclosed_number(text, "第", "回合"),
                _ => ruler(text),
            };
            return Some(special.unwrap_or_else(|| word(text)));
        }
    };
    Some((sign, rest))
}

/// The tokens of one line.
pub(super) fn all(mut line: &str) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || {
        let token;
        (token, line) = next(line.trim_start_matches(is_space))?;
        Some(token)
    })
}

/// The first character, folded, and the rest.
#[inline(always)]
pub(crate) fn split_first(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    Some((fold(characters.next()?), characters.as_str()))
}

fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(fold(c))).unwrap_or(text.len()))
}

#[inline]
fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c| matches!(fold(c), ' ' | '\t'))
}

fn digits(text: &str) -> Option<(usize, &str)> {
    let digit =
        |text| split_first(text).and_then(|(c, rest)| Some((c.to_digit(10)? as usize, rest)));
    let (mut number, mut rest) = digit(text)?;
    while let Some((units, following)) = digit(rest) {
        (number, rest) = (number.checked_mul(10)?.checked_add(units)?, following);
    }
    Some((number, rest))
}

#[inline]
pub(crate) fn ends_word(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '{' | '}' | '(' | ')' | '[' | ']' | ';' | ',' | '!' | '?' | '$')
        || matches!(character, '*' | '|' | '"' | '、' | '。' | '…')
}

fn mark(text: &str) -> Option<(Token, &str)> {
    let (marks, rest) = split_while(text, |c| c == '!' || c == '?');
    let marks: String = marks.chars().take(2).map(fold).collect();
    Some((Token::Glyph(Glyph::from_mark(&marks)?), rest))
}

fn glyph(text: &str) -> Option<(Token, &str)> {
    let (number, rest) = digits(after(text, "$")?)?;
    Some((Token::Glyph(Glyph(number.try_into().ok()?)), rest))
}

fn ruler(text: &str) -> Option<(Token, &str)> {
    let (line, rest) = split_while(text, |c| matches!(c, '-' | '=' | '_' | '~' | '─' | '━'));
    let rest = line.chars().nth(2).map(|_| rest);
    let end = || after(after(text, "}")?.trim_start_matches(is_space), "END");
    Some((Token::Ruler, rest.or_else(end)?))
}

fn number(text: &str) -> Option<(Token, &str)> {
    let (number, rest) = digits(text)?;
    let (dots, rest) = split_while(skip_blanks(rest), |c| matches!(c, '.' | '、' | '。' | '…'));
    if dots.is_empty() {
        let rest = after(rest, ": ")?;
        return Some((Token::Number(number), rest));
    }
    let is_reply = dots.chars().nth(1).is_some()
        || [dots, skip_blanks(rest)]
            .iter()
            .any(|text| text.starts_with('…') || text.starts_with(".."));
    let token = if is_reply { Token::ReplyNumber(number) } else { Token::Number(number) };
    (number != 0).then_some((token, rest))
}

fn enclosed_number<'a>(text: &'a str, opening: &str, closing: &str) -> Option<(Token, &'a str)> {
    let (number, rest) = digits(skip_blanks(after(text, opening)?))?;
    let rest = after(skip_blanks(rest), closing)?;
    Some((Token::Number(number), after(rest, ":").unwrap_or(rest)))
}

fn word(text: &str) -> (Token, &str) {
    // Most words are plain ASCII to their end, which needs no folding and is taken in one piece.
    let is_plain = |byte: &u8| byte.is_ascii_graphic() && !ends_word((*byte).into());
    let (plain, mut rest) = text.split_at(text.bytes().take_while(is_plain).count());
    let mut word = CompactString::new(plain);
    while let Some((character, following)) = split_first(rest) {
        let is_number = || word.bytes().all(|byte| byte.is_ascii_digit());
        if word.is_empty() || !(ends_word(character) || (character >= '一' && is_number())) {
            word.push(character);
            rest = following;
            // A label such as `红方：` needs no space after it.
            if character == ':' && word.starts_with(|c: char| !c.is_ascii()) {
                break;
            }
        } else if word.len() < 64 && spans_blank(&word, skip_blanks(rest)) {
            rest = skip_blanks(rest);
        } else {
            break;
        }
    }
    if is_score(&word) {
        return (Token::Score(word.into()), rest);
    }
    // PDN marks a forced move with a star.
    (Token::Word(word), after(rest, "*").unwrap_or(rest))
}

/// Whether a move goes on after a space, as in `1- 6` and `h2 - e2`.
fn spans_blank(word: &str, ahead: &str) -> bool {
    let mut ahead = ahead.chars().map(fold);
    let is_numeric = || word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'x' | b'/'));
    match (word.as_bytes(), ahead.next(), ahead.next()) {
        ([.., b'0'..=b'9', b'-' | b'x'], Some(next), _) => next.is_ascii_alphanumeric(),
        ([.., b'0'..=b'9'], Some('-' | 'x'), Some(' ')) => true,
        ([.., b'0'..=b'9'], Some('-' | 'x'), Some('0'..='9')) => is_numeric(),
        _ => false,
    }
}

fn is_score(word: &str) -> bool {
    let could_be = !word.starts_with(|c: char| c.is_ascii_alphabetic())
        && (!word.is_ascii() || word.contains(['0', '/']) || word == "1-1");
    // A score such as 0-0 or 10-0 is no move either, since no square has the number 0.
    let has_nil = || {
        word.split_once('-').is_some_and(|(left, right)| {
            (left == "0" && right.parse::<u8>().is_ok())
                || (right == "0" && left.parse::<u8>().is_ok())
        })
    };
    could_be && (has_nil() || WrittenResult::parse(word).is_some())
}
