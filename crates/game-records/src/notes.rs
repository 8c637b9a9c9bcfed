//! What a record says of a move.

use std::{collections::BTreeSet, fmt, time::Duration};

use crate::{Drawing, Evaluation, limits};

/// What a record says of a move, or at the root of the whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Text that follows the move.
    pub comment: String,
    /// Text that leads up to the move, such as "Better is". The root has none.
    pub preface: String,
    /// Judgements such as `!?`.
    pub glyphs: Vec<Glyph>,
    /// An engine's score for the position after the move.
    pub evaluation: Option<Evaluation>,
    /// How long the move took. Files keep it to the millisecond.
    pub spent: Option<Duration>,
    /// Arrows and circles on the position after the move.
    pub drawings: BTreeSet<Drawing>,
    /// Labels, marks and whatever else only SGF can say.
    pub markup: Vec<Property>,
}

impl Notes {
    pub(crate) const NONE: Self = Self {
        comment: String::new(),
        preface: String::new(),
        glyphs: Vec::new(),
        evaluation: None,
        spent: None,
        drawings: BTreeSet::new(),
        markup: Vec::new(),
    };

    /// Adds values to a property of the markup.
    pub(crate) fn add_markup(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        if let Some(kept) =
            self.markup.iter_mut().take(limits::NAMES_SEARCHED).find(|kept| kept.name == name)
        {
            return kept.values.extend(values);
        }
        // A library may mark millions of moves, nearly all with one value of one property.
        let mut values = Vec::from_iter(values);
        values.shrink_to_fit();
        if self.markup.is_empty() {
            self.markup.reserve_exact(1);
        }
        self.markup.push(Property { name: name.into(), values });
    }

    /// Adds to the comment, on a line of its own.
    pub(crate) fn add_comment(&mut self, text: &str) {
        append_line(&mut self.comment, text);
    }
}

pub(crate) fn append_line(lines: &mut String, line: &str) {
    if !lines.is_empty() && !line.is_empty() {
        lines.push('\n');
    }
    lines.push_str(line);
}

/// A judgement of a move or position, by its number in PGN. It is shown as `!?`, or else as `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph(pub u16);

impl Glyph {
    const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    pub(crate) fn from_mark(mark: &str) -> Option<Self> {
        (1..).zip(Self::MARKS).find(|&(_, known)| known == mark).map(|(number, _)| Self(number))
    }

    /// The punctuation that stands for it, if any does.
    pub fn mark(self) -> Option<&'static str> {
        Self::MARKS.get(usize::from(self.0).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mark() {
            Some(mark) => f.write_str(mark),
            None => write!(f, "${}", self.0),
        }
    }
}

/// An SGF property that is kept as it was read, such as the label `LB[hh:A]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub(crate) name: String,
    pub(crate) values: Vec<String>,
}

impl Property {
    /// Its name, in capitals.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its values, without their brackets and escapes.
    pub fn values(&self) -> &[String] {
        &self.values
    }
}
