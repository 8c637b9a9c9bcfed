//! Short codes that people read out to each other.

use std::{array, fmt, io, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;

use crate::Secret;

/// No digits, so that a code is never taken for a table's number, and no letter that looks like one.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ";

/// A code of `N` letters. Case, width, spaces and hyphens do not matter when it is typed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Code<const N: usize>([u8; N]);

/// The key to a private table.
pub type TableCode = Code<6>;

/// A code from a lobby's operator that signs a player in once.
pub type SignInCode = Code<12>;

/// Text that is no code of the expected length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("such a code is {0} letters, and has no I, L or O")]
pub struct CodeError(usize);

impl<const N: usize> Code<N> {
    /// A new code.
    ///
    /// # Errors
    /// If the operating system gives no random bytes.
    pub fn random() -> io::Result<Self> {
        let Secret(bytes) = Secret::random()?;
        // With two random bytes for each letter, the modulo's bias is negligible.
        let draw = |i: usize| usize::from(u16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]]));
        Ok(Self(array::from_fn(|i| ALPHABET[draw(i) % ALPHABET.len()])))
    }
}

impl<const N: usize> FromStr for Code<N> {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters: String = text.nfkc().filter(|&c| c != '-' && !c.is_whitespace()).collect();
        let letters = <[u8; N]>::try_from(letters.to_ascii_uppercase().as_bytes()).ok();
        let valid = letters.filter(|letters| letters.iter().all(|l| ALPHABET.contains(l)));
        valid.map(Self).ok_or(CodeError(N))
    }
}

impl<const N: usize> fmt::Display for Code<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl<const N: usize> fmt::Debug for Code<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}
