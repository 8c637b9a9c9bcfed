//! What a player can choose to work through.

use std::{fmt, path::Path, sync::Arc};

use game_library::puzzles::{Goal, Progress, Puzzle, PuzzleSet, Theme};
use game_records::Record;

use crate::{
    Language,
    study::{Study, file_name},
    tr,
};

/// A series of puzzles.
#[derive(Clone, Debug)]
pub enum Course {
    /// Some of a game's built-in puzzles, or its lesson.
    BuiltIn(&'static PuzzleSet, Topic),
    /// The records of a file, in order, with its name if that is known.
    File(Option<String>, Arc<[Record]>),
}

/// Which of a game's built-in puzzles. Its text is `rated`, `missed`, `lesson` or the theme's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Any that suit the player's rating.
    Rated,
    /// Those that they have yet to solve unaided.
    Missed,
    /// The first lesson.
    Lesson,
    /// Those with one theme.
    Theme(Theme),
}

impl Topic {
    /// Every topic of a set.
    pub fn all(set: &PuzzleSet) -> impl Iterator<Item = Self> + use<> {
        let themes = set.themes().into_keys().map(Self::Theme);
        [Self::Rated, Self::Missed, Self::Lesson].into_iter().chain(themes)
    }

    /// Every topic of a set, with its label in a menu. Those that are only some of the puzzles say
    /// how many.
    pub fn menu(set: &PuzzleSet, progress: &Progress, language: Language) -> Vec<(Self, String)> {
        let themes = set.themes();
        let entry = |topic: Self| {
            let count = match topic {
                Self::Rated | Self::Lesson => return (topic, topic.label(language)),
                Self::Missed => progress.missed(set).count(),
                Self::Theme(theme) => themes[&theme],
            };
            (topic, format!("{} · {count}", topic.label(language)))
        };
        Self::all(set).map(entry).collect()
    }

    /// The topic of a set that has this text, or this label in any language.
    pub fn named(set: &PuzzleSet, name: &str) -> Option<Self> {
        Self::all(set).find(|topic| {
            let labels = Language::ALL.map(|language| topic.label(language));
            labels.iter().chain([&topic.to_string()]).any(|own| own.eq_ignore_ascii_case(name))
        })
    }

    /// What players call it.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Rated => tr!(language, "puzzles-rated"),
            Self::Missed => tr!(language, "puzzles-missed"),
            Self::Lesson => tr!(language, "lesson"),
            Self::Theme(theme) => language.name_of("motif", theme.0),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rated => "rated",
            Self::Missed => "missed",
            Self::Lesson => "lesson",
            Self::Theme(theme) => theme.0,
        })
    }
}

impl Course {
    /// The games of a study, which were read from the file at `path` if that is given.
    pub fn of_file(path: Option<&Path>, study: &Study) -> Self {
        Self::File(path.map(file_name), study.games().cloned().collect())
    }

    /// The set whose progress it counts toward.
    pub fn set(&self) -> Option<&'static PuzzleSet> {
        if let Self::BuiltIn(set, _) = self { Some(set) } else { None }
    }

    /// Its topic, unless it is a file.
    pub fn topic(&self) -> Option<Topic> {
        if let Self::BuiltIn(_, topic) = self { Some(*topic) } else { None }
    }

    /// How many puzzles it has, if they come in a fixed order.
    pub(super) fn length(&self) -> Option<usize> {
        match self {
            Self::BuiltIn(set, Topic::Lesson) => Some(set.lesson().len()),
            Self::BuiltIn(..) => None,
            Self::File(_, records) => Some(records.len()),
        }
    }

    /// The puzzle at a place in that order, from 0. A record in which there is nothing to find
    /// gives one with no solution, so that the numbers stay those of the file.
    pub(super) fn at(&self, place: usize) -> Option<Puzzle> {
        match self {
            Self::BuiltIn(set, _) => set.lesson().get(place).cloned(),
            Self::File(_, records) => {
                let (id, record) = ((place + 1).to_string(), records.get(place)?);
                let empty =
                    || Puzzle::unrated(id.clone(), record.start(), Vec::new(), Goal::Follow);
                Some(Puzzle::from_record(id.clone(), record).unwrap_or_else(empty))
            }
        }
    }
}
