//! What screens say, in each of their languages.
//!
//! The messages are Fluent files under `locales/`. Errors have no English file, because each one's
//! `Display` is its English.

mod catalog;
mod chat;
mod clocks;
mod desk;
mod engines;
mod errors;
mod files;
mod games;
mod message;
mod notices;
mod openings;
mod rules;
mod tournaments;

use std::fmt::Display;

use game_records::{Notation, Script};
use serde::{Deserialize, Serialize};

pub use self::{errors::Explain, message::Message};
use crate::tr;

/// A language that screens speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Chinese in simplified characters.
    #[serde(rename = "zh-Hans")]
    Simplified,
    /// Chinese in traditional characters.
    #[serde(rename = "zh-Hant")]
    Traditional,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// The first of the user's preferred languages that is spoken here, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or_default()
    }

    /// The language of a locale such as `zh-TW` or `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["en" | "c" | "posix", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Traditional),
            ["zh", ..] => Some(Self::Simplified),
            _ => None,
        }
    }

    /// Its BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    /// What it calls itself.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Simplified => "简体中文",
            Self::Traditional => "繁體中文",
        }
    }

    /// How its speakers usually write xiangqi moves.
    pub const fn notation(self) -> Notation {
        match self {
            Self::English => Notation::Wxf,
            Self::Simplified => Notation::Chinese(Script::Simplified),
            Self::Traditional => Notation::Chinese(Script::Traditional),
        }
    }

    /// A message that has no arguments.
    pub fn text(self, message: Message) -> String {
        self.format(message, &[])
    }

    /// A message with its arguments, which [`tr!`](crate::tr) passes more briefly.
    pub fn format(self, message: Message, arguments: &[(&str, &dyn Display)]) -> String {
        // Only an error's message can be missing, and only in English, which does not ask for it.
        self.lookup(message.0, arguments).unwrap_or_else(|| message.0.into())
    }

    /// The message with an id that is made from data, such as a game's name, if there is one.
    pub fn lookup(self, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        catalog::format(self, id, arguments)
    }

    /// What `name` is called as one of a `kind`, such as `game`. One that has no words keeps its name.
    pub fn name_of(self, kind: &str, name: &str) -> String {
        self.lookup(&format!("{kind}-{name}"), &[]).unwrap_or_else(|| name.into())
    }

    /// Items in a sentence, with this language's commas between them.
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(&tr!(self, "list-comma"))
    }
}
