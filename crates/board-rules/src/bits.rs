//! Reading bitboards without a loop over their bits.
//!
//! Such a loop ends with a branch that no processor can predict, which costs more than all of the
//! arithmetic here.

use core::hint::select_unpredictable;

/// Finds the set bit that has `index` others before it, and gives the number of its word and its
/// place in that word.
///
/// ```
/// use board_rules::bits::nth_set;
///
/// assert_eq!(nth_set(&[0b101, 0, 0b110], 3), Some((2, 2)));
/// assert_eq!(nth_set(&[0b101, 0, 0b110], 4), None);
/// ```
#[inline(always)]
pub fn nth_set(words: &[u64], index: usize) -> Option<(usize, usize)> {
    let (mut total, mut words_before, mut bits_before) = (0, 0, 0);
    for word in words {
        total += word.count_ones() as usize;
        words_before += usize::from(total <= index);
        bits_before = select_unpredictable(total <= index, total, bits_before);
    }
    Some((words_before, nth_in_word(*words.get(words_before)?, index - bits_before)))
}

/// The place of the set bit that has `index` others below it. `word` must have such a bit.
#[inline(always)]
fn nth_in_word(word: u64, index: usize) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    let pairs = word - ((word >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0f * ONES);
    // Each byte of `totals` counts the set bits up to its own end. Subtracting it from the index
    // borrows that byte's top bit if the wanted bit lies within that count.
    let totals = bytes.wrapping_mul(ONES);
    let borrowed = !(((index as u64 | 0x80) * ONES) - totals) & (0x80 * ONES);
    let first = borrowed.trailing_zeros() % 64 / 8 * 8;
    let rest = index - usize::from((totals << 8 >> first) as u8);
    first as usize + usize::from(SET_BITS[usize::from((word >> first) as u8)][rest % 8])
}

/// The places of the set bits of each byte.
static SET_BITS: [[u8; 8]; 256] = {
    let (mut table, mut entry) = ([[0; 8]; 256], 0_usize);
    while entry < 256 * 8 {
        let (byte, place) = (entry / 8, entry % 8);
        if byte >> place & 1 == 1 {
            table[byte][(byte % (1 << place)).count_ones() as usize] = place as u8;
        }
        entry += 1;
    }
    table
};

/// Writes each row of a bitboard as `columns` flags, from its lowest bit on.
///
/// ```
/// let mut flags = [true; 6];
/// board_rules::bits::write_flags([0b001, 0b110], 3, &mut flags);
/// assert_eq!(flags, [true, false, false, false, true, true]);
/// ```
#[inline]
pub fn write_flags(rows: impl IntoIterator<Item = u32>, columns: usize, flags: &mut [bool]) {
    static FLAGS: Spread<bool> = Spread::new(false, true);
    FLAGS.write(rows, columns, flags);
}

/// Each byte as eight values, one for each of its bits.
pub(crate) struct Spread<T>([[T; 8]; 256]);

impl<T: Copy> Spread<T> {
    pub(crate) const fn new(clear: T, set: T) -> Self {
        let (mut table, mut entry) = ([[clear; 8]; 256], 0);
        while entry < 256 * 8 {
            if (entry / 8) >> (entry % 8) & 1 == 1 {
                table[entry / 8][entry % 8] = set;
            }
            entry += 1;
        }
        Self(table)
    }

    /// Writes each row as `columns` values, eight at a time. What runs past the end of one row is
    /// overwritten by the next.
    #[inline(always)]
    pub(crate) fn write(
        &self,
        rows: impl IntoIterator<Item = u32>,
        columns: usize,
        cells: &mut [T],
    ) {
        for (index, row) in rows.into_iter().enumerate() {
            for first in (0..32).step_by(8).take_while(|&first| first < columns) {
                let values = &self.0[usize::from((row >> first) as u8)];
                let Some(room) = cells.get_mut(index * columns + first..) else { return };
                match room.first_chunk_mut() {
                    Some(eight) => *eight = *values,
                    None => copy_start(values, room),
                }
            }
        }
    }
}

/// This is kept apart, or the compiler would make every copy a call with a variable length.
#[cold]
#[inline(never)]
fn copy_start<T: Copy>(values: &[T], room: &mut [T]) {
    room.copy_from_slice(&values[..room.len()]);
}

#[cfg(test)]
mod tests {
    use super::nth_set;

    #[test]
    fn every_index_finds_the_bit_that_a_scan_finds() {
        let mut dense = 1_u64;
        for _ in 0..500 {
            dense = dense.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ dense >> 29;
            let words = [dense, 0, dense & dense << 7 & dense >> 9, u64::MAX, 1 << 63];
            let places = (0..words.len() * 64).map(|bit| (bit / 64, bit % 64));
            let mut scan = places.filter(|&(word, bit)| words[word] >> bit & 1 == 1);
            for index in (0..200).chain([usize::MAX]) {
                assert_eq!(nth_set(&words, index), scan.next());
            }
        }
    }
}
