//! One place on the board.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use board_rules::ShortText;

use super::{Bitboard, Board, Cell, NotationError, fold_text};

/// A hole of the star or a square of the Halma board, named by a letter and a number.
///
/// The order of holes is fixed, but is not that of their names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole<B: Board>(u8, PhantomData<B>);

impl<B: Board> Hole<B> {
    /// The cell of each bit that stands for one.
    const CELLS: &[Option<Cell>; 256] = &{
        let mut cells = [None; 256];
        let mut y = 0;
        while y < B::ROWS.len() {
            let mut x = B::ROWS[y].first;
            while x < B::ROWS[y].first + B::ROWS[y].len {
                let cell = Cell { x, y: y as i8 };
                assert!(cells[cell.index() as usize].is_none(), "two cells share a bit");
                cells[cell.index() as usize] = Some(cell);
                x += 1;
            }
            y += 1;
        }
        cells
    };

    #[inline(always)]
    pub(crate) const fn from_bit(bit: u8) -> Self {
        Self(bit, PhantomData)
    }

    /// The hole and the cell that a bit stands for, if any.
    pub(crate) const fn at_bit(bit: u8) -> Option<(Self, Cell)> {
        match Self::CELLS[bit as usize] {
            Some(cell) => Some((Self::from_bit(bit), cell)),
            None => None,
        }
    }

    /// The size of a table that [`index`](Self::index) fits.
    pub const INDEX_LIMIT: usize = 256;

    /// The hole with this name, such as `('i', 5)` for the centre of the star.
    pub fn new(letter: char, number: u8) -> Option<Self> {
        let letter = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() as u8)?;
        let number = (1..=16).contains(&number).then(|| number - 1)?;
        B::named((letter - b'a') as i8, number as i8)?.hole()
    }

    /// Every hole of the largest board of this kind. [`Rules::holes`](super::Rules::holes) has
    /// those that a game uses.
    pub fn all() -> Bitboard<B> {
        Bitboard::FULL
    }

    /// Its name, such as `i5`.
    #[inline]
    pub fn name(self) -> ShortText {
        let (letter, number) = B::name(self.cell());
        ShortText::point(letter as u8, number as u8 + 1)
    }

    /// The letter in its name: the row on the star, from the top, and the column in Halma.
    pub fn letter(self) -> char {
        char::from(b'a' + B::name(self.cell()).0 as u8)
    }

    /// The number in its name, from 1: its place in the row on the star, and the row in Halma.
    pub fn number(self) -> u8 {
        B::name(self.cell()).1 as u8 + 1
    }

    /// A number below [`INDEX_LIMIT`](Self::INDEX_LIMIT) that no other hole has, for look-up tables.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The fewest steps from this hole to `other` on an empty board.
    pub fn distance(self, other: Self) -> u32 {
        let (here, there) = (self.cell(), other.cell());
        B::steps(there.x - here.x, there.y - here.y).into()
    }

    /// The quarter of the board that a piece here can never hop out of.
    pub(super) const fn class(self) -> u8 {
        self.0 / 64
    }

    #[inline]
    pub(crate) fn cell(self) -> Cell {
        Self::CELLS[self.index()].expect("a hole is only ever made from a cell of its board")
    }

    /// Reads the holes that folded text names, with any of the usual marks between them, or none.
    pub(crate) fn read_all(mut text: &str) -> impl Iterator<Item = Result<Self, NotationError>> {
        core::iter::from_fn(move || {
            let mut chars = text.trim_start_matches([' ', '-', ',', '>', '→', 'x']).chars();
            let letter = chars.next()?;
            let rest = chars.as_str().trim_start();
            text = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let hole = match rest[..rest.len() - text.len()].parse::<u16>() {
                Ok(number) if letter.is_ascii_alphabetic() => {
                    let hole = u8::try_from(number).ok().and_then(|n| Self::new(letter, n));
                    hole.ok_or(NotationError::NoSuchHole { letter, number })
                }
                _ => Err(NotationError::ExpectedHole),
            };
            Some(hole)
        })
    }
}

impl<B: Board> FromStr for Hole<B> {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = fold_text(text)?;
        let mut holes = Self::read_all(&text);
        match (holes.next(), holes.next()) {
            (Some(hole), None) => hole,
            _ => Err(NotationError::ExpectedHole),
        }
    }
}

impl<B: Board> fmt::Display for Hole<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl<B: Board> fmt::Debug for Hole<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
