//! What a lobby keeps: players, games, ratings and tournaments.
//!
//! The rest of the lobby sees a [`Store`], which is several traits whose calls block: [`Accounts`],
//! [`Journal`] for games as they are played, [`Archive`] for reading them afterwards, [`Tournaments`], and
//! [`Oversight`], [`Members`] and [`Conduct`] for the organiser's desk. They keep and
//! fetch, and decide nothing. [`sql`] implements them for any database, such as [`Sqlite`].

mod accounts;
mod answer;
mod archive;
mod conduct;
mod error;
mod journal;
mod members;
mod oversight;
mod practice;
pub mod sql;
mod sqlite;
mod tournaments;

use std::{fmt::Debug, time::SystemTime};

pub use self::{
    accounts::{Account, Accounts, PlayerId, PlayerRecord, Sanction, SecretHash},
    archive::{Archive, PoolRating, RatedPlayer},
    conduct::{Conduct, PlayerReport, ReportId, SpokenLine},
    error::{Damage, StoreError},
    journal::{DormantGame, Journal, Receipt, Recovered, StoredGame, TableResult, Turn, Write},
    members::{Exposure, MARKS_KEPT, Members, StoredCard},
    oversight::{Action, ActionId, Actor, Deed, Entry, HouseRules, OrganiserKey, Oversight},
    practice::Practice,
    sqlite::Sqlite,
    tournaments::{BoardGame, StoredTournaments, Tournaments},
};

/// All of a lobby's storage. Its calls block, and any thread may make them.
pub trait Store:
    Accounts
    + Journal
    + Archive
    + Oversight
    + Members
    + Conduct
    + Tournaments
    + Practice
    + Debug
    + Send
    + Sync
{
}

impl<
    T: Accounts
        + Journal
        + Archive
        + Oversight
        + Members
        + Conduct
        + Tournaments
        + Practice
        + Debug
        + Send
        + Sync,
> Store for T
{
}

/// The time now, as stores keep it: in seconds since 1970.
pub fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}
