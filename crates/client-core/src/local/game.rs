//! What a game on this screen starts from: a setup, or a saved game.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Instant,
};

use computer_player::Limits;
use engine_protocols::EngineSpec;
use game_records::{ReadError, Reader, Record};
use referee::{EventError, Seat, Setup, SetupError, Table};
use wire_protocol::Name;

use crate::record;

/// A game that is ready to be played on this screen. People have every seat that no engine has.
#[derive(Clone, Debug)]
pub struct LocalGame {
    pub(super) table: Table,
    /// The file that it was read from.
    pub(super) origin: Option<(PathBuf, Record)>,
    /// The engines, by seat.
    pub engines: BTreeMap<Seat, EngineSpec>,
    /// The threads and seed of their searches.
    pub limits: Limits,
    /// The names that people have given, by seat.
    pub names: BTreeMap<Seat, Name>,
    /// Where everyone sits in a rematch.
    pub rematch: RematchSeats,
}

/// Where the players at one screen sit in a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RematchSeats {
    /// Everyone moves up one seat, as in a lobby. This is usual from the usual start.
    Rotated,
    /// Everyone stays, to try the same position or the same odds again.
    Kept,
}

/// Why a saved game cannot be played on.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ResumeError {
    #[error(transparent)]
    Read(#[from] Box<ReadError>),
    #[error("{} must hold exactly one game", .0.display())]
    NotOneGame(PathBuf),
    #[error(transparent)]
    Replay(#[from] EventError),
}

impl LocalGame {
    /// A new game.
    ///
    /// # Errors
    /// If its start position is invalid, or already decided.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Table::new(setup, Instant::now()).map(Self::at)
    }

    /// The game at the end of a record's main line, with its clocks, its names and its computer
    /// levels.
    ///
    /// # Errors
    /// If the rules have ended it.
    pub fn continuing(record: &Record) -> Result<Self, ResumeError> {
        let (setup, events) = record::setup_and_events(record);
        let table = Table::restore(setup, events, Instant::now())?;
        if table.game().outcome().is_some() {
            return Err(EventError::from(SetupError::AlreadyOver).into());
        }
        let engines = super::engines::engines_of(record);
        // A name that would be tidied is left to the record, which keeps it as it is written.
        let name = |seat| {
            let written = record.tags.player(seat)?;
            Some((seat, written.parse::<Name>().ok().filter(|name| name.as_str() == written)?))
        };
        let people = table.seats().filter(|seat| !engines.contains_key(seat));
        let names = people.filter_map(name).collect();
        Ok(Self { engines, names, ..Self::at(table) })
    }

    /// As [`continuing`](Self::continuing), for the game in a file. One of the
    /// [`unfinished_games`](crate::unfinished_games) is replaced as play goes on; any other file is
    /// only read.
    ///
    /// # Errors
    /// If the file does not hold one readable game that is still open.
    pub fn open(path: &Path) -> Result<Self, ResumeError> {
        let mut games = Reader::open(path);
        let record = games.next().transpose().map_err(Box::new)?.filter(|_| games.next().is_none());
        let record = record.ok_or_else(|| ResumeError::NotOneGame(path.into()))?;
        let game = Self::continuing(&record)?;
        Ok(Self { origin: Some((path.into(), record)), ..game })
    }

    /// The game as it stands.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Gives `engine` every seat but those of `people`.
    pub fn seat_engine(&mut self, engine: &EngineSpec, people: &[Seat]) {
        let free = self.table.seats().filter(|seat| !people.contains(seat));
        self.engines = free.map(|seat| (seat, engine.clone())).collect();
    }

    fn at(table: Table) -> Self {
        let is_usual = table.setup().position.is_none();
        Self {
            table,
            origin: None,
            engines: BTreeMap::new(),
            limits: Limits::default(),
            names: BTreeMap::new(),
            rematch: if is_usual { RematchSeats::Rotated } else { RematchSeats::Kept },
        }
    }
}
