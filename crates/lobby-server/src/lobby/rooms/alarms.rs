//! When each game next needs attention.

use std::collections::{BTreeSet, HashMap};

use referee::Timestamp;
use wire_protocol::TableId;

/// At most one alarm for each table, found by its time or by its table.
#[derive(Debug, Default)]
pub(super) struct Alarms {
    by_time: BTreeSet<(Timestamp, TableId)>,
    by_table: HashMap<TableId, Timestamp>,
}

impl Alarms {
    pub(super) fn next(&self) -> Option<Timestamp> {
        self.by_time.first().map(|&(at, _)| at)
    }

    /// The tables whose time has come. Each stays due until its alarm is set again.
    pub(super) fn due(&self, now: Timestamp) -> impl Iterator<Item = TableId> {
        self.by_time.iter().take_while(move |(at, _)| *at <= now).map(|&(_, id)| id)
    }

    /// Replaces a table's alarm, or clears it.
    pub(super) fn set(&mut self, id: TableId, alarm: Option<Timestamp>) {
        let before = match alarm {
            Some(at) => self.by_table.insert(id, at),
            None => self.by_table.remove(&id),
        };
        if before != alarm {
            if let Some(at) = before {
                self.by_time.remove(&(at, id));
            }
            self.by_time.extend(alarm.map(|at| (at, id)));
        }
    }
}
