//! Writing records.

mod error;
mod file;
mod omission;
mod size;
mod target;

pub(crate) use self::target::{Target, other_tags};
pub use self::{
    error::WriteError,
    file::{Existing, RecordFile, SaveOptions, Saved, save},
    omission::{LeftOut, Omission},
};
use crate::{Encoding, Format, Notation, Record, games};

impl Record {
    /// The record as text, and what the format left out. `notation` applies to a game that has several.
    ///
    /// ```
    /// use game_records::{Format, Notation, Reader};
    ///
    /// let record = Reader::from_text("1. 炮二平五 {中炮}").next().unwrap()?;
    /// let (text, left_out) = record.to_text(Format::MoveList, Notation::Wxf)?;
    /// assert!(text.contains("C2=5"));
    /// assert!(!left_out.is_empty(), "a list of moves has no comments");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the format is not one for this game, or cannot hold its main line.
    pub fn to_text(
        &self,
        format: Format,
        notation: Notation,
    ) -> Result<(String, LeftOut), WriteError> {
        let mut left_out = LeftOut::default();
        Ok((self.write(format, notation, Encoding::UTF_8, &mut left_out)?, left_out))
    }

    fn write(
        &self,
        format: Format,
        notation: Notation,
        encoding: Encoding,
        left_out: &mut LeftOut,
    ) -> Result<String, WriteError> {
        if !format.can_write(self.spec()) {
            return Err(WriteError::WrongFormat { game: self.spec(), format });
        }
        games::of(self.spec()).write(self, Target { format, notation, encoding }, left_out)
    }
}
