//! Finished games by date, and as CSV for a spreadsheet.

use std::{
    fmt,
    io::{self, Write},
    ops::Range,
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use referee::{Event, Seat};
use wire_protocol::{GameLog, Name, PastGame, Stakes, TableId};

use crate::store::{Damage, Store, StoreError};

/// Excel reads Chinese names only from a file that starts with this.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 7] = ["table", "started", "game", "clock", "rated", "winner", "reason"];

/// Games are read in batches, so that the store is not held while a slow reader holds up the output.
const GAMES_AT_ONCE: usize = 500;

/// The days on which games began, in this machine's time zone. An end that is left out is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    /// The first day.
    pub from: Option<Date>,
    /// The last day.
    pub to: Option<Date>,
}

impl Period {
    /// Whether its last day is before its first.
    pub fn is_backwards(self) -> bool {
        self.from.zip(self.to).is_some_and(|(from, to)| to < from)
    }

    fn seconds(self) -> Result<Range<i64>, ExportError> {
        if self.is_backwards() {
            return Err(ExportError::Backwards);
        }
        let start =
            |day: Date| Some(day.to_zoned(TimeZone::system()).ok()?.timestamp().as_second());
        let end = self.to.and_then(|day| start(day.tomorrow().ok()?));
        Ok(self.from.and_then(start).unwrap_or(i64::MIN)..end.unwrap_or(i64::MAX))
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] =
            [self.from, self.to].map(|day| day.map_or("…".into(), |it| it.to_string()));
        write!(f, "{from} – {to}")
    }
}

/// How much a row of CSV says of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The game's terms, players and result.
    Results,
    /// All of that, the start position if it is not the usual one, and the moves.
    Moves,
}

/// Why games could not be exported.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum ExportError {
    #[error("the last day is before the first")]
    Backwards,
    #[error("cannot use the lobby's database: {0}")]
    Store(#[from] StoreError),
    #[error("cannot write the games: {0}")]
    Io(#[from] io::Error),
}

impl From<csv::Error> for ExportError {
    fn from(error: csv::Error) -> Self {
        Self::Io(match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

/// Writes each finished game of a period as a row of CSV, and gives the damaged ones that it left out.
///
/// # Errors
/// If the period is backwards, the store cannot be read, or `out` written.
pub fn write_csv(
    store: &dyn Store,
    period: Period,
    detail: Detail,
    mut out: impl Write,
) -> Result<Vec<Damage>, ExportError> {
    let started = period.seconds()?;
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut csv = csv::Writer::from_writer(out);
    let mut header = Vec::from(COLUMNS.map(String::from));
    header
        .extend(Seat::all(Seat::MOST).map(|seat| format!("seat {seat}")).chain(["places".into()]));
    if detail == Detail::Moves {
        header.extend(["position".into(), "moves".into()]);
    }
    csv.write_record(header)?;
    let damaged = for_each_result(store, &started, |game| {
        let mut row = row(game);
        if detail == Detail::Moves {
            let log = match store.load(game.table.id)? {
                Ok(stored) => stored.log,
                Err(damage) => return Ok(Err(damage)),
            };
            row.extend([log.table.terms.setup.position.unwrap_or_default(), moves(&log.events)]);
        }
        Ok(Ok(csv.write_record(row)?))
    })?;
    csv.flush()?;
    Ok(damaged)
}

/// Hands `visit` each finished game of a period, oldest first, and gives the damaged ones that it or
/// `visit` left out.
///
/// # Errors
/// If the period is backwards, the store cannot be read, or `visit` fails.
pub fn for_each_game(
    store: &dyn Store,
    period: Period,
    mut visit: impl FnMut(GameLog) -> io::Result<Result<(), Damage>>,
) -> Result<Vec<Damage>, ExportError> {
    for_each_result(store, &period.seconds()?, |game| match store.load(game.table.id)? {
        Ok(stored) => Ok(visit(stored.log)?),
        Err(damage) => Ok(Err(damage)),
    })
}

fn for_each_result(
    store: &dyn Store,
    started: &Range<i64>,
    mut visit: impl FnMut(&PastGame) -> Result<Result<(), Damage>, ExportError>,
) -> Result<Vec<Damage>, ExportError> {
    let (mut last, mut damaged) = (TableId(0), Vec::new());
    loop {
        let results = store.results_within(started.clone(), last, GAMES_AT_ONCE)?;
        if results.is_empty() {
            return Ok(damaged);
        }
        for result in results {
            last = result.as_ref().map_or_else(|damage| damage.table, |game| game.table.id);
            damaged.extend(match result {
                Ok(game) => visit(&game)?.err(),
                Err(damage) => Some(damage),
            });
        }
    }
}

/// The moves that were not taken back, with spaces between them.
fn moves(events: &[Event]) -> String {
    let mut moves = Vec::new();
    for event in events {
        match event {
            Event::Moved { text, .. } | Event::Retired { text, .. } => moves.push(text.as_str()),
            Event::TookBack { ply, .. } => moves.truncate(*ply as usize),
            _ => {}
        }
    }
    moves.join(" ")
}

fn row(PastGame { table, started, outcome, .. }: &PastGame) -> Vec<String> {
    let name = |seat: Seat| table.players.get(seat.index()).map(|player| as_text(&player.name));
    let places: Vec<_> = outcome.places.iter().map(u8::to_string).collect();
    let mut row = vec![
        table.id.to_string(),
        Timestamp::from_second(*started).map(|time| time.to_string()).unwrap_or_default(),
        table.terms.setup.game.to_string(),
        table.terms.setup.clock.to_string(),
        if table.terms.stakes == Stakes::Rated { "yes" } else { "no" }.into(),
        outcome.winner.and_then(name).unwrap_or_default(),
        outcome.reason.name().into(),
    ];
    row.extend(Seat::all(Seat::MOST).map(|seat| name(seat).unwrap_or_default()));
    row.push(places.join(";"));
    row
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
pub(crate) fn as_text(name: &Name) -> String {
    let is_plain = name.as_str().starts_with(char::is_alphabetic);
    if is_plain { name.to_string() } else { format!("'{name}") }
}
