//! The names of points, and of moves between them.

use core::{fmt, ops::Deref};

/// Up to eight ASCII characters, such as `h8` or `n1-m5`. It dereferences to `str`.
///
/// It is put together in a register, so that naming every legal move takes no formatter and no heap.
///
/// ```
/// use board_rules::ShortText;
///
/// let text = ShortText::point(13, 1).then(ShortText::HYPHEN).then(ShortText::point(12, 10));
/// assert_eq!(&*text, "n1-m10");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShortText(
    /// The characters, and then zeros.
    [u8; 8],
);

impl ShortText {
    /// `-`
    pub const HYPHEN: Self = Self::from_word(b'-' as u64);

    /// A letter, counted from 0 for `a`, and a number. Letters wrap round after `z`, and
    /// numbers after 99.
    #[inline]
    pub const fn point(letter: u8, number: u8) -> Self {
        const NUMBERS: [u16; 256] = {
            let (mut numbers, mut number) = ([0; 256], 0);
            while number < numbers.len() {
                let (tens, units) = (b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8);
                numbers[number] =
                    u16::from_le_bytes(if tens == b'0' { [units, 0] } else { [tens, units] });
                number += 1;
            }
            numbers
        };
        Self::from_word((b'a' + letter % 26) as u64 | (NUMBERS[number as usize] as u64) << 8)
    }

    /// This text and then as much of `next` as there is room for.
    #[inline]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self::from_word(self.word() | next.word().unbounded_shl(8 * self.length()))
    }

    #[inline]
    const fn from_word(word: u64) -> Self {
        Self(word.to_le_bytes())
    }

    #[inline]
    const fn word(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    #[inline]
    const fn length(self) -> u32 {
        8 - self.word().leading_zeros() / 8
    }
}

impl Deref for ShortText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        str::from_utf8(&self.0[..self.length() as usize]).expect("it is only ever given ASCII")
    }
}

impl fmt::Display for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
