//! The weights of an evaluation that is a sum of features: their layout and their text form.

use std::{fmt::Write, ops};

/// A named table of weights.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// Its heading in the text form.
    pub name: &'static str,
    /// The index of its first weight, among the weights of all the terms.
    pub start: usize,
    /// The size of each dimension.
    pub shape: &'static [usize],
    /// Along this many of its last dimensions, neighbouring weights are expected to be alike.
    pub smooth: usize,
}

impl Term {
    /// The index, among the weights of all the terms, of the weight at `place` in this table.
    #[inline(always)]
    pub fn at<const DIMENSIONS: usize>(self, place: [usize; DIMENSIONS]) -> usize {
        debug_assert_eq!(DIMENSIONS, self.shape.len(), "{}", self.name);
        let mut offset = 0;
        for (coordinate, &size) in place.into_iter().zip(self.shape) {
            debug_assert!(coordinate < size, "{} at {place:?}", self.name);
            offset = offset * size + coordinate;
        }
        self.start + offset
    }

    /// The index after its last weight.
    pub const fn end(self) -> usize {
        let (mut count, mut dimension) = (1, 0);
        while dimension < self.shape.len() {
            count *= self.shape[dimension];
            dimension += 1;
        }
        self.start + count
    }
}

/// Declares a [`Term`] for each `NAME[size, …];`, laid end to end, and `TERMS`, the list of them.
/// `NAME[size, …] smooth N;` sets [`Term::smooth`].
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident $shape:tt $(smooth $smooth:literal)?;)+) => {
        $crate::weights::terms!(@from 0; $($(#[$doc])* $name $shape $(smooth $smooth)?;)+);
        /// Every term, in the order of the weights.
        pub const TERMS: &[$crate::weights::Term] = &[$($name),+];
    };
    (@from $start:expr;) => {};
    (
        @from $start:expr;
        $(#[$doc:meta])* $name:ident $shape:tt $(smooth $smooth:literal)?; $($rest:tt)*
    ) => {
        $(#[$doc])*
        pub const $name: $crate::weights::Term = $crate::weights::Term {
            name: stringify!($name),
            start: $start,
            shape: &$shape,
            smooth: 0 $(+ $smooth)?,
        };
        $crate::weights::terms!(@from $name.end(); $($rest)*);
    };
}
pub(crate) use terms;

/// What each feature is worth at each stage of the game, such as the opening and the ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights<const STAGES: usize>(pub Box<[[i16; STAGES]]>);

impl<const STAGES: usize> Weights<STAGES> {
    /// A weight of 0 for everything in `terms`.
    pub fn zero(terms: &[Term]) -> Self {
        Self(vec![[0; STAGES]; terms.last().map_or(0, |term| term.end())].into())
    }

    /// Reads what the tuner wrote. Weights that the text lacks are 0, so that an evaluation with a
    /// new term can be built, and then tuned.
    pub fn read(terms: &[Term], text: &str) -> Self {
        let mut weights = Self::zero(terms);
        for (name, rows) in text.split("# ").filter_map(|table| table.split_once('\n')) {
            let Some(term) = terms.iter().find(|term| term.name == name.trim()) else { continue };
            let numbers = rows.split([' ', '/', '\r', '\n']).filter_map(|word| word.parse().ok());
            let table = weights.0[term.start..term.end()].as_flattened_mut();
            table.iter_mut().zip(numbers).for_each(|(weight, number)| *weight = number);
        }
        weights
    }

    /// Each table under its name, a row to a line, with `/` between a weight's stages.
    pub fn write(&self, terms: &[Term]) -> String {
        let mut text = String::new();
        for term in terms {
            let _ = writeln!(text, "# {}", term.name);
            for row in self.0[term.start..term.end()].chunks(*term.shape.last().unwrap_or(&1)) {
                let cell = |stages: &[i16; STAGES]| stages.map(|stage| stage.to_string()).join("/");
                let _ = writeln!(text, "{}", row.iter().map(cell).collect::<Vec<_>>().join(" "));
            }
        }
        text
    }
}

impl<const STAGES: usize> ops::Index<usize> for Weights<STAGES> {
    type Output = [i16; STAGES];

    #[inline(always)]
    fn index(&self, index: usize) -> &[i16; STAGES] {
        &self.0[index]
    }
}

impl<const STAGES: usize> ops::IndexMut<usize> for Weights<STAGES> {
    fn index_mut(&mut self, index: usize) -> &mut [i16; STAGES] {
        &mut self.0[index]
    }
}

/// A position as the evaluation sees it.
///
/// Its value is the sum, over the counts and stages, of `count × weight × blend`.
#[derive(Clone, Debug)]
pub struct Features<const STAGES: usize> {
    /// The index of each weight that applies, and how often: positive for the first player.
    pub counts: Box<[(u16, i16)]>,
    /// How much each stage of the game counts here.
    pub blend: [f32; STAGES],
}

impl<const STAGES: usize> Features<STAGES> {
    /// Adds up the counts of each weight among `features`, and drops those that cancel out.
    pub(crate) fn new(mut features: Vec<(u16, i16)>, blend: [f32; STAGES]) -> Self {
        features.sort_unstable();
        let merged = features
            .chunk_by(|one, other| one.0 == other.0)
            .map(|alike| (alike[0].0, alike.iter().map(|&(_, count)| count).sum()));
        Self { counts: merged.filter(|&(_, count)| count != 0).collect(), blend }
    }
}

#[cfg(test)]
#[expect(unreachable_pub, reason = "the macro declares public terms")]
mod tests {
    use super::Weights;

    terms! {
        TEMPO[];
        PLACE[2, 3] smooth 2;
    }

    #[test]
    fn weights_survive_their_text_form() {
        let mut weights = Weights::zero(TERMS);
        weights[TEMPO.at([])] = [7, -8];
        weights[PLACE.at([1, 0])] = [-300, 2];
        let text = weights.write(TERMS);
        assert_eq!(text, "# TEMPO\n7/-8\n# PLACE\n0/0 0/0 0/0\n-300/2 0/0 0/0\n");
        assert_eq!(Weights::read(TERMS, &text), weights);
    }
}
