//! What players do about each other: blocks and reports.

use serde::{Deserialize, Serialize};
use wire_protocol::{ChatText, Name, TableId};

use super::{PlayerId, StoreError};

/// A report's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportId(pub i64);

/// One player's report on another. Its players are numbers when it is written, and their present
/// names when it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReport<Player = Name> {
    /// When it was made, in seconds since 1970.
    pub time: i64,
    /// The player who made it.
    pub reporter: Player,
    /// The player who is reported.
    pub reported: Player,
    /// Why, if they said.
    pub reason: Option<ChatText>,
    /// What the two had said last, oldest first.
    pub lines: Vec<SpokenLine<Player>>,
}

/// A line of chat in a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpokenLine<Player = Name> {
    /// When it was said, in seconds since 1970.
    pub time: i64,
    /// Who said it.
    pub speaker: Player,
    /// At which table, unless it was said to the whole lobby.
    pub table: Option<TableId>,
    /// What was said.
    pub text: ChatText,
}

/// Keeps blocks and open reports. Each call is atomic, and durable once it returns.
#[expect(clippy::missing_errors_doc, reason = "each call fails only if the store does")]
pub trait Conduct {
    /// Those whom a player has blocked, in the order of their [names' keys](Name::key).
    fn blocked_by(&self, player: PlayerId) -> Result<Vec<Name>, StoreError>;

    /// Has `player` block `other`, or lifts that block.
    fn set_block(&self, player: PlayerId, other: PlayerId, is_on: bool) -> Result<(), StoreError>;

    /// How many reports are open: those that one player made, or all.
    fn count_reports(&self, reporter: Option<PlayerId>) -> Result<usize, StoreError>;

    /// Keeps a report.
    fn add_report(&self, report: &PlayerReport<PlayerId>) -> Result<(), StoreError>;

    /// The open reports, oldest first.
    fn reports(&self) -> Result<Vec<(ReportId, PlayerReport)>, StoreError>;

    /// Forgets a report and its lines.
    fn close_report(&self, report: ReportId) -> Result<(), StoreError>;
}
