//! Why writing fails.

use std::{io, path::PathBuf};

use referee::GameSpec;

use crate::{Encoding, Format, LeftOut, limits};

/// Why records could not be written. No file has been made or changed.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum WriteError {
    #[error("{0:?} does not end in .pgn, .pdn, .sgf, .ubb, .psq or .txt")]
    UnknownExtension(PathBuf),
    #[error("{game} cannot be written as {format}; use .{}", Format::default_for(*.game).extension())]
    WrongFormat { game: GameSpec, format: Format },
    #[error("{format} cannot hold {what}, and the moves would be wrong without it")]
    CannotHold { format: Format, what: &'static str },
    #[error("a file in {0} holds only one game")]
    OneGameOnly(Format),
    #[error("{0:?} already exists")]
    Exists(PathBuf),
    #[error("{0:?} has been changed by another program")]
    Changed(PathBuf),
    #[error("{path:?} is left as it was, since it would lose {left_out}; save under another name")]
    WouldLose { path: PathBuf, left_out: LeftOut },
    #[error("{encoding} has no {character:?}; UTF-8 holds any text")]
    Unencodable { character: char, encoding: Encoding },
    #[error(
        "the game would be over the limit of {} MiB, or a comment over {} MiB, and could not be read back",
        limits::GAME_BYTES >> 20,
        limits::TEXT_BYTES >> 20
    )]
    TooLarge,
    #[error("cannot write {path:?}: {cause}")]
    Io { path: PathBuf, cause: io::Error },
}
