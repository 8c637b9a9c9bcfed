//! The file that records came from, and saving over it without loss.

use std::{
    fs::File,
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{Encoding, Existing, LeftOut, Record, RecordFile, SaveOptions, Saved, WriteError};

/// A file as it was when it was [read](crate::Reader::origin) or last [saved](Saved).
///
/// ```
/// use game_records::{Reader, SaveOptions, WriteError};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// std::fs::write(&path, "1. h2e2 *")?;
/// let mut reader = Reader::open(&path);
/// let games = reader.by_ref().collect::<Result<Vec<_>, _>>()?;
/// let origin = reader.origin().expect("they came from a file");
///
/// std::fs::write(&path, "1. h2e2 * 1. c3c4 *")?;
/// assert!(matches!(origin.save(&games, SaveOptions::default()), Err(WriteError::Changed(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub(crate) path: PathBuf,
    pub(crate) encoding: Encoding,
    /// The hash of its bytes, or none if it changed even while it was read.
    pub(crate) digest: Option<u64>,
    /// What it holds that is in none of the records.
    pub(crate) unread: LeftOut,
}

impl Origin {
    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The encoding of its text.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// Whether the records that were read hold all that the file does.
    pub fn is_whole(&self) -> bool {
        self.unread.is_empty()
    }

    /// Whether it now holds other bytes. A file that is gone counts as unchanged, since saving over
    /// it loses nothing.
    pub fn has_changed(&self) -> bool {
        match Digest::of_file(&self.path) {
            Ok(digest) => Some(digest) != self.digest,
            Err(error) => error.kind() != io::ErrorKind::NotFound,
        }
    }

    /// Saves records over the file. Unless `options` name an encoding, it keeps its own if that can
    /// hold the text, and otherwise becomes UTF-8.
    ///
    /// # Errors
    /// [`WriteError::Changed`] if another program has changed it, unless `options` say
    /// [`Existing::Replace`]. [`WriteError::WouldLose`] if it was not read whole, or its format
    /// cannot hold all of the records. And those of [`save`](crate::save).
    pub fn save<'a>(
        &self,
        records: impl IntoIterator<Item = &'a Record>,
        options: SaveOptions,
    ) -> Result<Saved, WriteError> {
        let records = Vec::from_iter(records);
        let write_in = |encoding| -> Result<RecordFile, WriteError> {
            let (existing, encoding) = (Existing::Replace, Some(encoding));
            let mut file =
                RecordFile::create(&self.path, SaveOptions { existing, encoding, ..options })?;
            records.iter().try_for_each(|record| file.write(record))?;
            Ok(file)
        };
        let mut file = match write_in(options.encoding.unwrap_or(self.encoding)) {
            Err(WriteError::Unencodable { .. }) if options.encoding.is_none() => {
                write_in(Encoding::UTF_8)?
            }
            written => written?,
        };
        file.leave_out(self.unread.iter().cloned());
        file.require_whole()?;
        if options.existing == Existing::Keep && self.has_changed() {
            return Err(WriteError::Changed(self.path.clone()));
        }
        file.commit()
    }
}

/// A running hash of a file's bytes.
#[derive(Debug, Default)]
pub(crate) struct Digest(DefaultHasher);

impl Digest {
    pub(crate) fn of_file(path: &Path) -> io::Result<u64> {
        let mut digest = Self::default();
        io::copy(&mut File::open(path)?, &mut digest)?;
        Ok(digest.finish())
    }

    pub(crate) fn finish(&self) -> u64 {
        self.0.finish()
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
