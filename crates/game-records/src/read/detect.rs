//! Telling a file's format from its content.

use super::{Hints, TextReader, Unpack};
use crate::{Fault, games, pgn};

/// How many control characters may come before the first game of a text file.
const MOST_CONTROLS: usize = 16;

/// What reads a file that starts with `head`, if it is binary.
pub(super) fn binary_reader(head: &[u8], hints: Hints) -> Option<Unpack> {
    games::ALL.iter().find_map(|game| game.binary_reader(head, hints))
}

/// The reader for `text`, which is the start of a file.
pub(super) fn text_reader(text: &str, hints: Hints) -> Result<Box<dyn TextReader>, Fault> {
    let head = &text[..text.floor_char_boundary(256)];
    if head.starts_with('\0') || head.trim_end_matches('\0').matches('\0').count() > 1 {
        return Err(if is_wide_ascii(head) { Fault::UnmarkedUtf16 } else { Fault::UnknownFormat });
    }
    // The first line that belongs to a format decides, since later ones may be inside a comment.
    let (mut rest, mut controls) = (text, 0);
    for line in text.split_inclusive('\n') {
        if pgn::starts_game(line) {
            break;
        }
        // A document or an image may have a long header that is text.
        if text.len() - rest.len() < 16 << 10 {
            controls += line.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
        }
        if controls > MOST_CONTROLS {
            return Err(Fault::UnknownFormat);
        }
        if let Some(reader) = games::ALL.iter().find_map(|game| game.text_reader(line, rest, hints))
        {
            return Ok(reader);
        }
        rest = &rest[line.len()..];
    }
    if head.starts_with("<?xml") {
        return Err(Fault::UnknownFormat);
    }
    Ok(Box::new(pgn::Reader::new(hints)))
}

/// Whether every other character at the start of `text` is a zero, as when UTF-16 is read as bytes.
fn is_wide_ascii(text: &str) -> bool {
    let is_letter = |pair: &[u8]| matches!(pair, [0, b'\t'..=b'~'] | [b'\t'..=b'~', 0]);
    text.as_bytes().chunks(2).take(4).all(is_letter)
}
