//! The live lists. A client follows one page, and hears of it at most once a second, so traffic
//! grows only in step with the players.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    time::Duration,
};

use referee::Timestamp;
use serde::{Deserialize, Serialize};
use wire_protocol::{
    Activity, List, Listing, PAGE_SIZE, Page, PlayerRow, Rows, ServerMessage, TableId, TableSummary,
};

use super::{
    ConnectionId, directory::Directory, matcher::Matcher, outbox::Outbox, rooms::Rooms,
    tournaments::Tournaments,
};

const REFRESH: Duration = Duration::from_secs(1);

/// Everything that is going on, for the operator.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Census {
    /// Who is connected.
    pub players: Vec<PlayerRow>,
    /// The tables that are waiting for players.
    pub waiting: Vec<TableSummary>,
    /// The running games.
    pub games: Vec<TableSummary>,
    /// The running games that an organiser has paused.
    pub paused: Vec<TableId>,
}

/// Whom a list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reader {
    /// Any player. They learn nothing of private tables, not even that somebody is at one.
    Anyone,
    Operator,
}

/// The parts of the lobby that the lists are made from.
#[derive(Clone, Copy)]
pub(super) struct Overview<'a> {
    pub(super) directory: &'a Directory,
    pub(super) matcher: &'a Matcher,
    pub(super) rooms: &'a Rooms,
    pub(super) tournaments: &'a Tournaments,
}

/// A list's length, and the rows of one page.
fn page_of<T, Row>(
    page: Page,
    all: impl Iterator<Item = T> + Clone,
    row: impl Fn(T) -> Row,
) -> (usize, Vec<Row>) {
    let rows = all.clone().skip(usize::from(page.number) * PAGE_SIZE).take(PAGE_SIZE);
    (all.count(), rows.map(row).collect())
}

impl Overview<'_> {
    pub(super) fn census(self) -> Census {
        let row = |connection| self.row(connection, Reader::Operator);
        Census {
            players: self.directory.connections().map(row).collect(),
            waiting: self.matcher.tables().map(|table| table.summary(self.directory)).collect(),
            games: self.rooms.running().map(|info| info.summary.clone()).collect(),
            paused: self.rooms.paused().collect(),
        }
    }

    pub(super) fn listing(self, page: Page) -> Listing {
        let tables = |(total, rows)| (total, Rows::Tables(rows));
        let (total, rows) = match page.list {
            List::Players => {
                let row = |connection| self.row(connection, Reader::Anyone);
                let (total, rows) = page_of(page, self.directory.connections(), row);
                (total, Rows::Players(rows))
            }
            List::Tournaments => {
                let (total, rows) = page_of(page, self.tournaments.listed(), Clone::clone);
                (total, Rows::Tournaments(rows))
            }
            List::Standings(id) => match self.tournaments.report(id) {
                Some(report) => {
                    let (total, rows) = page_of(page, report.lines.iter(), |line| report.row(line));
                    (total, Rows::Standings(Some(Box::new(report.summary.clone())), rows))
                }
                None => (0, Rows::Standings(None, Vec::new())),
            },
            List::OpenTables => {
                let open = self.matcher.tables().filter(|table| table.is_listed());
                tables(page_of(page, open, |table| table.summary(self.directory).into()))
            }
            List::Games => {
                tables(page_of(page, self.rooms.listed(), |info| info.summary.clone().into()))
            }
        };
        Listing { page, total: total as u32, rows }
    }

    fn row(self, connection: ConnectionId, reader: Reader) -> PlayerRow {
        let waiting = self.matcher.table_of(connection);
        let is_waiting =
            waiting.is_some_and(|table| reader == Reader::Operator || table.code().is_none());
        let activity = match self.rooms.activity(connection, reader) {
            Activity::Idle | Activity::Watching if is_waiting => Activity::Waiting,
            activity => activity,
        };
        let account = &self.directory[connection].account;
        PlayerRow { name: account.name.clone(), kind: account.kind, activity }
    }
}

/// The pages of the live lists that clients follow.
#[derive(Debug, Default)]
pub(super) struct LiveLists {
    /// Each page that somebody follows: what they last saw of it, and who they are.
    pages: BTreeMap<Page, (Listing, BTreeSet<ConnectionId>)>,
    following: HashMap<ConnectionId, Page>,
    refresh_at: Option<Timestamp>,
}

impl LiveLists {
    pub(super) fn next_refresh(&self) -> Option<Timestamp> {
        self.refresh_at
    }

    pub(super) fn stop(&mut self, connection: ConnectionId) {
        if let Some(page) = self.following.remove(&connection)
            && let Some((_, followers)) = self.pages.get_mut(&page)
        {
            followers.remove(&connection);
        }
    }

    pub(super) fn browse(
        &mut self,
        from: ConnectionId,
        page: Option<Page>,
        overview: Overview<'_>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        self.stop(from);
        let Some(page) = page else { return };
        let listing = overview.listing(page);
        out.send(from, ServerMessage::Listing(Box::new(listing.clone())));
        // A page far past the end is not followed, or idle clients could multiply the refresh's work.
        if usize::from(page.number) * PAGE_SIZE <= listing.total as usize {
            self.following.insert(from, page);
            self.pages.entry(page).or_insert((listing, BTreeSet::new())).1.insert(from);
            self.refresh_at.get_or_insert(now + REFRESH);
        }
    }

    pub(super) fn refresh(&mut self, overview: Overview<'_>, now: Timestamp, out: &mut Outbox) {
        if self.refresh_at.is_none_or(|at| now < at) {
            return;
        }
        self.pages.retain(|_, (_, followers)| !followers.is_empty());
        for (&page, (seen, followers)) in &mut self.pages {
            let listing = overview.listing(page);
            if listing != *seen {
                seen.clone_from(&listing);
                out.broadcast(followers.iter().copied(), ServerMessage::Listing(Box::new(listing)));
            }
        }
        self.refresh_at = (!self.pages.is_empty()).then(|| now + REFRESH);
    }
}
