//! What a format could not hold.

use std::{collections::BTreeSet, fmt};

use crate::{Node, Notes, Record, text::excerpt};

/// Something in a record that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    /// The game's options, such as the rule or Swap2 with its decisions.
    Options,
    /// Every line but the main one.
    Variations,
    /// Comments and prefaces.
    Comments,
    /// Judgements such as `!?`.
    Glyphs,
    /// An engine's scores.
    Scores,
    /// How long each move took.
    Times,
    /// Labels, marks and arrows on the board.
    Markup,
    /// The tag of this name.
    Tag(String),
    /// Text in the file that is in none of its games.
    OtherText {
        /// The first line that has some.
        line: usize,
    },
    /// Games of the file that were not read, or not chosen.
    OtherGames,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Options => "the game's options",
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Glyphs => "marks such as !?",
            Self::Scores => "the scores of moves",
            Self::Times => "the times of moves",
            Self::Markup => "labels and marks on the board",
            Self::Tag(name) => return write!(f, "the tag {}", excerpt(name).escape_debug()),
            Self::OtherText { line } => {
                return write!(f, "text outside the games, from line {line}");
            }
            Self::OtherGames => "the file's other games",
        })
    }
}

/// All that was left out of the records written. It is shown as a list with commas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOut(BTreeSet<Omission>);

impl LeftOut {
    /// Whether everything was written.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind of thing, once.
    pub fn iter(&self) -> impl Iterator<Item = &Omission> {
        self.0.iter()
    }

    pub(crate) fn add(&mut self, omission: Omission) {
        self.0.insert(omission);
    }

    pub(crate) fn add_tags<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.0.extend(names.into_iter().map(|name| Omission::Tag(name.into())));
    }

    /// Adds all that `record` has besides its main line and the tags in `kept`.
    pub(crate) fn add_all_but_main_line(&mut self, record: &Record, kept: &[&str]) {
        use Omission::{Comments, Glyphs, Markup, Scores, Times, Variations};

        let typed = record.typed_tags().into_iter().map(|(name, _)| name);
        self.add_tags(typed.filter(|name| !kept.contains(name)));
        self.add_tags(record.tags.other.keys().map(String::as_str));
        self.add_if_present(record, [Variations, Comments, Glyphs, Scores, Times, Markup]);
    }

    /// Adds those of `kinds` that the tree of `record` has.
    pub(crate) fn add_if_present(
        &mut self,
        record: &Record,
        kinds: impl IntoIterator<Item = Omission>,
    ) {
        let has = |kind: &Omission, node: Node<'_>| {
            let Notes { comment, preface, glyphs, evaluation, spent, drawings, markup } =
                node.notes();
            match kind {
                Omission::Variations => node.children().len() > 1,
                Omission::Comments => !comment.is_empty() || !preface.is_empty(),
                Omission::Glyphs => !glyphs.is_empty(),
                Omission::Scores => evaluation.is_some(),
                Omission::Times => spent.is_some(),
                Omission::Markup => !markup.is_empty() || !drawings.is_empty(),
                Omission::Options
                | Omission::Tag(_)
                | Omission::OtherText { .. }
                | Omission::OtherGames => false,
            }
        };
        self.0.extend(kinds.into_iter().filter(|kind| record.nodes().any(|node| has(kind, node))));
    }
}

impl Extend<Omission> for LeftOut {
    fn extend<I: IntoIterator<Item = Omission>>(&mut self, omissions: I) {
        self.0.extend(omissions);
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Omission::to_string).collect::<Vec<_>>().join(", "))
    }
}
