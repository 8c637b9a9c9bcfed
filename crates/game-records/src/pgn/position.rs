//! A line that gives a position: a FEN with any label or title, EPD, or an engine's `position`.

use super::{label, prose};
use crate::{
    games,
    text::{after, fold, is_space},
};

/// How many characters may lead up to a FEN.
const LONGEST_LEAD: usize = 80;

pub(super) struct PositionLine<'a> {
    /// The words before the FEN, unless they only say that it is one.
    pub(super) title: &'a str,
    /// None for `startpos`.
    pub(super) fen: Option<&'a str>,
    /// How many bytes of the line this is.
    pub(super) length: usize,
}

pub(super) fn read(line: &str) -> Option<PositionLine<'_>> {
    let ending_at = |rest: &str| {
        line.len() - after(rest.trim_start_matches(is_space), "moves").unwrap_or(rest).len()
    };
    if let Some(rest) = after(after(line, "position ").unwrap_or(line), "startpos") {
        return Some(PositionLine { title: "", fen: None, length: ending_at(rest) });
    }
    // Most lines have nothing like a board, and this is much the quickest way to see it.
    if !['/', ':', '／', '：'].into_iter().any(|sign| line.contains(sign)) {
        return None;
    }
    let before = std::iter::once(' ').chain(line.chars());
    let ((start, _), _) =
        line.char_indices().zip(before).take(LONGEST_LEAD).find(|&((at, _), before)| {
            !is_board_character(before) && starts_position(&line[at..])
        })?;
    let (lead, text) = line.split_at(start);
    let is_column = lead.trim_end_matches(' ').ends_with(['|', '｜', '\t']);
    if lead.contains("://") || (!is_column && prose::has_moves(lead)) {
        return None;
    }
    let (fen, rest) = text.split_at(fen_length(text));
    let fen = Some(fen.trim_matches(is_space));
    Some(PositionLine { title: title(lead), fen, length: ending_at(rest) })
}

/// What a line says after its FEN, as EPD's operations or as one more column.
pub(super) enum Annotation<'a> {
    Title(&'a str),
    Comment(&'a str),
}

/// Reads what follows a FEN, unless that may be moves or a result.
pub(super) fn annotations(rest: &str) -> Option<Vec<Annotation<'_>>> {
    let rest = rest.trim_matches(is_space);
    if let Some(column) = after(rest, "|").or_else(|| after(rest, ",")) {
        let is_title = !prose::leads_with_move(column) && !prose::is_result(column);
        return is_title.then(|| vec![Annotation::Title(column.trim_matches(is_padding))]);
    }
    if !starts_operation(rest) && !rest.starts_with(';') {
        return None;
    }
    let mut is_quoted = false;
    let operations = rest.split(|c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    let annotations =
        operations.map(str::trim).map(|operation| match operation.strip_prefix("id ") {
            Some(name) => Annotation::Title(name.trim_matches(is_padding)),
            None => Annotation::Comment(operation),
        });
    Some(annotations.collect())
}

/// Whether `text` starts with one of EPD's operations, such as `bm h2e2;`.
fn starts_operation(text: &str) -> bool {
    let Some((code, operands)) = text.split_once(' ') else { return false };
    code.len() > 1
        && code.starts_with(|c: char| c.is_ascii_alphabetic())
        && (code.bytes().all(|byte| byte.is_ascii_lowercase())
            || matches!(code.as_bytes(), [b'c' | b'D', _]))
        && operands.contains([';', '"'])
}

fn fen_length(text: &str) -> usize {
    // A FEN that lists squares, and not ranks, has commas of its own.
    let has_ranks = text.chars().take(20).any(|c| fold(c) == '/');
    let ends_fen = |&(at, c): &(usize, char)| match fold(c) {
        // Some programs write the pieces in hand after the board, of which there are none.
        ']' => !text[..at].ends_with(['[', '［']),
        '}' | ')' | '"' | '|' | ';' => true,
        ',' => has_ranks,
        c => !c.is_ascii(),
    };
    let fen = &text[..text.char_indices().find(ends_fen).map_or(text.len(), |(at, _)| at)];
    let operation =
        fen.match_indices(' ').map(|(at, _)| at).find(|at| starts_operation(&text[at + 1..]));
    operation.into_iter().chain(fen.find("moves")).min().unwrap_or(fen.len())
}

fn is_padding(character: char) -> bool {
    is_space(character) || matches!(fold(character), '|' | ',' | ':' | '=' | '"' | '[' | '{' | '(')
}

fn title(lead: &str) -> &str {
    let mut title = lead.trim_matches(is_padding);
    while let Some(last_word) = title.rsplit(is_padding).next()
        && label::tag_of(last_word) == Some("FEN")
    {
        title = title[..title.len() - last_word.len()].trim_end_matches(is_padding);
    }
    title
}

fn is_board_character(character: char) -> bool {
    fold(character).is_ascii_alphanumeric() || fold(character) == '/'
}

fn starts_position(text: &str) -> bool {
    !text.starts_with(is_space) && games::ALL.iter().any(|game| game.starts_position(text))
}
