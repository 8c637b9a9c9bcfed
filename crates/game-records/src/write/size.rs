//! Making sure that what has been written is within the reader's limits.

use crate::{Reader, Record, WriteError, limits};

/// A comment or tag of up to so many bytes fits [`limits::TEXT_BYTES`] however it is escaped.
const ALWAYS_FITS: usize = limits::TEXT_BYTES / 10;

impl Record {
    /// Checks that `text`, which [`to_text`](Self::to_text) made of this record, is small enough to
    /// be read again. Saving a file does this itself.
    ///
    /// # Errors
    /// [`WriteError::TooLarge`] if the game, or a comment or tag in it, is over the [`limits`].
    pub fn check_size(&self, text: &str) -> Result<(), WriteError> {
        // Each format escapes other characters, so only reading shows whether a long value fits.
        let needs_reading =
            text.len() > limits::TEXT_BYTES && (has_long_line(text) || self.has_long_value());
        if text.len() > limits::GAME_BYTES || (needs_reading && !is_readable(text)) {
            return Err(WriteError::TooLarge);
        }
        Ok(())
    }

    fn has_long_value(&self) -> bool {
        let is_long = |value: &str| value.len() > ALWAYS_FITS;
        self.tag_pairs().iter().any(|(name, value)| is_long(name) || is_long(value))
            || self.nodes().any(|node| {
                let notes = node.notes();
                // PGN writes a move's drawings inside its comment.
                notes.comment.len() + notes.drawings.len() > ALWAYS_FITS
                    || is_long(&notes.preface)
                    || notes.markup.iter().flat_map(|it| &it.values).any(|value| is_long(value))
            })
    }
}

/// DhtmlXQ keeps all the moves of a variation in one value, on one line.
fn has_long_line(text: &str) -> bool {
    text.lines().any(|line| line.len() > limits::TEXT_BYTES)
}

fn is_readable(text: &str) -> bool {
    let mut reader = Reader::from_text(text);
    reader.next().is_some_and(|game| game.is_ok()) && reader.passed_over().is_none()
}
