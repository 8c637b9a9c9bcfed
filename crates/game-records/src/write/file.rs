//! Files that appear whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{
    Encoding, Format, LeftOut, Notation, Omission, Origin, Record, Script, WriteError,
    origin::Digest,
};

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Existing {
    /// Leave it, and fail with [`WriteError::Exists`].
    #[default]
    Keep,
    /// Replace it in one step.
    Replace,
}

/// How to save. By default no file is replaced, and xiangqi is in simplified Chinese notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveOptions {
    /// What to do about a file that is already there.
    pub existing: Existing,
    /// How xiangqi moves are written. Big5 has only the traditional characters, so it gets those.
    pub notation: Notation,
    /// The encoding. With none, a new file is UTF-8 and an [`Origin`] keeps its own.
    pub encoding: Option<Encoding>,
}

/// A save that has worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// What the file does not hold.
    pub left_out: LeftOut,
    /// The file as it now is.
    pub origin: Origin,
}

impl Default for SaveOptions {
    fn default() -> Self {
        let notation = Notation::Chinese(Script::Simplified);
        Self { existing: Existing::Keep, notation, encoding: None }
    }
}

/// Saves records in the format of the path's extension. Even after a crash, the path
/// holds either what it held before or all of the records.
///
/// # Errors
/// If the format cannot hold the games, or the file cannot be made or is not to be replaced.
pub fn save<'a>(
    path: impl AsRef<Path>,
    records: impl IntoIterator<Item = &'a Record>,
    options: SaveOptions,
) -> Result<Saved, WriteError> {
    let mut file = RecordFile::create(path, options)?;
    records.into_iter().try_for_each(|record| file.write(record))?;
    file.commit()
}

/// [`save`], for records that arrive one at a time. Nothing is at the path until
/// [`commit`](Self::commit), and dropping it leaves no trace.
#[derive(Debug)]
pub struct RecordFile {
    path: PathBuf,
    /// The file that `path` leads to. A link stays a link, and this is what is replaced.
    target: PathBuf,
    format: Format,
    existing: Existing,
    notation: Notation,
    encoding: Encoding,
    temporary: BufWriter<NamedTempFile>,
    digest: Digest,
    is_empty: bool,
    left_out: LeftOut,
}

impl RecordFile {
    /// Starts a file in the format of the path's extension.
    ///
    /// # Errors
    /// If the extension names no format, the folder cannot be written to, or the file is there and
    /// is not to be replaced.
    pub fn create(path: impl AsRef<Path>, options: SaveOptions) -> Result<Self, WriteError> {
        let path = path.as_ref();
        let format =
            Format::of_path(path).ok_or_else(|| WriteError::UnknownExtension(path.into()))?;
        if options.existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return Err(WriteError::Exists(path.into()));
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let temporary =
            BufWriter::new(temporary_beside(&target).map_err(|cause| io_error(path, cause))?);
        let encoding = options.encoding.unwrap_or(Encoding::UTF_8);
        let notation = match options.notation {
            Notation::Chinese(_) if encoding == Encoding::BIG5 => {
                Notation::Chinese(Script::Traditional)
            }
            notation => notation,
        };
        Ok(Self {
            path: path.into(),
            target,
            format,
            existing: options.existing,
            notation,
            encoding,
            temporary,
            digest: Digest::default(),
            is_empty: true,
            left_out: LeftOut::default(),
        })
    }

    /// Adds a record.
    ///
    /// # Errors
    /// If the format, the encoding or the [`limits`](crate::limits) cannot hold it, in which case
    /// others can still be added, or the disk fails.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        if self.format == Format::Psq && !self.is_empty {
            return Err(WriteError::OneGameOnly(self.format));
        }
        let mut text =
            record.write(self.format, self.notation, self.encoding, &mut self.left_out)?;
        record.check_size(&text)?;
        text.insert_str(0, if self.is_empty { self.encoding.byte_order_mark() } else { "\n" });
        let bytes = self.encoding.encode(&text)?;
        self.is_empty = false;
        let written = self.temporary.write_all(&bytes).and(self.digest.write_all(&bytes));
        written.map_err(|cause| io_error(&self.path, cause))
    }

    /// Lists as left out what never reached a record, such as text that was
    /// [passed over](crate::Reader::passed_over).
    pub fn leave_out(&mut self, omissions: impl IntoIterator<Item = Omission>) {
        self.left_out.extend(omissions);
    }

    /// Checks that nothing has been left out, as it must not be when a file replaces its original.
    ///
    /// # Errors
    /// [`WriteError::WouldLose`], with the list.
    pub fn require_whole(&self) -> Result<(), WriteError> {
        if self.left_out.is_empty() {
            return Ok(());
        }
        Err(WriteError::WouldLose { path: self.path.clone(), left_out: self.left_out.clone() })
    }

    /// Puts the file in its place.
    ///
    /// # Errors
    /// If the disk fails, or a file that is not to be replaced has appeared meanwhile.
    pub fn commit(self) -> Result<Saved, WriteError> {
        let Self { path, target, existing, encoding, temporary, digest, left_out, .. } = self;
        let put_in_place = || {
            let temporary = temporary.into_inner()?;
            temporary.as_file().sync_all()?;
            match existing {
                Existing::Keep => temporary.persist_noclobber(&target)?,
                Existing::Replace => temporary.persist(&target)?,
            };
            // This makes the new name durable. Not every system can, and the file is whole anyway.
            _ = fs::File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
            Ok(())
        };
        put_in_place().map_err(|cause| io_error(&path, cause))?;
        let digest = Some(digest.finish());
        Ok(Saved {
            left_out,
            origin: Origin { path, encoding, digest, unread: LeftOut::default() },
        })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file beside `path`, with the permissions that a file there has or would get.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let create = |name: &Path| fs::File::create_new(name);
    let temporary = tempfile::Builder::new().prefix(".qiyuan-").make_in(folder_of(path), create)?;
    if let Ok(existing) = path.metadata() {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    Ok(temporary)
}

fn io_error(path: &Path, cause: io::Error) -> WriteError {
    match cause.kind() {
        io::ErrorKind::AlreadyExists => WriteError::Exists(path.into()),
        _ => WriteError::Io { path: path.into(), cause },
    }
}
