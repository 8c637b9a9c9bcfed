//! Measuring and wrapping text, in which a Chinese character is two columns wide.

use std::mem;

use textwrap::{
    Options, WordSeparator, WordSplitter,
    core::{Word, display_width},
};
use wire_protocol::printable;

/// Wider than any terminal, and small enough that several widths can be added without overflow.
const MAX_WIDTH: u16 = u16::MAX / 8;

/// The number of columns that `text` takes, up to [`MAX_WIDTH`].
pub(in crate::screen) fn width(text: &str) -> u16 {
    display_width(&printable(text)).min(usize::from(MAX_WIDTH)) as u16
}

/// Chinese has no spaces: it breaks after any character, but not before its punctuation.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |c: char| display_width(c.encode_utf8(&mut [0; 4])) > 1;
    let pairs = line.chars().zip(line.char_indices().skip(1));
    let breaks = pairs.filter_map(move |(before, (at, after))| {
        let is_joined =
            after == ' ' || "，。、：；！？）」”".contains(after) || "（「“".contains(before);
        (!is_joined && (before == ' ' || is_wide(before) || is_wide(after))).then_some(at)
    });
    let mut start = 0;
    Box::new(
        breaks
            .chain([line.len()])
            .map(move |end| Word::from(&line[mem::replace(&mut start, end)..end])),
    )
}

pub(in crate::screen) fn wrapped(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(2).into())
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    let wrap = |line| {
        let line = printable(line);
        let lines = textwrap::wrap(&line, &options);
        lines.into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.lines().flat_map(wrap).collect()
}
