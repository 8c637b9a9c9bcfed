//! What is known of a file before it is read.

use referee::GameSpec;

use crate::{Encoding, Format};

/// What is known of a file apart from its content.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hints {
    /// The format that its extension names.
    pub(crate) named: Option<Format>,
    /// The game to assume where a record does not say.
    pub(crate) game: Option<GameSpec>,
    /// The encoding of its text, if the caller has named one.
    pub(crate) encoding: Option<Encoding>,
}

impl Hints {
    /// The encoding of the text in a binary file, which is `usual` unless the caller named one.
    pub(crate) fn encoding_or(
        self,
        usual: &'static encoding_rs::Encoding,
    ) -> &'static encoding_rs::Encoding {
        self.encoding.map_or(usual, |encoding| encoding.charset)
    }
}
