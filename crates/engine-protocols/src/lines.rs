//! Lines of text from another program, which may send anything.

use std::{
    io::{BufReader, Read},
    iter,
};

/// The bytes of a line that are kept: room for a `position` command with 13,000 moves.
const LONGEST_LINE: usize = 1 << 16;
/// The characters of another program's text that are shown to people.
const LONGEST_QUOTE: usize = 200;

/// The lines of `input` that are not blank, trimmed. A line ends with LF, CR or both.
///
/// A line that is too long ends in an ellipsis, so that what is left of it does not pass for whole.
pub(crate) fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    let lines = iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).fuse();
        let mut kept: Vec<u8> = line.by_ref().take(LONGEST_LINE).collect();
        if line.count() > 0 {
            kept.extend("…".bytes());
        }
        Some(String::from_utf8_lossy(&kept).trim_start_matches('\u{feff}').trim().to_owned())
    });
    lines.filter(|line| !line.is_empty())
}

/// `text`, cut short and with nothing in it that a terminal or a protocol would act on.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = text.chars().map(|c| if c.is_control() || reorders(c) { ' ' } else { c });
    safe.take(LONGEST_QUOTE).collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_ending_ends_a_line() {
        let read: Vec<_> = lines(&b"\xef\xbb\xbfa\rb\r\n\n \t\nc \xff\nd"[..]).collect();
        assert_eq!(read, ["a", "b", "c \u{fffd}", "d"]);
    }

    #[test]
    fn the_longest_line_is_kept_whole_and_one_more_byte_is_cut() {
        let longest = "x".repeat(LONGEST_LINE);
        let text = format!("{longest}\n{longest}y\n");
        let read: Vec<_> = lines(text.as_bytes()).collect();
        assert_eq!(read, [longest.clone(), longest + "…"]);
    }

    #[test]
    fn an_endless_line_is_cut_and_its_tail_is_no_command() {
        let text = "x".repeat(LONGEST_LINE) + "quit\nnext";
        let read: Vec<_> = lines(text.as_bytes()).collect();
        assert_eq!(read, ["x".repeat(LONGEST_LINE) + "…", "next".into()]);
    }
}
