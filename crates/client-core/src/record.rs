//! A table's game as a record, and back.

use game_records::{Date, Record};
use jiff::{Timestamp, tz::TimeZone};
use referee::{Event, Reason, Seat, Setup, Table, TimeControl};
use wire_protocol::{GameLog, Known};

use crate::{Player, Rejection, TableView};

impl TableView {
    /// The game so far, with its players, date, clock and result.
    pub fn record(&self) -> Record {
        record(&self.table, self.players.iter().map(Player::name), self.started)
    }
}

/// A game from a lobby's archive, as a record.
///
/// # Errors
/// If it is not a game that this version can follow.
pub fn record_of(log: Known<GameLog>) -> Result<Record, Rejection> {
    let log = log.into_result()?;
    let table = Table::restore(log.table.terms.setup, log.events, std::time::Instant::now())?;
    let names = log.table.players.iter().map(|player| Some(player.name.to_string()));
    Ok(record(&table, names, log.started))
}

fn record(table: &Table, names: impl Iterator<Item = Option<String>>, started: i64) -> Record {
    let Setup { game, position, clock } = table.setup();
    let mut record =
        Record::starting_at(*game, position.as_deref()).expect("the table started there");
    record.extend(table.moves()).expect("the table replayed these moves");
    for (tag, name) in record.tags.players.iter_mut().zip(names) {
        *tag = name.unwrap_or_default();
    }
    let day = Timestamp::from_second(started).map(|time| time.to_zoned(TimeZone::system()).date());
    record.tags.date =
        day.ok().map(|day| Date::new(day.year() as u16, day.month() as u8, day.day() as u8));
    record.tags.result = table.outcome().cloned().map(Into::into);
    if *clock != TimeControl::Unlimited {
        record.set_clock(*clock);
        let nodes: Vec<_> = record.root().continuation().map(game_records::Node::id).collect();
        for (node, ply) in nodes.into_iter().zip(table.plies()) {
            if let (Some(notes), Event::Moved { spent, .. }) = (record.notes_mut(node), ply) {
                notes.spent = Some((*spent).into());
            }
        }
    }
    record
}

/// The setup and the events of a table at which a record's main line has been played.
pub(crate) fn setup_and_events(record: &Record) -> (Setup, Vec<Event>) {
    let clock = record.clock();
    let mut game = record.start().clone();
    let setup = Setup { game: record.spec(), position: game.unusual_position(), clock };
    let events = record.root().continuation().map_while(|node| {
        let text = node.played()?.to_owned();
        let retires = |&seat: &Seat| game.clone().retire(seat).as_ref() == Some(&text);
        let (retiring, seat) = (Seat::all(setup.game.seats()).find(retires), game.to_move());
        game.replay(&text).ok()?;
        Some(match retiring {
            Some(seat) => Event::Retired { seat, text, reason: Reason::Resignation },
            None => {
                Event::Moved { seat, text, spent: node.notes().spent.unwrap_or_default().into() }
            }
        })
    });
    let events = events.collect();
    (setup, events)
}
