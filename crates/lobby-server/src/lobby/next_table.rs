//! The numbering of tables.

use std::mem;

use wire_protocol::TableId;

/// The number that the next table gets.
#[derive(Debug)]
pub(super) struct NextTable(pub(super) TableId);

impl NextTable {
    pub(super) fn take(&mut self) -> TableId {
        let next = TableId(self.0.0 + 1);
        mem::replace(&mut self.0, next)
    }
}
