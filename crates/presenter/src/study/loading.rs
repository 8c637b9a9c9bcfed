//! Making a study of a file or of pasted text.

use std::{path::Path, time::SystemTime};

use game_records::{Fault, Origin, ReadError, Reader, Record};
use referee::GameSpec;
use serde::{Deserialize, Serialize};

use super::Study;
use crate::{Language, tr};

/// The most games that are taken from one file.
pub const MOST_GAMES: usize = 20_000;

/// Why a study has only some of its file's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// So many could not be read.
    Unreadable(usize),
    /// The file has more than [`MOST_GAMES`].
    TooMany,
}

/// Says which game a record was taken to be of, if its file does not tell and another would fit.
pub fn game_in_doubt(record: &Record, language: Language) -> Option<String> {
    let other = language.game(record.other_possible_game()?);
    Some(tr!(language, "game-in-doubt", game = language.game(record.spec()), other = other))
}

/// The file that a study came from, or was last saved to.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) origin: Origin,
    pub(super) stamp: Option<Stamp>,
}

/// A file's length and time, by which a later run can tell that it is still the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp(u64, SystemTime);

impl Stamp {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self(file.len(), file.modified().ok()?))
    }
}

impl Study {
    /// The games in a file.
    ///
    /// # Errors
    /// The first fault, if no game can be read.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let (stamp, mut reader) = (Stamp::of(path), Reader::open(path));
        let study = Self::read(&mut reader)?;
        Ok(Self { source: reader.origin().map(|origin| Source { origin, stamp }), ..study })
    }

    /// The games or the position in some text. Where the text leaves the game in doubt, it is
    /// taken to be `likely`.
    ///
    /// # Errors
    /// Why it is no record, if it is no position either.
    pub fn from_text(text: &str, likely: Option<GameSpec>) -> Result<Self, ReadError> {
        let named = text.trim().split('/').next().and_then(|word| word.parse().ok());
        let usual = GameSpec::all();
        let mut games = named.into_iter().chain(likely).chain(usual);
        Self::read(&mut Reader::from_text(text))
            .or_else(|error| {
                Self::read(&mut Reader::from_text(text).assuming(likely)).or(Err(error))
            })
            .or_else(|error| {
                let position =
                    games.find_map(|game| Record::starting_at(game, Some(text.trim())).ok());
                position.map(Self::from).ok_or(error)
            })
    }

    /// The games that a reader gives.
    ///
    /// # Errors
    /// The first fault, if no game can be read.
    pub fn read(reader: &mut Reader) -> Result<Self, ReadError> {
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for game in reader.by_ref().take(MOST_GAMES) {
            match game {
                Ok(record) => games.push(record),
                Err(fault) => faults.push(fault),
            }
        }
        if games.is_empty() && !faults.is_empty() {
            return Err(faults.swap_remove(0));
        }
        let unreadable = (!faults.is_empty()).then_some(Shortfall::Unreadable(faults.len()));
        let shortfall = reader.next().map(|_| Shortfall::TooMany).or(unreadable);
        Ok(Self { shortfall, ..Self::of(games)? })
    }

    pub(super) fn of(games: Vec<Record>) -> Result<Self, ReadError> {
        let first = games.first().cloned().ok_or(Fault::NoGames)?;
        Ok(Self { games, ..first.into() })
    }

    /// Why some of the file's games are missing, if any are.
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall
    }

    /// What the player should know of how the file was read.
    pub fn opening_notice(&self, language: Language) -> Option<String> {
        match self.shortfall {
            Some(Shortfall::Unreadable(count)) => {
                Some(tr!(language, "games-unreadable", count = count))
            }
            Some(Shortfall::TooMany) => Some(tr!(language, "games-too-many", count = MOST_GAMES)),
            None => self.games().find_map(|record| game_in_doubt(record, language)),
        }
    }
}
